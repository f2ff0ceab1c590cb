/* The screens about the remembered people: who plays where, a list to pick one from, and one
   person's colour, name and tallies. */
#include "app/common/menu.h"
#include "app/common/roster.h"
#include "app/match/match_card.h"
#include "app/menus/player_choice.h"
#include "app/phones/phones.h"
#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

#include "base/letters.h"

#include <string.h>

static const Vec2 MAX_LANDSCAPE = {840, 520};
static const Vec2 MAX_PORTRAIT = {520, 840};
static const double CELL_WIDTH = 124; /* minimum */
static const double LINE_HEIGHT = 20;

enum { COLUMN_LIMIT = 4, ROW_LIMIT = 10 };

static Rect screen_area(const Canvas *canvas) {
    const Rect room = panel_content_area(canvas);
    return rect_limit_size(room, rect_is_portrait(room) ? MAX_PORTRAIT : MAX_LANDSCAPE);
}

static Action ask_for_text(const char *heading, const char *text,
                           void (*done)(void *owner, const char *text), void *owner) {
    return (Action){ACTION_ASK_FOR_TEXT,
                    .prompt = {heading, PERSON_NAME_LIMIT, done, owner, .text = text}};
}

static void set_page_count(Menu *menu, int count, int per_page) {
    menu->page_count = SDL_max((count + per_page - 1) / per_page, 1);
    menu->state->page = SDL_min(menu->state->page, menu->page_count - 1);
}

/* The grid of people, which the next screens share --------------------------------------------- */

typedef struct PeopleGrid PeopleGrid;
struct PeopleGrid {
    Context *context;
    Action (*take)(PeopleGrid *grid, const char *name);
    char filter[PERSON_NAME_SIZE];
    char typed[PERSON_NAME_SIZE]; /* a new name, for `update` to take once its screen has closed */
};

/* Lists the indexes of those whose names hold `filter`, by the alphabet. Returns how many. */
static int sort_people(const People *people, const char *filter, int order[PEOPLE_LIMIT]) {
    int count = 0;
    for (int i = 0; i < people->count; i++) {
        if (!letters_contain(people->all[i].name, filter))
            continue;
        int at = count++;
        for (; at > 0 && letters_compare(people->all[order[at - 1]].name, people->all[i].name) > 0;
             at--)
            order[at] = order[at - 1];
        order[at] = i;
    }
    return count;
}

static bool is_picked(const PeopleGrid *grid, const char *name) {
    const Prompt *prompt = &grid->context->top->opened_by.prompt;
    return prompt->is_picked && prompt->is_picked(prompt->owner, name);
}

static void note_new_name(void *self, const char *text) {
    name_clean(text, strlen(text), ((PeopleGrid *)self)->typed);
}

static Action ask_for_new_name(void *self, int id) {
    (void)id;
    return ask_for_text(tr("Name"), "", note_new_name, self);
}

static void set_filter(void *self, const char *text) {
    name_clean(text, strlen(text), ((PeopleGrid *)self)->filter);
}

static Action find_or_show_all(void *self, int id) {
    PeopleGrid *grid = self;
    (void)id;
    if (grid->filter[0] == '\0')
        return ask_for_text(tr("Find a name"), "", set_filter, self);
    grid->filter[0] = '\0';
    return action_of(ACTION_REDRAW);
}

/* `index` is -1 for nobody. The name is copied, as taking it may load the list again. */
static Action choose_person(void *self, int index) {
    PeopleGrid *grid = self;
    const Person person = index < 0 ? (Person){0} : grid->context->roster->people.all[index];
    return grid->take(grid, person.name);
}

static Action take_new_name(void *self, double seconds) {
    PeopleGrid *grid = self;
    Roster *roster = grid->context->roster;
    (void)seconds;
    if (grid->typed[0] == '\0')
        return action_of(ACTION_NONE);
    (void)roster_add(roster, grid->typed);
    const Person person = roster_person(roster, grid->typed);
    grid->typed[0] = grid->filter[0] = '\0';
    return is_picked(grid, person.name) ? action_of(ACTION_REDRAW) : grid->take(grid, person.name);
}

/* Adds one page: a few commands, and then the people. */
static void add_grid(const PeopleGrid *grid, Menu *menu, Rect room, bool offers_nobody) {
    const People *people = &grid->context->roster->people;
    const int columns = SDL_clamp(rect_fit(rect_width(room), CELL_WIDTH), 1, COLUMN_LIMIT);
    const int rows = SDL_clamp(rect_fit(rect_height(room), TOUCH_SIZE), 1, ROW_LIMIT);
    const int per_page = columns * rows;
    int order[PEOPLE_LIMIT];
    const int found = sort_people(people, grid->filter, order);
    MenuItem commands[3] = {{tr("New name"), .is_default = found == 0, .decide = ask_for_new_name}};
    int count = 1;
    if (offers_nobody && people->count > 0)
        commands[count++] = (MenuItem){tr("No name"), .id = -1, .decide = choose_person};
    if (grid->filter[0] != '\0' || count + found > per_page)
        commands[count++] = (MenuItem){grid->filter[0] != '\0' ? tr("Show all") : tr("Find"),
                                       .decide = find_or_show_all};
    set_page_count(menu, count + found, per_page);
    menu->keeps_column = true;
    const int first = menu->state->page * per_page;
    for (int i = first; i < SDL_min(first + per_page, count + found); i++) {
        const Person *person = i < count ? NULL : &people->all[order[i - count]];
        menu_add(menu, rect_cell(room, columns, rows, i - first),
                 person ? (MenuItem){person->name, .kit = person->kit, .id = order[i - count],
                                     .chosen = is_picked(grid, person->name),
                                     .is_default = i == count, .decide = choose_person}
                        : commands[i]);
    }
}

/* Adds the header before the items that decide how many pages it turns, so that the pager keeps
   the focus from one page to the next. */
static void add_header_first(Menu *menu, Rect place, const char *heading,
                             void (*add_rest)(void *self, Menu *menu, Rect room), Rect room) {
    add_rest(menu->screen, menu, room);
    menu->count = 0;
    menu_add_header(menu, place, heading);
    add_rest(menu->screen, menu, room);
}

/* Who plays where ------------------------------------------------------------------------------ */

typedef struct {
    PeopleGrid grid;
    int slot; /* the one that the next person takes */
} PlayersScreen;

/* The same screen names the four of doubles, as SCREEN_TEAMS. */
static int slot_count(const PlayersScreen *screen) {
    return screen->grid.context->top->id == SCREEN_TEAMS ? PLAYER_LIMIT : SIDES;
}

/* Slots are shown and filled team by team. */
static int player_in(const PlayersScreen *screen, int slot) {
    return slot_count(screen) == SIDES ? slot : slot / SIDES + slot % SIDES * SIDES;
}

static void focus_on_play(PlayersScreen *screen) {
    screen->grid.context->top->focus = ITEM_LIMIT; /* it is the last */
}

static Action fill_slot(PeopleGrid *grid, const char *name) {
    PlayersScreen *screen = (PlayersScreen *)grid;
    roster_set_player(grid->context->roster, player_in(screen, screen->slot), name);
    screen->slot = (screen->slot + 1) % slot_count(screen);
    if (screen->slot == 0)
        focus_on_play(screen);
    return action_of(ACTION_REDRAW);
}

static void enter_players(void *self) {
    PlayersScreen *screen = self;
    *screen = (PlayersScreen){.grid = {screen->grid.context, .take = fill_slot}};
    roster_refresh(screen->grid.context->roster);
}

static void choose_slot(void *self, int slot) {
    ((PlayersScreen *)self)->slot = slot;
}

static const char *label_slot(const PlayersScreen *screen, Menu *menu, int player,
                              const char *name) {
    const SidePlace place = current_side_place(screen->grid.context, player_side(player));
    const bool is_doubles = slot_count(screen) > SIDES;
    TextBuffer label;
    if (is_doubles && *name == '\0')
        return place_name_in_doubles(place, player >= SIDES);
    text_set(&label, "%s: %s", is_doubles ? doubles_role_name(player >= SIDES) : place_name(place),
             *name != '\0' ? name : tr("no name"));
    return menu_keep(menu, label.text);
}

/* Returns the line of help, which says so if a side cannot have its colour. */
static const char *add_slots(PlayersScreen *screen, Menu *menu, Rect *room) {
    static const PlayerKind all_people[PLAYER_LIMIT] = {PLAYER_HUMAN};
    const int count = slot_count(screen);
    const int rows = rect_is_portrait(menu->canvas->safe) ? count / SIDES : 1;
    const Rect area = rect_cut_top(room, rect_span(rows, TOUCH_SIZE));
    const char *help = tr("Choose a name for each player in turn");
    Person people[PLAYER_LIMIT];
    Kit worn[SIDES];
    roster_line_up(screen->grid.context->roster, all_people, count, people);
    kits_of_sides(people, worn);
    for (int slot = 0; slot < count; slot++) {
        const int player = player_in(screen, slot);
        menu_add(menu, rect_cell(area, count / rows, rows, slot),
                 (MenuItem){label_slot(screen, menu, player, people[player].name),
                            .kit = worn[player_side(player)], .id = slot,
                            .chosen = slot == screen->slot, .choose_id = choose_slot});
        if (player < SIDES && people[player].kit != KIT_NONE && people[player].kit != worn[player])
            help = tr("One side changes colour, to stay apart for colour-blind players");
    }
    return help;
}

static void add_players(void *self, Menu *menu, Rect room) {
    PlayersScreen *screen = self;
    const bool has_people = screen->grid.context->roster->people.count > 0;
    Rect footer = rect_cut_bottom(&room, TOUCH_SIZE);
    if (rect_height(room) > rect_span(3, TOUCH_SIZE) + LINE_HEIGHT + GAP)
        menu->help_place = rect_cut_bottom(&room, LINE_HEIGHT * (rect_is_portrait(room) ? 2 : 1));
    const char *help = add_slots(screen, menu, &room);
    if (rect_height(room) > rect_span(4, TOUCH_SIZE))
        room.min.y += 2 * GAP;
    add_grid(&screen->grid, menu, room, true);
    if (has_people)
        menu_add(menu, rect_cut_left(&footer, (rect_width(footer) - GAP) / 2),
                 (MenuItem){tr("Edit people"),
                            .help = tr("Colours and tallies; rename or delete somebody"),
                            .action = ACTION_OPEN, .id = SCREEN_PICK_PERSON});
    menu_add(menu, footer,
             slot_count(screen) == SIDES
                 ? (MenuItem){tr("Play"), .accent = ACCENT_MAIN, .action = ACTION_PLAY_CHOSEN}
                 : (MenuItem){tr("Done"), .accent = ACCENT_MAIN, .action = ACTION_BACK});
    for (MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        item->help = item->help ? item->help : help;
}

static void list_players(void *self, Menu *menu) {
    Rect room = screen_area(menu->canvas);
    const Rect header = rect_cut_top(&room, TOUCH_SIZE);
    (void)self;
    add_header_first(menu, header, tr("Players"), add_players, room);
}

const Screen PLAYERS_SCREEN = {sizeof(PlayersScreen), .on_back = ACTION_BACK,
                               .enter = enter_players, .update = take_new_name,
                               .list = list_players};

const Screen TEAMS_SCREEN = {sizeof(PlayersScreen), .on_back = ACTION_BACK, .enter = enter_players,
                             .update = take_new_name, .list = list_players};

/* Picking a person: for a Prompt's `done`, or if it has none, to edit them --------------------- */

typedef struct {
    PeopleGrid grid;
    Person picked; /* the action borrows the name */
} PickScreen;

static Action pick_person(PeopleGrid *grid, const char *name) {
    PickScreen *screen = (PickScreen *)grid;
    const Prompt *prompt = &grid->context->top->opened_by.prompt;
    screen->picked = roster_person(grid->context->roster, name);
    if (prompt->done) {
        prompt->done(prompt->owner, name);
        return action_of(prompt->is_picked ? ACTION_REDRAW : ACTION_BACK);
    }
    if (people_find(&grid->context->roster->people, name) < 0) /* the list is full */
        return action_of(ACTION_REDRAW);
    return (Action){ACTION_OPEN, SCREEN_PERSON, .path = screen->picked.name};
}

static void enter_pick(void *self) {
    PickScreen *screen = self;
    screen->grid = (PeopleGrid){screen->grid.context, .take = pick_person};
    roster_refresh(screen->grid.context->roster);
}

static void add_pickable(void *self, Menu *menu, Rect room) {
    const bool picks_several = menu->state->opened_by.prompt.is_picked != NULL;
    const Rect footer = picks_several ? rect_cut_bottom(&room, TOUCH_SIZE) : room;
    add_grid(self, menu, room, false);
    if (picks_several)
        menu_add(menu, footer,
                 (MenuItem){tr("Done"), .accent = ACCENT_MAIN, .action = ACTION_BACK});
}

static void list_pick(void *self, Menu *menu) {
    const char *heading = menu->state->opened_by.prompt.heading;
    Rect room = screen_area(menu->canvas);
    const Rect header = rect_cut_top(&room, TOUCH_SIZE);
    (void)self;
    add_header_first(menu, header, heading ? heading : tr("People"), add_pickable, room);
}

const Screen PICK_PERSON_SCREEN = {sizeof(PickScreen), .on_back = ACTION_BACK, .enter = enter_pick,
                                   .update = take_new_name, .list = list_pick};

/* One person ----------------------------------------------------------------------------------- */

typedef struct {
    Context *context;
    char name[PERSON_NAME_SIZE];
} PersonScreen;

typedef struct {
    Rect header, kits, commands, tallies;
    int columns; /* of the kits */
    int per_page;
} PersonLayout;

static const double TALLY_HEIGHT = 26, TALLY_WIDTH = 230; /* minimum */

static int tally_columns(Rect tallies) {
    return SDL_max(rect_fit(rect_width(tallies), TALLY_WIDTH), 1);
}

static PersonLayout lay_out_person(const Canvas *canvas) {
    Rect room = screen_area(canvas);
    PersonLayout layout = {.header = rect_cut_top(&room, TOUCH_SIZE)};
    layout.columns = rect_width(room) >= rect_span(4, CELL_WIDTH) ? 4 : 2;
    layout.kits = rect_cut_top(&room, rect_span(KIT_COUNT / layout.columns, TOUCH_SIZE));
    layout.commands = rect_cut_bottom(&room, TOUCH_SIZE);
    layout.tallies = room;
    layout.per_page = tally_columns(room) * SDL_max(rect_fit(rect_height(room), TALLY_HEIGHT), 1);
    return layout;
}

/* Lists those whom this person has played, by the alphabet. Returns how many. */
static int list_rivals(const PersonScreen *screen, int order[PEOPLE_LIMIT]) {
    const Roster *roster = screen->context->roster;
    const int all = sort_people(&roster->people, "", order);
    int count = 0;
    for (int i = 0; i < all; i++) {
        const char *rival = roster->people.all[order[i]].name;
        if (roster_wins(roster, screen->name, rival) + roster_wins(roster, rival, screen->name) > 0)
            order[count++] = order[i];
    }
    return count;
}

static void enter_person(void *self) {
    PersonScreen *screen = self;
    SDL_strlcpy(screen->name, screen->context->top->opened_by.path, sizeof screen->name);
}

static void recolor(void *self, int kit) {
    const PersonScreen *screen = self;
    roster_recolor(screen->context->roster, screen->name, (Kit)kit);
}

static void rename_person(void *self, const char *text) {
    PersonScreen *screen = self;
    char name[PERSON_NAME_SIZE];
    name_clean(text, strlen(text), name);
    if (roster_rename(screen->context->roster, screen->name, name)) {
        current_cup_rename(screen->context->cup, screen->name, name);
        phones_rename(screen->context->phones, screen->name, name);
        SDL_strlcpy(screen->name, name, sizeof screen->name);
    } else if (name[0] != '\0') {
        notice_show(screen->context->notice, tr("Somebody else has that name"));
    }
}

static Action ask_for_name(void *self, int id) {
    (void)id;
    return ask_for_text(tr("Name"), ((PersonScreen *)self)->name, rename_person, self);
}

static Action delete_person(void *self, int id) {
    const PersonScreen *screen = self;
    (void)id;
    roster_delete(screen->context->roster, screen->name);
    return action_of(ACTION_BACK);
}

static void list_person(void *self, Menu *menu) {
    const PersonScreen *screen = self;
    const PersonLayout layout = lay_out_person(menu->canvas);
    const Kit own = roster_person(screen->context->roster, screen->name).kit;
    int rivals[PEOPLE_LIMIT];
    if (menu->state->is_asking) { /* away from Delete, so a double click deletes nobody */
        menu_ask(menu, (Question){screen->name,
                                  tr("Delete this person and their tallies?"),
                                  {{tr("Keep"), .choose = menu_toggle_question},
                                   {tr("Delete"), .decide = delete_person}}});
        return;
    }
    set_page_count(menu, list_rivals(screen, rivals), layout.per_page);
    menu->keeps_column = true;
    menu_add_header(menu, layout.header, screen->name);
    for (int i = 0; i < KIT_COUNT; i++) {
        const Kit kit = (Kit)((i + 1) % KIT_COUNT);
        menu_add(menu, rect_cell(layout.kits, layout.columns, KIT_COUNT / layout.columns, i),
                 (MenuItem){kit_label(kit), .kit = kit, .chosen = kit == own, .id = (int)kit,
                            .is_default = kit == own, .choose_id = recolor});
    }
    menu_add(menu, rect_cell(layout.commands, 2, 1, 0),
             (MenuItem){tr("Rename"), .decide = ask_for_name});
    menu_add(menu, rect_cell(layout.commands, 2, 1, 1),
             (MenuItem){tr("Delete"), .choose = menu_toggle_question});
}

static void draw_tallies(void *self, const Menu *menu) {
    const PersonScreen *screen = self;
    Canvas *canvas = menu->canvas;
    if (menu->state->is_asking)
        return;
    const Roster *roster = screen->context->roster;
    const PersonLayout layout = lay_out_person(canvas);
    const int columns = tally_columns(layout.tallies);
    int rivals[PEOPLE_LIMIT] = {0};
    const int count = list_rivals(screen, rivals);
    const int first = screen->context->top->page * layout.per_page;
    if (count == 0)
        label_draw(canvas, tr("No matches against others yet"), layout.tallies,
                   (TextStyle){SMALL_TEXT, canvas->theme->muted, ALIGN_CENTER, 0});
    for (int i = first; i < SDL_min(first + layout.per_page, count); i++) {
        const Person *rival = &roster->people.all[rivals[i]];
        /* TRANSLATORS: wins, losses, and the rival's name. */
        const Phrase line =
            tr_format("%d – %d against %s", roster_wins(roster, screen->name, rival->name),
                      roster_wins(roster, rival->name, screen->name), rival->name);
        label_draw(canvas, line.text,
                   rect_cell(layout.tallies, columns, layout.per_page / columns, i - first),
                   (TextStyle){17, canvas->theme->text, ALIGN_CENTER, 0});
    }
}

const Screen PERSON_SCREEN = {sizeof(PersonScreen), .on_back = ACTION_BACK, .enter = enter_person,
                              .list = list_person, .draw_tiles = draw_tallies};
