/* The workshop's File menu, and the list of arenas to start from. */
#include "app/common/menu.h"
#include "app/system/platform.h"
#include "app/workshop/workshop.h"
#include "os/files.h"
#include "view/draw/text.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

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
    document_download(document_of(self));
}

static void list_file_menu(void *self, Menu *menu) {
    const char *path = document_of(self)->file.path;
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

/* The workshop's questions: about work that is not saved, and about a save that cannot go ahead. */

static const double WIDTH = 480, ONE_ROW_WIDTH = 400, PADDING = 14, TEXT_SIZE = 17;

enum { ANSWER_LIMIT = 3, QUOTE_LIMIT = 110 /* bytes */, TEXT_LIMIT = 256 };

typedef struct {
    const char *heading;
    char text[TEXT_LIMIT];
    int count;
    MenuItem answers[ANSWER_LIMIT]; /* the first is the safest way on */
    Rect card, heading_place, text_place, buttons;
} Question;

static Action answer_save(void *self, int mode) {
    return document_save(document_of(self), (SaveMode)mode);
}

static Action discard(void *self, int id) {
    (void)id;
    return document_discard(document_of(self));
}

static void answer_download(void *self) {
    document_download(document_of(self));
}

static void cancel(void *self) {
    document_cancel(document_of(self));
}

static Action answer_offer(void *self, int answer) {
    return document_answer_offer(document_of(self), (OfferAnswer)answer);
}

/* Of a long path or reason, it is the end that matters. */
static void set_text(Question *card, const char *before, const char *text, const char *after) {
    const size_t length = strlen(text);
    const char *end = text + (length > QUOTE_LIMIT ? length - QUOTE_LIMIT : 0);
    while ((*end & 0xC0) == 0x80)
        end++;
    (void)snprintf(card->text, TEXT_LIMIT, "%s%s%.*s%s", before, end == text ? "" : TEXT_ELLIPSIS,
                   QUOTE_LIMIT, end, after);
}

static void fill_in_question(Question *card, const Context *context) {
    const WorkshopDocument *document = &context->workshop->document;
    const MenuItem copy = {"Save a copy", .id = SAVE_A_COPY, .decide = answer_save};
    MenuItem last = {"Keep editing", .choose = cancel, .action = ACTION_BACK};
    switch ((WorkQuestion)context->top->opened_by.value) {
    case QUESTION_UNSAVED:
        card->heading = "Save your arena?";
        set_text(card, "", document->editor->draft.arena.name, " has changes that are not saved.");
        card->answers[card->count++] =
            (MenuItem){"Save", .id = SAVE_AS_USUAL, .decide = answer_save};
        card->answers[card->count++] = (MenuItem){"Discard", .decide = discard};
        break;
    case QUESTION_CHANGED:
        card->heading = "The file has changed";
        set_text(card, "", os_file_name(document->file.path),
                 " was changed by something else while you were working on it.");
        card->answers[card->count++] = copy;
        card->answers[card->count++] =
            (MenuItem){"Overwrite", .id = SAVE_OVERWRITE, .decide = answer_save};
        break;
    case QUESTION_FAILED:
        card->heading = "Not saved";
        set_text(card, "Your work is still here. The reason: ", document->save_error.text, "");
        if (platform_offers_downloads())
            card->answers[card->count++] = (MenuItem){"Download", .choose = answer_download};
        else if (document->file.path[0] != '\0')
            card->answers[card->count++] = copy;
        break;
    case QUESTION_RECOVER:
        card->heading = "Go on with your arena?";
        set_text(
            card, "", document->offered_name,
            document->offered.is_damaged
                ? " was not saved, and its draft is damaged. Some of it may be missing."
                : " has changes that were not saved, from an earlier visit or another window.");
        card->answers[card->count++] =
            (MenuItem){"Continue", .id = OFFER_CONTINUE, .decide = answer_offer};
        card->answers[card->count++] =
            (MenuItem){"Discard", .id = OFFER_DISCARD, .decide = answer_offer};
        last = (MenuItem){"Later", .id = OFFER_LATER, .decide = answer_offer};
        break;
    }
    card->answers[card->count++] = last;
    card->answers[0].accent = ACCENT_MAIN;
}

static int rows_of(const Question *card) {
    return rect_width(card->card) < ONE_ROW_WIDTH ? card->count : 1;
}

static Question lay_out_question(const Context *context, Canvas *canvas) {
    Question card = {.card = rect_limit_size(panel_content_area(canvas), vec2(WIDTH, HUGE_VAL))};
    fill_in_question(&card, context);
    const double buttons = rect_span(rows_of(&card), TOUCH_SIZE);
    const double text =
        label_height(canvas, card.text, TEXT_SIZE, rect_width(card.card) - 2 * PADDING);
    card.card = rect_limit_size(card.card,
                                vec2(WIDTH, TOUCH_SIZE + text + buttons + 3 * GAP + 2 * PADDING));
    card.text_place = rect_inset(card.card, PADDING);
    card.heading_place = rect_cut_top(&card.text_place, TOUCH_SIZE);
    card.buttons = rect_cut_bottom(&card.text_place, buttons);
    return card;
}

static void list(void *self, Menu *menu) {
    const Question card = lay_out_question(self, menu->canvas);
    const int rows = rows_of(&card);
    menu->heading = card.heading;
    menu->heading_place = card.heading_place;
    for (int i = 0; i < card.count; i++)
        menu_add(menu, rect_cell(card.buttons, card.count / rows, rows, i), card.answers[i]);
}

static Action command(void *self, Command command) {
    if (command_goes_back(command.type) && !command.repeat)
        cancel(self);
    return action_of(ACTION_NONE);
}

static void draw(void *self, Canvas *canvas) {
    const Question card = lay_out_question(self, canvas);
    panel_draw_wallpaper(canvas);
    panel_draw_card(canvas, card.card, canvas->theme->line);
    label_draw_lines(canvas, card.text, card.text_place,
                     (TextStyle){TEXT_SIZE, canvas->theme->muted, ALIGN_CENTER, 0});
}

const Screen WORKSHOP_QUESTION_SCREEN = {
    .on_back = ACTION_BACK, .has_shortcuts = true, .list = list, .draw = draw, .command = command};
