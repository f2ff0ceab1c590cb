#include "app/screens/title/links.h"

#include "app/sharing.h"

static void copy_link(const LinksScreen *links) {
    if (!picker_refuses(links->picker))
        sharing_copy_link(links->picker->options, links->who);
}

/* Each opens a screen, unless it has a function. */
static const struct {
    const char *label, *help;
    ScreenId screen;
    void (*act)(const LinksScreen *links);
} LINKS[] = {
    {"Settings", .screen = SCREEN_SETTINGS},
    {"Workshop", "Build an arena, and watch the collision work", .screen = SCREEN_WORKSHOP},
    {"Matches", "Watch the matches that you have saved", .screen = SCREEN_MATCHES},
    {"Copy link", "A link that opens this game in a friend's browser", .act = copy_link},
};

/* An id is a row's index, ID_QUIT, or for "More" minus the first row behind it. */
enum { ROW_COUNT = SDL_arraysize(LINKS), ID_QUIT = ROW_COUNT };

int links_count(const LinksScreen *links) {
    return ROW_COUNT + (links->quit != NULL);
}

int links_least_cells(const LinksScreen *links) {
    return 2 + (links->quit != NULL);
}

static MenuItem item_of(int row) {
    return (MenuItem){LINKS[row].label, .help = LINKS[row].help, .id = row};
}

MenuItem links_item(const LinksScreen *links, int index, int cells) {
    const int for_rows = cells - (links->quit != NULL);
    if (index == for_rows) /* Esc only points at it, so that one press too many closes nothing */
        return (MenuItem){"Quit", .id = ID_QUIT, .on_escape = true};
    return index == for_rows - 1 && for_rows < ROW_COUNT ? (MenuItem){"More", .id = -index}
                                                         : item_of(index);
}

void links_follow(LinksScreen *links, int id) {
    if (id < 0) {
        navigation_open(links->navigation, SCREEN_LINKS);
        navigation_open_top(links->navigation)->subject = -id;
    } else if (id == ID_QUIT) {
        *links->quit = true;
    } else if (LINKS[id].act) {
        LINKS[id].act(links);
    } else {
        navigation_open(links->navigation, LINKS[id].screen);
    }
}

static void go_back(void *self) {
    const LinksScreen *links = self;
    navigation_close(links->navigation);
}

/* The list closes first, so that coming back leads to the title. */
static void choose(void *self, int id) {
    go_back(self);
    links_follow(self, id);
}

static void list(void *self, Menu *menu) {
    (void)self;
    for (int row = menu->state->subject; row < ROW_COUNT; row++) {
        MenuItem item = item_of(row);
        item.choose_id = choose;
        menu_add(menu, MENU_FLOW, item);
    }
    menu_flow(menu, "More", (MenuItem){"Back", .choose = go_back});
}

const Screen LINKS_SCREEN = {.is_submenu = true, .list = list};
