#include "game/match.h"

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

/* FNV-1a over each field's value, so that padding and byte order play no part. */

static void hash_byte(uint64_t *hash, uint8_t value) {
    *hash = (*hash ^ value) * 0x100000001B3U;
}

static void hash_u64(uint64_t *hash, uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8)
        hash_byte(hash, (uint8_t)(value >> shift));
}

static void hash_int(uint64_t *hash, int64_t value) {
    hash_u64(hash, (uint64_t)value);
}

static void hash_double(uint64_t *hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    hash_u64(hash, bits);
}

static void hash_vec2(uint64_t *hash, Vec2 value) {
    hash_double(hash, value.x);
    hash_double(hash, value.y);
}

static void hash_rules(uint64_t *hash, const Rules *rules) {
    hash_double(hash, rules->serve_speed);
    hash_double(hash, rules->max_speed);
    hash_double(hash, rules->speedup);
    hash_double(hash, rules->paddle_speed);
    for (int side = 0; side < SIDES; side++)
        hash_double(hash, rules->paddle_size[side]);
    hash_double(hash, rules->warning);
    hash_int(hash, rules->points);
    hash_int(hash, rules->closed);
    hash_int(hash, rules->naive);
    hash_int(hash, rules->rule_set);
    hash_int(hash, rules->override_pickups);
    hash_int(hash, rules->pickups);
    hash_int(hash, rules->bounce_limit);
}

static void hash_stats(uint64_t *hash, const MatchStats *stats) {
    hash_int(hash, stats->paddle_hits);
    hash_int(hash, stats->bounces);
    hash_int(hash, stats->stalls);
    hash_int(hash, stats->lets);
    hash_int(hash, stats->rally);
    hash_int(hash, stats->longest_rally);
    hash_double(hash, stats->distance);
    hash_double(hash, stats->top_speed);
    hash_int(hash, stats->smashes);
    hash_int(hash, stats->rally_smashes);
    hash_double(hash, stats->smash_speed);
}

static void hash_player(uint64_t *hash, const Player *player) {
    hash_vec2(hash, player->position);
    hash_double(hash, player->size);
    hash_double(hash, player->fall_speed);
    hash_int(hash, player->footing);
    hash_double(hash, player->stun_left);
    hash_double(hash, player->reload_left);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        hash_double(hash, player->effects[kind].seconds);
        hash_int(hash, player->effects[kind].uses);
    }
    hash_double(hash, player->swing.left);
    hash_double(hash, player->swing.wait);
    hash_int(hash, player->swing.pressed);
}

static void hash_ball(uint64_t *hash, const MatchBall *ball) {
    hash_int(hash, ball->live);
    hash_int(hash, ball->serial);
    hash_vec2(hash, ball->position);
    hash_vec2(hash, ball->velocity);
    hash_double(hash, ball->base_speed);
    hash_int(hash, ball->hitter);
    hash_int(hash, ball->touches);
    hash_double(hash, ball->touched_at);
    hash_int(hash, ball->hold.stage);
    hash_double(hash, ball->hold.left);
    hash_double(hash, ball->hold.length);
    hash_double(hash, ball->hold.later);
    hash_vec2(hash, ball->hold.heading);
    hash_double(hash, ball->hold.speed);
    hash_int(hash, ball->hold.rebound);
    hash_double(hash, ball->hold.angle);
}

static void hash_projectile(uint64_t *hash, const Projectile *projectile) {
    hash_int(hash, projectile->live);
    hash_vec2(hash, projectile->position);
}

static void hash_delay(uint64_t *hash, const Delay *delay) {
    hash_double(hash, delay->waited);
    hash_double(hash, delay->giving_way);
    hash_int(hash, delay->forwards);
}

static void hash_idset(uint64_t *hash, const IdSet *set) {
    for (int word = 0; word < IDSET_WORDS; word++)
        hash_u64(hash, set->words[word]);
}

static void hash_pieces(uint64_t *hash, const Match *match) {
    for (int i = 0; i < SPINNER_LIMIT; i++) {
        hash_double(hash, match->spinner_angles[i]);
        hash_delay(hash, &match->spinner_delays[i]);
    }
    for (int i = 0; i < SLIDER_LIMIT; i++) {
        hash_double(hash, match->sliders[i].phase);
        hash_int(hash, match->sliders[i].waiting);
        hash_delay(hash, &match->sliders[i].delay);
    }
    for (int i = 0; i < PIECE_LIMIT; i++)
        hash_byte(hash, match->damage[i]);
    hash_idset(hash, &match->broken);
}

uint64_t match_hash(const Match *match) {
    uint64_t hash = 0xCBF29CE484222325U;
    hash_rules(&hash, &match->rules);
    hash_int(&hash, match->is_padded);
    for (int group = 0; group < GROUP_LIMIT; group++)
        hash_u64(&hash, match->pairs.against[group]);
    hash_u64(&hash, match->random.state);
    hash_int(&hash, match->ticks);
    hash_double(&hash, match->time);
    hash_int(&hash, match->phase);
    hash_double(&hash, match->countdown);
    hash_double(&hash, match->idle);
    hash_int(&hash, match->receiver);
    hash_int(&hash, match->winner);
    hash_int(&hash, match->next_serial);
    hash_stats(&hash, &match->stats);
    for (int side = 0; side < SIDES; side++) {
        hash_int(&hash, match->score[side]);
        hash_player(&hash, &match->players[side]);
        hash_projectile(&hash, &match->pickups[side]);
    }
    for (int i = 0; i < BALL_LIMIT; i++)
        hash_ball(&hash, &match->balls[i]);
    hash_pieces(&hash, match);
    hash_int(&hash, match->pickup_kind);
    hash_double(&hash, match->pickup_wait);
    for (int i = 0; i < BOLT_LIMIT; i++)
        hash_projectile(&hash, &match->bolts[i]);
    for (int actor = 0; actor < ACTOR_LIMIT; actor++)
        hash_idset(&hash, &match->contacts.touching[actor]);
    return hash;
}
