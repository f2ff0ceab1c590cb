#include "app/workshop/keeping.h"

#include "app/platform.h"
#include "app/sharing.h"
#include "app/workshop/arena_dials.h"
#include "os/folders.h"

#include <stdlib.h>
#include <string.h>

static const char EMPTY_ARENA[] = "name " ARENA_UNNAMED "\n";

/* Seconds between copies of work that is changing, and between checks that the copy is there. */
static const double AUTOSAVE_PERIOD = 0.25, AUTOSAVE_CHECK_PERIOD = 2;

static void tell(const Keeping *keeping, const char *text) {
    notice_show(keeping->options->notice, text);
}

static Bytes bytes_of(const Keeping *keeping) {
    const ArenaSource *source = &keeping->editor->draft.source;
    return (Bytes){(const char *)source->bytes, source->size};
}

/* Closes whatever is over the workshop, or drops a match for it. */
static void show_workshop(const Keeping *keeping) {
    Navigation *navigation = keeping->navigation;
    keeping->current->trial = NULL;
    if (!navigation_holds(navigation, SCREEN_WORKSHOP)) {
        navigation_show(navigation, SCREEN_TITLE);
        navigation_open(navigation, SCREEN_WORKSHOP);
    }
    while (navigation_top(navigation) != SCREEN_WORKSHOP)
        navigation_close(navigation);
}

static void ask(const Keeping *keeping, WorkQuestion question) {
    show_workshop(keeping);
    navigation_open(keeping->navigation, SCREEN_WORKSHOP_QUESTION);
    navigation_open_top(keeping->navigation)->subject = (int)question;
}

static void show_warning(void *keeping, const char *message) {
    tell(keeping, message);
}

/* Opens a text that has no file. A failure leaves the work as it was. */
static bool open_text(Keeping *keeping, const char *bytes, size_t size) {
    Error error;
    if (!editor_open(keeping->editor, bytes, size, &error)) {
        tell(keeping, error.text);
        return false;
    }
    reader_set_warner(&keeping->editor->draft.source.reader, (Warner){show_warning, keeping});
    arena_home_close(&keeping->home);
    lab_begin(keeping->lab);
    return true;
}

static void open_lesson(Keeping *keeping, LessonId id) {
    if (open_text(keeping, lesson_at(id)->arena, strlen(lesson_at(id)->arena)))
        lab_begin_lesson(keeping->lab, id);
}

static void open_built_in(Keeping *keeping) {
    Reader reader;
    Error error;
    if (arena_open(&reader, keeping->source, &error))
        open_text(keeping, reader.text, strlen(reader.text));
    else
        tell(keeping, error.text);
    reader_close(&reader);
}

/* A browser forgets every file that is outside the user's folder. */
static bool lasts(const Keeping *keeping, const char *path) {
    const char *folder = keeping->options->folder->path;
    return !platform_offers_downloads() || strncmp(path, folder, strlen(folder)) == 0;
}

static void open_file(Keeping *keeping) {
    ArenaHome home = {0};
    Error error;
    if (!arena_home_open(&home, keeping->source, &error)) {
        tell(keeping, error.text);
        return;
    }
    const bool opened = home.known ? open_text(keeping, home.known, home.size)
                                   : open_text(keeping, EMPTY_ARENA, strlen(EMPTY_ARENA));
    if (!opened || !lasts(keeping, home.path)) {
        arena_home_close(&home);
        if (opened) {
            draft_mark_unsaved(&keeping->editor->draft);
            tell(keeping, "This arena is not among yours until you save it");
        }
        return;
    }
    keeping->home = home;
    if (!home.known) {
        error_set(&error, "A new arena. Saving it will make %s", os_file_name(home.path));
        tell(keeping, error.text);
    }
}

static void run_errand(Keeping *keeping) {
    const Errand errand = keeping->errand;
    keeping->errand = ERRAND_NONE;
    show_workshop(keeping);
    switch (errand) {
    case ERRAND_NONE:
        break;
    case ERRAND_LEAVE:
        keeping->has_offered_drafts = false;
        navigation_show(keeping->navigation, SCREEN_TITLE);
        break;
    case ERRAND_QUIT:
        *keeping->quit = true;
        break;
    case ERRAND_START_EMPTY:
        open_text(keeping, EMPTY_ARENA, strlen(EMPTY_ARENA));
        break;
    case ERRAND_NEXT_LESSON:
        open_lesson(keeping, (LessonId)((keeping->lab->lesson + 1) % LESSON_COUNT));
        break;
    case ERRAND_OPEN:
        if (keeping->source[0] != '\0')
            (arena_name_is_built_in(keeping->source) ? open_built_in : open_file)(keeping);
        break;
    }
}

/* The title's arena, if that is a file of the user's; or else the first lesson. */
static void open_first(Keeping *keeping) {
    const char *chosen = keeping->options->values->rules.arena;
    open_lesson(keeping, LESSON_WALL);
    SDL_strlcpy(keeping->source, chosen, sizeof keeping->source);
    if (!arena_name_is_built_in(chosen) && os_file_kind(chosen) == FILE_IS_PLAIN)
        open_file(keeping);
}

void keeping_begin(Keeping *keeping) {
    if (!draft_is_open(&keeping->editor->draft))
        open_first(keeping);
}

void keeping_deinit(Keeping *keeping) {
    arena_home_close(&keeping->home);
    found_draft_free(&keeping->offered);
}

bool keeping_has_unsaved(const Keeping *keeping) {
    return draft_is_open(&keeping->editor->draft) && draft_is_changed(&keeping->editor->draft);
}

void keeping_request(Keeping *keeping, Errand errand) {
    keeping->errand = errand;
    if (keeping_has_unsaved(keeping))
        ask(keeping, QUESTION_UNSAVED);
    else
        run_errand(keeping);
}

void keeping_request_open(Keeping *keeping, const char *source) {
    SDL_strlcpy(keeping->source, source, sizeof keeping->source);
    keeping_request(keeping, ERRAND_OPEN);
}

static SaveOutcome write_file(Keeping *keeping, SaveWay way) {
    if (way != SAVE_A_COPY && keeping->home.path[0] != '\0')
        return arena_home_save(&keeping->home, bytes_of(keeping), way == SAVE_REGARDLESS,
                               &keeping->trouble);
    return arena_home_save_new(&keeping->home, keeping->options->folder,
                               keeping->editor->draft.arena.name, bytes_of(keeping),
                               &keeping->trouble)
               ? SAVE_DONE
               : SAVE_FAILED;
}

/* A good arena becomes the title's, and so the one that the next visit opens. A broken one stops
   being the title's, which would go on showing it as it was. */
static void show_on_title(const Keeping *keeping) {
    UserOptions *options = keeping->options;
    if (keeping->editor->draft.faults.count == 0)
        user_options_choose_arena(options, keeping->home.path);
    else if (os_same_file(options->values->rules.arena, keeping->home.path))
        user_options_choose_arena(options, option_at(OPTION_ARENA)->initial);
}

static void note_saved(Keeping *keeping, bool is_new) {
    Error message;
    draft_mark_saved(&keeping->editor->draft);
    show_on_title(keeping);
    error_set(&message, is_new ? "Saved among your arenas, as %s" : "Saved %s",
              os_file_name(keeping->home.path));
    if (keeping->editor->draft.faults.count > 0)
        error_append(&message, ". Mend what is red before the title can offer it");
    else if (keeping->options->unsaved)
        error_append(&message, ". The settings could not be saved, so choose it again next time");
    tell(keeping, message.text);
}

void keeping_save(Keeping *keeping, SaveWay way) {
    const bool is_new = way == SAVE_A_COPY || keeping->home.path[0] == '\0';
    switch (write_file(keeping, way)) {
    case SAVE_DONE:
        note_saved(keeping, is_new);
        run_errand(keeping);
        break;
    case SAVE_CHANGED_MEANWHILE:
        ask(keeping, QUESTION_CHANGED);
        break;
    case SAVE_FAILED:
        if (platform_storage_trouble())
            error_set(&keeping->trouble, "%s", platform_storage_trouble());
        ask(keeping, QUESTION_FAILED);
        break;
    }
}

/* An errand that opens another arena drops the work itself, and only if it succeeds. */
void keeping_discard(Keeping *keeping) {
    if (keeping->errand == ERRAND_LEAVE || keeping->errand == ERRAND_QUIT) {
        open_first(keeping);
        draft_mark_saved(&keeping->editor->draft);
    }
    run_errand(keeping);
}

void keeping_cancel(Keeping *keeping) {
    keeping->errand = ERRAND_NONE;
    show_workshop(keeping);
}

void keeping_autosave(Keeping *keeping, double seconds) {
    const Draft *draft = &keeping->editor->draft;
    const bool has_changed = draft->revision != keeping->autosaved_revision;
    keeping->since_autosave += seconds;
    if (!keeping_has_unsaved(keeping)) {
        autosave_remove(&keeping->autosave);
        keeping->autosave_has_failed = false;
        return;
    }
    if (keeping->since_autosave < (has_changed ? AUTOSAVE_PERIOD : AUTOSAVE_CHECK_PERIOD))
        return;
    keeping->since_autosave = 0;
    keeping->autosaved_revision = draft->revision;
    const Version step = draft_last_step(draft);
    Error error;
    const bool written = autosave_write(&keeping->autosave, &keeping->home,
                                        (Bytes){(const char *)step.bytes, step.size}, &error);
    if (!written && !keeping->autosave_has_failed) {
        if (platform_storage_trouble())
            error_set(&error, "%s. File, then Download, keeps a copy", platform_storage_trouble());
        error_prefix(&error, "Your changes are not being kept as you go: ");
        tell(keeping, error.text);
    }
    keeping->autosave_has_failed = !written;
}

bool keeping_has_drafts(const Keeping *keeping) {
    FoundDraft found = {0};
    const bool has_any = autosave_find_next(&keeping->autosave, &found);
    found_draft_free(&found);
    return has_any;
}

static void offer_next_draft(Keeping *keeping) {
    FoundDraft *offered = &keeping->offered;
    ArenaSource source = {0};
    Error ignored;
    if (!autosave_find_next(&keeping->autosave, offered)) {
        show_workshop(keeping);
        return;
    }
    const char *name = source_open(&source, offered->arena.bytes, offered->arena.size, &ignored)
                           ? source_value(&source, "name")
                           : "";
    SDL_utf8strlcpy(keeping->offered_name, *name ? name : ARENA_UNNAMED, ARENA_TEXT_SIZE);
    source_close(&source);
    ask(keeping, QUESTION_RECOVER);
}

void keeping_offer_drafts(Keeping *keeping) {
    if (keeping->has_offered_drafts)
        return;
    keeping->has_offered_drafts = true;
    found_draft_free(&keeping->offered);
    offer_next_draft(keeping);
}

void keeping_answer_offer(Keeping *keeping, OfferAnswer answer) {
    const FoundDraft *offered = &keeping->offered;
    Error error;
    if (answer == OFFER_CONTINUE) {
        if (!open_text(keeping, offered->arena.bytes, offered->arena.size))
            return;
        draft_mark_unsaved(&keeping->editor->draft);
        found_draft_open_home(offered, &keeping->home);
        autosave_adopt(&keeping->autosave, offered);
        show_workshop(keeping);
        return;
    }
    if (answer == OFFER_DISCARD && !autosave_discard(&keeping->autosave, offered, &error))
        tell(keeping, error.text);
    offer_next_draft(keeping);
}

void keeping_rescue(Keeping *keeping) {
    keeping_autosave(keeping, HUGE_VAL);
    if (!keeping_has_unsaved(keeping))
        return;
    if (write_file(keeping, SAVE_A_COPY) == SAVE_DONE) {
        autosave_remove(&keeping->autosave);
        show_on_title(keeping);
        error_set(&keeping->trouble, "pong: your unsaved arena is kept in %s", keeping->home.path);
    } else {
        error_prefix(&keeping->trouble, "pong: your unsaved arena could not be kept: ");
    }
    error_print(keeping->trouble.text);
}

void keeping_download(const Keeping *keeping) {
    const Bytes bytes = bytes_of(keeping);
    char name[ARENA_TEXT_SIZE + sizeof ARENA_EXTENSION];
    (void)snprintf(name, sizeof name, "%s" ARENA_EXTENSION, keeping->editor->draft.arena.name);
    platform_download(keeping->home.path[0] != '\0' ? os_file_name(keeping->home.path) : name,
                      bytes.bytes, bytes.size);
}

void keeping_copy_link(const Keeping *keeping) {
    const Draft *draft = &keeping->editor->draft;
    Error message;
    if (draft->faults.count == 0) {
        sharing_copy_text(keeping->options, &draft->arena, draft->source.text);
        return;
    }
    error_set(&message, "No link until line %d is mended: %s", draft->faults.all[0].line,
              draft->faults.all[0].reason);
    tell(keeping, message.text);
}

bool keeping_can_play(const Keeping *keeping) {
    const Draft *draft = &keeping->editor->draft;
    const bool has_its_mode = draft->arena.mode == arena_dials_mode(&draft->source);
    if (!has_its_mode)
        tell(keeping, "This mode cannot be played until its ground is mended");
    else if (draft->faults.count > 0)
        tell(keeping, "The red pieces are left out");
    return has_its_mode;
}

/* Whoever builds is likely to be alone, so the computer plays unless the options say who does. */
void keeping_play(Keeping *keeping) {
    const Options *options = keeping->options->values;
    const bool is_asked = options_given(options, OPTION_P1) || options_given(options, OPTION_P2);
    CurrentMatch *current = keeping->current;
    if (!keeping_can_play(keeping))
        return;
    current->trial = &keeping->editor->draft.arena;
    current_start(current, (Who)options->rules.who[0],
                  is_asked ? (Who)options->rules.who[1] : options_level(options->prefs.level));
    navigation_show(keeping->navigation, SCREEN_PLAY);
}
