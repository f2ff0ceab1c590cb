/* Growing the solid by the ball's radius shrinks the ball to a point, whose flight is a ray. */
#include "physics/sweep.h"

/* A ball this near to a spinner touches it. This is far above rounding error, and invisible. */
static const double SPINNER_TOUCH = 1e-7;

/* The least gap that a step towards a spinner assumes, so that each step makes progress. */
static const double SPINNER_MIN_GAP = 1e-9;

/* The effort of a test that ray_passes_by did not settle, and of each step towards a spinner. */
enum { FULL_TEST_EFFORT = 3, SPINNER_STEP_EFFORT = 8 };

/*
 * The ray a + p·b against the face c + q·d, whose outside is on the left going along d:
 *
 *     p = (c − a) × d / (b × d)        q = (c − a) × b / (b × d)
 *
 * It is a hit if p is within the time left and q within the face.
 */
static inline bool ray_hits_face(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double dt, double *time,
                                 double *along) {
    const double closing = vec2_cross(b, d);
    if (closing >= 0) /* parallel, or leaving: the face just bounced off is never hit again */
        return false;
    const Vec2 to_face = vec2_sub(c, a);
    double p = vec2_cross(to_face, d) / closing;
    double q = vec2_cross(to_face, b) / closing;
    if (p < 0) { /* rounding left the ball just inside: treat a past hit as a hit now */
        p = 0;
        q = -vec2_dot(to_face, d) / vec2_dot(d, d);
    }
    *time = p;
    *along = q;
    return p <= dt && q >= 0 && q <= 1;
}

/* The ray a + p·b against a circle about the origin. */
static inline bool ray_hits_circle(Vec2 a, Vec2 b, double radius, double dt, double *time) {
    const double closing = -vec2_dot(a, b);
    /* The textbook discriminant subtracts two huge, nearly equal numbers. This form does not. */
    const double miss = vec2_cross(a, b);
    const double discriminant = radius * radius * vec2_dot(b, b) - miss * miss;
    if (closing <= 0 || discriminant <= 0)
        return false;
    *time = real_max(0, (vec2_dot(a, a) - radius * radius) / (closing + sqrt(discriminant)));
    return *time <= dt;
}

/* The ray against an upright rounded box about the origin: four faces and four corners. */
static bool ray_hits_box(Vec2 a, Vec2 b, Vec2 half, double radius, double dt, Impact *impact) {
    static const Vec2 normals[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const Vec2 corners[4] = {
        {-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
    double time = 0;
    double q = 0;

    for (int i = 0; i < 4; i++) {
        const bool in_front = vec2_dot(vec2_sub(a, corners[i]), normals[i]) > 0;
        const Vec2 c = vec2_step(corners[i], normals[i], radius);
        const Vec2 d = vec2_sub(corners[(i + 1) % 4], corners[i]);
        if (in_front && ray_hits_face(a, b, c, d, dt, &time, &q)) {
            *impact = (Impact){time, normals[i], {i, true, q}};
            return true; /* a ray enters a convex shape only once */
        }
    }

    /* The corners also catch a ray that rounding slips past the very end of a face. */
    bool hit = false;
    /* Some corners of a line or a circle coincide. */
    const bool repeats[4] = {false, half.x == 0, half.y == 0, half.x == 0 || half.y == 0};
    for (int i = 0; i < 4; i++) {
        if (repeats[i])
            continue;
        const Vec2 from_corner = vec2_sub(a, corners[i]);
        if (ray_hits_circle(from_corner, b, radius, dt, &time) && (!hit || time < dt)) {
            *impact = (Impact){time, vec2_unit(vec2_step(from_corner, b, time)), {.corner = i}};
            dt = time;
            hit = true;
        }
    }
    return hit;
}

bool sweep_static(const Ball *ball, const Box *box, double dt, Effort *effort, Impact *impact) {
    const Vec2 a = box_local(box, ball->position);
    const Vec2 b = vec2_unrotate(ball->velocity, box->axis);
    const double radius = box->radius + ball->radius;
    const Vec2 outer = {box->half.x + radius, box->half.y + radius};
    --*effort;
    if (ray_passes_by(a, b, outer, dt))
        return false;
    *effort -= FULL_TEST_EFFORT;
    if (!ray_hits_box(a, b, box->half, radius, dt, impact))
        return false;
    impact->normal = vec2_rotate(impact->normal, box->axis);
    return true;
}

/* The place on a box that is nearest to a point outside it. */
static BoxFeature nearest_feature(const Box *box, Vec2 point) {
    const Vec2 local = box_local(box, point);
    const bool left = local.x < 0;
    const bool top = local.y < 0;
    if (fabs(local.x) < box->half.x)
        return (BoxFeature){top ? 0 : 2, true,
                            0.5 + (top ? local.x : -local.x) / (2 * box->half.x)};
    if (fabs(local.y) < box->half.y)
        return (BoxFeature){left ? 3 : 1, true,
                            0.5 + (left ? -local.y : local.y) / (2 * box->half.y)};
    return (BoxFeature){.corner = top ? 1 - left : 2 + left};
}

/*
 * A spinning box has no closed form. Seen from the box the ball's path curves, with an
 * acceleration of at most A = 2|ω||v| + ω²·distance. So with gap g and separating speed s, the gap
 * stays above g + s·t − A·t²/2. Stepping to that root never oversteps, and converges quickly.
 */
static bool sweep_spinner(const Ball *ball, const Body *body, double now, double dt, Effort *effort,
                          Impact *impact) {
    const Vec2 offset = vec2_sub(ball->position, body->box.center);
    const double reach = box_outer_radius(&body->box) + ball->radius + SPINNER_TOUCH;
    double time = 0;
    --*effort;
    if (vec2_dot(offset, offset) > reach * reach &&
        !ray_hits_circle(offset, ball->velocity, reach, dt, &time))
        return false;

    const double speed = vec2_length(ball->velocity);
    const double spin = fabs(body->spin);
    while (time <= dt && (*effort -= SPINNER_STEP_EFFORT) >= 0) {
        const Vec2 position = vec2_step(ball->position, ball->velocity, time);
        const Vec2 from_center = vec2_sub(position, body->box.center);
        const double distance = vec2_length(from_center);
        if (distance > reach && vec2_dot(from_center, ball->velocity) >= 0)
            return false;

        const Box box = body_box_at(body, now + time);
        const Gap gap = box_gap(&box, position);
        const double g = real_max(gap.distance - ball->radius, SPINNER_MIN_GAP);
        const double s =
            vec2_dot(vec2_sub(ball->velocity, body_velocity_at(body, position)), gap.normal);
        if (g <= SPINNER_TOUCH && s < 0) {
            *impact = (Impact){time, gap.normal, nearest_feature(&box, position)};
            return true;
        }
        const double furthest = real_min(reach, distance + speed * (dt - time));
        const double max_acceleration = spin * (2 * speed + spin * furthest);
        const double root = sqrt(s * s + 2 * max_acceleration * g);
        const double step = s < 0 ? 2 * g / (root - s) : (root + s) / max_acceleration;
        if (time + step == time) { /* the step is below the precision of `time` */
            *impact = (Impact){time, gap.normal, nearest_feature(&box, position)};
            return s < 0;
        }
        time += step;
    }
    return false;
}

bool sweep_body(const Ball *ball, const Body *body, double now, double dt, Effort *effort,
                Impact *impact) {
    if (body->spin != 0)
        return sweep_spinner(ball, body, now, dt, effort, impact);
    /* Seen from a sliding box, the box is still and the ball has the difference in velocity. */
    const Ball relative = {vec2_step(ball->position, body->velocity, -now),
                           vec2_sub(ball->velocity, body->velocity), ball->radius};
    return sweep_static(&relative, &body->box, dt, effort, impact);
}
