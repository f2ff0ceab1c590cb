#include "headless/trace.h"

#include "config/words.h"
#include "headless/names.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

/* Failures are found once per tick, through ferror. */
OS_PRINTF(2) static void put(const Trace *trace, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(trace->file, format, arguments);
    va_end(arguments);
}

static const char *next_item(Trace *trace) {
    return trace->items++ > 0 ? "," : "";
}

static Name name_of(const Trace *trace, int id) {
    return name_collider(&trace->session->match, trace->session->setup.arena, id);
}

static void put_solid(Trace *trace, const Body *body, double angle) {
    const Box *box = &body->box;
    put(trace, "%s{\"id\":%d,\"name\":\"%s\",\"half\":[%.17g,%.17g],\"radius\":%.17g,",
        next_item(trace), body->id, name_of(trace, body->id).text, box->half.x, box->half.y,
        box->radius);
    put(trace, "\"path\":[[0,%.17g,%.17g,%.17g]", box->center.x, box->center.y, angle);
    if (body_moves(body)) {
        const Vec2 end = body_box_at(body, TICK).center;
        put(trace, ",[%.17g,%.17g,%.17g,%.17g]", TICK, end.x, end.y, angle + body->spin * TICK);
    }
    put(trace, "]}");
}

static bool same_place(const Box *a, const Box *b) {
    return a->center.x == b->center.x && a->center.y == b->center.y && a->half.x == b->half.x &&
           a->half.y == b->half.y && a->radius == b->radius;
}

static void put_scenery(Trace *trace, const Scenery *scenery) {
    const Arena *arena = trace->session->setup.arena;
    const Groups solid = match_solid_groups(&trace->session->match) & ~group_bit(GROUP_GOAL);
    for (int id = ID_EDGE; id < ID_PIECE + arena->piece_count; id++) {
        const Body body = {.id = id, .box = scenery->boxes[id]};
        const bool spins = id >= ID_PIECE && arena->pieces[id - ID_PIECE].spin != 0;
        if (!spins && (solid & group_bit(scenery->group[id])))
            put_solid(trace, &body, atan2(body.box.axis.y, body.box.axis.x));
    }
}

static void put_world(Trace *trace, const World *world) {
    const Match *match = &trace->session->match;
    const bool first = match->ticks == 0;
    char dt[NUMBER_SIZE];
    put(trace, "{\"tick\":%" PRId64 ",\"dt\":%s,\"solids\":[", match->ticks,
        words_format(TICK, dt));
    trace->items = 0;
    if (first)
        put_scenery(trace, world->scenery);
    for (int i = 0; i < SIDES + trace->session->setup.arena->spinner_count; i++) {
        const Body *body = &world->bodies[i];
        const Box left = body_box_at(&trace->last[i], TICK); /* where the last line left it */
        if (first || body_moves(body) || !same_place(&body->box, &left))
            put_solid(trace, body, i < SIDES ? 0 : match->spinner_angles[i - SIDES]);
        trace->last[i] = *body;
    }
    put(trace, "],\"balls\":[");
    trace->in_events = false;
    trace->items = 0;
    trace->serial = -1;
}

static void put_waypoint(const Trace *trace, const char *before, double time, const Ball *ball) {
    put(trace, "%s[%.17g,%.17g,%.17g,%.17g,%.17g]", before, time, ball->position.x,
        ball->position.y, ball->velocity.x, ball->velocity.y);
}

static void close_path(const Trace *trace) {
    if (trace->serial >= 0)
        put(trace, "]}");
}

static void put_leg(Trace *trace, const Leg *leg, double time) {
    if (leg->serial != trace->serial) {
        close_path(trace);
        trace->serial = leg->serial;
        put(trace, "%s{\"id\":%d,\"radius\":%.17g,\"path\":", next_item(trace), leg->serial,
            leg->start.radius);
        put_waypoint(trace, "[", 0, &leg->start);
    }
    put_waypoint(trace, ",", time, &leg->end);
}

static void begin_events(Trace *trace) {
    if (trace->in_events)
        return;
    close_path(trace);
    put(trace, "],\"events\":[");
    trace->in_events = true;
    trace->items = 0;
}

static void put_event(Trace *trace, const Event *event) {
    static const char *const types[EVENT_WIN + 1] = {
        [EVENT_GOAL] = "goal", [EVENT_STALL] = "stall", [EVENT_RESET] = "reset"};
    const Contact *contact = event->contact;
    const char *type = contact ? name_phase(contact->phase) : types[event->type];
    if (!type)
        return;
    begin_events(trace);
    put(trace, "%s{\"type\":\"%s\",\"t\":%.17g", next_item(trace), type, event->time);
    if (contact)
        put(trace, ",\"a\":\"%s\",\"b\":\"%s\"", name_of(trace, contact->a).text,
            name_of(trace, contact->b).text);
    if (event->type == EVENT_GOAL || event->type == EVENT_STALL)
        put(trace, ",\"ball\":%d", trace->session->match.balls[event->ball].serial);
    if (event->type == EVENT_GOAL)
        put(trace, ",\"scorer\":\"p%d\"", event->side + 1);
    if (event->late)
        put(trace, ",\"late\":true");
    put(trace, "}");
}

static void notify(void *context, const Event *event) {
    Trace *trace = context;
    if (event->type == EVENT_WORLD)
        put_world(trace, event->world);
    else if (event->type == EVENT_LEG)
        put_leg(trace, event->leg, event->time);
    else
        put_event(trace, event);
    if (trace->next)
        trace->next->notify(trace->next->context, event);
}

static bool fail(const Trace *trace, Error *error) {
    return error_set(error, "pong: cannot write the trace to %s: %s",
                     strcmp(trace->path, "-") == 0 ? "standard output" : trace->path,
                     strerror(errno));
}

bool trace_open(Trace *trace, const char *path, Error *error) {
    *trace = (Trace){.path = path};
    if (*path == '\0')
        return true;
    trace->file = strcmp(path, "-") == 0 ? stdout : os_open(path, "wb");
    return trace->file || fail(trace, error);
}

bool trace_step(Trace *trace, Session *session, const Input inputs[SIDES], const Observer *observer,
                Error *error) {
    const Observer tracer = {notify, trace};
    Match *match = &session->match;
    trace->session = session;
    trace->next = observer;
    match_step(match, session->setup.arena, inputs, TICK, trace->file ? &tracer : observer);
    if (!trace->file)
        return true;
    begin_events(trace);
    put(trace, "],\"score\":[%d,%d]}\n", match->score[0], match->score[1]);
    return !ferror(trace->file) || fail(trace, error);
}

bool trace_close(Trace *trace, Error *error) {
    FILE *file = trace->file;
    trace->file = NULL;
    return !file || (file == stdout ? fflush(file) : fclose(file)) == 0 || fail(trace, error);
}
