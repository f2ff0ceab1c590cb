/* The desktop's file picker. SDL2 has no file dialog, so this lists the newest files that are for
   the game, from where a browser and the game itself put them. */
#include "app/common/menu.h"
#include "os/files.h"
#include "record/recording/recording.h"

#include <stdlib.h>
#include <string.h>

enum { PICK_LIMIT = 24 };

typedef struct {
    Context *context;
    PathList files;
} PickScreen;

static void add_files(PathList *files, const char *folder) {
    static const char backup[] = "pong-backup";
    PathList zips = {0};
    (void)path_list_add_folder(files, folder, ARENA_EXTENSION);
    (void)path_list_add_folder(files, folder, RECORDING_EXTENSION);
    (void)path_list_add_folder(&zips, folder, ".zip");
    for (int i = 0; i < zips.count; i++) {
        if (SDL_strncasecmp(os_file_name(zips.paths[i]), backup, strlen(backup)) == 0)
            (void)path_list_add(files, zips.paths[i]);
    }
    path_list_free(&zips);
}

static int compare_newest_first(const void *a, const void *b) {
    const uint64_t first = os_file_stamp(*(char *const *)a);
    const uint64_t second = os_file_stamp(*(char *const *)b);
    return (first < second) - (first > second);
}

static void forget_files(void *self) {
    path_list_free(&((PickScreen *)self)->files);
}

static void find_files(void *self) {
    PickScreen *screen = self;
    PathList *files = &screen->files;
    const char *home = SDL_getenv(SDL_getenv("USERPROFILE") ? "USERPROFILE" : "HOME");
    char folder[PATH_SIZE];
    path_list_free(files);
    if (home && snprintf(folder, sizeof folder, UNTRANSLATED("%s/Downloads"), home) < PATH_SIZE)
        add_files(files, folder);
    if (path_beside(screen->context->options->folder->path, "backups", folder))
        add_files(files, folder);
    if (files->count > 1)
        qsort(files->paths, (size_t)files->count, sizeof *files->paths, compare_newest_first);
    path_list_shorten(files, PICK_LIMIT);
}

/* The file arrives as if it had been dropped on the window. */
static void pick(void *self, int index) {
    char *path = SDL_strdup(((const PickScreen *)self)->files.paths[index]);
    if (path && SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}}) != 1)
        SDL_free(path);
}

static void list_files(void *self, Menu *menu) {
    const PickScreen *screen = self;
    const char *help =
        tr("These are in Downloads, or were backed up here. Drop any other on the window");
    for (int i = 0; i < screen->files.count; i++)
        menu_add(menu, MENU_FLOW,
                 (MenuItem){os_file_name(screen->files.paths[i]), .help = help, .id = i,
                            .action = ACTION_BACK, .choose_id = pick});
    if (screen->files.count == 0)
        menu_add(
            menu, MENU_FLOW,
            (MenuItem){tr("Look again"), .choose = find_files,
                       .help =
                           tr("Drop the file on this window, or put it in your Downloads folder")});
    menu_flow(menu, tr("Open a file"));
}

const Screen PICK_FILE_SCREEN = {sizeof(PickScreen), .on_back = ACTION_BACK, .enter = find_files,
                                 .deinit = forget_files, .list = list_files};
