#include "game/lab/paths.h"

#include "game/session.h"

/* The naive ball is followed only this far. Once it has gone astray it has little more to show. */
static const double NAIVE_DISTANCE = 1.5 * COURT_WIDTH;

static const double TOP_SPEED = 3; /* times the toss's, as for a serve */

typedef struct {
    Paths *paths;
    Path *path;
    const Arena *arena;
    World world; /* of this tick, for the naive ball */
    bool over;
} Follower;

static void add_point(Path *path, Vec2 position) {
    path->points[path->count++] = (PathPoint){position, false};
}

static void note_bounce(const Follower *follower, const Event *event) {
    Paths *paths = follower->paths;
    const Hit *hit = event->leg->hit;
    paths->bounces[paths->bounce_count++] = (Bounce){
        .point = paths->exact.count - 1,
        .tick = (int)event->tick,
        .id = hit->id,
        .solid = hit->body ? body_box_at(hit->body, event->time)
                           : follower->arena->scenery.boxes[hit->id],
        .spot = hit->spot,
        .normal = hit->normal,
        .p = event->leg->duration,
        .left = event->dt - event->time,
        .depth = hit->depth,
    };
}

static void follow_exact(Follower *follower, const Event *event) {
    add_point(follower->path, event->leg->end.position);
    if (event->leg->hit)
        note_bounce(follower, event);
    follower->over = follower->paths->bounce_count == PATH_BOUNCES;
}

static bool stop_at(Flight *flight, const Hit *hit) {
    *(Hit *)flight->context = *hit;
    return false;
}

/* Did the naive ball bounce, on the right side, off this solid or off one that is flush with it? */
static bool noticed(const Leg *leg, const Hit *due, Vec2 place) {
    const double beyond = vec2_dot(vec2_sub(place, leg->end.position), due->normal);
    return leg->hit && vec2_dot(leg->hit->normal, due->normal) > 0 &&
           (leg->hit->id == due->id || fabs(beyond) < leg->start.radius);
}

/* Sweeps a naive leg, for what it should have hit. The court's own lines hold any ball. */
static void look_for_tunnel(const Follower *follower, const Event *event) {
    Hit due = {.id = ID_NONE};
    Flight sweep = {event->leg->start, &follower->world, match_solid_groups(event->match), stop_at,
                    .context = &due};
    flight_run(&sweep, event->dt);
    const bool is_obstacle = due.id != ID_NONE &&
                             (due.group == GROUP_PLAYER || due.id >= ID_PIECE) &&
                             (due.group != GROUP_GROUND ||
                              arena_is_underground(follower->arena, event->leg->end.position));
    if (is_obstacle && !noticed(event->leg, &due, sweep.ball.position)) {
        follower->paths->tunnel_point = follower->path->count;
        follower->paths->tunnel = sweep.ball.position;
    }
}

/* Seconds until `at`, going at `speed`, is past 0 or `length`. */
static double time_to_leave(double at, double speed, double length) {
    return speed == 0 ? TICK : real_max(((speed > 0 ? length : 0) - at) / speed, 0);
}

/* A naive ball that leaves the court is put back, so its leg is a line out and a line back. */
static void follow_naive(Follower *follower, const Event *event) {
    const Ball *start = &event->leg->start;
    const double inside =
        real_min(time_to_leave(start->position.x, start->velocity.x, COURT_WIDTH),
                 time_to_leave(start->position.y, start->velocity.y, COURT_HEIGHT));
    if (follower->paths->tunnel_point == 0)
        look_for_tunnel(follower, event);
    if (inside < event->dt)
        add_point(follower->path, vec2_step(start->position, start->velocity, inside));
    add_point(follower->path, event->leg->end.position);
}

static void notify(void *context, const Event *event) {
    Follower *follower = context;
    Path *path = follower->path;
    const bool naive = event->match->rules.naive;
    if (follower->over)
        return;
    if (event->type == EVENT_WORLD && naive) {
        follower->world = *event->world;
    } else if (event->type == EVENT_LEG) {
        (naive ? follow_naive : follow_exact)(follower, event);
    } else if (event->type == EVENT_GOAL || event->type == EVENT_STALL) {
        path->end = event->type == EVENT_GOAL ? PATH_SCORED : PATH_STALLED;
        path->points[path->count - 1].ends_tick = naive;
        follower->over = true;
    } else if (event->type == EVENT_END) {
        path->points[path->count - 1].ends_tick = true;
        follower->over = naive && event->match->tally.distance > NAIVE_DISTANCE;
    }
}

static void fly(Paths *paths, const Arena *arena, Toss toss, bool naive) {
    const Rules rules = {.serve_speed = toss.speed,
                         .max_speed = real_min(TOP_SPEED * toss.speed, BALL_SPEED_LIMIT),
                         .paddle_speed = 1, /* nobody moves, but a return divides by it */
                         .paddle_size = {USUAL_PADDLE_SIZE, USUAL_PADDLE_SIZE},
                         .naive = naive,
                         .own_pickups = true,
                         .bounce_limit = PATH_BOUNCES};
    const Setup setup = {arena, .rules = rules, .has_ball = true,
                         .balls = {{toss.position, toss.heading}}};
    Follower follower = {paths, naive ? &paths->naive : &paths->exact, .arena = arena};
    Session session;
    follower.path->count = 0;
    follower.path->end = PATH_BLOCKED;
    if (!session_init(&session, &setup))
        return;
    follower.path->end = PATH_GOES_ON;
    add_point(follower.path, toss.position);
    session_watch(&session, (Observer){notify, &follower});
    while (!follower.over && session.match.ticks < PATH_TICKS)
        session_step(&session);
}

void paths_find(Paths *paths, const Arena *arena, Toss toss) {
    paths->bounce_count = paths->tunnel_point = 0;
    fly(paths, arena, toss, false);
    fly(paths, arena, toss, true);
}
