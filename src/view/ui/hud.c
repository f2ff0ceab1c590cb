#include "view/ui/hud.h"

#include "game/pickup_kind.h"
#include "view/court/court.h"
#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"
#include "view/draw/transcript.h"
#include "view/ui/floor_text.h"
#include "view/ui/label.h"
#include "view/ui/names.h"
#include "view/ui/panel.h"

static const double CENTER_X = COURT_WIDTH / 2;
static const double PICKUP_CLEARANCE = 76; /* no pickup drifts nearer than this to a wall */
static const double WALL_CLEARANCE = 64;   /* from the bricks and bumpers that may line a wall */
/* window units from the middle to each score; the pause hint fits between */
static const double SCORE_SPREAD = 54;
static const double LEAST_INSET = 4; /* window units from the court's edge to the score */
static const double PARTNER_EFFECTS_Y = 124;
static const double NAME_SIZE = 48;
static const double LEAST_NUMBER_SIZE = 18; /* window units, times the text scale */
static const double LESSON_SIZE = 19;
static const double RULING_SECONDS = 2;
static const double DIGIT_WIDTH = 0.66; /* of the score's size */

/* In a match with pickups, the score is small enough to fit in the strip along the wall that
   pickups never enter. */
static double usual_score_size(const Picture *picture, const Viewport *court) {
    const bool wide = SDL_max(picture->players[0].score, picture->players[1].score) > 9;
    if (picture->pickups_offered == 0)
        return wide ? 108 : 130;
    return wide && court->rotated ? PICKUP_CLEARANCE - 16 : PICKUP_CLEARANCE + 10;
}

/* With large text, numbers on a small court grow to stay larger than the words. */
static double enlarged(const Canvas *canvas, const Viewport *court, double size) {
    const double least = LEAST_NUMBER_SIZE * canvas->text_scale * canvas->window_view.scale;
    return canvas_has_large_text(canvas) ? real_max(size, round(least / court->scale)) : size;
}

static double score_size(const Canvas *canvas, const Picture *picture, const Viewport *court) {
    return enlarged(canvas, court, usual_score_size(picture, court));
}

/* In court units. The score is at the top of the court, or at the right of a rotated one. */
static Vec2 score_position(const Canvas *canvas, const Picture *picture, const Viewport *court,
                           int side) {
    const double size = score_size(canvas, picture, court);
    const double unit = court->scale / canvas->window_view.scale;
    const double inset =
        picture->pickups_offered ? real_max(12, LEAST_INSET / unit) : WALL_CLEARANCE;
    if (court->rotated)
        return vec2(CENTER_X - size * 0.6 * side_facing(side), COURT_HEIGHT - inset);
    const double spread = SCORE_SPREAD / unit;
    return vec2(CENTER_X - spread * side_facing(side), inset + size * 0.35);
}

/* A little darker than the player, who then stands out. */
static Color score_color(const Theme *theme, int side) {
    return color_mix(theme->sides[side], theme->background, theme->arcade ? 0 : 0.13);
}

static void draw_score(Canvas *canvas, const Scene *scene, const HudHints *hints, int side) {
    const double glow = effects_score_glow(&scene->effects, canvas, side, scene_now(scene));
    const Color color = color_mix(score_color(canvas->theme, side), canvas->theme->text, glow);
    text_draw_headline_number(
        canvas, hints->is_endless ? hints->endless_score[side] : scene->picture.players[side].score,
        score_position(canvas, &scene->picture, &canvas->view, side),
        (TextStyle){score_size(canvas, &scene->picture, &canvas->view), color,
                    side == 0 || canvas->view.rotated ? ALIGN_RIGHT : ALIGN_LEFT, 0});
}

/* Draws an active pickup: its icon, a bar for the time left, and a dot for each use left. */
static void draw_effect(Canvas *canvas, PickupKind kind, Vec2 at, double share_left, int dots) {
    const Color color = court_pickup_color(canvas->theme, kind);
    const Vec2 corner = {at.x - PICKUP_ICON_SIZE / 2, at.y + 34};
    const Viewport view = canvas->view;
    canvas->view = viewport_upright(&view, at);
    court_draw_pickup(canvas, kind, at);
    if (share_left > 0) {
        shape_fill(canvas, (Bounds){corner, vec2_add(corner, vec2(PICKUP_ICON_SIZE, 6))},
                   color_fade(color, 0.25));
        shape_fill(canvas,
                   (Bounds){corner, vec2_add(corner, vec2(PICKUP_ICON_SIZE * share_left, 6))},
                   color);
    }
    for (int i = 0; i < dots; i++) {
        const Vec2 dot = {at.x + (i - (dots - 1) / 2.0) * 16, corner.y + (share_left > 0 ? 19 : 5)};
        shape_box(canvas, shape_panel(canvas, dot, vec2(10, 10), 5), (Paint){.color = color});
    }
    canvas->view = view;
}

/* An effect with a number of uses ends with the last use, even if it has time left. */
static void draw_active_effect(Canvas *canvas, PickupKind kind, int player, PickupEffect left) {
    const int side = player_side(player);
    const Pickup *pickup = pickup_at(kind);
    const PickupEffect full = pickup->effect;
    if (full.uses > 0 ? left.uses > 0 : left.seconds > 0)
        draw_effect(canvas, kind,
                    vec2(side_x(side, 170 + (canvas->view.rotated ? 100 : 75) * pickup->icon.place),
                         player < SIDES ? 44 : PARTNER_EFFECTS_Y),
                    full.seconds > 0 ? left.seconds / full.seconds : 0,
                    full.uses > 1 ? left.uses : 0);
}

static void draw_effects(Canvas *canvas, const Picture *picture) {
    for (int player = 0; player < picture_player_count(picture); player++) {
        for (int kind = 0; kind < PICKUP_KINDS; kind++)
            draw_active_effect(canvas, (PickupKind)kind, player,
                               picture->players[player].effects[kind]);
    }
    if (picture->ball_count > 1)
        draw_effect(canvas, PICKUP_SPLIT, vec2(CENTER_X, canvas->view.rotated ? 44 : 190), 0,
                    picture->ball_count);
}

static double tag_width(Canvas *canvas, const char *text) {
    return text_width(canvas, text, SMALL_TEXT) + 2 * GAP;
}

/* Draws text on a small panel, aligned within `room`. Returns the panel. */
static Rect draw_tag(Canvas *canvas, const char *text, Rect room, Color color, Align align) {
    const double width = tag_width(canvas, text);
    const double x = room.min.x - text_left_edge(0, rect_width(room) - width, align);
    const Rect panel =
        rect_centered(vec2(x + width / 2, rect_center(room).y), vec2(width, HINT_HEIGHT));
    shape_round_rect(canvas, panel, 7, canvas->theme->border);
    text_draw(canvas, text, rect_center(panel), (TextStyle){SMALL_TEXT, color, ALIGN_CENTER, 0});
    return panel;
}

/* Draws a dot for each touch allowed, under the score of the side that has the ball. Used touches
   are hollow. */
static void draw_touches(Canvas *canvas, const Picture *picture, const PlayLayout *layout,
                         int limit, const BallPicture *ball) {
    const double scale = canvas->text_scale;
    const double pitch = 13 * scale;
    const TextStyle style = {SMALL_TEXT * scale, canvas->theme->muted, ALIGN_LEFT, 0};
    const char *word = tr("touches");
    const double width = limit * pitch + text_width(canvas, word, style.size) + 2 * GAP;
    Vec2 under = score_position(canvas, picture, &layout->court, ball->hitter);
    under.y += score_size(canvas, picture, &layout->court) * 0.5;
    under = viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&layout->court, under));
    Rect panel = rect_centered(
        vec2(under.x - side_facing(ball->hitter) * width / 2, under.y + HINT_HEIGHT / 2),
        vec2(width, HINT_HEIGHT));
    if (canvas_has_large_text(canvas)) {
        Rect room = layout->lines[ball->hitter];
        panel =
            rect_limit_size(rect_cut_top(&room, floor_text_line(canvas)), vec2(width, HUGE_VAL));
    }
    const Vec2 start = {panel.min.x + GAP, rect_center(panel).y};
    shape_round_rect(canvas, panel, 7, canvas->theme->border);
    for (int i = 0; i < limit; i++)
        shape_box(canvas,
                  shape_dot(canvas, vec2(start.x + 4 * scale + i * pitch, start.y), 4.5 * scale),
                  (Paint){canvas->theme->sides[ball->hitter],
                          .stroke = i < ball->touches_left ? 0 : 1.2 * scale});
    text_draw(canvas, word, vec2(start.x + limit * pitch + 2, start.y), style);
}

/* Draws a side's MATCH POINT tag, if any, and then its hints. Returns the part of `room` that they
   cover. */
static Rect draw_side_line(Canvas *canvas, bool match_point, const Legend *hints, Rect room,
                           bool from_right) {
    Rect rest = room;
    if (match_point) {
        const Rect tag =
            draw_tag(canvas, tr("MATCH POINT"), room, canvas->theme->sides[hints->side],
                     from_right ? ALIGN_RIGHT : ALIGN_LEFT);
        (from_right ? rect_cut_right : rect_cut_left)(&rest, rect_width(tag));
    }
    const Legend none = {0};
    const bool is_crowded_out = match_point && !legend_fits(canvas, hints, rest);
    const Rect panel = legend_draw_line(canvas, is_crowded_out ? &none : hints, rest, from_right);
    return from_right ? (Rect){panel.min, room.max} : (Rect){room.min, panel.max};
}

static TextBuffer rally_stats(const Picture *picture) {
    const char *gap = picture->speed < 1e6 ? "      " : "  "; /* leaves room for "million" */
    char rally[NUMBER_SIZE];
    char speed[NUMBER_SIZE];
    TextBuffer text;
    text_set(&text, "%s  %s%s%s  %s", tr("RALLY"), text_amount((double)picture->rally, rally), gap,
             tr("SPEED"), text_amount(picture->speed, speed));
    return text;
}

/* Side by side, or one above the other where `place` is two lines tall. */
static void draw_large_rally_stats(Canvas *canvas, const Picture *picture, Rect place) {
    const int rows = rect_height(place) > 1.5 * floor_text_line(canvas) ? 2 : 1;
    char number[NUMBER_SIZE];
    TextBuffer texts[2];
    text_set(&texts[0], "%s  %s", tr("RALLY"), text_amount((double)picture->rally, number));
    text_set(&texts[1], "%s  %s", tr("SPEED"), text_amount(picture->speed, number));
    for (int i = 0; i < 2; i++) {
        const Rect cell = rect_cell(place, 2 / rows, rows, i);
        const double size = label_size_for_width(
            canvas, texts[i].text, round(SMALL_TEXT * canvas->text_scale), rect_width(cell));
        text_draw_spaced(canvas, texts[i].text, rect_center(cell),
                         (TextStyle){size, canvas->theme->muted, ALIGN_CENTER, 0}, 0);
    }
}

static bool has_match_point(const Picture *picture, const HudHints *hints, int side) {
    return picture->players[side].match_point && !hints->is_endless;
}

/* What is left of the footer with the figures at its other end. */
static Rect footer_beside_figures(const PlayLayout *layout, bool on_right) {
    Rect rest = layout->footer;
    (on_right ? rect_cut_left : rect_cut_right)(&rest, rect_width(layout->figures));
    return rest;
}

/* Draws `hint` at the right end of the last gap that is wide enough, if any is. */
static void draw_spare_hint(Canvas *canvas, const Legend *hint, Rect gaps[SIDES]) {
    const int side = legend_fits(canvas, hint, gaps[1]);
    if (legend_fits(canvas, hint, gaps[side]))
        gaps[side].max.x = legend_draw_line(canvas, hint, gaps[side], true).min.x;
}

/* The same for a few words. */
static void draw_spare_note(Canvas *canvas, const char *note, Rect gaps[SIDES]) {
    const double width = tag_width(canvas, note) + GAP;
    Rect *gap = &gaps[rect_width(gaps[1]) >= width];
    if (rect_width(*gap) >= width)
        gap->max.x = draw_tag(canvas, note, rect_cut_right(gap, width - GAP), canvas->theme->muted,
                              ALIGN_RIGHT)
                         .min.x;
}

/* Widens the figures to hold `text`. Where the sides' lines share the footer with them, it also
   makes each line as wide as its MATCH POINT tag, and the footer as wide as all three. */
static void fit_figures(Canvas *canvas, PlayLayout *layout, const char *text,
                        const bool match_points[SIDES]) {
    Rect *figures = &layout->figures;
    Rect *footer = &layout->footer;
    const double width =
        real_max(text_spaced_width(canvas, text, SMALL_TEXT, 0) + GAP, rect_width(*figures));
    if (!layout->court.rotated)
        figures->min.x = rect_center(*figures).x - width / 2;
    if (!rect_is_portrait(canvas->safe)) {
        const double tag = tag_width(canvas, tr("MATCH POINT"));
        const double left = match_points[0] * tag;
        const double right = match_points[1] * tag;
        const double lacking = real_max(left + width + right - rect_width(*footer), 0);
        layout->lines[0].min.x = footer->min.x -= lacking / 2;
        layout->lines[1].max.x = footer->max.x += lacking / 2;
        layout->lines[0].max.x = figures->min.x =
            real_clamp(figures->min.x, footer->min.x + left, footer->max.x - right - width);
        layout->lines[1].min.x = figures->min.x + width;
    }
    figures->max.x = figures->min.x + width;
}

/* Draws each side's line and the figures, and leaves in `gaps` what is free of each line. Where all
   three share the footer and only one side has anything to show, the figures give way sideways. */
static void draw_hint_lines(Canvas *canvas, const Picture *picture, PlayLayout layout,
                            const HudHints *hints, Rect gaps[SIDES]) {
    const bool share_footer = !rect_is_portrait(canvas->safe);
    const bool match_points[SIDES] = {has_match_point(picture, hints, 0),
                                      has_match_point(picture, hints, 1)};
    const TextBuffer stats = rally_stats(picture);
    fit_figures(canvas, &layout, stats.text, match_points);
    Rect figures = layout.figures;
    for (int side = 0; side < SIDES; side++) {
        Legend legend = hints->sides[side];
        legend.side = side;
        const bool from_right = side == 1 && !layout.court.rotated;
        Rect room = gaps[side] = layout.lines[side];
        if (share_footer && hints->sides[1 - side].count == 0 && !match_points[1 - side])
            room = footer_beside_figures(&layout, from_right);
        const Rect used = draw_side_line(canvas, match_points[side], &legend, room, from_right);
        if (from_right)
            gaps[side].max.x = used.min.x;
        else
            gaps[side].min.x = used.max.x;
    }
    if (share_footer) {
        const double shift = real_max(-rect_width(gaps[0]), 0) - real_max(-rect_width(gaps[1]), 0);
        gaps[0].max.x = figures.min.x += shift;
        gaps[1].min.x = figures.max.x += shift;
    }
    shape_round_rect(canvas, figures, 7, canvas->theme->border);
    text_draw_spaced(canvas, stats.text, rect_center(figures),
                     (TextStyle){SMALL_TEXT, canvas->theme->muted, ALIGN_CENTER, 0}, 0);
}

static void draw_pause_hint(Canvas *canvas, const PlayLayout *layout, const Legend *hint) {
    Rect room = rect_centered(rect_center(layout->pause), vec2(2 * SCORE_SPREAD - 14, HINT_HEIGHT));
    room.min.y = layout->pause.min.y - 3;
    room.max.y = room.min.y + HINT_HEIGHT;
    const double overflow = real_max(room.max.x - canvas->safe.max.x, 0);
    room.min.x -= overflow;
    room.max.x -= overflow;
    legend_draw_line(canvas, hint, room, overflow > 0);
}

/* On a small court it looks smaller than it is, so as to hide little. */
static void draw_pause_button(Canvas *canvas, const PlayLayout *layout) {
    const Theme *theme = canvas->theme;
    const Rect place = layout->pause;
    const bool is_small = rect_intersects(place, layout->area) && rect_height(layout->area) < 400;
    shape_round_rect(canvas, rect_inset(place, is_small ? 8 : 4), CORNER_RADIUS,
                     panel_color(theme, theme->text, 0.12));
    for (int x = -4; x <= 4; x += 8)
        shape_round_rect(canvas,
                         rect_centered(vec2_add(rect_center(place), vec2(x, 0)), vec2(4, 15)), 1,
                         theme->text);
}

void hud_draw_lesson(Canvas *canvas, Rect room, HudLesson lesson) {
    if (canvas_has_large_text(canvas)) {
        floor_text_draw_fitted(canvas, lesson.text, &room, LESSON_SIZE, lesson.color);
        return;
    }
    const double size =
        label_size_to_fit(canvas, lesson.text, LESSON_SIZE, vec2_sub(room.max, room.min));
    const double height = label_height(canvas, lesson.text, size, rect_width(room));
    label_draw_lines(canvas, lesson.text, rect_limit_size(room, vec2(HUGE_VAL, height)),
                     (TextStyle){size, lesson.color, ALIGN_CENTER, 0});
}

/* Labels the two numbers of an endless rally: below them, or further from the middle on a rotated
   court. */
static void draw_endless_labels(Canvas *canvas, const Picture *picture, const PlayLayout *layout) {
    const bool rotated = layout->court.rotated;
    for (int side = 0; side < SIDES; side++) {
        Vec2 at = score_position(canvas, picture, &layout->court, side);
        at = vec2_step(at, rotated ? vec2(-side_facing(side), 0) : vec2(0, 1),
                       score_size(canvas, picture, &layout->court) * 0.7);
        text_draw(canvas, side == 0 ? tr("returns") : tr("best"),
                  viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&layout->court, at)),
                  (TextStyle){SMALL_TEXT * canvas->text_scale, canvas->theme->muted,
                              side == 0 || rotated ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    }
}

/* Draws a name on the outer side of its score, as far as the pickups' icons or the paddle. */
static void draw_name(Canvas *canvas, const Scene *scene, const PlayLayout *layout, int side) {
    const Picture *picture = &scene->picture;
    const bool rotated = layout->court.rotated;
    const double unit = layout->court.scale / canvas->window_view.scale; /* of the court */
    const double size = score_size(canvas, picture, &layout->court);
    const int score = picture->players[side].score;
    const int digits = score > 0 ? (int)log10(score) + 1 : 1;
    Vec2 near = score_position(canvas, picture, &layout->court, side);
    const double small = SMALL_TEXT * canvas->text_scale;
    near.x -= side_facing(side) *
              (rotated ? size * 0.45 + small / unit : size * (0.2 + DIGIT_WIDTH * digits));
    Vec2 far = rotated ? vec2(near.x, COURT_HEIGHT / 2)
                       : vec2(side_x(side, picture->pickups_offered ? 370 : 130), near.y);
    if (canvas_has_large_text(canvas))
        far = rotated ? vec2(near.x, 0) : vec2(side_x(side, 0), near.y);
    Rect place = names_place_between(canvas, layout, near, far);
    if (layout->needs_landscape) { /* the court is tiny, but there is room above it */
        Rect above = {{layout->footer.min.x + TOUCH_SIZE, layout->area.min.y - HINT_HEIGHT},
                      {layout->pause.min.x, layout->area.min.y}};
        if (canvas_has_large_text(canvas))
            above = (Rect){{layout->area.min.x, layout->figures.max.y},
                           {layout->area.max.x, layout->area.min.y}};
        place = rect_inset(rect_cell(above, SIDES, 1, side), GAP / 2);
    }
    if (scene->people[side].name[0] != '\0' && rect_width(place) > 2 * SMALL_TEXT)
        label_draw(canvas, scene->people[side].name, place,
                   (TextStyle){real_max(round(NAME_SIZE * unit), small),
                               score_color(canvas->theme, side),
                               side == 0 || rotated ? ALIGN_RIGHT : ALIGN_LEFT, 0});
}

static const char NAIVE_WARNING[] = TR_MARK("NAIVE BALL: it can tunnel");

static void draw_margin_texts(Canvas *canvas, const Picture *picture, const PlayLayout *layout,
                              const HudHints *hints) {
    Rect gaps[SIDES];
    draw_hint_lines(canvas, picture, *layout, hints, gaps);
    draw_spare_hint(canvas, &hints->replay, gaps);
    if (canvas->margins != MARGINS_NONE && rect_intersects(layout->pause, layout->area))
        draw_spare_hint(canvas, &hints->pause, gaps);
    else
        draw_pause_hint(canvas, layout, &hints->pause);
    if (hints->note)
        draw_spare_note(canvas, hints->note, gaps);
    if (hints->lesson.text)
        hud_draw_lesson(canvas, layout->lesson, hints->lesson);
    Rect above = layout->footer;
    above.max.y = real_min(above.min.y, layout->area.max.y);
    above.min.y = above.max.y - HINT_HEIGHT;
    if (picture->naive)
        draw_tag(canvas, tr(NAIVE_WARNING), above, canvas->theme->highlight, ALIGN_CENTER);
}

static bool has_ruling(const Scene *scene) {
    return scene_now(scene) - real_max(scene->let_at, scene->fault_at) < RULING_SECONDS;
}

/* The same with large text. What has no room waits until other hints have gone. */
static void draw_floor_texts(Canvas *canvas, const Scene *scene, const PlayLayout *layout,
                             const HudHints *hints) {
    const Theme *theme = canvas->theme;
    Rect rooms[SIDES] = {layout->lines[0], layout->lines[1]};
    Rect lesson = layout->lesson;
    if (scene->picture.naive)
        floor_text_draw(canvas, tr(NAIVE_WARNING), &lesson, theme->highlight);
    if (hints->lesson.text)
        floor_text_draw_fitted(canvas, hints->lesson.text, &lesson, LESSON_SIZE,
                               hints->lesson.color);
    for (int side = 0; side < SIDES; side++) {
        Legend legend = hints->sides[side];
        legend.side = side;
        if (rect_intersects(rooms[side], layout->lesson))
            rooms[side].min.y = real_max(rooms[side].min.y, lesson.min.y);
        rooms[side].min.y += scene->arena->mode->touch_limit > 0 ? floor_text_line(canvas) : 0;
        if (has_match_point(&scene->picture, hints, side))
            floor_text_draw(canvas, tr("MATCH POINT"), &rooms[side], theme->sides[side]);
        floor_text_draw_legend(canvas, &legend, &rooms[side]);
    }
    Rect *spare = &rooms[rect_height(rooms[1]) >= rect_height(rooms[0])];
    floor_text_draw_legend(canvas, &hints->replay, spare);
    floor_text_draw_legend(canvas, &hints->pause, spare);
    if (hints->note && !hints->lesson.text)
        floor_text_draw(canvas, hints->note, &lesson, theme->muted);
}

static void draw_texts(Canvas *canvas, const Scene *scene, const PlayLayout *layout,
                       const HudHints *hints) {
    const Picture *picture = &scene->picture;
    const int touch_limit = scene->arena->mode->touch_limit;
    const BallPicture *ball = picture->balls;
    while (!ball->live && ball + 1 < picture->balls + BALL_LIMIT)
        ball++;
    const bool is_large = canvas_has_large_text(canvas);
    const bool is_covered = is_large && (hints->has_card || has_ruling(scene));
    if (touch_limit > 0 && ball->live && ball->hitter != NOBODY && !is_covered)
        draw_touches(canvas, picture, layout, touch_limit, ball);
    if (is_large)
        draw_large_rally_stats(canvas, picture, layout->figures);
    if (!is_large)
        draw_margin_texts(canvas, picture, layout, hints);
    else if (!is_covered)
        draw_floor_texts(canvas, scene, layout, hints);
    if (hints->has_pause_button)
        draw_pause_button(canvas, layout);
    if (hints->is_endless)
        draw_endless_labels(canvas, picture, layout);
    else if (picture->doubles)
        names_draw_on_players(canvas, scene, layout);
    for (int side = 0; side < SIDES && !hints->is_endless && !picture->doubles; side++)
        draw_name(canvas, scene, layout, side);
}

/* Hints and figures come and go all through a rally, so a listener gets only these. */
static void note_news(Canvas *canvas, const Scene *scene, const PlayLayout *layout,
                      const HudHints *hints) {
    Rect area = layout->area;
    const Rect top = rect_cut_top(&area, TOUCH_SIZE);
    if (hints->is_endless)
        transcript_note(
            canvas,
            tr_format("Returns: %d. Best: %d", hints->endless_score[0], hints->endless_score[1])
                .text,
            top);
    else
        transcript_note_score(canvas, names_say_score(canvas, scene).text, top);
    for (int side = 0; side < SIDES && scene->picture.phase != PHASE_OVER; side++) {
        if (has_match_point(&scene->picture, hints, side))
            transcript_note(canvas,
                            /* TRANSLATORS: For a screen reader. %s is a name, or Left or Right. */
                            tr_format("Match point: %s", names_of_side(canvas, scene, side)).text,
                            layout->lines[side]);
    }
    if (hints->lesson.text)
        transcript_note(canvas, hints->lesson.text, layout->lesson);
}

/* Text is drawn first, so that it never hides a ball. */
void hud_draw_match(Canvas *canvas, const Scene *scene, const HudHints *hints) {
    static const HudHints none = {0};
    hints = hints ? hints : &none;
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    kits_wear(canvas, scene->people);
    canvas_set_view(canvas, layout.court);
    court_draw_floor(canvas, scene);
    for (int side = 0; side < SIDES; side++)
        draw_score(canvas, scene, hints, side);
    draw_effects(canvas, &scene->picture);
    canvas_set_view(canvas, canvas->window_view);
    if (canvas->transcript)
        note_news(canvas, scene, &layout, hints);
    transcript_begin(canvas, "");
    draw_texts(canvas, scene, &layout, hints);
    transcript_end(canvas);
    canvas_set_view(canvas, layout.court);
    court_draw_play(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
}

void hud_draw_court(Canvas *canvas, const Scene *scene, Viewport view) {
    kits_wear(canvas, scene->people);
    if (!SDL_HasIntersection(&view.area, &canvas->clip))
        return;
    canvas_set_view(canvas, view);
    court_draw_floor(canvas, scene);
    court_draw_play(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
}

static const Vec2 COURT_CENTER = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
static const double COUNTDOWN_RADIUS = 64, COUNTDOWN_SIZE = 84;
static const double ANNOUNCEMENT_SIZE = 17;

static double countdown_radius(const Canvas *canvas) {
    return COUNTDOWN_RADIUS * enlarged(canvas, &canvas->view, COUNTDOWN_SIZE) / COUNTDOWN_SIZE;
}

void hud_announce_countdown(Canvas *canvas, const Scene *scene, int number) {
    const BallPicture *balls = scene->picture.balls;
    Vec2 center = COURT_CENTER;
    for (const BallPicture *ball = balls; ball < balls + BALL_LIMIT; ball++) {
        if (ball->live && vec2_length(vec2_sub(ball->position, center)) < 110)
            center.y = 640;
    }
    canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
    const double radius = countdown_radius(canvas);
    const Box panel = shape_dot(canvas, center, radius);
    shape_box(canvas, panel, (Paint){.color = canvas->theme->panel});
    shape_box(canvas, panel, (Paint){.color = canvas->theme->line, .stroke = 3});
    text_draw_headline_number(canvas, number, center,
                              (TextStyle){COUNTDOWN_SIZE * radius / COUNTDOWN_RADIUS,
                                          canvas->theme->text, ALIGN_CENTER, 0});
    canvas_set_view(canvas, canvas->window_view);
}

/* The card stands on the court's lower edge, and covers the score only if it must. */
static void announce_large_text(Canvas *canvas, const PlayLayout *layout, const char *text,
                                Color rim) {
    Rect room = rect_inset(canvas->safe, GAP / 2);
    room.min.y = layout->area.min.y;
    room.max.y = layout->needs_landscape ? room.max.y : layout->area.max.y;
    const Vec2 inner = {rect_width(room) - 2 * GAP, rect_height(room) - 2 * GAP};
    const double size =
        real_max(label_size_to_fit(canvas, text, round(ANNOUNCEMENT_SIZE * canvas->text_scale),
                                   vec2(inner.x, inner.y / 3)),
                 label_size_to_fit(canvas, text, round(SMALL_TEXT * canvas->text_scale), inner));
    const Vec2 card = label_card_size(canvas, text, size, rect_width(room));
    label_draw_card(canvas, text, rect_limit_size(rect_cut_bottom(&room, card.y), card), size, rim);
}

void hud_announce_text(Canvas *canvas, const Scene *scene, const char *text, Color rim) {
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    const Rect area = layout.area;
    canvas_set_view(canvas, canvas->window_view);
    if (canvas_has_large_text(canvas)) {
        announce_large_text(canvas, &layout, text, rim);
        return;
    }
    const Vec2 size = label_card_size(canvas, text, ANNOUNCEMENT_SIZE, rect_width(area) * 0.8);
    const double below = rect_height(area) * (layout.court.rotated ? 0.64 : 0.6);
    const double top = layout.needs_landscape ? layout.lines[1].max.y + GAP : area.min.y + below;
    label_draw_card(canvas, text, rect_centered(vec2(rect_center(area).x, top + size.y / 2), size),
                    ANNOUNCEMENT_SIZE, rim);
}

void hud_announce_ruling(Canvas *canvas, const Scene *scene) {
    const double now = scene_now(scene);
    if (now - scene->let_at < RULING_SECONDS) {
        hud_announce_text(canvas, scene, tr("Let: nobody could reach it"), canvas->theme->muted);
    } else if (now - scene->fault_at < RULING_SECONDS) {
        const Phrase ruling = tr_format("Fourth touch: %s loses the point",
                                        names_of_side(canvas, scene, scene->faulted));
        hud_announce_text(canvas, scene, ruling.text, canvas->theme->sides[scene->faulted]);
    }
}

void hud_announce(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    if (picture->phase == PHASE_COUNTDOWN) {
        const Vec2 toward = {-side_facing(picture->receiver), 0};
        canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
        shape_chevron(canvas, vec2_step(COURT_CENTER, toward, 1.5 * countdown_radius(canvas)),
                      toward, 19, canvas->theme->sides[picture->receiver]);
        hud_announce_countdown(canvas, scene, picture->countdown);
    }
    hud_announce_ruling(canvas, scene);
}
