#include "app/workshop/test_ball.h"

static const double DECADES = 9;
static const double SPEED_STOPS[] = {1, 1.5, 2, 3, 4, 6, 10}; /* within each decade */

/* How near a press must be to the ball or its aiming handle, in window units. */
static const double MOUSE_REACH = 15, FINGER_REACH = 24;

/* How far one key press moves or turns the ball. A repeat goes HELD times as far, and with Shift a
   press goes FINE times as far. */
static const double MOVE = 10, TURN = 2 * DEGREE, HELD = 2, FINE = 0.1;

static const TestLaunch DEFAULT_LAUNCH = {{0, 0}, {0.6, -0.8}, 20000};

static int count_shapes(const TestBall *ball) {
    return ball->draft->arena.piece_count + ball->draft->arena.zone_count;
}

static void mark_in_use(TestBall *ball) {
    ball->is_in_use = true;
    ball->is_hidden = false;
    ball->shape_count_when_used = count_shapes(ball);
}

static void begin(TestBall *ball, TestLaunch launch, bool uses_box, int step) {
    ball->experiment.launch = launch;
    ball->experiment.uses_box = uses_box;
    ball->experiment.step = step;
    ball->experiment.test_case = NULL;
    ball->experiment.ball = ball->experiment.skipped = 0;
    ball->run_revision = ball->example_revision = -1;
    ball->dragged = ball->steered = PART_NONE;
    ball->is_in_use = false;
    ball->shape_count_when_used = -1;
}

void test_ball_load_example(TestBall *ball, ExampleId id) {
    const Example *example = example_at(id);
    begin(ball, example->launch, example->uses_box, example->step);
    ball->is_hidden = false;
    ball->shape_count_when_used = count_shapes(ball);
    ball->example = id;
    ball->has_example = true;
    ball->example_revision = ball->draft->revision;
}

void test_ball_reset(TestBall *ball) {
    begin(ball, DEFAULT_LAUNCH, false, 0);
    ball->experiment.launch.position = ball->draft->arena.serve; /* always clear of solids */
    ball->has_example = false;
}

void test_ball_load_case(TestBall *ball, const TestScene *test_case) {
    test_ball_reset(ball);
    experiment_load_case(&ball->experiment, test_case, &ball->draft->arena);
    mark_in_use(ball);
    ball->example_revision = ball->draft->revision;
}

const char *test_ball_caption(const TestBall *ball) {
    const TestScene *test_case = ball->experiment.test_case;
    if (ball->example_revision != ball->draft->revision)
        return NULL;
    return test_case ? test_case->name.text : tr(example_at(ball->example)->caption);
}

bool test_ball_is_of_interest(const TestBall *ball) {
    return ball->shape_count_when_used == count_shapes(ball);
}

const Experiment *test_ball_experiment(TestBall *ball) {
    if (ball->run_revision != ball->draft->revision ||
        !test_launch_equals(&ball->run_launch, &ball->experiment.launch))
        experiment_run(&ball->experiment, &ball->draft->arena);
    ball->run_revision = ball->draft->revision;
    ball->run_launch = ball->experiment.launch;
    return &ball->experiment;
}

void test_ball_step(TestBall *ball, int direction) {
    test_ball_experiment(ball);
    mark_in_use(ball);
    experiment_step(&ball->experiment, &ball->draft->arena, direction);
}

double test_ball_speed_fraction(const TestBall *ball) {
    return log10(real_max(ball->experiment.launch.speed, 1)) / DECADES;
}

static void set_speed(TestBall *ball, double speed) {
    ball->experiment.launch.speed = real_clamp(round(speed), 1, BALL_SPEED_LIMIT);
    mark_in_use(ball);
}

/* The speed is rounded to two significant figures. */
void test_ball_set_speed_fraction(TestBall *ball, double fraction) {
    const double power = real_clamp(fraction, 0, 1) * DECADES;
    const double unit = pow(10, floor(power) - 1);
    set_speed(ball, round(pow(10, power) / unit) * unit);
}

void test_ball_step_speed(TestBall *ball, int direction) {
    const double speed = ball->experiment.launch.speed;
    double next = speed;
    for (int decade = 0; decade < DECADES; decade++) {
        for (size_t i = 0; i < SDL_arraysize(SPEED_STOPS); i++) {
            const double stop = round(SPEED_STOPS[i] * pow(10, decade));
            if (direction < 0 ? stop < speed : stop > speed && next == speed)
                next = stop;
        }
    }
    set_speed(ball, next);
}

void test_ball_steer_next(TestBall *ball) {
    ball->steered = ball->steered == PART_NONE   ? PART_BALL
                    : ball->steered == PART_BALL ? PART_HEADING
                                                 : PART_NONE;
    mark_in_use(ball);
}

/* Keeps the ball clear of the court's edges. */
static void place_ball(TestBall *ball, Vec2 at) {
    const double margin = ball->draft->arena.ball_radius + 1;
    ball->experiment.launch.position = vec2(real_clamp(at.x, margin, COURT_WIDTH - margin),
                                            real_clamp(at.y, margin, COURT_HEIGHT - margin));
}

static void steer(TestBall *ball, Command command) {
    TestLaunch *launch = &ball->experiment.launch;
    const double pace = command.shift ? FINE : command.repeat ? HELD : 1;
    const Vec2 direction = command_direction(command.type);
    mark_in_use(ball);
    if (ball->steered == PART_BALL)
        place_ball(ball, vec2_step(launch->position, direction, MOVE * pace));
    else
        launch->heading = vec2_unit(vec2_rotate(
            launch->heading, trig_direction((direction.x + direction.y) * TURN * pace)));
}

static bool steer_command(TestBall *ball, Command command) {
    if (command_is_direction(command.type))
        steer(ball, command);
    else if (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)
        ball->steered = PART_NONE;
    else if (command.type != COMMAND_ACCEPT)
        return false;
    else if (!command.repeat)
        test_ball_steer_next(ball);
    return true;
}

static void begin_drag(TestBall *ball, Vec2 at, double unit, Device device) {
    const TestLaunch *launch = &ball->experiment.launch;
    const double reach = (device == DEVICE_TOUCH ? FINGER_REACH : MOUSE_REACH) * unit;
    const Box box = experiment_box(launch->position);
    const double to_ball = vec2_length(vec2_sub(at, launch->position));
    const double to_knob = vec2_length(vec2_sub(at, diagram_aim_handle(launch, unit)));
    ball->dragged = PART_NONE;
    if (to_knob < real_min(reach, to_ball))
        ball->dragged = PART_HEADING;
    else if (to_ball < real_max(reach, ball->draft->arena.ball_radius) ||
             (ball->experiment.uses_box && box_gap(&box, at).distance < 0))
        ball->dragged = PART_BALL;
    ball->offset = vec2_sub(launch->position, at);
}

static void drag(TestBall *ball, Vec2 at) {
    TestLaunch *launch = &ball->experiment.launch;
    mark_in_use(ball);
    if (ball->dragged == PART_BALL)
        place_ball(ball, vec2_add(at, ball->offset));
    else
        launch->heading = vec2_unit(vec2_sub(at, launch->position));
}

bool test_ball_command(TestBall *ball, Command command, const Viewport *court,
                       const Viewport *window) {
    const Vec2 pixel = viewport_to_pixel(window, command.at);
    const Vec2 at = viewport_from_pixel(court, pixel);
    const bool was_dragged = ball->dragged != PART_NONE;
    if (command.type == COMMAND_PRESS) {
        ball->dragged = PART_NONE;
        if (ball->is_hidden ||
            !SDL_PointInRect(&(SDL_Point){(int)pixel.x, (int)pixel.y}, &court->area))
            return false;
        ball->steered = PART_NONE;
        begin_drag(ball, at, window->scale / court->scale, command.device);
        return ball->dragged != PART_NONE;
    }
    if (command.type == COMMAND_POINT && command.drags && was_dragged)
        drag(ball, at);
    else if (command.type == COMMAND_POINT || command.type == COMMAND_CLICK ||
             command.type == COMMAND_CANCEL)
        ball->dragged = PART_NONE;
    else
        return ball->steered != PART_NONE && steer_command(ball, command);
    return was_dragged;
}
