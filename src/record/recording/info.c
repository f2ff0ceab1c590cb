#include "record/recording/info.h"

#include "config/option_table.h"
#include "record/recording/measures.h"

#define LAST_DATE 253402300799 /* the end of the year 9999 */

/* A name that this version lacks is taken as the option's first. */
static int take_choice(Unpacker *in, OptionId option) {
    char name[PLAYER_NAME_SIZE];
    unpack_text(in, name, sizeof name);
    const int choice = words_find(name, option_at((int)option)->choices);
    return choice < 0 ? 0 : choice;
}

void recording_info_pack(Packer *out, const RecordingInfo *info) {
    pack_varint(out, SIDES);
    pack_varint(out, TICK_RATE);
    pack_signed(out, info->date);
    pack_varint(out, info->seed);
    pack_text(out, info->arena_name);
    pack_text(out, option_at(OPTION_RULES)->choices[info->rule_set]);
    for (int side = 0; side < SIDES; side++) {
        const size_t start = out->size;
        pack_text(out, option_at(OPTION_P1)->choices[info->players[side].who]);
        pack_text(out, info->players[side].name);
        pack_length_prefix(out, start);
    }
}

bool recording_info_unpack(Unpacker *in, RecordingInfo *info) {
    const uint64_t players = unpack_varint(in);
    const uint64_t tick_rate = unpack_varint(in);
    info->date = unpack_clamped(in, 0, LAST_DATE);
    info->seed = unpack_varint(in);
    unpack_text(in, info->arena_name, sizeof info->arena_name);
    info->rule_set = (RuleSetId)take_choice(in, OPTION_RULES);
    for (int side = 0; side < SIDES; side++) {
        Unpacker player = unpack_block(in);
        info->players[side].who = (PlayerKind)take_choice(&player, OPTION_P1);
        unpack_text(&player, info->players[side].name, PLAYER_NAME_SIZE);
    }
    return players <= SIDES && tick_rate == TICK_RATE;
}

static void put_score(Packer *out, const int score[SIDES]) {
    const size_t start = out->size;
    for (int side = 0; side < SIDES; side++)
        pack_signed(out, score[side]);
    pack_length_prefix(out, start);
}

static void take_score(Unpacker *in, int score[SIDES]) {
    Unpacker block = unpack_block(in);
    for (int side = 0; side < SIDES; side++)
        score[side] = (int)unpack_clamped(&block, 0, SCORE_MAX);
}

void standing_pack(Packer *out, const Standing *standing) {
    const int64_t tallies[] = {standing->paddle_hits, standing->bounces,       standing->stalls,
                               standing->lets,        standing->longest_rally, standing->smashes};
    pack_signed(out, standing->ticks);
    put_score(out, standing->score);
    pack_signed(out, standing->winner);
    for (size_t i = 0; i < sizeof tallies / sizeof *tallies; i++)
        pack_signed(out, tallies[i]);
    pack_fixed(out, standing->top_speed, SPEED_BITS);
}

Standing standing_unpack(Unpacker *in) {
    Standing standing;
    int64_t *const tallies[] = {&standing.paddle_hits, &standing.bounces,       &standing.stalls,
                                &standing.lets,        &standing.longest_rally, &standing.smashes};
    standing.ticks = unpack_clamped(in, 0, RECORDING_TICK_LIMIT);
    take_score(in, standing.score);
    standing.winner = (int)unpack_clamped(in, NOBODY, SIDES - 1);
    for (size_t i = 0; i < sizeof tallies / sizeof *tallies; i++)
        *tallies[i] = unpack_clamped(in, 0, TALLY_MAX);
    standing.top_speed = unpack_fixed(in, SPEED_BITS, 0, SPEED_MAX);
    return standing;
}

void point_pack(Packer *out, const RecordedPoint *point, int64_t first_tick) {
    pack_fixed(out, (point->time - (double)first_tick * TICK) * TICK_RATE, TIME_BITS);
    pack_fixed(out, point->serve_time * TICK_RATE, 0);
    pack_fixed(out, point->speed, SPEED_BITS);
    pack_signed(out, point->scorer);
    pack_signed(out, point->rally);
    put_score(out, point->score);
}

RecordedPoint point_unpack(Unpacker *in, int64_t first_tick, int64_t end_tick) {
    RecordedPoint point;
    const double ticks = unpack_fixed(in, TIME_BITS, 0, (double)(end_tick - first_tick));
    point.time = (double)first_tick * TICK + ticks * TICK;
    point.serve_time = real_min(unpack_fixed(in, 0, 0, HUGE_VAL) * TICK, point.time);
    point.speed = unpack_fixed(in, SPEED_BITS, 0, SPEED_MAX);
    point.scorer = (int)unpack_clamped(in, 0, SIDES - 1);
    point.rally = unpack_clamped(in, 0, TALLY_MAX);
    take_score(in, point.score);
    return point;
}
