#include "game/lab/crossing.h"

static const Vec2 BOX_HALF_SIZE = {85, 50};
static const double BOX_ANGLE = -20 * DEGREE;

Box experiment_box(Vec2 center) {
    return (Box){center, BOX_HALF_SIZE, trig_direction(BOX_ANGLE), 0};
}

typedef struct {
    BoxRunTick *tick;
    const Scenery *scenery;
} BoxListener;

static void record_contact(void *context, const Contact *contact) {
    const BoxListener *listener = context;
    BoxRunTick *tick = listener->tick;
    if (tick->is_reported || contact->b < ID_PIECE)
        return;
    tick->has_other = tick->is_reported = true;
    tick->other = listener->scenery->boxes[contact->b];
    tick->phase = contact->phase;
}

static void find_nearest(BoxRunTick *tick, const Arena *arena) {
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

void simulate_box(BoxRun *crossing, const Arena *arena, LabLaunch launch) {
    const World world = {.scenery = &arena->scenery};
    ContactSet touching = {0};
    GroupPairs pairs = {0};
    pairs_register(&pairs, GROUP_BOLT, GROUP_SOLID);
    pairs_register(&pairs, GROUP_BOLT, GROUP_GROUND);
    for (crossing->count = 0; crossing->count < BOX_RUN_TICKS; crossing->count++) {
        const Vec2 at =
            vec2_step(launch.position, launch.heading, launch.speed * TICK * crossing->count);
        if (crossing->count > 0 && !is_on_court(at))
            return;
        const Body actor = {ID_BOLT, GROUP_BOLT, .box = experiment_box(at)};
        BoxRunTick *tick = &crossing->ticks[crossing->count];
        *tick = (BoxRunTick){.box = actor.box};
        contacts_update(&touching, &world, &pairs, &actor, 0,
                        (ContactListener){record_contact, &(BoxListener){tick, &arena->scenery}});
        if (!tick->is_reported)
            find_nearest(tick, arena);
        if (tick->has_other)
            tick->cores = box_overlap_cores(&tick->box, &tick->other);
    }
}
