#include "game/movers.h"

/* A mover that has been blocked for BLOCKED_SECONDS backs off for BACK_OFF_SECONDS. */
static const double BLOCKED_SECONDS = 0.25;
static const double BACK_OFF_SECONDS = 1;

/* However slow a mover is, it backs off fast enough to let a runner out. */
static const double MIN_BACK_OFF_SPEED = 300;
static const double BACK_OFF_SPIN = 90 * DEGREE;

/* How far along its track a slider is, from 0 to 1. */
static double track_share(double phase) {
    return 2 * real_min(phase, 1 - phase);
}

static Vec2 center_at(const Piece *piece, double phase) {
    return vec2_step(piece->box.center, piece->slide, track_share(phase));
}

static double phase_after(const Piece *piece, const Slider *slider, double dt) {
    if (slider->delay.giving_way > 0) { /* no further than an end of its track */
        const double least_rate = MIN_BACK_OFF_SPEED / (2 * vec2_length(piece->slide));
        const double change = real_max(1 / piece->period, least_rate) * dt;
        const double start = slider->phase < 0.5 ? 0 : 0.5;
        return real_clamp(slider->phase + (slider->delay.forwards ? change : -change), start,
                          start + 0.5 - 1e-12);
    }
    const double phase = slider->phase + dt / piece->period;
    return phase - (int)phase;
}

Body movers_slider(const Match *match, const Arena *arena, int index, double dt) {
    const Piece *piece = &arena->pieces[arena->sliders[index]];
    const Slider *slider = &match->sliders[index];
    Body body = {.id = ID_PIECE + arena->sliders[index], .group = GROUP_SOLID, .box = piece->box};
    body.box.center = center_at(piece, slider->phase);
    const Vec2 move = vec2_sub(center_at(piece, phase_after(piece, slider, dt)), body.box.center);
    body.velocity = vec2(move.x / dt, move.y / dt);
    return body;
}

static double planned_spin(const Piece *piece, const Delay *delay) {
    if (delay->giving_way > 0)
        return (piece->spin > 0) == delay->forwards ? BACK_OFF_SPIN : -BACK_OFF_SPIN;
    return piece->spin;
}

Body movers_spinner(const Match *match, const Arena *arena, int index) {
    const Piece *piece = &arena->pieces[arena->spinners[index]];
    const Box box = {piece->box.center, piece->box.half,
                     trig_direction(match->spinner_angles[index]), piece->box.radius};
    return (Body){ID_PIECE + arena->spinners[index], GROUP_SOLID, box,
                  .spin = planned_spin(piece, &match->spinner_delays[index])};
}

/* `waited` falls only slowly while a mover is free, so a mover that is blocked on and off also
   gives way in the end. */
static void update_delay(Delay *delay, bool blocked, double dt) {
    const bool was_backing = delay->giving_way > 0 && !delay->forwards;
    delay->giving_way = real_max(delay->giving_way - dt, 0);
    delay->waited = real_max(delay->waited + (blocked ? dt : -dt / 4), 0);
    if (delay->waited >= BLOCKED_SECONDS) /* if backing off was blocked too, go forwards */
        *delay = (Delay){.giving_way = BACK_OFF_SECONDS, .forwards = was_backing};
}

static double gap_after(Body body, double seconds, Vec2 point) {
    const Box box = body_box_at(&body, seconds);
    return box_gap(&box, point).distance;
}

static void spinner_give_way(Match *match, const Arena *arena, int index, const Box *area) {
    const double look_ahead = 0.25; /* seconds; any later, another arm may be the nearest */
    Delay *delay = &match->spinner_delays[index];
    Body body = movers_spinner(match, arena, index);
    Overlap overlap;
    if (fabs(body.spin) >= BACK_OFF_SPIN || !box_overlap(area, &body.box, &overlap))
        return;
    *delay = (Delay){.giving_way = BACK_OFF_SECONDS};
    body = movers_spinner(match, arena, index);
    delay->forwards =
        gap_after(body, -look_ahead, area->center) > gap_after(body, look_ahead, area->center);
}

static void slider_give_way(Match *match, const Arena *arena, int index, const Box *area) {
    const Piece *piece = &arena->pieces[arena->sliders[index]];
    Delay *delay = &match->sliders[index].delay;
    const Box box = movers_slider(match, arena, index, TICK).box;
    Overlap overlap;
    if (2 * vec2_length(piece->slide) >= MIN_BACK_OFF_SPEED * piece->period ||
        delay->giving_way > 0 || !box_overlap(area, &box, &overlap))
        return;
    double gaps[2];
    for (int forwards = 0; forwards < 2; forwards++) {
        *delay = (Delay){.giving_way = BACK_OFF_SECONDS, .forwards = forwards};
        gaps[forwards] = gap_after(movers_slider(match, arena, index, BACK_OFF_SECONDS),
                                   BACK_OFF_SECONDS, area->center);
    }
    delay->forwards = gaps[1] > gaps[0];
}

void movers_give_way(Match *match, const Arena *arena, const Box *area) {
    for (int i = 0; i < arena->spinner_count; i++)
        spinner_give_way(match, arena, i, area);
    for (int i = 0; i < arena->slider_count; i++)
        slider_give_way(match, arena, i, area);
}

static void slider_finish_step(Step *step, int index) {
    const Piece *piece = &step->arena->pieces[step->arena->sliders[index]];
    Slider *slider = &step->match->sliders[index];
    const Body planned = movers_slider(step->match, step->arena, index, step->dt);
    const double planned_speed = vec2_length(planned.velocity);
    const double speed = vec2_length(world_body(&step->world, planned.id)->velocity);
    const double next = phase_after(piece, slider, step->dt);
    slider->waiting = speed == 0 && planned_speed > 0;
    if (speed == planned_speed) {
        slider->phase = next;
    } else if (speed > 0) {
        const double from = track_share(slider->phase);
        const double to = from + (track_share(next) - from) * speed / planned_speed;
        slider->phase = slider->phase < 0.5 ? to / 2 : 1 - to / 2;
    }
    update_delay(&slider->delay, speed != planned_speed, step->dt);
}

static void spinner_finish_step(Step *step, int index) {
    Match *match = step->match;
    const int piece = step->arena->spinners[index];
    const double spin = world_body(&step->world, ID_PIECE + piece)->spin;
    const bool blocked =
        spin != planned_spin(&step->arena->pieces[piece], &match->spinner_delays[index]);
    match->spinner_angles[index] = trig_wrap(match->spinner_angles[index] + spin * step->dt);
    update_delay(&match->spinner_delays[index], blocked, step->dt);
}

static bool turn_together(const Piece *a, const Piece *b) {
    return a->spin == b->spin && a->box.center.x == b->box.center.x &&
           a->box.center.y == b->box.center.y;
}

void movers_stop_together(Step *step) {
    const Arena *arena = step->arena;
    for (int i = 0; i < arena->spinner_count; i++) {
        if (body_moves(world_body(&step->world, ID_PIECE + arena->spinners[i])))
            continue;
        for (int j = 0; j < arena->spinner_count; j++) {
            if (turn_together(&arena->pieces[arena->spinners[i]],
                              &arena->pieces[arena->spinners[j]]))
                body_stop(world_body(&step->world, ID_PIECE + arena->spinners[j]));
        }
    }
}

void movers_finish_step(Step *step) {
    for (int i = 0; i < step->arena->spinner_count; i++)
        spinner_finish_step(step, i);
    for (int i = 0; i < step->arena->slider_count; i++)
        slider_finish_step(step, i);
}
