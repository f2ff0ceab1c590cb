#include "app/screens/match/confirm.h"

#include "app/screens/flow.h"
#include "view/ui/label.h"
#include "view/ui/surface.h"

static const Vec2 CARD_SIZE = {380, 180};
static const double PADDING = 14;

static const struct {
    const char *question, *answer;
} WORDS[] = {
    [PARTING_RESTART] = {"Start again?", "Restart"},
    [PARTING_LEAVE] = {"Leave the match?", "Leave"},
    [PARTING_QUIT] = {"Quit the game?", "Quit"},
    [PARTING_CHANGE] = {"End it for you both?", "Change arena"},
};

static void keep(void *self) {
    const ConfirmScreen *screen = self;
    flow_resume(screen->navigation, screen->current);
}

static void drop(void *self) {
    const ConfirmScreen *screen = self;
    const Parting parting = (Parting)navigation_open_top(screen->navigation)->subject;
    if (parting == PARTING_QUIT)
        *screen->quit = true;
    else
        flow_part(screen->navigation, screen->current, parting);
}

static Rect card_place(const Canvas *canvas) {
    return rect_limit_size(panel_content_area(canvas), CARD_SIZE);
}

static void list(void *self, Menu *menu) {
    const ConfirmScreen *screen = self;
    const int parting = navigation_open_top(screen->navigation)->subject;
    menu_add_question(menu, rect_inset(card_place(menu->canvas), PADDING), WORDS[parting].question,
                      (MenuItem){"Keep playing", .choose = keep},
                      (MenuItem){WORDS[parting].answer, .choose = drop});
}

static void draw(void *self, Canvas *canvas) {
    const ConfirmScreen *screen = self;
    char score[SCORE_TEXT_SIZE];
    char text[2 * SCORE_TEXT_SIZE];
    (void)snprintf(text, sizeof text,
                   current_run_length(screen->current) >= 0 ? "The run will end at %s"
                                                            : "The score, %s, will be lost",
                   current_score_text(screen->current, score));
    current_draw_dimmed(screen->current, canvas);
    panel_draw_card(canvas, card_place(canvas), canvas->theme->line);
    label_draw(canvas, text, rect_inset(card_place(canvas), PADDING),
               (TextStyle){17, canvas->theme->quiet, ALIGN_CENTER, 0});
}

const Screen CONFIRM_SCREEN = {.is_submenu = true, .list = list, .draw = draw};
