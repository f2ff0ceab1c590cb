/* The screens in front of the workshop's document: the File menu, and the questions
   about unsaved work. */
#include "app/common/menu.h"
#include "app/common/sharing.h"
#include "app/system/platform.h"
#include "app/workshop/test_text.h"
#include "app/workshop/workshop.h"
#include "config/flags.h"
#include "os/files.h"
#include "view/draw/text.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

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

static bool store_test(const WorkshopDocument *document, const char *text, TextBuffer *message) {
    const char *name =
        test_text_name(&document->test_ball->experiment, &document->editor->draft.arena);
    char path[PATH_SIZE];
    if (platform_is_browser()) {
        (void)snprintf(path, sizeof path, "%.*s" TEST_EXTENSION, TEST_NAME_LIMIT, name);
        platform_download(path, text, strlen(text));
        text_set(message, "The test is downloaded. In a terminal, pong --test runs it");
        return true;
    }
    if (!arena_folder_add_test(document->options->folder, name, text, path, message))
        return false;
    text_set(message, "To run the saved test: pong");
    flags_append(message, OPTION_TEST, path);
    error_print(message->text);
    text_set(message, "Saved as a test: %s", path);
    return true;
}

/* Saves the arena and the test ball as a new test file, or in a browser downloads one. A notice
   says where it is, or why there is none. */
static void save_as_test(void *self) {
    const WorkshopDocument *document = document_of(self);
    const Draft *draft = &document->editor->draft;
    TextBuffer message;
    char *text = NULL;
    if (draft->errors.count > 0)
        text_set(&message, "line %d must be mended: %s", draft->errors.all[0].line,
                 draft->errors.all[0].reason);
    else
        text = test_text_of(test_ball_experiment(document->test_ball), &draft->arena, &message);
    if (!text || !store_test(document, text, &message))
        error_prefix(&message, "Not saved as a test: ");
    free(text);
    notice_show(document->options->notice, message.text);
}

static void list_file_menu(void *self, Menu *menu) {
    const char *path = document_of(self)->file.path;
    menu_add(menu, MENU_FLOW,
             (MenuItem){"New", .help = "Start from an empty court", .id = PENDING_START_EMPTY,
                        .decide = request});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Open", .help = "Start from a built-in arena, or go on with one of yours",
                        .action = ACTION_CHOOSE_ARENA_TO_EDIT});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Save", .help = *path ? "Write it to its file" : "Add it to your arenas",
                        .id = SAVE_AS_USUAL, .decide = save});
    if (*path)
        menu_add(menu, MENU_FLOW,
                 (MenuItem){"Save a copy", .help = "Add it to your arenas, and go on in that file",
                            .id = SAVE_A_COPY, .decide = save});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Save as a test",
                        .help = "This arena and the test ball, as a file for pong --test",
                        .choose = save_as_test, .action = ACTION_BACK});
    menu_add(menu, MENU_FLOW,
             (MenuItem){sharing_link_label(),
                        .help = "A link that carries this arena to a friend's browser",
                        .choose = copy_link, .action = ACTION_BACK});
    if (platform_is_browser())
        menu_add(menu, MENU_FLOW,
                 (MenuItem){"Download", .help = "Its text, as a file", .choose = download,
                            .action = ACTION_BACK});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Leave the workshop", .id = PENDING_LEAVE, .decide = request});
    menu_flow(menu, "File");
}

const Screen WORKSHOP_FILE_SCREEN = {.on_back = ACTION_BACK, .list = list_file_menu};

/* The question screen. The action that opened it holds the WorkQuestion. */

static const double WIDTH = 480, ONE_ROW_WIDTH = 400, PADDING = 14, TEXT_SIZE = 17;

enum { ANSWER_LIMIT = 3, QUOTE_LIMIT = 110 /* bytes */, TEXT_LIMIT = 256 };

typedef struct {
    const char *heading;
    char text[TEXT_LIMIT];
    int count;
    MenuItem answers[ANSWER_LIMIT]; /* the first is the safest answer */
    Rect card, heading_place, text_place, buttons;
} Question;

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

/* Joins the three parts. A long `text`, which is a path or a reason, keeps only its end. */
static void set_text(Question *question, const char *before, const char *text, const char *after) {
    const size_t length = strlen(text);
    const char *end = text + (length > QUOTE_LIMIT ? length - QUOTE_LIMIT : 0);
    while ((*end & 0xC0) == 0x80)
        end++;
    (void)snprintf(question->text, TEXT_LIMIT, "%s%s%.*s%s", before,
                   end == text ? "" : TEXT_ELLIPSIS, QUOTE_LIMIT, end, after);
}

static void fill_in_question(Question *question, const Context *context) {
    const WorkshopDocument *document = document_of(context);
    const MenuItem copy = {"Save a copy", .id = SAVE_A_COPY, .decide = save};
    MenuItem last = {"Keep editing", .choose = cancel, .action = ACTION_BACK};
    switch ((WorkQuestion)context->top->opened_by.value) {
    case QUESTION_UNSAVED:
        question->heading = "Save your arena?";
        set_text(question, "", document->editor->draft.arena.name,
                 " has changes that are not saved.");
        question->answers[question->count++] =
            (MenuItem){"Save", .id = SAVE_AS_USUAL, .decide = save};
        question->answers[question->count++] = (MenuItem){"Discard", .decide = discard};
        break;
    case QUESTION_CHANGED:
        question->heading = "The file has changed";
        set_text(question, "", os_file_name(document->file.path),
                 " was changed by something else while you were working on it.");
        question->answers[question->count++] = copy;
        question->answers[question->count++] =
            (MenuItem){"Overwrite", .id = SAVE_OVERWRITE, .decide = save};
        break;
    case QUESTION_FAILED:
        question->heading = "Not saved";
        set_text(question, "Your work is still here. The reason: ", document->save_error.text, "");
        if (platform_is_browser())
            question->answers[question->count++] = (MenuItem){"Download", .choose = download};
        else if (document->file.path[0] != '\0')
            question->answers[question->count++] = copy;
        break;
    case QUESTION_RECOVER:
        question->heading = "Go on with your arena?";
        set_text(
            question, "", document->offered_name,
            document->offered.is_damaged
                ? " was not saved, and its draft is damaged. Some of it may be missing."
                : " has changes that were not saved, from an earlier visit or another window.");
        question->answers[question->count++] =
            (MenuItem){"Continue", .id = OFFER_CONTINUE, .decide = answer_offer};
        question->answers[question->count++] =
            (MenuItem){"Discard", .id = OFFER_DISCARD, .decide = answer_offer};
        last = (MenuItem){"Later", .id = OFFER_LATER, .decide = answer_offer};
        break;
    }
    question->answers[question->count++] = last;
    question->answers[0].accent = ACCENT_MAIN;
}

static int rows_of(const Question *question) {
    return rect_width(question->card) < ONE_ROW_WIDTH ? question->count : 1;
}

static Question lay_out_question(const Context *context, Canvas *canvas) {
    Question question = {.card =
                             rect_limit_size(panel_content_area(canvas), vec2(WIDTH, HUGE_VAL))};
    fill_in_question(&question, context);
    const double buttons = rect_span(rows_of(&question), TOUCH_SIZE);
    const double text =
        label_height(canvas, question.text, TEXT_SIZE, rect_width(question.card) - 2 * PADDING);
    question.card = rect_limit_size(
        question.card, vec2(WIDTH, TOUCH_SIZE + text + buttons + 3 * GAP + 2 * PADDING));
    question.text_place = rect_inset(question.card, PADDING);
    question.heading_place = rect_cut_top(&question.text_place, TOUCH_SIZE);
    question.buttons = rect_cut_bottom(&question.text_place, buttons);
    return question;
}

static void list(void *self, Menu *menu) {
    const Question question = lay_out_question(self, menu->canvas);
    const int rows = rows_of(&question);
    menu->heading = question.heading;
    menu->heading_place = question.heading_place;
    for (int i = 0; i < question.count; i++)
        menu_add(menu, rect_cell(question.buttons, question.count / rows, rows, i),
                 question.answers[i]);
}

static Action command(void *self, Command command) {
    if (command_goes_back(command.type) && !command.repeat)
        cancel(self);
    return action_of(ACTION_NONE);
}

static void draw(void *self, Canvas *canvas) {
    const Question question = lay_out_question(self, canvas);
    panel_draw_wallpaper(canvas);
    panel_draw_card(canvas, question.card, canvas->theme->line);
    label_draw_lines(canvas, question.text, question.text_place,
                     (TextStyle){TEXT_SIZE, canvas->theme->muted, ALIGN_CENTER, 0});
}

const Screen WORKSHOP_QUESTION_SCREEN = {
    .on_back = ACTION_BACK, .has_shortcuts = true, .list = list, .draw = draw, .command = command};
