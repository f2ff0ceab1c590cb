#include "view/court/debug_overlay.h"

#include "base/translation.h"
#include "game/collider.h"
#include "view/court/flicker.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

#include <inttypes.h>

static const Color PLAIN = {150, 190, 255, 255};
static const Color GROUND = {40, 255, 70, 255};
static const Color TOUCHING = {255, 40, 40, 255};
static const Color PATH = {255, 230, 60, 255};
static const Color WHITE = {255, 255, 255, 255};

/* A bounce is over in an instant, so it is shown for this many seconds. */
static const double BOUNCE_SECONDS = 0.25;

static const double NORMAL_LENGTH = 44;
static const double VELOCITY_SECONDS = 0.4; /* a slider's arrow shows this long a move */
enum { ARC_STEPS = 8 };

/* Above this speed the path is drawn dim, because its lines could fill an enclosed area and
   flash. */
static const double BRIGHT_PATH_SPEED = 3e4;

static void show_contact(DebugOverlay *overlay, Vec2 point, Vec2 normal, int id) {
    overlay->contacts[overlay->contact_count++ % DEBUG_OVERLAY_CONTACTS] =
        (ShownContact){point, normal, id, overlay->tick_began + BOUNCE_SECONDS};
}

static void record_leg(DebugOverlay *overlay, const Leg *leg) {
    Vec2 *ends = overlay->legs[overlay->leg_count++ % DEBUG_OVERLAY_LEGS];
    ends[0] = leg->start.position;
    ends[1] = leg->end.position;
    if (leg->hit) {
        overlay->bounce_count++;
        show_contact(overlay, vec2_step(ends[1], leg->hit->normal, -overlay->arena->ball_radius),
                     leg->hit->normal, leg->hit->id);
    }
}

static void record_contact(DebugOverlay *overlay, const Event *event) {
    const Arena *arena = overlay->arena;
    const Contact *contact = event->contact;
    /* A bolt disappears as it touches, so its contact stays on screen as long as a bounce. */
    if (contact->phase == CONTACT_ENTER && collider_of(arena, contact->a).kind == COLLIDER_BOLT)
        show_contact(overlay, contact->overlap.point, contact->overlap.normal, contact->b);
    if (contact->phase != CONTACT_STAY)
        (void)snprintf(overlay->lines[overlay->line_count++ % DEBUG_OVERLAY_LINES],
                       sizeof *overlay->lines, "%" PRId64 "  %s  %s / %s", event->tick,
                       contact_phase_name(contact->phase),
                       collider_name(arena, contact->a, event->serial).text,
                       collider_name(arena, contact->b, event->serial).text);
}

static void on_tick_event(void *context, const Event *event) {
    DebugOverlay *overlay = context;
    if (event->type == EVENT_WORLD) {
        overlay->tick_began = event->match_time;
        overlay->leg_count = overlay->bounce_count = 0;
    } else if (event->type == EVENT_LEG) {
        record_leg(overlay, event->leg);
    } else if (event->type == EVENT_CONTACT) {
        record_contact(overlay, event);
    }
}

Observer debug_overlay_observer(DebugOverlay *overlay) {
    return (Observer){on_tick_event, overlay};
}

/* Two pixels wide, so that it shows against the shape that it outlines. */
static void draw_line(Canvas *canvas, Vec2 from, Vec2 to, Color color) {
    const double pixel = 1 / canvas->view.scale;
    const Vec2 beside = fabs(to.x - from.x) > fabs(to.y - from.y) ? vec2(0, pixel) : vec2(pixel, 0);
    shape_hairline(canvas, from, to, color);
    shape_hairline(canvas, vec2_add(from, beside), vec2_add(to, beside), color);
}

static void draw_outline(Canvas *canvas, const Box *box, Color color) {
    const int steps = box->radius > 0 ? ARC_STEPS : 0;
    Vec2 last = vec2_step(box_corner(box, 3), box->axis, -box->radius);
    for (int corner = 0; corner < 4; corner++) {
        for (int step = 0; step <= steps; step++) {
            const Vec2 outward = trig_direction(PI + (corner + (double)step / ARC_STEPS) * PI / 2);
            const Vec2 next =
                vec2_step(box_corner(box, corner), vec2_rotate(outward, box->axis), box->radius);
            draw_line(canvas, last, next, color);
            last = next;
        }
    }
}

static void draw_arrow(Canvas *canvas, Vec2 from, Vec2 vector, Color color) {
    const Vec2 heading = vec2_unit(vector);
    const Vec2 tip = vec2_add(from, vector);
    const Vec2 barb = vec2_step(tip, heading, -10);
    draw_line(canvas, from, tip, color);
    draw_line(canvas, vec2_step(barb, vec2_perp(heading), 6), tip, color);
    draw_line(canvas, vec2_step(barb, vec2_perp(heading), -6), tip, color);
}

static void draw_contact(Canvas *canvas, Vec2 point, Vec2 normal) {
    draw_arrow(canvas, point, vec2_scale(normal, NORMAL_LENGTH), WHITE);
    shape_box(canvas, box_disc(point, 4), (Paint){.color = WHITE});
}

static void draw_contacts(const DebugOverlay *overlay, Canvas *canvas,
                          const ColliderSnapshot *colliders, double now) {
    const World *world = &colliders->world;
    for (const ShownContact *shown = overlay->contacts;
         shown < overlay->contacts + DEBUG_OVERLAY_CONTACTS; shown++) {
        if (shown->until > now)
            draw_contact(canvas, shown->point, shown->normal);
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        IdSet others =
            body->id < ACTOR_LIMIT ? colliders->contacts.touching[body->id] : (IdSet){{0}};
        for (int id = idset_pop(&others); id != ID_NONE; id = idset_pop(&others)) {
            const Box other = contacts_box(world, id, 0);
            Overlap overlap;
            if (body->group == GROUP_FEET) /* the feet straddle the ground, so show its normal */
                draw_contact(canvas, body->box.center, vec2_scale(vec2_perp(other.axis), -1));
            else if (box_overlap(&body->box, &other, &overlap))
                draw_contact(canvas, overlap.point, overlap.normal);
        }
    }
}

/* The ids of all colliders that are in a contact now, or that a ball has just bounced off. */
static IdSet touching_ids(const DebugOverlay *overlay, const ColliderSnapshot *colliders,
                          double now) {
    IdSet ids = {{0}};
    for (int actor = 0; actor < ACTOR_LIMIT; actor++) {
        IdSet others = colliders->contacts.touching[actor];
        for (int id = idset_pop(&others); id != ID_NONE; id = idset_pop(&others)) {
            idset_add(&ids, id);
            idset_add(&ids, actor);
        }
    }
    for (const ShownContact *shown = overlay->contacts;
         shown < overlay->contacts + DEBUG_OVERLAY_CONTACTS; shown++) {
        if (shown->until > now)
            idset_add(&ids, shown->id);
    }
    return ids;
}

static Color body_color(const Body *body, const IdSet *dim_movers, Color color) {
    const bool is_dim = body->id >= ID_PIECE && idset_has(dim_movers, body->id - ID_PIECE);
    return is_dim ? color_dim(color, DIM_LUMINANCE) : color;
}

static void draw_colliders(Canvas *canvas, const Arena *arena, const Picture *picture,
                           const ColliderSnapshot *colliders, const IdSet *touching,
                           const IdSet *dim_movers) {
    const World *world = &colliders->world;
    const Scenery *scenery = world->scenery;
    IdSet fixed = world_near(world, (Bounds){{0, 0}, {COURT_WIDTH, COURT_HEIGHT}});
    for (int id = idset_pop(&fixed); id != ID_NONE; id = idset_pop(&fixed)) {
        const Color color = scenery->group[id] == GROUP_GROUND ? GROUND : PLAIN;
        Box box = scenery->boxes[id];
        if (box.radius == 0) /* a line shows as a thin box */
            box.half = vec2(real_max(box.half.x, 3), real_max(box.half.y, 3));
        if (colliders->ball_groups & group_bit(scenery->group[id]))
            draw_outline(canvas, &box, idset_has(touching, id) ? TOUCHING : color);
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++)
        draw_outline(
            canvas, &body->box,
            body_color(body, dim_movers, idset_has(touching, body->id) ? TOUCHING : PLAIN));
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const Box ball = box_disc(picture->balls[slot].position, arena->ball_radius);
        if (picture->balls[slot].live)
            draw_outline(canvas, &ball, idset_has(touching, ID_BALL + slot) ? TOUCHING : PLAIN);
    }
}

/* Shows each slider's velocity, each brick's hits left, and each bumper's speed factor. */
static void draw_piece_properties(Canvas *canvas, const Arena *arena, const Picture *picture,
                                  const World *world, const IdSet *dim_movers) {
    const TextStyle style = {20, WHITE, ALIGN_CENTER, 0};
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (body->group == GROUP_SOLID && vec2_length(body->velocity) > 0)
            draw_arrow(canvas, body->box.center, vec2_scale(body->velocity, VELOCITY_SECONDS),
                       body_color(body, dim_movers, PATH));
    }
    for (int i = 0; i < arena->piece_count; i++) {
        const Piece *piece = &arena->pieces[i];
        char text[24];
        if (piece->hits > 0 ? picture->hits_left[i] == 0 : piece->bounce == 0)
            continue;
        if (piece->hits > 0)
            (void)snprintf(text, sizeof text, "%d", picture->hits_left[i]);
        else
            (void)snprintf(text, sizeof text, "x%.2g", piece->bounce);
        text_draw_spaced(canvas, text, contacts_box(world, ID_PIECE + i, 0).center, style, 0);
    }
}

static void draw_stats(const DebugOverlay *overlay, Canvas *canvas, const Picture *picture,
                       double frame_seconds) {
    const int shown = (int)SDL_min(overlay->line_count, DEBUG_OVERLAY_LINES);
    const double left = 100;
    const double line = 28;
    TextStyle style = {.size = 24, .color = WHITE};
    const Phrase lines[] = {
        tr_format("frame %.2f ms   tick %.0f", frame_seconds * 1000, (double)picture->tick),
        /* TRANSLATORS: a stall is a tick in which a ball bounced too often to go its whole way. */
        tr_format("bounces per tick %d   stalls %.0f", overlay->bounce_count,
                  (double)picture->stalls)};
    shape_fill(canvas, (Bounds){{left - 14, 18}, {left + 420, 42 + (2 + shown) * line}},
               (Color){0, 0, 0, 170});
    for (int i = 0; i < 2; i++)
        text_draw_spaced(canvas, lines[i].text, vec2(left, 42 + i * line), style, 0);
    for (int age = 0; age < shown; age++) {
        style.color = color_fade(PATH, 1 - 0.08 * age);
        text_draw_spaced(
            canvas, overlay->lines[(overlay->line_count - 1 - (unsigned)age) % DEBUG_OVERLAY_LINES],
            vec2(left, 42 + (2 + age) * line), style, 0);
    }
}

void debug_overlay_draw(const DebugOverlay *overlay, Canvas *canvas, const Scene *scene,
                        const ColliderSnapshot *colliders, double frame_seconds) {
    const Picture *picture = &scene->picture;
    const IdSet touching = touching_ids(overlay, colliders, picture->time);
    const IdSet dim_movers = scene->flicker.dim_movers;
    const Color path = picture->speed > BRIGHT_PATH_SPEED ? color_dim(PATH, DIM_LUMINANCE) : PATH;
    shape_dim_view(canvas, 0.5);
    draw_colliders(canvas, overlay->arena, picture, colliders, &touching, &dim_movers);
    for (int i = 0; i < SDL_min(overlay->leg_count, DEBUG_OVERLAY_LEGS); i++)
        draw_line(canvas, overlay->legs[i][0], overlay->legs[i][1], path);
    draw_piece_properties(canvas, overlay->arena, picture, &colliders->world, &dim_movers);
    draw_contacts(overlay, canvas, colliders, picture->time);
    draw_stats(overlay, canvas, picture, frame_seconds);
}
