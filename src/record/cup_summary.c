#include "record/cup_summary.h"

#include "base/text.h"

#include <inttypes.h>

enum { ESCAPED_SIZE = ESCAPE_GROWTH * PERSON_NAME_SIZE };

/* In winner stays on, every match is in round 1. */
static int round_of(const Cup *cup, const CupStep *result) {
    return cup->format == CUP_KNOCKOUT ? cup_round_of(cup, cup_find_tie(cup, result->players)) : 1;
}

void cup_print_text(FILE *out, const Cup *cup) {
    const Entrant *all = cup->entrants.all;
    char names[SIDES][ESCAPED_SIZE];
    for (const CupStep *step = cup->steps; step < cup->steps + cup->step_count; step++) {
        if (step->type == CUP_RESULT)
            (void)fprintf(out, "Round %d   %s %d - %d %s\n", round_of(cup, step),
                          escape_for_terminal(all[step->players[0]].name, names[0]), step->score[0],
                          step->score[1],
                          escape_for_terminal(all[step->players[1]].name, names[1]));
    }
    if (cup->state.champion == NOBODY)
        (void)fputs("No champion yet\n", out);
    else
        (void)fprintf(out, "Champion  %s\n",
                      escape_for_terminal(all[cup->state.champion].name, names[0]));
}

static void print_name(FILE *out, const char *before, const Cup *cup, int player) {
    char name[ESCAPED_SIZE];
    if (player == NOBODY)
        (void)fprintf(out, "%snull", before);
    else
        (void)fprintf(out, "%s\"%s\"", before,
                      escape_for_json(cup->entrants.all[player].name, name));
}

void cup_print_json(FILE *out, const Cup *cup) {
    const char *comma = "";
    print_name(out, "\"champion\":", cup, cup->state.champion);
    (void)fputs(",\"matches\":[", out);
    for (const CupStep *step = cup->steps; step < cup->steps + cup->step_count; step++) {
        if (step->type != CUP_RESULT)
            continue;
        (void)fprintf(out, "%s{\"round\":%d", comma, round_of(cup, step));
        print_name(out, ",\"players\":[", cup, step->players[0]);
        print_name(out, ",", cup, step->players[1]);
        (void)fprintf(out, "],\"score\":[%d,%d]", step->score[0], step->score[1]);
        print_name(out, ",\"winner\":", cup, step->players[cup_winning_side(step)]);
        (void)fputc('}', out);
        comma = ",";
    }
    (void)fprintf(out, "],\"seed\":%" PRIu64, cup->seed);
}
