#include "app/screens/links.h"

#include "app/sharing.h"

static void copy_link(const LinksScreen *links) {
    if (!picker_refuses(links->picker))
        sharing_copy_link(links->picker->options);
}

static void quit(const LinksScreen *links) {
    *links->quit = true;
}

/* Each opens a screen, unless it has a function. Quit is last, as a browser leaves it out. */
static const struct {
    const char *label, *help;
    ScreenId screen;
    void (*act)(const LinksScreen *links);
} LINKS[] = {
    {"Settings", .screen = SCREEN_SETTINGS},
    {"Copy link", "A link that carries this arena to a friend's browser", .act = copy_link},
    {"Quit", .act = quit},
};

int links_count(const LinksScreen *links) {
    return (int)SDL_arraysize(LINKS) - (links->quit ? 0 : 1);
}

/* Esc only points at Quit, so that one press too many closes nothing. The id of "More" is minus
   the first link behind it. */
Item links_item(const LinksScreen *links, int index, int cells) {
    if (index == cells - 1 && cells < links_count(links))
        return (Item){"More", .id = -index, .on_escape = links->quit != NULL};
    return (Item){LINKS[index].label, .help = LINKS[index].help, .id = index,
                  .on_escape = LINKS[index].act == quit};
}

void links_follow(LinksScreen *links, int id) {
    if (id < 0) {
        navigation_open(links->navigation, SCREEN_LINKS);
        navigation_open_top(links->navigation)->subject = -id;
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
    const int count = links_count(self);
    for (int i = menu->state->subject; i < count; i++) {
        Item item = links_item(self, i, count);
        item.choose_id = choose;
        menu_add(menu, MENU_FLOW, item);
    }
    menu_flow(menu, "More", (Item){"Back", .choose = go_back});
}

const Screen LINKS_SCREEN = {.is_submenu = true, .list = list};
