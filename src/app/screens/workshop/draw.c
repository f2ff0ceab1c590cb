#include "app/screens/workshop/draw.h"

#include "app/workshop/arena_dials.h"
#include "app/workshop/geometry.h"
#include "game/match.h"
#include "view/ui/label.h"
#include "view/workshop/blueprint.h"

static void draw_fault(Canvas *canvas, const ArenaShape *shape, double unit) {
    const Vec2 *of = shape->values.of;
    const Box box = geometry_box(shape);
    if (of[PROPERTY_SPIN].x != 0)
        draw_spin_arrows(canvas, box, of[PROPERTY_SPIN].x, unit, FAULT_COLOR);
    if (of[PROPERTY_EVERY].x > 0)
        draw_slide_track(canvas, box, of[PROPERTY_SLIDE], unit, FAULT_COLOR);
    selection_draw_polyline(canvas, &shape->chain, 3 * unit, FAULT_COLOR);
    selection_draw_invalid(
        canvas, shape->chain.count > 0 ? box_disc(shape->chain.points[0], 0) : box, unit);
}

static void find_changing(const Editor *editor, bool changing[PIECE_LIMIT]) {
    const Gesture *gesture = &editor->gesture;
    const bool reshapes =
        gesture->has_moved && (gesture->places || gesture->handle.kind == HANDLE_CORNER ||
                               gesture->handle.kind == HANDLE_TURN);
    for (int i = 0; reshapes && i < editor->draft.arena.piece_count; i++) {
        const int line = editor->draft.lines.pieces[i];
        changing[i] = line == editor->selected || line == editor->twin;
    }
}

void workshop_draw_court(const Workbench *bench, const WorkshopLayout *layout) {
    const Draft *draft = &bench->editor.draft;
    const Mode *mode = draft->arena.mode;
    ArenaShape shape;
    ArenaPreview blueprint = {
        &draft->arena, arena_field_look(&draft->source), arena_field_serve(&draft->source),
        .grid = bench->editor.is_free ? 0 : GRID_STEP, .unit = workbench_unit(bench)};
    for (int side = 0; side < SIDES; side++) {
        const Player player = mode->player_at_start(&draft->arena, side, DEFAULT_PADDLE_SIZE);
        blueprint.players[side] = mode->box(&player);
    }
    find_changing(&bench->editor, blueprint.changing);
    canvas_set_view(bench->canvas, layout->view);
    arena_preview_draw(bench->canvas, &blueprint);
    for (int i = 0; i < draft->faults.count; i++) {
        if (source_shape(&draft->source, draft->faults.all[i].line, &shape))
            draw_fault(bench->canvas, &shape, blueprint.unit);
    }
}

void workshop_draw_selection(const Workbench *bench) {
    static Handles handles;
    const double unit = workbench_unit(bench);
    ArenaShape shape;
    if (!editor_shape(&bench->editor, &shape))
        return;
    if (shape.kind != SHAPE_GROUND)
        selection_draw(bench->canvas, geometry_box(&shape), unit, bench->canvas->theme->text);
    handles_list(&shape, unit, &handles);
    selection_draw_handles(bench->canvas, &handles, handles_find(&handles, bench->editor.handle),
                           unit);
}

bool workshop_has_status(const Workbench *bench) {
    const Editor *editor = &bench->editor;
    return bench->message || editor->selected || editor->has_tool || editor->draft.faults.count > 0;
}

static bool would_part_twins(const Workbench *bench) {
    const Editor *editor = &bench->editor;
    return editor->mirror == MIRROR_OFF && editor->selected &&
           editor->selected == bench->paired_line;
}

/* What can be done next, with the device that is in use. */
static const char *hint_for(const Workbench *bench) {
    const Editor *editor = &bench->editor;
    const bool by_pad = bench->device == DEVICE_PAD;
    if (editor->has_tool)
        return bench->device == DEVICE_TOUCH ? "Tap the court, or drag to draw it"
                                             : "Click the court, or drag to draw it";
    if (editor->handle.kind == HANDLE_POINT)
        return "Delete removes this point";
    if (would_part_twins(bench))
        return bench->paired_by == MIRROR_FLIP ? "Set Mirror to flip to change its twin too"
                                               : "Set Mirror to turn to change its twin too";
    if (workbench_is_pointed_at(bench))
        return editor->selected ? "Its line in the file. Drag the piece or a handle"
                                : "Pick a piece to add, or drag one to move it";
    if (!editor->selected || !bench->holds_shape)
        return by_pad ? "The shoulder buttons select a piece" : "Tab selects a piece";
    return by_pad ? "X: handles" TEXT_DOT "A: values" TEXT_DOT "Y: undo"
                  : "Arrows: move" TEXT_DOT "Space: handles" TEXT_DOT "Enter: values";
}

/* The selected line's fault, or else the first. */
static bool say_fault(const Editor *editor, char *text, size_t size) {
    const LineErrors *faults = &editor->draft.faults;
    const char *own = line_errors_reason(faults, editor->selected);
    ArenaShape shape;
    if (own)
        (void)snprintf(text, size, "%s", own);
    else if (faults->count > 0 && source_shape(&editor->draft.source, faults->all[0].line, &shape))
        (void)snprintf(text, size, "Red piece: %s", faults->all[0].reason);
    else if (faults->count > 0)
        (void)snprintf(text, size, "Line %d: %s", faults->all[0].line, faults->all[0].reason);
    return faults->count > 0;
}

/* A fault that is too long for the second line has the first as well. */
void workshop_draw_status(const Workbench *bench, Rect place) {
    Canvas *canvas = bench->canvas;
    const Editor *editor = &bench->editor;
    const Rect upper = {place.min, {place.max.x, rect_center(place).y}};
    const Rect lower = {{place.min.x, upper.max.y}, place.max};
    char first[REASON_SIZE];
    char second[REASON_SIZE + NUMBER_SIZE];
    const bool is_fault = say_fault(editor, second, sizeof second);
    const Color hint = would_part_twins(bench) ? canvas->theme->highlight : canvas->theme->quiet;
    const TextStyle style = {SMALL_TEXT, is_fault ? FAULT_COLOR : hint, ALIGN_LEFT, 0};
    const char *rest = is_fault ? second : hint_for(bench);
    SDL_utf8strlcpy(first,
                    bench->message ? bench->message
                                   : source_words(&editor->draft.source, editor->selected),
                    sizeof first);
    const bool wraps = is_fault && text_width(canvas, rest, SMALL_TEXT) > rect_width(place);
    if (wraps) {
        size_t length = text_fit(canvas, rest, SMALL_TEXT, rect_width(place));
        while (length > 0 && rest[length] != ' ')
            length--;
        (void)snprintf(first, sizeof first, "%.*s", (int)length, rest);
        rest += length + (length > 0);
    }
    const Color ink = bench->message ? canvas->theme->highlight : canvas->theme->text;
    label_draw(canvas, first, upper, wraps ? style : (TextStyle){SMALL_TEXT, ink, ALIGN_LEFT, 0});
    label_draw(canvas, rest, *first ? lower : upper, style);
}
