#include "headless/names.h"

#include <stdio.h>

static Name numbered(const char *kind, int number) {
    Name name;
    (void)snprintf(name.text, sizeof name.text, "%s%d", kind, number);
    return name;
}

Name name_collider(const Match *match, const Arena *arena, int id) {
    static const char *const pieces[] = {"box ", "circle ", "wall ", "ground "};
    static const Name lines[] = {{"wall top"},   {"wall bottom"}, {"wall left"},
                                 {"wall right"}, {"goal left"},   {"goal right"}};
    if (id >= ID_PIECE)
        return numbered(pieces[arena->pieces[id - ID_PIECE].kind], id - ID_PIECE);
    if (id >= ID_EDGE)
        return lines[id - ID_EDGE];
    if (id >= ID_ZONE)
        return numbered("zone ", id - ID_ZONE);
    if (id >= ID_BOLT)
        return numbered("bolt ", id - ID_BOLT);
    if (id >= ID_PICKUP)
        return numbered("pickup ", id - ID_PICKUP);
    if (id >= ID_BALL)
        return numbered("ball ", match->balls[id - ID_BALL].serial);
    return numbered("p", 1 + id % SIDES); /* a runner's feet go by the runner's name */
}

const char *name_phase(ContactPhase phase) {
    static const char *const names[] = {"enter", "stay", "exit"};
    return names[phase];
}
