#include "record/summary.h"

#include "config/options.h"
#include "game/match.h"
#include "record/json.h"

#include <inttypes.h>

static double seconds_played(const Match *match) {
    return (double)match->ticks / TICK_RATE;
}

void summary_print_text(FILE *out, const Session *session) {
    const Match *match = &session->match;
    const MatchStats *stats = &match->stats;
    const char *const *who = option_at(OPTION_P1)->choices;
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    (void)fprintf(out, "Score     p1 (%s) %d - %d p2 (%s), ", who[session->setup.who[0]],
                  match->score[0], match->score[1], who[session->setup.who[1]]);
    if (match->winner == NOBODY)
        (void)fputs("no winner yet\n", out);
    else
        (void)fprintf(out, "p%d wins\n", match->winner + 1);
    (void)fprintf(
        out,
        "Arena     %s, seed %" PRIu64 "\n"
        "Played    %.2f s (%" PRId64 " ticks)\n"
        "Rallies   %" PRId64 " paddle hits, longest rally %" PRId64 ", %" PRId64 " lets\n"
        "Ball      %" PRId64 " bounces, %.0f units flown, top speed %.0f, %" PRId64 " stalls\n"
        "Hash      %016" PRIx64 "\n",
        escape_for_terminal(session->setup.arena->name, name), session->setup.seed,
        seconds_played(match), match->ticks, stats->paddle_hits, stats->longest_rally, stats->lets,
        stats->bounces, stats->distance, stats->top_speed, stats->stalls, match_hash(match));
    if (stats->smashes > 0)
        (void)fprintf(out, "Smashes   %" PRId64 "\n", stats->smashes);
}

static void print_number(FILE *out, const char *before, double value) {
    char text[NUMBER_SIZE];
    (void)fprintf(out, "%s%s", before, words_format_number(value, text));
}

static void print_positions(FILE *out, const Match *match) {
    char bytes[2 * JSON_LIST_SIZE];
    Json json = {bytes, sizeof bytes, 0};
    json_balls(&json, match);
    json_players(&json, match, false);
    (void)fputs(bytes, out);
}

void summary_print_json(FILE *out, const Session *session) {
    static const char *const sides[SIDES] = {"\"p1\"", "\"p2\""};
    const Match *match = &session->match;
    const MatchStats *stats = &match->stats;
    (void)fprintf(out, "\"ticks\":%" PRId64, match->ticks);
    print_number(out, ",\"seconds\":", seconds_played(match));
    (void)fprintf(
        out, ",\"score\":[%d,%d],\"winner\":%s,\"paddle_hits\":%" PRId64 ",\"bounces\":%" PRId64,
        match->score[0], match->score[1], match->winner == NOBODY ? "null" : sides[match->winner],
        stats->paddle_hits, stats->bounces);
    print_number(out, ",\"distance\":", stats->distance);
    (void)fprintf(out, ",\"stalls\":%" PRId64 ",\"lets\":%" PRId64 ",\"longest_rally\":%" PRId64,
                  stats->stalls, stats->lets, stats->longest_rally);
    print_number(out, ",\"top_speed\":", stats->top_speed);
    (void)fprintf(out, ",\"smashes\":%" PRId64, stats->smashes);
    print_positions(out, match);
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    (void)fprintf(out, ",\"arena\":\"%s\"", escape_for_json(session->setup.arena->name, name));
    (void)fprintf(out, ",\"seed\":%" PRIu64 ",\"hash\":\"%016" PRIx64 "\"", session->setup.seed,
                  match_hash(match));
}
