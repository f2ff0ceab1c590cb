#include "app/workshop/panel.h"

#include "app/common/menu.h"
#include "app/workshop/fields.h"
#include "base/text.h"

#include <string.h>

static const double COLUMN_WIDTH = 148; /* of the panel, at the least */

enum { SELECT_TOOL = -1, TOOL_COUNT = 6 };

static const struct {
    const char *label;
    int kind;
} TOOLS[TOOL_COUNT] = {{"Select", SELECT_TOOL}, {"Box", SHAPE_BOX},       {"Bumper", SHAPE_CIRCLE},
                       {"Wall", SHAPE_WALL},    {"Bricks", SHAPE_BRICKS}, {"Wind", SHAPE_ZONE}};

static const struct {
    const char *value, *message;
} MIRRORS[MIRROR_COUNT] = {
    {"Mirror: off", NULL},
    {"Mirror: flip", "What you do is mirrored, left for right"},
    {"Mirror: turn", "What you do is repeated half a turn round"},
};

/* Keys cannot point at a place, so for them a tool acts at once. */
static void choose_tool(void *self, int kind) {
    EditControls *bench = self;
    Editor *editor = &bench->editor;
    editor->has_tool = kind != SELECT_TOOL && edit_controls_use_pointer(bench);
    bench->arrows_move_shape = true;
    if (editor->has_tool)
        editor->tool = (ShapeKind)kind;
    if (edit_controls_use_pointer(bench))
        editor_select(editor, 0);
    else if (kind == SELECT_TOOL)
        editor_select_next(editor, 1);
    else
        editor_place(editor, (ShapeKind)kind);
}

static void choose_undo_or_redo(void *self, int direction) {
    undo_or_redo(self, direction);
}

static void toggle_grid(void *self) {
    EditControls *bench = self;
    bench->editor.ignores_grid = !bench->editor.ignores_grid;
    bench->message = bench->editor.ignores_grid ? "Pieces move freely" : "Pieces snap to the grid";
}

/* Where there is ground, a half turn would put it in the sky. */
static void step_mirror(void *self, int direction) {
    EditControls *bench = self;
    const int count = editor_mirror_count(&bench->editor);
    bench->editor.mirror = (Mirror)(((int)bench->editor.mirror + direction + count) % count);
    bench->message = MIRRORS[bench->editor.mirror].message;
}

static void mirror_all(void *self) {
    EditControls *bench = self;
    editor_mirror_all(&bench->editor);
    bench->message = "Every piece has its twin, and the mirror is on";
}

static void show_panel(void *self, int arena) {
    EditControls *bench = self;
    bench->shows_arena_fields = arena != 0;
    bench->editor.has_tool = false;
    editor_select(&bench->editor, 0);
    bench->context->top->page = 0;
}

static void step_shape_field(void *self, int field, int direction) {
    EditControls *bench = self;
    ArenaShape shape;
    if (!editor_selected_shape(&bench->editor, &shape))
        return;
    shape_field_step(field, &shape, direction);
    editor_replace_selected(&bench->editor, &shape);
    commit(bench);
}

static void step_arena_field(void *self, int field, int direction) {
    EditControls *bench = self;
    ArenaSource *source = &bench->editor.draft.source;
    const bool had_ground = source_find(source, "ground");
    ARENA_FIELDS[field].step(source, direction);
    commit(bench);
    editor_fit_mirror(&bench->editor);
    if (had_ground && !source_find(source, "ground"))
        bench->message = "This mode has no ground. Undo brings it back as it was";
}

static void duplicate(void *self) {
    EditControls *bench = self;
    editor_duplicate(&bench->editor);
    bench->arrows_move_shape = true;
}

/* The focus leaves the panel, or a second press would turn a dial of the arena's. */
static void delete_selected(void *self) {
    EditControls *bench = self;
    editor_delete(&bench->editor);
    bench->has_just_deleted = true;
    bench->arrows_move_shape = true;
    bench->context->top->focus = 0;
}

static void set_text(EditControls *bench, const char *keyword, const char *text) {
    char words[TYPING_SIZE];
    SDL_strlcpy(words, text, sizeof words);
    text_normalise(words);
    if (!source_set(&bench->editor.draft.source, keyword, reader_trim(words)))
        bench->message = "An arena's file cannot hold that text";
    draft_commit(&bench->editor.draft, false);
}

static void set_name(void *self, const char *text) {
    set_text(self, "name", text);
}

static void set_about(void *self, const char *text) {
    set_text(self, "about", text);
}

static Action ask_for_name(void *self, int id) {
    const EditControls *bench = self;
    (void)id;
    return (Action){ACTION_ASK_FOR_TEXT,
                    .prompt = {"The arena's name", ARENA_TEXT_SIZE - 1, set_name, self,
                               source_value(&bench->editor.draft.source, "name")}};
}

static Action ask_for_about(void *self, int id) {
    const EditControls *bench = self;
    (void)id;
    return (Action){ACTION_ASK_FOR_TEXT,
                    .prompt = {"A line about it", ARENA_TEXT_SIZE - 1, set_about, self,
                               source_value(&bench->editor.draft.source, "about")}};
}

/* It cuts its rows off `rest`. */
static void list_palette(const Editor *editor, Menu *menu, Rect *rest, int columns) {
    const int rows = TOOL_COUNT / columns;
    const int current = editor->has_tool ? (int)editor->tool : SELECT_TOOL;
    const Rect place = rect_cut_top(rest, rect_span(rows, TOUCH_SIZE));
    for (int i = 0; i < TOOL_COUNT; i++)
        menu_add(menu, rect_cell(place, columns, rows, i),
                 (MenuItem){TOOLS[i].label, .id = TOOLS[i].kind, .choose_id = choose_tool,
                            .chosen = TOOLS[i].kind == current});
}

static void list_grid_and_mirror(const Editor *editor, Menu *menu, Rect grid, Rect mirror) {
    menu_add(menu, grid,
             (MenuItem){"Grid", editor->ignores_grid ? "Grid: off" : "Grid: on",
                        .kind = WIDGET_STEPPER, .choose = toggle_grid});
    menu_add(menu, mirror,
             (MenuItem){"Mirror", MIRRORS[editor->mirror].value, .kind = WIDGET_STEPPER,
                        .chosen = editor->mirror != MIRROR_OFF, .adjust = step_mirror});
}

static void set_owner(EditControls *bench, Menu *menu, int first) {
    for (int i = first; i < menu->count; i++)
        menu->items[i].owner = bench;
}

void edit_controls_list_tools(EditControls *bench, Menu *menu, const WorkshopLayout *layout) {
    const Editor *editor = &bench->editor;
    const int first = menu->count;
    const bool palette_is_in_panel = !workshop_has_room_for(layout->palette);
    const MenuItem arena = {"Arena", .id = 1, .choose_id = show_panel,
                            .chosen = !editor->selected &&
                                      (bench->shows_arena_fields || !palette_is_in_panel)};
    if (palette_is_in_panel) {
        menu_add(menu, layout->add,
                 (MenuItem){"Add", .chosen = !editor->selected && !bench->shows_arena_fields,
                            .choose_id = show_panel});
        menu_add(menu, layout->arena, arena);
    } else {
        Rect place = layout->palette;
        list_palette(editor, menu, &place, layout->palette_columns);
    }
    menu_add(menu, layout->undo, (MenuItem){"Undo", .id = -1, .choose_id = choose_undo_or_redo});
    menu_add(menu, layout->redo, (MenuItem){"Redo", .id = 1, .choose_id = choose_undo_or_redo});
    if (workshop_has_room_for(layout->grid))
        list_grid_and_mirror(editor, menu, layout->grid, layout->mirror);
    if (!palette_is_in_panel && workshop_has_room_for(layout->arena))
        menu_add(menu, layout->arena, arena);
    set_owner(bench, menu, first);
}

static void list_shape(const Editor *editor, Menu *menu) {
    ArenaShape shape;
    char text[FIELD_TEXT_SIZE];
    const bool is_shape = editor_selected_shape(editor, &shape);
    if (is_shape)
        menu_add(menu, MENU_FLOW, (MenuItem){"Copy", .choose = duplicate});
    menu_add(menu, MENU_FLOW, (MenuItem){"Delete", .choose = delete_selected});
    for (int field = 0; is_shape && field < shape_field_count(); field++) {
        if (!shape_field_applies(field, &shape))
            continue;
        shape_field_text(field, &shape, text);
        menu_add(menu, MENU_FLOW,
                 (MenuItem){shape_field_name(field), text, .kind = WIDGET_STEPPER, .id = field,
                            .adjust_id = step_shape_field});
    }
}

static void list_arena(const Editor *editor, Menu *menu) {
    char text[ARENA_TEXT_SIZE + FIELD_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "Name: %s", editor->draft.arena.name);
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Name", text, .kind = WIDGET_STEPPER, .decide = ask_for_name});
    for (int field = 0; field < ARENA_FIELD_COUNT; field++) {
        ARENA_FIELDS[field].text(&editor->draft.source, text);
        menu_add(menu, MENU_FLOW,
                 (MenuItem){ARENA_FIELDS[field].name, text, .kind = WIDGET_STEPPER, .id = field,
                            .adjust_id = step_arena_field});
    }
    menu_add(menu, MENU_FLOW, (MenuItem){"Description", .decide = ask_for_about});
    menu_add(menu, MENU_FLOW, (MenuItem){"Mirror all", .choose = mirror_all});
}

/* Gives places and pages to the items from `first` on. With `paired`, the first two share one. */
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
                 (MenuItem){"Page", pages, .kind = WIDGET_STEPPER, .turns_page = true});
    }
}

/* The grid and the mirror are among the arena's properties, and here too if there is room. */
static void list_palette_in_panel(const Editor *editor, Menu *menu, const WorkshopLayout *layout) {
    Rect rest = layout->panel;
    list_palette(editor, menu, &rest, layout->palette_columns);
    if (rect_fit(rect_height(rest), TOUCH_SIZE) >= 2) {
        const Rect grid = rect_cut_top(&rest, TOUCH_SIZE);
        list_grid_and_mirror(editor, menu, grid, rect_cut_top(&rest, TOUCH_SIZE));
    }
}

void edit_controls_list_panel(EditControls *bench, Menu *menu, const WorkshopLayout *layout) {
    const Editor *editor = &bench->editor;
    const bool palette_is_in_panel = !workshop_has_room_for(layout->palette);
    const int first = bench->first_panel_item = menu->count;
    if (editor->selected) {
        list_shape(editor, menu);
        flow_panel(menu, layout->panel, first, menu->count > first + 1);
    } else if (palette_is_in_panel && !bench->shows_arena_fields) {
        list_palette_in_panel(editor, menu, layout);
    } else {
        if (palette_is_in_panel)
            list_grid_and_mirror(editor, menu, MENU_FLOW, MENU_FLOW);
        list_arena(editor, menu);
        flow_panel(menu, layout->panel, first, false);
    }
    set_owner(bench, menu, first);
}
