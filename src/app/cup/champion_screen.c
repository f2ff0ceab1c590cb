/* The champion of a cup: the trophy, their name, and how they won it. */
#include "app/common/menu.h"
#include "app/match/current.h"
#include "view/draw/kits.h"
#include "view/draw/transcript.h"
#include "view/ui/confetti.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double BUTTONS_WIDTH = 420; /* maximum */

enum { RAYS = 14 };

typedef struct {
    Rect trophy, words, buttons;
} ChampionLayout;

static ChampionLayout lay_out(const Canvas *canvas) {
    Rect room = panel_content_area(canvas);
    ChampionLayout layout = {.buttons = rect_limit_size(rect_cut_bottom(&room, TOUCH_SIZE),
                                                        vec2(BUTTONS_WIDTH, HUGE_VAL))};
    layout.trophy = rect_is_portrait(room) ? rect_cut_top(&room, rect_height(room) * 0.46)
                                           : rect_cut_left(&room, rect_width(room) * 0.42);
    const double side = real_min(rect_width(layout.trophy), rect_height(layout.trophy));
    layout.trophy = rect_centered(rect_center(layout.trophy), vec2(side, side));
    layout.words = room;
    return layout;
}

/* The picture, which is painted once ----------------------------------------------------------- */

typedef struct {
    Vec2 middle;
    double unit;     /* the trophy runs from -50 to 50 of these each way */
    uint32_t color;  /* the champion's, as 0xRRGGBB */
    uint32_t unused; /* so that there is no padding to hash */
} Stage;

typedef enum { GOLD, DARK_GOLD, LIGHT_GOLD, PLINTH, OWN_COLOR, TONE_COUNT } Tone;

/* Rounded rectangles, from back to front. One with a `stroke` is an outline. */
static const struct {
    Vec2 center, size;
    double round, stroke;
    Tone tone;
} TROPHY[] = {
    {{-27, -21}, {25, 28}, 12.5, 4.5, DARK_GOLD}, /* the handles */
    {{27, -21}, {25, 28}, 12.5, 4.5, DARK_GOLD},
    {{0, 16}, {8, 22}, 0, 0, DARK_GOLD}, /* the stem */
    {{0, 16}, {15, 4.5}, 2.2, 0, GOLD},
    {{0, 28}, {32, 9}, 4.5, 0, GOLD},
    {{0, -16}, {52, 53}, 26, 0, DARK_GOLD}, /* the bowl, shaded at its right */
    {{0, -29}, {52, 26}, 0, 0, DARK_GOLD},
    {{-2.5, -16.5}, {47, 51}, 23.5, 0, GOLD},
    {{-2.5, -29}, {47, 26}, 0, 0, GOLD},
    {{-20.5, -25}, {3, 22}, 1.5, 0, LIGHT_GOLD},
    {{0, -42}, {59, 5.5}, 2.7, 0, LIGHT_GOLD},
    {{-11, -23}, {3.4, 15}, 1.7, 0, PLINTH}, /* a rally is engraved on it */
    {{11, -15}, {3.4, 15}, 1.7, 0, PLINTH},
    {{1, -20}, {5, 5}, 2.5, 0, PLINTH},
    {{0, 37}, {46, 15}, 2.5, 0, PLINTH},
    {{0, 45}, {54, 4}, 2, 0, DARK_GOLD},
    {{0, 36.5}, {26, 5}, 2.5, 0, OWN_COLOR},
};

static void paint_stage(const PaintTarget *target, const void *subject) {
    const Stage *stage = subject;
    const Theme *theme = target->theme;
    const Color own = color_from_rgb(stage->color);
    const Color gold = theme->highlight;
    const Color tones[TONE_COUNT] = {
        gold, color_mix(gold, theme->arcade ? theme->panel : color_from_rgb(0xA85A10), 0.42),
        color_mix(gold, theme->ball, 0.65), color_mix(theme->panel, theme->line, 0.35), own};
    const double unit = stage->unit;
    brush_pool(target, theme->panel, theme->background, 0.45, vec2(0.5, 1));
    for (int i = 0; i < RAYS && !theme->plain; i++) {
        const double angle = 2 * PI * (i + 0.25) / RAYS;
        const double spread = PI / RAYS / 2.4;
        brush_triangle(
            target, stage->middle,
            vec2_step(stage->middle, vec2(cos(angle - spread), sin(angle - spread)), 600 * unit),
            vec2_step(stage->middle, vec2(cos(angle + spread), sin(angle + spread)), 600 * unit),
            color_fade(own, 0.055));
    }
    if (!theme->plain) {
        brush_light(target, stage->middle, vec2(130 * unit, 130 * unit), color_fade(own, 0.3));
        brush_light(target, stage->middle, vec2(60 * unit, 66 * unit), color_fade(gold, 0.3));
    }
    for (size_t i = 0; i < SDL_arraysize(TROPHY); i++) {
        const double round = theme->arcade ? 0 : TROPHY[i].round;
        const Vec2 half = {TROPHY[i].size.x / 2 - round, TROPHY[i].size.y / 2 - round};
        brush_box(target,
                  box_upright(vec2_step(stage->middle, TROPHY[i].center, unit),
                              vec2_scale(half, unit), round * unit),
                  (Paint){tones[TROPHY[i].tone], .stroke = TROPHY[i].stroke * unit});
    }
}

/* The words ------------------------------------------------------------------------------------ */

/* A line for each of the champion's matches, from the final back. */
static void tell_knockout(const CurrentCup *current, TextBuffer *story) {
    const Cup *cup = &current->saved.cup;
    for (int number = 1; number < 1 << cup->state.rounds; number++) {
        const CupTie *tie = &cup->state.ties[number];
        const int side = tie->players[1] == tie->winner;
        const char *round = current_cup_round_name(current, cup_round_of(cup, number));
        if (tie->winner != cup->state.champion || tie->players[1 - side] == NOBODY)
            continue;
        const char *loser = cup->entrants.all[tie->players[1 - side]].name;
        /* TRANSLATORS: the round, the loser's name and the score. */
        const Phrase line = tie->is_played
                                ? tr_format("%s: beat %s %d \xE2\x80\x93 %d", round, loser,
                                            tie->score[side], tie->score[1 - side])
                                : tr_format("%s: a walkover against %s", round, loser);
        text_append(story, "%s\n", line.text);
    }
}

static void tell_winner_stays(const Cup *cup, TextBuffer *story) {
    const CupState *state = &cup->state;
    text_append(
        story, "%s\n%s\n",
        tr_format("Matches won: %d of %d", state->wins[state->champion], state->results).text,
        tr_format("Most in a row: %d", state->best_streak[state->champion]).text);
}

/* Returns the place that it has filled. */
static Rect draw_words(Canvas *canvas, const CurrentCup *current, Rect room, Color color) {
    const Theme *theme = canvas->theme;
    const Cup *cup = &current->saved.cup;
    const char *name = cup->entrants.all[cup->state.champion].name;
    const double height = real_min(rect_height(room), rect_width(room) * 0.9);
    const double width = rect_width(room);
    const double name_size = label_size_for_width(canvas, name, round(height * 0.3), width * 0.94);
    const double title_size = round(height * 0.11);
    TextBuffer story = {""};
    TextBuffer footer;
    if (cup->format == CUP_KNOCKOUT)
        tell_knockout(current, &story);
    else
        tell_winner_stays(cup, &story);
    story.text[SDL_strlen(story.text) - 1] = '\0';
    text_set(&footer, "%s" TEXT_DOT "%s",
             cup->format == CUP_KNOCKOUT ? tr("PONG cup") : tr("Winner stays on"),
             tr_plural("%d player", "%d players", cup->entrants.count, cup->entrants.count).text);
    const double small = real_max(round(height * 0.042), SMALL_TEXT);
    const double others = title_size + 1.25 * name_size + 2 * small + 3 * GAP;
    const double size =
        label_size_to_fit(canvas, story.text, real_max(round(height * 0.058), small),
                          vec2(width, rect_height(room) - others));
    const Rect whole = rect_limit_size(
        room, vec2(HUGE_VAL, others + label_height(canvas, story.text, size, width)));
    room = whole;
    label_draw(canvas, tr("CHAMPION"), rect_cut_top(&room, title_size),
               (TextStyle){title_size, theme->highlight, ALIGN_CENTER, 0});
    label_draw(canvas, name, rect_cut_top(&room, 1.25 * name_size),
               (TextStyle){name_size, color, ALIGN_CENTER, name_size / 5});
    label_draw(canvas, footer.text, rect_cut_bottom(&room, small),
               (TextStyle){small, theme->muted, ALIGN_CENTER, 0});
    label_draw_lines(canvas, story.text, room, (TextStyle){size, theme->text, ALIGN_CENTER, 0});
    return whole;
}

/* The screen ----------------------------------------------------------------------------------- */

static void enter(void *self) {
    sound_play(((Context *)self)->sound, SOUND_WIN, COURT_WIDTH / 2, 0);
}

static Action update(void *self, double seconds) {
    const Context *context = self;
    context->current->watched_seconds += seconds;
    return redraw_if(context->top->age - seconds < CONFETTI_SECONDS &&
                     !context->options->values->prefs.reduced_motion);
}

static void list(void *self, Menu *menu) {
    const CupFormat format = ((Context *)self)->cup->saved.cup.format;
    const Rect place = lay_out(menu->canvas).buttons;
    menu_add(menu, rect_cell(place, 3, 1, 0), (MenuItem){tr("Results"), .action = ACTION_BACK});
    menu_add(menu, rect_cell(place, 3, 1, 1),
             (MenuItem){tr("Again"), .action = ACTION_ENTER_CUP, .id = (int)format});
    menu_add(menu, rect_cell(place, 3, 1, 2),
             (MenuItem){tr("Main menu"), .action = ACTION_SHOW_TITLE});
}

static void draw(void *self, Canvas *canvas) {
    const Context *context = self;
    const ChampionLayout layout = lay_out(canvas);
    const Kit kit = current_cup_person(context->cup, context->cup->saved.cup.state.champion).kit;
    const Color color = kit_color(canvas->theme, kit == KIT_NONE ? KIT_BLUE : kit);
    const Stage stage = {rect_center(layout.trophy), rect_width(layout.trophy) / 100,
                         .color = raster_pack(color.r, color.g, color.b, 0)};
    canvas_set_view(canvas, canvas->window_view);
    canvas_draw_background(canvas,
                           (Painter){sprite_key('c', &stage, sizeof stage), paint_stage, &stage});
    transcript_note_picture(canvas, layout.trophy);
    const Rect words = draw_words(canvas, context->cup, layout.words, color);
    confetti_draw(canvas, color, context->top->age, &words, 1);
}

const Screen CHAMPION_SCREEN = {
    .on_back = ACTION_BACK, .enter = enter, .update = update, .list = list, .draw = draw};
