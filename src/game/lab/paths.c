#include "game/lab/paths.h"

#include "game/session.h"

/* The naive ball is followed only this far. Once it has gone astray it has little more to show. */
static const double NAIVE_DISTANCE = 1.5 * COURT_WIDTH;

static const double TOP_SPEED = 3; /* times the toss's, as for a serve */

typedef struct {
    BallPaths *paths;
    BallPath *path;
    const Arena *arena;
    World world; /* of this tick, for the naive ball */
    bool over;
} PathRecorder;

static void add_point(BallPath *path, Vec2 position) {
    path->points[path->count++] = (BallPathPoint){position, false};
}

static void record_bounce(const PathRecorder *recorder, const Event *event) {
    BallPaths *paths = recorder->paths;
    const Hit *hit = event->leg->hit;
    paths->bounces[paths->bounce_count++] = (PathBounce){
        .point = paths->exact.count - 1,
        .tick = (int)event->tick,
        .id = hit->id,
        .solid = hit->body ? body_box_at(hit->body, event->time)
                           : recorder->arena->scenery.boxes[hit->id],
        .spot = hit->spot,
        .normal = hit->normal,
        .p = event->leg->duration,
        .left = event->dt - event->time,
        .depth = hit->depth,
    };
}

static void follow_exact(PathRecorder *recorder, const Event *event) {
    add_point(recorder->path, event->leg->end.position);
    if (event->leg->hit)
        record_bounce(recorder, event);
    recorder->over = recorder->paths->bounce_count == PATH_BOUNCES;
}

static bool stop_at(Flight *flight, const Hit *hit) {
    *(Hit *)flight->context = *hit;
    return false;
}

/* Did the naive ball bounce, on the right side, off this solid or off one that is flush with it? */
static bool naive_bounced(const Leg *leg, const Hit *due, Vec2 place) {
    const double beyond = vec2_dot(vec2_sub(place, leg->end.position), due->normal);
    return leg->hit && vec2_dot(leg->hit->normal, due->normal) > 0 &&
           (leg->hit->id == due->id || fabs(beyond) < leg->start.radius);
}

/* Sweeps a naive leg, for what it should have hit. The court's own lines hold any ball. */
static void look_for_tunnel(const PathRecorder *recorder, const Event *event) {
    Hit due = {.id = ID_NONE};
    Flight sweep = {event->leg->start, &recorder->world, match_solid_groups(event->match), stop_at,
                    .context = &due};
    flight_run(&sweep, event->dt);
    const bool is_obstacle = due.id != ID_NONE &&
                             (due.group == GROUP_PLAYER || due.id >= ID_PIECE) &&
                             (due.group != GROUP_GROUND ||
                              arena_is_underground(recorder->arena, event->leg->end.position));
    if (is_obstacle && !naive_bounced(event->leg, &due, sweep.ball.position)) {
        recorder->paths->tunnel_point = recorder->path->count;
        recorder->paths->tunnel = sweep.ball.position;
    }
}

/* Seconds until `at`, going at `speed`, is past 0 or `length`. */
static double time_to_leave(double at, double speed, double length) {
    return speed == 0 ? TICK : real_max(((speed > 0 ? length : 0) - at) / speed, 0);
}

/* A naive ball that leaves the court is put back, so its leg is a line out and a line back. */
static void follow_naive(PathRecorder *recorder, const Event *event) {
    const Ball *start = &event->leg->start;
    const double inside =
        real_min(time_to_leave(start->position.x, start->velocity.x, COURT_WIDTH),
                 time_to_leave(start->position.y, start->velocity.y, COURT_HEIGHT));
    if (recorder->paths->tunnel_point == 0)
        look_for_tunnel(recorder, event);
    if (inside < event->dt)
        add_point(recorder->path, vec2_step(start->position, start->velocity, inside));
    add_point(recorder->path, event->leg->end.position);
}

static void notify(void *context, const Event *event) {
    PathRecorder *recorder = context;
    BallPath *path = recorder->path;
    const bool naive = event->match->rules.naive;
    if (recorder->over)
        return;
    if (event->type == EVENT_WORLD && naive) {
        recorder->world = *event->world;
    } else if (event->type == EVENT_LEG) {
        (naive ? follow_naive : follow_exact)(recorder, event);
    } else if (event->type == EVENT_GOAL || event->type == EVENT_STALL) {
        path->end = event->type == EVENT_GOAL ? PATH_SCORED : PATH_STALLED;
        path->points[path->count - 1].ends_tick = naive;
        recorder->over = true;
    } else if (event->type == EVENT_END) {
        path->points[path->count - 1].ends_tick = true;
        recorder->over = naive && event->match->tally.distance > NAIVE_DISTANCE;
    }
}

static void fly(BallPaths *paths, const Arena *arena, LabLaunch launch, bool naive) {
    const Rules rules = {.serve_speed = launch.speed,
                         .max_speed = real_min(TOP_SPEED * launch.speed, BALL_SPEED_LIMIT),
                         .paddle_speed = 1, /* nobody moves, but a return divides by it */
                         .paddle_size = {DEFAULT_PADDLE_SIZE, DEFAULT_PADDLE_SIZE},
                         .naive = naive,
                         .override_pickups = true,
                         .bounce_limit = PATH_BOUNCES};
    const MatchSetup setup = {arena, .rules = rules, .has_ball = true,
                              .balls = {{launch.position, launch.heading}}};
    PathRecorder recorder = {paths, naive ? &paths->naive : &paths->exact, .arena = arena};
    Session session;
    recorder.path->count = 0;
    recorder.path->end = PATH_BLOCKED;
    if (!session_init(&session, &setup))
        return;
    recorder.path->end = PATH_TRUNCATED;
    add_point(recorder.path, launch.position);
    session_add_observer(&session, (Observer){notify, &recorder});
    while (!recorder.over && session.match.ticks < PATH_TICKS)
        session_step(&session);
}

void simulate_balls(BallPaths *paths, const Arena *arena, LabLaunch launch) {
    paths->bounce_count = paths->tunnel_point = 0;
    fly(paths, arena, launch, false);
    fly(paths, arena, launch, true);
}
