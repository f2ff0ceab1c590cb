#include "app/screens/workshop/input.h"

#include "app/workshop/geometry.h"
#include "app/workshop/gesture.h"

/* How near a press must be, in window units. */
static const double MOUSE_REACH = 10;
static const double FINGER_REACH = TOUCH_SIZE / 2;

static const double DOUBLE_CLICK = 0.5; /* seconds */
static const double FREE_NUDGE = 5;     /* court units, without the grid */

static Vec2 on_court(const Workbench *bench, Vec2 at) {
    const Viewport court = workshop_layout(bench->canvas).view;
    return viewport_from_pixel(&court, viewport_to_pixel(&bench->canvas->whole, at));
}

static bool is_modifier(Command command) {
    return command.key >= SDL_SCANCODE_LCTRL && command.key <= SDL_SCANCODE_RGUI;
}

static void take_note(Workbench *bench, Command command) {
    bench->device = command.device;
    bench->repeats = command.repeat;
    bench->has_stepped &= command.repeat;
    bench->message = NULL;
}

bool workshop_follow_drag(Workbench *bench, Command command) {
    Editor *editor = &bench->editor;
    const bool is_aside = command.type == COMMAND_POINT || is_modifier(command);
    if (!is_aside)
        take_note(bench, command);
    if (!editor->gesture.is_on)
        return false;
    if (command.drags || command.type == COMMAND_CLICK)
        gesture_move(editor, on_court(bench, command.at), workbench_unit(bench));
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_CANCEL)
        gesture_cancel(editor);
    else if (!is_aside)
        gesture_finish(editor);
    return is_aside || command.type == COMMAND_CLICK || command.type == COMMAND_ESCAPE;
}

/* A file does not say that it was made in a mirror, so the status warns before twins are parted. */
static void take_up_selection(Workbench *bench) {
    const Editor *editor = &bench->editor;
    bench->holds_shape = true;
    bench->context->top->page = 0;
    bench->paired_line = 0;
    for (int mirror = MIRROR_FLIP; mirror < MIRROR_COUNT && !bench->paired_line; mirror++) {
        const int twin = mirror_twin(&editor->draft.source, editor->selected, (Mirror)mirror);
        bench->paired_line = twin && twin != editor->selected ? editor->selected : 0;
        bench->paired_by = (Mirror)mirror;
    }
}

static bool press(Workbench *bench, Command command) {
    const double unit = workbench_unit(bench);
    if (!rect_contains(rect_inset(workshop_layout(bench->canvas).court, -GAP + 1), command.at))
        return false;
    gesture_begin(&bench->editor, on_court(bench, command.at), unit,
                  unit * (command.device == DEVICE_TOUCH ? FINGER_REACH : MOUSE_REACH));
    take_up_selection(bench);
    return true;
}

static void select_next(Workbench *bench, int direction) {
    editor_select_next(&bench->editor, direction);
    bench->editor.has_tool = false;
    take_up_selection(bench);
}

/* After the last handle comes the shape itself. */
static void next_handle(Workbench *bench) {
    static Handles handles;
    Editor *editor = &bench->editor;
    ArenaShape shape;
    if (!editor_shape(editor, &shape))
        return;
    handles_list(&shape, workbench_unit(bench), &handles);
    const int next = handles_find(&handles, editor->handle) + 1;
    editor->handle = next < handles.count ? handles.all[next] : (Handle){.kind = HANDLE_BODY};
    bench->holds_shape = true;
}

static void turn(Workbench *bench, int direction) {
    ArenaShape shape;
    if (!editor_shape(&bench->editor, &shape))
        return;
    geometry_turn(&shape, direction * handle_turn_step(&shape));
    editor_replace_selected(&bench->editor, &shape);
    workbench_commit(bench);
}

static void nudge(Workbench *bench, Command command) {
    Editor *editor = &bench->editor;
    const Vec2 direction = command_direction(command.type);
    const double step = editor->is_free ? FREE_NUDGE : GRID_STEP;
    const Vec2 by = vec2_scale(direction, command.shift ? 1 : step);
    ArenaShape shape;
    if (editor->handle.kind == HANDLE_TURN) {
        turn(bench, direction.x + direction.y > 0 ? 1 : -1);
    } else if (editor_shape(editor, &shape)) {
        if (editor->handle.kind == HANDLE_BODY)
            geometry_move(&shape, by);
        else
            editor->handle = handle_pull(&shape, editor->handle, by, 1);
        editor_replace_selected(editor, &shape);
        workbench_commit(bench);
    }
}

static void shortcut(Workbench *bench, Command command) {
    Editor *editor = &bench->editor;
    const char letter = command.letter;
    if (letter == 'z' || letter == 'y')
        workbench_undo_or_redo(bench, letter == 'y' || command.shift ? 1 : -1);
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
    bench->holds_shape |= letter == 'v' || letter == 'd';
}

static bool is_button(Command command, SDL_GameControllerButton button) {
    return command.device == DEVICE_PAD && command.button == (int)button;
}

/* From the properties, the way back leads to the shape first. */
static bool let_go(Workbench *bench) {
    Editor *editor = &bench->editor;
    const bool had_any = editor->has_tool || editor->selected;
    editor->has_tool = false;
    editor_select(editor, bench->holds_shape ? 0 : editor->selected);
    bench->holds_shape = true;
    return had_any;
}

/* The keys and buttons that need a selected shape. */
static bool edit_selected(Workbench *bench, Command command) {
    const bool holds = bench->holds_shape;
    if (command.key == SDL_SCANCODE_DELETE || command.key == SDL_SCANCODE_BACKSPACE) {
        if (!command.repeat)
            editor_delete(&bench->editor);
    } else if (is_button(command, SDL_CONTROLLER_BUTTON_X) ||
               (holds && command.key == SDL_SCANCODE_SPACE)) {
        next_handle(bench);
    } else if (command.type == COMMAND_REPLAY) {
        turn(bench, command.shift ? -1 : 1);
    } else if (holds && command_is_direction(command.type)) {
        nudge(bench, command);
    } else if (holds && command.type == COMMAND_ACCEPT) {
        bench->holds_shape = command.repeat;
        bench->context->top->focus = bench->panel_item;
        bench->context->top->page = 0;
    } else {
        return false;
    }
    return true;
}

/* Delete gives its place to another button, for which the second of two clicks was not meant. */
static bool is_stray_click(Workbench *bench, Command click) {
    const double age = bench->context->top->age;
    bench->has_just_deleted &= fabs(age - bench->click_age) < DOUBLE_CLICK &&
                               vec2_length(vec2_sub(click.at, bench->click_place)) < FINGER_REACH;
    bench->click_place = click.at;
    bench->click_age = age;
    return bench->has_just_deleted;
}

bool workshop_edit(Workbench *bench, Command command) {
    const bool goes_back = is_button(command, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    if (command.type == COMMAND_PRESS)
        return press(bench, command);
    if (command.type == COMMAND_CLICK)
        return is_stray_click(bench, command);
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)
        return let_go(bench);
    if (command.ctrl && command.letter)
        shortcut(bench, command);
    else if (is_button(command, SDL_CONTROLLER_BUTTON_Y))
        workbench_undo_or_redo(bench, -1);
    else if (command.key == SDL_SCANCODE_TAB || goes_back ||
             is_button(command, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER))
        select_next(bench, command.shift || goes_back ? -1 : 1);
    else
        return bench->editor.selected && edit_selected(bench, command);
    return true;
}
