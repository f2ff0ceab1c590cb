#include "physics/contacts.h"

IdSet contacts_find(const World *world, const Box *actor, Groups against, double time) {
    const Scenery *scenery = world->scenery;
    IdSet found = {{0}};
    Overlap overlap;
    if (against & scenery->groups) {
        IdSet nearby = world_near(world, box_bounds(actor));
        for (int id = idset_pop(&nearby); id != ID_NONE; id = idset_pop(&nearby)) {
            if ((against & group_bit(scenery->group[id])) &&
                box_overlap(actor, &scenery->boxes[id], &overlap))
                idset_add(&found, id);
        }
    }
    for (int i = 0; i < world->body_count; i++) {
        if (against & group_bit(world->bodies[i].group)) {
            const Box box = body_box_at(&world->bodies[i], time);
            if (box_overlap(actor, &box, &overlap))
                idset_add(&found, world->bodies[i].id);
        }
    }
    return found;
}

Box contacts_box(const World *world, int id, double time) {
    for (int i = 0; i < world->body_count; i++) {
        if (world->bodies[i].id == id)
            return body_box_at(&world->bodies[i], time);
    }
    return world->scenery->boxes[id];
}

int contacts_group(const World *world, int id) {
    for (int i = 0; i < world->body_count; i++) {
        if (world->bodies[i].id == id)
            return world->bodies[i].group;
    }
    return world->scenery->group[id];
}

bool contacts_update(ContactSet *set, const World *world, const GroupPairs *pairs,
                     const Body *actor, double time, ContactListener listener) {
    const Groups against = pairs->against[actor->group];
    if (!against)
        return true;
    if (actor->id >= ACTOR_LIMIT)
        return false;
    const Box box = body_box_at(actor, time);
    const IdSet before = set->touching[actor->id];
    IdSet now = contacts_find(world, &box, against, time);
    idset_remove(&now, actor->id);
    set->touching[actor->id] = now;

    IdSet either;
    for (int i = 0; i < IDSET_WORDS; i++)
        either.words[i] = before.words[i] | now.words[i];
    for (int id = idset_pop(&either); id != ID_NONE; id = idset_pop(&either)) {
        Contact contact = {.phase = CONTACT_EXIT, .a = actor->id, .b = id, .time = time};
        if (idset_has(&now, id)) {
            const Box other = contacts_box(world, id, time);
            contact.phase = idset_has(&before, id) ? CONTACT_STAY : CONTACT_ENTER;
            box_overlap(&box, &other, &contact.overlap);
        }
        listener.report(listener.context, &contact);
    }
    return true;
}

double contacts_sweep(SensorPass *passage, const Box *sensor, const Ball *start, double now,
                      double duration) {
    const Ball back = {vec2_step(start->position, start->velocity, duration),
                       vec2_scale(start->velocity, -1), start->radius};
    Impact in = {0};
    Impact out = {0};
    passage->inside = box_gap(sensor, back.position).distance <= start->radius;
    if (box_gap(sensor, start->position).distance > start->radius &&
        !sweep_box(start, sensor, duration, &in)) {
        if (!passage->inside)
            return 0;
        in.time = duration; /* the ball arrived just as the leg ended */
    }
    /* To find where the ball left the sensor, sweep the same leg backwards. */
    if (!passage->inside && !sweep_box(&back, sensor, duration, &out))
        out.time = duration;
    if (!passage->touched)
        passage->first = now + in.time;
    /* Rounding in `now` must not put the exit of a graze before its enter. */
    passage->last = real_max(passage->first, now + duration - out.time);
    passage->touched = true;
    return real_max(duration - in.time - out.time, 0);
}

/* Inserts a contact into a list in order of time, after any others of the same time. */
static void insert_by_time(Contact *list, int *count, Contact contact) {
    int at = (*count)++;
    for (; at > 0 && list[at - 1].time > contact.time; at--)
        list[at] = list[at - 1];
    list[at] = contact;
}

bool contacts_update_swept(ContactSet *set, int actor, const SensorPass *passages, int count,
                           double time, ContactListener listener) {
    if (actor >= ACTOR_LIMIT || count > SENSOR_LIMIT)
        return false;
    IdSet *touching = &set->touching[actor];
    Contact list[2 * SENSOR_LIMIT];
    int length = 0;
    for (const SensorPass *p = passages; p < passages + count; p++) {
        const bool before = idset_has(touching, p->id);
        if (!before && !p->touched)
            continue;
        Contact contact = {.a = actor, .b = p->id};
        if (!before || p->inside) {
            contact.phase = before ? CONTACT_STAY : CONTACT_ENTER;
            contact.time = before ? time : real_min(p->first, time);
            insert_by_time(list, &length, contact);
            idset_add(touching, p->id);
        }
        if (!p->inside) {
            contact.phase = CONTACT_EXIT;
            contact.time = p->touched ? real_min(p->last, time) : 0;
            insert_by_time(list, &length, contact);
            idset_remove(touching, p->id);
        }
    }
    for (int i = 0; i < length; i++)
        listener.report(listener.context, &list[i]);
    return true;
}

void contacts_remove(ContactSet *set, int id, double time, ContactListener listener) {
    for (int a = 0; a < ACTOR_LIMIT; a++) {
        IdSet ending = {{0}};
        if (a == id)
            ending = set->touching[a];
        else if (idset_has(&set->touching[a], id))
            idset_add(&ending, id);
        for (int b = idset_pop(&ending); b != ID_NONE; b = idset_pop(&ending)) {
            idset_remove(&set->touching[a], b);
            const Contact contact = {.phase = CONTACT_EXIT, .a = a, .b = b, .time = time};
            listener.report(listener.context, &contact);
        }
    }
}
