/* The result screen: who won, a chart of the points, and what to do next. */
#include "app/common/menu.h"
#include "app/match/library.h"
#include "app/match/match_card.h"
#include "app/system/platform.h"
#include "view/draw/transcript.h"
#include "view/ui/confetti.h"
#include "view/ui/outcome.h"
#include "view/ui/panel.h"

typedef struct {
    Context *context;
    int exit_place;        /* the position of the button that leaves */
    bool is_alone;         /* as of the last listing: the friend online has gone */
    double age;            /* seconds for which it has been seen */
    Rect chart;            /* where the chart was last laid out */
    int chosen;            /* the point chosen in the chart, counted from 1 */
    char saved[PATH_SIZE]; /* the match's file, or empty */
    double saving;         /* seconds until Download takes the place of Save match */
} ResultScreen;

static const double WIDTH = 720; /* maximum */
static const double BUTTON_HEIGHT = 48;

/* An Esc this soon after the screen opens was meant to skip the replay, and is ignored. */
static const double ESCAPE_DELAY = 0.4;

/* Seconds within which a second press on Save match is part of the first. */
static const double DOUBLE_PRESS = 0.6;

enum { BUTTON_LIMIT = 4, CHART_ITEM = 0 };

static Phrase describe_new_records(const Progress *progress) {
    char rally[NUMBER_SIZE];
    char speed[NUMBER_SIZE];
    const bool is_faster = progress_is_new(progress, RECORD_SPEED);
    text_amount(progress->records.best[RECORD_RALLY], rally);
    text_amount(progress->records.best[RECORD_SPEED], speed);
    if (!progress_is_new(progress, RECORD_RALLY))
        return is_faster ? tr_format("New record: fastest return %s", speed) : (Phrase){""};
    return is_faster
               ? tr_format("New record: longest rally %s, and fastest return %s", rally, speed)
               : tr_format("New record: longest rally %s", rally);
}

/* Says whether the assists had a part in what this match has gained. */
static void note_assists(const Progress *progress, Phrase *news) {
    const bool has_news = news->text[0] != '\0';
    const char *note = NULL;
    if (progress->is_assisted && (has_news || progress->stage != NO_STAGE))
        note = tr("Played with assists");
    else if (progress_has_gained_unaided(progress))
        note = tr("Your best without assists");
    if (note)
        *news = tr_format("%s%s%s", news->text, has_news ? TEXT_DOT : "", note);
}

static void add_to_subtitle(Outcome *outcome, Phrase clause) {
    outcome->subtitle = tr_format("%s" TEXT_DOT "%s", outcome->subtitle.text, clause.text);
}

static void describe_run(const Progress *progress, Outcome *outcome) {
    const bool is_best = progress_is_new(progress, RECORD_ENDLESS);
    const double before = progress->before.best[RECORD_ENDLESS];
    outcome->is_endless = true;
    outcome->verdict = is_best ? tr_format("Your best run") : tr_format("The run is over");
    /* TRANSLATORS: under the number of times that the ball was hit back. */
    outcome->subtitle = tr_plural("return", "returns", (int)progress->card.returns[TOUR_HUMAN]);
    if (before > 0 && !is_best && progress->records.assisted[RECORD_ENDLESS] > 0)
        add_to_subtitle(outcome, tr_format("Your best is %.0f, with assists", before));
    else if (before > 0)
        add_to_subtitle(outcome, tr_format(is_best ? TR_MARK("Your best was %.0f")
                                                   : TR_MARK("Your best is %.0f"),
                                           before));
}

static void describe_stage(const Progress *progress, int winner, Outcome *outcome) {
    const int stage = progress->stage;
    const char *opponent = tour_stage(stage)->opponent;
    const int beaten = progress_stages_beaten(progress);
    if (winner == TOUR_OPPONENT)
        outcome->verdict = tr_format("%s wins", opponent);
    else if (beaten == TOUR_STAGES &&
             (stage == TOUR_STAGES - 1 || progress->before.stages[stage].stars == 0))
        outcome->verdict = tr_format("You win the Tour");
    else
        outcome->verdict = tr_format("You beat %s", opponent);
    add_to_subtitle(outcome, tour_is_passed(progress->records.stages[stage])
                                 ? tr_format("Passed, not won: you may go on")
                                 : tr_format("%d of %d beaten", beaten, TOUR_STAGES));
}

/* Leaves `out` alone if the two could not be remembered. */
static void describe_tally(const CurrentMatch *current, Phrase *out) {
    const char *left = current->playback.scene.people[0].name;
    const char *right = current->playback.scene.people[1].name;
    const int wins[SIDES] = {roster_wins(current->roster, left, right),
                             roster_wins(current->roster, right, left)};
    if (wins[0] + wins[1] == 0)
        return;
    if (SDL_strlen(left) + SDL_strlen(right) > PERSON_NAME_LIMIT / 2) /* they would take lines */
        *out = tr_format("All their matches: %d \xE2\x80\x93 %d", wins[0], wins[1]);
    else
        *out =
            tr_format("All their matches: %s %d \xE2\x80\x93 %d %s", left, wins[0], wins[1], right);
}

/* The Outcome holds pointers into `current`. */
static Outcome describe_outcome(const CurrentMatch *current) {
    const Progress *progress = &current->progress;
    const Playback *playback = &current->playback;
    const Seating seating = seating_of(&playback->session);
    const int *wins = progress->wins[progress->pairing];
    Outcome outcome = {
        &playback->scene, &progress->card,
        .is_bot = {seating_side_is_bots(&seating, 0), seating_side_is_bots(&seating, 1)}};
    outcome.subtitle = tr_format("%d \xE2\x80\x93 %d in matches", wins[0], wins[1]);
    if (current_has_tally(current))
        describe_tally(current, &outcome.subtitle);
    if (current->cup && !current_has_tally(current))
        outcome.subtitle.text[0] = '\0';
    outcome.highlight = describe_new_records(progress);
    note_assists(progress, &outcome.highlight);
    const int winner = playback->session.match.winner;
    if (current_is_spectating(current))
        outcome.subtitle = current->peer->state == PEER_ENDED
                               ? tr_format("The game has ended")
                               : tr_format("Stay to watch the next match");
    else if (playback->session.setup.is_remote[winner] && !names_has_side(&playback->scene, winner))
        outcome.verdict = tr_format("Your friend wins");
    if (progress->stage == STAGE_ENDLESS)
        describe_run(progress, &outcome);
    else if (progress->stage != NO_STAGE)
        describe_stage(progress, winner, &outcome);
    if (progress->stage != NO_STAGE)
        outcome.stars = stage_star_goal(progress, progress->stage);
    return outcome;
}

/* The person who has won, or has made a best run; or NOBODY. */
static int celebrated_side(const CurrentMatch *current) {
    const Session *session = &current->playback.session;
    if (progress_is_new(&current->progress, RECORD_ENDLESS))
        return TOUR_HUMAN;
    return session_is_local_human(session, session->match.winner) ? session->match.winner : NOBODY;
}

static void show_saved_path(void *self) {
    const ResultScreen *screen = self;
    notice_format(screen->context->notice, "It is in %s", screen->saved);
}

static void save(void *self) {
    ResultScreen *screen = self;
    if (!library_add(screen->context->library, &screen->context->current->tape, screen->saved,
                     screen->context->notice))
        screen->saved[0] = '\0';
    screen->saving = DOUBLE_PRESS;
}

static void download(void *self) {
    const ResultScreen *screen = self;
    library_hand_over(screen->saved, platform_download, screen->context->notice);
}

/* The buttons are in one row, or in two in portrait. Returns the room that is left for the
   outcome. */
static Rect lay_out(const Canvas *canvas, Rect *buttons) {
    Rect room = panel_content_area(canvas);
    const double height = rect_span(rect_is_portrait(room) ? 2 : 1, BUTTON_HEIGHT);
    room = rect_limit_size(room, vec2(WIDTH, OUTCOME_HEIGHT + 3 * GAP + height));
    *buttons = rect_cut_bottom(&room, height);
    room.max.y -= rect_height(room) >= OUTCOME_HEIGHT ? 2 * GAP : 0;
    return room;
}

static Rect button_place(Rect buttons, int index, int count) {
    if (rect_height(buttons) < rect_span(2, TOUCH_SIZE))
        return rect_cell(buttons, count, 1, index);
    if (count == 2 || (count < BUTTON_LIMIT && index == 0))
        return rect_cell(buttons, 1, 2, index);
    return rect_cell(buttons, 2, 2, index + BUTTON_LIMIT - count);
}

static MenuItem save_item(const ResultScreen *screen) {
    if (screen->saved[0] == '\0')
        return (MenuItem){tr("Save match"), .choose = save};
    if (!platform_is_browser())
        return (MenuItem){tr("Saved"), .chosen = true, .choose = show_saved_path};
    return screen->saving > 0 ? (MenuItem){.label = tr("Saving")}
                              : (MenuItem){tr("Download"), .choose = download};
}

static bool friend_has_gone(const CurrentMatch *current) {
    return current->peer &&
           (current->peer->state == PEER_ENDED || current->peer->state == PEER_CONNECTING);
}

/* With nobody to play, a rematch leads to the invitation screen. */
static const char *rematch_label(const CurrentMatch *current) {
    if (friend_has_gone(current))
        return current->peer->side == HOST ? tr("Invite again") : tr("Join again");
    return current->progress.stage == STAGE_ENDLESS ? tr("Again") : tr("Rematch");
}

/* Lists the buttons, with the default first and the one that leaves last. Returns their number. */
static int list_items(const ResultScreen *screen, MenuItem items[BUTTON_LIMIT]) {
    const CurrentMatch *current = screen->context->current;
    const int stage = current->progress.stage;
    const bool in_tour = stage != NO_STAGE;
    int count = 0;
    if (current->cup) {
        items[0] = (MenuItem){tr("Go on"), .accent = ACCENT_MAIN, .is_default = true,
                              .action = ACTION_DROP_MATCH, .id = THEN_LEAVE};
        items[1] = save_item(screen);
        return 2;
    }
    const bool has_next = in_tour && stage != STAGE_ENDLESS;
    const MenuItem next = {stage + 1 == STAGE_ENDLESS ? tr("Endless") : tr("Next stage"),
                           .action = ACTION_START_STAGE, .id = stage + 1};
    if (has_next && current->playback.session.match.winner == TOUR_HUMAN)
        items[count++] = next;
    if (!current_is_spectating(current))
        items[count++] = (MenuItem){rematch_label(current), .action = ACTION_REMATCH};
    if (has_next && count == 1 &&
        (progress_is_passed(&current->progress, stage) ||
         progress_stars(&current->progress, stage) > 0))
        items[count++] = next;
    if (!in_tour && !current->workshop_arena && !friend_has_gone(current) &&
        !current_is_spectating(current))
        items[count++] = (MenuItem){tr("Next arena"), .action = ACTION_NEXT_ARENA};
    items[count++] = save_item(screen);
    const char *exit_label = current->workshop_arena ? tr("Workshop") : tr("Main menu");
    items[count++] = (MenuItem){in_tour ? tr("Tour") : exit_label, .on_escape = true,
                                .action = ACTION_DROP_MATCH, .id = THEN_LEAVE};
    items[0].accent = ACCENT_MAIN;
    items[0].is_default = true;
    return count;
}

/* The button that leaves goes last, unless the player was tapping there during play and might hit
   it by accident. It then takes the place that was tapped longest ago. */
static int choose_exit_place(const ResultScreen *screen) {
    MenuItem items[BUTTON_LIMIT];
    Rect buttons;
    const int count = list_items(screen, items);
    int best = count - 1;
    double longest = -1;
    lay_out(screen->context->canvas, &buttons);
    for (int i = count - 1; i > 0; i--) {
        const double since =
            gate_since_tap_in(screen->context->gate, button_place(buttons, i, count));
        if (since > longest) {
            longest = since;
            best = i;
        }
    }
    return best;
}

static void enter(void *self) {
    ResultScreen *screen = self;
    screen->age = 0;
    screen->chosen = screen->context->current->progress.card.count;
    screen->saved[0] = '\0';
    screen->is_alone = friend_has_gone(screen->context->current);
    screen->exit_place = choose_exit_place(screen);
}

static bool has_chart(const ResultScreen *screen) {
    return screen->context->current->progress.stage != STAGE_ENDLESS && screen->chosen > 0;
}

static bool is_choosing(const ResultScreen *screen) {
    return has_chart(screen) && open_screen_highlighted_item(screen->context->top) == CHART_ITEM;
}

static void list(void *self, Menu *menu) {
    ResultScreen *screen = self;
    const Outcome outcome = describe_outcome(screen->context->current);
    MenuItem items[BUTTON_LIMIT];
    Rect buttons;
    const int count = list_items(screen, items);
    const Rect room = lay_out(menu->canvas, &buttons);
    screen->chart = outcome_lay_out(menu->canvas, &outcome, room).chart;
    if (has_chart(screen))
        menu_add(menu, screen->chart,
                 (MenuItem){tr("Points"), .kind = WIDGET_TILE, .spoken = tr("Watch a point"),
                            .action = ACTION_WATCH_POINT,
                            .id = screen->context->current->progress.card.count - screen->chosen});
    if (screen->is_alone !=
        friend_has_gone(screen->context->current)) { /* the buttons have moved */
        screen->is_alone = !screen->is_alone;
        screen->exit_place = choose_exit_place(screen);
        menu->state->focus = menu->count;
    }
    const MenuItem exit_item = items[count - 1];
    int next = 0; /* of the other items, which keep their order */
    for (int place = 0; place < count; place++)
        menu_add(menu, button_place(buttons, place, count),
                 place == screen->exit_place ? exit_item : items[next++]);
}

/* Handles a command that picks a point in the chart. The bars are narrower than a finger, so a
   finger may slide along them before it lifts. */
static bool choose_point(ResultScreen *screen, Command command) {
    const Scorecard *card = &screen->context->current->progress.card;
    OpenScreen *state = screen->context->top;
    const bool points = command.type == COMMAND_POINT || command.type == COMMAND_PRESS;
    if (is_choosing(screen) && (command.type == COMMAND_LEFT || command.type == COMMAND_RIGHT)) {
        screen->chosen += command.type == COMMAND_LEFT ? card->count - 1 : 1;
        screen->chosen = (screen->chosen - 1) % card->count + 1;
        return true;
    }
    if (!has_chart(screen) || !points || !rect_contains(screen->chart, command.at))
        return false;
    screen->chosen = point_chart_find(card, screen->chart, command.at);
    state->is_hovering = command.device == DEVICE_MOUSE;
    state->hovered = CHART_ITEM;
    if (command.type == COMMAND_PRESS)
        state->focus = CHART_ITEM;
    return true;
}

/* Online, leaving disconnects, so Esc only moves the focus to that button. */
static Action command(void *self, Command command) {
    ResultScreen *screen = self;
    if (choose_point(screen, command) || command.repeat)
        return action_of(ACTION_REDRAW);
    if (command.type == COMMAND_REPLAY)
        return action_of(ACTION_REPLAY_LAST_POINT);
    if (command_goes_back(command.type) && !screen->context->current->peer &&
        screen->age >= ESCAPE_DELAY)
        return action_with(ACTION_DROP_MATCH, THEN_LEAVE);
    return action_of(ACTION_NONE);
}

static Action update(void *self, double seconds) {
    ResultScreen *screen = self;
    const CurrentMatch *current = screen->context->current;
    const bool falling = screen->age < CONFETTI_SECONDS && celebrated_side(current) != NOBODY &&
                         !current->invocation->options.prefs.reduced_motion;
    const bool was_saving = screen->saving > 0;
    screen->saving -= seconds;
    screen->age += seconds;
    current_advance(screen->context->current, seconds, screen->context->budget);
    return redraw_if(falling || was_saving);
}

static void draw(void *self, Canvas *canvas) {
    const ResultScreen *screen = self;
    const Outcome outcome = describe_outcome(screen->context->current);
    const int celebrated = celebrated_side(screen->context->current);
    Rect buttons;
    const Rect room = lay_out(canvas, &buttons);
    const OutcomeLayout layout = outcome_lay_out(canvas, &outcome, room);
    notice_reserve(screen->context->notice, room, true); /* at the top it would hide the winner */
    panel_draw_wallpaper(canvas);
    if (celebrated != NOBODY)
        confetti_draw(canvas, canvas->theme->sides[celebrated], screen->age, layout.texts,
                      OUTCOME_TEXTS);
}

/* Drawn after the menu, because the chart lies on top of a menu tile. */
static void draw_outcome(void *self, const Menu *menu) {
    const ResultScreen *screen = self;
    Outcome outcome = describe_outcome(screen->context->current);
    Rect buttons;
    if (has_chart(screen))
        transcript_note_picture(menu->canvas, screen->chart);
    outcome.can_choose = true;
    outcome.chosen = is_choosing(screen) ? screen->chosen : 0;
    outcome_draw(menu->canvas, &outcome, lay_out(menu->canvas, &buttons));
}

const Screen RESULT_SCREEN = {
    sizeof(ResultScreen),       .enter = enter, .update = update,  .draw = draw,
    .draw_tiles = draw_outcome, .list = list,   .command = command};
