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

static void hash_u64(uint64_t *hash, uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8)
        *hash = (*hash ^ (value >> shift & 0xFF)) * 0x100000001B3U;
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

/* State that came later counts only while it is in use, so that older matches keep their hashes.
   `place` tells it from any other that might be the only one in use. */
static void mix_later(uint64_t *hash, int place, double value) {
    if (value != 0) {
        hash_int(hash, place);
        hash_double(hash, value);
    }
}

static void hash_rules(uint64_t *hash, const Rules *rules) {
    hash_double(hash, rules->serve_speed);
    hash_double(hash, rules->max_speed);
    hash_double(hash, rules->speedup);
    hash_double(hash, rules->paddle_speed);
    for (int side = 0; side < SIDES; side++)
        hash_double(hash, rules->paddle_size[side]);
    hash_int(hash, rules->points);
    hash_int(hash, rules->closed);
    mix_later(hash, 1, rules->naive);
    mix_later(hash, 2, rules->set);
    mix_later(hash, 3, rules->override_pickups);
    mix_later(hash, 4, rules->pickups);
    mix_later(hash, 5, rules->bounce_limit);
}

static void hash_stats(uint64_t *hash, const MatchStats *tally) {
    hash_int(hash, tally->paddle_hits);
    hash_int(hash, tally->bounces);
    hash_int(hash, tally->stalls);
    hash_int(hash, tally->lets);
    hash_int(hash, tally->rally);
    hash_int(hash, tally->longest_rally);
    hash_double(hash, tally->distance);
    hash_double(hash, tally->top_speed);
    mix_later(hash, 1, (double)tally->smashes);
    mix_later(hash, 2, (double)tally->rally_smashes);
    mix_later(hash, 3, tally->smash_speed);
}

static void hash_player(uint64_t *hash, const Player *player) {
    hash_vec2(hash, player->position);
    hash_double(hash, player->size);
    hash_double(hash, player->fall_speed);
    hash_int(hash, player->footing);
    hash_double(hash, player->effects[PICKUP_GROW].seconds);
    hash_double(hash, player->effects[PICKUP_BLASTER].seconds);
    hash_double(hash, player->stun_left);
    hash_double(hash, player->reload_left);
    hash_int(hash, player->effects[PICKUP_BLASTER].uses);
    hash_int(hash, player->effects[PICKUP_SPLIT].uses);
    mix_later(hash, 1, player->swing.left);
    mix_later(hash, 2, player->swing.wait);
    mix_later(hash, 3, player->swing.pressed);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (kind != PICKUP_GROW && kind != PICKUP_BLASTER)
            mix_later(hash, 100 + kind, player->effects[kind].seconds);
        if (kind != PICKUP_BLASTER && kind != PICKUP_SPLIT)
            mix_later(hash, 200 + kind, player->effects[kind].uses);
    }
}

static void hash_ball(uint64_t *hash, const MatchBall *ball) {
    hash_int(hash, ball->live);
    hash_int(hash, ball->serial);
    hash_vec2(hash, ball->position);
    hash_vec2(hash, ball->velocity);
    hash_double(hash, ball->pace);
    hash_int(hash, ball->hitter);
    hash_int(hash, ball->touches);
    hash_double(hash, ball->touched_at);
    mix_later(hash, 1, ball->hold.stage);
    mix_later(hash, 2, ball->hold.left);
    mix_later(hash, 3, ball->hold.length);
    mix_later(hash, 4, ball->hold.angle);
}

static void hash_projectile(uint64_t *hash, const Projectile *projectile) {
    hash_int(hash, projectile->live);
    hash_vec2(hash, projectile->position);
}

static void hash_pieces(uint64_t *hash, const Match *match) {
    for (int i = 0; i < SPINNER_LIMIT; i++) {
        hash_double(hash, match->spinner_angles[i]);
        mix_later(hash, 300 + i, match->spinner_delays[i].waited);
        mix_later(hash, 400 + i, match->spinner_delays[i].giving_way);
        mix_later(hash, 700 + i, match->spinner_delays[i].forwards);
    }
    for (int i = 0; i < SLIDER_LIMIT; i++) {
        mix_later(hash, 100 + i, match->sliders[i].phase);
        mix_later(hash, 200 + i, match->sliders[i].waiting);
        mix_later(hash, 500 + i, match->sliders[i].delay.waited);
        mix_later(hash, 600 + i, match->sliders[i].delay.giving_way);
        mix_later(hash, 800 + i, match->sliders[i].delay.forwards);
    }
    for (int i = 0; i < PIECE_LIMIT; i++)
        mix_later(hash, 1000 + i, match->damage[i]);
    IdSet broken = match->broken;
    for (int id = idset_pop(&broken); id != ID_NONE; id = idset_pop(&broken))
        hash_int(hash, id);
}

uint64_t match_hash(const Match *match) {
    uint64_t hash = 0xCBF29CE484222325U;
    hash_rules(&hash, &match->rules);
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
    hash_stats(&hash, &match->tally);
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
    for (int actor = 0; actor < ACTOR_LIMIT; actor++) {
        for (int word = 0; word < IDSET_WORDS; word++)
            hash_u64(&hash, match->contacts.touching[actor].words[word]);
    }
    return hash;
}
