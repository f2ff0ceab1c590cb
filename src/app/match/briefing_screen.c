/* The briefing: a card with the rules and each person's controls, shown before the match starts. */

#include "app/match/match_card.h"
#include "view/draw/shapes.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

typedef struct {
    Context *context;
    bool ready[PLAYER_LIMIT];
} BriefingScreen;

static const double BRIEFING_SECONDS = 4;
static const double CARD_WIDTH = 400;
static const double WIDE_CARD_WIDTH = 620; /* for a card that would be too tall */
static const double PADDING = 16;
static const double FOOTER_HEIGHT = 34;

/* For this long a pointer is still finishing the click that chose to play. */
static const double SETTLE_SECONDS = 0.5;

static void enter(void *self) {
    BriefingScreen *screen = self;
    for (int player = 0; player < PLAYER_LIMIT; player++)
        screen->ready[player] = !screen->context->controls->seating.is_person[player];
}

static bool is_side_ready(const BriefingScreen *screen, int side) {
    return screen->ready[side] && screen->ready[player_partner(side)];
}

/* Does this command skip the briefing? With several people, one who tries out their action key must
 * not close the card while another is still reading. */
static bool skips(const BriefingScreen *screen, Command command) {

    return command.type == COMMAND_ACCEPT &&
           (!command.is_play_control || command.key == SDL_SCANCODE_RETURN ||
            seating_person_count(&screen->context->controls->seating) < 2);
}

static Action command(void *self, Command command) {
    const BriefingScreen *screen = self;
    if (command.repeat)
        return action_of(ACTION_NONE);
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_PAUSE)
        return action_of(ACTION_PAUSE);
    if (!skips(screen, command))
        return action_of(ACTION_REDRAW);
    controls_forget_taps(screen->context->controls);
    return action_of(ACTION_END_BRIEFING);
}

static Action update(void *self, double seconds) {
    BriefingScreen *screen = self;
    Controls *controls = screen->context->controls;
    (void)seconds;
    if (screen->context->top->age < SETTLE_SECONDS)
        controls_free_pointers(controls);
    for (int player = 0; player < controls->seating.count; player++) {
        const Input input =
            controls_read(controls, &screen->context->current->playback.session.match, player);
        if (controls->pointers.players[player].kind == POINTER_NONE)
            screen->ready[player] |= input.x != 0 || input.y != 0;
        else if (screen->context->top->age >= SETTLE_SECONDS)
            screen->ready[player] |=
                input.action || !controls_mouse_is_only_nudged(controls, player);
    }
    controls_forget_taps(controls);
    OpenScreen *top = screen->context->top;
    top->page = (int)(top->age / BRIEFING_SECONDS); /* large text may take several */
    const bool is_over = (is_side_ready(screen, 0) && is_side_ready(screen, 1)) ||
                         top->page >= SDL_max(top->scroll.screenfuls, 1);
    return action_of(is_over ? ACTION_END_BRIEFING : ACTION_REDRAW);
}

static void draw_footer(const BriefingScreen *screen, Canvas *canvas, Rect place) {
    const bool sideways =
        play_layout(canvas, screen->context->controls->arena->mode).needs_landscape &&
        screen->context->controls->last_device == DEVICE_TOUCH;
    Rect bar = rect_cut_bottom(&place, 3);
    label_draw(canvas, sideways ? TURN_THE_PHONE : tr("Move to start sooner"), place,
               (TextStyle){SMALL_TEXT, canvas->theme->highlight, ALIGN_CENTER, 0});
    shape_fill(canvas, bar, panel_color(canvas->theme, canvas->theme->highlight, 0.15));
    bar.max.x -= rect_width(bar) * real_min(screen->context->top->age / BRIEFING_SECONDS, 1);
    shape_fill(canvas, bar, canvas->theme->highlight);
}

static Rect card_place(const MatchCard *card, Canvas *canvas, double width) {
    const Rect room = rect_limit_size(panel_content_area(canvas), vec2(width, HUGE_VAL));
    const double height = match_card_draw(card, canvas, rect_inset(room, PADDING), false);
    return rect_limit_size(room, vec2(width, height + GAP + FOOTER_HEIGHT + 2 * PADDING));
}

static void draw(void *self, Canvas *canvas) {
    const BriefingScreen *screen = self;
    const Scene *scene = &screen->context->current->playback.scene;
    MatchCard card = match_card(screen->context->current, canvas);
    for (int i = 0; i < card.count; i++)
        card.legends[i].is_ready = is_side_ready(screen, card.legends[i].side);
    Rect place = card_place(&card, canvas, CARD_WIDTH);
    if (rect_height(place) >= rect_height(panel_content_area(canvas)))
        place = card_place(&card, canvas, WIDE_CARD_WIDTH);
    hud_draw_court(canvas, scene, play_layout(canvas, scene->arena->mode).court);
    panel_draw_card(canvas, place, canvas->theme->line);
    place = rect_inset(place, PADDING);
    draw_footer(screen, canvas, rect_cut_bottom(&place, FOOTER_HEIGHT));
    match_card_draw(&card, canvas, place, true);
}

const Screen BRIEFING_SCREEN = {sizeof(BriefingScreen), .enter = enter, .update = update,
                                .is_a_card = true,      .draw = draw,   .command = command};
