#include "record/recording/about.h"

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

void about_put(Packer *out, const RecordingAbout *about) {
    pack_count(out, SIDES);
    pack_count(out, TICK_RATE);
    pack_whole(out, about->date);
    pack_count(out, about->seed);
    pack_text(out, about->arena_name);
    pack_text(out, option_at(OPTION_RULES)->choices[about->rule_set]);
    for (int side = 0; side < SIDES; side++) {
        const size_t start = out->size;
        pack_text(out, option_at(OPTION_P1)->choices[about->players[side].who]);
        pack_text(out, about->players[side].name);
        pack_block(out, start);
    }
}

bool about_take(Unpacker *in, RecordingAbout *about) {
    const uint64_t players = unpack_count(in);
    const uint64_t tick_rate = unpack_count(in);
    about->date = unpack_within(in, 0, LAST_DATE);
    about->seed = unpack_count(in);
    unpack_text(in, about->arena_name, sizeof about->arena_name);
    about->rule_set = (RuleSetId)take_choice(in, OPTION_RULES);
    for (int side = 0; side < SIDES; side++) {
        Unpacker player = unpack_block(in);
        about->players[side].who = (Who)take_choice(&player, OPTION_P1);
        unpack_text(&player, about->players[side].name, PLAYER_NAME_SIZE);
    }
    return players <= SIDES && tick_rate == TICK_RATE;
}

static void put_score(Packer *out, const int score[SIDES]) {
    const size_t start = out->size;
    for (int side = 0; side < SIDES; side++)
        pack_whole(out, score[side]);
    pack_block(out, start);
}

static void take_score(Unpacker *in, int score[SIDES]) {
    Unpacker block = unpack_block(in);
    for (int side = 0; side < SIDES; side++)
        score[side] = (int)unpack_within(&block, 0, SCORE_HIGH);
}

void standing_put(Packer *out, const Standing *standing) {
    const int64_t tallies[] = {standing->paddle_hits, standing->bounces,       standing->stalls,
                               standing->lets,        standing->longest_rally, standing->smashes};
    pack_whole(out, standing->ticks);
    put_score(out, standing->score);
    pack_whole(out, standing->winner);
    for (size_t i = 0; i < sizeof tallies / sizeof *tallies; i++)
        pack_whole(out, tallies[i]);
    pack_real(out, standing->top_speed, SPEED_BITS);
}

Standing standing_take(Unpacker *in) {
    Standing standing;
    int64_t *const tallies[] = {&standing.paddle_hits, &standing.bounces,       &standing.stalls,
                                &standing.lets,        &standing.longest_rally, &standing.smashes};
    standing.ticks = unpack_within(in, 0, RECORDING_TICK_LIMIT);
    take_score(in, standing.score);
    standing.winner = (int)unpack_within(in, NOBODY, SIDES - 1);
    for (size_t i = 0; i < sizeof tallies / sizeof *tallies; i++)
        *tallies[i] = unpack_within(in, 0, TALLY_HIGH);
    standing.top_speed = unpack_real(in, SPEED_BITS, 0, SPEED_HIGH);
    return standing;
}

void point_put(Packer *out, const RecordedPoint *point, int64_t first_tick) {
    pack_real(out, (point->time - (double)first_tick * TICK) * TICK_RATE, TIME_BITS);
    pack_real(out, point->serve_time * TICK_RATE, 0);
    pack_real(out, point->speed, SPEED_BITS);
    pack_whole(out, point->scorer);
    pack_whole(out, point->rally);
    put_score(out, point->score);
}

RecordedPoint point_take(Unpacker *in, int64_t first_tick, int64_t end_tick) {
    RecordedPoint point;
    const double ticks = unpack_real(in, TIME_BITS, 0, (double)(end_tick - first_tick));
    point.time = (double)first_tick * TICK + ticks * TICK;
    point.serve_time = real_min(unpack_real(in, 0, 0, HUGE_VAL) * TICK, point.time);
    point.speed = unpack_real(in, SPEED_BITS, 0, SPEED_HIGH);
    point.scorer = (int)unpack_within(in, 0, SIDES - 1);
    point.rally = unpack_within(in, 0, TALLY_HIGH);
    take_score(in, point.score);
    return point;
}
