#include "app/match/rules_text.h"

#include "game/pickups/table.h"
#include "game/tour.h"
#include "view/draw/text.h"

static void add(char *out, const char *first, const char *second) {
    SDL_strlcat(out, first, RULES_TEXT_SIZE);
    SDL_strlcat(out, second, RULES_TEXT_SIZE);
}

const char *rules_text_goal(int points, char out[RULES_TEXT_SIZE]) {
    if (points > 1)
        (void)snprintf(out, RULES_TEXT_SIZE, "First to %d, with a lead of two", points);
    else
        SDL_strlcpy(out, points == 1 ? "The first point wins" : "Endless: nobody wins",
                    RULES_TEXT_SIZE);
    return out;
}

const char *rules_text_stage_goal(int stage, char out[RULES_TEXT_SIZE]) {
    return stage == STAGE_ENDLESS ? "One miss ends the run"
                                  : rules_text_goal(tour_stage(stage)->points, out);
}

const char *rules_text(const Match *match, const Arena *arena, char out[RULES_TEXT_SIZE]) {
    const Rules *rules = &match->rules;
    char number[NUMBER_SIZE];
    if (rules->closed)
        SDL_strlcpy(out, "Closed court: nothing scores", RULES_TEXT_SIZE);
    else
        rules_text_goal(rules->points, out);
    add(out, rules->set == RULES_SMASH ? "\nSmash, speed " : "\nSpeed ",
        text_number(rules->serve_speed, number));
    add(out, arena->mode->jumps ? ", runners " : ", paddles ",
        text_number(rules->paddle_size[0], number));
    if (rules->paddle_size[1] != rules->paddle_size[0])
        add(out, " and ", text_number(rules->paddle_size[1], number));
    if (rules->set == RULES_SMASH)
        add(out, "\nSwing just as the ball arrives to catch it, ", "then aim");
    if (arena->mode->touch_limit > 0 && !rules->closed) {
        add(out, "\nAt most ", words_format_number(arena->mode->touch_limit, number));
        add(out, " touches", " in a row");
    }
    const char *lead = "\nPickups: ";
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (match_pickups(match, arena) & pickup_bit(kind)) {
            add(out, lead, pickup_at((PickupKind)kind)->name);
            lead = ", ";
        }
    }
    return out;
}
