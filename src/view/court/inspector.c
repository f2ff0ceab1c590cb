#include "view/court/inspector.h"

#include "game/bodies.h"
#include "game/collider.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

#include <inttypes.h>

static const Color PLAIN = {150, 190, 255, 255};
static const Color GROUND = {40, 255, 70, 255};
static const Color TOUCHING = {255, 40, 40, 255};
static const Color PATH = {255, 230, 60, 255};
static const Color WHITE = {255, 255, 255, 255};

/* A bounce is over in an instant, so it is shown for this many seconds. */
static const double BOUNCE_SHOWN = 0.25;

static const double NORMAL_LENGTH = 44;
enum { ARC_STEPS = 8 };

static void note_touch(Inspector *inspector, Touch touch) {
    inspector->touches[inspector->touch_count++ % INSPECTOR_TOUCHES] = touch;
}

static void note_leg(Inspector *inspector, const Event *event, double now) {
    const Leg *leg = event->leg;
    Vec2 *ends = inspector->legs[inspector->leg_count++ % INSPECTOR_LEGS];
    ends[0] = leg->start.position;
    ends[1] = leg->end.position;
    if (leg->hit) {
        inspector->bounce_count++;
        note_touch(inspector,
                   (Touch){vec2_step(ends[1], leg->hit->normal, -BALL_RADIUS), leg->hit->normal,
                           ID_BALL + event->ball, leg->hit->id, now + BOUNCE_SHOWN});
    }
}

void inspector_note(Inspector *inspector, const Match *match, const Arena *arena,
                    const Event *event) {
    const Contact *contact = event->contact;
    if (event->type == EVENT_WORLD)
        inspector->leg_count = inspector->bounce_count = 0;
    if (event->type == EVENT_LEG)
        note_leg(inspector, event, match->time);
    if (contact && contact->phase == CONTACT_ENTER && contact->a >= ID_BOLT)
        note_touch(inspector, (Touch){contact->overlap.point, contact->overlap.normal, contact->a,
                                      contact->b, match->time + BOUNCE_SHOWN});
    if (contact && contact->phase != CONTACT_STAY)
        (void)snprintf(inspector->lines[inspector->line_count++ % INSPECTOR_LINES],
                       sizeof *inspector->lines, "%" PRId64 "  %s  %s / %s", match->ticks,
                       contact_phase_name(contact->phase),
                       collider_name(arena, contact->a, event->serial).text,
                       collider_name(arena, contact->b, 0).text);
}

/* Two pixels wide, so that it shows against the shape that it outlines. */
static void draw_line(Canvas *canvas, Vec2 from, Vec2 to, Color color) {
    const double pixel = 1 / canvas->scale;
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

static void draw_contact(Canvas *canvas, Vec2 point, Vec2 normal) {
    const Vec2 tip = vec2_step(point, normal, NORMAL_LENGTH);
    const Vec2 barb = vec2_step(tip, normal, -10);
    draw_line(canvas, point, tip, WHITE);
    draw_line(canvas, vec2_step(barb, vec2_perp(normal), 6), tip, WHITE);
    draw_line(canvas, vec2_step(barb, vec2_perp(normal), -6), tip, WHITE);
    shape_box(canvas, box_disc(point, 4), (Paint){.color = WHITE});
}

static void draw_contacts(const Inspector *inspector, Canvas *canvas, const Match *match,
                          const World *world) {
    for (const Touch *touch = inspector->touches; touch < inspector->touches + INSPECTOR_TOUCHES;
         touch++) {
        if (touch->until > match->time)
            draw_contact(canvas, touch->point, touch->normal);
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        IdSet others = body->id < ACTOR_LIMIT ? match->contacts.touching[body->id] : (IdSet){{0}};
        for (int id = idset_take(&others); id != ID_NONE; id = idset_take(&others)) {
            const Box other = contacts_box(world, id, 0);
            Overlap overlap;
            if (body->group == GROUP_FEET) /* they straddle the line, so its own normal says more */
                draw_contact(canvas, body->box.center, vec2_scale(vec2_perp(other.axis), -1));
            else if (overlap_boxes(&body->box, &other, &overlap))
                draw_contact(canvas, overlap.point, overlap.normal);
        }
    }
}

/* Everything that is in a contact now, or has just been bounced off. */
static IdSet touching_ids(const Inspector *inspector, const Match *match) {
    IdSet ids = {{0}};
    for (int actor = 0; actor < ACTOR_LIMIT; actor++) {
        IdSet others = match->contacts.touching[actor];
        for (int id = idset_take(&others); id != ID_NONE; id = idset_take(&others)) {
            idset_add(&ids, id);
            idset_add(&ids, actor);
        }
    }
    for (const Touch *touch = inspector->touches; touch < inspector->touches + INSPECTOR_TOUCHES;
         touch++) {
        if (touch->until > match->time)
            idset_add(&ids, touch->b);
    }
    return ids;
}

static void draw_colliders(Canvas *canvas, const Match *match, const World *world,
                           const IdSet *touching) {
    const Scenery *scenery = world->scenery;
    IdSet fixed = scenery_near(scenery, (Bounds){{0, 0}, {COURT_WIDTH, COURT_HEIGHT}});
    for (int id = idset_take(&fixed); id != ID_NONE; id = idset_take(&fixed)) {
        const Color color = scenery->group[id] == GROUP_GROUND ? GROUND : PLAIN;
        Box box = scenery->boxes[id];
        if (box.radius == 0) /* a line shows as a thin box */
            box.half = vec2(real_max(box.half.x, 3), real_max(box.half.y, 3));
        if (match->pairs.against[GROUP_BALL] & group_bit(scenery->group[id]))
            draw_outline(canvas, &box, idset_has(touching, id) ? TOUCHING : color);
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++)
        draw_outline(canvas, &body->box, idset_has(touching, body->id) ? TOUCHING : PLAIN);
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const Box ball = box_disc(match->balls[slot].position, BALL_RADIUS);
        if (match->balls[slot].live)
            draw_outline(canvas, &ball, idset_has(touching, ID_BALL + slot) ? TOUCHING : PLAIN);
    }
}

static void draw_figures(const Inspector *inspector, Canvas *canvas, const Match *match,
                         double frame_seconds) {
    const int shown = (int)SDL_min(inspector->line_count, INSPECTOR_LINES);
    const double left = 100;
    const double line = 28;
    TextStyle style = {.size = 24, .color = WHITE};
    char text[80];
    shape_fill(canvas, (Bounds){{left - 14, 18}, {left + 420, 42 + (3 + shown) * line}},
               (Color){0, 0, 0, 170});
    (void)snprintf(text, sizeof text, "frame %.2f ms   tick %" PRId64, frame_seconds * 1000,
                   match->ticks);
    text_draw_spaced(canvas, text, vec2(left, 42), style, 0);
    (void)snprintf(text, sizeof text, "bounces per tick %d   stalls %" PRId64,
                   inspector->bounce_count, match->tally.stalls);
    text_draw_spaced(canvas, text, vec2(left, 42 + line), style, 0);
    style.color = PLAIN;
    text_draw(canvas, "while paused, N steps one tick", vec2(left, 42 + 2 * line), style);
    for (int age = 0; age < shown; age++) {
        style.color = color_fade(PATH, 1 - 0.08 * age);
        text_draw_spaced(
            canvas, inspector->lines[(inspector->line_count - 1 - (unsigned)age) % INSPECTOR_LINES],
            vec2(left, 42 + (3 + age) * line), style, 0);
    }
}

void inspector_draw(const Inspector *inspector, Canvas *canvas, const Match *match,
                    const Arena *arena, double frame_seconds) {
    const IdSet touching = touching_ids(inspector, match);
    World world;
    bodies_gather(match, arena, &world);
    shape_veil(canvas, 0.5);
    draw_colliders(canvas, match, &world, &touching);
    for (int i = 0; i < SDL_min(inspector->leg_count, INSPECTOR_LEGS); i++)
        draw_line(canvas, inspector->legs[i][0], inspector->legs[i][1], PATH);
    draw_contacts(inspector, canvas, match, &world);
    draw_figures(inspector, canvas, match, frame_seconds);
}
