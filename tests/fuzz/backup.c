/* A backup that opens is put back in the current folder, and then removed again. */
#include "play.h"
#include "record/backup/restore.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Restore restore;
    const Home home = {"fuzz", NULL};
    Error error = {.text = ""};
    char folder[PATH_SIZE];
    if (restore_open_bytes(&restore, home, (Unpacker){bytes, size, false}, &error))
        fuzz_require(restore_add_things(&restore, &error), error.text);
    else
        fuzz_require(error.text[0] != '\0', "a refusal has no reason");
    for (int kind = 0; kind < THING_KINDS; kind++) {
        fuzz_require(home_folder(home, (ThingKind)kind, folder, &error), error.text);
        for (int i = 0; i < restore.added[kind].count; i++) {
            const char *path = restore.added[kind].all[i].path;
            fuzz_require(strncmp(path, folder, strlen(folder)) == 0 &&
                             os_file_name(path) == path + strlen(folder) + 1,
                         "a file was written outside its folder");
        }
    }
    restore_undo(&restore);
    restore_close(&restore);
    return 0;
}
