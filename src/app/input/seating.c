#include "app/input/seating.h"

Seating seating_of(const Session *session) {
    Seating seating;
    for (int side = 0; side < SIDES; side++) {
        seating.is_person[side] = session_is_local_human(session, side);
        seating.is_bot[side] =
            session->setup.who[side] != PLAYER_HUMAN || session->setup.is_remote[side];
    }
    return seating;
}

bool seating_has_person(const Seating *seating) {
    return seating->is_person[0] || seating->is_person[1];
}

bool seating_moves(const Seating *seating, int seat, int side) {
    return seating->is_person[side] && (seat == side || seating->is_bot[seat]);
}
