#include "game/doubles.h"

static const double SHORTEST_LANE = COURT_HEIGHT * 2 / 3;

/* Far above rounding error, and far below what the judge allows. */
static const double TOUCHING_DEPTH = 1e-7;

/* Is a side's forward lane clear from the middle for `length`, up (-1) or down (1)? A ball must fit
   between the paddle and any solid beside it. */
static bool is_clear(const Arena *arena, int side, int way, int length) {
    const Vec2 center = {side_x(side, FORWARD_INSET), (COURT_HEIGHT + way * length) / 2};
    const Box lane =
        box_upright(center, vec2(PADDLE_RADIUS + 2 * arena->ball_radius, length / 2.0), 0);
    for (int i = 0; i < arena->piece_count; i++) {
        if (arena_piece_ever_overlaps(&arena->pieces[i], &lane))
            return false;
    }
    return true;
}

static double clear_length(const Arena *arena, int side, int way) {
    int clear = 0;
    int blocked = (int)COURT_HEIGHT / 2 + 1;
    while (blocked - clear > 1) {
        const int length = (clear + blocked) / 2;
        if (is_clear(arena, side, way, length))
            clear = length;
        else
            blocked = length;
    }
    return clear;
}

static void put_in_lane(Player *paddle, double x, double top, double bottom) {
    paddle->lane_top = top;
    paddle->lane_bottom = bottom;
    paddle->size = real_min(paddle->size, bottom - top);
    paddle->position = vec2(x, (top + bottom) / 2);
}

void doubles_place_paddles(Match *match, const Arena *arena) {
    const double middle = COURT_HEIGHT / 2;
    double up[SIDES];
    double down[SIDES];
    bool has_room = true;
    for (int side = 0; side < SIDES; side++) {
        up[side] = clear_length(arena, side, -1);
        down[side] = clear_length(arena, side, 1);
        has_room &= up[side] + down[side] >= SHORTEST_LANE;
    }
    for (int side = 0; side < SIDES; side++) {
        Player *partner = &match->players[player_partner(side)];
        if (has_room) {
            put_in_lane(partner, side_x(side, FORWARD_INSET), middle - up[side],
                        middle + down[side]);
        } else {
            put_in_lane(&match->players[side], side_x(side, PADDLE_INSET), 0, middle);
            put_in_lane(partner, side_x(side, PADDLE_INSET), middle, COURT_HEIGHT);
        }
    }
}

bool doubles_is_open(const Match *match, const Arena *arena, int player) {
    const Box paddle = arena->mode->box(&match->players[player]);
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live &&
            box_gap(&paddle, ball->position).distance < arena->ball_radius - TOUCHING_DEPTH)
            return true;
    }
    return false;
}
