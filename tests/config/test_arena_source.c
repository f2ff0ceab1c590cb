/* Editing an arena's text. The argument is a number of rounds for the property test. */
#include "config/arena/file.h"
#include "config/arena/source.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static long rounds = 60;
static ArenaSource source;
static Arena arena;
static ArenaLines lines;
static LineErrors line_errors;
static Error error;
static Random generator;

static void open_text(const char *text) {
    assert_true(source_open(&source, text, strlen(text), &error));
}

static void assert_bytes(const char *text) {
    assert_int_equal(source.size, strlen(text));
    assert_memory_equal(source.bytes, text, source.size);
}

static int close_source(void **state) {
    (void)state;
    source_close(&source);
    return 0;
}

static void a_change_touches_only_the_words_of_its_line(void **state) {
    (void)state;
    open_text(
        "\xEF\xBB\xBF\tLOOK  beach \t# sunny\r\n\r\ncircle at 1e2 2.50 radius 3 # gone\nname A");
    assert_string_equal(source_value(&source, "look"), "beach");
    assert_true(source_set(&source, "look", "hills") && source_remove(&source, 3));
    assert_true(source_set(&source, "mode", "pong") && source_insert(&source, 0, "gravity 1"));
    assert_bytes(
        "\xEF\xBB\xBFgravity 1\r\n\tlook hills \t# sunny\r\n\r\n# gone\nname A\r\nmode pong");
    assert_false(source_replace(&source, 1, "look a #1") || source_replace(&source, 1, "a\nb"));
    assert_string_equal(source_value(&source, "name"), "A");
}

static void a_shape_that_is_put_back_keeps_its_spelling(void **state) {
    static const char line[] = "BOX  size 1e2 20.0   at +400 200 angle 0\n";
    ArenaShape shape;
    (void)state;
    open_text(line);
    assert_true(source_shape(&source, 1, &shape) && source_replace_shape(&source, 1, &shape));
    assert_bytes(line);
    shape.values.of[PROPERTY_SPIN].x = 1e9;
    assert_true(source_replace_shape(&source, 1, &shape));
    assert_bytes("box at 400 200 size 100 20 spin 3600\n");
}

static void a_file_in_another_encoding_becomes_utf8(void **state) {
    static const char wide[] = "\xFE\xFF\0#\xD8\x3C\xDF\xD3\0\r\0\n";
    (void)state;
    open_text("# caf\xE9\nname A");
    assert_true(source_set(&source, "name", "탁구"));
    assert_bytes("# café\nname 탁구");
    assert_true(source_open(&source, wide, sizeof wide - 1, &error));
    assert_true(source_set(&source, "name", "é"));
    assert_bytes("\uFEFFname é\r\n#🏓\r\n");
}

static void a_line_is_found_and_changed_however_it_was_typed(void **state) {
    (void)state;
    open_text("name: No. #1\u00A0#\u00A0mine\nlook = \"beach\" ; sunny\n");
    assert_string_equal(source_value(&source, "name"), "No. #1");
    assert_string_equal(source_value(&source, "look"), "beach");
    assert_true(source_set(&source, "name", "No. #2") && source_set(&source, "look", "hills"));
    assert_bytes("name No. #2#\u00A0mine\nlook hills ; sunny\n");
}

static void each_fault_has_the_parsers_words_and_the_rest_is_built(void **state) {
    static const char text[] = "circle at 800 450 radius 9\nbocks\nwall 300 0 400 0 400 0\n"
                               "circle at 300 300 radius 9\n";
    Reader reader;
    (void)state;
    open_text(text);
    source_parse_lenient(&source, &arena, &lines, &line_errors);
    assert_int_equal(line_errors.count, 3);
    assert_contains(line_errors_reason(&line_errors, 1)->text, "covers the serve point");
    assert_contains(line_errors_reason(&line_errors, 3)->text, "the same as the one before");
    assert_int_equal(arena.piece_count, 1);
    assert_int_equal(lines.pieces[0], 4);
    assert_true(reader_open_bytes(&reader, "a", text, strlen(text), &error));
    assert_false(arena_parse(&reader, &arena, &error));
    reader_close(&reader);
    assert_string_equal(error.text + strlen("a:2: "), line_errors.all[0].reason.text);
}

static void a_file_of_nothing_but_faults_is_given_up_on(void **state) {
    static char text[20001];
    (void)state;
    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = i % 2 ? '\n' : 'x';
    open_text(text);
    source_parse_lenient(&source, &arena, &lines, &line_errors);
    assert_int_equal(line_errors.count, LINE_ERROR_LIMIT);
    assert_int_equal(arena.piece_count, 0);
    assert_false(source_open(&source, "ab\0c", 4, &error));
    assert_contains(error.text, "zero byte");
    assert_bytes(text);
}

/* The property test keeps a model of the file, which shares no code with the source form. */
enum { MODEL_LINES = 40, MODEL_TEXT = 400 };

typedef struct {
    const char *indent, *tail;
    char words[MODEL_TEXT];
    bool is_shape;
    ArenaShape shape;
} ModelLine;

static struct {
    bool marked;
    const char *ending;
    int count;
    ModelLine lines[MODEL_LINES];
} model;

static double between(double low, double high) {
    const double value = random_between(&generator, low, high);
    return random_below(&generator, 2) ? value : round(value);
}

static Vec2 pair_between(double low, double high) {
    const double x = between(low, high);
    return vec2(x, between(low, high));
}

/* Makes only shapes that are valid in an arena. */
static void random_shape(ArenaShape *shape) {
    static const ShapeKind kinds[] = {SHAPE_BOX, SHAPE_CIRCLE, SHAPE_WALL, SHAPE_BRICKS};
    *shape = (ArenaShape){.kind = kinds[random_below(&generator, COUNT_OF(kinds))]};
    Vec2 *of = shape->values.of;
    of[PROPERTY_BOUNCE].x = random_below(&generator, 2) ? between(0.5, 2) : 0;
    if (shape->kind == SHAPE_WALL) {
        shape->chain = (Ground){2, {pair_between(100, 300)}};
        shape->chain.points[1] = pair_between(400, 700);
        return;
    }
    of[PROPERTY_AT] = pair_between(200, 600);
    of[PROPERTY_HITS].x = 1 + random_below(&generator, 255);
    if (shape->kind == SHAPE_CIRCLE)
        of[PROPERTY_RADIUS].x = between(1, 90);
    else
        of[PROPERTY_SIZE] = pair_between(1, 120);
    if (shape->kind == SHAPE_BOX)
        of[PROPERTY_ANGLE].x = between(-360, 360);
    if (shape->kind == SHAPE_BRICKS)
        of[PROPERTY_GRID] = vec2(1, 1);
}

static size_t put_text(unsigned char *out, size_t size, const char *text) {
    memcpy(out + size, text, strlen(text) + 1);
    return size + strlen(text);
}

static size_t write_model(unsigned char *out) {
    size_t size = put_text(out, 0, model.marked ? "\uFEFF" : "");
    for (const ModelLine *line = model.lines; line < model.lines + model.count; line++) {
        const char *const parts[] = {line->indent, line->words, line->tail, model.ending};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            size = put_text(out, size, parts[i]);
    }
    return size;
}

static void start_model(long number) {
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    static const ModelLine first[] = {
        {"", "# café", "", false, {0}},
        {" ", "\t#  odd  ", "NAME   Odd", false, {0}},
        {"", "", "", false, {0}},
        {"\t", "  # dot", "circle radius 1e1 at 300.0 300", true, {0}},
        {"", " ", "wall 100 100    200 +100", true, {0}}};
    model.marked = number % 2;
    model.ending = endings[number / 2 % 3];
    model.count = COUNT_OF(first);
    memcpy(model.lines, first, sizeof first);
}

/* The model copies the words that were written, and check_arena checks their meaning. */
static void put_shape(int index, bool is_new) {
    ModelLine *line = &model.lines[index];
    if (is_new) {
        memmove(line + 1, line, (size_t)(model.count++ - index) * sizeof *line);
        *line = (ModelLine){"", "", .is_shape = true};
    }
    random_shape(&line->shape);
    assert_true(is_new ? source_insert_shape(&source, index, &line->shape)
                       : source_replace_shape(&source, index + 1, &line->shape));
    (void)snprintf(line->words, MODEL_TEXT, "%s", source_words(&source, index + 1));
}

static void remove_shape(int index) {
    ModelLine *line = &model.lines[index];
    const char *comment = strchr(line->tail, '#');
    assert_true(source_remove(&source, index + 1));
    if (comment)
        *line = (ModelLine){line->indent, comment, .is_shape = false};
    else
        memmove(line, line + 1, (size_t)(--model.count - index) * sizeof *line);
}

static void check_piece(const Piece *piece, const ArenaShape *shape) {
    const Vec2 *of = shape->values.of;
    const Vec2 *ends = shape->chain.points;
    const bool is_wall = shape->kind == SHAPE_WALL;
    const double angle = of[PROPERTY_ANGLE].x * DEGREE;
    assert_near(piece->bounce, of[PROPERTY_BOUNCE].x, 0);
    assert_int_equal(piece->hits, (int)of[PROPERTY_HITS].x);
    assert_near(piece->box.radius, of[PROPERTY_RADIUS].x, 0);
    assert_near(piece->box.center.x, is_wall ? (ends[0].x + ends[1].x) / 2 : of[PROPERTY_AT].x,
                is_wall ? 1e-12 : 0);
    assert_near(piece->box.center.y, is_wall ? (ends[0].y + ends[1].y) / 2 : of[PROPERTY_AT].y,
                is_wall ? 1e-12 : 0);
    assert_near(2 * piece->box.half.y, of[PROPERTY_SIZE].y, 0);
    if (!is_wall) {
        assert_near(2 * piece->box.half.x, of[PROPERTY_SIZE].x, 0);
        assert_near(piece->box.axis.y, sin(angle), 1e-12);
    }
}

/* Parses the edited text as an ordinary file, and compares its pieces with the model. */
static void check_arena(void) {
    Reader reader;
    int pieces = 0;
    assert_true(reader_open_bytes(&reader, "edited", source.bytes, source.size, &error));
    if (!arena_parse(&reader, &arena, &error))
        fail_msg("%s", error.text);
    reader_close(&reader);
    assert_string_equal(arena.name, "Odd");
    for (const ModelLine *line = model.lines; line < model.lines + model.count; line++) {
        if (line->shape.chain.count > 0 || line->shape.values.of[PROPERTY_AT].x > 0)
            check_piece(&arena.pieces[pieces], &line->shape);
        pieces += line->is_shape;
    }
    assert_int_equal(arena.piece_count, pieces);
}

static void any_edits_are_read_back_exactly_and_keep_every_other_byte(void **state) {
    static unsigned char expected[MODEL_LINES * 2 * (MODEL_TEXT + 32)];
    (void)state;
    for (long number = 0; number < rounds; number++) {
        generator = random_stream((uint64_t)number, 0);
        start_model(number);
        assert_true(source_open(&source, expected, write_model(expected), &error));
        for (int edit = 0; edit < MODEL_LINES - 10; edit++) {
            const int index = random_below(&generator, model.count + 1);
            const int deed = index < model.count && model.lines[index].is_shape
                                 ? random_below(&generator, 3)
                                 : 0;
            if (deed == 2)
                remove_shape(index);
            else
                put_shape(index, deed == 0);
            assert_int_equal(source.size, write_model(expected));
            assert_memory_equal(source.bytes, expected, source.size);
            check_arena();
        }
    }
}

int main(int argc, char *argv[]) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_touches_only_the_words_of_its_line),
        cmocka_unit_test(a_shape_that_is_put_back_keeps_its_spelling),
        cmocka_unit_test(a_file_in_another_encoding_becomes_utf8),
        cmocka_unit_test(a_line_is_found_and_changed_however_it_was_typed),
        cmocka_unit_test(each_fault_has_the_parsers_words_and_the_rest_is_built),
        cmocka_unit_test(a_file_of_nothing_but_faults_is_given_up_on),
        cmocka_unit_test(any_edits_are_read_back_exactly_and_keep_every_other_byte),
    };
    if (argc > 1)
        rounds = strtol(argv[1], NULL, 10);
    return cmocka_run_group_tests(tests, NULL, close_source);
}
