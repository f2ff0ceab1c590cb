/* Entering the players of a new cup. It starts with those of the last one. */
#include "app/cup/menu_screen.h"
#include "app/match/current_cup.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const Vec2 MAX_LANDSCAPE = {900, 480};
static const Vec2 MAX_PORTRAIT = {520, 760};
static const double HELP_HEIGHT = 20, MAX_CELL_HEIGHT = 64;

static const char *const COMPUTER_NAMES[CUP_LIMIT] = {
    UNTRANSLATED("Pip", "Slab", "Dice", "Anvil", "Carom", "Mason", "Joker", "Hopper", "Bolt", "Cog",
                 "Dot", "Flip", "Gizmo", "Nib", "Volt", "Zip")};

enum { LABEL_SIZE = PERSON_NAME_SIZE + NUMBER_SIZE, ADDERS = 3, BUTTONS = ADDERS + 2 };

typedef struct {
    Context *context;
    char typed[TYPING_SIZE]; /* a list that was refused, to be mended */
    char labels[CUP_LIMIT][LABEL_SIZE];
    Rect grid;
} EntryScreen;

static Entrants *entrants_of(const EntryScreen *screen) {
    return &screen->context->cup->new_entrants;
}

static void show_error(const EntryScreen *screen, const Error *error) {
    notice_format(screen->context->notice, "Not added: %s", error_translate(error).text);
}

static void add(const EntryScreen *screen, const char *name, PlayerKind who) {
    Entrant entrant = {.who = who};
    Error error;
    if (!name_parse(name, entrant.name, &error) ||
        !entrants_add(entrants_of(screen), &entrant, &error))
        show_error(screen, &error);
}

static void add_typed(void *self, const char *text) {
    EntryScreen *screen = self;
    Error error;
    const bool is_added = *text == '\0' || entrants_add_list(entrants_of(screen), text, &error);
    SDL_strlcpy(screen->typed, is_added ? "" : text, sizeof screen->typed);
    if (!is_added)
        show_error(screen, &error);
}

static Action ask_for_names(void *self, int id) {
    const EntryScreen *screen = self;
    (void)id;
    return (Action){ACTION_ASK_FOR_TEXT,
                    .prompt = {tr("Names, with commas"), TYPING_SIZE - 1, add_typed, self,
                               .text = screen->typed, .appends = true}};
}

static void take_out(Entrants *entrants, int index) {
    Entrant *entrant = &entrants->all[index];
    entrants->count--;
    SDL_memmove(entrant, entrant + 1, (size_t)(entrants->count - index) * sizeof *entrant);
}

static bool is_entered(void *self, const char *name) {
    const int index = entrants_find(entrants_of(self), name);
    return index != NOBODY && entrants_of(self)->all[index].who == PLAYER_HUMAN;
}

static void add_or_take_out(void *self, const char *name) {
    if (is_entered(self, name))
        take_out(entrants_of(self), entrants_find(entrants_of(self), name));
    else
        add(self, name, PLAYER_HUMAN);
}

static Action pick(void *self, int id) {
    Action action = people_pick(tr("Who plays?"), add_or_take_out, self);
    (void)id;
    action.prompt.is_picked = is_entered;
    return action;
}

static PlayerKind first_level(const EntryScreen *screen) {
    return options_bot_of_level(screen->context->options->values->prefs.level);
}

static void add_computer(void *self) {
    int i = 0;
    while (i + 1 < CUP_LIMIT && entrants_find(entrants_of(self), COMPUTER_NAMES[i]) != NOBODY)
        i++;
    add(self, COMPUTER_NAMES[i], first_level(self));
}

/* Takes a person out. A computer first goes through its other levels. */
static void change_entrant(void *self, int index) {
    Entrants *entrants = entrants_of(self);
    Entrant *entrant = &entrants->all[index];
    if (entrant->who != PLAYER_HUMAN) {
        entrant->who = entrant->who == PLAYER_HARD ? PLAYER_EASY : entrant->who + 1;
        if (entrant->who != first_level(self))
            return;
    }
    take_out(entrants, index);
}

static Action start(void *self, int id) {
    const EntryScreen *screen = self;
    (void)id;
    if (entrants_of(screen)->count >= CUP_LEAST)
        return cup_start_or_ask(screen->context);
    notice_show(screen->context->notice,
                tr_plural("It takes at least %d player. Computers count",
                          "It takes at least %d players. Computers count", CUP_LEAST, CUP_LEAST)
                    .text);
    return action_of(ACTION_REDRAW);
}

/* Everybody in a cup is remembered as it starts, if there is room. */
static bool was_deleted(const EntryScreen *screen, const Entrant *entrant) {
    const People *people = &screen->context->roster->people;
    return entrant->who == PLAYER_HUMAN && people->count < PEOPLE_LIMIT &&
           people_find(people, entrant->name) < 0;
}

static void enter(void *self) {
    EntryScreen *screen = self;
    const Cup *last = &screen->context->cup->saved.cup;
    Entrants *entrants = entrants_of(screen);
    screen->context->cup->new_format = (CupFormat)screen->context->top->opened_by.value;
    screen->typed[0] = '\0';
    if (entrants->count > 0)
        return;
    for (int player = 0; player < last->entrants.count; player++) {
        if (!last->state.has_left[player] && !was_deleted(screen, &last->entrants.all[player]))
            entrants->all[entrants->count++] = last->entrants.all[player];
    }
}

/* They come before the players, so that adding one leaves the focus where it is. */
static void add_buttons(const EntryScreen *screen, Menu *menu, Rect *room) {
    const bool is_ready = entrants_of(screen)->count >= CUP_LEAST;
    const bool has_two_rows = rect_is_portrait(*room);
    const Rect area = rect_cut_top(room, rect_span(1 + has_two_rows, TOUCH_SIZE));
    const MenuItem items[BUTTONS] = {
        {tr("Type names"), .help = tr("One name, or several with commas between"),
         .is_default = !is_ready, .decide = ask_for_names},
        {tr("Pick people"), .help = tr("Those whom the game remembers"), .decide = pick},
        {tr("Add computer"), .help = tr("Choose it afterwards to change its level"),
         .choose = add_computer},
        {tr("Rules"), .help = tr("The game, the arena and the points"), .action = ACTION_CUP_MENU,
         .id = CUP_MENU_RULES},
        {tr("Start"),
         .help = screen->context->cup->new_format == CUP_KNOCKOUT
                     ? tr("The draw is by lot, and so are any byes")
                     : tr("The first two play, and the rest wait in this order"),
         .accent = is_ready ? ACCENT_MAIN : ACCENT_NONE, .is_default = is_ready, .decide = start}};
    for (int i = 0; i < BUTTONS; i++)
        menu_add(menu,
                 !has_two_rows ? rect_cell(area, BUTTONS, 1, i)
                 : i < ADDERS  ? rect_cell(area, ADDERS, 2, i)
                               : rect_cell(area, BUTTONS - ADDERS, 2, i - ADDERS + 2),
                 items[i]);
}

/* The cells are as wide as lets everybody be seen at once. */
static void add_entrants(EntryScreen *screen, Menu *menu, Rect room) {
    const Entrants *entrants = entrants_of(screen);
    const int most_rows = SDL_max(rect_fit(rect_height(room), TOUCH_SIZE), 1);
    const int columns = SDL_max(rect_is_portrait(menu->canvas->safe) ? 2 : 4,
                                (entrants->count + most_rows - 1) / most_rows);
    const int rows = SDL_min((CUP_LIMIT + columns - 1) / columns, most_rows);
    room.max.y = real_min(room.max.y, room.min.y + rect_span(rows, MAX_CELL_HEIGHT));
    screen->grid = room;
    for (int i = 0; i < entrants->count; i++) {
        const Entrant *entrant = &entrants->all[i];
        MenuItem item = {screen->labels[i], .help = tr("Choose a person to take them out"), .id = i,
                         .choose_id = change_entrant};
        if (entrant->who == PLAYER_HUMAN) {
            const Person person = roster_person(screen->context->roster, entrant->name);
            SDL_strlcpy(screen->labels[i], person.name, LABEL_SIZE);
            item.kit = person.kit;
        } else {
            /* TRANSLATORS: a computer player's name, and its level. */
            const Phrase label = tr_format(entrant->who == PLAYER_EASY     ? TR_MARK("%s (easy)")
                                           : entrant->who == PLAYER_NORMAL ? TR_MARK("%s (normal)")
                                                                           : TR_MARK("%s (hard)"),
                                           entrant->name);
            SDL_utf8strlcpy(screen->labels[i], label.text, LABEL_SIZE);
            item.help = tr("Choose a computer for its next level, and at last to take it out");
        }
        menu_add(menu, rect_cell(room, columns, rows, i), item);
    }
}

static void list(void *self, Menu *menu) {
    EntryScreen *screen = self;
    Rect room = panel_content_area(menu->canvas);
    const bool is_portrait = rect_is_portrait(room);
    room = rect_limit_size(room, is_portrait ? MAX_PORTRAIT : MAX_LANDSCAPE);
    menu->keeps_column = true;
    menu_add_header(menu, rect_cut_top(&room, TOUCH_SIZE),
                    screen->context->cup->new_format == CUP_KNOCKOUT ? tr("New cup")
                                                                     : tr("Winner stays on"));
    add_buttons(screen, menu, &room);
    if (rect_height(room) > rect_span(4, TOUCH_SIZE) + 2 * HELP_HEIGHT) {
        menu->help_place = rect_cut_bottom(&room, HELP_HEIGHT * (1 + is_portrait));
        room.min.y += GAP;
    }
    add_entrants(screen, menu, room);
}

static void draw_empty_grid(void *self, const Menu *menu) {
    const EntryScreen *screen = self;
    if (entrants_of(screen)->count == 0)
        label_draw(menu->canvas, tr_format("Add %d to %d players", CUP_LEAST, CUP_LIMIT).text,
                   screen->grid, (TextStyle){25, menu->canvas->theme->muted, ALIGN_CENTER, 0});
}

const Screen CUP_ENTRY_SCREEN = {sizeof(EntryScreen), .on_back = ACTION_BACK, .enter = enter,
                                 .list = list, .draw_tiles = draw_empty_grid};
