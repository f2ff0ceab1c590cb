#include "app/screens/workshop/question.h"

#include "app/platform.h"
#include "app/workshop/keeping.h"
#include "os/folders.h"
#include "view/ui/label.h"
#include "view/ui/surface.h"

#include <string.h>

static const double WIDTH = 480, ONE_ROW_WIDTH = 400, PADDING = 14, TEXT_SIZE = 17;

enum { ANSWER_LIMIT = 3, QUOTE_LIMIT = 110 /* bytes */, WORDS_SIZE = 256 };

typedef struct {
    const char *heading;
    char words[WORDS_SIZE];
    int count;
    Item answers[ANSWER_LIMIT]; /* the first is the safest way on */
    Rect card, heading_place, words_place, buttons;
} Card;

static void save(void *self, int way) {
    keeping_save(self, (SaveWay)way);
}

static void discard(void *self) {
    keeping_discard(self);
}

static void download(void *self) {
    keeping_download(self);
}

static void cancel(void *self) {
    keeping_cancel(self);
}

static void answer_offer(void *self, int answer) {
    keeping_answer_offer(self, (OfferAnswer)answer);
}

/* Of a long path or reason, it is the end that matters. */
static void quote(Card *card, const char *before, const char *text, const char *after) {
    const size_t length = strlen(text);
    const char *end = text + (length > QUOTE_LIMIT ? length - QUOTE_LIMIT : 0);
    while ((*end & 0xC0) == 0x80)
        end++;
    (void)snprintf(card->words, WORDS_SIZE, "%s%s%.*s%s", before, end == text ? "" : TEXT_ELLIPSIS,
                   QUOTE_LIMIT, end, after);
}

static void word(Card *card, const Keeping *keeping) {
    const Item copy = {"Save a copy", .id = SAVE_A_COPY, .choose_id = save};
    Item last = {"Keep editing", .choose = cancel};
    switch ((WorkQuestion)navigation_open_top(keeping->navigation)->subject) {
    case QUESTION_UNSAVED:
        card->heading = "Save your arena?";
        quote(card, "", keeping->editor->draft.arena.name, " has changes that are not saved.");
        card->answers[card->count++] = (Item){"Save", .id = SAVE_AS_USUAL, .choose_id = save};
        card->answers[card->count++] = (Item){"Discard", .choose = discard};
        break;
    case QUESTION_CHANGED:
        card->heading = "The file has changed";
        quote(card, "", os_file_name(keeping->home.path),
              " was changed by something else while you were working on it.");
        card->answers[card->count++] = copy;
        card->answers[card->count++] =
            (Item){"Overwrite", .id = SAVE_REGARDLESS, .choose_id = save};
        break;
    case QUESTION_FAILED:
        card->heading = "Not saved";
        quote(card, "Your work is still here. The reason: ", keeping->trouble.text, "");
        if (platform_offers_downloads())
            card->answers[card->count++] = (Item){"Download", .choose = download};
        else if (keeping->home.path[0] != '\0')
            card->answers[card->count++] = copy;
        break;
    case QUESTION_RECOVER:
        card->heading = "Go on with your arena?";
        quote(card, "", keeping->offered_name,
              keeping->offered.is_damaged
                  ? " was not saved, and its draft is damaged. Some of it may be missing."
                  : " has changes that were not saved, from an earlier visit or another window.");
        card->answers[card->count++] =
            (Item){"Continue", .id = OFFER_CONTINUE, .choose_id = answer_offer};
        card->answers[card->count++] =
            (Item){"Discard", .id = OFFER_DISCARD, .choose_id = answer_offer};
        last = (Item){"Later", .id = OFFER_LATER, .choose_id = answer_offer};
        break;
    }
    card->answers[card->count++] = last;
    card->answers[0].accent = ACCENT_MAIN;
}

static int rows_of(const Card *card) {
    return rect_width(card->card) < ONE_ROW_WIDTH ? card->count : 1;
}

static Card card_of(const Keeping *keeping, Canvas *canvas) {
    Card card = {.card = rect_at_most(surface_room(canvas), vec2(WIDTH, HUGE_VAL))};
    word(&card, keeping);
    const double buttons = rect_span(rows_of(&card), TARGET_SIZE);
    const double words =
        label_height(canvas, card.words, TEXT_SIZE, rect_width(card.card) - 2 * PADDING);
    card.card =
        rect_at_most(card.card, vec2(WIDTH, TARGET_SIZE + words + buttons + 3 * GAP + 2 * PADDING));
    card.words_place = rect_inset(card.card, PADDING);
    card.heading_place = rect_cut_top(&card.words_place, TARGET_SIZE);
    card.buttons = rect_cut_bottom(&card.words_place, buttons);
    return card;
}

static void list(void *self, Menu *menu) {
    const Card card = card_of(self, menu->canvas);
    const int rows = rows_of(&card);
    menu->heading = card.heading;
    menu->heading_place = card.heading_place;
    for (int i = 0; i < card.count; i++)
        menu_add(menu, rect_cell(card.buttons, card.count / rows, rows, i), card.answers[i]);
}

static bool command(void *self, Command command) {
    if (command.type != COMMAND_ESCAPE && command.type != COMMAND_BACK)
        return false;
    if (!command.repeat)
        cancel(self);
    return true;
}

static void draw(void *self, Canvas *canvas) {
    const Card card = card_of(self, canvas);
    surface_draw_wallpaper(canvas);
    surface_draw_card(canvas, card.card, canvas->theme->line);
    label_draw_lines(canvas, card.words, card.words_place,
                     (TextStyle){TEXT_SIZE, canvas->theme->quiet, ALIGN_CENTER, 0});
}

const Screen WORKSHOP_QUESTION_SCREEN = {
    .has_shortcuts = true, .list = list, .draw = draw, .command = command};
