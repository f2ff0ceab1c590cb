/* The screens in front of the workshop's document: the File menu, and the questions
   about unsaved work. */
#include "app/common/menu.h"
#include "app/common/sharing.h"
#include "app/system/platform.h"
#include "app/workshop/fields.h"
#include "app/workshop/test_text.h"
#include "app/workshop/workshop.h"
#include "config/flags.h"
#include "os/files.h"
#include "view/draw/text.h"

#include <stdlib.h>
#include <string.h>

static WorkshopDocument *document_of(const Context *context) {
    return &context->workshop->document;
}

static Action request(void *self, int pending) {
    return document_request(document_of(self), (PendingAction)pending);
}

static Action save(void *self, int mode) {
    return document_save(document_of(self), (SaveMode)mode);
}

static void copy_link(void *self) {
    document_copy_link(document_of(self));
}

static void download(void *self) {
    const WorkshopDocument *document = document_of(self);
    const Draft *draft = &document->editor->draft;
    char name[ARENA_TEXT_SIZE + sizeof ARENA_EXTENSION];
    (void)snprintf(name, sizeof name, "%s" ARENA_EXTENSION, draft->arena.name);
    platform_download(document->file.path[0] != '\0' ? os_file_name(document->file.path) : name,
                      draft->source.bytes, draft->source.size);
}

static bool store_test(const WorkshopDocument *document, const char *text, Error *message) {
    const char *name =
        test_text_name(&document->test_ball->experiment, &document->editor->draft.arena);
    char path[PATH_SIZE];
    if (platform_is_browser()) {
        (void)snprintf(path, sizeof path, "%.*s" TEST_EXTENSION,
                       (int)utf8_prefix_length(name, TEST_NAME_LIMIT), name);
        platform_download(path, text, strlen(text));
        error_set(message, "The test is downloaded. In a terminal, pong --test runs it");
        return true;
    }
    if (!arena_folder_add_test(document->options->folder, name, text, path, message))
        return false;
    TextBuffer hint = {UNTRANSLATED("To run the saved test: pong")};
    flags_append(&hint, OPTION_TEST, path);
    error_print(hint.text);
    error_set(message, "Saved as a test: %s", path);
    return true;
}

/* Saves the arena and the test ball as a new test file, or in a browser downloads one. A notice
   says where it is, or why there is none. */
static void save_as_test(void *self) {
    const WorkshopDocument *document = document_of(self);
    const Draft *draft = &document->editor->draft;
    Error message;
    char *text = NULL;
    if (draft->errors.count > 0) {
        message = draft->errors.all[0].reason;
        error_prefix(&message, "line %d must be mended: ", draft->errors.all[0].line);
    } else {
        text = test_text_of(test_ball_experiment(document->test_ball), &draft->arena, &message);
    }
    if (!text || !store_test(document, text, &message))
        error_prefix(&message, "Not saved as a test: ");
    free(text);
    notice_show(document->options->notice, error_translate(&message).text);
}

static void list_file_menu(void *self, Menu *menu) {
    const char *path = document_of(self)->file.path;
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr_in("arena", "New"), .help = tr("Start from an empty court"),
                        .id = PENDING_START_EMPTY, .decide = request});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Open"),
                        .help = tr("Start from a built-in arena, or go on with one of yours"),
                        .action = ACTION_CHOOSE_ARENA_TO_EDIT});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Save"),
                        .help = *path ? tr("Write it to its file") : tr("Add it to your arenas"),
                        .id = SAVE_AS_USUAL, .decide = save});
    if (*path)
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Save a copy"),
                            .help = tr("Add it to your arenas, and go on in that file"),
                            .id = SAVE_A_COPY, .decide = save});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Save as a test"),
                        .help = tr("This arena and the test ball, as a file for pong --test"),
                        .choose = save_as_test, .action = ACTION_BACK});
    menu_add(menu, MENU_FLOW,
             (MenuItem){sharing_link_label(),
                        .help = tr("A link that carries this arena to a friend's browser"),
                        .choose = copy_link, .action = ACTION_BACK});
    if (platform_is_browser())
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Download"), .help = tr("Its text, as a file"), .choose = download,
                            .action = ACTION_BACK});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Leave the workshop"), .id = PENDING_LEAVE, .decide = request});
    menu_flow(menu, tr("File"));
}

const Screen WORKSHOP_FILE_SCREEN = {.on_back = ACTION_BACK, .list = list_file_menu};

/* The question screen. The action that opened it holds the WorkQuestion. */

enum { QUOTE_LIMIT = 110 }; /* bytes */

static Action discard(void *self, int id) {
    (void)id;
    return document_discard(document_of(self));
}

static void cancel(void *self) {
    document_cancel(document_of(self));
}

static Action answer_offer(void *self, int answer) {
    return document_answer_offer(document_of(self), (OfferAnswer)answer);
}

/* Of a long path or reason, only the end is quoted. */
static Phrase quote(const char *text) {
    const size_t length = strlen(text);
    const char *end = text + (length > QUOTE_LIMIT ? length - QUOTE_LIMIT : 0);
    while ((*end & 0xC0) == 0x80)
        end++;
    return tr_format("%s%s", end == text ? "" : TEXT_ELLIPSIS, end);
}

static void list(void *self, Menu *menu) {
    const WorkshopDocument *document = document_of(self);
    const MenuItem copy = {tr("Save a copy"), .id = SAVE_A_COPY, .decide = save};
    const MenuItem keep = {tr("Keep editing"), .choose = cancel, .action = ACTION_BACK};
    MenuItem rescue = document->file.path[0] != '\0' ? copy : (MenuItem){0};
    Phrase text;
    switch ((WorkQuestion)menu->state->opened_by.value) {
    case QUESTION_UNSAVED:
        text = tr_format("%s has changes that are not saved.",
                         quote(arena_field_name(&document->editor->draft)).text);
        menu_ask(menu, (Question){tr("Save your arena?"),
                                  text.text,
                                  {{tr("Save"), .id = SAVE_AS_USUAL, .decide = save},
                                   {tr("Discard"), .decide = discard},
                                   keep}});
        break;
    case QUESTION_CHANGED:
        text = tr_format("%s was changed by something else while you were working on it.",
                         quote(os_file_name(document->file.path)).text);
        menu_ask(menu,
                 (Question){tr("The file has changed"),
                            text.text,
                            {copy, {tr("Overwrite"), .id = SAVE_OVERWRITE, .decide = save}, keep}});
        break;
    case QUESTION_FAILED:
        if (platform_is_browser())
            rescue = (MenuItem){tr("Download"), .choose = download};
        text = tr_format("Your work is still here. The reason: %s",
                         quote(error_translate(&document->save_error).text).text);
        menu_ask(menu, (Question){tr("Not saved"), text.text, {rescue, keep}});
        break;
    case QUESTION_RECOVER:
        text = tr_format(
            document->offered.is_damaged
                ? TR_MARK("%s was not saved, and its draft is damaged. Some of it may be missing.")
                : TR_MARK("%s has changes that were not saved, from an earlier visit or another "
                          "window."),
            quote(document->offered_name).text);
        menu_ask(menu, (Question){tr("Go on with your arena?"),
                                  text.text,
                                  {{tr_in("work on an arena", "Continue"), .id = OFFER_CONTINUE,
                                    .decide = answer_offer},
                                   {tr("Discard"), .id = OFFER_DISCARD, .decide = answer_offer},
                                   {tr("Later"), .id = OFFER_LATER, .decide = answer_offer}}});
        break;
    }
}

static Action command(void *self, Command command) {
    if (command_goes_back(command.type) && !command.repeat)
        cancel(self);
    return action_of(ACTION_NONE);
}

const Screen WORKSHOP_QUESTION_SCREEN = {
    .on_back = ACTION_BACK, .has_shortcuts = true, .list = list, .command = command};
