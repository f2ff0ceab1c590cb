#include "app/sharing.h"

#include "app/platform.h"
#include "config/arena/link.h"
#include "os/folders.h"

#include <stdlib.h>

AddOutcome sharing_keep(const ArenaFolder *folder, const char *source, char path[PATH_SIZE],
                        Error *message) {
    const AddOutcome outcome = arena_add_file(folder, source, path, message);
    switch (outcome) {
    case ARENA_ADDED:
        error_set(message, "Added %s to your arenas", os_file_name(path));
        break;
    case ARENA_ALREADY_THERE:
        error_set(message, "You already have this arena, as %s", os_file_name(path));
        break;
    case ARENA_REFUSED:
        error_prefix(message, "Not added: ");
        break;
    case ARENA_NOT_KEPT:
        if (platform_storage_trouble())
            error_set(message, "%s", platform_storage_trouble());
        error_prefix(message, "The arena could not be added to yours: ");
        SDL_strlcpy(path, source, PATH_SIZE);
        break;
    }
    return outcome;
}

bool sharing_take_file(UserOptions *options, const char *source, bool may_choose) {
    char path[PATH_SIZE];
    Error message;
    const AddOutcome outcome = sharing_keep(options->folder, source, path, &message);
    const bool is_kept = outcome == ARENA_ADDED || outcome == ARENA_ALREADY_THERE;
    const bool chosen = may_choose && outcome != ARENA_REFUSED &&
                        (is_kept ? user_options_choose_arena(options, path)
                                 : user_options_load_arena(options, path));
    if (is_kept && !may_choose)
        error_append(&message, ". It is on the title screen");
    notice_show(options->notice, message.text);
    return chosen;
}

void sharing_copy_text(const UserOptions *options, const char *text) {
    const char *site = options->values->prefs.site;
    site = *site ? site : platform_page_address();
    Error message;
    char *link = arena_link_make(site, text, &message);
    if (link && !platform_copy(link))
        error_set(&message, "The link could not be copied: %s", SDL_GetError());
    else if (link && *site)
        error_set(&message, "Copied a link that carries this arena");
    else if (link)
        error_set(&message, "Copied. Paste it after the address of the game's web page");
    notice_show(options->notice, message.text);
    free(link);
}

void sharing_copy_link(UserOptions *options) {
    Reader reader;
    Error error;
    if (arena_open_plain(&reader, options->values->rules.arena, &error))
        sharing_copy_text(options, reader.text);
    else
        notice_show(options->notice, error.text);
    reader_close(&reader);
}
