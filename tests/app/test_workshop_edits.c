/* Random edits of every built-in arena, with no window. The argument is a number of rounds. */
#include "app/workshop/editor.h"
#include "app/workshop/fields.h"
#include "config/arena/file.h"
#include "support/test.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

const char RIG_NAME[] = "workshop_edits";

enum { EDITS = 40 };
static const double UNIT = 2.4;

static long rounds = 40;
static Editor editor;
static Arena reread;
static Error error;
static Random dice;

static int roll(int sides) {
    return random_below(&dice, sides);
}

static Vec2 somewhere(void) {
    const double x = random_between(&dice, -50, COURT_WIDTH + 50);
    return vec2(x, random_between(&dice, -50, COURT_HEIGHT + 50));
}

static void open_text(const char *text) {
    assert_true(editor_open(&editor, text, strlen(text), &error));
}

static void drag_from(Vec2 from) {
    editor_begin_drag(&editor, from, UNIT, 10 * UNIT);
    for (int moves = roll(3); moves > 0; moves--) {
        editor_move_drag(&editor, somewhere(), UNIT);
        editor_apply_drag(&editor);
    }
    if (roll(8) == 0)
        editor_cancel_drag(&editor);
    editor_finish_drag(&editor);
}

static void edit_selected(ArenaShape *shape) {
    static Handles handles;
    const int field = roll(shape_field_count());
    const int choice = roll(8);
    handles_list(shape, UNIT, &handles);
    if (choice == 0) {
        editor_delete(&editor);
    } else if (choice == 1) {
        editor_duplicate(&editor);
    } else if (choice == 2) {
        drag_from(shape->values.of[PROPERTY_AT]);
    } else if (choice < 6 && shape_field_applies(field, shape)) {
        shape_field_step(field, shape, roll(2) ? 1 : -1);
        editor_replace_selected(&editor, shape);
    } else {
        drag_from(handles.all[roll(handles.count)].at);
    }
}

static void random_edit(void) {
    const int choice = roll(10);
    ArenaShape shape;
    editor.ignores_grid = roll(2);
    if (choice == 0 && editor.mirror != MIRROR_TURN) {
        const int way = roll(2) ? 1 : -1;
        ARENA_FIELDS[roll(ARENA_FIELD_COUNT)].step(&editor.draft.source, way);
        editor_select(&editor, 0);
    } else if (choice == 1) {
        editor.has_tool = true;
        editor.tool = (ShapeKind)roll(SHAPE_GROUND);
        drag_from(somewhere());
    } else if (choice > 3 && editor_selected_shape(&editor, &shape)) {
        edit_selected(&shape);
    } else {
        editor_select_next(&editor, roll(2) ? 1 : -1);
    }
    draft_commit(&editor.draft, false);
}

/* Loading the text must give the arena that is shown, or fail with the error that is shown. */
static void check_file(void) {
    const Draft *draft = &editor.draft;
    Reader reader;
    assert_true(reader_open_bytes(&reader, "", draft->source.bytes, draft->source.size, &error));
    const bool good = arena_parse(&reader, &reread, &error);
    reader_close(&reader);
    assert_int_equal(good, draft->errors.count == 0);
    if (!good) {
        assert_contains(error.text, draft->errors.all[0].reason.text);
        return;
    }
    assert_string_equal(reread.text, draft->arena.text);
    assert_int_equal(reread.piece_count, draft->arena.piece_count);
    for (int i = 0; i < reread.piece_count; i++)
        assert_memory_equal(&reread.pieces[i].box, &draft->arena.pieces[i].box, sizeof(Box));
}

static Vec2 image_of(Vec2 way) {
    return vec2(-way.x, editor.mirror == MIRROR_TURN ? -way.y : way.y);
}

/* The distance from a point to the nearest solid, some time into a match. It does not use the
   editor's code for twins. */
static double clearance(const Arena *arena, Vec2 point) {
    double least = 1e6;
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        Box box = piece->box;
        box.center = vec2_step(box.center, piece->slide, 0.3);
        box.axis = vec2_rotate(box.axis, trig_direction(piece->spin * 0.3));
        least = real_min(least, box_gap(&box, point).distance + piece->hits + piece->bounce);
    }
    return least;
}

static Vec2 wind(const Arena *arena, Vec2 point) {
    Vec2 sum = {0, 0};
    for (int i = 0; i < arena->zone_count; i++) {
        if (box_gap(&arena->scenery.boxes[ID_ZONE + i], point).distance < 0)
            sum = vec2_add(sum, arena->zone_accelerations[i]);
    }
    return sum;
}

static void check_symmetry(void) {
    const Arena *arena = &editor.draft.arena;
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    for (int i = 0; i < 20 && editor.draft.errors.count == 0; i++) {
        const Vec2 here = somewhere();
        const Vec2 there = vec2_add(middle, image_of(vec2_sub(here, middle)));
        assert_near(clearance(arena, here), clearance(arena, there), 1e-3);
        assert_near(vec2_length(vec2_sub(image_of(wind(arena, here)), wind(arena, there))), 0,
                    1e-3);
    }
}

static void check_comments(const char *original) {
    char comment[256];
    for (const char *at = strchr(original, '#'); at; at = strchr(at + 1, '#')) {
        (void)snprintf(comment, sizeof comment, "%.*s", (int)strcspn(at, "\n"), at);
        assert_contains(editor.draft.source.text, comment);
    }
}

static void edit_at_random(const char *original, Mirror mirror) {
    open_text(original);
    editor.mirror = mirror == MIRROR_TURN && editor.draft.arena.ground.count ? MIRROR_FLIP : mirror;
    if (mirror != MIRROR_OFF)
        editor_mirror_all(&editor);
    for (int i = 0; i < EDITS; i++) {
        random_edit();
        check_file();
        if (mirror != MIRROR_OFF)
            check_symmetry();
        if (editor.draft.errors.count > 0 && roll(8) > 0)
            editor_undo_or_redo(&editor, -1);
    }
    check_comments(original);
}

static void edits_read_back_stay_fair_in_a_mirror_and_can_all_be_undone(void **state) {
    static char edited[16384];
    Reader built_in;
    (void)state;
    for (long number = 0, name = 0; number < rounds; number++, name++) {
        name = arena_names()[name] ? name : 0;
        dice = random_stream((uint64_t)number, 0);
        assert_true(arena_open(&built_in, arena_names()[name], &error));
        edit_at_random(built_in.text, (Mirror)(number % MIRROR_COUNT));
        SDL_strlcpy(edited, editor.draft.source.text, sizeof edited);
        int steps = 0;
        while (editor_undo_or_redo(&editor, -1))
            steps++;
        assert_string_equal(editor.draft.source.text, built_in.text);
        while (steps-- > 0)
            assert_true(editor_undo_or_redo(&editor, 1));
        assert_string_equal(editor.draft.source.text, edited);
        reader_close(&built_in);
    }
    draft_close(&editor.draft);
}

static void the_mirror_finds_the_twins_that_a_file_already_has(void **state) {
    ArenaShape shape;
    (void)state;
    open_text("wall 200 0 410 60\nbox at 800 290 size 64 64 angle 45\nwall 1190 60 1400 0 # b\n");
    editor_mirror_all(&editor);
    assert_false(draft_is_changed(&editor.draft));
    editor_select(&editor, 1);
    assert_true(editor_selected_shape(&editor, &shape));
    shape.chain.points[1].y = 90;
    editor_replace_selected(&editor, &shape);
    assert_string_equal(editor.draft.source.text,
                        "wall 200 0  410 90\nbox at 800 290 size 64 64 angle 45\n"
                        "wall 1400 0  1190 90 # b\n");
    draft_close(&editor.draft);
}

static void only_the_oldest_steps_are_forgotten(void **state) {
    int steps = 0;
    (void)state;
    open_text("");
    for (int i = 0; i < UNDO_LIMIT + 5; i++) {
        source_set(&editor.draft.source, "name", i % 2 ? "A" : "B");
        draft_commit(&editor.draft, false);
    }
    while (editor_undo_or_redo(&editor, -1))
        steps++;
    assert_int_equal(steps, UNDO_LIMIT);
    assert_string_equal(editor.draft.source.text, "name B\n");
    draft_close(&editor.draft);
}

int main(int argc, char *argv[]) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_read_back_stay_fair_in_a_mirror_and_can_all_be_undone),
        cmocka_unit_test(the_mirror_finds_the_twins_that_a_file_already_has),
        cmocka_unit_test(only_the_oldest_steps_are_forgotten),
    };
    if (argc > 1)
        rounds = strtol(argv[1], NULL, 10);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
