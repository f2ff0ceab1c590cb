#include "app/workshop/workshop.h"

#include "app/common/arena_picker.h"
#include "app/common/column.h"
#include "app/workshop/arena_preview.h"
#include "app/workshop/fields.h"
#include "game/match.h"
#include "game/tick.h"
#include "view/ui/label.h"

static const char INVITATION[] =
    TR_MARK("A lesson in the collision. Drag anything; or File, then New, for your own arena");

void workshop_init(Workshop *workshop, const Context *context) {
    workshop->test_ball.draft = &workshop->editor.draft;
    workshop->document.options = context->options;
    workshop->document.editor = &workshop->editor;
    workshop->document.camera = &workshop->camera;
    workshop->document.test_ball = &workshop->test_ball;
    autosave_init(&workshop->document.autosave, context->options->values->run.config);
    workshop->edit =
        (EditControls){context, .editor = &workshop->editor, .camera = &workshop->camera};
    workshop->toolbar = (Toolbar){&workshop->document, &workshop->test_ball, .uses_pointer = true};
}

void workshop_deinit(Workshop *workshop) {
    document_deinit(&workshop->document);
    draft_close(&workshop->editor.draft);
}

Action workshop_open(Workshop *workshop, const char *name_or_path) {
    return document_request_open(&workshop->document, name_or_path);
}

Action workshop_request_quit(Workshop *workshop) {
    return document_request(&workshop->document, PENDING_QUIT);
}

const Arena *workshop_arena(const Workshop *workshop) {
    return &workshop->editor.draft.arena;
}

bool workshop_has_unsaved(const Workshop *workshop) {
    return document_has_unsaved(&workshop->document);
}

static void enter(void *self) {
    const Context *context = self;
    Workshop *workshop = context->workshop;
    const char *shown = NULL;
    if (context->top->opened_by.type == ACTION_OPEN) { /* by the title's button */
        const char *broken = picker_broken(context->picker);
        shown = broken ? broken : context->options->values->rules.arena;
    }
    document_begin(&workshop->document, shown);
    workshop->edit.device =
        context->controls->last_device == DEVICE_TOUCH ? DEVICE_TOUCH : DEVICE_MOUSE;
    workshop->edit.message = shown ? tr("File, then New, starts an empty arena") : NULL;
}

/* What the keys and a controller zoom in on, and keep in view. */
static Vec2 subject_of(const Workshop *workshop) {
    return workshop->test_ball.steered != PART_NONE ? workshop->test_ball.experiment.launch.position
                                                    : edit_controls_subject(&workshop->edit);
}

static void show_whole_court(void *camera) {
    *(Camera *)camera = (Camera){0};
}

/* The button that ends a zoom lies on the court's corner. */
static Rect fit_button_place(const Canvas *canvas, const WorkshopLayout *layout) {
    if (canvas_has_large_text(canvas))
        return (Rect){0};
    Rect rest = rect_inset(layout->court, GAP / 2);
    rest = rect_cut_top(&rest, TOUCH_SIZE);
    return rect_cut_right(&rest, TOUCH_SIZE);
}

static Action update(void *self, double seconds) {
    Workshop *workshop = ((const Context *)self)->workshop;
    const bool has_moved = camera_update(&workshop->camera, self, seconds, subject_of(workshop));
    const Action offer = document_offer_autosaves(&workshop->document);
    return offer.type != ACTION_NONE ? offer
                                     : redraw_if(editor_apply_drag(&workshop->editor) || has_moved);
}

static void list(void *self, Menu *menu) {
    Workshop *workshop = ((const Context *)self)->workshop;
    EditControls *edit = &workshop->edit;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    edit_controls_list_tools(edit, menu, &layout);
    toolbar_list_file_buttons(&workshop->toolbar, menu, &layout);
    toolbar_list(&workshop->toolbar, menu, &layout);
    edit_controls_list_panel(edit, menu, &layout);
    if (camera_is_zoomed(&workshop->camera))
        menu_add(menu, fit_button_place(menu->canvas, &layout),
                 (MenuItem){tr_in("the whole court in view", "Fit"), .accent = ACCENT_MAIN,
                            .pointer_only = true, .choose = show_whole_court,
                            .owner = &workshop->camera});
    menu->pane = column_pane(menu->canvas, 0);
    menu->texts_go = TEXTS_UNDER_FOCUS;
    menu->hides_focus = edit->arrows_move_shape && edit->editor->selected;
}

static void draw_invalid_shape(Canvas *canvas, const ArenaShape *shape, double unit) {
    const Vec2 *of = shape->values.of;
    const Box box = geometry_box(shape);
    if (of[PROPERTY_SPIN].x != 0)
        arena_preview_draw_spin(canvas, box, of[PROPERTY_SPIN].x, unit, INVALID_COLOR);
    if (of[PROPERTY_EVERY].x > 0)
        arena_preview_draw_slide(canvas, box, of[PROPERTY_SLIDE], unit, INVALID_COLOR);
    arena_preview_draw_polyline(canvas, &shape->chain, 3 * unit, INVALID_COLOR);
    arena_preview_draw_invalid(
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

/* In doubles, where the players start depends on the arena's pieces. */
static void place_four_players(ArenaPreview *preview, const Options *options) {
    const Rules rules = options_rules(options);
    Match match;
    match_init(&match, preview->arena, &rules, 0);
    preview->player_count = PLAYER_LIMIT;
    for (int player = 0; player < PLAYER_LIMIT; player++)
        preview->players[player] = preview->arena->mode->box(&match.players[player]);
}

/* Draws the arena, with its invalid shapes in red. Leaves the canvas with the court's view. */
static void draw_court(const EditControls *edit, const TestScene *test_case) {
    const Draft *draft = &edit->editor->draft;
    const Mode *mode = draft->arena.mode;
    ArenaShape shape;
    ArenaPreview preview = {&draft->arena,
                            arena_field_look(&draft->source),
                            arena_field_serve(&draft->source),
                            .player_count = SIDES,
                            .grid = edit->editor->ignores_grid ? 0 : GRID_STEP,
                            .unit = edit_controls_unit(edit),
                            .is_close_up = camera_is_zoomed(edit->camera)};
    for (int side = 0; side < SIDES; side++) {
        const double size = test_case ? options_paddle_size(&test_case->invocation.options, side)
                                      : DEFAULT_PADDLE_SIZE;
        const Player player = mode->player_at_start(&draft->arena, side, size);
        preview.players[side] = mode->box(&player);
    }
    if (test_case && test_case->invocation.options.rules.doubles)
        place_four_players(&preview, &test_case->invocation.options);
    find_changing(edit->editor, preview.changing);
    canvas_set_view(edit->context->canvas, camera_view(edit->camera, edit->context->canvas));
    arena_preview_draw(edit->context->canvas, &preview);
    for (int i = 0; i < draft->errors.count; i++) {
        if (source_shape(&draft->source, draft->errors.all[i].line, &shape))
            draw_invalid_shape(edit->context->canvas, &shape, preview.unit);
    }
}

static void draw_selection(const EditControls *edit) {
    static Handles handles;
    const double unit = edit_controls_unit(edit);
    ArenaShape shape;
    if (!editor_selected_shape(edit->editor, &shape))
        return;
    if (shape.kind != SHAPE_GROUND)
        arena_preview_draw_frame(edit->context->canvas, geometry_box(&shape), unit,
                                 edit->context->canvas->theme->text);
    handles_list(&shape, unit, &handles);
    arena_preview_draw_handles(edit->context->canvas, &handles,
                               handles_find(&handles, edit->editor->handle), unit);
}

/* Is there more to say about editing than a general hint? */
static bool has_edit_status(const EditControls *edit) {
    const Editor *editor = edit->editor;
    return edit->message || editor->selected || editor->has_tool || editor->draft.errors.count > 0;
}

static bool would_break_symmetry(const EditControls *edit) {
    const Editor *editor = edit->editor;
    return editor->mirror == MIRROR_OFF && editor->selected &&
           editor->selected == edit->line_with_twin;
}

/* A hint at what can be done next, for the device in use. */
static Phrase hint_for(const EditControls *edit) {
    const Editor *editor = edit->editor;
    const bool by_pad = edit->device == DEVICE_PAD;
    if (editor->has_tool)
        return tr_format(edit->device == DEVICE_TOUCH
                             ? TR_MARK("Tap the court, or drag to draw it")
                             : TR_MARK("Click the court, or drag to draw it"));
    if (editor->handle.kind == HANDLE_POINT)
        return tr_format("Delete removes this point");
    if (would_break_symmetry(edit))
        return tr_format(edit->twin_mirror == MIRROR_FLIP
                             ? TR_MARK("Set Mirror to flip to change its twin too")
                             : TR_MARK("Set Mirror to turn to change its twin too"));
    if (edit_controls_use_pointer(edit) && editor->selected)
        return tr_format("Its line in the file. Drag the piece or a handle");
    if (edit_controls_use_pointer(edit))
        return tr_format(
            camera_is_zoomed(edit->camera) ? TR_MARK("Drag a piece to move it, or the floor to pan")
            : edit->device == DEVICE_TOUCH ? TR_MARK("Add a piece, or drag one. Pinch to zoom")
                                           : TR_MARK("Add a piece, or drag one. The wheel zooms"));
    if (!editor->selected || !edit->arrows_move_shape)
        return tr_format(by_pad ? TR_MARK("Shoulders: select  ·  Triggers: zoom")
                                : TR_MARK("Tab selects a piece  ·  + and - zoom"));
    return tr_format(by_pad ? TR_MARK("X: handles  ·  A: values  ·  Y: undo")
                            : TR_MARK("Arrows: move  ·  Space: handles  ·  Enter: values"));
}

/* The selected line's error, or else the first error. There must be one. */
static Phrase describe_error(const Editor *editor) {
    const LineError *first = &editor->draft.errors.all[0];
    const Error *own = line_errors_reason(&editor->draft.errors, editor->selected);
    const Phrase reason = error_translate(own ? own : &first->reason);
    ArenaShape shape;
    if (own)
        return reason;
    return source_shape(&editor->draft.source, first->line, &shape)
               ? tr_format("Red piece: %s", reason.text)
               : tr_format("Line %d: %s", first->line, reason.text);
}

/* Fills one line with whole words of `text`, and returns the rest. */
static const char *draw_first_line(Canvas *canvas, const char *text, Rect place, TextStyle style) {
    size_t length = text_fit(canvas, text, style.size, rect_width(place));
    while (length > 0 && text[length] != ' ')
        length--;
    label_draw(canvas, tr_format("%.*s", (int)length, text).text, place, style);
    return text + length + (length > 0);
}

/* The upper line has a message or the selected line's text. The lower line has an error or a hint.
   An error that is too long for one line takes both, and so does a message in place of a hint. */
static void draw_edit_status(const EditControls *edit, Rect place) {
    Canvas *canvas = edit->context->canvas;
    const Editor *editor = edit->editor;
    const Rect upper = {place.min, {place.max.x, rect_center(place).y}};
    const Rect lower = {{place.min.x, upper.max.y}, place.max};
    const bool is_error = editor->draft.errors.count > 0;
    const char *first =
        edit->message ? edit->message : source_words(&editor->draft.source, editor->selected);
    const Phrase second = is_error ? describe_error(editor) : hint_for(edit);
    const Color color = edit->message ? canvas->theme->highlight : canvas->theme->text;
    const Color hint = would_break_symmetry(edit) ? canvas->theme->highlight : canvas->theme->muted;
    const TextStyle first_style = {SMALL_TEXT, color, ALIGN_LEFT, 0};
    const TextStyle style = {SMALL_TEXT, is_error ? INVALID_COLOR : hint, ALIGN_LEFT, 0};
    if (is_error && text_width(canvas, second.text, SMALL_TEXT) > rect_width(place)) {
        label_draw(canvas, draw_first_line(canvas, second.text, upper, style), lower, style);
    } else if (!is_error && edit->message &&
               text_width(canvas, first, SMALL_TEXT) > rect_width(place)) {
        label_draw(canvas, draw_first_line(canvas, first, upper, first_style), lower, first_style);
    } else {
        label_draw(canvas, phrase_of(first).text, upper, first_style); /* a line may be huge */
        label_draw(canvas, second.text, *first ? lower : upper, style);
    }
}

/* The status area shows the test ball's line if the ball was the last thing used, or if editing has
   nothing to report. */
static void draw_status(const Workshop *workshop, const char *ball_text, Rect place) {
    const EditControls *edit = &workshop->edit;
    const bool is_needed = has_edit_status(edit);
    const TextStyle style = {SMALL_TEXT, edit->context->canvas->theme->text, ALIGN_LEFT, 0};
    if (!is_needed || workshop->test_ball.is_in_use) {
        label_draw_lines(edit->context->canvas, ball_text, place, style);
        if (is_needed ||
            text_width(edit->context->canvas, ball_text, SMALL_TEXT) > rect_width(place))
            return;
        const Vec2 line = {0, rect_height(place) / 2};
        place = (Rect){vec2_add(place.min, line), vec2_add(place.max, line)};
    }
    if (!is_needed && test_ball_caption(&workshop->test_ball) &&
        !workshop->test_ball.experiment.test_case &&
        text_width(edit->context->canvas, tr(INVITATION), SMALL_TEXT) <= rect_width(place))
        label_draw_lines(
            edit->context->canvas, tr(INVITATION), place,
            (TextStyle){SMALL_TEXT, edit->context->canvas->theme->highlight, ALIGN_LEFT, 0});
    else
        draw_edit_status(edit, place);
}

static void draw(void *self, Canvas *canvas) {
    Workshop *workshop = ((const Context *)self)->workshop;
    const WorkshopLayout layout = workshop_layout(canvas);
    /* A notice goes over the status area, where it hides no button. */
    notice_reserve(workshop->document.options->notice,
                   (Rect){{layout.status.min.x, layout.court.min.y}, layout.status.max}, true);
    draw_court(&workshop->edit, workshop->test_ball.experiment.test_case);
    const Phrase ball_text = toolbar_draw_test_ball(&workshop->toolbar, canvas);
    draw_selection(&workshop->edit);
    canvas_set_view(canvas, canvas->window_view);
    draw_status(workshop, ball_text.text, layout.status);
}

static void draw_tiles(void *self, const Menu *menu) {
    const Workshop *workshop = ((const Context *)self)->workshop;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    toolbar_draw_slider(&workshop->toolbar, menu->canvas, &layout);
}

/* If a press begins a pinch, what the press before it did is taken back. */
static void note_press(Workshop *workshop, Command press) {
    Editor *editor = &workshop->editor;
    TestBall *ball = &workshop->test_ball;
    const bool is_dragging = editor->drag.is_active || ball->dragged != PART_NONE;
    const bool was_panning = workshop->camera.is_dragged;
    if (press.device != DEVICE_TOUCH ||
        !camera_begin_pinch(&workshop->camera, workshop->edit.context, press, is_dragging)) {
        workshop->before_touch.selected = editor->selected;
        workshop->before_touch.has_tool = editor->has_tool;
        workshop->before_touch.launch = ball->experiment.launch;
    } else if (is_dragging || was_panning) {
        editor_cancel_drag(editor);
        editor_select(editor, workshop->before_touch.selected);
        editor->has_tool = workshop->before_touch.has_tool;
        ball->experiment.launch = workshop->before_touch.launch;
        ball->dragged = PART_NONE;
    }
}

static Action use_controls(Workshop *workshop, Command command) {
    EditControls *edit = &workshop->edit;
    const WorkshopLayout layout = workshop_layout(edit->context->canvas);
    /* Drags follow only the latest finger. Lifting an earlier one can still press a button. */
    if (command.has_later_press)
        return action_of(ACTION_NONE);
    if (edit_controls_follow_drag(edit, command))
        return action_of(ACTION_REDRAW);
    if (command.type == COMMAND_PRESS && camera_is_zoomed(&workshop->camera) &&
        rect_contains(fit_button_place(edit->context->canvas, &layout), command.at))
        return action_of(ACTION_NONE);
    const Action action =
        toolbar_command(&workshop->toolbar, command, edit->context->canvas, &layout);
    if (action.type != ACTION_NONE)
        return action;
    if (edit_controls_command(edit, command))
        return action_of(ACTION_REDRAW);
    if (command_goes_back(command.type) && !command.repeat)
        return document_request(&workshop->document, PENDING_LEAVE);
    return action_of(ACTION_NONE);
}

static Action command(void *self, Command command) {
    const Context *context = self;
    Workshop *workshop = context->workshop;
    const Vec2 before = subject_of(workshop);
    if (command.type == COMMAND_PRESS)
        note_press(workshop, command);
    if (camera_command(&workshop->camera, context, command, before))
        return action_of(ACTION_REDRAW);
    const Action action = use_controls(workshop, command);
    const Vec2 after = subject_of(workshop);
    if (!edit_controls_use_pointer(&workshop->edit) && vec2_length(vec2_sub(after, before)) > 0)
        camera_reveal(&workshop->camera, context->canvas, after);
    return action;
}

const Screen WORKSHOP_SCREEN = {.has_shortcuts = true,
                                .enter = enter,
                                .update = update,
                                .list = list,
                                .draw = draw,
                                .draw_tiles = draw_tiles,
                                .command = command};
