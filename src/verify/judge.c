#include "verify/judge.h"

#include "game/collider.h"

#include <math.h>
#include <string.h>

/* The relative error allowed in a sum of many times or lengths. */
static const double SUM_SLACK = 1e-9;

/* The speed that docs/collision.md allows a slow slider that backs off. */
static const double BACK_OFF_SPEED = 300;

/* The speed at which docs/playing.md has padding slow a ball, and what each return adds. */
static const double PADDED_SPEED = 1000;
static const double PADDED_SPEED_STEP = 20;

/* The longest that a slider or spinner may wait with room to go, in seconds. */
static const double LONGEST_WAIT = 2;

/* A forward paddle opens this near to a ball. Its face is all of it that is further forward than
   this share of its width. */
static const double OPENING_GAP = 1e-4;
static const double FACE_SHARE = 0.2501;

void judge_note_fault(Judge *judge, Incident fault) {
    fault.tick = judge->tick;
    if (judge->faults++ == 0)
        judge->first_fault = fault;
}

static void require(Judge *judge, bool holds, const char *what, int id, Vec2 place) {
    if (!holds)
        judge_note_fault(judge, (Incident){what, .ball = NOBODY, .solid = id, .place = place});
}

static void require_none(Judge *judge, const char *fault, int id) {
    require(judge, !fault, fault, id, (Vec2){0, 0});
}

static void require_of_ball(Judge *judge, bool holds, const char *what,
                            const BallProgress *progress, int id) {
    if (!holds)
        judge_note_fault(judge, (Incident){what, .ball = progress->serial, .solid = id,
                                           .place = progress->ball.position});
}

static bool has_runners(const Arena *arena) {
    return arena->mode->id == MODE_VOLLEY;
}

static bool same(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static double speed_of(const Ball *ball) {
    return sqrt(ball->velocity.x * ball->velocity.x + ball->velocity.y * ball->velocity.y);
}

static void add_solid(Judge *judge, int id, Box box) {
    judge->shapes[id] = oracle_shape(&(Body){.box = box});
    judge->solids[judge->solid_count++] = id;
}

void judge_init(Judge *judge, const Match *match, const Arena *arena) {
    memset(judge, 0, sizeof *judge);
    judge->first_fault.what = judge->first_stall.what = "";
    judge->arena = arena;
    judge->rules = match->rules;
    judge->is_padded = match->is_padded;
    judge->has_missed_a_tick = match->ticks > 0;
    brick_judge_init(&judge->bricks, match, arena);
    for (int a = 0; a < ACTOR_LIMIT; a++) {
        for (int b = 0; b < ID_COUNT; b++) {
            judge->touching[a][b] = match->contacts.touching[a].words[b / 64] >> (b % 64) & 1;
            judge->open_contacts += judge->touching[a][b];
        }
    }
    for (int i = 0; i < match_player_count(match); i++) {
        add_solid(judge, ID_PLAYER + i, (Box){.axis = {1, 0}}); /* on_world sets its shape */
        judge->opens_at[i] = HUGE_VAL;
    }
    for (int i = 0; i < 2; i++) {
        add_solid(judge, ID_EDGE + i, (Box){{800, 900.0 * i}, {1e4, 0}, {1, 0}, 0});
        if (judge->rules.closed || has_runners(arena))
            add_solid(judge, ID_END_WALL + i, (Box){{1600.0 * i, 450}, {0, 1e4}, {1, 0}, 0});
    }
    for (int i = 0; i < arena->piece_count; i++)
        add_solid(judge, ID_PIECE + i, arena->pieces[i].box);
}

/* A slider must continue from where it was, stay on its track, and keep to its speed limit. */
static void check_slider(Judge *judge, const Body *body, double dt) {
    const Piece *piece = &judge->arena->pieces[body->id - ID_PIECE];
    const OracleShape *was = &judge->shapes[body->id];
    const Vec2 place = body->box.center;
    const double length = hypot(piece->slide.x, piece->slide.y);
    const Vec2 out = {place.x - piece->box.center.x, place.y - piece->box.center.y};
    require(judge,
            hypot(was->x + was->vx * judge->dt - place.x, was->y + was->vy * judge->dt - place.y) <=
                    ORACLE_SLACK &&
                hypot(out.x, out.y) + hypot(piece->slide.x - out.x, piece->slide.y - out.y) <=
                    length + ORACLE_SLACK &&
                hypot(body->velocity.x, body->velocity.y) * dt <=
                    fmax(2 * length / piece->period, BACK_OFF_SPEED) * dt + ORACLE_SLACK,
            "a slider jumped or left its track", body->id, place);
}

static void on_body(Judge *judge, const Body *body, double dt) {
    if (body->id >= ID_PIECE && judge->arena->pieces[body->id - ID_PIECE].period > 0 &&
        !judge->has_missed_a_tick)
        check_slider(judge, body, dt);
    judge->shapes[body->id] = oracle_shape(body);
}

/* Would `moving`, in one more tick, come nearer to `center` and end within about `radius` of it? */
static bool closes_in(const OracleShape *moving, Vec2 center, double radius) {
    const double then = oracle_gap(moving, TICK, center.x, center.y);
    return then < radius + 1 && then < oracle_gap(moving, 0, center.x, center.y);
}

/* Could the mover go this `way`, which is 1 or -1, for one tick? */
static bool has_room(const Judge *judge, int id, double way) {
    const Piece *piece = &judge->arena->pieces[id - ID_PIECE];
    OracleShape moving = judge->shapes[id];
    moving.spin = piece->spin != 0 ? way * fmax(fabs(piece->spin), 90 * DEGREE) : 0;
    if (piece->period > 0) {
        const double length = hypot(piece->slide.x, piece->slide.y);
        const double out = hypot(moving.x - piece->box.center.x, moving.y - piece->box.center.y);
        const double rate = way * fmax(2 / piece->period, BACK_OFF_SPEED / length);
        if ((way > 0 ? length - out : out) < ORACLE_SLACK)
            return false;
        moving.vx = rate * piece->slide.x;
        moving.vy = rate * piece->slide.y;
    }
    bool room = true;
    for (int player = 0; player < rules_player_count(&judge->rules) && has_runners(judge->arena);
         player++) {
        const OracleShape *runner = &judge->shapes[ID_PLAYER + player];
        for (int end = -1; end <= 1; end++)
            room &= !closes_in(&moving, (Vec2){runner->x + end * runner->half_x, runner->y},
                               runner->radius);
    }
    /* A ball that rattles in a tight place can block a mover from a distance, so any ball that the
       mover approaches counts. */
    for (const BallProgress *progress = judge->balls; progress < judge->balls + BALL_LIMIT;
         progress++) {
        const Vec2 place = progress->ball.position;
        room &= !progress->live || !closes_in(&moving, place, HUGE_VAL);
    }
    return room;
}

/* A mover may stand still for long only if it is blocked in both directions. */
static void check_mover_keeps_moving(Judge *judge, const Body *body, double dt) {
    double *seconds = &judge->still_seconds[body->id - ID_PIECE];
    const bool is_still = body->spin == 0 && same(body->velocity, (Vec2){0, 0});
    const bool could_go =
        is_still && (has_room(judge, body->id, 1) || has_room(judge, body->id, -1));
    *seconds = could_go ? *seconds + dt : 0;
    require(judge, *seconds <= LONGEST_WAIT, "a moving solid waited with room to go", body->id,
            body->box.center);
}

/* A forward paddle may open only for a ball that is in it as the step begins, or that comes to it
   other than on its face. on_leg looks for that ball. */
static void note_openings(Judge *judge, const double *opens_at, double dt) {
    for (int side = 0; opens_at && side < SIDES; side++) {
        judge->opens_at[player_partner(side)] = opens_at[side];
        judge->owes_ball[side] = opens_at[side] <= dt;
    }
}

static void on_world(Judge *judge, const Event *event) {
    const World *world = event->world;
    judge->tick = event->tick;
    judge->stats = event->match->stats;
    for (int i = 0; i < BALL_LIMIT; i++) {
        const MatchBall *ball = &event->match->balls[i];
        judge->balls[i] =
            (BallProgress){{ball->position, ball->velocity, judge->arena->ball_radius},
                           .live = ball->live,
                           .serial = ball->serial,
                           .flying = ball->hold.stage != HOLD_NONE};
    }
    for (int i = 0; i < world->body_count; i++)
        on_body(judge, &world->bodies[i], event->dt);
    for (int i = 0; i < world->body_count; i++) {
        if (world->bodies[i].id >= ID_PIECE)
            check_mover_keeps_moving(judge, &world->bodies[i], event->dt);
    }
    note_openings(judge, event->opens_at, event->dt);
    require_none(judge,
                 brick_judge_begin(&judge->bricks, event, match_ball_count(event->match) > 0),
                 ID_NONE);
    for (int player = 0; player < rules_player_count(&judge->rules) && has_runners(judge->arena);
         player++) {
        const OracleShape *runner = &judge->shapes[ID_PLAYER + player];
        const RunnerStep step = {judge->arena,
                                 runner,
                                 &judge->shapes[ID_PIECE],
                                 judge->bricks.bricks,
                                 judge->rules.paddle_speed,
                                 event->dt,
                                 player_side(player)};
        const char *fault = runner_judge(&judge->runners[player], &step);
        require(judge, !fault, fault, ID_PLAYER + player, (Vec2){runner->x, runner->y});
    }
}

/* The speed at which a ball must leave a still solid. */
static double speed_after(const Judge *judge, int id, double speed) {
    const double factor = id >= ID_PIECE ? judge->arena->pieces[id - ID_PIECE].bounce : 0;
    if (factor > 1 && speed < judge->rules.max_speed)
        return fmin(speed * factor, judge->rules.max_speed);
    if (factor > 0 && factor < 1 && speed > judge->rules.serve_speed / 2)
        return fmax(speed * factor, judge->rules.serve_speed / 2);
    return speed;
}

/* Padding leaves a ball only the level part of a bounce at the speed `limit`. */
static bool is_padded_to(const Leg *leg, double limit) {
    const Vec2 in = leg->start.velocity;
    const Vec2 normal = leg->hit->normal;
    const double level = in.x - 2 * fmin(in.x * normal.x + in.y * normal.y, 0) * normal.x;
    return fabs(speed_of(&leg->end) / limit - fabs(level) / speed_of(&leg->start)) < 1e-12;
}

static void on_bounce(Judge *judge, BallProgress *progress, const Leg *leg, double time) {
    const int id = leg->hit->id;
    const Vec2 place = leg->end.position;
    const double gap =
        oracle_gap(&judge->shapes[id], time, place.x, place.y) - judge->arena->ball_radius;
    require_of_ball(judge,
                    gap <= ORACLE_SLACK && (leg->hit->group != GROUP_PLAYER ||
                                            time <= judge->opens_at[id - ID_PLAYER]),
                    "a ball bounced off thin air", progress, id);
    const double due = speed_after(judge, id, speed_of(&leg->start));
    const double limit = PADDED_SPEED + PADDED_SPEED_STEP * (double)judge->stats.rally;
    if (!leg->hit->body && judge->rules.warning > 0 && speed_of(&leg->end) == 0)
        progress->waiting_speed = due;
    else if (!leg->hit->body && judge->is_padded && due > limit)
        require_of_ball(judge, is_padded_to(leg, limit), "padding left a ball the wrong speed",
                        progress, id);
    else
        require_of_ball(judge, leg->hit->body || fabs(speed_of(&leg->end) / due - 1) < 1e-12,
                        "a still solid changed a ball's speed", progress, id);
    if (id >= ID_PIECE) {
        const char *fault = brick_judge_hit(&judge->bricks, id - ID_PIECE, time);
        require_of_ball(judge, !fault, fault, progress, id);
    }
    judge->deepest = fmax(judge->deepest, -gap);
    judge->bounces++;
    judge->stats.bounces++;
}

static double solid_until(const Judge *judge, int id) {
    if (id >= ID_PIECE)
        return judge->bricks.bricks[id - ID_PIECE].until;
    return id < ID_PLAYER + PLAYER_LIMIT ? judge->opens_at[id - ID_PLAYER] : HUGE_VAL;
}

/* Notes a fault, and returns false, at the first solid that the leg enters. */
static bool is_clear(Judge *judge, const BallProgress *progress, const Leg *leg) {
    for (int i = 0; i < judge->solid_count; i++) {
        const int id = judge->solids[i];
        const OracleShape *shape = &judge->shapes[id];
        const double until = solid_until(judge, id);
        const double left = until - progress->time;
        const double duration = left < leg->duration ? left : leg->duration;
        if (duration >= 0 && oracle_enters(shape, &leg->start, progress->time, duration)) {
            const double depth = oracle_depth(shape, &leg->start, progress->time, duration);
            judge->deepest = fmax(judge->deepest, depth);
            judge_note_fault(judge, (Incident){"a ball entered a solid", 0, progress->serial, id,
                                               depth, leg->start.position});
            return false;
        }
    }
    return true;
}

/* A step's first leg must have the ball's velocity, plus half of the step's gravity and at most
   half of each zone's wind. A later leg must start with the velocity that ended the one before. */
static bool has_right_velocity(const Judge *judge, const BallProgress *progress, const Leg *leg,
                               double dt) {
    const Arena *arena = judge->arena;
    const Ball *ball = &progress->ball;
    if (progress->flying)
        return same(leg->start.velocity, ball->velocity);
    const Vec2 due = {ball->velocity.x, ball->velocity.y + arena->gravity * (dt / 2)};
    double wind = 0;
    for (int i = 0; i < arena->zone_count; i++)
        wind += hypot(arena->zone_accelerations[i].x, arena->zone_accelerations[i].y) * dt / 2;
    return hypot(leg->start.velocity.x - due.x, leg->start.velocity.y - due.y) <=
           wind + 1e-12 * (wind + speed_of(&leg->start) + arena->gravity);
}

static void check_leg(Judge *judge, const BallProgress *progress, const Leg *leg, double dt) {
    const Vec2 from = leg->start.position;
    const Vec2 to = leg->end.position;
    require_of_ball(
        judge, same(from, progress->ball.position) && has_right_velocity(judge, progress, leg, dt),
        "a ball jumped between legs", progress, ID_NONE);
    require_of_ball(judge,
                    leg->duration >= 0 &&
                        fabs(from.x + leg->start.velocity.x * leg->duration - to.x) <=
                            ORACLE_SLACK &&
                        fabs(from.y + leg->start.velocity.y * leg->duration - to.y) <= ORACLE_SLACK,
                    "a leg is not speed times time", progress, ID_NONE);
    require_of_ball(judge,
                    fabs(to.x - 800) <= 800 + judge->arena->ball_radius + ORACLE_SLACK &&
                        fabs(to.y - 450) <= 450,
                    "a ball escaped", progress, ID_NONE);
    require_of_ball(judge, leg->hit || same(leg->start.velocity, leg->end.velocity),
                    "a ball swerved", progress, ID_NONE);
}

/* Is the ball of this leg a reason for a side's forward paddle to open when it did? */
static bool explains_opening(const Judge *judge, const BallProgress *progress, const Leg *leg,
                             int side) {
    const OracleShape *paddle = &judge->shapes[ID_PLAYER + player_partner(side)];
    const double time = fmax(judge->opens_at[player_partner(side)], 0);
    const double flown = time - progress->time;
    if (flown < -1e-12 || flown > leg->duration)
        return false;
    const Ball *ball = &leg->start;
    const Vec2 at = {ball->position.x + ball->velocity.x * flown,
                     ball->position.y + ball->velocity.y * flown};
    const double gap = oracle_gap(paddle, time, at.x, at.y) - ball->radius;
    const double facing = side == 0 ? 1 : -1;
    const bool meets_face =
        ball->velocity.x * facing < 0 &&
        (at.x - paddle->x) * facing > FACE_SHARE * (paddle->radius + ball->radius);
    /* A ball that has only just bounced may be rattling in a wedge. */
    const bool may_rattle = progress->time > 0 && flown * speed_of(ball) < 1;
    return gap < OPENING_GAP && (gap < -ORACLE_SLACK / 100 || !meets_face || may_rattle);
}

static void on_leg(Judge *judge, const Event *event) {
    BallProgress *progress = &judge->balls[event->ball];
    const Leg *leg = event->leg;
    if (is_clear(judge, progress, leg))
        check_leg(judge, progress, leg, event->dt);
    if (leg->hit)
        on_bounce(judge, progress, leg, event->time);
    for (int side = 0; side < SIDES; side++)
        judge->owes_ball[side] =
            judge->owes_ball[side] && !explains_opening(judge, progress, leg, side);

    const double speed = speed_of(&leg->start);
    const double x = leg->end.position.x - leg->start.position.x;
    const double y = leg->end.position.y - leg->start.position.y;
    judge->seconds_flown += speed > 0 ? sqrt(x * x + y * y) / speed : leg->duration;
    judge->stats.distance += speed * leg->duration;
    judge->legs++;
    progress->ball = leg->end;
    progress->flying = true;
    progress->time += leg->duration;
}

static void on_contact(Judge *judge, const Contact *contact) {
    bool *touching = &judge->touching[contact->a][contact->b];
    require(judge, *touching == (contact->phase != CONTACT_ENTER),
            "a contact did not go enter, stay, exit", contact->a, contact->overlap.point);
    *touching = contact->phase != CONTACT_EXIT;
    judge->open_contacts += (contact->phase == CONTACT_ENTER) - (contact->phase == CONTACT_EXIT);
    judge->phases[contact->phase]++;
}

static void on_goal(Judge *judge, const Event *event) {
    BallProgress *progress = &judge->balls[event->ball];
    const double goal_line =
        event->side == 0 ? 1600 + judge->arena->ball_radius : -judge->arena->ball_radius;
    require_of_ball(judge,
                    !judge->rules.closed && (has_runners(judge->arena) ||
                                             fabs(event->position.x - goal_line) <= ORACLE_SLACK),
                    "a goal came from nowhere", progress, ID_NONE);
    progress->scored = true;
}

static void on_stall(Judge *judge, const Event *event) {
    BallProgress *progress = &judge->balls[event->ball];
    if (judge->first_stall.what[0] == '\0')
        judge->first_stall = (Incident){"a ball stalled", event->tick, progress->serial,
                                        ID_NONE,          0,           progress->ball.position};
    progress->stalled = true;
}

static bool is_gone(const Judge *judge, const Match *match, int id) {
    const Collider collider = collider_of(judge->arena, id);
    return (collider.kind == COLLIDER_BOLT && !match->bolts[collider.index].live) ||
           (collider.kind == COLLIDER_PICKUP && !match->pickups[collider.index].live) ||
           (collider.kind == COLLIDER_BALL && !match->balls[collider.index].live);
}

static void check_exits(Judge *judge, const Match *match) {
    for (int a = 0; a < ACTOR_LIMIT && judge->open_contacts > 0; a++) {
        const bool *first = memchr(judge->touching[a], true, ID_COUNT);
        require(judge,
                !first || !(is_gone(judge, match, a) ||
                            is_gone(judge, match, (int)(first - judge->touching[a]))),
                "something went without its exit", a, (Vec2){0, 0});
    }
}

static void on_end(Judge *judge, const Match *match, double dt) {
    for (int i = 0; i < BALL_LIMIT; i++) {
        const BallProgress *progress = &judge->balls[i];
        const MatchBall *now = &match->balls[i];
        if (!progress->live)
            continue;
        judge->seconds_due += progress->scored ? progress->time : dt;
        require_of_ball(judge,
                        progress->scored || progress->stalled ||
                            fabs(progress->time - dt) <= SUM_SLACK * dt,
                        "a ball did not fly all of its time", progress, ID_NONE);
        require_of_ball(
            judge, now->serial != progress->serial || same(now->position, progress->ball.position),
            "a ball is not where its last leg ended", progress, ID_NONE);
        require_of_ball(judge,
                        progress->waiting_speed == 0 ||
                            fabs(fmax(now->hold.speed, hypot(now->velocity.x, now->velocity.y)) /
                                     progress->waiting_speed -
                                 1) < 1e-12,
                        "a ball stopped, and will not leave at its speed", progress, ID_NONE);
    }
    require(judge,
            fabs(match->stats.distance - judge->stats.distance) <=
                SUM_SLACK * match->stats.distance,
            "the tally's distance is not the sum of the legs", ID_NONE, (Vec2){0, 0});
    require(judge, match->stats.bounces == judge->stats.bounces,
            "the tally's bounces are not those seen", ID_NONE, (Vec2){0, 0});
    for (int side = 0; side < SIDES; side++)
        require(judge, !judge->owes_ball[side], "a forward paddle opened for no ball",
                ID_PLAYER + player_partner(side), (Vec2){0, 0});
    check_exits(judge, match);
    require_none(judge, brick_judge_end(&judge->bricks), ID_NONE);
    judge->dt = dt;
    judge->has_missed_a_tick = false;
}

static void on_event(void *context, const Event *event) {
    Judge *judge = context;
    judge->events[event->type]++;
    if (event->type == EVENT_WORLD)
        on_world(judge, event);
    else if (event->type == EVENT_LEG)
        on_leg(judge, event);
    else if (event->type == EVENT_CONTACT)
        on_contact(judge, event->contact);
    else if (event->type == EVENT_GOAL)
        on_goal(judge, event);
    else if (event->type == EVENT_STALL)
        on_stall(judge, event);
    else if (event->type == EVENT_END)
        on_end(judge, event->match, event->dt);
}

Observer judge_observer(Judge *judge) {
    return (Observer){on_event, judge};
}
