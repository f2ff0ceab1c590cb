#include "game/sliders.h"

static Vec2 center_at(const Piece *piece, double phase) {
    return vec2_step(piece->box.center, piece->slide, 2 * real_min(phase, 1 - phase));
}

static double phase_after(const Piece *piece, double phase, double dt) {
    phase += dt / piece->period;
    return phase - (int)phase;
}

Body sliders_body(const Match *match, const Arena *arena, int index, double dt) {
    const Piece *piece = &arena->pieces[arena->sliders[index]];
    const double phase = match->sliders[index].phase;
    Body body = {.id = ID_PIECE + arena->sliders[index], .group = GROUP_SOLID, .box = piece->box};
    body.box.center = center_at(piece, phase);
    const Vec2 move = vec2_sub(center_at(piece, phase_after(piece, phase, dt)), body.box.center);
    body.velocity = vec2(move.x / dt, move.y / dt);
    return body;
}

void sliders_arrive(Step *step) {
    const Arena *arena = step->arena;
    for (int i = 0; i < arena->slider_count; i++) {
        Slider *slider = &step->match->sliders[i];
        /* One that turns round in the middle of a step is still without having been held. */
        const Body planned = sliders_body(step->match, arena, i, step->dt);
        slider->waiting = body_moves(&planned) && !body_moves(world_body(&step->world, planned.id));
        if (!slider->waiting)
            slider->phase = phase_after(&arena->pieces[arena->sliders[i]], slider->phase, step->dt);
    }
}
