#include "app/workshop/edit_controls.h"

#include "app/common/menu.h"
#include "app/workshop/fields.h"

/* How near a press must be, in window units. */
static const double MOUSE_REACH = 10;
static const double FINGER_REACH = TOUCH_SIZE / 2;

static const double DOUBLE_CLICK = 0.5; /* seconds */
static const double FREE_NUDGE = 5;     /* court units per key press, with the grid off */

static void commit(EditControls *edit) {
    edit->has_undo_step |=
        draft_commit(&edit->editor->draft, edit->is_key_repeat && edit->has_undo_step);
}

static void undo_or_redo(void *self, int direction) {
    EditControls *edit = self;
    if (!editor_undo_or_redo(edit->editor, direction))
        edit->message =
            direction < 0 ? tr("There is nothing to undo") : tr("There is nothing to redo");
}

double edit_controls_unit(const EditControls *edit) {
    return edit->context->canvas->window_view.scale /
           camera_view(edit->camera, edit->context->canvas).scale;
}

static Vec2 on_court(const EditControls *edit, Vec2 at) {
    const Viewport court = camera_view(edit->camera, edit->context->canvas);
    return viewport_from_pixel(&court, viewport_to_pixel(&edit->context->canvas->window_view, at));
}

Vec2 edit_controls_subject(const EditControls *edit) {
    static Handles handles;
    ArenaShape shape;
    if (!editor_selected_shape(edit->editor, &shape))
        return on_court(edit, rect_center(workshop_layout(edit->context->canvas).court));
    handles_list(&shape, edit_controls_unit(edit), &handles);
    const int held = handles_find(&handles, edit->editor->handle);
    return held >= 0 ? handles.all[held].at : geometry_box(&shape).center;
}

static bool is_modifier(Command command) {
    return command.key >= SDL_SCANCODE_LCTRL && command.key <= SDL_SCANCODE_RGUI;
}

static void record_command(EditControls *edit, Command command) {
    edit->device = command.device;
    edit->is_key_repeat = command.repeat;
    edit->has_undo_step &= command.repeat;
    edit->message = NULL;
}

bool edit_controls_follow_drag(EditControls *edit, Command command) {
    Editor *editor = edit->editor;
    const bool is_passive = command.type == COMMAND_POINT || is_modifier(command);
    if (!is_passive)
        record_command(edit, command);
    if (!editor->drag.is_active)
        return false;
    if (command.drags || command.type == COMMAND_CLICK)
        editor_move_drag(editor, on_court(edit, command.at), edit_controls_unit(edit));
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_CANCEL)
        editor_cancel_drag(editor);
    else if (!is_passive)
        editor_finish_drag(editor);
    return is_passive || command.type == COMMAND_CLICK || command.type == COMMAND_ESCAPE;
}

/* A file does not record that it was made with a mirror on. So this looks for the selected shape's
   twin, and the status area can warn before an edit breaks the symmetry. */
static void on_selection_changed(EditControls *edit) {
    const Editor *editor = edit->editor;
    edit->arrows_move_shape = true;
    edit->context->top->page = 0;
    edit->line_with_twin = 0;
    for (int mirror = MIRROR_FLIP; mirror < MIRROR_COUNT && !edit->line_with_twin; mirror++) {
        const int twin = mirror_twin(&editor->draft.source, editor->selected, (Mirror)mirror);
        edit->line_with_twin = twin && twin != editor->selected ? editor->selected : 0;
        edit->twin_mirror = (Mirror)mirror;
    }
}

static bool press(EditControls *edit, Command command) {
    const double unit = edit_controls_unit(edit);
    if (!rect_contains(rect_inset(workshop_layout(edit->context->canvas).court, -GAP + 1),
                       command.at))
        return false;
    editor_begin_drag(edit->editor, on_court(edit, command.at), unit,
                      unit * (command.device == DEVICE_TOUCH ? FINGER_REACH : MOUSE_REACH));
    if (!edit->editor->drag.is_active)
        camera_begin_drag(edit->camera, edit->context->canvas, command.at);
    on_selection_changed(edit);
    return true;
}

static void select_next(EditControls *edit, int direction) {
    editor_select_next(edit->editor, direction);
    edit->editor->has_tool = false;
    on_selection_changed(edit);
}

/* Holds the next handle. After the last handle comes the shape itself. */
static void next_handle(EditControls *edit) {
    static Handles handles;
    Editor *editor = edit->editor;
    ArenaShape shape;
    if (!editor_selected_shape(editor, &shape))
        return;
    handles_list(&shape, edit_controls_unit(edit), &handles);
    const int next = handles_find(&handles, editor->handle) + 1;
    editor->handle = next < handles.count ? handles.all[next] : (Handle){.kind = HANDLE_BODY};
    edit->arrows_move_shape = true;
}

static void rotate(EditControls *edit, int direction) {
    ArenaShape shape;
    if (!editor_selected_shape(edit->editor, &shape))
        return;
    geometry_rotate(&shape, direction * handle_rotation_step(&shape));
    editor_replace_selected(edit->editor, &shape);
    commit(edit);
}

static void nudge(EditControls *edit, Command command) {
    Editor *editor = edit->editor;
    const Vec2 direction = command_direction(command.type);
    const double step = editor->ignores_grid ? FREE_NUDGE : GRID_STEP;
    const Vec2 by = vec2_scale(direction, command.shift ? 1 : step);
    ArenaShape shape;
    if (editor->handle.kind == HANDLE_ROTATE) {
        rotate(edit, direction.x + direction.y > 0 ? 1 : -1);
    } else if (editor_selected_shape(editor, &shape)) {
        if (editor->handle.kind == HANDLE_BODY)
            geometry_move(&shape, by);
        else
            editor->handle = handle_drag(&shape, editor->handle, by, 1);
        editor_replace_selected(editor, &shape);
        commit(edit);
    }
}

static void shortcut(EditControls *edit, Command command) {
    Editor *editor = edit->editor;
    const char letter = command.letter;
    if (letter == 'z' || letter == 'y')
        undo_or_redo(edit, letter == 'y' || command.shift ? 1 : -1);
    if (letter == 'c' || letter == 'x')
        editor_copy(editor);
    if (letter == 'x') {
        editor_select(editor, editor->selected); /* cut the whole shape, not the held point */
        editor_delete(editor);
    }
    if (letter == 'v')
        editor_paste(editor);
    if (letter == 'd')
        editor_duplicate(editor);
    edit->arrows_move_shape |= letter == 'v' || letter == 'd';
}

static bool is_button(Command command, SDL_GameControllerButton button) {
    return command.device == DEVICE_PAD && command.button == (int)button;
}

/* Handles Back. From the panel it returns the arrows to the shape, and from the shape it clears the
   selection. Returns false if there was neither a selection nor a tool. */
static bool deselect(EditControls *edit) {
    Editor *editor = edit->editor;
    const bool had_any = editor->has_tool || editor->selected;
    editor->has_tool = false;
    editor_select(editor, edit->arrows_move_shape ? 0 : editor->selected);
    edit->arrows_move_shape = true;
    return had_any;
}

/* The keys and buttons that need a selected shape. */
static bool edit_selected(EditControls *edit, Command command) {
    const bool holds = edit->arrows_move_shape;
    if (command.key == SDL_SCANCODE_DELETE || command.key == SDL_SCANCODE_BACKSPACE) {
        if (!command.repeat)
            editor_delete(edit->editor);
    } else if (is_button(command, SDL_CONTROLLER_BUTTON_X) ||
               (holds && command.key == SDL_SCANCODE_SPACE)) {
        next_handle(edit);
    } else if (command.type == COMMAND_REPLAY) {
        rotate(edit, command.shift ? -1 : 1);
    } else if (holds && command_is_direction(command.type)) {
        nudge(edit, command);
    } else if (holds && command.type == COMMAND_ACCEPT) {
        edit->arrows_move_shape = command.repeat;
        edit->context->top->focus = edit->first_panel_item;
        edit->context->top->page = 0;
    } else {
        return false;
    }
    return true;
}

/* After Delete is clicked, another button appears in its place. This detects the second click of a
   double click, which must not press that button. */
static bool is_stray_click(EditControls *edit, Command click) {
    const double age = edit->context->top->age;
    edit->has_just_deleted &= fabs(age - edit->click_age) < DOUBLE_CLICK &&
                              vec2_length(vec2_sub(click.at, edit->click_place)) < FINGER_REACH;
    edit->click_place = click.at;
    edit->click_age = age;
    return edit->has_just_deleted;
}

bool edit_controls_command(EditControls *edit, Command command) {
    const bool goes_back = is_button(command, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    if (command.type == COMMAND_PRESS)
        return press(edit, command);
    if (command.type == COMMAND_CLICK)
        return is_stray_click(edit, command);
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)
        return deselect(edit);
    if (command.ctrl && command.letter)
        shortcut(edit, command);
    else if (is_button(command, SDL_CONTROLLER_BUTTON_Y))
        undo_or_redo(edit, -1);
    else if (command.key == SDL_SCANCODE_TAB || goes_back ||
             is_button(command, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER))
        select_next(edit, command.shift || goes_back ? -1 : 1);
    else
        return edit->editor->selected && edit_selected(edit, command);
    return true;
}

/* The buttons. */

static const double COLUMN_WIDTH = 148; /* the least width of a column of the panel */

enum { SELECT_TOOL = -1, TOOL_COUNT = 6 };

static const struct {
    const char *label;
    int kind;
} TOOLS[TOOL_COUNT] = {{TR_MARK("Select"), SELECT_TOOL},  {TR_MARK("Box"), SHAPE_BOX},
                       {TR_MARK("Bumper"), SHAPE_CIRCLE}, {TR_MARK("Wall"), SHAPE_WALL},
                       {TR_MARK("Bricks"), SHAPE_BRICKS}, {TR_MARK("Wind"), SHAPE_ZONE}};

static const struct {
    const char *value, *message;
} MIRRORS[MIRROR_COUNT] = {
    {TR_MARK("Mirror: off"), NULL},
    {TR_MARK("Mirror: flip"), TR_MARK("What you do is mirrored, left for right")},
    {TR_MARK("Mirror: turn"), TR_MARK("What you do is repeated half a turn round")},
};

/* With a pointer, a tool waits for a press on the court. With keys or a controller, it acts at
   once. */
static void choose_tool(void *self, int kind) {
    EditControls *edit = self;
    Editor *editor = edit->editor;
    editor->has_tool = kind != SELECT_TOOL && edit_controls_use_pointer(edit);
    edit->arrows_move_shape = true;
    if (editor->has_tool)
        editor->tool = (ShapeKind)kind;
    if (edit_controls_use_pointer(edit))
        editor_select(editor, 0);
    else if (kind == SELECT_TOOL)
        editor_select_next(editor, 1);
    else
        editor_place(editor, (ShapeKind)kind);
}

static void toggle_grid(void *self) {
    EditControls *edit = self;
    edit->editor->ignores_grid = !edit->editor->ignores_grid;
    edit->message =
        edit->editor->ignores_grid ? tr("Pieces move freely") : tr("Pieces snap to the grid");
}

/* A mode with ground skips MIRROR_TURN, which would put the ground in the sky. */
static void step_mirror(void *self, int direction) {
    EditControls *edit = self;
    const int count = editor_mirror_count(edit->editor);
    edit->editor->mirror = (Mirror)(((int)edit->editor->mirror + direction + count) % count);
    const char *message = MIRRORS[edit->editor->mirror].message;
    edit->message = message ? tr(message) : NULL;
}

static void mirror_all(void *self) {
    EditControls *edit = self;
    editor_mirror_all(edit->editor);
    edit->message = tr("Every piece has its twin, and the mirror is on");
}

static void show_panel(void *self, int arena) {
    EditControls *edit = self;
    edit->shows_arena_fields = arena != 0;
    edit->editor->has_tool = false;
    editor_select(edit->editor, 0);
    edit->context->top->page = 0;
    if (canvas_has_large_text(edit->context->canvas)) /* the panel is far down the column */
        edit->context->top->focus = edit->first_panel_item;
}

static void step_shape_field(void *self, int field, int direction) {
    EditControls *edit = self;
    ArenaShape shape;
    if (!editor_selected_shape(edit->editor, &shape))
        return;
    shape_field_step(field, &shape, direction);
    editor_replace_selected(edit->editor, &shape);
    commit(edit);
}

static void step_arena_field(void *self, int field, int direction) {
    EditControls *edit = self;
    ArenaSource *source = &edit->editor->draft.source;
    const bool had_ground = source_find(source, "ground");
    ARENA_FIELDS[field].step(source, direction);
    commit(edit);
    editor_fit_mirror(edit->editor);
    if (had_ground && !source_find(source, "ground"))
        edit->message = tr("This mode has no ground. Undo brings it back as it was");
}

static void duplicate(void *self) {
    EditControls *edit = self;
    editor_duplicate(edit->editor);
    edit->arrows_move_shape = true;
}

/* Moves the focus out of the panel. Otherwise a second press would change one of the arena's
   fields, which appear where Delete was. */
static void delete_selected(void *self) {
    EditControls *edit = self;
    editor_delete(edit->editor);
    edit->has_just_deleted = true;
    edit->arrows_move_shape = true;
    edit->context->top->focus = 0;
}

static void set_text(EditControls *edit, const char *keyword, const char *text) {
    if (!draft_set_text(&edit->editor->draft, keyword, text))
        edit->message = tr("An arena's file cannot hold that text");
    draft_commit(&edit->editor->draft, false);
}

static void set_name(void *self, const char *text) {
    set_text(self, "name", text);
}

static void set_about(void *self, const char *text) {
    set_text(self, "about", text);
}

static Action ask_for_text(void *self, int is_name) {
    const EditControls *edit = self;
    return (Action){
        ACTION_ASK_FOR_TEXT,
        .prompt = {is_name ? tr("The arena's name") : tr("A line about it"), ARENA_TEXT_SIZE - 1,
                   is_name ? set_name : set_about, self,
                   .text = source_value(&edit->editor->draft.source, is_name ? "name" : "about")}};
}

/* Cuts the palette's rows off the top of `rest`. */
static void list_palette(const Editor *editor, Menu *menu, Rect *rest, int columns) {
    const int rows = TOOL_COUNT / columns;
    const int current = editor->has_tool ? (int)editor->tool : SELECT_TOOL;
    const Rect place = rect_cut_top(rest, rect_span(rows, TOUCH_SIZE));
    for (int i = 0; i < TOOL_COUNT; i++)
        menu_add(menu, rect_cell(place, columns, rows, i),
                 (MenuItem){tr(TOOLS[i].label), .id = TOOLS[i].kind, .choose_id = choose_tool,
                            .chosen = TOOLS[i].kind == current});
}

static void list_grid_and_mirror(const Editor *editor, Menu *menu, Rect grid, Rect mirror) {
    menu_add(menu, grid,
             (MenuItem){tr("Grid"), editor->ignores_grid ? tr("Grid: off") : tr("Grid: on"),
                        .kind = WIDGET_STEPPER, .choose = toggle_grid});
    menu_add(menu, mirror,
             (MenuItem){tr("Mirror"), tr(MIRRORS[editor->mirror].value), .kind = WIDGET_STEPPER,
                        .chosen = editor->mirror != MIRROR_OFF, .adjust = step_mirror});
}

static void set_owner(EditControls *edit, Menu *menu, int first) {
    for (int i = first; i < menu->count; i++)
        menu->items[i].owner = edit;
}

/* The icon stands alone where a language's word is too long for the button. */
static MenuItem history_button(const char *label, Icon icon, int direction) {
    return (MenuItem){label,        label,           .kind = WIDGET_ICON,
                      .icon = icon, .id = direction, .choose_id = undo_or_redo};
}

void edit_controls_list_tools(EditControls *edit, Menu *menu, const WorkshopLayout *layout) {
    const Editor *editor = edit->editor;
    const int first = menu->count;
    const bool palette_is_in_panel = !workshop_has_room_for(layout->palette);
    const MenuItem arena = {tr("Arena"), .id = 1, .choose_id = show_panel,
                            .chosen = !editor->selected &&
                                      (edit->shows_arena_fields || !palette_is_in_panel)};
    if (palette_is_in_panel) {
        menu_add(menu, layout->add,
                 (MenuItem){tr_in("a piece", "Add"),
                            .chosen = !editor->selected && !edit->shows_arena_fields,
                            .choose_id = show_panel});
        menu_add(menu, layout->arena, arena);
    } else {
        Rect place = layout->palette;
        list_palette(editor, menu, &place, layout->palette_columns);
    }
    menu_add(menu, layout->undo, history_button(tr("Undo"), ICON_UNDO, -1));
    menu_add(menu, layout->redo, history_button(tr("Redo"), ICON_REDO, 1));
    if (workshop_has_room_for(layout->grid))
        list_grid_and_mirror(editor, menu, layout->grid, layout->mirror);
    if (!palette_is_in_panel && workshop_has_room_for(layout->arena))
        menu_add(menu, layout->arena, arena);
    set_owner(edit, menu, first);
}

static void list_shape(const Editor *editor, Menu *menu) {
    ArenaShape shape;
    const bool is_shape = editor_selected_shape(editor, &shape);
    if (is_shape)
        menu_add(menu, MENU_FLOW, (MenuItem){tr("Copy"), .choose = duplicate});
    menu_add(menu, MENU_FLOW, (MenuItem){tr("Delete"), .choose = delete_selected});
    for (int field = 0; is_shape && field < shape_field_count(); field++) {
        if (!shape_field_applies(field, &shape))
            continue;
        menu_add(menu, MENU_FLOW,
                 (MenuItem){shape_field_name(field), shape_field_text(field, &shape).text,
                            .kind = WIDGET_STEPPER, .id = field, .adjust_id = step_shape_field});
    }
}

static void list_arena(const Editor *editor, Menu *menu) {
    const Phrase name = tr_format("Name: %s", arena_field_name(&editor->draft));
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Name"), name.text, .kind = WIDGET_STEPPER, .id = true,
                        .decide = ask_for_text});
    for (int field = 0; field < ARENA_FIELD_COUNT; field++) {
        const Phrase value = ARENA_FIELDS[field].text(&editor->draft.source);
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr(ARENA_FIELDS[field].name), value.text, .kind = WIDGET_STEPPER,
                            .id = field, .adjust_id = step_arena_field});
    }
    menu_add(menu, MENU_FLOW, (MenuItem){tr("Description"), .decide = ask_for_text});
    menu_add(menu, MENU_FLOW, (MenuItem){tr("Mirror all"), .choose = mirror_all});
}

/* Lays out the items from `first` on, in as many pages as they need. With `paired`, the first two
   items share one cell. */
static void flow_panel(Menu *menu, Rect panel, int first, bool paired) {
    const int columns = SDL_clamp(rect_fit(rect_width(panel), COLUMN_WIDTH), 1, 4);
    const int rows = SDL_max(rect_fit(rect_height(panel), TOUCH_SIZE), 1);
    const int count = menu->count - first - paired;
    const int room = count <= columns * rows ? columns * rows : SDL_max(columns * rows - 1, 1);
    panel.max.y = panel.min.y + rect_span(rows, TOUCH_SIZE);
    menu->page_count = (count + room - 1) / room;
    menu->state->page = SDL_min(menu->state->page, menu->page_count - 1);
    for (int i = first; i < menu->count; i++) {
        const int cell = SDL_max(i - first - paired, 0);
        const Rect place = rect_cell(panel, columns, rows, cell % room);
        menu->widgets[i].place = paired && cell == 0 ? rect_cell(place, 2, 1, i - first) : place;
        menu->pages[i] = cell / room;
    }
    if (menu->page_count > 1) {
        char pages[NUMBER_SIZE];
        (void)snprintf(pages, sizeof pages, "%d / %d", menu->state->page + 1, menu->page_count);
        menu_add(menu, rect_cell(panel, columns, rows, room),
                 (MenuItem){tr("Page"), pages, .kind = WIDGET_STEPPER, .turns_page = true});
    }
}

/* Grid and Mirror are always listed with the arena's fields. They also go under the palette if
   there is room. */
static void list_palette_in_panel(const Editor *editor, Menu *menu, const WorkshopLayout *layout) {
    Rect rest = layout->panel;
    list_palette(editor, menu, &rest, layout->palette_columns);
    if (rect_fit(rect_height(rest), TOUCH_SIZE) >= 2) {
        const Rect grid = rect_cut_top(&rest, TOUCH_SIZE);
        list_grid_and_mirror(editor, menu, grid, rect_cut_top(&rest, TOUCH_SIZE));
    }
}

void edit_controls_list_panel(EditControls *edit, Menu *menu, const WorkshopLayout *layout) {
    const Editor *editor = edit->editor;
    const bool palette_is_in_panel = !workshop_has_room_for(layout->palette);
    const int first = edit->first_panel_item = menu->count;
    if (editor->selected) {
        list_shape(editor, menu);
        flow_panel(menu, layout->panel, first, menu->count > first + 1);
    } else if (palette_is_in_panel && !edit->shows_arena_fields) {
        list_palette_in_panel(editor, menu, layout);
    } else {
        if (palette_is_in_panel)
            list_grid_and_mirror(editor, menu, MENU_FLOW, MENU_FLOW);
        list_arena(editor, menu);
        flow_panel(menu, layout->panel, first, false);
    }
    set_owner(edit, menu, first);
}
