#include "app/workshop/edit_controls.h"

#include "app/workshop/arena_preview.h"
#include "app/workshop/editor.h"
#include "app/workshop/fields.h"
#include "app/workshop/geometry.h"
#include "game/match.h"
#include "view/ui/label.h"

/* How near a press must be, in window units. */
static const double MOUSE_REACH = 10;
static const double FINGER_REACH = TOUCH_SIZE / 2;

static const double DOUBLE_CLICK = 0.5; /* seconds */
static const double FREE_NUDGE = 5;     /* court units, without the grid */

static Vec2 on_court(const EditControls *bench, Vec2 at) {
    const Viewport court = workshop_layout(bench->canvas).view;
    return viewport_from_pixel(&court, viewport_to_pixel(&bench->canvas->window_view, at));
}

static bool is_modifier(Command command) {
    return command.key >= SDL_SCANCODE_LCTRL && command.key <= SDL_SCANCODE_RGUI;
}

static void record_command(EditControls *bench, Command command) {
    bench->device = command.device;
    bench->is_key_repeat = command.repeat;
    bench->has_undo_step &= command.repeat;
    bench->message = NULL;
}

bool edit_controls_follow_drag(EditControls *bench, Command command) {
    Editor *editor = &bench->editor;
    const bool is_passive = command.type == COMMAND_POINT || is_modifier(command);
    if (!is_passive)
        record_command(bench, command);
    if (!editor->drag.is_active)
        return false;
    if (command.drags || command.type == COMMAND_CLICK)
        editor_move_drag(editor, on_court(bench, command.at), edit_controls_unit(bench));
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_CANCEL)
        editor_cancel_drag(editor);
    else if (!is_passive)
        editor_finish_drag(editor);
    return is_passive || command.type == COMMAND_CLICK || command.type == COMMAND_ESCAPE;
}

/* A file does not say that it was made in a mirror, so the status warns before twins are parted. */
static void on_selection_changed(EditControls *bench) {
    const Editor *editor = &bench->editor;
    bench->arrows_move_shape = true;
    bench->context->top->page = 0;
    bench->line_with_twin = 0;
    for (int mirror = MIRROR_FLIP; mirror < MIRROR_COUNT && !bench->line_with_twin; mirror++) {
        const int twin = mirror_twin(&editor->draft.source, editor->selected, (Mirror)mirror);
        bench->line_with_twin = twin && twin != editor->selected ? editor->selected : 0;
        bench->twin_mirror = (Mirror)mirror;
    }
}

static bool press(EditControls *bench, Command command) {
    const double unit = edit_controls_unit(bench);
    if (!rect_contains(rect_inset(workshop_layout(bench->canvas).court, -GAP + 1), command.at))
        return false;
    editor_begin_drag(&bench->editor, on_court(bench, command.at), unit,
                      unit * (command.device == DEVICE_TOUCH ? FINGER_REACH : MOUSE_REACH));
    on_selection_changed(bench);
    return true;
}

static void select_next(EditControls *bench, int direction) {
    editor_select_next(&bench->editor, direction);
    bench->editor.has_tool = false;
    on_selection_changed(bench);
}

/* After the last handle comes the shape itself. */
static void next_handle(EditControls *bench) {
    static Handles handles;
    Editor *editor = &bench->editor;
    ArenaShape shape;
    if (!editor_selected_shape(editor, &shape))
        return;
    handles_list(&shape, edit_controls_unit(bench), &handles);
    const int next = handles_find(&handles, editor->handle) + 1;
    editor->handle = next < handles.count ? handles.all[next] : (Handle){.kind = HANDLE_BODY};
    bench->arrows_move_shape = true;
}

static void rotate(EditControls *bench, int direction) {
    ArenaShape shape;
    if (!editor_selected_shape(&bench->editor, &shape))
        return;
    geometry_rotate(&shape, direction * handle_rotation_step(&shape));
    editor_replace_selected(&bench->editor, &shape);
    commit(bench);
}

static void nudge(EditControls *bench, Command command) {
    Editor *editor = &bench->editor;
    const Vec2 direction = command_direction(command.type);
    const double step = editor->ignores_grid ? FREE_NUDGE : GRID_STEP;
    const Vec2 by = vec2_scale(direction, command.shift ? 1 : step);
    ArenaShape shape;
    if (editor->handle.kind == HANDLE_ROTATE) {
        rotate(bench, direction.x + direction.y > 0 ? 1 : -1);
    } else if (editor_selected_shape(editor, &shape)) {
        if (editor->handle.kind == HANDLE_BODY)
            geometry_move(&shape, by);
        else
            editor->handle = handle_drag(&shape, editor->handle, by, 1);
        editor_replace_selected(editor, &shape);
        commit(bench);
    }
}

static void shortcut(EditControls *bench, Command command) {
    Editor *editor = &bench->editor;
    const char letter = command.letter;
    if (letter == 'z' || letter == 'y')
        undo_or_redo(bench, letter == 'y' || command.shift ? 1 : -1);
    if (letter == 'c' || letter == 'x')
        editor_copy(editor);
    if (letter == 'x') {
        editor_select(editor, editor->selected); /* all of it, and not a point */
        editor_delete(editor);
    }
    if (letter == 'v')
        editor_paste(editor);
    if (letter == 'd')
        editor_duplicate(editor);
    bench->arrows_move_shape |= letter == 'v' || letter == 'd';
}

static bool is_button(Command command, SDL_GameControllerButton button) {
    return command.device == DEVICE_PAD && command.button == (int)button;
}

/* From the properties, the way back leads to the shape first. */
static bool deselect(EditControls *bench) {
    Editor *editor = &bench->editor;
    const bool had_any = editor->has_tool || editor->selected;
    editor->has_tool = false;
    editor_select(editor, bench->arrows_move_shape ? 0 : editor->selected);
    bench->arrows_move_shape = true;
    return had_any;
}

/* The keys and buttons that need a selected shape. */
static bool edit_selected(EditControls *bench, Command command) {
    const bool holds = bench->arrows_move_shape;
    if (command.key == SDL_SCANCODE_DELETE || command.key == SDL_SCANCODE_BACKSPACE) {
        if (!command.repeat)
            editor_delete(&bench->editor);
    } else if (is_button(command, SDL_CONTROLLER_BUTTON_X) ||
               (holds && command.key == SDL_SCANCODE_SPACE)) {
        next_handle(bench);
    } else if (command.type == COMMAND_REPLAY) {
        rotate(bench, command.shift ? -1 : 1);
    } else if (holds && command_is_direction(command.type)) {
        nudge(bench, command);
    } else if (holds && command.type == COMMAND_ACCEPT) {
        bench->arrows_move_shape = command.repeat;
        bench->context->top->focus = bench->first_panel_item;
        bench->context->top->page = 0;
    } else {
        return false;
    }
    return true;
}

/* Delete gives its place to another button, for which the second of two clicks was not meant. */
static bool is_stray_click(EditControls *bench, Command click) {
    const double age = bench->context->top->age;
    bench->has_just_deleted &= fabs(age - bench->click_age) < DOUBLE_CLICK &&
                               vec2_length(vec2_sub(click.at, bench->click_place)) < FINGER_REACH;
    bench->click_place = click.at;
    bench->click_age = age;
    return bench->has_just_deleted;
}

bool edit_controls_command(EditControls *bench, Command command) {
    const bool goes_back = is_button(command, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    if (command.type == COMMAND_PRESS)
        return press(bench, command);
    if (command.type == COMMAND_CLICK)
        return is_stray_click(bench, command);
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)
        return deselect(bench);
    if (command.ctrl && command.letter)
        shortcut(bench, command);
    else if (is_button(command, SDL_CONTROLLER_BUTTON_Y))
        undo_or_redo(bench, -1);
    else if (command.key == SDL_SCANCODE_TAB || goes_back ||
             is_button(command, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER))
        select_next(bench, command.shift || goes_back ? -1 : 1);
    else
        return bench->editor.selected && edit_selected(bench, command);
    return true;
}

static void draw_invalid_shape(Canvas *canvas, const ArenaShape *shape, double unit) {
    const Vec2 *of = shape->values.of;
    const Box box = geometry_box(shape);
    if (of[PROPERTY_SPIN].x != 0)
        draw_spin_arrows(canvas, box, of[PROPERTY_SPIN].x, unit, INVALID_COLOR);
    if (of[PROPERTY_EVERY].x > 0)
        draw_slide_track(canvas, box, of[PROPERTY_SLIDE], unit, INVALID_COLOR);
    selection_draw_polyline(canvas, &shape->chain, 3 * unit, INVALID_COLOR);
    selection_draw_invalid(
        canvas, shape->chain.count > 0 ? box_disc(shape->chain.points[0], 0) : box, unit);
}

static void find_changing(const Editor *editor, bool changing[PIECE_LIMIT]) {
    const EditorDrag *drag = &editor->drag;
    const bool reshapes =
        drag->has_moved && (drag->adds_shape || drag->handle.kind == HANDLE_CORNER ||
                            drag->handle.kind == HANDLE_ROTATE);
    for (int i = 0; reshapes && i < editor->draft.arena.piece_count; i++) {
        const int line = editor->draft.lines.pieces[i];
        changing[i] = line == editor->selected || line == editor->twin;
    }
}

void workshop_draw_court(const EditControls *bench, const WorkshopLayout *layout) {
    const Draft *draft = &bench->editor.draft;
    const Mode *mode = draft->arena.mode;
    ArenaShape shape;
    ArenaPreview preview = {
        &draft->arena, arena_field_look(&draft->source), arena_field_serve(&draft->source),
        .grid = bench->editor.ignores_grid ? 0 : GRID_STEP, .unit = edit_controls_unit(bench)};
    for (int side = 0; side < SIDES; side++) {
        const Player player = mode->player_at_start(&draft->arena, side, DEFAULT_PADDLE_SIZE);
        preview.players[side] = mode->box(&player);
    }
    find_changing(&bench->editor, preview.changing);
    canvas_set_view(bench->canvas, layout->view);
    arena_preview_draw(bench->canvas, &preview);
    for (int i = 0; i < draft->errors.count; i++) {
        if (source_shape(&draft->source, draft->errors.all[i].line, &shape))
            draw_invalid_shape(bench->canvas, &shape, preview.unit);
    }
}

void workshop_draw_selection(const EditControls *bench) {
    static Handles handles;
    const double unit = edit_controls_unit(bench);
    ArenaShape shape;
    if (!editor_selected_shape(&bench->editor, &shape))
        return;
    if (shape.kind != SHAPE_GROUND)
        selection_draw(bench->canvas, geometry_box(&shape), unit, bench->canvas->theme->text);
    handles_list(&shape, unit, &handles);
    selection_draw_handles(bench->canvas, &handles, handles_find(&handles, bench->editor.handle),
                           unit);
}

bool workshop_has_status(const EditControls *bench) {
    const Editor *editor = &bench->editor;
    return bench->message || editor->selected || editor->has_tool || editor->draft.errors.count > 0;
}

static bool would_break_symmetry(const EditControls *bench) {
    const Editor *editor = &bench->editor;
    return editor->mirror == MIRROR_OFF && editor->selected &&
           editor->selected == bench->line_with_twin;
}

/* What can be done next, with the device that is in use. */
static const char *hint_for(const EditControls *bench) {
    const Editor *editor = &bench->editor;
    const bool by_pad = bench->device == DEVICE_PAD;
    if (editor->has_tool)
        return bench->device == DEVICE_TOUCH ? "Tap the court, or drag to draw it"
                                             : "Click the court, or drag to draw it";
    if (editor->handle.kind == HANDLE_POINT)
        return "Delete removes this point";
    if (would_break_symmetry(bench))
        return bench->twin_mirror == MIRROR_FLIP ? "Set Mirror to flip to change its twin too"
                                                 : "Set Mirror to turn to change its twin too";
    if (edit_controls_use_pointer(bench))
        return editor->selected ? "Its line in the file. Drag the piece or a handle"
                                : "Pick a piece to add, or drag one to move it";
    if (!editor->selected || !bench->arrows_move_shape)
        return by_pad ? "The shoulder buttons select a piece" : "Tab selects a piece";
    return by_pad ? "X: handles" TEXT_DOT "A: values" TEXT_DOT "Y: undo"
                  : "Arrows: move" TEXT_DOT "Space: handles" TEXT_DOT "Enter: values";
}

/* The selected line's fault, or else the first. */
static bool describe_error(const Editor *editor, char *text, size_t size) {
    const LineErrors *errors = &editor->draft.errors;
    const char *own = line_errors_reason(errors, editor->selected);
    ArenaShape shape;
    if (own)
        (void)snprintf(text, size, "%s", own);
    else if (errors->count > 0 && source_shape(&editor->draft.source, errors->all[0].line, &shape))
        (void)snprintf(text, size, "Red piece: %s", errors->all[0].reason);
    else if (errors->count > 0)
        (void)snprintf(text, size, "Line %d: %s", errors->all[0].line, errors->all[0].reason);
    return errors->count > 0;
}

/* A fault that is too long for the second line has the first as well. */
void workshop_draw_status(const EditControls *bench, Rect place) {
    Canvas *canvas = bench->canvas;
    const Editor *editor = &bench->editor;
    const Rect upper = {place.min, {place.max.x, rect_center(place).y}};
    const Rect lower = {{place.min.x, upper.max.y}, place.max};
    char first[REASON_SIZE];
    char second[REASON_SIZE + NUMBER_SIZE];
    const bool is_error = describe_error(editor, second, sizeof second);
    const Color hint =
        would_break_symmetry(bench) ? canvas->theme->highlight : canvas->theme->muted;
    const TextStyle style = {SMALL_TEXT, is_error ? INVALID_COLOR : hint, ALIGN_LEFT, 0};
    const char *rest = is_error ? second : hint_for(bench);
    SDL_utf8strlcpy(first,
                    bench->message ? bench->message
                                   : source_words(&editor->draft.source, editor->selected),
                    sizeof first);
    const bool wraps = is_error && text_width(canvas, rest, SMALL_TEXT) > rect_width(place);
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
