#include "record/summary.h"

#include "config/options.h"
#include "game/match.h"

#include <inttypes.h>

/* What a session and a recording both know of a match. */
typedef struct {
    Standing standing;
    int player_count;
    const PlayerKind *who;
    const Person *people;
    const char *arena_name;
    uint64_t seed;
    const Match *match; /* NULL for a recording, which stores no distance, positions or hash */
} Summary;

static Summary summary_of_session(const Session *session) {
    const MatchSetup *setup = &session->setup;
    return (Summary){standing_of(&session->match, session->match.ticks),
                     match_player_count(&session->match),
                     setup->who,
                     setup->people,
                     setup->arena->name,
                     setup->seed,
                     &session->match};
}

static void print_names(FILE *out, const Person people[PLAYER_LIMIT]) {
    char name[ESCAPE_GROWTH * PERSON_NAME_SIZE];
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (people[player].name[0] != '\0')
            (void)fprintf(out, "Name p%d   %s\n", player + 1,
                          escape_for_terminal(people[player].name, name));
    }
}

static void print_text(FILE *out, const Summary *summary) {
    const Standing *end = &summary->standing;
    const char *const *who = option_at(OPTION_P1)->choices;
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    (void)fprintf(out, "Score     p1 (%s) %d - %d p2 (%s), ", who[summary->who[0]], end->score[0],
                  end->score[1], who[summary->who[1]]);
    (void)fprintf(out, end->winner == NOBODY ? "no winner yet\n" : "p%d wins\n", end->winner + 1);
    if (summary->player_count > SIDES)
        (void)fprintf(out, "Partners  p3 (%s) with p1, p4 (%s) with p2\n", who[summary->who[2]],
                      who[summary->who[3]]);
    print_names(out, summary->people);
    (void)fprintf(out,
                  "Arena     %s, seed %" PRIu64 "\n"
                  "Played    %.2f s (%" PRId64 " ticks)\n"
                  "Rallies   %" PRId64 " paddle hits, longest rally %" PRId64 ", %" PRId64 " lets\n"
                  "Ball      %" PRId64 " bounces, ",
                  escape_for_terminal(summary->arena_name, name), summary->seed,
                  (double)end->ticks / TICK_RATE, end->ticks, end->paddle_hits, end->longest_rally,
                  end->lets, end->bounces);
    if (summary->match)
        (void)fprintf(out, "%.0f units flown, ", summary->match->stats.distance);
    (void)fprintf(out, "top speed %.0f, %" PRId64 " stalls\n", end->top_speed, end->stalls);
    if (summary->match)
        (void)fprintf(out, "Hash      %016" PRIx64 "\n", match_hash(summary->match));
    if (end->smashes > 0)
        (void)fprintf(out, "Smashes   %" PRId64 "\n", end->smashes);
}

static void put_json_fields(Json *json, const Summary *summary) {
    const Standing *end = &summary->standing;
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    json_put(json, "\"ticks\":%" PRId64, end->ticks);
    json_number(json, ",\"seconds\":", (double)end->ticks / TICK_RATE);
    json_put(json, ",\"score\":[%d,%d],\"winner\":", end->score[0], end->score[1]);
    json_put(json, end->winner == NOBODY ? "null" : "\"p%d\"", end->winner + 1);
    json_put(json, ",\"paddle_hits\":%" PRId64 ",\"bounces\":%" PRId64, end->paddle_hits,
             end->bounces);
    if (summary->match)
        json_number(json, ",\"distance\":", summary->match->stats.distance);
    json_put(json, ",\"stalls\":%" PRId64 ",\"lets\":%" PRId64 ",\"longest_rally\":%" PRId64,
             end->stalls, end->lets, end->longest_rally);
    json_number(json, ",\"top_speed\":", end->top_speed);
    json_put(json, ",\"smashes\":%" PRId64, end->smashes);
    if (summary->match) {
        json_balls(json, summary->match);
        json_players(json, summary->match, summary->people);
    } else {
        for (int player = 0; player < summary->player_count; player++)
            json_name(json, player == 0 ? ",\"players\":[{\"name\":" : "},{\"name\":",
                      summary->people[player].name);
        json_put(json, "}]");
    }
    json_put(json, ",\"arena\":\"%s\",\"seed\":%" PRIu64,
             escape_for_json(summary->arena_name, name), summary->seed);
    if (summary->match)
        json_put(json, ",\"hash\":\"%016" PRIx64 "\"", match_hash(summary->match));
}

static void print_json_fields(FILE *out, const Summary *summary) {
    char bytes[SUMMARY_SIZE];
    put_json_fields(&(Json){bytes, sizeof bytes, 0}, summary);
    (void)fputs(bytes, out);
}

void summary_print_text(FILE *out, const Session *session) {
    const Summary summary = summary_of_session(session);
    print_text(out, &summary);
}

void summary_print_json(FILE *out, const Session *session) {
    const Summary summary = summary_of_session(session);
    print_json_fields(out, &summary);
}

void summary_put_json(Json *json, const Session *session) {
    const Summary summary = summary_of_session(session);
    put_json_fields(json, &summary);
}

static void print_text_points(FILE *out, const Recording *recording) {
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

void summary_print_recording(FILE *out, const Recording *recording, bool as_json) {
    const RecordingInfo *info = &recording->info;
    const Summary summary = {info->standing,   info->player_count, info->who, info->people,
                             info->arena_name, info->seed,         NULL};
    if (!as_json) {
        print_text(out, &summary);
        print_text_points(out, recording);
        return;
    }
    (void)fputc('{', out);
    print_json_fields(out, &summary);
    (void)fprintf(out, ",\"date\":%" PRId64 ",\"whole\":%s,\"points\":[", info->date,
                  recording->is_whole ? "true" : "false");
    print_json_points(out, recording);
    (void)fputs("]}\n", out);
}
