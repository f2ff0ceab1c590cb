#include "app/workshop/experiment.h"

#include "game/large_ball.h"
#include "game/tick.h"

static const Vec2 BOX_HALF_SIZE = {85, 50};
static const double BOX_ANGLE = -20 * DEGREE;

bool test_launch_equals(const TestLaunch *a, const TestLaunch *b) {
    return a->position.x == b->position.x && a->position.y == b->position.y &&
           a->heading.x == b->heading.x && a->heading.y == b->heading.y && a->speed == b->speed;
}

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

static const double LONGEST_CASE = 600; /* seconds; the rest of a case is not shown */

typedef struct {
    BallPaths *paths;
    BallPath *path;
    const Arena *arena;
    World world; /* the current tick's, for sweeping the naive ball's legs */
    int ball;    /* the serial of the ball that is followed */
    int to_skip; /* of its bounces, before the path begins */
    bool ends_at_stall;
    int64_t stride;  /* a long path keeps only the end of every so many ticks */
    bool drops_last; /* the last point is one of the others */
    double began_at; /* the match's distance as the path began */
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
    recorder->path->count -= recorder->drops_last;
    recorder->drops_last = !event->leg->hit && (event->tick + 1) % recorder->stride != 0;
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

static void record_leg(PathRecorder *recorder, const Event *event) {
    BallPath *path = recorder->path;
    if (recorder->to_skip > 0) {
        recorder->to_skip -= event->leg->hit != NULL;
        return;
    }
    if (path->count == 0) {
        add_point(path, event->leg->start.position);
        recorder->began_at = event->match->stats.distance;
    }
    (event->match->rules.naive ? record_naive_leg : record_exact_leg)(recorder, event);
    recorder->is_done |= path->count + 2 > PATH_POINTS;
}

static void notify(void *context, const Event *event) {
    PathRecorder *recorder = context;
    BallPath *path = recorder->path;
    const bool naive = event->match->rules.naive;
    const bool is_followed = event->serial == recorder->ball;
    const bool ends_path =
        event->type == EVENT_GOAL || (event->type == EVENT_STALL && recorder->ends_at_stall);
    if (recorder->is_done)
        return;
    if (event->type == EVENT_WORLD && naive) {
        recorder->world = *event->world;
    } else if (event->type == EVENT_LEG && is_followed) {
        record_leg(recorder, event);
    } else if (path->count == 0) {
        recorder->is_done = ends_path && is_followed;
    } else if (ends_path && is_followed) {
        path->end = event->type == EVENT_GOAL ? PATH_SCORED : PATH_STALLED;
        path->points[path->count - 1].ends_tick = naive;
        recorder->is_done = true;
    } else if (event->type == EVENT_RESET) {
        recorder->is_done = true;
    } else if (event->type == EVENT_END) {
        path->points[path->count - 1].ends_tick = true;
        recorder->is_done =
            naive && event->match->stats.distance - recorder->began_at > NAIVE_DISTANCE_LIMIT;
    }
}

MatchSetup experiment_setup(const Experiment *experiment, const Arena *arena, Options *options) {
    const TestScene *test_case = experiment->test_case;
    const TestLaunch *launch = &experiment->launch;
    if (test_case) {
        *options = test_case->invocation.options;
    } else {
        options_init(options);
        options->rules.seed = 1;
        options_set_number(options, OPTION_SPEEDUP, 0);
        options_set_number(options, OPTION_PICKUPS, 0);
    }
    if (!test_case || !test_launch_equals(launch, &experiment->case_launch)) {
        options_set_number(options, OPTION_BALL_SPEED, launch->speed);
        options->run.balls[0] = (BallLaunch){launch->position, launch->heading};
        options->given |= option_bit(OPTION_BALL);
    }
    /* An edit may have left these at odds with the speed or the arena. */
    if (options->rules.max_ball_speed < options->rules.ball_speed)
        options->given &= ~option_bit(OPTION_MAX_BALL_SPEED);
    if (!match_allows_rules(arena, (RuleSetId)options->rules.set))
        options_set_number(options, OPTION_RULES, RULES_CLASSIC);
    MatchSetup setup = options_setup(options, arena);
    if (setup.rules.ball_growth > 0) { /* only a test file's case has any */
        static Arena enlarged;
        enlarged = *arena;
        large_ball_apply(&enlarged, setup.rules.ball_growth);
        setup.arena = &enlarged;
    }
    setup.script = test_case ? &test_case->invocation.script : NULL;
    setup.rules.naive = false;
    return setup;
}

int64_t experiment_tick_limit(const Experiment *experiment) {
    if (!experiment->test_case)
        return PATH_TICKS;
    return ticks_in(real_min(experiment->test_case->invocation.options.run.seconds, LONGEST_CASE));
}

static void simulate_path(Experiment *experiment, const MatchSetup *setup) {
    BallPaths *paths = &experiment->paths;
    BallPath *path = setup->rules.naive ? &paths->naive : &paths->exact;
    const int64_t ticks = experiment_tick_limit(experiment);
    PathRecorder recorder = {paths,
                             path,
                             setup->arena,
                             .ball = experiment->ball,
                             .to_skip = experiment->skipped,
                             .ends_at_stall = !experiment->test_case,
                             .stride = 1 + (ticks - 1) / PATH_TICKS};
    Session session;
    const Match *match = &session.match;
    path->count = 0;
    path->end = PATH_BLOCKED;
    if (!session_init(&session, setup))
        return;
    path->end = PATH_TRUNCATED;
    session_add_observer(&session, (Observer){notify, &recorder});
    while (!recorder.is_done && match->ticks < ticks && match->phase != PHASE_OVER &&
           match->stats.bounces < PLAYED_BOUNCE_LIMIT)
        session_step(&session);
    path->ticks = match->ticks;
}

static void simulate_balls(Experiment *experiment, const Arena *arena) {
    static Options options; /* too large for a small stack */
    BallPaths *paths = &experiment->paths;
    MatchSetup setup = experiment_setup(experiment, arena, &options);
    experiment->ball_radius = setup.arena->ball_radius;
    if (!experiment->test_case) /* which may have other balls, that must fly on */
        setup.rules.bounce_limit = PATH_BOUNCES;
    paths->bounce_count = paths->tunnel_point = paths->naive.count = 0;
    simulate_path(experiment, &setup);
    setup.rules.naive = true;
    if (experiment->skipped == 0) /* by a later page the two have nothing in common */
        simulate_path(experiment, &setup);
}

void experiment_run(Experiment *experiment, const Arena *arena) {
    experiment->ball_radius = arena->ball_radius;
    if (experiment->uses_box)
        simulate_box(&experiment->box_run, arena, experiment->launch);
    else
        simulate_balls(experiment, arena);
    if (experiment->paths.exact.count == 0 && (experiment->ball > 0 || experiment->skipped > 0)) {
        experiment->ball = experiment->skipped = 0; /* there is no such page */
        simulate_balls(experiment, arena);
    }
    const int count = experiment_step_count(experiment);
    if (experiment->step >= count)
        experiment->step = count > 0 ? count - 1 : 0;
}

void experiment_load_case(Experiment *experiment, const TestScene *test_case, const Arena *arena) {
    const Options *options = &test_case->invocation.options;
    const BallPath *path = &experiment->paths.exact;
    const BallLaunch *first = &options->run.balls[0];
    TestLaunch launch = {first->position, first->direction, options->rules.ball_speed};
    experiment->test_case = test_case;
    experiment->uses_box = false;
    experiment->step = experiment->ball = experiment->skipped = 0;
    experiment->launch = experiment->case_launch = launch;
    if (!options_given(options, OPTION_BALL)) { /* it is served, so see which way */
        experiment_run(experiment, arena);
        launch.position = path->count > 0 ? path->points[0].position : arena->serve;
        for (int i = 1; i < path->count && vec2_length(launch.heading) == 0; i++)
            launch.heading = vec2_sub(path->points[i].position, launch.position);
    }
    if (launch.heading.x != 0 || launch.heading.y != 0)
        launch.heading = vec2_unit(launch.heading);
    experiment->launch = experiment->case_launch = launch;
}

void experiment_step(Experiment *experiment, const Arena *arena, int direction) {
    const int count = experiment_step_count(experiment);
    const int next = experiment->step + direction;
    const bool is_first_page = experiment->ball == 0 && experiment->skipped == 0;
    if (!experiment->test_case || (next >= 0 && next < count) || (next < 0 && is_first_page)) {
        experiment->step = count > 0 ? (next + count) % count : 0;
        return;
    }
    if (direction > 0 ? count == PATH_BOUNCES : experiment->skipped > 0) {
        experiment->skipped += direction * PATH_BOUNCES;
    } else {
        experiment->ball += direction;
        experiment->skipped = 0;
    }
    experiment->step = direction > 0 ? 0 : PATH_BOUNCES - 1;
    experiment_run(experiment, arena);
}

int experiment_step_count(const Experiment *experiment) {
    return experiment->uses_box ? experiment->box_run.count : experiment->paths.bounce_count;
}

static const Example EXAMPLES[EXAMPLE_COUNT] = {
    [EXAMPLE_WALL] =
        {TR_MARK("The naive ball looks only at each tick. The exact one asks when it will touch."),
         UNTRANSLATED("name " TR_MARK("Thin wall") "\n"
                                                   "box at 900 340 size 16 380 round 8\n"
                                                   "circle at 1180 640 radius 60\n"),
         .launch = {{250, 620}, {12.0 / 13, -5.0 / 13}, 60000}},
    [EXAMPLE_CORNER] =
        {TR_MARK(
             "Grow the box by the ball's radius: the ball is a point, and a corner is a circle."),
         UNTRANSLATED("name " TR_MARK("Corner") "\n"
                                                "ball radius 40\n"
                                                "serve at 400 200\n"
                                                "box at 800 570 size 200 200 angle 45\n"),
         .launch = {{200, 391}, {1, 0}, 60000}},
    [EXAMPLE_BOUNCES] = {TR_MARK("Many bounces in one tick: fly to the first hit, and recur with "
                                 "the time that is left."),
                         UNTRANSLATED("name " TR_MARK(
                             "Cage") "\n"
                                     "wall 800 60  1160 320  1020 750  580 750  440 320  800 60\n"),
                         .launch = {{660, 560}, {0.8, -0.6}, 3e6}},
    [EXAMPLE_BOXES] = {TR_MARK("Two boxes are apart if their shadows are, on any edge's axis. Step "
                               "through the ticks."),
                       UNTRANSLATED(
                           "name " TR_MARK("Two boxes") "\n"
                                                        "serve at 800 800\n"
                                                        "box at 880 330 size 300 170 angle 30\n"),
                       {{300, 330}, {1, 0}, 30000},
                       .uses_box = true,
                       .step = 2},
};

const Example *example_at(ExampleId id) {
    return &EXAMPLES[id];
}
