#include "view/ui/names.h"

#include "view/ui/label.h"

static const double TAG_WIDTH = 96; /* maximum */
static const double TAG_HEIGHT = 20;

static const char *name_of(const Scene *scene, int player) {
    const char *name = scene->people[player].name;
    return player < picture_player_count(&scene->picture) && name[0] != '\0' ? name : NULL;
}

bool names_has_side(const Scene *scene, int side) {
    return name_of(scene, side) || name_of(scene, player_partner(side));
}

const char *names_of_side(const Canvas *canvas, const Scene *scene, int side) {
    if (side == 1 && scene->opponent)
        return scene->opponent;
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    return name_of(scene, side) && !scene->picture.doubles ? name_of(scene, side)
                                                           : play_layout_side_name(&layout, side);
}

Phrase names_say_who_wins(const Canvas *canvas, const Scene *scene) {
    const int side = scene->picture.winner;
    const char *first = name_of(scene, side);
    const char *second = name_of(scene, player_partner(side));
    if (first && second)
        return tr_format("%s and %s win", first, second);
    if (scene->picture.doubles && (first || second))
        return tr_format("%s's team wins", first ? first : second);
    /* TRANSLATORS: %s is a name. A player without one is called "Left" or the like. */
    return tr_format("%s wins", names_of_side(canvas, scene, side));
}

Phrase names_say_score(const Canvas *canvas, const Scene *scene) {
    return tr_format("%s %d, %s %d", names_of_side(canvas, scene, 0),
                     scene->picture.players[0].score, names_of_side(canvas, scene, 1),
                     scene->picture.players[1].score);
}

Rect names_place_between(const Canvas *canvas, const PlayLayout *layout, Vec2 a, Vec2 b) {
    a = viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&layout->court, a));
    b = viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&layout->court, b));
    return (Rect){{real_min(a.x, b.x), real_min(a.y, b.y)},
                  {real_max(a.x, b.x), real_max(a.y, b.y)}};
}

/* A runner's is above its head. A paddle's is in front of it, so that it never has to change
   ends. */
static Rect tag_place(Canvas *canvas, const Scene *scene, const PlayLayout *layout, int player) {
    const Bounds bounds = box_bounds(&scene->picture.players[player].box);
    const Rect body = names_place_between(canvas, layout, bounds.min, bounds.max);
    const double scale = canvas->text_scale;
    const Vec2 size = {real_min(text_width(canvas, name_of(scene, player), SMALL_TEXT * scale) + 1,
                                TAG_WIDTH * scale),
                       TAG_HEIGHT * scale};
    const Vec2 front =
        scene->arena->mode->jumps
            ? vec2(0, -1)
            : viewport_direction(&layout->court, vec2(side_facing(player_side(player)), 0));
    Vec2 middle = rect_center(body);
    middle.x += front.x * ((rect_width(body) + size.x) / 2 + GAP);
    middle.y += front.y * (rect_height(body) + size.y) / 2;
    middle.x =
        real_clamp(middle.x, layout->area.min.x + size.x / 2, layout->area.max.x - size.x / 2);
    return rect_centered(middle, size);
}

void names_draw_on_players(Canvas *canvas, const Scene *scene, const PlayLayout *layout) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        const Color color = canvas->theme->sides[player_side(player)];
        if (name_of(scene, player))
            label_draw(canvas, name_of(scene, player), tag_place(canvas, scene, layout, player),
                       (TextStyle){SMALL_TEXT * canvas->text_scale,
                                   color_mix(color, canvas->theme->text, 0.35), ALIGN_CENTER, 0});
    }
}
