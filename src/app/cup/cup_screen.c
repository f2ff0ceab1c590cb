/* The screen between a cup's matches: where it stands, and who is next on which side. */
#include "app/cup/board.h"
#include "app/cup/menu_screen.h"
#include "app/match/match_card.h"
#include "app/phones/phones.h"
#include "game/large_ball.h"
#include "view/draw/kits.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double CORNER_WIDTH = 72; /* of Back and More */
static const double PAGER_WIDTH = 96;

enum { LINE_SIZE = 2 * PERSON_NAME_SIZE + 64, TICKS_PER_PIECE = 64 };

typedef struct {
    Context *context;
    bool prefers_skip; /* the last match between computers was skipped */

    /* A match that is being skipped is played unseen, as fast as the frames allow. */
    bool is_skipping;
    Arena arena;
    Session session;
    int64_t quiet_ticks;
} CupScreen;

typedef struct {
    Rect back, heading, more, board, pager, buttons;
    Rect players[SIDES];
} CupLayout;

static const Cup *cup_of(const CupScreen *screen) {
    return &screen->context->cup->saved.cup;
}

static PlayerKind kind_on(const Cup *cup, int side) {
    return cup->entrants.all[cup->state.next[side]].who;
}

static CupLayout lay_out(const Cup *cup, const Canvas *canvas) {
    Rect room = panel_content_area(canvas);
    const double height = real_clamp(rect_height(room) * 0.135, TOUCH_SIZE, 76);
    const bool is_portrait = rect_is_portrait(room);
    CupLayout layout = {.heading = rect_cut_top(&room, TOUCH_SIZE)};
    layout.back = rect_cut_left(&layout.heading, CORNER_WIDTH);
    layout.more = rect_cut_right(&layout.heading, CORNER_WIDTH);
    layout.buttons = rect_cut_bottom(&room, is_portrait ? TOUCH_SIZE : height);
    if (is_portrait && !cup->state.is_over) {
        const Rect both = rect_cut_bottom(&room, real_max(height * 0.62, TOUCH_SIZE));
        layout.players[0] = rect_cell(both, SIDES, 1, 0);
        layout.players[1] = rect_cell(both, SIDES, 1, 1);
    } else if (!is_portrait) {
        const double width = rect_width(room) * 0.36;
        layout.players[0] = rect_cut_left(&layout.buttons, width);
        layout.players[1] = rect_cut_right(&layout.buttons, width);
    }
    layout.board = rect_inset(room, 2);
    if (board_page_count(cup, layout.board) > 1)
        layout.pager = rect_cut_left(&layout.buttons, PAGER_WIDTH);
    return layout;
}

static void enter(void *self) {
    CupScreen *screen = self;
    const Cup *cup = cup_of(screen);
    screen->is_skipping = false;
    screen->context->top->page =
        cup->state.next_tie > 0 ? cup_round_of(cup, cup->state.next_tie) - 1 : cup->state.rounds;
}

static Action watch(void *self, int id) {
    (void)id;
    ((CupScreen *)self)->prefers_skip = false;
    return action_of(ACTION_PLAY_CUP_MATCH);
}

/* It has the seed and the rules that watching would have, and so the same result. */
static void skip(void *self) {
    CupScreen *screen = self;
    MatchSetup setup =
        cup_next_setup(cup_of(screen), invocation_setup(screen->context->current->invocation));
    if (screen->is_skipping)
        return;
    screen->arena = *setup.arena;
    setup.arena = &screen->arena;
    large_ball_apply(&screen->arena, setup.rules.ball_growth);
    session_init(&screen->session, &setup);
    screen->quiet_ticks = 0;
    screen->is_skipping = screen->prefers_skip = true;
}

static Action play_unseen(CupScreen *screen) {
    const Match *match = &screen->session.match;
    while (screen->is_skipping && budget_allows(screen->context->budget)) {
        for (int i = 0; i < TICKS_PER_PIECE && screen->is_skipping; i++)
            screen->is_skipping = cup_step_match(&screen->session, &screen->quiet_ticks);
    }
    if (screen->is_skipping)
        return action_of(ACTION_REDRAW);
    if (match->phase == PHASE_OVER)
        (void)current_cup_add(screen->context->cup, cup_result_of(cup_of(screen), match));
    else
        notice_show(screen->context->notice,
                    tr("These two never score. Under More, change the game, or let one drop out"));
    return action_of(ACTION_SHOW_CUP);
}

static Action update(void *self, double seconds) {
    CupScreen *screen = self;
    screen->context->current->watched_seconds += seconds;
    return screen->is_skipping ? play_unseen(screen) : action_of(ACTION_NONE);
}

static void add_buttons(const CupScreen *screen, Menu *menu, Rect place) {
    const Cup *cup = cup_of(screen);
    if (cup->state.is_over) {
        menu_add(
            menu, place,
            cup->state.champion == NOBODY
                ? (MenuItem){tr("Games night"), .accent = ACCENT_MAIN, .action = ACTION_BACK}
                : (MenuItem){tr("Champion"), .accent = ACCENT_MAIN, .action = ACTION_SHOW_CUP});
    } else if (kind_on(cup, 0) == PLAYER_HUMAN || kind_on(cup, 1) == PLAYER_HUMAN) {
        menu_add(menu, place,
                 (MenuItem){tr("Play"), .accent = ACCENT_MAIN, .action = ACTION_PLAY_CUP_MATCH});
    } else {
        menu_add(menu, rect_cell(place, 2, 1, 0), (MenuItem){tr("Watch"), .decide = watch});
        menu_add(menu, rect_cell(place, 2, 1, 1),
                 (MenuItem){tr("Skip"), .chosen = screen->is_skipping,
                            .is_default = screen->prefers_skip, .choose = skip});
        menu->widgets[screen->prefers_skip].accent = ACCENT_MAIN;
    }
}

static const char *heading_of(const CupScreen *screen, Menu *menu) {
    const Cup *cup = cup_of(screen);
    const CupState *state = &cup->state;
    if (state->is_over)
        return cup->format == CUP_KNOCKOUT ? tr("The cup") : tr("Winner stays on");
    if (cup->format == CUP_KNOCKOUT || state->holder == NOBODY || state->streak < 2)
        return current_cup_round_name(screen->context->cup, 0);
    /* TRANSLATORS: a name, and how many matches they have won. */
    return menu_keep(
        menu,
        tr_format("%s: %d in a row", cup->entrants.all[state->holder].name, state->streak).text);
}

static void list(void *self, Menu *menu) {
    CupScreen *screen = self;
    const CupLayout layout = lay_out(cup_of(screen), menu->canvas);
    char pages[NUMBER_SIZE];
    menu->heading = heading_of(screen, menu);
    menu->heading_place = layout.heading;
    menu->texts_go = TEXTS_LAST;
    menu->page_count = board_page_count(cup_of(screen), layout.board);
    menu->state->page = SDL_min(menu->state->page, menu->page_count - 1);
    (void)snprintf(pages, sizeof pages, "%d / %d", menu->state->page + 1, menu->page_count);
    add_buttons(screen, menu, layout.buttons);
    if (menu->page_count > 1)
        menu_add(menu, layout.pager,
                 (MenuItem){tr("Page"), pages, .kind = WIDGET_STEPPER, .turns_page = true});
    menu_add(menu, layout.back, (MenuItem){tr("Back"), .action = ACTION_BACK});
    menu_add(menu, layout.more,
             (MenuItem){tr("More"), .action = ACTION_CUP_MENU, .id = CUP_MENU_MORE});
}

/* Where they play, if that fits in `width`, and with what. */
static void describe_player(const CupScreen *screen, int side, double width, char out[LINE_SIZE]) {
    static const char *const levels[] = {[PLAYER_EASY] = TR_MARK("easy bot"),
                                         [PLAYER_NORMAL] = TR_MARK("normal bot"),
                                         [PLAYER_HARD] = TR_MARK("hard bot")};
    const Context *context = screen->context;
    const Cup *cup = cup_of(screen);
    char device[NUMBER_SIZE];
    bool has_phone[SIDES];
    for (int i = 0; i < SIDES; i++)
        has_phone[i] = phones_has(context->phones, cup->entrants.all[cup->state.next[i]].name);
    const bool alone = kind_on(cup, 1 - side) != PLAYER_HUMAN || has_phone[1 - side];
    if (kind_on(cup, side) == PLAYER_HUMAN)
        hints_name_device(context->controls, context->canvas, context->options->arena->mode, side,
                          has_phone[side] ? DEVICE_PHONE
                                          : controls_likely_device(context->controls, side, alone),
                          device, sizeof device);
    else
        SDL_utf8strlcpy(device, tr(levels[kind_on(cup, side)]), sizeof device);
    (void)snprintf(out, LINE_SIZE, "%s" TEXT_DOT "%s",
                   place_name(current_side_place(context, side)), device);
    if (text_width(context->canvas, out, SMALL_TEXT) > width)
        SDL_strlcpy(out, device, LINE_SIZE);
}

static void draw_player(Canvas *canvas, Rect place, const char *name, const char *about,
                        Color color) {
    const double height = rect_height(place);
    const double size = real_max(round(height * 0.27), SMALL_TEXT);
    panel_draw_card(canvas, place, color);
    Rect rest = {{place.min.x + GAP, place.min.y + 3}, {place.max.x - GAP, place.max.y - 4}};
    Rect below = rest;
    rest.max.y = below.min.y = rest.max.y - size * 1.15;
    label_draw(canvas, name, rest, (TextStyle){round(height * 0.5), color, ALIGN_CENTER, 0});
    label_draw(canvas, about, below, (TextStyle){size, canvas->theme->text, ALIGN_CENTER, 0});
}

static void draw_next_players(const CupScreen *screen, Canvas *canvas, const Rect places[SIDES]) {
    const CurrentCup *current = screen->context->cup;
    const Cup *cup = cup_of(screen);
    const Person people[PLAYER_LIMIT] = {current_cup_person(current, cup->state.next[0]),
                                         current_cup_person(current, cup->state.next[1])};
    kits_wear(canvas, people);
    for (int side = 0; side < SIDES; side++) {
        char about[LINE_SIZE];
        describe_player(screen, side, rect_width(places[side]) - 2 * GAP, about);
        draw_player(canvas, places[side], people[side].name, about, canvas->theme->sides[side]);
    }
}

static void draw(void *self, Canvas *canvas) {
    const CupScreen *screen = self;
    const CupLayout layout = lay_out(cup_of(screen), canvas);
    panel_draw_wallpaper(canvas);
    if (!cup_of(screen)->state.is_over)
        draw_next_players(screen, canvas, layout.players);
    board_draw(canvas, screen->context->cup, layout.board, screen->context->top->page);
}

const Screen CUP_SCREEN = {sizeof(CupScreen), .on_back = ACTION_BACK, .enter = enter,
                           .update = update,  .list = list,           .draw = draw};
