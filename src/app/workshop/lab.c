#include "app/workshop/lab.h"

static const double DECADES = 9;
static const double SPEED_STOPS[] = {1, 1.5, 2, 3, 4, 6, 10}; /* in each of them */

/* From a grip's middle, in window units. */
static const double MOUSE_REACH = 15, FINGER_REACH = 24;

/* For one press of a key. One that is held goes faster, and with Shift it is fine. */
static const double MOVE = 10, TURN = 2 * DEGREE, HELD = 2, FINE = 0.1;

static const LabLaunch USUAL_TOSS = {{0, 0}, {0.6, -0.8}, 20000};

static int count_shapes(const Lab *lab) {
    return lab->draft->arena.piece_count + lab->draft->arena.zone_count;
}

static void touch(Lab *lab) {
    lab->is_touched = true;
    lab->is_hidden = false;
    lab->studied_count = count_shapes(lab);
}

static void begin(Lab *lab, LabLaunch launch, bool uses_box, int step) {
    lab->experiment.launch = launch;
    lab->experiment.uses_box = uses_box;
    lab->experiment.step = step;
    lab->run_revision = lab->lesson_revision = -1;
    lab->dragged = lab->steered = PART_NONE;
    lab->is_touched = false;
    lab->studied_count = -1;
}

void lab_begin_lesson(Lab *lab, LessonId id) {
    const Lesson *lesson = lesson_at(id);
    begin(lab, lesson->launch, lesson->uses_box, lesson->step);
    lab->is_hidden = false;
    lab->studied_count = count_shapes(lab);
    lab->lesson = id;
    lab->lesson_revision = lab->draft->revision;
}

void lab_begin(Lab *lab) {
    begin(lab, USUAL_TOSS, false, 0);
    lab->experiment.launch.position = lab->draft->arena.serve; /* no solid may cover it */
    lab->lesson = LESSON_COUNT - 1;
}

const char *lab_sentence(const Lab *lab) {
    return lab->lesson_revision == lab->draft->revision ? lesson_at(lab->lesson)->sentence : NULL;
}

bool lab_is_studied(const Lab *lab) {
    return lab->studied_count == count_shapes(lab);
}

static bool is_same(const LabLaunch *a, const LabLaunch *b) {
    return a->position.x == b->position.x && a->position.y == b->position.y &&
           a->heading.x == b->heading.x && a->heading.y == b->heading.y && a->speed == b->speed;
}

const Experiment *lab_experiment(Lab *lab) {
    if (lab->run_revision != lab->draft->revision ||
        !is_same(&lab->run_toss, &lab->experiment.launch))
        experiment_run(&lab->experiment, &lab->draft->arena);
    lab->run_revision = lab->draft->revision;
    lab->run_toss = lab->experiment.launch;
    return &lab->experiment;
}

void lab_step(Lab *lab, int direction) {
    const int count = experiment_step_count(lab_experiment(lab));
    touch(lab);
    if (count > 0)
        lab->experiment.step = (lab->experiment.step + direction + count) % count;
}

double lab_speed_share(const Lab *lab) {
    return log10(lab->experiment.launch.speed) / DECADES;
}

static void set_speed(Lab *lab, double speed) {
    lab->experiment.launch.speed = real_clamp(round(speed), 1, BALL_SPEED_LIMIT);
    touch(lab);
}

/* To two figures. */
void lab_set_speed_share(Lab *lab, double share) {
    const double power = real_clamp(share, 0, 1) * DECADES;
    const double unit = pow(10, floor(power) - 1);
    set_speed(lab, round(pow(10, power) / unit) * unit);
}

void lab_step_speed(Lab *lab, int direction) {
    const double speed = lab->experiment.launch.speed;
    double next = speed;
    for (int decade = 0; decade < DECADES; decade++) {
        for (size_t i = 0; i < SDL_arraysize(SPEED_STOPS); i++) {
            const double stop = round(SPEED_STOPS[i] * pow(10, decade));
            if (direction < 0 ? stop < speed : stop > speed && next == speed)
                next = stop;
        }
    }
    set_speed(lab, next);
}

void lab_steer_next(Lab *lab) {
    lab->steered = lab->steered == PART_NONE   ? PART_BALL
                   : lab->steered == PART_BALL ? PART_HEADING
                                               : PART_NONE;
    touch(lab);
}

/* The ball stays clear of the court's own lines. */
static void place_ball(Lab *lab, Vec2 at) {
    const double margin = lab->draft->arena.ball_radius + 1;
    lab->experiment.launch.position = vec2(real_clamp(at.x, margin, COURT_WIDTH - margin),
                                           real_clamp(at.y, margin, COURT_HEIGHT - margin));
}

static void steer(Lab *lab, Command command) {
    LabLaunch *launch = &lab->experiment.launch;
    const double pace = command.shift ? FINE : command.repeat ? HELD : 1;
    const Vec2 direction = command_direction(command.type);
    touch(lab);
    if (lab->steered == PART_BALL)
        place_ball(lab, vec2_step(launch->position, direction, MOVE * pace));
    else
        launch->heading = vec2_unit(vec2_rotate(
            launch->heading, trig_direction((direction.x + direction.y) * TURN * pace)));
}

static bool steer_command(Lab *lab, Command command) {
    if (command_is_direction(command.type))
        steer(lab, command);
    else if (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)
        lab->steered = PART_NONE;
    else if (command.type != COMMAND_ACCEPT)
        return false;
    else if (!command.repeat)
        lab_steer_next(lab);
    return true;
}

static void grip(Lab *lab, Vec2 at, double unit, Device device) {
    const LabLaunch *launch = &lab->experiment.launch;
    const double reach = (device == DEVICE_TOUCH ? FINGER_REACH : MOUSE_REACH) * unit;
    const Box box = experiment_box(launch->position);
    const double to_ball = vec2_length(vec2_sub(at, launch->position));
    const double to_knob = vec2_length(vec2_sub(at, diagram_knob(launch, unit)));
    lab->dragged = PART_NONE;
    if (to_knob < real_min(reach, to_ball))
        lab->dragged = PART_HEADING;
    else if (to_ball < real_max(reach, lab->draft->arena.ball_radius) ||
             (lab->experiment.uses_box && box_gap(&box, at).distance < 0))
        lab->dragged = PART_BALL;
    lab->offset = vec2_sub(launch->position, at);
}

static void drag(Lab *lab, Vec2 at) {
    LabLaunch *launch = &lab->experiment.launch;
    touch(lab);
    if (lab->dragged == PART_BALL)
        place_ball(lab, vec2_add(at, lab->offset));
    else
        launch->heading = vec2_unit(vec2_sub(at, launch->position));
}

bool lab_command(Lab *lab, Command command, const Viewport *court, const Viewport *window) {
    const Vec2 pixel = viewport_to_pixel(window, command.at);
    const Vec2 at = viewport_from_pixel(court, pixel);
    const bool was_dragged = lab->dragged != PART_NONE;
    if (command.type == COMMAND_PRESS) {
        lab->dragged = PART_NONE;
        if (lab->is_hidden ||
            !SDL_PointInRect(&(SDL_Point){(int)pixel.x, (int)pixel.y}, &court->area))
            return false;
        lab->steered = PART_NONE;
        grip(lab, at, window->scale / court->scale, command.device);
        return lab->dragged != PART_NONE;
    }
    if (command.type == COMMAND_POINT && command.drags && was_dragged)
        drag(lab, at);
    else if (command.type == COMMAND_POINT || command.type == COMMAND_CLICK ||
             command.type == COMMAND_CANCEL)
        lab->dragged = PART_NONE;
    else
        return lab->steered != PART_NONE && steer_command(lab, command);
    return was_dragged;
}
