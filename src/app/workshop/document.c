#include "app/workshop/document.h"

#include "app/common/sharing.h"
#include "app/system/platform.h"
#include "app/workshop/fields.h"
#include "base/text.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

static const char EMPTY_ARENA[] = "name " ARENA_UNNAMED "\n";

/* Seconds between autosaves while the work is changing, and between checks that the autosave file
   still exists while it is not. */
static const double AUTOSAVE_PERIOD = 0.25, AUTOSAVE_CHECK_PERIOD = 2;

static void notify(const WorkshopDocument *document, const char *text) {
    notice_show(document->options->notice, text);
}

static void report(const WorkshopDocument *document, const Error *error) {
    notify(document, error_translate(error).text);
}

static ByteSpan bytes_of(const WorkshopDocument *document) {
    const ArenaSource *source = &document->editor->draft.source;
    return (ByteSpan){(const char *)source->bytes, source->size};
}

/* Opens an arena's text, with no file attached. After a failure, the current work is untouched. */
static bool open_text(WorkshopDocument *document, const char *bytes, size_t size) {
    Error error;
    if (!editor_open(document->editor, bytes, size, &error)) {
        report(document, &error);
        return false;
    }
    reader_set_warning_sink(&document->editor->draft.source.reader,
                            (WarningSink){notice_warn, document->options->notice});
    arena_file_close(&document->file);
    test_ball_reset(document->test_ball);
    *document->camera = (Camera){0};
    return true;
}

static void open_next_example(WorkshopDocument *document) {
    TestBall *ball = document->test_ball;
    const ExampleId id =
        ball->has_example ? (ExampleId)((ball->example + 1) % EXAMPLE_COUNT) : EXAMPLE_WALL;
    if (open_text(document, example_at(id)->arena, strlen(example_at(id)->arena)))
        test_ball_load_example(ball, id);
}

static void open_built_in(WorkshopDocument *document) {
    Reader reader;
    Error error;
    if (arena_open(&reader, document->source, &error))
        open_text(document, reader.text, strlen(reader.text));
    else
        report(document, &error);
    reader_close(&reader);
}

/* A browser forgets every file that is outside the user's folder. */
static bool is_persistent(const WorkshopDocument *document, const char *path) {
    const char *folder = document->options->folder->path;
    return !platform_is_browser() || strncmp(path, folder, strlen(folder)) == 0;
}

/* Is this very text open, from this file? Then its undo history is worth keeping. */
static bool is_open(const WorkshopDocument *document, const ArenaFile *file) {
    const ByteSpan bytes = bytes_of(document);
    return file->saved_bytes && strcmp(file->path, document->file.path) == 0 &&
           !document_has_unsaved(document) && file->size == bytes.size &&
           memcmp(file->saved_bytes, bytes.bytes, bytes.size) == 0;
}

static void open_file(WorkshopDocument *document) {
    ArenaFile file = {0};
    Error error;
    if (!arena_file_open(&file, document->source, &error)) {
        report(document, &error);
        return;
    }
    if (is_open(document, &file)) {
        arena_file_close(&file);
        return;
    }
    const bool opened = file.saved_bytes ? open_text(document, file.saved_bytes, file.size)
                                         : open_text(document, EMPTY_ARENA, strlen(EMPTY_ARENA));
    if (!opened || !is_persistent(document, file.path)) {
        arena_file_close(&file);
        if (opened) {
            draft_mark_unsaved(&document->editor->draft);
            notify(document, tr("This arena is not among yours until you save it"));
        }
        return;
    }
    document->file = file;
    if (!file.saved_bytes)
        notice_format(document->options->notice, "A new arena. Saving it will make %s",
                      os_file_name(file.path));
}

static void free_case(TestScene *test_case) {
    if (test_case)
        invocation_deinit(&test_case->invocation);
    free(test_case);
}

/* Returns a test file's first case, or NULL. `*count` gets the number of its cases. */
static TestScene *read_first_case(const char *path, int *count, Error *error) {
    TestScene *first = calloc(1, sizeof *first);
    TestFile file = {0};
    Reader reader;
    if (!first) {
        error_set(error, "%s: out of memory", path);
    } else if (!reader_open(&reader, path, error) || !test_file_parse(&file, &reader, error) ||
               !test_case_set_up(test_case_at(&file, 0), first, (WarningSink){0}, error)) {
        free_case(first);
        first = NULL;
    }
    *count = file.case_count;
    test_file_close(&file);
    return first;
}

static void open_test_file(WorkshopDocument *document) {
    Error error;
    int count = 0;
    error_set(&error, "Test files open only in the desktop game");
    TestScene *first =
        platform_is_browser() ? NULL : read_first_case(document->source, &count, &error);
    if (!first) {
        report(document, &error);
    } else if (document_open_case(document, first)) {
        free_case(document->dropped_case);
        document->dropped_case = first;
        if (count > 1)
            notify(document,
                   tr_plural("The first of %d case. For another: pong --edit FILE --case N",
                             "The first of %d cases. For another: pong --edit FILE --case N", count,
                             count)
                       .text);
    } else {
        free_case(first);
    }
}

static Action run_pending_action(WorkshopDocument *document) {
    const PendingAction pending = document->pending;
    document->pending = PENDING_NONE;
    switch (pending) {
    case PENDING_NONE:
        break;
    case PENDING_LEAVE:
        document->has_offered_autosaves = false;
        return action_of(ACTION_SHOW_TITLE);
    case PENDING_QUIT:
        return action_of(ACTION_QUIT);
    case PENDING_START_EMPTY:
        open_text(document, EMPTY_ARENA, strlen(EMPTY_ARENA));
        break;
    case PENDING_NEXT_EXAMPLE:
        open_next_example(document);
        break;
    case PENDING_OPEN:
        if (test_file_has_extension(document->source) &&
            os_file_kind(document->source) == FILE_IS_PLAIN)
            open_test_file(document);
        else if (document->source[0] != '\0')
            (arena_name_is_built_in(document->source) ? open_built_in : open_file)(document);
        break;
    }
    return action_of(ACTION_SHOW_WORKSHOP);
}

void document_begin(WorkshopDocument *document, const char *shown) {
    const bool has_draft = draft_is_open(&document->editor->draft);
    if (has_draft && (!shown || document_has_unsaved(document)))
        return;
    if (!has_draft) /* in case the arena cannot be opened */
        open_text(document, EMPTY_ARENA, strlen(EMPTY_ARENA));
    SDL_strlcpy(document->source, shown ? shown : document->options->values->rules.arena,
                sizeof document->source);
    if (arena_name_is_built_in(document->source))
        open_built_in(document);
    else if (os_file_kind(document->source) == FILE_IS_PLAIN)
        open_file(document);
}

bool document_open_case(WorkshopDocument *document, const TestScene *test_case) {
    const Arena *arena = &test_case->invocation.arena;
    if (arena->text[0] == '\0' && arena->piece_count > 0) {
        notify(document, tr("This case's arena is too long to be shown"));
        return false;
    }
    if (!open_text(document, arena->text, strlen(arena->text)))
        return false;
    test_ball_load_case(document->test_ball, test_case);
    return true;
}

void document_deinit(WorkshopDocument *document) {
    free_case(document->dropped_case);
    arena_file_close(&document->file);
    autosave_file_free(&document->offered);
}

bool document_has_unsaved(const WorkshopDocument *document) {
    return draft_is_changed(&document->editor->draft);
}

void document_follow_rename(WorkshopDocument *document, const ArenaFile *before, const char *to,
                            const char *name) {
    Draft *draft = &document->editor->draft;
    const bool was_saved = !document_has_unsaved(document);
    Error ignored; /* at worst, the next save asks about a changed file */
    autosave_follow_rename(&document->autosave, before, to, name);
    if (document->file.path[0] == '\0' || !os_same_file(document->file.path, before->path))
        return;
    SDL_strlcpy(document->file.path, to, PATH_SIZE);
    (void)arena_file_set_name(&document->file, name, &ignored);
    editor_select(document->editor, 0); /* a new line would move it */
    (void)source_set(&draft->source, "name", name);
    draft_commit(draft, false);
    if (was_saved)
        draft_mark_saved(draft);
}

Action document_request(WorkshopDocument *document, PendingAction pending) {
    document->pending = pending;
    if (document_has_unsaved(document))
        return action_with(ACTION_ASK_ABOUT_WORK, QUESTION_UNSAVED);
    return run_pending_action(document);
}

Action document_request_open(WorkshopDocument *document, const char *source) {
    SDL_strlcpy(document->source, source, sizeof document->source);
    return document_request(document, PENDING_OPEN);
}

static SaveOutcome write_file(WorkshopDocument *document, SaveMode mode) {
    if (mode != SAVE_A_COPY && document->file.path[0] != '\0')
        return arena_file_save(&document->file, bytes_of(document), mode == SAVE_OVERWRITE,
                               &document->save_error);
    return arena_file_save_new(&document->file, document->options->folder,
                               document->editor->draft.arena.name, bytes_of(document),
                               &document->save_error)
               ? SAVE_DONE
               : SAVE_FAILED;
}

/* A valid arena becomes the title screen's choice, so the next visit opens it. An invalid one stops
   being that choice, or the title would go on showing its older version. */
static void show_on_title(const WorkshopDocument *document) {
    UserOptions *options = document->options;
    if (document->editor->draft.errors.count == 0)
        user_options_choose_arena(options, document->file.path);
    else if (os_same_file(options->values->rules.arena, document->file.path))
        user_options_choose_arena(options, option_at(OPTION_ARENA)->initial);
}

/* Has the arena been given another name than the one in its file? */
static bool is_renamed(const WorkshopDocument *document) {
    const ArenaFile *file = &document->file;
    TextBuffer saved;
    return file->saved_bytes && strcmp(source_name_in(file->saved_bytes, file->size, &saved),
                                       source_value(&document->editor->draft.source, "name")) != 0;
}

/* Only a file among the user's arenas follows its arena's name. If it cannot, no harm is done. */
static void rename_file(WorkshopDocument *document) {
    const ArenaFolder *folder = document->options->folder;
    char path[PATH_SIZE];
    Error ignored;
    if (!arena_folder_find(folder, os_file_name(document->file.path), path) ||
        !os_same_file(path, document->file.path))
        return;
    if (document->editor->draft.errors.count > 0)
        show_on_title(document); /* while the title's choice can still be told to be this file */
    if (arena_rename_file(folder, document->file.path, document->editor->draft.arena.name, path,
                          &ignored))
        memcpy(document->file.path, path, PATH_SIZE);
}

static void on_saved(WorkshopDocument *document, bool is_new) {
    Error message;
    draft_mark_saved(&document->editor->draft);
    show_on_title(document);
    error_set(&message, is_new ? TR_MARK("Saved among your arenas, as %s") : TR_MARK("Saved %s"),
              os_file_name(document->file.path));
    if (document->editor->draft.errors.count > 0)
        error_append(&message, ". Mend what is red before the title can offer it");
    else if (document->options->unsaved)
        error_append(&message, ". The settings could not be saved, so choose it again next time");
    report(document, &message);
}

static Action after_save(WorkshopDocument *document, SaveOutcome outcome, bool is_new) {
    if (outcome == SAVE_CONFLICT)
        return action_with(ACTION_ASK_ABOUT_WORK, QUESTION_CHANGED);
    if (outcome == SAVE_FAILED) {
        explain_failed_save(&document->save_error);
        return action_with(ACTION_ASK_ABOUT_WORK, QUESTION_FAILED);
    }
    on_saved(document, is_new);
    return run_pending_action(document);
}

static bool describes_a_built_in(const char *about) {
    static Arena arena; /* too large for a small stack */
    Error ignored;
    for (const char *const *name = arena_names(); *name; name++) {
        if (arena_load_regular(*name, &arena, &ignored) && strcmp(arena.about, about) == 0)
            return true;
    }
    return false;
}

/* A copy that fails leaves the name alone, or the next save would rename the original. */
static Action save_new(void *self, const char *typed) {
    WorkshopDocument *document = self;
    Draft *draft = &document->editor->draft;
    editor_select(document->editor, 0); /* a new line would move it */
    /* "Two paddles, one ball, nothing else" is untrue once something has been added. */
    if (draft_is_changed(draft) && describes_a_built_in(draft->arena.about))
        (void)source_set(&draft->source, "about", "");
    if (!draft_set_text(draft, "name", *typed ? typed : document->suggested_name))
        (void)draft_set_text(draft, "name", document->suggested_name);
    draft_rebuild(draft);
    const SaveOutcome outcome = write_file(document, SAVE_A_COPY);
    if (outcome != SAVE_DONE && document->file.path[0] != '\0')
        draft_rewind(draft);
    draft_commit(draft, false);
    return after_save(document, outcome, true);
}

/* The arena's name if no other arena has it, and otherwise that with the next free number. */
static void suggest_name(WorkshopDocument *document) {
    const char *own = arena_field_name(&document->editor->draft);
    const char *space = strrchr(own, ' ');
    const bool has_number = space && space[1 + strspn(space + 1, "0123456789")] == '\0';
    const size_t stem = SDL_min(has_number ? (size_t)(space - own) : strlen(own),
                                utf8_prefix_length(own, ARENA_TEXT_SIZE - sizeof " 999"));
    char *name = document->suggested_name;
    char path[PATH_SIZE];
    Error ignored;
    SDL_strlcpy(name, own, ARENA_TEXT_SIZE);
    for (int number = 2;
         number <= USER_ARENA_LIMIT &&
         (arena_name_is_built_in(name) ||
          arena_folder_look_up(document->options->folder, name, path, &ignored) > 0);
         number++)
        (void)SDL_snprintf(name, ARENA_TEXT_SIZE, "%.*s %d", (int)stem, own, number);
}

Action document_save(WorkshopDocument *document, SaveMode mode) {
    if (mode == SAVE_A_COPY || document->file.path[0] == '\0') {
        suggest_name(document);
        return (Action){
            ACTION_ASK_FOR_TEXT,
            .prompt = {mode == SAVE_A_COPY ? tr("Name the copy") : tr("Name your arena"),
                       ARENA_TEXT_SIZE - 1, .owner = document, .text = document->suggested_name,
                       .decide = save_new}};
    }
    const bool has_new_name = is_renamed(document);
    const SaveOutcome outcome = write_file(document, mode);
    if (outcome == SAVE_DONE && has_new_name)
        rename_file(document);
    return after_save(document, outcome, false);
}

/* A pending action that opens another arena replaces the work only if it succeeds, so only leaving
   and quitting drop the work here. */
Action document_discard(WorkshopDocument *document) {
    if (document->pending == PENDING_LEAVE || document->pending == PENDING_QUIT)
        open_text(document, EMPTY_ARENA, strlen(EMPTY_ARENA));
    return run_pending_action(document);
}

void document_cancel(WorkshopDocument *document) {
    document->pending = PENDING_NONE;
}

void document_autosave(WorkshopDocument *document, double seconds) {
    const Draft *draft = &document->editor->draft;
    const bool has_changed = draft->revision != document->autosaved_revision;
    document->since_autosave += seconds;
    if (!document_has_unsaved(document)) {
        autosave_remove(&document->autosave);
        document->autosave_has_failed = false;
        return;
    }
    if (document->since_autosave < (has_changed ? AUTOSAVE_PERIOD : AUTOSAVE_CHECK_PERIOD))
        return;
    document->since_autosave = 0;
    document->autosaved_revision = draft->revision;
    const DraftSnapshot step = draft_last_snapshot(draft);
    Error error;
    const bool written = autosave_write(&document->autosave, &document->file,
                                        (ByteSpan){(const char *)step.bytes, step.size}, &error);
    if (!written && !document->autosave_has_failed) {
        if (explain_failed_save(&error))
            error_append(&error, ". File, then Download, keeps a copy");
        error_prefix(&error, "Your changes are not being kept as you go: ");
        report(document, &error);
    }
    document->autosave_has_failed = !written;
}

bool document_has_autosaves(const WorkshopDocument *document) {
    AutosaveFile found = {0};
    const bool has_any = autosave_find_next(&document->autosave, &found);
    autosave_file_free(&found);
    return has_any;
}

static Action offer_next_autosave(WorkshopDocument *document) {
    AutosaveFile *offered = &document->offered;
    TextBuffer buffer;
    if (!autosave_find_next(&document->autosave, offered))
        return action_of(ACTION_SHOW_WORKSHOP);
    const char *name = source_name_in(offered->arena.bytes, offered->arena.size, &buffer);
    SDL_utf8strlcpy(document->offered_name,
                    *name && strcmp(name, ARENA_UNNAMED) != 0 ? name : tr(ARENA_UNNAMED),
                    ARENA_TEXT_SIZE);
    return action_with(ACTION_ASK_ABOUT_WORK, QUESTION_RECOVER);
}

Action document_offer_autosaves(WorkshopDocument *document) {
    if (document->has_offered_autosaves)
        return action_of(ACTION_NONE);
    document->has_offered_autosaves = true;
    autosave_file_free(&document->offered);
    return offer_next_autosave(document);
}

Action document_answer_offer(WorkshopDocument *document, OfferAnswer answer) {
    const AutosaveFile *offered = &document->offered;
    Error error;
    if (answer == OFFER_CONTINUE) {
        if (!open_text(document, offered->arena.bytes, offered->arena.size))
            return action_of(ACTION_REDRAW);
        draft_mark_unsaved(&document->editor->draft);
        autosave_file_open_original(offered, &document->file);
        autosave_adopt(&document->autosave, offered);
        return action_of(ACTION_SHOW_WORKSHOP);
    }
    if (answer == OFFER_DISCARD && !autosave_discard(offered, &error))
        report(document, &error);
    return offer_next_autosave(document);
}

void document_rescue(WorkshopDocument *document) {
    TextBuffer message;
    document_autosave(document, HUGE_VAL);
    if (!document_has_unsaved(document))
        return;
    if (write_file(document, SAVE_A_COPY) == SAVE_DONE) {
        autosave_remove(&document->autosave);
        show_on_title(document);
        text_set(&message, UNTRANSLATED("pong: your unsaved arena is kept in %s"),
                 document->file.path);
    } else {
        text_set(&message, UNTRANSLATED("pong: your unsaved arena could not be kept: %s"),
                 document->save_error.text);
    }
    error_print(message.text);
}

void document_copy_link(const WorkshopDocument *document) {
    const Draft *draft = &document->editor->draft;
    if (draft->errors.count == 0)
        sharing_copy_link_to_text(document->options->values, &draft->arena, draft->source.text,
                                  document->options->notice);
    else
        notice_format(document->options->notice, "No link until line %d is mended: %s",
                      draft->errors.all[0].line,
                      error_translate(&draft->errors.all[0].reason).text);
}

bool document_can_play(const WorkshopDocument *document) {
    const Draft *draft = &document->editor->draft;
    const bool has_its_mode = draft->arena.mode == arena_field_mode(&draft->source);
    if (!has_its_mode)
        notify(document, tr("This mode cannot be played until its ground is mended"));
    else if (draft->errors.count > 0)
        notify(document, tr("The red pieces are left out"));
    return has_its_mode;
}

/* Someone building an arena is probably alone, so the opponent is a bot unless --p1 or --p2 is
   given. */
Action document_play(const WorkshopDocument *document) {
    const Options *options = document->options->values;
    const bool is_asked = options_given(options, OPTION_P1) || options_given(options, OPTION_P2);
    const PlayerKind right =
        is_asked ? (PlayerKind)options->rules.who[1] : options_bot_of_level(options->prefs.level);
    if (!document_can_play(document))
        return action_of(ACTION_REDRAW);
    return (Action){ACTION_TRY_ARENA, .who = {(PlayerKind)options->rules.who[0], right}};
}
