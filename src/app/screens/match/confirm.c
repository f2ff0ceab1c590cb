/* The question that comes before a match with a score is dropped. */

#include "app/match/current.h"
#include "app/screens/menu/menu.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const Vec2 CARD_SIZE = {380, 180};
static const double PADDING = 14;

static const struct {
    const char *question, *answer;
} WORDS[] = {
    [THEN_RESTART] = {"Start again?", "Restart"},
    [THEN_LEAVE] = {"Leave the match?", "Leave"},
    [THEN_QUIT] = {"Quit the game?", "Quit"},
    [THEN_CHANGE_ARENA] = {"End it for you both?", "Change arena"},
};

static Rect card_place(const Canvas *canvas) {
    return rect_limit_size(panel_content_area(canvas), CARD_SIZE);
}

static void list(void *self, Menu *menu) {
    const int then = menu->state->opened_by.value;
    (void)self;
    menu_add_question(menu, rect_inset(card_place(menu->canvas), PADDING), WORDS[then].question,
                      (MenuItem){"Keep playing", .action = ACTION_RESUME},
                      (MenuItem){WORDS[then].answer, .action = ACTION_DROP_MATCH, .id = then});
}

static void draw(void *self, Canvas *canvas) {
    const Context *context = self;
    char score[SCORE_TEXT_SIZE];
    char text[2 * SCORE_TEXT_SIZE];
    (void)snprintf(text, sizeof text,
                   current_run_length(context->current) >= 0 ? "The run will end at %s"
                                                             : "The score, %s, will be lost",
                   current_score_text(context->current, score));
    current_draw_dimmed(context->current, canvas);
    panel_draw_card(canvas, card_place(canvas), canvas->theme->line);
    label_draw(canvas, text, rect_inset(card_place(canvas), PADDING),
               (TextStyle){17, canvas->theme->quiet, ALIGN_CENTER, 0});
}

const Screen CONFIRM_SCREEN = {.on_back = ACTION_BACK, .list = list, .draw = draw};
