#include "app/online/lobby_screen.h"

#include "app/common/arena_picker.h"
#include "app/common/menu.h"
#include "app/match/match_card.h"
#include "app/online/online.h"
#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/widget.h"

#include <string.h>

static const Vec2 MAX_LANDSCAPE = {920, 440};
static const Vec2 MAX_PORTRAIT = {460, 720};
static const double HEADING_HEIGHT = 36;
static const double PLAYER_HEIGHT = TOUCH_SIZE;
static const double LINE_HEIGHT = 20;
static const double LEAVE_WIDTH = 96;

static const int SLOW_ROUND_TRIP = 200; /* milliseconds; players notice this much */

typedef struct {
    Context *context;
    Session session;    /* the match on offer, at its start; rebuilt whenever it is needed */
    Scene scene;        /* the picture of that match */
    uint64_t scene_key; /* a hash of the pieces for which `scene` was started */
} LobbyScreen;

/* Where the parts of the lobby go, in a window of any shape. */
typedef struct {
    Rect heading; /* empty if there is no room for one */
    Rect card, players, rules, round_trip, ready, assists, spectators, leave;
    Rect steppers;    /* a row of three, for a host */
    double text_size; /* for the rules */
} LobbyLayout;

static double card_height(double width) {
    return (width - 2 * TILE_RIM) * COURT_HEIGHT / COURT_WIDTH + 2 * TILE_RIM + CAPTION_HEIGHT;
}

static void cut_buttons(LobbyLayout *layout, Rect *rest) {
    layout->spectators = rect_cut_bottom(rest, TOUCH_SIZE);
    layout->leave = rect_cut_right(&layout->spectators, LEAVE_WIDTH);
    layout->ready = rect_cut_bottom(rest, TOUCH_SIZE + 4);
    layout->assists = rect_cut_right(&layout->ready, LEAVE_WIDTH);
}

/* The picture and the steppers are at the left, and the words and buttons at the right. */
static void lay_out_landscape(LobbyLayout *layout, Canvas *canvas, const char *rules, bool steps) {
    Rect room = rect_limit_size(panel_content_area(canvas), MAX_LANDSCAPE);
    const double width = rect_width(room) * 0.58;
    const double height = card_height(width) + PLAYER_HEIGHT + GAP + steps * (TOUCH_SIZE + GAP);
    room = rect_limit_size(room, vec2(HUGE_VAL, real_max(height, 300)));
    Rect left = rect_cut_left(&room, width);
    room.min.x += rect_width(room) > 300 ? 2 * GAP : GAP / 2;
    if (steps)
        layout->steppers = rect_cut_bottom(&left, TOUCH_SIZE);
    layout->players = rect_cut_bottom(&left, PLAYER_HEIGHT);
    layout->card = left;
    cut_buttons(layout, &room);
    layout->round_trip = rect_cut_bottom(&room, LINE_HEIGHT);
    const double spare = rect_height(room) - HEADING_HEIGHT - GAP;
    layout->text_size =
        label_height(canvas, rules, 19, rect_width(room)) <= spare ? 19 : SMALL_TEXT;
    if (label_height(canvas, rules, layout->text_size, rect_width(room)) <= spare)
        layout->heading = rect_cut_top(&room, HEADING_HEIGHT);
    layout->rules = room;
}

static void lay_out_portrait(LobbyLayout *layout, Canvas *canvas, const char *rules, bool steps) {
    Rect room = rect_limit_size(panel_content_area(canvas), MAX_PORTRAIT);
    const double width = rect_width(room);
    layout->text_size = rect_height(room) >= 640 ? 17 : SMALL_TEXT;
    const double words = label_height(canvas, rules, layout->text_size, width);
    const double height = card_height(width) + PLAYER_HEIGHT + words + LINE_HEIGHT +
                          2 * TOUCH_SIZE + 4 + steps * (TOUCH_SIZE + GAP) + 6 * GAP;
    room = rect_limit_size(room, vec2(width, height + HEADING_HEIGHT + GAP));
    if (rect_height(room) >= height + HEADING_HEIGHT)
        layout->heading = rect_cut_top(&room, HEADING_HEIGHT);
    cut_buttons(layout, &room);
    if (steps)
        layout->steppers = rect_cut_bottom(&room, TOUCH_SIZE);
    layout->round_trip = rect_cut_bottom(&room, LINE_HEIGHT);
    layout->rules = rect_cut_bottom(&room, words);
    room.max.y -= GAP;
    layout->players = rect_cut_bottom(&room, PLAYER_HEIGHT);
    layout->card = room;
}

static bool is_hosting(const Context *context) {
    return context->online->connection && online_is_host(context->online);
}

void lobby_offer_chosen_arena(const Context *context) {
    if (is_hosting(context) && !online_offer(context->online, context->options->arena))
        notice_warn(context->notice, &context->online->error);
}

/* The picker's entry for the built-in arena that has the offered arena's name, or -1. */
static int find_offered(const Context *context) {
    const int entry = words_find(context->online->peer.terms.arena.name, arena_names());
    return entry < context->picker->arenas.count ? entry : -1;
}

/* A guest has only the built-in arenas in common with the host. */
static void ask_for_arena(const Context *context, int step) {
    const ArenaPicker *picker = context->picker;
    Peer *peer = &context->online->peer;
    const int count = SDL_min(arena_built_in_count(), picker->arenas.count);
    int entry = find_offered(context);
    if (entry < 0 && step < 0)
        entry = 0;
    for (int tries = 0; tries < count; tries++) {
        entry = (entry + step + count) % count;
        if (picker->modes[entry] == peer->terms.arena.mode) {
            peer_ask_for_arena(peer, picker->arenas.paths[entry]);
            return;
        }
    }
}

void lobby_adopt_offered_arena(const Context *context) {
    const char *offered = context->online->peer.terms.arena.name;
    if (is_hosting(context) && strcmp(offered, context->options->arena->name) != 0 &&
        find_offered(context) >= 0)
        picker_choose(context->picker, find_offered(context));
}

static void change_arena(const Context *context, int step) {
    if (!online_is_host(context->online)) {
        ask_for_arena(context, step);
        return;
    }
    lobby_adopt_offered_arena(context);
    picker_step_past_broken(context->picker, step);
    lobby_offer_chosen_arena(context);
}

static void offer_options(const Context *context) {
    lobby_adopt_offered_arena(context);
    lobby_offer_chosen_arena(context);
}

void lobby_ask_for_match(const Context *context, bool in_next_arena) {
    Peer *peer = &context->online->peer;
    picker_refresh(context->picker);
    if (peer->state == PEER_LOBBY) /* the other end has already asked */
        return;
    if (in_next_arena)
        change_arena(context, 1);
    else if (peer->state == PEER_OVER)
        peer_set_ready(peer, true);
    else if (online_is_host(context->online))
        offer_options(context);
    else
        peer_ask_for_arena(peer, NULL);
}

static void enter(void *self) {
    const LobbyScreen *screen = self;
    picker_refresh(screen->context->picker);
}

static void step_arena(void *self, int step) {
    const LobbyScreen *screen = self;
    change_arena(screen->context, step);
}

static void step_game_type(void *self, int step) {
    const Context *context = ((const LobbyScreen *)self)->context;
    lobby_adopt_offered_arena(context);
    picker_step_game_type(context->picker, step);
    lobby_offer_chosen_arena(context);
}

static void offer_new_rules(void *self, int step) {
    const LobbyScreen *screen = self;
    (void)step;
    offer_options(screen->context);
}

static void toggle_ready(void *self) {
    Peer *peer = &((const LobbyScreen *)self)->context->online->peer;
    peer_set_ready(peer, !peer->own.is_ready);
}

static void take_name(void *self, const char *name) {
    Roster *roster = ((const LobbyScreen *)self)->context->roster;
    roster->is_flagged[GUEST] = false;
    roster_set_player(roster, 0, name);
}

/* The match must not begin while another screen is open. */
static void take_back_ready(void *self) {
    peer_set_ready(&((const LobbyScreen *)self)->context->online->peer, false);
}

static Action ask_for_name(void *self, int id) {
    (void)id;
    take_back_ready(self);
    return people_pick(tr("Your name"), take_name, self);
}

static const char *describe_rules(LobbyScreen *screen, char out[RULES_TEXT_SIZE]) {
    const Peer *peer = &screen->context->online->peer;
    const MatchSetup setup = terms_setup(&peer->terms);
    const char *names[SIDES];
    for (int side = 0; side < SIDES; side++)
        names[side] = side == peer->side ? tr("You") : tr("Friend");
    session_init(&screen->session, &setup);
    rules_text(&screen->session.match, setup.arena, out);
    rules_text_add_assists(out, &screen->session,
                           screen->context->options->values->prefs.game_speed, true, names);
    return out;
}

static LobbyLayout lay_out(LobbyScreen *screen, Canvas *canvas) {
    char rules[RULES_TEXT_SIZE];
    LobbyLayout layout = {0};
    (rect_is_portrait(panel_content_area(canvas)) ? lay_out_portrait : lay_out_landscape)(
        &layout, canvas, describe_rules(screen, rules), online_is_host(screen->context->online));
    return layout;
}

/* In a narrow row, the speed gets all that its neighbours can spare. */
static void add_rules(const LobbyScreen *screen, Menu *menu, Rect row) {
    UserOptions *options = screen->context->options;
    const Terms *terms = &screen->context->online->peer.terms;
    const int game_type = game_type_of(terms->arena.mode, (RuleSetId)terms->options.rules.set);
    const double third = rect_width(rect_cell(row, 3, 1, 0));
    const double speed_width = menu_option_width(menu->canvas, options, OPTION_BALL_SPEED);
    const bool is_narrow = speed_width > third;
    const char *type = tr(GAME_TYPES[game_type].name);
    /* TRANSLATORS: a way to play, such as Classic or Smash. */
    const Phrase rules = tr_format("%s rules", type);
    const bool has_room = third > 150 && widget_stepper_width(menu->canvas, rules.text) <= third;
    const char *name = has_room ? rules.text : type;
    const Rect left =
        rect_cut_left(&row, is_narrow ? widget_stepper_width(menu->canvas, name) : third);
    const Rect right = rect_cut_right(
        &row, is_narrow ? menu_option_width(menu->canvas, options, OPTION_POINTS) : third);
    menu_add(menu, left,
             (MenuItem){tr("Way to play"), name, .kind = WIDGET_STEPPER, .adjust = step_game_type});
    menu_add_option(menu, row, options,
                    (MenuItem){tr("Ball speed"), .kind = WIDGET_STEPPER, .id = OPTION_BALL_SPEED,
                               .adjust = offer_new_rules});
    menu_add_option(menu, right, options,
                    (MenuItem){tr("Points"), .kind = WIDGET_STEPPER, .id = OPTION_POINTS,
                               .adjust = offer_new_rules});
}

static void list(void *self, Menu *menu) {
    LobbyScreen *screen = self;
    const Peer *peer = &screen->context->online->peer;
    const Arena *arena = &peer->terms.arena;
    const LobbyLayout layout = lay_out(screen, menu->canvas);
    menu_add(menu, layout.card,
             (MenuItem){tr("Arena"), arena_tr(arena, arena->name), arena_tr(arena, arena->about),
                        .kind = WIDGET_CARD, .adjust = step_arena});
    if (peer->own.who == PLAYER_HUMAN)
        menu_add(menu, rect_cell(layout.players, SIDES, 1, peer->side),
                 (MenuItem){tr("Your name"), .kind = WIDGET_BARE, .decide = ask_for_name});
    if (online_is_host(screen->context->online))
        add_rules(screen, menu, layout.steppers);
    menu_add(menu, layout.ready,
             (MenuItem){peer->own.is_ready ? tr("Not ready") : tr("Ready"),
                        .accent = peer->own.is_ready ? ACCENT_NONE : ACCENT_MAIN,
                        .is_default = true, .choose = toggle_ready});
    menu_add(menu, layout.assists,
             (MenuItem){tr("Assists"), .action = ACTION_OPEN, .id = SCREEN_ASSISTS,
                        .choose = take_back_ready});
    menu_add(menu, layout.spectators, spectators_item(peer));
    menu_add(menu, layout.leave,
             (MenuItem){tr("Leave"), .on_escape = true, .action = ACTION_SHOW_TITLE});
}

static Phrase status_of(const char *name, bool is_ready, bool is_away) {
    if (is_ready) /* TRANSLATORS: %s is a player's name, or "You" or "Friend". */
        return tr_format("%s: ready", name);
    return is_away ? tr_format("%s: away", name) : tr_format("%s: not ready", name);
}

static void draw_player(const Peer *peer, Canvas *canvas, Rect place, int side) {
    const Theme *theme = canvas->theme;
    const bool is_own = side == peer->side;
    const bool is_ready = is_own ? peer->own.is_ready : peer_other_is_ready(peer);
    const bool is_away = !is_own && peer->theirs.is_away;
    const char *name = peer_person(peer, side)->name;
    const char *stand_in = is_own ? tr("You") : tr("Friend");
    TextBuffer who;
    /* The name is what gives way, so that a long one cannot hide the status. */
    const double status =
        text_width(canvas, status_of(TEXT_ELLIPSIS, is_ready, is_away).text, SMALL_TEXT);
    const int shown = (int)text_fit(canvas, name, SMALL_TEXT, rect_width(place) - status - 2);
    text_set(&who, "%.*s%s", shown, name,
             name[0] == '\0'       ? stand_in
             : name[shown] != '\0' ? TEXT_ELLIPSIS
                                   : "");
    const bool asks_name = is_own && !is_ready && name[0] == '\0' && peer->own.who == PLAYER_HUMAN;
    shape_round_rect(canvas, place, 7, panel_color(theme, theme->sides[side], is_ready ? 1 : 0.16));
    label_draw(canvas,
               asks_name ? tr("Add your name") : status_of(who.text, is_ready, is_away).text, place,
               (TextStyle){17, is_ready ? theme->background : theme->sides[side], ALIGN_CENTER, 0});
}

static void draw_round_trip(Canvas *canvas, Rect place, int milliseconds) {
    const bool is_long = milliseconds >= SLOW_ROUND_TRIP;
    /* TRANSLATORS: the round trip is what players call the ping. */
    const Phrase words = milliseconds <= 0 ? tr_format("Measuring the round trip")
                         : is_long ? tr_format("Round trip %d ms: expect jumps", milliseconds)
                                   : tr_format("Round trip %d ms", milliseconds);
    label_draw(
        canvas, words.text, place,
        (TextStyle){17, is_long ? canvas->theme->highlight : canvas->theme->muted, ALIGN_LEFT, 0});
}

static void draw(void *self, Canvas *canvas) {
    LobbyScreen *screen = self;
    const LobbyLayout layout = lay_out(screen, canvas);
    char rules[RULES_TEXT_SIZE];
    panel_draw_wallpaper(canvas);
    if (rect_height(layout.heading) > 0)
        label_draw(canvas, tr("Playing online"), layout.heading,
                   (TextStyle){30, canvas->theme->text, ALIGN_LEFT, 0});
    label_draw_lines(canvas, describe_rules(screen, rules), layout.rules,
                     (TextStyle){layout.text_size, canvas->theme->text, ALIGN_LEFT, 0});
    draw_round_trip(canvas, layout.round_trip, screen->context->online->round_trip_ms);
}

static void draw_tiles(void *self, const Menu *menu) {
    LobbyScreen *screen = self;
    const Peer *peer = &screen->context->online->peer;
    const Arena *arena = &peer->terms.arena;
    const Rect players = lay_out(screen, menu->canvas).players;
    const uint64_t key = sprite_key('l', arena->pieces, (size_t)arena->piece_count * sizeof(Piece));
    if (key != screen->scene_key)
        scene_init(&screen->scene, arena);
    screen->scene_key = key;
    scene_set_people(&screen->scene, peer_setup(peer, NULL).people);
    kits_wear(menu->canvas, screen->scene.people);
    for (int side = 0; side < SIDES; side++)
        draw_player(peer, menu->canvas, rect_cell(players, SIDES, 1, side), side);
    picture_take(&screen->scene.picture, &screen->session.match, arena);
    hud_draw_court(menu->canvas, &screen->scene,
                   canvas_court_view(menu->canvas, widget_picture(&menu->widgets[0]), false));
}

const Screen LOBBY_SCREEN = {sizeof(LobbyScreen), .enter = enter, .list = list, .draw = draw,
                             .draw_tiles = draw_tiles};
