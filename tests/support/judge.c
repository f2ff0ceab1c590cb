#include "support/judge.h"

#include "game/collider.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Sums of many times or lengths agree to this share. */
static const double SUM_SLACK = 1e-9;

static void require(Judge *judge, bool holds, const char *fault, int id, Vec2 place) {
    if (!holds && !judge->fault[0])
        (void)snprintf(judge->fault, sizeof judge->fault, "%s (id %d, at %.17g %.17g)", fault, id,
                       place.x, place.y);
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
    judge->arena = arena;
    judge->closed = match->rules.closed;
    judge->paddle_speed = match->rules.paddle_speed;
    for (int i = 0; i < 2; i++) {
        add_solid(judge, ID_PLAYER + i, (Box){.axis = {1, 0}}); /* each step brings its shape */
        add_solid(judge, ID_EDGE + i, (Box){{800, 900.0 * i}, {1e4, 0}, {1, 0}, 0});
        if (judge->closed || has_runners(arena))
            add_solid(judge, ID_END_WALL + i, (Box){{1600.0 * i, 450}, {0, 1e4}, {1, 0}, 0});
    }
    for (int i = 0; i < arena->piece_count; i++)
        add_solid(judge, ID_PIECE + i, arena->pieces[i].box);
}

static void see_world(Judge *judge, const Event *event) {
    const World *world = event->world;
    judge->distance_before = event->match->tally.distance;
    judge->distance = 0;
    for (int i = 0; i < BALL_LIMIT; i++) {
        const MatchBall *ball = &event->match->balls[i];
        judge->courses[i] = (Course){{ball->position, ball->velocity, BALL_RADIUS},
                                     .live = ball->live,
                                     .serial = ball->serial};
    }
    for (int i = 0; i < world->body_count; i++)
        judge->shapes[world->bodies[i].id] = oracle_shape(&world->bodies[i]);
    for (int side = 0; side < SIDES && has_runners(judge->arena); side++) {
        const Shape *runner = &judge->shapes[ID_PLAYER + side];
        const RunnerStep step = {judge->arena,        runner,    &judge->shapes[ID_PIECE],
                                 judge->paddle_speed, event->dt, side};
        const char *fault = runner_judge(&judge->runners[side], &step);
        require(judge, !fault, fault, ID_PLAYER + side, (Vec2){runner->x, runner->y});
    }
}

static void see_bounce(Judge *judge, const Leg *leg, double time) {
    const int id = leg->hit->id;
    const Vec2 place = leg->end.position;
    const double gap = oracle_gap(&judge->shapes[id], time, place.x, place.y);
    require(judge, gap - BALL_RADIUS <= ORACLE_SLACK, "a ball bounced off thin air", id, place);
    require(judge, leg->hit->body || fabs(speed_of(&leg->end) / speed_of(&leg->start) - 1) < 1e-12,
            "a still solid changed a ball's speed", id, place);
    judge->bounces++;
}

static void see_leg(Judge *judge, int slot, const Leg *leg, double time) {
    Course *course = &judge->courses[slot];
    const int id = ID_BALL + slot;
    const Vec2 from = leg->start.position;
    const Vec2 to = leg->end.position;
    require(judge,
            same(from, course->ball.position) && same(leg->start.velocity, course->ball.velocity),
            "a ball jumped between legs", id, from);
    require(judge,
            leg->duration >= 0 &&
                fabs(from.x + leg->start.velocity.x * leg->duration - to.x) <= ORACLE_SLACK &&
                fabs(from.y + leg->start.velocity.y * leg->duration - to.y) <= ORACLE_SLACK,
            "a leg is not speed times time", id, from);
    require(judge, fabs(to.x - 800) <= 810 + ORACLE_SLACK && fabs(to.y - 450) <= 450,
            "a ball escaped", id, to);
    for (int i = 0; i < judge->solid_count; i++) {
        const int solid = judge->solids[i];
        if (oracle_enters(&judge->shapes[solid], &leg->start, course->time, leg->duration))
            require(judge, false, "a ball entered a solid", solid, from);
    }
    if (leg->hit)
        see_bounce(judge, leg, time);
    else
        require(judge, same(leg->start.velocity, leg->end.velocity), "a ball swerved", id, to);
    course->ball = leg->end;
    course->time += leg->duration;
    judge->distance += speed_of(&leg->start) * leg->duration;
}

static void see_contact(Judge *judge, const Contact *contact) {
    bool *touching = &judge->touching[contact->a][contact->b];
    require(judge, *touching == (contact->phase != CONTACT_ENTER),
            "a contact did not go enter, stay, exit", contact->a, contact->overlap.point);
    *touching = contact->phase != CONTACT_EXIT;
    judge->open_contacts += (contact->phase == CONTACT_ENTER) - (contact->phase == CONTACT_EXIT);
    judge->phases[contact->phase]++;
}

static void see_goal(Judge *judge, const Event *event) {
    const double goal_line = event->side == 0 ? 1610 : -10;
    require(judge,
            !judge->closed &&
                (has_runners(judge->arena) || fabs(event->position.x - goal_line) <= ORACLE_SLACK),
            "a goal came from nowhere", ID_BALL + event->ball, event->position);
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

static void see_end(Judge *judge, const Match *match, double dt) {
    for (int i = 0; i < BALL_LIMIT; i++) {
        const Course *course = &judge->courses[i];
        const MatchBall *now = &match->balls[i];
        if (!course->live)
            continue;
        require(judge, course->excused || fabs(course->time - dt) <= SUM_SLACK * dt,
                "a ball did not fly all of its time", ID_BALL + i, course->ball.position);
        require(judge, now->serial != course->serial || same(now->position, course->ball.position),
                "a ball is not where its last leg ended", ID_BALL + i, now->position);
    }
    require(judge,
            fabs(match->tally.distance - judge->distance_before - judge->distance) <=
                SUM_SLACK * match->tally.distance,
            "the tally's distance is not the sum of the legs", ID_NONE, (Vec2){0, 0});
    require(judge, match->tally.bounces == judge->bounces, "the tally's bounces are not those seen",
            ID_NONE, (Vec2){0, 0});
    check_exits(judge, match);
}

static void see(void *context, const Event *event) {
    Judge *judge = context;
    judge->events[event->type]++;
    if (event->type == EVENT_WORLD)
        see_world(judge, event);
    else if (event->type == EVENT_LEG)
        see_leg(judge, event->ball, event->leg, event->time);
    else if (event->type == EVENT_CONTACT)
        see_contact(judge, event->contact);
    else if (event->type == EVENT_GOAL)
        see_goal(judge, event);
    else if (event->type == EVENT_END)
        see_end(judge, event->match, event->dt);
    if (event->type == EVENT_GOAL || event->type == EVENT_STALL)
        judge->courses[event->ball].excused = true;
}

Observer judge_observer(Judge *judge) {
    return (Observer){see, judge};
}
