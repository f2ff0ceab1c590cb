/* The workshop's File menu, and the list of arenas to start from. */

#include "app/system/platform.h"
#include "app/screens/menu/menu.h"
#include "app/workshop/workshop.h"
#include "os/files.h"
#include "view/draw/text.h"

#include <string.h>

enum { OPEN_LIST_LENGTH = 40, OPEN_NAME_SIZE = 96 };

typedef struct {
    Context *context;
    ArenaList arenas; /* owned */
    int first;        /* of those that are listed at once */
    char names[OPEN_LIST_LENGTH][OPEN_NAME_SIZE];
    char helps[OPEN_LIST_LENGTH][2 * OPEN_NAME_SIZE]; /* they name the files */
} ArenaListScreen;

static WorkshopDocument *document_of(const Context *context) {
    return &context->workshop->bar.document;
}

static Action request(void *self, int pending) {
    return document_request(document_of(self), (PendingAction)pending);
}

static Action save(void *self, int direction) {
    return document_save(document_of(self), (SaveMode)direction);
}

static void copy_link(void *self) {
    document_copy_link(document_of(self));
}

static void download(void *self) {
    document_download(document_of(self));
}

static void list_file_menu(void *self, Menu *menu) {
    const char *path = document_of(self)->home.path;
    menu_add(menu, MENU_FLOW,
             (MenuItem){"New", .help = "Start from an empty court", .id = PENDING_START_EMPTY,
                        .decide = request});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Open", .help = "Start from a built-in arena, or go on with one of yours",
                        .action = ACTION_OPEN, .id = SCREEN_WORKSHOP_OPEN});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Save", .help = *path ? "Write it to its file" : "Add it to your arenas",
                        .id = SAVE_AS_USUAL, .decide = save});
    if (*path)
        menu_add(menu, MENU_FLOW,
                 (MenuItem){"Save a copy", .help = "Add it to your arenas, and go on in that file",
                            .id = SAVE_A_COPY, .decide = save});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Copy link", .help = "A link that carries this arena to a friend's browser",
                        .choose = copy_link, .action = ACTION_BACK});
    if (platform_offers_downloads())
        menu_add(menu, MENU_FLOW,
                 (MenuItem){"Download", .help = "Its text, as a file", .choose = download,
                            .action = ACTION_BACK});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Leave the workshop", .id = PENDING_LEAVE, .decide = request});
    menu_flow(menu, "File");
}

/* The user's own come first. */
static int index_at(const ArenaListScreen *screen, int place) {
    return (screen->arenas.built_in + screen->first + place) % screen->arenas.count;
}

static int listed_count(const ArenaListScreen *screen) {
    return SDL_min(OPEN_LIST_LENGTH, screen->arenas.count - screen->first);
}

/* An arena of the user's goes by its own name, if it has one that can be read. */
static void read_names(ArenaListScreen *screen) {
    Arena *arena = SDL_malloc(sizeof *arena);
    for (int i = 0; i < listed_count(screen); i++) {
        const char *source = screen->arenas.sources[index_at(screen, i)];
        char file[PATH_SIZE];
        Error ignored;
        const bool is_named = arena && !arena_name_is_built_in(source) &&
                              arena_load_plain(source, arena, &ignored) &&
                              strcmp(arena->name, ARENA_UNNAMED) != 0 &&
                              text_is_legible(screen->context->canvas, arena->name);
        SDL_utf8strlcpy(screen->names[i], is_named ? arena->name : arena_short_name(source, file),
                        OPEN_NAME_SIZE);
        SDL_utf8strlcpy(file, os_file_name(source), OPEN_NAME_SIZE);
        (void)snprintf(screen->helps[i], sizeof *screen->helps, "Saving changes %.*s",
                       OPEN_NAME_SIZE, file);
    }
    SDL_free(arena);
}

static void enter_list(void *self) {
    ArenaListScreen *screen = self;
    screen->first = 0;
    user_options_list_arenas(screen->context->options, &screen->arenas);
    read_names(screen);
}

static Action open_arena(void *self, int index) {
    const ArenaListScreen *screen = self;
    return document_request_open(document_of(screen->context), screen->arenas.sources[index]);
}

static void show_more(void *self) {
    ArenaListScreen *screen = self;
    screen->first += OPEN_LIST_LENGTH;
    if (screen->first >= screen->arenas.count)
        screen->first = 0;
    read_names(screen);
    screen->context->top->focus = 0;
}

static void list_arenas(void *self, Menu *menu) {
    const ArenaListScreen *screen = self;
    const ArenaList *arenas = &screen->arenas;
    for (int i = 0; i < listed_count(screen); i++) {
        const int index = index_at(screen, i);
        const bool is_own = index >= arenas->built_in;
        menu_add(menu, MENU_FLOW,
                 (MenuItem){screen->names[i], is_own ? "yours" : NULL,
                            .help = is_own ? screen->helps[i] : "Saving makes a copy of your own",
                            .id = index, .decide = open_arena});
    }
    if (arenas->count > OPEN_LIST_LENGTH)
        menu_add(menu, MENU_FLOW, (MenuItem){"More arenas", .choose = show_more});
    menu_flow(menu, "Open");
}

static void free_list(void *self) {
    ArenaListScreen *screen = self;
    arena_list_free(&screen->arenas);
}

const Screen WORKSHOP_FILE_SCREEN = {.on_back = ACTION_BACK, .list = list_file_menu};
const Screen WORKSHOP_OPEN_SCREEN = {sizeof(ArenaListScreen), .on_back = ACTION_BACK,
                                     .enter = enter_list, .deinit = free_list, .list = list_arenas};
