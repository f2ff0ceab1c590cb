#include "game/collider.h"

#include <stddef.h>

static const struct {
    int first, count;
    ColliderKind kind;
    Group group;
} KINDS[] = {
    {ID_PLAYER, PLAYER_LIMIT, COLLIDER_PLAYER, GROUP_PLAYER},
    {ID_FEET, PLAYER_LIMIT, COLLIDER_FEET, GROUP_FEET},
    {ID_BALL, BALL_LIMIT, COLLIDER_BALL, GROUP_BALL},
    {ID_PICKUP, SIDES, COLLIDER_PICKUP, GROUP_PICKUP},
    {ID_BOLT, BOLT_LIMIT, COLLIDER_BOLT, GROUP_BOLT},
    {ID_ZONE, ZONE_LIMIT, COLLIDER_ZONE, GROUP_ZONE},
    {ID_EDGE, 2, COLLIDER_EDGE, GROUP_SOLID},
    {ID_END_WALL, SIDES, COLLIDER_END_WALL, GROUP_END_WALL},
    {ID_GOAL, SIDES, COLLIDER_GOAL, GROUP_GOAL},
};

Collider collider_of(const Arena *arena, int id) {
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        const int index = id - KINDS[i].first;
        if (index >= 0 && index < KINDS[i].count)
            return (Collider){KINDS[i].kind, index, KINDS[i].group};
    }
    return (Collider){COLLIDER_PIECE, id - ID_PIECE, piece_group(&arena->pieces[id - ID_PIECE])};
}

static ColliderName numbered(ColliderName name, int number) {
    size_t end = 0;
    while (name.text[end] != '\0')
        end++;
    for (int rest = number; rest >= 10; rest /= 10)
        end++;
    do {
        name.text[end--] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return name;
}

static ColliderName piece_name(PieceKind kind) {
    switch (kind) {
    case PIECE_BOX:
        return (ColliderName){"box "};
    case PIECE_CIRCLE:
        return (ColliderName){"circle "};
    case PIECE_WALL:
        return (ColliderName){"wall "};
    case PIECE_GROUND:
        return (ColliderName){"ground "};
    }
    return (ColliderName){""};
}

ColliderName collider_name(const Arena *arena, int id, int serial) {
    const Collider collider = collider_of(arena, id);
    const bool first = collider.index == 0;
    switch (collider.kind) {
    case COLLIDER_PLAYER:
    case COLLIDER_FEET: /* feet are named after their runner */
        return numbered((ColliderName){"p"}, collider.index + 1);
    case COLLIDER_BALL:
        return numbered((ColliderName){"ball "}, serial);
    case COLLIDER_PICKUP:
        return numbered((ColliderName){"pickup "}, collider.index);
    case COLLIDER_BOLT:
        return numbered((ColliderName){"bolt "}, collider.index);
    case COLLIDER_ZONE:
        return numbered((ColliderName){"zone "}, collider.index);
    case COLLIDER_EDGE:
        return first ? (ColliderName){"wall top"} : (ColliderName){"wall bottom"};
    case COLLIDER_END_WALL:
        return first ? (ColliderName){"wall left"} : (ColliderName){"wall right"};
    case COLLIDER_GOAL:
        return first ? (ColliderName){"goal left"} : (ColliderName){"goal right"};
    case COLLIDER_PIECE:
        return numbered(piece_name(arena->pieces[collider.index].kind), collider.index);
    }
    return (ColliderName){""};
}

const char *contact_phase_name(ContactPhase phase) {
    switch (phase) {
    case CONTACT_ENTER:
        return "enter";
    case CONTACT_STAY:
        return "stay";
    case CONTACT_EXIT:
        return "exit";
    }
    return "";
}
