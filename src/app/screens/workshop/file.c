#include "app/screens/workshop/file.h"

#include "app/platform.h"
#include "os/folders.h"
#include "view/draw/text.h"

#include <string.h>

static void go_back(void *self) {
    const WorkshopFileScreen *screen = self;
    navigation_close(screen->document->navigation);
}

static void request(void *self, int pending) {
    const WorkshopFileScreen *screen = self;
    document_request(screen->document, (PendingAction)pending);
}

static void save(void *self, int direction) {
    const WorkshopFileScreen *screen = self;
    document_save(screen->document, (SaveMode)direction);
}

static void copy_link(void *self) {
    const WorkshopFileScreen *screen = self;
    go_back(self);
    document_copy_link(screen->document);
}

static void download(void *self) {
    const WorkshopFileScreen *screen = self;
    go_back(self);
    document_download(screen->document);
}

static void open_list(void *self) {
    const WorkshopFileScreen *screen = self;
    navigation_open(screen->document->navigation, SCREEN_WORKSHOP_OPEN);
}

static void list_deeds(void *self, Menu *menu) {
    const WorkshopFileScreen *screen = self;
    const char *path = screen->document->home.path;
    menu_add(menu, MENU_FLOW,
             (MenuItem){"New", .help = "Start from an empty court", .id = PENDING_START_EMPTY,
                        .choose_id = request});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Open", .help = "Start from a built-in arena, or go on with one of yours",
                        .choose = open_list});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Save", .help = *path ? "Write it to its file" : "Add it to your arenas",
                        .id = SAVE_AS_USUAL, .choose_id = save});
    if (*path)
        menu_add(menu, MENU_FLOW,
                 (MenuItem){"Save a copy", .help = "Add it to your arenas, and go on in that file",
                            .id = SAVE_A_COPY, .choose_id = save});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Copy link", .help = "A link that carries this arena to a friend's browser",
                        .choose = copy_link});
    if (platform_offers_downloads())
        menu_add(menu, MENU_FLOW,
                 (MenuItem){"Download", .help = "Its text, as a file", .choose = download});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Leave the workshop", .id = PENDING_LEAVE, .choose_id = request});
    menu_flow(menu, "File", (MenuItem){"Back", .choose = go_back});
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
    user_options_list_arenas(screen->document->options, &screen->arenas);
    read_names(screen);
}

static void open_arena(void *self, int index) {
    const WorkshopFileScreen *screen = self;
    document_request_open(screen->document, screen->arenas.sources[index]);
}

static void show_more(void *self) {
    WorkshopFileScreen *screen = self;
    screen->first += OPEN_LIST_LENGTH;
    if (screen->first >= screen->arenas.count)
        screen->first = 0;
    read_names(screen);
    navigation_open_top(screen->document->navigation)->focus = 0;
}

static void list_arenas(void *self, Menu *menu) {
    const WorkshopFileScreen *screen = self;
    const ArenaList *arenas = &screen->arenas;
    for (int i = 0; i < listed_count(screen); i++) {
        const int index = index_at(screen, i);
        const bool is_own = index >= arenas->built_in;
        menu_add(menu, MENU_FLOW,
                 (MenuItem){screen->names[i], is_own ? "yours" : NULL,
                            .help = is_own ? screen->helps[i] : "Saving makes a copy of your own",
                            .id = index, .choose_id = open_arena});
    }
    if (arenas->count > OPEN_LIST_LENGTH)
        menu_add(menu, MENU_FLOW, (MenuItem){"More arenas", .choose = show_more});
    menu_flow(menu, "Open", (MenuItem){"Back", .choose = go_back});
}

const Screen WORKSHOP_FILE_SCREEN = {.is_submenu = true, .list = list_deeds};
const Screen WORKSHOP_OPEN_SCREEN = {.is_submenu = true, .enter = enter_list, .list = list_arenas};
