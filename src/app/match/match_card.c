#include "app/match/match_card.h"

#include "app/common/arena_picker.h"
#include "game/doubles.h"
#include "game/pickup_kind.h"
#include "game/tour.h"
#include "view/draw/text.h"
#include "view/ui/label.h"

static const double NAME_SIZE = 22;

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
    add(out, rules->rule_set == RULES_SMASH ? "\nSmash, speed " : "\nSpeed ",
        text_amount(rules->serve_speed, number));
    add(out, arena->mode->jumps ? ", runners " : ", paddles ",
        text_amount(rules->paddle_size[0], number));
    if (rules->paddle_size[1] != rules->paddle_size[0])
        add(out, " and ", text_amount(rules->paddle_size[1], number));
    if (doubles_has_forward_lanes(match))
        add(out, "\n", "Own shots pass through the hollow paddle");
    else if (rules->doubles)
        add(out, "\n",
            arena->mode->jumps ? "The forward player has the stripe"
                               : "No room in front: partners share a lane");
    if (rules->warning > 0)
        add(out, "\nShots wait: get to the line's end",
            rules->rule_set == RULES_SMASH ? ", and swing as the ring closes" : "");
    else if (rules->rule_set == RULES_SMASH)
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

StarGoal stage_star_goal(const Progress *progress, int stage) {
    static const char *const feats[][2] = {[FEAT_RALLY] = {"a rally of ", ""},
                                           [FEAT_SMASHES] = {"", " smashes"},
                                           [FEAT_PICKUPS] = {"", " pickups"}};
    static const char *const margins[] = {"no point", "at most one point", "at most two points"};
    const StarRules rules = tour_stage(stage)->stars;
    StarGoal goal = {progress_stars(progress, stage), "Next star: win the match"};
    if (goal.earned == STAGE_STARS)
        SDL_strlcpy(goal.rule, "All three stars", sizeof goal.rule);
    else if (stage == STAGE_ENDLESS)
        (void)snprintf(goal.rule, sizeof goal.rule, "Next star: %d returns in one run",
                       (goal.earned + 1) * RETURNS_PER_STAR);
    else if (goal.earned > 0)
        (void)snprintf(goal.rule, sizeof goal.rule, "Next star: win with %s%d%s%s%s",
                       feats[rules.feat][0], rules.count, feats[rules.feat][1],
                       goal.earned == 2 ? ", and lose " : "",
                       goal.earned == 2 ? margins[rules.conceded] : "");
    return goal;
}

SidePlace current_side_place(const Context *context, int side) {
    const Arena *arena =
        context->is_in_match ? &context->current->playback.arena : context->options->arena;
    const PlayLayout layout = play_layout(context->canvas, arena->mode);
    return play_layout_side_place(&layout, side);
}

static void name_stage(MatchCard *card, const Progress *progress) {
    const int stage = progress->stage;
    const TourStage *row = tour_stage(stage);
    char goal[RULES_TEXT_SIZE];
    card->stars = stage_star_goal(progress, stage);
    (void)snprintf(card->name, sizeof card->name, "Against %s", row->opponent);
    SDL_strlcpy(card->rules, row->lesson, sizeof card->rules);
    SDL_strlcat(card->rules, "\n", sizeof card->rules);
    SDL_strlcat(card->rules, rules_text_stage_goal(stage, goal), sizeof card->rules);
}

MatchCard match_card(const CurrentMatch *current, Canvas *canvas) {
    const Playback *playback = &current->playback;
    const Controls *controls = current->controls;
    MatchCard card = {0};
    SDL_utf8strlcpy(card.name, playback->arena.name, sizeof card.name);
    rules_text(&playback->session.match, &playback->arena, card.rules);
    if (current->progress.stage != NO_STAGE)
        name_stage(&card, &current->progress);
    for (int side = 0; side < SIDES; side++) {
        if (!seating_side_has_person(&controls->seating, side))
            continue;
        Legend *legend = &card.legends[card.count++];
        *legend = hints_legend(controls, canvas, &playback->session.match, side, NULL);
        if (playback->scene.people[side].name[0] != '\0' && !playback->scene.picture.doubles)
            legend->heading = playback->scene.people[side].name;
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
            (TextStyle){size, color_mix(theme->muted, theme->text, 0.3), ALIGN_LEFT, 0});
    }
    if (card->stars.rule[0] != '\0') {
        const Rect stars =
            rect_cut_top(&room, stars_goal_size(canvas, &card->stars, size, rect_width(room)).y);
        if (draw)
            stars_draw_goal(canvas, &card->stars, stars, size);
    }
    return room.min.y - top + legend_draw_lists(canvas, card->legends, card->count, room, draw);
}
