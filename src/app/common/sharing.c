#include "app/common/sharing.h"

#include "app/system/platform.h"
#include "config/arena/link.h"
#include "os/files.h"

#include <stdlib.h>

static void append_warning(void *message, const Error *warning) {
    error_append(message, ". ");
    error_append_error(message, warning);
}

/* True if the arena is now among the user's, at `path`, and `message` then says so. */
static bool tell_if_kept(AddOutcome outcome, const char *path, Error *message) {
    if (outcome == ARENA_ADDED)
        error_set(message, "Added %s to your arenas", os_file_name(path));
    else if (outcome == ARENA_ALREADY_THERE)
        error_set(message, "You already have this arena, as %s", os_file_name(path));
    return outcome == ARENA_ADDED || outcome == ARENA_ALREADY_THERE;
}

AddOutcome sharing_import(const ArenaFolder *folder, const char *source, char path[PATH_SIZE],
                          Error *message) {
    static Arena arena; /* too large for a small stack */
    Error ignored;
    const AddOutcome outcome = arena_add_file(folder, source, path, message);
    tell_if_kept(outcome, path, message);
    if (outcome == ARENA_ADDED) {
        arena_load_regular_and_warn(path, &arena, (WarningSink){append_warning, message}, &ignored);
    } else if (outcome == ARENA_REFUSED) {
        error_prefix(message, "Not added: ");
    } else if (outcome == ARENA_NOT_STORED) {
        if (explain_failed_save(message))
            error_append(message, ". To download it, open the Workshop, then File");
        error_prefix(message, "The arena could not be added to yours: ");
        SDL_strlcpy(path, source, PATH_SIZE);
    }
    return outcome;
}

bool sharing_import_dropped_file(UserOptions *options, const char *source, bool may_choose) {
    char path[PATH_SIZE];
    Error message;
    const AddOutcome outcome = sharing_import(options->folder, source, path, &message);
    const bool is_kept = outcome == ARENA_ADDED || outcome == ARENA_ALREADY_THERE;
    const bool chosen = may_choose && outcome != ARENA_REFUSED &&
                        (is_kept ? user_options_choose_arena(options, path)
                                 : user_options_load_arena(options, path));
    if (is_kept && !may_choose)
        error_append(&message, ". It is on the title screen");
    else if (is_kept && options->unsaved)
        error_append(&message, ". The settings could not be saved, so choose it again next time");
    notice_warn(options->notice, &message);
    return chosen;
}

/* Puts a link's arena among the user's, and its path in `linked`. */
static bool keep_linked_arena(const ArenaFolder *folder, const char *text, Options *linked,
                              Error *message) {
    char *path = linked->rules.arena;
    const AddOutcome outcome = arena_add_text(folder, tr(LINK_ARENA_NAME), text, path, message);
    if (outcome == ARENA_NOT_STORED)
        explain_failed_save(message);
    return tell_if_kept(outcome, path, message) || error_prefix(message, "Not added: ");
}

/* As at the start of a run, a computer that is named also sets the title's level. */
static void apply_linked_rules(Options *values, const Options *linked) {
    const double seed = values->rules.seed;
    if (linked->run.default_rules)
        options_reset_game_settings(values);
    values->rules.seed = seed;
    options_overlay(values, linked);
    for (int side = 0; side < SIDES; side++) {
        const int level = options_level_of_bot((PlayerKind)linked->rules.who[side]);
        values->prefs.level = level >= 0 ? level : values->prefs.level;
    }
}

bool sharing_take_link(UserOptions *options, const char *link) {
    static Options linked; /* too large for a small stack */
    Error message;
    char *text = NULL;
    error_set(&message, "This is the link's arena");
    options_init(&linked);
    const bool is_good = (game_link_is_one(link) ||
                          error_set(&message, "That is no link. Copy one to an arena first")) &&
                         game_link_read(link, &linked, &text, &message) &&
                         (!text || keep_linked_arena(options->folder, text, &linked, &message));
    free(text);
    if (is_good)
        error_append(&message, ". The link's rules last until you leave the game");
    notice_warn(options->notice, &message); /* a warning about the arena replaces this */
    if (!is_good || !user_options_load_arena(options, linked.rules.arena))
        return false;
    apply_linked_rules(options->values, &linked);
    return true;
}

const char *sharing_link_label(void) {
    return platform_has_share_sheet() ? tr("Share link") : tr("Copy link");
}

bool sharing_pass_on(const char *link, Notice *notice) {
    if (platform_has_share_sheet()) {
        platform_share_link(link);
        return false;
    }
    const bool is_copied = platform_copy(link);
    notice_show(notice, is_copied ? tr("Copied") : tr("The link could not be copied"));
    return is_copied;
}

void sharing_copy_link_to_text(const Options *values, const Arena *arena, const char *text,
                               Notice *notice) {
    const char *site = *values->prefs.site ? values->prefs.site : platform_page_address();
    Error message;
    char *link = game_link_make(site, values, arena, arena_link_built_in(text), text, &message);
    if (link && platform_has_share_sheet()) {
        platform_share_link(link);
        free(link);
        return;
    }
    if (link && !platform_copy(link))
        error_set(&message, "The link could not be copied: %s", SDL_GetError());
    else if (link && *site)
        error_set(&message, "Copied a link to this arena, with your rules");
    else if (link)
        error_set(&message, "Copied. Paste it into the game, or after its web page's address");
    notice_warn(notice, &message);
    free(link);
}

void sharing_copy_link_to_arena(const Options *values, const char *name_or_path, Notice *notice) {
    static Arena arena; /* too large for a small stack */
    Reader reader = {0};
    Error error;
    if (arena_load_regular(name_or_path, &arena, &error) &&
        arena_open_regular(&reader, name_or_path, &error))
        sharing_copy_link_to_text(values, &arena, reader.text, notice);
    else
        notice_warn(notice, &error);
    reader_close(&reader);
}

void sharing_copy_link(const UserOptions *options, const PlayerKind who[SIDES]) {
    static Options shown; /* too large for a small stack */
    shown = *options->values;
    shown.given &=
        ~(option_bit(OPTION_TITLE_P1) | option_bit(OPTION_TITLE_P2) | option_bit(OPTION_LEVEL));
    for (int side = 0; side < SIDES; side++)
        options_set_number(&shown, OPTION_P1 + side, who[side]);
    sharing_copy_link_to_arena(&shown, shown.rules.arena, options->notice);
}
