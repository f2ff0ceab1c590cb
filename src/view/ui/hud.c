#include "view/ui/hud.h"

#include "game/pickup_kind.h"
#include "view/court/court.h"
#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"
#include "view/ui/label.h"
#include "view/ui/names.h"
#include "view/ui/panel.h"

static const double CENTER_X = COURT_WIDTH / 2;
static const double PICKUP_CLEARANCE = 76; /* no pickup drifts nearer than this to a wall */
static const double WALL_CLEARANCE = 64;   /* from the bricks and bumpers that may line a wall */
/* window units from the middle to each score; the pause hint fits between */
static const double SCORE_SPREAD = 54;
static const double PARTNER_EFFECTS_Y = 124;
static const double NAME_SIZE = 48;
static const double DIGIT_WIDTH = 0.66; /* of the score's size */

/* In a match with pickups, the score is small enough to fit in the strip along the wall that
   pickups never enter. */
static double score_size(const Picture *picture, const Viewport *court) {
    const bool wide = SDL_max(picture->players[0].score, picture->players[1].score) > 9;
    if (picture->pickups_offered == 0)
        return wide ? 108 : 130;
    return wide && court->rotated ? PICKUP_CLEARANCE - 16 : PICKUP_CLEARANCE + 10;
}

/* In court units. The score is at the top of the court, or at the right of a rotated one. */
static Vec2 score_position(const Canvas *canvas, const Picture *picture, const Viewport *court,
                           int side) {
    const double size = score_size(picture, court);
    const double inset = picture->pickups_offered ? 12 : WALL_CLEARANCE;
    if (court->rotated)
        return vec2(CENTER_X - size * 0.6 * side_facing(side), COURT_HEIGHT - inset);
    const double spread = SCORE_SPREAD * canvas->window_view.scale / court->scale;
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
        (TextStyle){score_size(&scene->picture, &canvas->view), color,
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

/* Draws text on a small panel, aligned within `room`. Returns the panel. */
static Rect draw_tag(Canvas *canvas, const char *text, Rect room, Color color, Align align) {
    const double width = text_width(canvas, text, SMALL_TEXT) + 2 * GAP;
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
    const double pitch = 13;
    const double width = limit * pitch + text_width(canvas, "touches", SMALL_TEXT) + 2 * GAP;
    Vec2 under = score_position(canvas, picture, &layout->court, ball->hitter);
    under.y += score_size(picture, &layout->court) * 0.5;
    under = viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&layout->court, under));
    const Rect panel = rect_centered(
        vec2(under.x - side_facing(ball->hitter) * width / 2, under.y + HINT_HEIGHT / 2),
        vec2(width, HINT_HEIGHT));
    const Vec2 start = {panel.min.x + GAP, rect_center(panel).y};
    shape_round_rect(canvas, panel, 7, canvas->theme->border);
    for (int i = 0; i < limit; i++)
        shape_box(canvas, shape_dot(canvas, vec2(start.x + 4 + i * pitch, start.y), 4.5),
                  (Paint){canvas->theme->sides[ball->hitter],
                          .stroke = i < ball->touches_left ? 0 : 1.2});
    text_draw(canvas, "touches", vec2(start.x + limit * pitch + 2, start.y),
              (TextStyle){SMALL_TEXT, canvas->theme->muted, ALIGN_LEFT, 0});
}

/* Draws a side's MATCH POINT tag, if any, and then its hints. Returns the part of `room` that they
   cover. */
static Rect draw_side_line(Canvas *canvas, bool match_point, const Legend *hints, Rect room,
                           bool from_right) {
    Rect rest = room;
    if (match_point) {
        const Rect tag = draw_tag(canvas, "MATCH POINT", room, canvas->theme->sides[hints->side],
                                  from_right ? ALIGN_RIGHT : ALIGN_LEFT);
        (from_right ? rect_cut_right : rect_cut_left)(&rest, rect_width(tag));
    }
    const Legend none = {0};
    const bool is_crowded_out = match_point && !legend_fits(canvas, hints, rest);
    const Rect panel = legend_draw_line(canvas, is_crowded_out ? &none : hints, rest, from_right);
    return from_right ? (Rect){panel.min, room.max} : (Rect){room.min, panel.max};
}

static void draw_rally_stats(Canvas *canvas, const Picture *picture, Rect place) {
    const TextStyle style = {SMALL_TEXT, canvas->theme->muted, ALIGN_CENTER, 0};
    const char *gap = picture->speed < 1e6 ? "      " : "  "; /* leaves room for "million" */
    char rally[NUMBER_SIZE];
    char number[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    (void)snprintf(text, sizeof text, "RALLY  %s%sSPEED  %s",
                   text_amount((double)picture->rally, rally), gap,
                   text_amount(picture->speed, number));
    shape_round_rect(canvas, place, 7, canvas->theme->border);
    text_draw_spaced(canvas, text, rect_center(place), style, 0);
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
    const double width = text_width(canvas, note, SMALL_TEXT) + 3 * GAP;
    Rect *gap = &gaps[rect_width(gaps[1]) >= width];
    if (rect_width(*gap) >= width)
        gap->max.x = draw_tag(canvas, note, rect_cut_right(gap, width - GAP), canvas->theme->muted,
                              ALIGN_RIGHT)
                         .min.x;
}

/* Draws each side's line and the figures, and leaves in `gaps` what is free of each line. Where all
   three share the footer and only one side has anything to show, the figures give way sideways. */
static void draw_hint_lines(Canvas *canvas, const Picture *picture, const PlayLayout *layout,
                            const HudHints *hints, Rect gaps[SIDES]) {
    const bool share_footer = !rect_is_portrait(canvas->safe);
    Rect figures = layout->figures;
    for (int side = 0; side < SIDES; side++) {
        Legend legend = hints->sides[side];
        legend.side = side;
        const bool from_right = side == 1 && !layout->court.rotated;
        Rect room = gaps[side] = layout->lines[side];
        if (share_footer && hints->sides[1 - side].count == 0 &&
            !has_match_point(picture, hints, 1 - side))
            room = footer_beside_figures(layout, from_right);
        const Rect used = draw_side_line(canvas, has_match_point(picture, hints, side), &legend,
                                         room, from_right);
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
    draw_rally_stats(canvas, picture, figures);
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

static void draw_pause_button(Canvas *canvas, Rect place) {
    const Theme *theme = canvas->theme;
    shape_round_rect(canvas, rect_inset(place, 4), CORNER_RADIUS,
                     panel_color(theme, theme->text, 0.12));
    for (int x = -4; x <= 4; x += 8)
        shape_round_rect(canvas,
                         rect_centered(vec2_add(rect_center(place), vec2(x, 0)), vec2(4, 15)), 1,
                         theme->text);
}

void hud_draw_lesson(Canvas *canvas, Rect room, HudLesson lesson) {
    const double size = label_size_to_fit(canvas, lesson.text, 19, vec2_sub(room.max, room.min));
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
                       score_size(picture, &layout->court) * 0.7);
        text_draw(canvas, side == 0 ? "returns" : "best",
                  viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&layout->court, at)),
                  (TextStyle){SMALL_TEXT, canvas->theme->muted,
                              side == 0 || rotated ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    }
}

/* Draws a name on the outer side of its score, as far as the pickups' icons or the paddle. */
static void draw_name(Canvas *canvas, const Scene *scene, const PlayLayout *layout, int side) {
    const Picture *picture = &scene->picture;
    const bool rotated = layout->court.rotated;
    const double unit = layout->court.scale / canvas->window_view.scale; /* of the court */
    const double size = score_size(picture, &layout->court);
    const int score = picture->players[side].score;
    const int digits = score > 0 ? (int)log10(score) + 1 : 1;
    Vec2 near = score_position(canvas, picture, &layout->court, side);
    near.x -= side_facing(side) *
              (rotated ? size * 0.45 + SMALL_TEXT / unit : size * (0.2 + DIGIT_WIDTH * digits));
    const Vec2 far = rotated ? vec2(near.x, COURT_HEIGHT / 2)
                             : vec2(side_x(side, picture->pickups_offered ? 370 : 130), near.y);
    Rect place = names_place_between(canvas, layout, near, far);
    if (layout->needs_landscape) { /* the court is tiny, but there is room above it */
        const Rect above = {{layout->footer.min.x + TOUCH_SIZE, layout->area.min.y - HINT_HEIGHT},
                            {layout->pause.min.x, layout->area.min.y}};
        place = rect_inset(rect_cell(above, SIDES, 1, side), GAP / 2);
    }
    if (scene->people[side].name[0] != '\0' && rect_width(place) > 2 * SMALL_TEXT)
        label_draw(canvas, scene->people[side].name, place,
                   (TextStyle){real_max(round(NAME_SIZE * unit), SMALL_TEXT),
                               score_color(canvas->theme, side),
                               side == 0 || rotated ? ALIGN_RIGHT : ALIGN_LEFT, 0});
}

static void draw_texts(Canvas *canvas, const Scene *scene, const PlayLayout *layout,
                       const HudHints *hints) {
    const Picture *picture = &scene->picture;
    const int touch_limit = scene->arena->mode->touch_limit;
    const BallPicture *ball = picture->balls;
    while (!ball->live && ball + 1 < picture->balls + BALL_LIMIT)
        ball++;
    if (touch_limit > 0 && ball->live && ball->hitter != NOBODY)
        draw_touches(canvas, picture, layout, touch_limit, ball);
    Rect gaps[SIDES];
    draw_hint_lines(canvas, picture, layout, hints, gaps);
    draw_spare_hint(canvas, &hints->replay, gaps);
    if (canvas->margins != MARGINS_NONE && rect_intersects(layout->pause, layout->area))
        draw_spare_hint(canvas, &hints->pause, gaps);
    else
        draw_pause_hint(canvas, layout, &hints->pause);
    if (hints->note)
        draw_spare_note(canvas, hints->note, gaps);
    if (hints->has_pause_button)
        draw_pause_button(canvas, layout->pause);
    if (hints->is_endless)
        draw_endless_labels(canvas, picture, layout);
    else if (picture->doubles)
        names_draw_on_players(canvas, scene, layout);
    for (int side = 0; side < SIDES && !hints->is_endless && !picture->doubles; side++)
        draw_name(canvas, scene, layout, side);
    if (hints->lesson.text)
        hud_draw_lesson(canvas, layout->lesson, hints->lesson);
    Rect above = layout->footer;
    above.max.y = real_min(above.min.y, layout->area.max.y);
    above.min.y = above.max.y - HINT_HEIGHT;
    if (picture->naive)
        draw_tag(canvas, "NAIVE BALL: it can tunnel", above, canvas->theme->highlight,
                 ALIGN_CENTER);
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
    draw_texts(canvas, scene, &layout, hints);
    canvas_set_view(canvas, layout.court);
    court_draw_play(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
}

void hud_draw_court(Canvas *canvas, const Scene *scene, Viewport view) {
    kits_wear(canvas, scene->people);
    canvas_set_view(canvas, view);
    court_draw_floor(canvas, scene);
    court_draw_play(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
}

static const Vec2 COURT_CENTER = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
static const double COUNTDOWN_RADIUS = 64;
static const double RULING_SECONDS = 2;
static const double ANNOUNCEMENT_SIZE = 17;

void hud_announce_countdown(Canvas *canvas, const Scene *scene, int number) {
    const BallPicture *balls = scene->picture.balls;
    Vec2 center = COURT_CENTER;
    for (const BallPicture *ball = balls; ball < balls + BALL_LIMIT; ball++) {
        if (ball->live && vec2_length(vec2_sub(ball->position, center)) < 110)
            center.y = 640;
    }
    canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
    const Box panel = shape_dot(canvas, center, COUNTDOWN_RADIUS);
    shape_box(canvas, panel, (Paint){.color = canvas->theme->panel});
    shape_box(canvas, panel, (Paint){.color = canvas->theme->line, .stroke = 3});
    text_draw_headline_number(canvas, number, center,
                              (TextStyle){84, canvas->theme->text, ALIGN_CENTER, 0});
    canvas_set_view(canvas, canvas->window_view);
}

void hud_announce_text(Canvas *canvas, const Scene *scene, const char *text, Color rim) {
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    const Rect area = layout.area;
    canvas_set_view(canvas, canvas->window_view);
    const Vec2 size = label_card_size(canvas, text, ANNOUNCEMENT_SIZE, rect_width(area) * 0.8);
    const double below = rect_height(area) * (layout.court.rotated ? 0.64 : 0.6);
    const double top = layout.needs_landscape ? layout.lines[1].max.y + GAP : area.min.y + below;
    label_draw_card(canvas, text, rect_centered(vec2(rect_center(area).x, top + size.y / 2), size),
                    ANNOUNCEMENT_SIZE, rim);
}

void hud_announce_ruling(Canvas *canvas, const Scene *scene) {
    const double now = scene_now(scene);
    if (now - scene->let_at < RULING_SECONDS) {
        hud_announce_text(canvas, scene, "Let: nobody could reach it", canvas->theme->muted);
    } else if (now - scene->fault_at < RULING_SECONDS) {
        char text[WINNER_TEXT_SIZE];
        (void)snprintf(text, sizeof text, "Fourth touch: %s loses the point",
                       names_of_side(canvas, scene, scene->faulted));
        hud_announce_text(canvas, scene, text, canvas->theme->sides[scene->faulted]);
    }
}

void hud_announce(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    if (picture->phase == PHASE_COUNTDOWN) {
        const Vec2 toward = {-side_facing(picture->receiver), 0};
        canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
        shape_chevron(canvas, vec2_step(COURT_CENTER, toward, 1.5 * COUNTDOWN_RADIUS), toward, 19,
                      canvas->theme->sides[picture->receiver]);
        hud_announce_countdown(canvas, scene, picture->countdown);
    }
    hud_announce_ruling(canvas, scene);
}
