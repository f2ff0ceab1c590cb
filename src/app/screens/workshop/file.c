#include "app/screens/workshop/file.h"

#include "app/platform.h"
#include "os/folders.h"
#include "view/draw/text.h"

#include <string.h>

static void go_back(void *self) {
    const WorkshopFileScreen *screen = self;
    navigation_close(screen->keeping->navigation);
}

static void request(void *self, int errand) {
    const WorkshopFileScreen *screen = self;
    keeping_request(screen->keeping, (Errand)errand);
}

static void save(void *self, int way) {
    const WorkshopFileScreen *screen = self;
    keeping_save(screen->keeping, (SaveWay)way);
}

static void copy_link(void *self) {
    const WorkshopFileScreen *screen = self;
    go_back(self);
    keeping_copy_link(screen->keeping);
}

static void download(void *self) {
    const WorkshopFileScreen *screen = self;
    go_back(self);
    keeping_download(screen->keeping);
}

static void open_list(void *self) {
    const WorkshopFileScreen *screen = self;
    navigation_open(screen->keeping->navigation, SCREEN_WORKSHOP_OPEN);
}

static void list_deeds(void *self, Menu *menu) {
    const WorkshopFileScreen *screen = self;
    const char *path = screen->keeping->home.path;
    menu_add(menu, MENU_FLOW,
             (Item){"New", .help = "Start from an empty court", .id = ERRAND_START_EMPTY,
                    .choose_id = request});
    menu_add(menu, MENU_FLOW,
             (Item){"Open", .help = "Start from a built-in arena, or go on with one of yours",
                    .choose = open_list});
    menu_add(menu, MENU_FLOW,
             (Item){"Save", .help = *path ? "Write it to its file" : "Add it to your arenas",
                    .id = SAVE_AS_USUAL, .choose_id = save});
    if (*path)
        menu_add(menu, MENU_FLOW,
                 (Item){"Save a copy", .help = "Add it to your arenas, and go on in that file",
                        .id = SAVE_A_COPY, .choose_id = save});
    menu_add(menu, MENU_FLOW,
             (Item){"Copy link", .help = "A link that carries this arena to a friend's browser",
                    .choose = copy_link});
    if (platform_offers_downloads())
        menu_add(menu, MENU_FLOW,
                 (Item){"Download", .help = "Its text, as a file", .choose = download});
    menu_add(menu, MENU_FLOW,
             (Item){"Leave the workshop", .id = ERRAND_LEAVE, .choose_id = request});
    menu_flow(menu, "File", (Item){"Back", .choose = go_back});
}

/* The user's own come first. */
static int index_at(const WorkshopFileScreen *screen, int place) {
    return (screen->arenas.built_in + screen->first + place) % screen->arenas.count;
}

static int listed_count(const WorkshopFileScreen *screen) {
    return SDL_min(OPEN_LIST_LENGTH, screen->arenas.count - screen->first);
}

/* An arena of the user's goes by its own name, if it has one that can be read. */
static void read_names(WorkshopFileScreen *screen) {
    Arena *arena = SDL_malloc(sizeof *arena);
    for (int i = 0; i < listed_count(screen); i++) {
        const char *source = screen->arenas.sources[index_at(screen, i)];
        char file[PATH_SIZE];
        Error ignored;
        const bool is_named =
            arena && !arena_name_is_built_in(source) && arena_load_plain(source, arena, &ignored) &&
            strcmp(arena->name, ARENA_UNNAMED) != 0 && text_is_legible(screen->canvas, arena->name);
        SDL_utf8strlcpy(screen->names[i], is_named ? arena->name : arena_short_name(source, file),
                        OPEN_NAME_SIZE);
        SDL_utf8strlcpy(file, os_file_name(source), OPEN_NAME_SIZE);
        (void)snprintf(screen->helps[i], sizeof *screen->helps, "Saving changes %.*s",
                       OPEN_NAME_SIZE, file);
    }
    SDL_free(arena);
}

static void enter_list(void *self) {
    WorkshopFileScreen *screen = self;
    screen->first = 0;
    user_options_list_arenas(screen->keeping->options, &screen->arenas);
    read_names(screen);
}

static void open_arena(void *self, int index) {
    const WorkshopFileScreen *screen = self;
    keeping_request_open(screen->keeping, screen->arenas.sources[index]);
}

static void show_more(void *self) {
    WorkshopFileScreen *screen = self;
    screen->first += OPEN_LIST_LENGTH;
    if (screen->first >= screen->arenas.count)
        screen->first = 0;
    read_names(screen);
    navigation_open_top(screen->keeping->navigation)->focus = 0;
}

static void list_arenas(void *self, Menu *menu) {
    const WorkshopFileScreen *screen = self;
    const ArenaList *arenas = &screen->arenas;
    for (int i = 0; i < listed_count(screen); i++) {
        const int index = index_at(screen, i);
        const bool is_own = index >= arenas->built_in;
        menu_add(menu, MENU_FLOW,
                 (Item){screen->names[i], is_own ? "yours" : NULL,
                        .help = is_own ? screen->helps[i] : "Saving makes a copy of your own",
                        .id = index, .choose_id = open_arena});
    }
    if (arenas->count > OPEN_LIST_LENGTH)
        menu_add(menu, MENU_FLOW, (Item){"More arenas", .choose = show_more});
    menu_flow(menu, "Open", (Item){"Back", .choose = go_back});
}

const Screen WORKSHOP_FILE_SCREEN = {.is_submenu = true, .list = list_deeds};
const Screen WORKSHOP_OPEN_SCREEN = {.is_submenu = true, .enter = enter_list, .list = list_arenas};
