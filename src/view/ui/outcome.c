#include "view/ui/outcome.h"

#include "view/draw/shapes.h"
#include "view/ui/headline.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"

#include <inttypes.h>

static void draw_verdict(Canvas *canvas, const Scene *scene, const bool is_bot[SIDES], Rect place) {
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    const int winner = scene->picture.winner;
    char words[32];
    if (is_bot[0] != is_bot[1])
        SDL_strlcpy(words, is_bot[winner] ? "The computer wins" : "You win", sizeof words);
    else
        (void)snprintf(words, sizeof words, "%s wins", play_layout_side_name(&layout, winner));
    const double size = round(real_min(rect_height(place) * 0.8, rect_width(place) / 7));
    label_draw(canvas, words, place,
               (TextStyle){size, canvas->theme->sides[winner], ALIGN_CENTER, size / 3});
}

static void draw_score(Canvas *canvas, const Picture *picture, Rect place) {
    const Vec2 middle = rect_middle(place);
    const double size = round(real_min(rect_height(place) * 0.9, rect_width(place) / 3.6));
    for (int side = 0; side < SIDES; side++)
        headline_number(
            canvas, picture->players[side].score,
            vec2(middle.x - size * 0.4 * side_facing(side), middle.y),
            (TextStyle){size, canvas->theme->sides[side], side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    shape_fill(canvas, rect_around(middle, vec2(size * 0.3, size * 0.08)), canvas->theme->quiet);
}

void outcome_draw(Canvas *canvas, const Scene *scene, const bool is_bot[SIDES], Rect place) {
    char speed[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    place = rect_at_most(place, vec2(HUGE_VAL, OUTCOME_HEIGHT));
    const double height = rect_height(place);
    draw_verdict(canvas, scene, is_bot, rect_cut_top(&place, height * 0.28));
    draw_score(canvas, &scene->picture, rect_cut_top(&place, height * 0.48));
    (void)snprintf(text, sizeof text, "Longest rally %" PRId64 TEXT_DOT "Top speed %s",
                   scene->picture.longest_rally, hud_speed_text(scene->picture.top_speed, speed));
    label_draw(canvas, text, place, (TextStyle){19, canvas->theme->quiet, ALIGN_CENTER, 0});
}
