#include "config/arena/keywords.h"

#include "config/options.h"
#include "game/modes/mode.h"

#include <string.h>

static const char BLANKS[] = " \t\v\f";
static const double SLIDE_SPEED_LIMIT = 1e4; /* units per second */

static const Property PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_AT] = {"at", 2, {-1e4, 1e4, false}, UNIT_LENGTH, "at 800 200"},
    [PROPERTY_SIZE] = {"size", 2, {0, 1e4, false}, UNIT_LENGTH, "size 200 20"},
    [PROPERTY_RADIUS] = {"radius", 1, {0, 1e4, false}, UNIT_LENGTH, "radius 30"},
    [PROPERTY_ANGLE] = {"angle", 1, {-3600, 3600, false}, UNIT_DEGREES, "angle 30"},
    [PROPERTY_SPIN] = {"spin", 1, {-3600, 3600, false}, UNIT_SPIN, "spin 90"},
    [PROPERTY_ROUND] = {"round", 1, {0, 1e4, false}, UNIT_LENGTH, "round 6"},
    [PROPERTY_PUSH] = {"push", 2, {-1e5, 1e5, false}, UNIT_ACCELERATION, "push 0 -600"},
    [PROPERTY_SLIDE] = {"slide", 2, {-1e4, 1e4, false}, UNIT_LENGTH, "slide 0 300 every 4"},
    [PROPERTY_EVERY] = {"every", 1, {0.01, 3600, false}, UNIT_SECONDS, "slide 0 300 every 4"},
    [PROPERTY_HITS] = {"hits", 1, {1, UINT8_MAX, true}, UNIT_NONE, "hits 2"},
    [PROPERTY_BOUNCE] = {"bounce", 1, {0.5, 2, false}, UNIT_FACTOR, "bounce 1.5"},
    [PROPERTY_GRID] = {"grid", 2, {1, PIECE_LIMIT, true}, UNIT_NONE, "grid 2 10"},
    [PROPERTY_GAP] = {"gap", 1, {0, 1e4, false}, UNIT_LENGTH, "gap 4"},
};

const Property *property_at(PropertyId id) {
    return &PROPERTIES[id];
}

static bool read_number(Reader *reader, const Property *property, const char *what, double *value,
                        Error *error) {
    return reader_number(reader, what, property->range, property->unit, value, error);
}

bool properties_read(Reader *reader, const PropertyId *allowed, int count, int required,
                     PropertyValues *values, Error *error) {
    const char *names[PROPERTY_COUNT + 1] = {NULL};
    bool seen[PROPERTY_COUNT] = {false};
    *values = (PropertyValues){0};
    for (int i = 0; i < count; i++)
        names[i] = PROPERTIES[allowed[i]].name;
    while (reader_has_word(reader)) {
        int i = 0;
        if (!reader_choose(reader, names, TR_MARK("unknown property"), &i, error))
            return false;
        const Property *property = &PROPERTIES[allowed[i]];
        Vec2 *value = &values->of[allowed[i]];
        if (seen[i])
            return error_set(error, "'%s' is given twice", property->name);
        seen[i] = true;
        if (property->count == 2)
            reader_split_pair(reader);
        if (!read_number(reader, property, property->name, &value->x, error) ||
            (property->count == 2 &&
             !read_number(reader, property, property->name, &value->y, error)))
            return false;
    }
    for (int i = 0; i < required; i++) {
        if (!seen[i])
            return error_set(error, "'%s' is missing, as in '%s'", names[i],
                             PROPERTIES[allowed[i]].example);
    }
    return true;
}

/* Copies `spin`, `slide`, `every`, `hits` and `bounce` to the piece. Fails if they conflict. */
static bool apply_properties(const PropertyValues *values, Piece *piece, Error *error) {
    piece->spin = values->of[PROPERTY_SPIN].x * DEGREE;
    piece->slide = values->of[PROPERTY_SLIDE];
    piece->period = values->of[PROPERTY_EVERY].x;
    piece->hits = (int)values->of[PROPERTY_HITS].x;
    piece->bounce = values->of[PROPERTY_BOUNCE].x;
    const double trip = 2 * vec2_length(piece->slide);
    if ((trip > 0) != (piece->period > 0))
        return error_set(error, "a slide needs both an offset and a time, as in '%s'",
                         PROPERTIES[PROPERTY_SLIDE].example);
    if (trip > SLIDE_SPEED_LIMIT * piece->period)
        return error_set(error, "slide: that is %g units a second; the limit is %g",
                         trip / piece->period, SLIDE_SPEED_LIMIT);
    if (trip > 0 && piece->spin != 0)
        return error_set(error, "a box can slide or spin, but not both");
    if (piece->hits > 0 && (trip > 0 || piece->spin != 0))
        return error_set(
            error, trip > 0 ? TR_MARK("hits: only a still solid can break, and this one slides")
                            : TR_MARK("hits: only a still solid can break, and this one spins"));
    return true;
}

Box properties_box(const PropertyValues *values) {
    const double round = values->of[PROPERTY_ROUND].x;
    return (Box){
        .center = values->of[PROPERTY_AT],
        .half = {values->of[PROPERTY_SIZE].x / 2 - round, values->of[PROPERTY_SIZE].y / 2 - round},
        .axis = trig_direction(values->of[PROPERTY_ANGLE].x * DEGREE),
        .radius = round,
    };
}

bool properties_read_point(Reader *reader, Vec2 *point, Error *error) {
    if (!read_number(reader, &PROPERTIES[PROPERTY_AT], "", &point->x, error))
        return error_prefix(error, "a point's x: ");
    return read_number(reader, &PROPERTIES[PROPERTY_AT], "", &point->y, error) ||
           error_prefix(error, "a point's y: ");
}

/* Adds a piece, or says which limit the arena has reached. */
static bool add_piece(Arena *arena, Piece piece, Error *error) {
    if (arena_add_piece(arena, piece))
        return true;
    if (arena->piece_count == PIECE_LIMIT)
        return error_set(error, "too many solid pieces; the limit is %d", PIECE_LIMIT);
    if (piece.period > 0)
        return error_set(error, "too many sliding solids; the limit is %d", SLIDER_LIMIT);
    return error_set(error, "too many spinning boxes; the limit is %d", SPINNER_LIMIT);
}

/* A wall's points may be followed by a property. */
static bool has_point(const Reader *reader, PieceKind kind) {
    return reader_has_word(reader) && !(kind == PIECE_WALL && reader_is_at_name(reader));
}

/* Reads all the points into `line`, and adds a segment between each point and the next. */
static bool add_chain(Reader *reader, Arena *arena, PieceKind kind, Ground *line, Error *error) {
    if (!reader_split_points(reader, error) ||
        !properties_read_point(reader, &line->points[0], error))
        return false;
    if (!has_point(reader, kind))
        return error_set(error, "a line needs at least two points");
    for (line->count = 1; has_point(reader, kind); line->count++) {
        const Vec2 from = line->points[line->count - 1];
        Vec2 to = {0, 0};
        if (!properties_read_point(reader, &to, error))
            return false;
        if (vec2_length(vec2_sub(to, from)) < 1e-3)
            return error_set(error, "the point %g %g is the same as the one before", to.x, to.y);
        if (!add_piece(arena, (Piece){.kind = kind, .box = box_segment(from, to)}, error))
            return false;
        line->points[line->count] = to;
    }
    return true;
}
_Static_assert((int)GROUND_POINT_LIMIT > (int)PIECE_LIMIT, "the piece limit bounds a chain");

static bool takes_text(const char *keyword, size_t length) {
    char name[sizeof "about"] = "";
    if (length < sizeof name)
        memcpy(name, keyword, length);
    return words_equal(name, "name") || words_equal(name, "about");
}

/* The length of what stands between a keyword and its text: the keyword's closing quote, blanks,
   and one separator, as in "name = ", "name, " or JSON's "name": . */
static size_t gap_before_text(const char *rest) {
    const bool is_closed = *rest && strchr("\"')]", *rest) && rest[1] && strchr(" \t=:,;", rest[1]);
    const char *sign = rest + is_closed + strspn(rest + is_closed, BLANKS);
    const bool touches_keyword = is_closed || sign == rest;
    if (*sign == '\0' || !strchr(touches_keyword ? "=:,;" : "=:,", *sign))
        return (size_t)(sign - rest);
    const char *text = sign + 1 + strspn(sign + 1, BLANKS);
    /* In "name =" and "name :-)" the sign is the text, or its start. */
    const bool sign_is_text =
        *text == '\0' || *text == '\n' || strchr("!$%&()*+,-./:;<=>?@[\\]^_`{|}~", sign[1]) != NULL;
    return (size_t)((sign_is_text && !touches_keyword ? sign : text) - rest);
}

/* Where the text is in what follows its keyword. */
typedef struct {
    size_t start;
    size_t quoted_length; /* with its quotes; 0 if it has none, or if they are part of the text */
} TextPlace;

/* After a plain `name `, quotes are part of the text unless they protect a '#'. */
static TextPlace find_text(const char *rest) {
    const size_t start = gap_before_text(rest);
    const size_t length = reader_quoted_length(rest + start);
    const bool is_plain = start > 0 && start == strspn(rest, BLANKS);
    return (TextPlace){start, is_plain && !memchr(rest + start, '#', length) ? 0 : length};
}

size_t arena_find_comment(const char *line) {
    const size_t ordinary = reader_find_comment(line);
    const size_t keyword = reader_gap_length(line);
    const size_t rest = keyword + strcspn(line + keyword, " \t\v\f,;:=()[]\"'\n");
    if (ordinary < rest || !takes_text(line + keyword, rest - keyword))
        return ordinary;
    const TextPlace place = find_text(line + rest);
    const char *text = line + rest + place.start;
    size_t length = reader_find_comment_in_text(text, place.quoted_length);
    if (place.quoted_length == 0 && length > ARENA_TEXT_SIZE)
        length = strcspn(text, "#\n"); /* too long for a text, so "#note" must be a comment */
    return rest + place.start + length;
}

/* Cuts the text out of what follows its keyword, on a line that has no comment. */
static char *cut_text(char *rest) {
    const TextPlace place = find_text(rest);
    char *text = rest + place.start;
    if (place.quoted_length == 0)
        return text;
    text[place.quoted_length - 1] = '\0';
    return text + 1;
}

char *arena_cut_value(char *line) {
    char *keyword = line + reader_gap_length(line);
    char *rest = keyword + reader_word_length(keyword);
    if (takes_text(keyword, (size_t)(rest - keyword)))
        return cut_text(rest);
    char *value = rest + reader_gap_length(rest);
    char *end = value;
    for (char *word = value; *word; word = end + reader_gap_length(end))
        end = word + reader_word_length(word);
    *end = '\0';
    return value;
}

static bool parse_text(Reader *reader, char text[ARENA_TEXT_SIZE], Error *error) {
    const char *value = cut_text(reader->rest);
    const size_t length = strlen(value);
    if (length == 0 || length >= ARENA_TEXT_SIZE)
        return error_set(error, "expected a text of 1 to %d bytes", ARENA_TEXT_SIZE - 1);
    memcpy(text, value, length + 1);
    reader->rest[0] = '\0';
    reader->has_semicolon = false;
    reader_warn_of_cut_text(reader, text);
    return true;
}

/* name TEXT */
static bool parse_name(Reader *reader, Arena *arena, Error *error) {
    return parse_text(reader, arena->name, error);
}

/* about TEXT */
static bool parse_about(Reader *reader, Arena *arena, Error *error) {
    return parse_text(reader, arena->about, error);
}

/* mode NAME */
static bool parse_mode(Reader *reader, Arena *arena, Error *error) {
    const char *names[MODE_COUNT + 1] = {NULL};
    int id = 0;
    for (int i = 0; i < MODE_COUNT; i++)
        names[i] = mode_at((ModeId)i)->name;
    if (!reader_choose(reader, names, TR_MARK("unknown mode"), &id, error))
        return false;
    arena->mode = mode_at((ModeId)id);
    return true;
}

/* look NAME */
static bool parse_look(Reader *reader, Arena *arena, Error *error) {
    int id = 0;
    if (!reader_choose(reader, LOOK_NAMES, TR_MARK("unknown look"), &id, error))
        return false;
    arena->look = (LookId)id;
    return true;
}

/* serve at X Y */
static bool parse_serve(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT};
    PropertyValues values;
    if (!properties_read(reader, allowed, 1, 1, &values, error))
        return false;
    arena->serve = values.of[PROPERTY_AT];
    return true;
}

/* gravity N */
static bool parse_gravity(Reader *reader, Arena *arena, Error *error) {
    return reader_number(reader, "gravity", (Range){0, 2e4, false}, UNIT_ACCELERATION,
                         &arena->gravity, error);
}

/* ball radius R */
static bool parse_ball(Reader *reader, Arena *arena, Error *error) {
    double radius = 0;
    if (!words_equal(reader_name(reader), "radius"))
        return error_set(error, "expected 'radius', as in 'ball radius 30'");
    if (!reader_number(reader, "radius", (Range){4, 40, false}, UNIT_LENGTH, &radius, error))
        return false;
    arena->own_ball_radius = radius;
    arena_set_ball_radius(arena, radius);
    return true;
}

/* rebuild always|never */
static bool parse_rebuild(Reader *reader, Arena *arena, Error *error) {
    static const char *const choices[] = {"always", "never", NULL};
    int choice = 0;
    if (!reader_choose(reader, choices, TR_MARK("unknown rebuild rule"), &choice, error))
        return false;
    arena->keeps_damage = choice == 1;
    return true;
}

/* pickups KIND ... */
static bool parse_pickups(Reader *reader, Arena *arena, Error *error) {
    do {
        if (!pickup_list_add_name(reader_name(reader), &arena->pickups, error))
            return false;
    } while (reader_has_word(reader));
    return true;
}

/* ground X Y X Y ... */
static bool parse_ground(Reader *reader, Arena *arena, Error *error) {
    Ground *ground = &arena->ground;
    if (!add_chain(reader, arena, PIECE_GROUND, ground, error))
        return false;
    for (int i = 0; i < ground->count; i++) {
        const Vec2 point = ground->points[i];
        if (i > 0 && point.x < ground->points[i - 1].x + 1e-3)
            return error_set(error, "ground goes left to right, but x = %g follows x = %g", point.x,
                             ground->points[i - 1].x);
        if (point.y < 0 || point.y > COURT_HEIGHT)
            return error_set(error, "ground: y = %g is outside the court, 0 to 900", point.y);
    }
    if (ground->points[0].x > 0 || ground->points[ground->count - 1].x < COURT_WIDTH)
        return error_set(error, "ground must span the court's whole width, from x = 0 to x = 1600");
    return true;
}

/* wall X Y X Y ... [bounce F] */
static bool parse_wall(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_BOUNCE};
    const int first = arena->piece_count;
    Ground line;
    PropertyValues values;
    if (!add_chain(reader, arena, PIECE_WALL, &line, error) ||
        !properties_read(reader, allowed, 1, 0, &values, error))
        return false;
    for (int i = first; i < arena->piece_count; i++)
        arena->pieces[i].bounce = values.of[PROPERTY_BOUNCE].x;
    return true;
}

/* box at X Y size W H [angle A] [spin S] [round R] [slide DX DY every S] [hits N] [bounce F] */
static bool parse_box(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT,    PROPERTY_SIZE,  PROPERTY_ANGLE,
                                         PROPERTY_SPIN,  PROPERTY_ROUND, PROPERTY_SLIDE,
                                         PROPERTY_EVERY, PROPERTY_HITS,  PROPERTY_BOUNCE};
    PropertyValues values;
    if (!properties_read(reader, allowed, 9, 2, &values, error))
        return false;
    const Box box = properties_box(&values);
    if (values.of[PROPERTY_SIZE].x == 0 && values.of[PROPERTY_SIZE].y == 0)
        return error_set(error, "size: a box needs a width or a height above 0");
    if (box.half.x < 0 || box.half.y < 0)
        return error_set(error, "round: at most half of the smaller size, which is %g",
                         real_min(values.of[PROPERTY_SIZE].x, values.of[PROPERTY_SIZE].y) / 2);
    Piece piece = {PIECE_BOX, box, .angle = trig_wrap(values.of[PROPERTY_ANGLE].x * DEGREE)};
    return apply_properties(&values, &piece, error) && add_piece(arena, piece, error);
}

/* circle at X Y radius R [slide DX DY every S] [hits N] [bounce F] */
static bool parse_circle(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT,    PROPERTY_RADIUS, PROPERTY_SLIDE,
                                         PROPERTY_EVERY, PROPERTY_HITS,   PROPERTY_BOUNCE};
    PropertyValues values;
    if (!properties_read(reader, allowed, 6, 2, &values, error))
        return false;
    if (values.of[PROPERTY_RADIUS].x == 0)
        return error_set(error, "radius: it must be above 0");
    const Box box = box_disc(values.of[PROPERTY_AT], values.of[PROPERTY_RADIUS].x);
    Piece piece = {.kind = PIECE_CIRCLE, .box = box};
    return apply_properties(&values, &piece, error) && add_piece(arena, piece, error);
}

/* bricks at X Y size W H grid COLUMNS ROWS [gap G] [hits N] [bounce F] */
static bool parse_bricks(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT,  PROPERTY_SIZE, PROPERTY_GRID,
                                         PROPERTY_GAP, PROPERTY_HITS, PROPERTY_BOUNCE};
    PropertyValues values;
    Piece brick = {.kind = PIECE_BOX};
    if (!properties_read(reader, allowed, 6, 3, &values, error) ||
        !apply_properties(&values, &brick, error))
        return false;
    if (brick.hits == 0)
        brick.hits = 1;
    const Vec2 at = values.of[PROPERTY_AT];
    const Vec2 size = values.of[PROPERTY_SIZE];
    const Vec2 grid = values.of[PROPERTY_GRID];
    const double gap = values.of[PROPERTY_GAP].x;
    const Vec2 pitch = {(size.x + gap) / grid.x, (size.y + gap) / grid.y};
    const Vec2 half = {(pitch.x - gap) / 2, (pitch.y - gap) / 2};
    if (half.x <= 0 || half.y <= 0)
        return error_set(error, "size: %g by %g leaves no room for %g by %g bricks with gaps of %g",
                         size.x, size.y, grid.x, grid.y, gap);
    for (int row = 0; row < (int)grid.y; row++) {
        for (int column = 0; column < (int)grid.x; column++) {
            const Vec2 center = {at.x + (column - (grid.x - 1) / 2) * pitch.x,
                                 at.y + (row - (grid.y - 1) / 2) * pitch.y};
            brick.box = box_upright(center, half, 0);
            if (!add_piece(arena, brick, error))
                return false;
        }
    }
    return true;
}

/* zone at X Y size W H [push DX DY] [angle A] */
static bool parse_zone(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT, PROPERTY_SIZE, PROPERTY_PUSH, PROPERTY_ANGLE};
    PropertyValues values;
    if (!properties_read(reader, allowed, 4, 2, &values, error))
        return false;
    const Box box = properties_box(&values);
    return arena_add_zone(arena, &box, values.of[PROPERTY_PUSH]) ||
           error_set(error, "too many zones; the limit is %d", ZONE_LIMIT);
}

static const Keyword KEYWORDS[KEYWORD_COUNT] = {
    [KEYWORD_NAME] = {"name", false, parse_name},
    [KEYWORD_ABOUT] = {"about", false, parse_about},
    [KEYWORD_MODE] = {"mode", false, parse_mode},
    [KEYWORD_SERVE] = {"serve", false, parse_serve},
    [KEYWORD_GRAVITY] = {"gravity", false, parse_gravity},
    [KEYWORD_GROUND] = {"ground", false, parse_ground},
    [KEYWORD_PICKUPS] = {"pickups", false, parse_pickups},
    [KEYWORD_BOX] = {"box", true, parse_box},
    [KEYWORD_CIRCLE] = {"circle", true, parse_circle},
    [KEYWORD_WALL] = {"wall", true, parse_wall},
    [KEYWORD_ZONE] = {"zone", true, parse_zone},
    [KEYWORD_BRICKS] = {"bricks", true, parse_bricks},
    [KEYWORD_BALL] = {"ball", false, parse_ball},
    [KEYWORD_LOOK] = {"look", false, parse_look},
    [KEYWORD_REBUILD] = {"rebuild", false, parse_rebuild},
};

const Keyword *keyword_at(KeywordId id) {
    return &KEYWORDS[id];
}
