#include "game/match.h"

#include <assert.h>
#include <string.h>

int match_ball_count(const Match *match) {
    int count = 0;
    for (int i = 0; i < BALL_LIMIT; i++)
        count += match->balls[i].live;
    return count;
}

double match_ball_speed(const Match *match) {
    double speed = 0;
    for (int i = 0; i < BALL_LIMIT; i++) {
        if (match->balls[i].live)
            speed = real_max(speed, vec2_length(match->balls[i].velocity));
    }
    return speed;
}

/* One walk over a match's fields hashes it, writes it and reads it, so each field is listed once,
   with the values that it may have. Padding and the machine's byte order play no part. */

typedef struct {
    uint64_t hash;     /* FNV-1a, of the bytes so far */
    uint8_t *out;      /* where they are written; or NULL */
    const uint8_t *in; /* from where they are read; or NULL */
    size_t at, size;
    bool is_fixed; /* play never changes the field, so what is read must be what is there */
    bool failed;
} Walk;

static const uint64_t HASH_START = 0xCBF29CE484222325U;

/* The ranges are wide: they keep arithmetic finite and indexes valid, and do not judge play. */
static const int64_t MOST_TICKS = (int64_t)1 << 39;
static const int64_t MOST_EVENTS = (int64_t)1 << 60;
static const int MOST_SERVES = 1 << 30;
static const int MOST_USES = 10;
static const double LONGEST_MATCH = 3e9; /* seconds */
static const double LONGEST_TIMER = 100; /* seconds */
static const double FASTEST = 100 * BALL_SPEED_LIMIT;
static const double FURTHEST = 2 * COURT_WIDTH;
static const double WIDEST_ANGLE = 7; /* radians */

/* Returns the value that was read, or else `value`. The low byte comes first. */
static uint64_t walk_bytes(Walk *walk, uint64_t value, int width) {
    uint64_t walked = 0;
    walk->failed |= walk->size - walk->at < (size_t)width;
    for (int shift = 0; shift < 8 * width && !walk->failed; shift += 8, walk->at++) {
        const uint8_t byte = (uint8_t)(walk->in ? walk->in[walk->at] : value >> shift);
        if (walk->out)
            walk->out[walk->at] = byte;
        walk->hash = (walk->hash ^ byte) * 0x100000001B3U;
        walked |= (uint64_t)byte << shift;
    }
    walk->failed |= walk->is_fixed && walked != value;
    return walk->failed ? value : walked;
}

static void walk_bits(Walk *walk, uint64_t *value) {
    *value = walk_bytes(walk, *value, 8);
}

static int64_t walk_whole(Walk *walk, int64_t value, int64_t low, int64_t high) {
    const int64_t walked = (int64_t)walk_bytes(walk, (uint64_t)value, 8);
    walk->failed |= walk->in && (walked < low || walked > high);
    return walk->failed ? value : walked;
}

static void walk_int(Walk *walk, int *value, int low, int high) {
    *value = (int)walk_whole(walk, *value, low, high);
}

static void walk_count(Walk *walk, int64_t *value) {
    *value = walk_whole(walk, *value, 0, MOST_EVENTS);
}

static void walk_flag(Walk *walk, bool *value) {
    *value = walk_whole(walk, *value, 0, 1) != 0;
}

static void walk_real(Walk *walk, double *value, double low, double high) {
    uint64_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    walk_bits(walk, &bits);
    memcpy(value, &bits, sizeof bits);
    walk->failed |= walk->in && !(*value >= low && *value <= high); /* which a NaN is not */
}

static void walk_timer(Walk *walk, double *seconds) {
    walk_real(walk, seconds, -TICK, LONGEST_TIMER);
}

static void walk_vec2(Walk *walk, Vec2 *value, double most) {
    walk_real(walk, &value->x, -most, most);
    walk_real(walk, &value->y, -most, most);
}

static void walk_idset(Walk *walk, IdSet *set) {
    for (int word = 0; word < IDSET_WORDS; word++)
        walk_bits(walk, &set->words[word]);
}

/* All that the setup decides. */
static void walk_fixed(Walk *walk, Match *match) {
    Rules *rules = &match->rules;
    walk->is_fixed = true;
    walk_real(walk, &rules->serve_speed, 0, HUGE_VAL);
    walk_real(walk, &rules->max_speed, 0, HUGE_VAL);
    walk_real(walk, &rules->speedup, 0, HUGE_VAL);
    walk_real(walk, &rules->paddle_speed, 0, HUGE_VAL);
    for (int side = 0; side < SIDES; side++)
        walk_real(walk, &rules->paddle_size[side], 0, HUGE_VAL);
    walk_real(walk, &rules->warning, 0, HUGE_VAL);
    walk_bytes(walk, (uint64_t)rules->points, 8);
    walk_flag(walk, &rules->doubles);
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        walk_real(walk, &match->players[player].lane_top, 0, COURT_HEIGHT);
        walk_real(walk, &match->players[player].lane_bottom, 0, COURT_HEIGHT);
    }
    walk_flag(walk, &rules->closed);
    walk_flag(walk, &rules->naive);
    walk_bytes(walk, rules->rule_set, 8);
    walk_flag(walk, &rules->override_pickups);
    walk_bytes(walk, rules->pickups, 8);
    walk_bytes(walk, (uint64_t)rules->bounce_limit, 8);
    walk_bytes(walk, (uint64_t)rules->ball_growth, 8);
    walk_bytes(walk, rules->wide_swing, 8);
    walk_flag(walk, &match->is_padded);
    for (int group = 0; group < GROUP_LIMIT; group++)
        walk_bytes(walk, match->pairs.against[group], 8);
    walk->is_fixed = false;
}

static void walk_stats(Walk *walk, MatchStats *stats) {
    walk_count(walk, &stats->paddle_hits);
    walk_count(walk, &stats->bounces);
    walk_count(walk, &stats->stalls);
    walk_count(walk, &stats->lets);
    walk_count(walk, &stats->rally);
    walk_count(walk, &stats->longest_rally);
    walk_real(walk, &stats->distance, 0, FASTEST * LONGEST_MATCH);
    walk_real(walk, &stats->top_speed, 0, 2 * FASTEST);
    walk_count(walk, &stats->smashes);
    walk_count(walk, &stats->rally_smashes);
    walk_real(walk, &stats->smash_speed, 0, FASTEST);
}

static void walk_player(Walk *walk, Player *player, double swing) {
    walk_vec2(walk, &player->position, FURTHEST);
    walk_real(walk, &player->size, walk->is_fixed ? 0 : 1, COURT_HEIGHT);
    walk_real(walk, &player->fall_speed, -1e6, 1e6);
    player->footing = (Footing)walk_whole(walk, player->footing, 0, FOOTING_SOLID);
    walk_timer(walk, &player->stun_left);
    walk_timer(walk, &player->reload_left);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        walk_timer(walk, &player->effects[kind].seconds);
        walk_int(walk, &player->effects[kind].uses, 0, MOST_USES);
    }
    walk_real(walk, &player->swing.left, 0, swing);
    walk_real(walk, &player->swing.wait, 0, swing + SWING_WAIT);
    walk_flag(walk, &player->swing.pressed);
}

static void walk_ball(Walk *walk, MatchBall *ball, int player_count) {
    BallHold *hold = &ball->hold;
    walk_flag(walk, &ball->live);
    walk_int(walk, &ball->serial, 0, MOST_SERVES);
    walk_vec2(walk, &ball->position, FURTHEST);
    walk_vec2(walk, &ball->velocity, FASTEST);
    walk_real(walk, &ball->base_speed, 0, FASTEST);
    walk_int(walk, &ball->hitter, NOBODY, SIDES - 1);
    walk_int(walk, &ball->player, 0, player_count - 1);
    walk_int(walk, &ball->touches, 0, 100);
    walk_real(walk, &ball->touched_at, 0, LONGEST_MATCH);
    hold->stage = (HoldStage)walk_whole(walk, hold->stage, 0, HOLD_WAITING);
    walk_timer(walk, &hold->left);
    walk_timer(walk, &hold->length);
    walk_timer(walk, &hold->later);
    walk_vec2(walk, &hold->heading, 1.001);
    walk_real(walk, &hold->speed, 0, FASTEST);
    hold->rebound = (Rebound)walk_whole(walk, hold->rebound, 0, REBOUND_TO_HITTER);
    walk_real(walk, &hold->angle, -1.5, 1.5);
}

static void walk_projectile(Walk *walk, Projectile *projectile) {
    walk_flag(walk, &projectile->live);
    walk_vec2(walk, &projectile->position, FURTHEST);
}

static void walk_delay(Walk *walk, Delay *delay) {
    walk_timer(walk, &delay->waited);
    walk_timer(walk, &delay->giving_way);
    walk_flag(walk, &delay->forwards);
}

static void walk_pieces(Walk *walk, Match *match) {
    for (int i = 0; i < SPINNER_LIMIT; i++) {
        walk_real(walk, &match->spinner_angles[i], -WIDEST_ANGLE, WIDEST_ANGLE);
        walk_delay(walk, &match->spinner_delays[i]);
    }
    for (int i = 0; i < SLIDER_LIMIT; i++) {
        walk_real(walk, &match->sliders[i].phase, -1e-9, 1 + 1e-9);
        walk_flag(walk, &match->sliders[i].waiting);
        walk_delay(walk, &match->sliders[i].delay);
    }
    for (int i = 0; i < PIECE_LIMIT; i++)
        match->damage[i] = (uint8_t)walk_bytes(walk, match->damage[i], 1);
    walk_idset(walk, &match->broken);
}

static void walk_match(Walk *walk, Match *match) {
    walk_fixed(walk, match);
    walk_bits(walk, &match->random.state);
    match->ticks = walk_whole(walk, match->ticks, 0, MOST_TICKS);
    walk_real(walk, &match->time, 0, LONGEST_MATCH);
    match->phase = (Phase)walk_whole(walk, match->phase, 0, PHASE_OVER);
    walk_timer(walk, &match->countdown);
    walk_real(walk, &match->idle, -TICK, LONGEST_MATCH);
    walk_int(walk, &match->receiver, 0, SIDES - 1);
    walk_int(walk, &match->winner, NOBODY, SIDES - 1);
    walk_int(walk, &match->next_serial, 0, MOST_SERVES);
    walk_stats(walk, &match->stats);
    for (int side = 0; side < SIDES; side++) {
        walk_int(walk, &match->score[side], 0, MOST_SERVES / SIDES);

        walk_projectile(walk, &match->pickups[side]);
    }
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        walk->is_fixed = player >= match_player_count(match);
        walk_player(walk, &match->players[player], swing_seconds(match->rules.wide_swing, player));
    }
    walk->is_fixed = false;
    for (int i = 0; i < BALL_LIMIT; i++)
        walk_ball(walk, &match->balls[i], match_player_count(match));
    walk_pieces(walk, match);
    match->pickup_kind = (PickupKind)walk_whole(walk, match->pickup_kind, 0, PICKUP_KINDS - 1);
    walk_timer(walk, &match->pickup_wait);
    for (int i = 0; i < BOLT_LIMIT; i++)
        walk_projectile(walk, &match->bolts[i]);
    for (int actor = 0; actor < ACTOR_LIMIT; actor++)
        walk_idset(walk, &match->contacts.touching[actor]);
}

uint64_t match_hash(const Match *match) {
    Walk walk = {HASH_START, .size = SIZE_MAX};
    Match copy = *match;
    walk_match(&walk, &copy);
    return walk.hash;
}

size_t match_write(const Match *match, uint8_t bytes[MATCH_BYTES_LIMIT]) {
    Walk walk = {HASH_START, .size = MATCH_BYTES_LIMIT};
    Match copy = *match;
    walk.out = bytes;
    walk_match(&walk, &copy);
    walk_bytes(&walk, walk.hash, 8);
    assert(!walk.failed);
    return walk.at;
}

/* What the fields must have in common with each other, and with the arena. */

static bool is_on_court(Vec2 position, double margin) {
    return position.x >= -margin && position.x <= COURT_WIDTH + margin && position.y >= 0 &&
           position.y <= COURT_HEIGHT;
}

/* A held ball is at rest, which its flight relies on in order to end. It waits for at most its own
   warning and the other balls', and each frame traces that far ahead. */
static bool is_sound_hold(const Rules *rules, const MatchBall *ball) {
    const BallHold *hold = &ball->hold;
    const double longest = (BALL_LIMIT + 1) * real_max(rules->warning, DEFAULT_WARNING);
    return (hold->stage == HOLD_NONE || (ball->velocity.x == 0 && ball->velocity.y == 0)) &&
           hold->left >= 0 && hold->left <= hold->length && hold->length + hold->later <= longest;
}

static bool is_sound_ball(const Match *match, const Arena *arena, const MatchBall *ball) {
    return !ball->live || (is_on_court(ball->position, 2 * arena->ball_radius) &&
                           is_sound_hold(&match->rules, ball) &&
                           (!hold_is_catch(ball->hold.stage) ||
                            (match->rules.rule_set == RULES_SMASH && ball->hitter != NOBODY)));
}

static bool has_sound_pieces(const Match *match, const Arena *arena) {
    IdSet bricks = {{0}};
    IdSet existing = {{0}};
    bool is_sound = true;
    for (int id = 0; id < ID_ZONE + arena->zone_count; id++) {
        if (id < ID_PICKUP + SIDES || (id >= ID_EDGE && id < ID_PIECE + arena->piece_count) ||
            id >= ID_ZONE)
            idset_add(&existing, id);
    }
    for (int i = 0; i < PIECE_LIMIT; i++) {
        const int hits = i < arena->piece_count ? arena->pieces[i].hits : 0;
        is_sound &= match->damage[i] <= hits;
        if (hits > 0)
            idset_add(&bricks, ID_PIECE + i);
    }
    IdSet strays = idset_without(match->broken, &bricks);
    for (int actor = 0; actor < ACTOR_LIMIT && idset_is_empty(&strays); actor++)
        strays = idset_without(match->contacts.touching[actor], &existing);
    return is_sound && idset_is_empty(&strays);
}

static bool is_sound(const Match *match, const Arena *arena) {
    bool sound =
        (match->phase == PHASE_OVER) == (match->winner != NOBODY) && has_sound_pieces(match, arena);
    for (int i = 0; i < BALL_LIMIT; i++)
        sound &= is_sound_ball(match, arena, &match->balls[i]);
    return sound;
}

bool match_read(Match *match, const Arena *arena, const uint8_t *bytes, size_t size) {
    Walk walk = {HASH_START, .in = bytes, .size = size};
    Match read = *match;
    if (size == 0)
        return false;
    walk_match(&walk, &read);
    walk.is_fixed = true;
    walk_bytes(&walk, walk.hash, 8);
    if (walk.failed || walk.at != size || !is_sound(&read, arena))
        return false;
    *match = read;
    return true;
}
