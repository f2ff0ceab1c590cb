/* What the parts of the workshop's screen that build the arena have in common. */
#ifndef PONG_APP_SCREENS_WORKSHOP_BENCH_H
#define PONG_APP_SCREENS_WORKSHOP_BENCH_H

#include "app/common/screen.h"
#include "app/workshop/layout.h"
#include "app/workshop/editor.h"

typedef struct {
    const Context *context;
    Canvas *canvas;

    Editor editor;
    Device device;         /* that gave the last command */
    bool repeats;          /* that was a key being held down, */
    bool has_stepped;      /* and its press has made a step, which the repeats continue */
    bool holds_shape;      /* the arrows move the selected shape, and not the menu's focus */
    bool shows_arena;      /* in a panel that is shared, and not the tools */
    bool has_just_deleted; /* by the last click, which was at this place and time: */
    Vec2 click_place;
    double click_age;
    int panel_item;      /* the first of the panel's in the menu */
    int paired_line;     /* it had a twin when it was selected, */
    Mirror paired_by;    /* in this mirror */
    const char *message; /* for the status, until the next command; or NULL */
} Workbench;

/* A window unit, in court units. */
static inline double workbench_unit(const Workbench *bench) {
    return bench->canvas->whole.scale / workshop_layout(bench->canvas).view.scale;
}

static inline void workbench_commit(Workbench *bench) {
    bench->has_stepped |= draft_commit(&bench->editor.draft, bench->repeats && bench->has_stepped);
}

static inline bool workbench_is_pointed_at(const Workbench *bench) {
    return bench->device == DEVICE_MOUSE || bench->device == DEVICE_TOUCH;
}

static inline void workbench_undo_or_redo(Workbench *bench, int direction) {
    if (!editor_undo_or_redo(&bench->editor, direction))
        bench->message = direction < 0 ? "There is nothing to undo" : "There is nothing to redo";
}

#endif
