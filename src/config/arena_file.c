#include "config/arena_file.h"

#include "config/arena_shapes.h"
#include "embedded_arenas.h"
#include "game/player.h"

#include <string.h>

static const double VOLLEY_GRAVITY = 1800;
static const Vec2 VOLLEY_SERVE = {COURT_WIDTH / 2, 200};

typedef enum {
    KEY_NAME,
    KEY_ABOUT,
    KEY_MODE,
    KEY_SERVE,
    KEY_GRAVITY,
    KEY_GROUND,
    KEY_PICKUPS, /* this and those before it may appear once */
    KEY_BOX,
    KEY_CIRCLE,
    KEY_WALL,
    KEY_ZONE,
    KEY_COUNT
} Keyword;

static const char *const KEYWORDS[KEY_COUNT + 1] = {"name",    "about",  "mode",    "serve",
                                                    "gravity", "ground", "pickups", "box",
                                                    "circle",  "wall",   "zone",    NULL};

/* Where things stood in the file, for the checks that need all of it. 0 is nowhere. */
typedef struct {
    int keywords[KEY_COUNT];
    int pieces[PIECE_LIMIT];
} Lines;

static bool parse_text(const Reader *reader, char text[ARENA_TEXT_SIZE], Error *error) {
    const size_t length = strlen(reader->rest);
    if (length == 0 || length >= ARENA_TEXT_SIZE)
        return error_set(error, "expected a text of 1 to %d bytes", ARENA_TEXT_SIZE - 1);
    memcpy(text, reader->rest, length + 1);
    reader->rest[0] = '\0';
    return true;
}

static bool parse_name(Reader *reader, Arena *arena, Error *error) {
    return parse_text(reader, arena->name, error);
}

static bool parse_about(Reader *reader, Arena *arena, Error *error) {
    return parse_text(reader, arena->about, error);
}

static bool parse_mode(Reader *reader, Arena *arena, Error *error) {
    static const char *const modes[] = {"pong", "volley", NULL};
    int mode = 0;
    if (!words_choose(reader_has_word(reader) ? reader_word(reader) : "", modes, "mode", &mode,
                      error))
        return false;
    arena->mode = (Mode)mode;
    return true;
}

static bool parse_gravity(Reader *reader, Arena *arena, Error *error) {
    return reader_number(reader, "gravity", (Range){0, 2e4, false}, &arena->gravity, error);
}

static bool parse_pickups(Reader *reader, Arena *arena, Error *error) {
    static const char *const kinds[] = {"grow", "split", "blaster", NULL};
    bool offered[PICKUP_KINDS] = {false};
    do {
        int kind = 0;
        if (!words_choose(reader_has_word(reader) ? reader_word(reader) : "", kinds, "pickup",
                          &kind, error))
            return false;
        offered[kind] = true;
    } while (reader_has_word(reader));
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (offered[kind])
            arena->pickups[arena->pickup_count++] = (PickupKind)kind;
    }
    return true;
}

static bool parse_line(Reader *reader, Arena *arena, Lines *lines, Error *error) {
    static bool (*const parsers[KEY_COUNT])(Reader *, Arena *, Error *) = {
        parse_name,         parse_about,        parse_mode,      arena_parse_serve,
        parse_gravity,      arena_parse_ground, parse_pickups,   arena_parse_box,
        arena_parse_circle, arena_parse_wall,   arena_parse_zone};
    int keyword = 0;
    if (!words_choose(reader_word(reader), KEYWORDS, "keyword", &keyword, error))
        return false;
    if (keyword <= KEY_PICKUPS && lines->keywords[keyword])
        return error_set(error, "'%s' is already given on line %d", KEYWORDS[keyword],
                         lines->keywords[keyword]);
    lines->keywords[keyword] = reader->line;

    const int first_piece = arena->piece_count;
    if (!parsers[keyword](reader, arena, error))
        return false;
    for (int i = first_piece; i < arena->piece_count; i++)
        lines->pieces[i] = reader->line;
    return !reader_has_word(reader) ||
           error_set(error, "unexpected '%s' at the end of the line", excerpt(reader->rest).text);
}

/* Each check returns the line at fault, or 0. */

static int check_mode(const Arena *arena, const Lines *lines, Error *error) {
    if (arena->mode == MODE_PONG && arena->ground.count > 0) {
        error_set(error, "ground needs 'mode volley'; in pong, use a wall");
        return lines->keywords[KEY_GROUND];
    }
    if (arena->mode == MODE_VOLLEY && arena->ground.count == 0) {
        error_set(error, "volley needs ground, such as 'ground 0 820  1600 820'");
        return lines->keywords[KEY_MODE];
    }
    if (arena->mode == MODE_VOLLEY && arena->gravity == 0) {
        error_set(error, "gravity: volley needs it above 0");
        return lines->keywords[KEY_GRAVITY];
    }
    return 0;
}

static bool intrudes(const Box *a, const Box *b) {
    Overlap overlap;
    return overlap_boxes(a, b, &overlap) && overlap.depth > 0;
}

/* What a player needs kept clear: the whole lane, or the place where a runner starts. */
static Box player_room(const Arena *arena, int side) {
    const bool volley = arena->mode == MODE_VOLLEY;
    const Player player = player_at_start(arena, side, volley ? USUAL_PADDLE_SIZE : COURT_HEIGHT);
    return player_box(&player, arena->mode);
}

static int check_serve(const Arena *arena, const Lines *lines, Error *error) {
    const Box ball = box_disc(arena->serve, BALL_RADIUS);
    const Bounds bounds = box_bounds(&ball);
    const int line = lines->keywords[lines->keywords[KEY_SERVE] ? KEY_SERVE : KEY_GROUND];
    if (bounds.min.x < 0 || bounds.min.y < 0 || bounds.max.x > COURT_WIDTH ||
        bounds.max.y > COURT_HEIGHT) {
        error_set(error, "the serve point must have x from 10 to 1590 and y from 10 to 890");
        return line;
    }
    if (arena->mode == MODE_VOLLEY &&
        arena->serve.y > ground_height(&arena->ground, arena->serve.x)) {
        error_set(error, "the serve point is under the ground");
        return line;
    }
    for (int side = 0; side < SIDES; side++) {
        /* The largest player that the options allow. */
        const Player player = player_at_start(arena, side, COURT_HEIGHT);
        const Box room = player_box(&player, arena->mode);
        if (intrudes(&ball, &room)) {
            error_set(error, "the serve point is in the way of p%d", side + 1);
            return line;
        }
    }
    return 0;
}

static int check_pieces(const Arena *arena, const Lines *lines, Error *error) {
    const Box ball = box_disc(arena->serve, BALL_RADIUS);
    for (int i = 0; i < arena->piece_count; i++) {
        const Box cover = arena_piece_cover(&arena->pieces[i]);
        const char *verb = arena->pieces[i].spin != 0 ? "would sweep over" : "covers";
        if (intrudes(&cover, &ball)) {
            error_set(error, "this solid %s the serve point at %g %g; move one of them", verb,
                      arena->serve.x, arena->serve.y);
            return lines->pieces[i];
        }
        for (int side = 0; side < SIDES && arena->pieces[i].kind != PIECE_GROUND; side++) {
            const Box room = player_room(arena, side);
            if (intrudes(&cover, &room)) {
                error_set(error, "this solid %s p%d's %s at x = %g", verb, side + 1,
                          arena->mode == MODE_VOLLEY ? "runner's start" : "paddle lane",
                          room.center.x);
                return lines->pieces[i];
            }
        }
    }
    return 0;
}

bool arena_parse(Reader *reader, Arena *arena, Error *error) {
    Lines lines = {{0}, {0}};
    arena_init(arena);
    (void)snprintf(arena->name, sizeof arena->name, "Untitled");
    while (reader_next_line(reader)) {
        if (!parse_line(reader, arena, &lines, error))
            return reader_locate(reader, reader->line, error);
    }
    if (arena->mode == MODE_VOLLEY && !lines.keywords[KEY_GRAVITY])
        arena->gravity = VOLLEY_GRAVITY;
    if (arena->mode == MODE_VOLLEY && !lines.keywords[KEY_SERVE])
        arena->serve = VOLLEY_SERVE;

    int fault = check_mode(arena, &lines, error);
    if (!fault)
        fault = check_serve(arena, &lines, error);
    if (!fault)
        fault = check_pieces(arena, &lines, error);
    return !fault || reader_locate(reader, fault, error);
}

const char *const *arena_names(void) {
    return embedded_arenas_names;
}

static bool open_arena(Reader *reader, const char *name, Error *error) {
    int index = words_find(name, arena_names());
    if (index >= 0)
        return reader_open_bytes(reader, name, embedded_arenas_bytes[index],
                                 embedded_arenas_sizes[index], error);
    if (reader_open(reader, name, error))
        return true;
    if (strpbrk(name, "./\\") == NULL) { /* a bare word is likelier a mistyped name than a file */
        const Error as_file = *error;
        words_choose(name, arena_names(), "arena", &index, error);
        error_append(error, ", or a file (%s)", as_file.text);
    }
    return false;
}

bool arena_load(const char *name_or_path, Arena *arena, Error *error) {
    Reader reader;
    if (!open_arena(&reader, name_or_path, error))
        return false;
    const bool parsed = arena_parse(&reader, arena, error);
    reader_close(&reader);
    return parsed;
}
