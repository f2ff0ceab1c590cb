#include "app/match/match_card.h"

#include "app/common/arena_picker.h"
#include "game/doubles.h"
#include "game/large_ball.h"
#include "game/pickup_kind.h"
#include "game/tour.h"
#include "view/draw/text.h"
#include "view/ui/label.h"

static const double NAME_SIZE = 22;

static void add_line(char *out, const char *line) {
    const size_t used = SDL_strlcat(out, "\n", RULES_TEXT_SIZE);
    if (used < RULES_TEXT_SIZE)
        SDL_utf8strlcpy(out + used, line, RULES_TEXT_SIZE - used);
}

const char *rules_text_goal(int points, char out[RULES_TEXT_SIZE]) {
    SDL_utf8strlcpy(out,
                    points > 1    ? tr_format("First to %d, with a lead of two", points).text
                    : points == 1 ? tr("The first point wins")
                                  : tr("Endless: nobody wins"),
                    RULES_TEXT_SIZE);
    return out;
}

const char *rules_text_stage_goal(int stage, char out[RULES_TEXT_SIZE]) {
    return stage == STAGE_ENDLESS ? tr("One miss ends the run")
                                  : rules_text_goal(tour_stage(stage)->points, out);
}

static Phrase describe_speed_and_sizes(const Rules *rules, const Mode *mode) {
    char speed[NUMBER_SIZE];
    char left[NUMBER_SIZE];
    char right[NUMBER_SIZE];
    text_amount(rules->serve_speed, speed);
    text_amount(rules->paddle_size[0], left);
    text_amount(rules->paddle_size[1], right);
    /* TRANSLATORS: two numbers. */
    const Phrase both = tr_format("%s and %s", left, right);
    const char *sizes = rules->paddle_size[1] == rules->paddle_size[0] ? left : both.text;
    /* TRANSLATORS: the ball's speed, and the size of the paddles or of volley's runners. */
    if (rules->rule_set == RULES_SMASH)
        return tr_format(mode->jumps ? TR_MARK("Smash, speed %s, runners %s")
                                     : TR_MARK("Smash, speed %s, paddles %s"),
                         speed, sizes);
    return tr_format(mode->jumps ? TR_MARK("Speed %s, runners %s")
                                 : TR_MARK("Speed %s, paddles %s"),
                     speed, sizes);
}

const char *rules_text(const Match *match, const Arena *arena, char out[RULES_TEXT_SIZE]) {
    const Rules *rules = &match->rules;
    const bool is_smash = rules->rule_set == RULES_SMASH;
    const int touches = arena->mode->touch_limit;
    TextBuffer pickups = {""};
    if (rules->closed)
        SDL_utf8strlcpy(out, tr("Closed court: nothing scores"), RULES_TEXT_SIZE);
    else
        rules_text_goal(rules->points, out);
    add_line(out, describe_speed_and_sizes(rules, arena->mode).text);
    if (doubles_has_forward_lanes(match))
        add_line(out, tr("Own shots pass through the hollow paddle"));
    else if (rules->doubles)
        add_line(out, arena->mode->jumps ? tr("The forward player has the stripe")
                                         : tr("No room in front: partners share a lane"));
    if (rules->warning > 0)
        add_line(out, is_smash
                          ? tr("Shots wait: get to the line's end, and swing as the ring closes")
                          : tr("Shots wait: get to the line's end"));
    else if (is_smash)
        add_line(out, tr("Swing just as the ball arrives to catch it, then aim"));
    if (touches > 0 && !rules->closed)
        add_line(out, tr_plural("At most %d touch in a row", "At most %d touches in a row", touches,
                                touches)
                          .text);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (match_pickups(match, arena) & pickup_bit(kind))
            text_append(&pickups, "%s%s", *pickups.text ? ", " : "",
                        tr(pickup_at((PickupKind)kind)->name));
    }
    if (*pickups.text)
        add_line(out, tr_format("Pickups: %s", pickups.text).text);
    return out;
}

static void add_clause(TextBuffer *line, Phrase clause) {
    text_append(line, "%s%s", *line->text ? TEXT_DOT : "", clause.text);
}

void rules_text_add_assists(char out[RULES_TEXT_SIZE], const Session *session, double game_speed,
                            bool is_online, const char *const side_names[SIDES]) {
    const Rules *rules = &session->match.rules;
    const int ball = large_ball_percent(session->setup.arena);
    bool is_wide[SIDES] = {false};
    TextBuffer line = {""};
    for (int player = 0; player < PLAYER_LIMIT; player++)
        is_wide[player_side(player)] |= (rules->wide_swing & player_bit(player)) != 0;
    if (ball < 100 + rules->ball_growth)
        add_clause(&line, tr_format("Ball size %d%%, all that fits", ball));
    else if (ball > 100)
        add_clause(&line, tr_format("Ball size %d%%", ball));
    if (is_wide[0] && is_wide[1])
        add_clause(&line, tr_format("Wider swing: both"));
    else if (is_wide[0] || is_wide[1]) /* TRANSLATORS: a player's name, or "Left" or "You". */
        add_clause(&line, tr_format("Wider swing: %s", side_names[is_wide[1]]));
    if (game_speed < 100)
        add_clause(&line, is_online ? tr_format("Online, time is not slowed")
                                    : tr_format("Game speed %g%%", game_speed));
    if (*line.text)
        add_line(out, line.text);
}

void current_add_assists(const CurrentMatch *current, const Canvas *canvas,
                         char out[RULES_TEXT_SIZE]) {
    const Playback *playback = &current->playback;
    const PlayLayout layout = play_layout(canvas, playback->arena.mode);
    const char *names[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const char *name = playback->scene.people[side].name;
        names[side] =
            *name && !playback->scene.picture.doubles ? name : play_layout_side_name(&layout, side);
    }
    rules_text_add_assists(out, &playback->session, current->invocation->options.prefs.game_speed,
                           current->peer != NULL, names);
}

static Phrase describe_feat(StarRules rules) {
    const int count = rules.count;
    if (rules.feat == FEAT_RALLY)
        return tr_format("Next star: win with a rally of %d", count);
    if (rules.feat == FEAT_SMASHES)
        return tr_plural("Next star: win with %d smash", "Next star: win with %d smashes", count,
                         count);
    return tr_plural("Next star: win with %d pickup", "Next star: win with %d pickups", count,
                     count);
}

static Phrase describe_next_star(int stage, int earned) {
    const StarRules rules = tour_stage(stage)->stars;
    const int returns = (earned + 1) * RETURNS_PER_STAR;
    if (earned == STAGE_STARS)
        return tr_format("All three stars");
    if (stage == STAGE_ENDLESS)
        return tr_plural("Next star: %d return in one run", "Next star: %d returns in one run",
                         returns, returns);
    if (earned < 2)
        return earned == 0 ? tr_format("Next star: win the match") : describe_feat(rules);
    /* TRANSLATORS: %s is a whole clause, such as "Next star: win with a rally of 6". */
    return tr_format(rules.conceded == 0   ? TR_MARK("%s, and lose no point")
                     : rules.conceded == 1 ? TR_MARK("%s, and lose at most one point")
                                           : TR_MARK("%s, and lose at most two points"),
                     describe_feat(rules).text);
}

StarGoal stage_star_goal(const Progress *progress, int stage) {
    const int earned = progress_stars(progress, stage);
    StarGoal goal = {earned, describe_next_star(stage, earned),
                     progress_assisted_stars(progress, stage)};
    /* TRANSLATORS: it explains the stars that are drawn hollow. */
    const char *hollow = tr("Hollow: with assists");
    if (goal.assisted > 0)
        goal.rule = tr_format("%s" TEXT_DOT "%s", goal.rule.text, hollow);
    return goal;
}

SidePlace current_side_place(const Context *context, int side) {
    const Arena *arena =
        context->is_in_match ? &context->current->playback.arena : context->options->arena;
    const PlayLayout layout = play_layout(context->canvas, arena->mode);
    return play_layout_side_place(&layout, side);
}

const char *spectators_text(const Peer *peer) {
    static Phrase words;
    const int count = peer->endpoint.audience.count;
    if (count == 0)
        return NULL;
    words = tr_plural("%d watching", "%d watching", count, count);
    return words.text;
}

MenuItem spectators_item(const Peer *peer) {
    const char *count = spectators_text(peer);
    return (MenuItem){count ? count : tr("Spectators"), .action = ACTION_OPEN,
                      .id = SCREEN_AUDIENCE};
}

static void name_stage(MatchCard *card, const Progress *progress) {
    const int stage = progress->stage;
    const TourStage *row = tour_stage(stage);
    char goal[RULES_TEXT_SIZE];
    card->stars = stage_star_goal(progress, stage);
    SDL_utf8strlcpy(card->name, tr_format("Against %s", row->opponent).text, sizeof card->name);
    SDL_utf8strlcpy(card->rules, tr(row->lesson), sizeof card->rules);
    add_line(card->rules, rules_text_stage_goal(stage, goal));
}

MatchCard match_card(const CurrentMatch *current, Canvas *canvas) {
    const Playback *playback = &current->playback;
    const Controls *controls = current->controls;
    MatchCard card = {0};
    SDL_utf8strlcpy(card.name, arena_tr(&playback->arena, playback->arena.name), sizeof card.name);
    rules_text(&playback->session.match, &playback->arena, card.rules);
    if (current->progress.stage != NO_STAGE)
        name_stage(&card, &current->progress);
    current_add_assists(current, canvas, card.rules);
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
        label_draw(canvas, card->score.text,
                   rect_cut_right(&name, text_width(canvas, card->score.text, NAME_SIZE) + 1),
                   score);
        label_draw(canvas, card->name, name, (TextStyle){NAME_SIZE, theme->text, ALIGN_LEFT, 0});
        label_draw_lines(
            canvas, card->rules, rules,
            (TextStyle){size, color_mix(theme->muted, theme->text, 0.3), ALIGN_LEFT, 0});
    }
    if (card->stars.rule.text[0] != '\0') {
        const Rect stars =
            rect_cut_top(&room, stars_goal_size(canvas, &card->stars, size, rect_width(room)).y);
        if (draw)
            stars_draw_goal(canvas, &card->stars, stars, size);
    }
    return room.min.y - top + legend_draw_lists(canvas, card->legends, card->count, room, draw);
}
