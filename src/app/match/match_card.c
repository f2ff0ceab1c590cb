#include "app/match/match_card.h"

#include "app/common/arena_catalog.h"
#include "view/ui/label.h"

static const double NAME_SIZE = 22;

static void name_stage(MatchCard *card, int stage) {
    const TourStage *row = tour_stage(stage);
    char goal[RULES_TEXT_SIZE];
    (void)snprintf(card->name, sizeof card->name, "Against %s", row->opponent);
    SDL_strlcpy(card->rules, row->lesson, sizeof card->rules);
    SDL_strlcat(card->rules, "\n", sizeof card->rules);
    SDL_strlcat(card->rules, rules_text_stage_goal(stage, goal), sizeof card->rules);
}

MatchCard match_card(const CurrentMatch *current, Canvas *canvas) {
    const Playback *playback = &current->playback;
    const Controls *controls = current->controls;
    char spare[PATH_SIZE];
    MatchCard card = {0};
    SDL_utf8strlcpy(
        card.name,
        catalog_label(canvas, &playback->arena, current->invocation->options.rules.arena, spare),
        sizeof card.name);
    rules_text(&playback->session.match, &playback->arena, card.rules);
    if (current->progress.stage != NO_STAGE)
        name_stage(&card, current->progress.stage);
    for (int side = 0; side < SIDES; side++) {
        if (controls->seating.is_person[side])
            card.legends[card.count++] =
                hints_legend(controls, canvas, &playback->session.match, side, 0);
    }
    return card;
}

double match_card_draw(const MatchCard *card, Canvas *canvas, Rect room, bool draw) {
    const Theme *theme = canvas->theme;
    const double top = room.min.y;
    const double size =
        rect_height(canvas->safe) >= 480 && rect_width(room) > 300 ? 17 : SMALL_TEXT;
    Rect name = rect_cut_top(&room, NAME_SIZE);
    const Rect rules =
        rect_cut_top(&room, label_height(canvas, card->rules, size, rect_width(room)));
    if (draw) {
        const TextStyle score = {NAME_SIZE, theme->highlight, ALIGN_RIGHT, 0};
        label_draw(canvas, card->score,
                   rect_cut_right(&name, text_width(canvas, card->score, NAME_SIZE) + 1), score);
        label_draw(canvas, card->name, name, (TextStyle){NAME_SIZE, theme->text, ALIGN_LEFT, 0});
        label_draw_lines(
            canvas, card->rules, rules,
            (TextStyle){size, color_mix(theme->quiet, theme->text, 0.3), ALIGN_LEFT, 0});
    }
    return room.min.y - top + legend_draw_lists(canvas, card->legends, card->count, room, draw);
}
