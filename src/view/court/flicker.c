#include "view/court/flicker.h"

#include "view/court/piece_style.h"
#include "view/draw/shapes.h"

#include <stdlib.h>

/* The court is sampled at one point in each cell of a grid. */
enum { COLUMNS = 48, ROWS = 27, MOVER_LIMIT = SLIDER_LIMIT + SPINNER_LIMIT };

/* The standard allows six changes of brightness a second, over a quarter of a ninth of the screen.
   These limits are lower, to leave room for the ball, the effects and sampling error. */
static const double CHANGE_LIMIT = 5;
static const double SHARE_LIMIT = 0.1;

/* A mover that passes this often in a second cannot be followed, however small it is. */
static const double PASS_LIMIT = 8;

/* The total length of piece edges in one ninth of the court. Up to the first limit the court may
   shake fully; above the second it may not shake at all. */
static const double FULL_SHAKE_EDGES = 1000;
static const double ANY_SHAKE_EDGES = 5000;

/* A slider or a spinner, as the viewer sees it. */
typedef struct {
    const Piece *piece;
    Bounds swept;
    Vec2 half;           /* half its bounding rectangle, without spikes or studs */
    double mark_height;  /* how far its spikes or studs stand out, or 0 */
    double edge_changes; /* changes of brightness between its outside and its middle */
    double period;       /* seconds after which it looks the same */
} Mover;

/* A mover's edge goes over a point, once in each period. */
typedef struct {
    double period;
    double phase; /* when, as a share of the period */
    double changes;
} Crossing;

/* What the movers do to one sample point. */
typedef struct {
    int count;
    Crossing crossings[4 * MOVER_LIMIT];
    double mark_changes; /* changes per second from spikes or studs passing over the point */
} Sample;

static double length_of(Span range) {
    return real_max(range.max - range.min, 0);
}

double flicker_passes(const Piece *mover) {
    return mover->period > 0 ? 2 / mover->period : fabs(mover->spin) / PI;
}

static Mover mover_of(const Piece *piece, double rate) {
    const PieceStyle style = piece_style_of(&DEFAULT_THEME, &(ArenaLook){0}, piece, 0);
    Mover mover = {.piece = piece,
                   .half = vec2_add(style.box.half, vec2(style.box.radius, style.box.radius)),
                   .mark_height = style.has_spikes || style.has_studs ? PIECE_MARK_HEIGHT : 0,
                   .edge_changes = 1 + style.hollow + 2 * style.has_ring,
                   .period = (piece->period > 0 ? piece->period : PI / fabs(piece->spin)) / rate};
    Box cover = arena_piece_extent(piece);
    cover.radius += PIECE_MARK_HEIGHT;
    const Bounds start = box_bounds(&cover);
    mover.swept = (Bounds){
        vec2_add(start.min, vec2(real_min(piece->slide.x, 0), real_min(piece->slide.y, 0))),
        vec2_add(start.max, vec2(real_max(piece->slide.x, 0), real_max(piece->slide.y, 0)))};
    return mover;
}

static void add_crossing(Sample *sample, const Mover *mover, double phase) {
    sample->crossings[sample->count++] = (Crossing){mover->period, phase, mover->edge_changes};
}

/* Adds the changes that spikes or studs cause. Twice in each period the point travels `in_band`
   units through their band, at `speed`. Crossing the band straight in or out adds no change. */
static void add_marks(Sample *sample, const Mover *mover, double in_band, double speed) {
    const double along =
        real_max(in_band - 2 * mover->mark_height, 0) * 2 * ceil(1 / mover->period);
    sample->mark_changes += 2 * real_min(along, speed) / PIECE_MARK_SPACING;
}

/* The range of a slider's travel, from 0 to 1, in which it covers `point` when grown by
   `margin`. */
static Span covering_shares(const Mover *slider, Vec2 point, double margin) {
    const Box *box = &slider->piece->box;
    const Vec2 start = box_local(box, point);
    const Vec2 step = vec2_scale(vec2_unrotate(slider->piece->slide, box->axis), -1);
    return span_keep_within(
        span_keep_within((Span){0, 1}, start.x, step.x, slider->half.x + margin), start.y, step.y,
        slider->half.y + margin);
}

/* Each edge that crosses the point on the way out does so again on the way back. */
static void add_slider(Sample *sample, const Mover *slider, Vec2 point) {
    const Span outer = covering_shares(slider, point, slider->mark_height);
    if (length_of(outer) == 0)
        return;
    const double edges[] = {outer.min, outer.max};
    for (int i = 0; i < 2; i++) {
        if (edges[i] > 0 && edges[i] < 1) {
            add_crossing(sample, slider, edges[i] / 2);
            add_crossing(sample, slider, 1 - edges[i] / 2);
        }
    }
    const double distance = vec2_length(slider->piece->slide);
    add_marks(sample, slider,
              distance * (length_of(outer) - length_of(covering_shares(slider, point, 0))),
              2 * distance / slider->period);
}

/* The range of angles from a spinner's axis, up to a right angle, at which it covers a point
   `radius` from its centre when grown by `margin`. */
static Span covering_angles(const Mover *spinner, double radius, double margin) {
    return (Span){acos(real_min((spinner->half.x + margin) / radius, 1)),
                  asin(real_min((spinner->half.y + margin) / radius, 1))};
}

/* A spinner's period is half a turn, after which it looks the same. */
static void add_spinner(Sample *sample, const Mover *spinner, Vec2 point) {
    const Piece *piece = spinner->piece;
    const Vec2 offset = vec2_sub(point, piece->box.center);
    const double radius = real_max(vec2_length(offset), 1);
    const Span outer = covering_angles(spinner, radius, spinner->mark_height);
    if (length_of(outer) == 0)
        return;
    const double bearing = atan2(offset.y, offset.x) - piece->angle;
    const double half_turn = copysign(PI, piece->spin);
    const double edges[] = {outer.min, outer.max};
    for (int i = 0; i < 2; i++) {
        if (edges[i] > 0 && edges[i] < asin(1)) {
            add_crossing(sample, spinner, (bearing - edges[i]) / half_turn);
            add_crossing(sample, spinner, (bearing + edges[i]) / half_turn);
        }
    }
    add_marks(sample, spinner,
              radius * (length_of(outer) - length_of(covering_angles(spinner, radius, 0))),
              radius * PI / spinner->period);
}

/* Counts the changes in the second that starts at `first`, from movers with the same period. */
static double changes_in_second_from(const Sample *sample, const Crossing *first) {
    double changes = 0;
    for (const Crossing *each = sample->crossings; each < sample->crossings + sample->count;
         each++) {
        if (each->period != first->period)
            continue;
        const double later = each->phase - first->phase;
        changes += each->changes * ceil(1 / first->period - (later - floor(later)));
    }
    return changes;
}

/* Movers with different periods drift out of step, so assume that their worst seconds coincide. */
static bool changes_too_often(const Sample *sample) {
    double worst[4 * MOVER_LIMIT] = {0}; /* for each period, at the first crossing that has it */
    double total = sample->mark_changes;
    for (int i = 0; i < sample->count && total <= CHANGE_LIMIT; i++) {
        int first = 0;
        while (sample->crossings[first].period != sample->crossings[i].period)
            first++;
        const double more =
            real_max(changes_in_second_from(sample, &sample->crossings[i]) - worst[first], 0);
        worst[first] += more;
        total += more;
    }
    return total > CHANGE_LIMIT;
}

/* The movers that make a point flash, one bit each; 0 if it does not. */
static uint32_t flashing_movers_at(const Mover *movers, int count, Vec2 point) {
    _Static_assert(MOVER_LIMIT <= 32, "each mover has a bit");
    Sample sample; /* `crossings` is large, so it is not zeroed */
    sample.count = 0;
    sample.mark_changes = 0;
    uint32_t involved = 0;
    for (int i = 0; i < count; i++) {
        const Bounds swept = movers[i].swept;
        if (point.x < swept.min.x || point.x > swept.max.x || point.y < swept.min.y ||
            point.y > swept.max.y)
            continue;
        const double before = sample.count + sample.mark_changes;
        (movers[i].piece->period > 0 ? add_slider : add_spinner)(&sample, &movers[i], point);
        involved |= (uint32_t)(sample.count + sample.mark_changes > before) << i;
    }
    return involved && changes_too_often(&sample) ? involved : 0;
}

/* Each point has a different offset in its cell, so that a thin stripe cannot fall between all the
   rows. */
static Vec2 sample_point(int column, int row) {
    const Vec2 scatter = vec2_scale(vec2(0.7548777, 0.5698403), row * COLUMNS + column);
    return vec2((column + scatter.x - floor(scatter.x)) * COURT_WIDTH / COLUMNS,
                (row + scatter.y - floor(scatter.y)) * COURT_HEIGHT / ROWS);
}

/* If too much of the ninth whose top left cell is `corner` flashes, returns the movers that cause
   it, one bit each. Otherwise 0. */
static uint32_t flashing_movers_in_ninth(const uint32_t *corner) {
    enum { ACROSS = COLUMNS / 3, DOWN = ROWS / 3 };
    uint32_t movers = 0;
    int flashing = 0;
    for (int row = 0; row < DOWN; row++) {
        for (int column = 0; column < ACROSS; column++) {
            movers |= corner[row * COLUMNS + column];
            flashing += corner[row * COLUMNS + column] != 0;
        }
    }
    return flashing > SHARE_LIMIT * ACROSS * DOWN ? movers : 0;
}

static uint32_t find_flashing_movers(const Mover *movers, int count) {
    uint32_t cells[ROWS * COLUMNS];
    uint32_t suspects = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        cells[i] = flashing_movers_at(movers, count, sample_point(i % COLUMNS, i / COLUMNS));
        suspects |= cells[i];
    }
    uint32_t found = 0;
    for (int row = 0; row <= ROWS - ROWS / 3; row++) {
        for (int column = 0; column <= COLUMNS - COLUMNS / 3 && found != suspects; column += 2)
            found |= flashing_movers_in_ninth(&cells[row * COLUMNS + column]);
    }
    return found;
}

static IdSet find_dim_movers(const Arena *arena, double rate) {
    Mover movers[MOVER_LIMIT];
    int count = 0;
    for (int i = 0; i < arena->slider_count; i++)
        movers[count++] = mover_of(&arena->pieces[arena->sliders[i]], rate);
    for (int i = 0; i < arena->spinner_count; i++)
        movers[count++] = mover_of(&arena->pieces[arena->spinners[i]], rate);
    const uint32_t found = count > 0 ? find_flashing_movers(movers, count) : 0;
    IdSet dim = {{0}};
    for (int i = 0; i < count; i++) {
        if (found >> i & 1 || flicker_passes(movers[i].piece) * rate >= PASS_LIMIT)
            idset_add(&dim, (int)(movers[i].piece - arena->pieces));
    }
    return dim;
}

/* Estimates the greatest length of piece edges in any ninth of the court. It tries ninths that
   overlap by half. */
static double densest_edges(const Arena *arena) {
    enum { STEPS = 5 };
    const Vec2 ninth = {COURT_WIDTH / 3, COURT_HEIGHT / 3};
    double edges[STEPS * STEPS] = {0};
    double most = 0;
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const Bounds bounds = box_bounds(&piece->box);
        for (int i = 0; i < STEPS * STEPS; i++) {
            const div_t step = div(i, STEPS);
            const Vec2 min = {step.rem * ninth.x / 2, step.quot * ninth.y / 2};
            const Vec2 max = vec2_add(min, ninth);
            const double width = real_min(bounds.max.x, max.x) - real_max(bounds.min.x, min.x);
            const double height = real_min(bounds.max.y, max.y) - real_max(bounds.min.y, min.y);
            edges[i] += width >= 0 && height >= 0 ? 2 * (width + height) : 0;
            most = real_max(most, edges[i]);
        }
    }
    return most;
}

Flicker flicker_of_arena(const Arena *arena, double rate) {
    const double edges = densest_edges(arena);
    return (Flicker){.dim_movers = find_dim_movers(arena, real_max(rate, 1)),
                     .shake = edges > ANY_SHAKE_EDGES
                                  ? 0
                                  : FULL_SHAKE_EDGES / real_max(edges, FULL_SHAKE_EDGES)};
}

void turns_add(Turns *turns, double time) {
    *turns = (Turns){{turns->forget_at[1], turns->forget_at[2], time + 1}, turns->frequent_until};
    if (turns->forget_at[0] > time)
        turns->frequent_until = time + 1;
}

bool turns_are_frequent(const Turns *turns, double now) {
    return now < turns->frequent_until;
}
