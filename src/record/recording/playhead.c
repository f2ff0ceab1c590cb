#include "record/recording/playhead.h"

#include "game/collider.h"

#include <string.h>

/* One recorded tick, from which its events and any picture within it are rebuilt. */
typedef struct {
    const Picture *before;
    const int *serials;     /* of its balls */
    const Decoder *decoder; /* which has just read the tick */
    const FrameSample *after;
} StoredTick;

static Vec2 interpolate(Vec2 from, Vec2 to, double share) {
    return vec2_step(from, vec2_sub(to, from), share);
}

/* The caller sets `event.rally`. */
static void emit(const StoredTick *tick, double seconds, const Observer *observer, Event event) {
    event.tick = tick->before->tick;
    event.dt = seconds;
    event.match_time = tick->before->time + event.time;
    observer->notify(observer->context, &event);
}

static void emit_world(const StoredTick *tick, double seconds, const Observer *observer) {
    World world; /* field by field, as most of it is unused */
    world.scenery = &tick->decoder->arena->scenery;
    world.gone = (IdSet){{0}};
    world.body_count = 0;
    for (int player = 0; player < picture_player_count(tick->before); player++) {
        const Box box = tick->before->players[player].box;
        const Vec2 move = vec2_sub(tick->after->picture.players[player].box.center, box.center);
        world_add(&world,
                  (Body){ID_PLAYER + player, GROUP_PLAYER, box, vec2_scale(move, TICK_RATE), 0});
    }
    emit(tick, seconds, observer,
         (Event){EVENT_WORLD, .world = &world, .rally = tick->before->rally});
}

static int leg_count(const StoredTick *tick, int slot) {
    const TickPath *path = &tick->decoder->paths[slot];
    return tick->before->balls[slot].live ? path->count + !path->stops : 0;
}

/* Index -1 gives a leg that ends where the ball began the tick. The index after the last stored leg
   gives a straight leg to where the ball ends the tick. */
static PathLeg leg_at(const StoredTick *tick, int slot, int index) {
    const TickPath *path = &tick->decoder->paths[slot];
    const BallPicture *after = &tick->after->picture.balls[slot];
    if (index < 0)
        return (PathLeg){.end = tick->before->balls[slot].position};
    if (index < path->count)
        return path->legs[index];
    return (PathLeg){TICK, after->position, tick->after->ball_speeds[slot], after->hitter,
                     .solid_id = ID_NONE};
}

static Vec2 velocity_on(const StoredTick *tick, int slot, int index) {
    const PathLeg leg = leg_at(tick, slot, index);
    return vec2_scale(vec2_unit(vec2_sub(leg.end, leg_at(tick, slot, index - 1).end)), leg.speed);
}

/* Emits the part of a leg that is flown in the tick's first `seconds`. */
static void emit_leg(const StoredTick *tick, double seconds, const Observer *observer, int slot,
                     int index) {
    const Arena *arena = tick->decoder->arena;
    PathLeg stored = leg_at(tick, slot, index);
    const PathLeg from = stored.after_gap ? stored : leg_at(tick, slot, index - 1);
    if (stored.time > seconds) {
        if (from.time >= seconds)
            return;
        stored.end =
            interpolate(from.end, stored.end, (seconds - from.time) / (stored.time - from.time));
        stored.time = seconds;
        stored.solid_id = ID_NONE;
    }
    const Ball start = {from.end, velocity_on(tick, slot, index), arena->ball_radius};
    Leg leg = {
        start, {stored.end, start.velocity, start.radius}, .duration = stored.time - from.time};
    Hit hit = {.id = stored.solid_id, .normal = stored.normal};
    if (stored.solid_id != ID_NONE) {
        hit.group = (int)collider_of(arena, hit.id).group;
        leg.hit = &hit;
        leg.aimed = stored.aimed;
        leg.end.velocity = velocity_on(tick, slot, index + 1);
    }
    emit(tick, seconds, observer,
         (Event){EVENT_LEG, stored.time, stored.side, slot, tick->serials[slot], .leg = &leg,
                 .rally = tick->before->rally});
}

/* Emits the events of the tick's first `seconds`, which is at most TICK. */
static void replay_events(const StoredTick *tick, double seconds, const Observer *observer) {
    const int64_t rally = tick->after->picture.rally;
    emit_world(tick, seconds, observer);
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        for (int i = 0; i < leg_count(tick, slot); i++)
            emit_leg(tick, seconds, observer, slot, i);
    }
    for (int i = 0; i < tick->decoder->event_count; i++) {
        Event event = tick->decoder->events[i];
        event.rally = event.type == EVENT_BREAK ? tick->before->rally : rally;
        if (event.time <= seconds)
            emit(tick, seconds, observer, event);
    }
    emit(tick, seconds, observer, (Event){EVENT_END, seconds, NOBODY, .rally = rally});
}

/* An observer that applies each event to a picture. */
static void apply(void *context, const Event *event) {
    Picture *picture = context;
    BallPicture *ball = &picture->balls[event->ball];
    if (event->type == EVENT_LEG) {
        ball->position = event->leg->end.position;
        if (ball->hold == HOLD_NONE)
            ball->hitter = event->side;
    } else if (event->type == EVENT_BREAK) {
        picture->hits_left[event->piece] = 0;
    } else if (event->type == EVENT_GOAL && ball->live) {
        ball->live = false;
        picture->ball_count--;
        for (int player = event->side; player < picture_player_count(picture); player += SIDES)
            picture->players[player].score += !event->late;
    }
}

/* Interpolates only a decrease. A timer that rose was restarted at the end of the tick. */
static void interpolate_timer(double *left, double after, double share) {
    *left += real_min(after - *left, 0) * share;
}

static void interpolate_projectiles(ProjectilePicture *projectiles, const ProjectilePicture *after,
                                    int count, double share) {
    for (int i = 0; i < count; i++) {
        if (projectiles[i].live && after[i].live)
            projectiles[i].box.center =
                interpolate(projectiles[i].box.center, after[i].box.center, share);
    }
}

static void move_player(PlayerPicture *player, const PlayerPicture *after, double share) {
    player->box.center = interpolate(player->box.center, after->box.center, share);
    interpolate_timer(&player->swing, after->swing, share);
    interpolate_timer(&player->swing_wait, after->swing_wait, share);
}

/* The picture at `seconds` into the tick. */
static void replay_picture(const StoredTick *tick, double seconds, Picture *picture) {
    const Picture *after = &tick->after->picture;
    const double share = seconds * TICK_RATE;
    *picture = *tick->before;
    picture->time += seconds;
    for (int player = 0; player < picture_player_count(tick->before); player++)
        move_player(&picture->players[player], &after->players[player], share);
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        interpolate_timer(&picture->balls[slot].hold_left, after->balls[slot].hold_left, share);
        picture->aims[slot].seconds = real_max(picture->aims[slot].seconds - seconds, 0);
    }
    for (int i = 0; i < SPINNER_LIMIT; i++)
        picture->spinner_angles[i] +=
            trig_wrap(after->spinner_angles[i] - picture->spinner_angles[i]) * share;
    for (int i = 0; i < SLIDER_LIMIT; i++)
        picture->slider_centers[i] =
            interpolate(picture->slider_centers[i], after->slider_centers[i], share);
    interpolate_projectiles(picture->pickups, after->pickups, SIDES, share);
    interpolate_projectiles(picture->bolts, after->bolts, BOLT_LIMIT, share);
    replay_events(tick, seconds, &(Observer){apply, picture});
}

/* The index of the last part that begins no later than `tick`. */
static int part_at(const Recording *recording, int64_t tick) {
    int low = 0;
    int high = recording->part_count;
    while (high - low > 1) {
        const int middle = low + (high - low) / 2;
        if (recording->parts[middle].first_tick <= tick)
            low = middle;
        else
            high = middle;
    }
    return low;
}

bool playhead_is_at_end(const Playhead *head) {
    return head->picture.tick >= head->recording->info.standing.ticks;
}

/* Makes `next` the current picture, and decodes the tick after it. */
static void advance(Playhead *head) {
    head->picture = head->next.picture;
    memcpy(head->serials, head->next.serials, sizeof head->serials);
    if (playhead_is_at_end(head))
        return;
    decoder_read_tick(&head->decoder);
    decoder_get_sample(&head->decoder, head->picture.tick + 1, &head->next);
}

void playhead_seek(Playhead *head, const Recording *recording, int64_t tick) {
    const RecordingPart part =
        recording->part_count > 0 ? recording->parts[part_at(recording, tick)] : (RecordingPart){0};
    int64_t reached = part.first_tick;
    head->recording = recording;
    head->part_end = part.end_tick;
    decoder_start(&head->decoder, &recording->channels, &recording->arena, part.changes);
    for (; reached < tick && reached < part.end_tick; reached++)
        decoder_read_tick(&head->decoder);
    decoder_get_sample(&head->decoder, reached, &head->next);
    advance(head);
}

static StoredTick next_tick(const Playhead *head) {
    return (StoredTick){&head->picture, head->serials, &head->decoder, &head->next};
}

bool playhead_step(Playhead *head, const Observer *observer) {
    const StoredTick tick = next_tick(head);
    if (playhead_is_at_end(head))
        return false;
    if (observer)
        replay_events(&tick, TICK, observer);
    if (head->picture.tick + 1 == head->part_end)
        playhead_seek(head, head->recording, head->part_end);
    else
        advance(head);
    return true;
}

void playhead_preview(const Playhead *head, double seconds, const Observer *observer,
                      Picture *picture) {
    const StoredTick tick = next_tick(head);
    if (!(seconds > 0) || playhead_is_at_end(head)) {
        *picture = head->picture;
        return;
    }
    seconds = real_min(seconds, TICK);
    if (observer)
        replay_events(&tick, seconds, observer);
    replay_picture(&tick, seconds, picture);
}
