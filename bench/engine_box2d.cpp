/* Box2D 2.4, with continuous collision on. */
#include <box2d/box2d.h>

#include <cmath>
#include <memory>

extern "C" {
#include "engine.h"
}

namespace {

const int VELOCITY_ITERATIONS = 8;
const int POSITION_ITERATIONS = 3;

std::unique_ptr<b2World> world;
b2Body *solids[SCENE_SOLIDS];
b2Body *ball;
Path *current_path;

float to_metres(double length) {
    return static_cast<float>(length / SCENE_UNITS_PER_METRE);
}

b2Vec2 to_metres(Vec2 a) {
    return {to_metres(a.x), to_metres(a.y)};
}

Vec2 to_units(b2Vec2 a) {
    return vec2_scale(vec2(a.x, a.y), SCENE_UNITS_PER_METRE);
}

void note_leg() {
    path_add(current_path, to_units(ball->GetPosition()), to_units(ball->GetLinearVelocity()));
}

/* Box2D calls this with the ball at the place of each impact, so bounces within a step count. */
struct Watcher : b2ContactListener {
    void PreSolve(b2Contact * /*contact*/, const b2Manifold * /*old*/) override {
        note_leg();
    }
} watcher;

b2Body *add_body(b2BodyDef body, Vec2 position, Vec2 velocity, const b2Shape &shape) {
    body.position = to_metres(position);
    body.linearVelocity = to_metres(velocity);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0; /* or a slow or glancing ball would stop dead */
    b2Body *added = world->CreateBody(&body);
    added->CreateFixture(&fixture);
    return added;
}

/* An edge with a radius is a capsule in one fixture, and cheaper than a box with two circles. */
b2Body *add_solid(const Capsule &solid, b2BodyType type) {
    b2EdgeShape edge;
    edge.SetTwoSided({-to_metres(solid.half), 0}, {to_metres(solid.half), 0});
    edge.m_radius = to_metres(solid.radius);
    b2BodyDef body;
    body.type = type;
    body.angle = static_cast<float>(solid.angle);
    body.angularVelocity = static_cast<float>(solid.spin);
    return add_body(body, solid.center, solid.velocity, edge);
}

void start(const Scene *scene) {
    world = std::make_unique<b2World>(b2Vec2(0, 0));
    world->SetAllowSleeping(false);
    world->SetAutoClearForces(false); /* there are none to clear */
    for (int i = 0; i < SCENE_SOLIDS; i++)
        solids[i] =
            add_solid(scene->solids[i], i < SCENE_MOVERS ? b2_kinematicBody : b2_staticBody);
    b2CircleShape circle;
    circle.m_radius = to_metres(SCENE_BALL_RADIUS);
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.bullet = true;
    body.fixedRotation = true;
    ball = add_body(body, scene->position, scene->velocity, circle);
}

void step(Scene *scene, Path *path) {
    current_path = path;
    world->SetContactListener(path ? &watcher : nullptr);
    for (int i = 0; i < SCENE_PADDLES; i++)
        solids[i]->SetLinearVelocity(to_metres(scene->solids[i].velocity));
    world->Step(static_cast<float>(SCENE_STEP), VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    for (int i = 0; i < SCENE_MOVERS; i++) {
        scene->solids[i].center = to_units(solids[i]->GetPosition());
        scene->solids[i].angle = solids[i]->GetAngle();
    }
    scene->position = to_units(ball->GetPosition());
    scene->velocity = to_units(ball->GetLinearVelocity());
    note_leg();
}

} // namespace

const Engine ENGINE_BOX2D = {"Box2D", start, step, nullptr};
