#include "record/trace.h"

#include "base/words.h"
#include "game/collider.h"
#include "record/json.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Failures are found once per tick, through ferror. */
PRINTF_LIKE(2) static void put(const Trace *trace, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(trace->output.file, format, arguments);
    va_end(arguments);
}

static const char *next_item(Trace *trace) {
    return trace->items++ > 0 ? "," : "";
}

/* Leaves the object open. */
static void open_solid(Trace *trace, const Body *body, double angle) {
    const Box *box = &body->box;
    put(trace, "%s{\"id\":%d,\"name\":\"%s\",\"half\":[%.17g,%.17g],\"radius\":%.17g,",
        next_item(trace), body->id, collider_name(trace->arena, body->id, 0).text, box->half.x,
        box->half.y, box->radius);
    put(trace, "\"path\":[[0,%.17g,%.17g,%.17g]", box->center.x, box->center.y, angle);
    if (body_moves(body)) {
        const Vec2 end = body_box_at(body, TICK).center;
        put(trace, ",[%.17g,%.17g,%.17g,%.17g]", TICK, end.x, end.y, angle + body->spin * TICK);
    }
    put(trace, "]");
}

static bool same_place(const Box *a, const Box *b) {
    return a->center.x == b->center.x && a->center.y == b->center.y && a->half.x == b->half.x &&
           a->half.y == b->half.y && a->radius == b->radius;
}

static double angle_of(const Arena *arena, const Match *match, const Body *body) {
    for (int i = 0; i < arena->spinner_count; i++) {
        if (ID_PIECE + arena->spinners[i] == body->id)
            return match->spinner_angles[i];
    }
    return atan2(body->box.axis.y, body->box.axis.x);
}

static void open_fixed(Trace *trace, const Match *match, int id) {
    const Body body = {.id = id, .box = trace->arena->scenery.boxes[id]};
    open_solid(trace, &body, angle_of(trace->arena, match, &body));
}

/* Writes every fixed solid in the first tick, and later only the bricks that break or return. */
static void put_scenery(Trace *trace, const Event *event) {
    const Scenery *scenery = &trace->arena->scenery;
    const Groups solid = match_solid_groups(event->match) & ~group_bit(GROUP_GOAL);
    const Bounds everywhere = {{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}};
    IdSet fresh = idset_without(event->tick == trace->first_tick ? scenery_near(scenery, everywhere)
                                                                 : trace->gone,
                                &event->world->gone);
    trace->gone = event->world->gone;
    for (int i = 0; i < event->count; i++) {
        const BrickBreak *b = &event->breaks[i];
        open_fixed(trace, event->match, ID_PIECE + b->piece);
        put(trace, ",\"until\":%.17g}", b->time);
        idset_remove(&fresh, ID_PIECE + b->piece);
        idset_add(&trace->gone, ID_PIECE + b->piece);
    }
    for (int id = idset_pop(&fresh); id != ID_NONE; id = idset_pop(&fresh)) {
        if (solid & group_bit(scenery->group[id])) {
            open_fixed(trace, event->match, id);
            put(trace, "}");
        }
    }
}

/* A forward paddle that opens is written as a brick that breaks. It is left out while it stays
   open, and written again when it closes. */
static void put_body(Trace *trace, const Event *event, const Body *body) {
    const int player = body->group == GROUP_PLAYER ? body->id - ID_PLAYER : 0;
    const bool is_forward = event->opens_at && player >= SIDES;
    const double until = is_forward ? event->opens_at[player_side(player)] : HUGE_VAL;
    const bool was_open = trace->is_open[player];
    trace->is_open[player] = until <= TICK;
    if (was_open && until < 0)
        return;
    if (event->tick == trace->first_tick || was_open || until <= TICK || body_moves(body) ||
        !same_place(&body->box, &trace->last[body->id])) {
        open_solid(trace, body, angle_of(trace->arena, event->match, body));
        if (until <= TICK)
            put(trace, ",\"until\":%.17g", real_max(until, 0));
        put(trace, "}");
    }
    trace->last[body->id] = body_box_at(body, TICK);
}

static void put_world(Trace *trace, const Event *event) {
    const World *world = event->world;
    char dt[NUMBER_SIZE];
    put(trace, "{\"tick\":%" PRId64 ",\"dt\":%s,\"solids\":[", event->tick,
        words_format_number(TICK, dt));
    trace->items = 0;
    put_scenery(trace, event);
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (body->group == GROUP_PLAYER || body->group == GROUP_SOLID)
            put_body(trace, event, body);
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

static void keep_hit(Trace *trace, const Event *event) {
    HitList *list = &trace->hit_lists[event->ball];
    if (list->count == list->capacity) {
        const size_t capacity = 2 * list->capacity + 16;
        TracedHit *hits = realloc(list->hits, capacity * sizeof *hits);
        if (!hits) {
            trace->failure = ENOMEM;
            return;
        }
        list->hits = hits;
        list->capacity = capacity;
    }
    list->serial = event->serial;
    const Hit *hit = event->leg->hit;
    list->hits[list->count++] = (TracedHit){event->time, hit->id, hit->group == GROUP_PLAYER,
                                            event->leg->end.position, hit->normal};
}

static void put_leg(Trace *trace, const Event *event) {
    const Leg *leg = event->leg;
    if (event->serial != trace->serial) {
        close_path(trace);
        trace->serial = event->serial;
        put(trace, "%s{\"id\":%d,\"radius\":%.17g,\"path\":", next_item(trace), event->serial,
            leg->start.radius);
        put_waypoint(trace, "[", 0, &leg->start);
    }
    put_waypoint(trace, ",", event->time, &leg->end);
    if (leg->hit)
        keep_hit(trace, event);
}

static void begin_events(Trace *trace) {
    if (trace->in_events)
        return;
    close_path(trace);
    put(trace, "],\"events\":[");
    trace->in_events = true;
    trace->items = 0;
}

static void put_hits_until(Trace *trace, HitList *list, double time) {
    for (; list->written < list->count && list->hits[list->written].time <= time; list->written++) {
        const TracedHit *hit = &list->hits[list->written];
        put(trace, "%s{\"type\":\"%s\",\"t\":%.17g,\"ball\":%d,", next_item(trace),
            hit->is_player ? "hit" : "bounce", hit->time, list->serial);
        if (hit->is_player)
            put(trace, "\"player\":\"p%d\"}", hit->solid - ID_PLAYER + 1);
        else
            put(trace, "\"solid\":%d,\"x\":%.17g,\"y\":%.17g,\"nx\":%.17g,\"ny\":%.17g}",
                hit->solid, hit->place.x, hit->place.y, hit->normal.x, hit->normal.y);
    }
}

static void put_all_hits(Trace *trace) {
    begin_events(trace);
    for (HitList *list = trace->hit_lists; list < trace->hit_lists + BALL_LIMIT; list++) {
        put_hits_until(trace, list, HUGE_VAL);
        list->count = list->written = 0;
    }
}

/* Leaves the object open for the event's own fields. */
static void open_event(Trace *trace, const char *type, const Event *event) {
    begin_events(trace);
    if (event->type == EVENT_RESET)
        put_all_hits(trace);
    else if (event->ball != NOBODY)
        put_hits_until(trace, &trace->hit_lists[event->ball], event->time);
    put(trace, "%s{\"type\":\"%s\",\"t\":%.17g", next_item(trace), type, event->time);
}

static void put_contact(Trace *trace, const Event *event) {
    const Contact *contact = event->contact;
    open_event(trace, contact_phase_name(contact->phase), event);
    put(trace, ",\"a\":\"%s\",\"b\":\"%s\"}",
        collider_name(trace->arena, contact->a, event->serial).text,
        collider_name(trace->arena, contact->b, 0).text);
}

static void end_line(Trace *trace, const Match *match) {
    char bytes[JSON_LIST_SIZE];
    json_projectiles(&(Json){bytes, sizeof bytes, 0}, match);
    put_all_hits(trace);
    put(trace, "],\"score\":[%d,%d]%s}\n", match->score[0], match->score[1], bytes);
    if (ferror(trace->output.file) && !trace->failure)
        trace->failure = errno ? errno : EIO;
}

static void notify(void *context, const Event *event) {
    Trace *trace = context;
    if (event->type == EVENT_WORLD && !trace->failure && !output_file_begin(&trace->output))
        trace->failure = errno;
    if (!trace->output.has_begun)
        return;
    switch (event->type) {
    case EVENT_WORLD:
        put_world(trace, event);
        break;
    case EVENT_LEG:
        put_leg(trace, event);
        break;
    case EVENT_BREAK:
        open_event(trace, "break", event);
        put(trace, ",\"solid\":%d,\"ball\":%d}", ID_PIECE + event->piece, event->serial);
        break;
    case EVENT_CONTACT:
        put_contact(trace, event);
        break;
    case EVENT_GOAL:
        open_event(trace, "goal", event);
        put(trace, ",\"ball\":%d,\"scorer\":\"p%d\"%s}", event->serial, event->side + 1,
            event->late ? ",\"late\":true" : "");
        break;
    case EVENT_STALL:
    case EVENT_LAUNCH:
        open_event(trace, event->type == EVENT_STALL ? "stall" : "launch", event);
        put(trace, ",\"ball\":%d}", event->serial);
        break;
    case EVENT_CATCH:
    case EVENT_SMASH:
        open_event(trace, event->type == EVENT_CATCH ? "catch" : "smash", event);
        put(trace, ",\"ball\":%d,\"player\":\"p%d\"}", event->serial, event->player + 1);
        break;
    case EVENT_RESET:
        open_event(trace, "reset", event);
        put(trace, "}");
        break;
    case EVENT_END:
        end_line(trace, event->match);
        break;
    default: /* the other events are not traced */
        break;
    }
}

static bool fail(const Trace *trace, int cause, Error *error) {
    const char *path = trace->output.path;
    return error_set(error, "pong: cannot write the trace to %s: %s",
                     strcmp(path, "-") == 0 ? "standard output" : path, output_file_cause(cause));
}

bool trace_open(Trace *trace, const char *path, Error *error) {
    *trace = (Trace){0};
    return *path == '\0' || output_file_open(&trace->output, path) || fail(trace, errno, error);
}

void trace_attach(Trace *trace, Session *session) {
    trace->arena = session->setup.arena;
    trace->first_tick = session->match.ticks;
    memset(trace->is_open, 0, sizeof trace->is_open);
    if (trace->output.path)
        session_add_observer(session, (Observer){notify, trace});
}

bool trace_check(const Trace *trace, Error *error) {
    return !trace->failure || fail(trace, trace->failure, error);
}

bool trace_close(Trace *trace, Error *error) {
    for (HitList *list = trace->hit_lists; list < trace->hit_lists + BALL_LIMIT; list++) {
        free(list->hits);
        *list = (HitList){0};
    }
    return output_file_close(&trace->output) || fail(trace, errno, error);
}
