#include "app/workshop/experiment.h"

#include "game/session.h"

static const Vec2 BOX_HALF_SIZE = {85, 50};
static const double BOX_ANGLE = -20 * DEGREE;

Box experiment_box(Vec2 center) {
    return (Box){center, BOX_HALF_SIZE, trig_direction(BOX_ANGLE), 0};
}

typedef struct {
    BoxRunTick *tick;
    const Scenery *scenery;
} BoxListener;

static void record_contact(void *context, const Contact *contact) {
    const BoxListener *listener = context;
    BoxRunTick *tick = listener->tick;
    if (tick->has_contact || contact->b < ID_PIECE)
        return;
    tick->has_solid = tick->has_contact = true;
    tick->solid = listener->scenery->boxes[contact->b];
    tick->phase = contact->phase;
}

static void find_nearest(BoxRunTick *tick, const Arena *arena) {
    double least = HUGE_VAL;
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const double distance = box_gap(&piece->box, tick->box.center).distance;
        if (piece->spin == 0 && piece->period == 0 && distance < least) {
            least = distance;
            tick->has_solid = true;
            tick->solid = piece->box;
        }
    }
}

static bool is_on_court(Vec2 at) {
    return at.x >= 0 && at.x <= COURT_WIDTH && at.y >= 0 && at.y <= COURT_HEIGHT;
}

static void simulate_box(BoxRun *box_run, const Arena *arena, TestLaunch launch) {
    const World world = {.scenery = &arena->scenery};
    ContactSet touching = {0};
    GroupPairs pairs = {0};
    pairs_register(&pairs, GROUP_BOLT, GROUP_SOLID);
    pairs_register(&pairs, GROUP_BOLT, GROUP_GROUND);
    for (box_run->count = 0; box_run->count < BOX_RUN_TICKS; box_run->count++) {
        const Vec2 at =
            vec2_step(launch.position, launch.heading, launch.speed * TICK * box_run->count);
        if (box_run->count > 0 && !is_on_court(at))
            return;
        const Body actor = {ID_BOLT, GROUP_BOLT, .box = experiment_box(at)};
        BoxRunTick *tick = &box_run->ticks[box_run->count];
        *tick = (BoxRunTick){.box = actor.box};
        contacts_update(&touching, &world, &pairs, &actor, 0,
                        (ContactListener){record_contact, &(BoxListener){tick, &arena->scenery}});
        if (!tick->has_contact)
            find_nearest(tick, arena);
        if (tick->has_solid)
            tick->overlap = box_overlap_cores(&tick->box, &tick->solid);
    }
}

/* The naive ball is followed only this far, because it shows little once it has left the true
   path. */
static const double NAIVE_DISTANCE_LIMIT = 1.5 * COURT_WIDTH;

static const double MAX_SPEED_FACTOR = 3; /* times the launch speed, as for a serve */

typedef struct {
    BallPaths *paths;
    BallPath *path;
    const Arena *arena;
    World world; /* the current tick's, for sweeping the naive ball's legs */
    bool is_done;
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

static void record_exact_leg(PathRecorder *recorder, const Event *event) {
    add_point(recorder->path, event->leg->end.position);
    if (event->leg->hit)
        record_bounce(recorder, event);
    recorder->is_done = recorder->paths->bounce_count == PATH_BOUNCES;
}

static bool stop_at(Flight *flight, const Hit *hit) {
    *(Hit *)flight->context = *hit;
    return false;
}

/* Did the naive ball bounce off the correct side of the solid that the sweep hit, or off a solid
   that is flush with it? */
static bool naive_bounced(const Leg *leg, const Hit *swept, Vec2 place) {
    const double beyond = vec2_dot(vec2_sub(place, leg->end.position), swept->normal);
    return leg->hit && vec2_dot(leg->hit->normal, swept->normal) > 0 &&
           (leg->hit->id == swept->id || fabs(beyond) < leg->start.radius);
}

/* Sweeps a naive leg exactly, and records a tunnel if the naive ball missed a solid. The court's
   own edges do not count, because they stop even the naive ball. */
static void look_for_tunnel(const PathRecorder *recorder, const Event *event) {
    Hit swept = {.id = ID_NONE};
    Flight sweep = {event->leg->start, &recorder->world, match_solid_groups(event->match), stop_at,
                    .context = &swept};
    flight_run(&sweep, event->dt);
    const bool is_obstacle = swept.id != ID_NONE &&
                             (swept.group == GROUP_PLAYER || swept.id >= ID_PIECE) &&
                             (swept.group != GROUP_GROUND ||
                              arena_is_underground(recorder->arena, event->leg->end.position));
    if (is_obstacle && !naive_bounced(event->leg, &swept, sweep.ball.position)) {
        recorder->paths->tunnel_point = recorder->path->count;
        recorder->paths->tunnel = sweep.ball.position;
    }
}

/* Seconds until a coordinate that starts at `at` and changes at `speed` passes 0 or `length`. */
static double time_to_leave(double at, double speed, double length) {
    return speed == 0 ? TICK : real_max(((speed > 0 ? length : 0) - at) / speed, 0);
}

/* A naive ball that leaves the court is put back inside, so such a leg is drawn as two lines: out
   to the edge, and back. */
static void record_naive_leg(PathRecorder *recorder, const Event *event) {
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
    if (recorder->is_done)
        return;
    if (event->type == EVENT_WORLD && naive) {
        recorder->world = *event->world;
    } else if (event->type == EVENT_LEG) {
        (naive ? record_naive_leg : record_exact_leg)(recorder, event);
    } else if (event->type == EVENT_GOAL || event->type == EVENT_STALL) {
        path->end = event->type == EVENT_GOAL ? PATH_SCORED : PATH_STALLED;
        path->points[path->count - 1].ends_tick = naive;
        recorder->is_done = true;
    } else if (event->type == EVENT_END) {
        path->points[path->count - 1].ends_tick = true;
        recorder->is_done = naive && event->match->stats.distance > NAIVE_DISTANCE_LIMIT;
    }
}

static void simulate_path(BallPaths *paths, const Arena *arena, TestLaunch launch, bool naive) {
    const Rules rules = {.serve_speed = launch.speed,
                         .max_speed = real_min(MAX_SPEED_FACTOR * launch.speed, BALL_SPEED_LIMIT),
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
    while (!recorder.is_done && session.match.ticks < PATH_TICKS)
        session_step(&session);
}

static void simulate_balls(BallPaths *paths, const Arena *arena, TestLaunch launch) {
    paths->bounce_count = paths->tunnel_point = 0;
    simulate_path(paths, arena, launch, false);
    simulate_path(paths, arena, launch, true);
}

void experiment_run(Experiment *experiment, const Arena *arena) {
    experiment->ball_radius = arena->ball_radius;
    if (experiment->uses_box)
        simulate_box(&experiment->box_run, arena, experiment->launch);
    else
        simulate_balls(&experiment->paths, arena, experiment->launch);
    const int count = experiment_step_count(experiment);
    if (experiment->step >= count)
        experiment->step = count > 0 ? count - 1 : 0;
}

int experiment_step_count(const Experiment *experiment) {
    return experiment->uses_box ? experiment->box_run.count : experiment->paths.bounce_count;
}

static const Example EXAMPLES[EXAMPLE_COUNT] = {
    [EXAMPLE_WALL] =
        {"The naive ball looks only at each tick. The exact one asks when it will touch.",
         "name Thin wall\n"
         "box at 900 340 size 16 380 round 8\n"
         "circle at 1180 640 radius 60\n",
         .launch = {{250, 620}, {12.0 / 13, -5.0 / 13}, 60000}},
    [EXAMPLE_CORNER] =
        {"Grow the box by the ball's radius: the ball is a point, and a corner is a circle.",
         "name Corner\n"
         "ball radius 40\n"
         "serve at 400 200\n"
         "box at 800 570 size 200 200 angle 45\n",
         .launch = {{200, 391}, {1, 0}, 60000}},
    [EXAMPLE_BOUNCES] =
        {"Many bounces in one tick: fly to the first hit, and recur with the time that is left.",
         "name Cage\n"
         "wall 800 60  1160 320  1020 750  580 750  440 320  800 60\n",
         .launch = {{660, 560}, {0.8, -0.6}, 3e6}},
    [EXAMPLE_BOXES] =
        {"Two boxes are apart if their shadows are, on any edge's axis. Step through the ticks.",
         "name Two boxes\n"
         "serve at 800 800\n"
         "box at 880 330 size 300 170 angle 30\n",
         {{300, 330}, {1, 0}, 30000},
         .uses_box = true,
         .step = 2},
};

const Example *example_at(ExampleId id) {
    return &EXAMPLES[id];
}
