/* The pause screen, which can also step the match a tick at a time; and the question that is asked
   before a match with a score is dropped. */
#include "app/common/menu.h"
#include "app/match/match_card.h"
#include "view/draw/shapes.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

typedef struct {
    Context *context;
    bool stepping; /* stepping by ticks, with the menu hidden */
} PauseScreen;

static const Vec2 LANDSCAPE_CARD = {620, 340};
static const double PORTRAIT_WIDTH = 420;
static const double LEAST_HEADING = 20; /* its height */

enum { BUTTON_LIMIT = 5 };

typedef struct {
    Rect card, heading, buttons, about;
    Rect spectators; /* online only */
    bool is_portrait;
} PauseLayout;

/* The score in words, such as "3 - 1" or "12 returns". */
static Phrase score_text(const CurrentMatch *current) {
    const int *score = current->playback.session.match.score;
    const int run = current_endless_returns(current);
    return run >= 0 ? tr_plural("%d return", "%d returns", run, run)
                    : tr_format("%d \xE2\x80\x93 %d", score[0], score[1]);
}

/* Draws the court faintly, to go behind a card. This is too slow for a screen that animates. */
static void draw_dimmed_court(const CurrentMatch *current, Canvas *canvas) {
    const Playback *playback = &current->playback;
    hud_draw_court(canvas, &playback->scene, play_layout(canvas, playback->arena.mode).court);
    shape_dim_view(canvas, 0.6);
}

static void enter(void *self) {
    PauseScreen *screen = self;
    screen->stepping = false;
    screen->context->current->hints.has_paused = true;
}

static void add_shortcuts(MatchCard *card, const Controls *controls, bool can_step) {
    static const CommandType lists[2][3] = {{COMMAND_PAUSE, COMMAND_REPLAY, COMMAND_MUTE},
                                            {COMMAND_FULLSCREEN, COMMAND_DEBUG, COMMAND_STEP}};
    for (int i = 0; i < 2; i++) {
        Legend legend = {.side = NOBODY};
        for (int j = 0; j < 3; j++) {
            if (can_step || lists[i][j] != COMMAND_STEP)
                hints_add_shortcut(&legend, controls, lists[i][j]);
        }
        if (legend.count > 0)
            card->legends[card->count++] = legend;
    }
}

static MatchCard card_of(const CurrentMatch *current, Canvas *canvas) {
    MatchCard card = match_card(current, canvas);
    card.score = score_text(current);
    add_shortcuts(&card, current->controls, !current->peer);
    return card;
}

static PauseLayout lay_out(const MatchCard *card, Canvas *canvas, bool is_online) {
    const Rect room = panel_content_area(canvas);
    const double padding = real_min(rect_height(room), rect_width(room)) > 340 ? 18 : 10;
    PauseLayout layout = {.card = rect_limit_size(room, LANDSCAPE_CARD),
                          .is_portrait = rect_is_portrait(room)};
    double lacking = 0; /* height, which the heading gives up if it can */
    if (layout.is_portrait) {
        const Rect width =
            rect_inset(rect_limit_size(room, vec2(PORTRAIT_WIDTH, HUGE_VAL)), padding);
        const double height = match_card_draw(card, canvas, width, false) +
                              rect_span(4 + is_online, TOUCH_SIZE) + 2 * GAP;
        layout.card = rect_limit_size(room, vec2(PORTRAIT_WIDTH, height + 2 * padding));
        lacking = height + 2 * padding - rect_height(layout.card);
    }
    layout.about = rect_inset(layout.card, padding);
    if (layout.is_portrait) {
        layout.heading = rect_cut_top(&layout.about, real_max(TOUCH_SIZE - lacking, LEAST_HEADING));
        layout.about.min.y -= real_clamp(lacking - (TOUCH_SIZE - LEAST_HEADING), 0, GAP);
        if (is_online)
            layout.spectators = rect_cut_bottom(&layout.about, TOUCH_SIZE);
        layout.buttons = rect_cut_bottom(&layout.about, rect_span(3, TOUCH_SIZE));
    } else {
        layout.buttons = rect_cut_left(&layout.about, rect_width(layout.about) / 3);
        layout.about.min.x += padding;
        const double spare =
            rect_height(layout.buttons) - rect_span(BUTTON_LIMIT, TOUCH_SIZE) - GAP;
        layout.heading = rect_cut_top(&layout.buttons, real_min(spare, TOUCH_SIZE));
        if (is_online)
            layout.spectators = rect_cut_bottom(&layout.about, TOUCH_SIZE);
    }
    return layout;
}

/* The buttons are in a column. In portrait, Resume is above two rows of two. */
static Rect button_place(const PauseLayout *layout, int index, int count) {
    if (!layout->is_portrait)
        return rect_cell(layout->buttons, 1, BUTTON_LIMIT, index);
    const bool alone = index == 0 || (index == count - 1 && index % 2 == 1);
    return alone ? rect_cell(layout->buttons, 1, 3, (index + 1) / 2)
                 : rect_cell(layout->buttons, 2, 3, index + 1);
}

static const char *heading_of(const Peer *peer) {
    if (peer && peer->theirs.is_away)
        return tr("Friend is away");
    return peer && peer->theirs.has_paused && !peer->own.has_paused ? tr("Friend paused")
                                                                    : tr("Paused");
}

static void list(void *self, Menu *menu) {
    const PauseScreen *screen = self;
    const CurrentMatch *current = screen->context->current;
    const MatchCard card = card_of(current, menu->canvas);
    const PauseLayout layout = lay_out(&card, menu->canvas, current->peer);
    const MenuItem items[BUTTON_LIMIT] = {
        {tr("Resume"), .accent = ACCENT_MAIN, .action = ACTION_RESUME},
        {current->peer ? tr("Change arena") : tr("Restart"), .action = ACTION_ASK_TO_DROP_MATCH,
         .id = current->peer ? THEN_CHANGE_ARENA : THEN_RESTART},
        {tr("Settings"), .action = ACTION_OPEN, .id = SCREEN_SETTINGS},
        {tr("Replay the point"), .action = ACTION_REPLAY_LAST_POINT},
        {current->workshop_arena ? tr("Workshop") : tr("Leave the match"),
         .action = ACTION_ASK_TO_DROP_MATCH, .id = THEN_LEAVE}};
    const bool has_point = current->has_point;
    menu->heading = rect_height(layout.heading) >= LEAST_HEADING ? heading_of(current->peer) : NULL;
    menu->heading_place = layout.heading;
    menu->texts_go = TEXTS_LAST;
    for (int i = 0; i < BUTTON_LIMIT && !screen->stepping; i++) {
        if (has_point || items[i].action != ACTION_REPLAY_LAST_POINT)
            menu_add(menu, button_place(&layout, menu->count, BUTTON_LIMIT - !has_point), items[i]);
    }
    if (current->peer)
        menu_add(menu, layout.spectators, spectators_item(current->peer));
}

static Action command(void *self, Command command) {
    PauseScreen *screen = self;
    CurrentMatch *current = screen->context->current;
    if (command.type == COMMAND_PAUSE && !command.repeat)
        return action_of(ACTION_RESUME);
    if (command.type == COMMAND_REPLAY) {
        screen->stepping &= !current->has_point;
        return action_of(ACTION_REPLAY_LAST_POINT);
    }
    if (command.type == COMMAND_STEP && !current->peer) {
        screen->stepping = true;
        /* Repeats are dropped once the frame is late, so that a held key builds no backlog. */
        if (budget_allows(screen->context->budget) || !command.repeat)
            current_step(current);
        return action_of(ACTION_REDRAW);
    }
    const bool shows_menu =
        screen->stepping && (command.type == COMMAND_ACCEPT || command.type == COMMAND_CLICK);
    screen->stepping &= !shows_menu;
    return redraw_if(shows_menu);
}

static void draw(void *self, Canvas *canvas) {
    const PauseScreen *screen = self;
    const CurrentMatch *current = screen->context->current;
    if (screen->stepping) {
        const HudHints hints = {
            .sides = {hints_for_key("N", tr("one tick")), hints_for_key(tr("Enter"), tr("menu"))}};
        current_draw(current, canvas, &hints);
        return;
    }
    MatchCard card = card_of(current, canvas);
    const PauseLayout layout = lay_out(&card, canvas, current->peer);
    while (card.count > 0 &&
           match_card_draw(&card, canvas, layout.about, false) > rect_height(layout.about))
        card.count--;
    draw_dimmed_court(current, canvas);
    panel_draw_card(canvas, layout.card, canvas->theme->line);
    match_card_draw(&card, canvas, layout.about, true);
}

const Screen PAUSE_SCREEN = {sizeof(PauseScreen), .on_back = ACTION_RESUME,
                             .enter = enter,      .list = list,
                             .draw = draw,        .command = command};

/* The question that comes before a match with a score is dropped. */

static const struct {
    const char *question, *answer;
} WORDS[] = {
    [THEN_RESTART] = {TR_MARK("Start again?"), TR_MARK("Restart")},
    [THEN_LEAVE] = {TR_MARK("Leave the match?"), TR_MARK("Leave")},
    [THEN_QUIT] = {TR_MARK("Quit the game?"), TR_MARK("Quit")},
    [THEN_CHANGE_ARENA] = {TR_MARK("End it for you both?"), TR_MARK("Change arena")},
};

static void list_question(void *self, Menu *menu) {
    const CurrentMatch *current = ((const Context *)self)->current;
    const int then = menu->state->opened_by.value;
    const int run = current_endless_returns(current);
    const Phrase text =
        run >= 0
            ? tr_plural("The run will end at %d return", "The run will end at %d returns", run, run)
            : tr_format("The score, %s, will be lost", score_text(current).text);
    menu_ask(menu, (Question){tr(WORDS[then].question),
                              text.text,
                              {{tr("Keep playing"), .action = ACTION_RESUME},
                               {tr(WORDS[then].answer), .action = ACTION_DROP_MATCH, .id = then}}});
}

static void draw_behind_question(void *self, Canvas *canvas) {
    draw_dimmed_court(((const Context *)self)->current, canvas);
}

const Screen CONFIRM_SCREEN = {
    .on_back = ACTION_BACK, .list = list_question, .draw = draw_behind_question};
