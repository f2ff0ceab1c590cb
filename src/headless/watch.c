#include "headless/watch.h"

#include "config/outputs.h"

#include <inttypes.h>

bool watch_open(const Options *options, Recording *recording, Error *error) {
    if (!recording_open(recording, options->run.watch, error))
        return false;
    if (!recording->is_whole)
        error_print(recording->warning.text);
    const double end = (double)recording->info.standing.ticks / TICK_RATE;
    if (options->run.from <= end)
        return true;
    recording_close(recording);
    return error_set(error, "pong: --from: %g is past the end of the recording; expected 0 to %g",
                     options->run.from, floor(end * 100) / 100);
}

static void print_text(FILE *out, const Recording *recording) {
    const RecordingInfo *info = &recording->info;
    const Standing *end = &info->standing;
    const char *const *who = option_at(OPTION_P1)->choices;
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    (void)fprintf(out, "Score     p1 (%s) %d - %d p2 (%s), ", who[info->players[0].who],
                  end->score[0], end->score[1], who[info->players[1].who]);
    (void)fprintf(out, end->winner == NOBODY ? "no winner yet\n" : "p%d wins\n", end->winner + 1);
    (void)fprintf(out,
                  "Arena     %s, seed %" PRIu64 "\n"
                  "Played    %.2f s (%" PRId64 " ticks)\n"
                  "Rallies   %" PRId64 " paddle hits, longest rally %" PRId64 ", %" PRId64 " lets\n"
                  "Ball      %" PRId64 " bounces, top speed %.0f, %" PRId64 " stalls\n",
                  escape_for_terminal(info->arena_name, name), info->seed,
                  (double)end->ticks / TICK_RATE, end->ticks, end->paddle_hits, end->longest_rally,
                  end->lets, end->bounces, end->top_speed, end->stalls);
    if (end->smashes > 0)
        (void)fprintf(out, "Smashes   %" PRId64 "\n", end->smashes);
    for (int i = 0; i < recording->point_count; i++) {
        const RecordedPoint *point = &recording->points[i];
        (void)fprintf(out, "%-10s%d - %d, served at %.2f s, won at %.2f s, rally %" PRId64 "\n",
                      i == 0 ? "Points" : "", point->score[0], point->score[1], point->serve_time,
                      point->time, point->rally);
    }
}

static void print_json_points(FILE *out, const Recording *recording) {
    for (int i = 0; i < recording->point_count; i++) {
        const RecordedPoint *point = &recording->points[i];
        (void)fprintf(
            out, "%s{\"served\":%.4f,\"won\":%.4f,\"player\":\"p%d\",\"rally\":%" PRId64 "}",
            i > 0 ? "," : "", point->serve_time, point->time, point->scorer + 1, point->rally);
    }
}

static void print_json(FILE *out, const Recording *recording) {
    const RecordingInfo *info = &recording->info;
    const Standing *end = &info->standing;
    char seconds[NUMBER_SIZE];
    char speed[NUMBER_SIZE];
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    (void)fprintf(
        out, "{\"ticks\":%" PRId64 ",\"seconds\":%s,\"score\":[%d,%d],\"winner\":", end->ticks,
        words_format_number((double)end->ticks / TICK_RATE, seconds), end->score[0], end->score[1]);
    (void)fprintf(out, end->winner == NOBODY ? "null" : "\"p%d\"", end->winner + 1);
    (void)fprintf(out,
                  ",\"paddle_hits\":%" PRId64 ",\"bounces\":%" PRId64 ",\"stalls\":%" PRId64
                  ",\"lets\":%" PRId64 ",\"longest_rally\":%" PRId64 ",\"top_speed\":%s"
                  ",\"smashes\":%" PRId64 ",\"arena\":\"%s\",\"seed\":%" PRIu64 ",\"date\":%" PRId64
                  ",\"whole\":%s,\"points\":[",
                  end->paddle_hits, end->bounces, end->stalls, end->lets, end->longest_rally,
                  words_format_number(end->top_speed, speed), end->smashes,
                  escape_for_json(info->arena_name, name), info->seed, info->date,
                  recording->is_whole ? "true" : "false");
    print_json_points(out, recording);
    (void)fputs("]}\n", out);
}

void watch_print_summary(const Options *options, const Recording *recording) {
    (options->run.json ? print_json : print_text)(outputs_summary_stream(options), recording);
}
