#include "game/lab/crossing.h"

static const Vec2 HALF_SIZE = {85, 50};
static const double ANGLE = -20 * DEGREE;

Box crossing_box(Vec2 center) {
    return (Box){center, HALF_SIZE, trig_direction(ANGLE), 0};
}

typedef struct {
    CrossingTick *tick;
    const Scenery *scenery;
} Listening;

static void note_contact(void *context, const Contact *contact) {
    const Listening *listening = context;
    CrossingTick *tick = listening->tick;
    if (tick->is_reported || contact->b < ID_PIECE)
        return;
    tick->has_other = tick->is_reported = true;
    tick->other = listening->scenery->boxes[contact->b];
    tick->phase = contact->phase;
}

static void find_nearest(CrossingTick *tick, const Arena *arena) {
    double least = HUGE_VAL;
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const double distance = box_gap(&piece->box, tick->box.center).distance;
        if (piece->spin == 0 && piece->period == 0 && distance < least) {
            least = distance;
            tick->has_other = true;
            tick->other = piece->box;
        }
    }
}

static bool is_on_court(Vec2 at) {
    return at.x >= 0 && at.x <= COURT_WIDTH && at.y >= 0 && at.y <= COURT_HEIGHT;
}

void crossing_find(Crossing *crossing, const Arena *arena, Toss toss) {
    const World world = {.scenery = &arena->scenery};
    ContactSet touching = {0};
    Pairs pairs = {0};
    pairs_register(&pairs, GROUP_BOLT, GROUP_SOLID);
    pairs_register(&pairs, GROUP_BOLT, GROUP_GROUND);
    for (crossing->count = 0; crossing->count < CROSSING_TICKS; crossing->count++) {
        const Vec2 at = vec2_step(toss.position, toss.heading, toss.speed * TICK * crossing->count);
        if (crossing->count > 0 && !is_on_court(at))
            return;
        const Body actor = {ID_BOLT, GROUP_BOLT, .box = crossing_box(at)};
        CrossingTick *tick = &crossing->ticks[crossing->count];
        *tick = (CrossingTick){.box = actor.box};
        contacts_update(&touching, &world, &pairs, &actor, 0,
                        (ContactListener){note_contact, &(Listening){tick, &arena->scenery}});
        if (!tick->is_reported)
            find_nearest(tick, arena);
        if (tick->has_other)
            tick->cores = overlap_cores(&tick->box, &tick->other);
    }
}
