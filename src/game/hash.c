/* FNV-1a over each field's value, so that padding and byte order play no part. */
#include "game/hash.h"

#include <string.h>

static void mix(uint64_t *hash, uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8)
        *hash = (*hash ^ (value >> shift & 0xFF)) * 0x100000001B3U;
}

static void mix_whole(uint64_t *hash, int64_t value) {
    mix(hash, (uint64_t)value);
}

static void mix_real(uint64_t *hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    mix(hash, bits);
}

static void mix_vec2(uint64_t *hash, Vec2 value) {
    mix_real(hash, value.x);
    mix_real(hash, value.y);
}

/* State that came later counts only while it is in use, so that older matches keep their hashes.
   `place` tells it from any other that might be the only one in use. */
static void mix_later(uint64_t *hash, int place, double value) {
    if (value != 0) {
        mix_whole(hash, place);
        mix_real(hash, value);
    }
}

static void mix_rules(uint64_t *hash, const Rules *rules) {
    mix_real(hash, rules->serve_speed);
    mix_real(hash, rules->max_speed);
    mix_real(hash, rules->speedup);
    mix_real(hash, rules->paddle_speed);
    for (int side = 0; side < SIDES; side++)
        mix_real(hash, rules->paddle_size[side]);
    mix_whole(hash, rules->points);
    mix_whole(hash, rules->closed);
    mix_later(hash, 1, rules->naive);
    mix_later(hash, 2, rules->set);
    mix_later(hash, 3, rules->own_pickups);
    mix_later(hash, 4, rules->pickups);
    mix_later(hash, 5, rules->bounce_limit);
}

static void mix_tally(uint64_t *hash, const Tally *tally) {
    mix_whole(hash, tally->paddle_hits);
    mix_whole(hash, tally->bounces);
    mix_whole(hash, tally->stalls);
    mix_whole(hash, tally->lets);
    mix_whole(hash, tally->rally);
    mix_whole(hash, tally->longest_rally);
    mix_real(hash, tally->distance);
    mix_real(hash, tally->top_speed);
    mix_later(hash, 1, (double)tally->smashes);
    mix_later(hash, 2, (double)tally->rally_smashes);
    mix_later(hash, 3, tally->smash_speed);
}

static void mix_player(uint64_t *hash, const Player *player) {
    mix_vec2(hash, player->position);
    mix_real(hash, player->size);
    mix_real(hash, player->fall_speed);
    mix_whole(hash, player->footing);
    mix_real(hash, player->effects[PICKUP_GROW].seconds);
    mix_real(hash, player->effects[PICKUP_BLASTER].seconds);
    mix_real(hash, player->stun_left);
    mix_real(hash, player->reload_left);
    mix_whole(hash, player->effects[PICKUP_BLASTER].uses);
    mix_whole(hash, player->effects[PICKUP_SPLIT].uses);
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

static void mix_ball(uint64_t *hash, const MatchBall *ball) {
    mix_whole(hash, ball->live);
    mix_whole(hash, ball->serial);
    mix_vec2(hash, ball->position);
    mix_vec2(hash, ball->velocity);
    mix_real(hash, ball->pace);
    mix_whole(hash, ball->hitter);
    mix_whole(hash, ball->touches);
    mix_real(hash, ball->touched_at);
    mix_later(hash, 1, ball->hold.stage);
    mix_later(hash, 2, ball->hold.left);
    mix_later(hash, 3, ball->hold.length);
    mix_later(hash, 4, ball->hold.angle);
}

static void mix_drifter(uint64_t *hash, const Drifter *drifter) {
    mix_whole(hash, drifter->live);
    mix_vec2(hash, drifter->position);
}

static void mix_pieces(uint64_t *hash, const Match *match) {
    for (int i = 0; i < SPINNER_LIMIT; i++) {
        mix_real(hash, match->spinner_angles[i]);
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
    for (int id = idset_take(&broken); id != ID_NONE; id = idset_take(&broken))
        mix_whole(hash, id);
}

uint64_t match_hash(const Match *match) {
    uint64_t hash = 0xCBF29CE484222325U;
    mix_rules(&hash, &match->rules);
    for (int group = 0; group < GROUP_LIMIT; group++)
        mix(&hash, match->pairs.against[group]);
    mix(&hash, match->random.state);
    mix_whole(&hash, match->ticks);
    mix_real(&hash, match->time);
    mix_whole(&hash, match->phase);
    mix_real(&hash, match->countdown);
    mix_real(&hash, match->idle);
    mix_whole(&hash, match->receiver);
    mix_whole(&hash, match->winner);
    mix_whole(&hash, match->next_serial);
    mix_tally(&hash, &match->tally);
    for (int side = 0; side < SIDES; side++) {
        mix_whole(&hash, match->score[side]);
        mix_player(&hash, &match->players[side]);
        mix_drifter(&hash, &match->pickups[side]);
    }
    for (int i = 0; i < BALL_LIMIT; i++)
        mix_ball(&hash, &match->balls[i]);
    mix_pieces(&hash, match);
    mix_whole(&hash, match->pickup_kind);
    mix_real(&hash, match->pickup_wait);
    for (int i = 0; i < BOLT_LIMIT; i++)
        mix_drifter(&hash, &match->bolts[i]);
    for (int actor = 0; actor < ACTOR_LIMIT; actor++) {
        for (int word = 0; word < IDSET_WORDS; word++)
            mix(&hash, match->contacts.touching[actor].words[word]);
    }
    return hash;
}
