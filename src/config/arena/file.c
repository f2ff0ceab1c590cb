#include "config/arena/file.h"

#include "config/arena/keywords.h"
#include "embedded_arenas.h"
#include "game/match.h"
#include "game/modes/mode.h"

#include <string.h>

/* Each check_ function returns the number of the bad line, with the reason in `error`, or 0. */

static int check_mode(const Arena *arena, const ArenaLines *lines, Error *error) {
    const Mode *mode = arena->mode;
    if (!mode->needs_ground && arena->ground.count > 0) {
        error_set(error, "ground needs 'mode volley'; in %s, use a wall", mode->name);
        return lines->ground;
    }
    if (mode->needs_ground && arena->ground.count == 0) {
        error_set(error, "%s needs ground, such as 'ground 0 820  1600 820'", mode->name);
        return lines->mode;
    }
    if (mode->needs_ground && arena->gravity == 0) {
        error_set(error, "gravity: %s needs it above 0", mode->name);
        return lines->gravity;
    }
    return 0;
}

static Box player_start_box(const Arena *arena, int side, double size) {
    const Player player = arena->mode->player_at_start(arena, side, size);
    return arena->mode->box(&player);
}

static int check_serve(const Arena *arena, const ArenaLines *lines, Error *error) {
    const Box ball = box_disc(arena->serve, arena->ball_radius);
    const Bounds bounds = box_bounds(&ball);
    const int line = lines->serve ? lines->serve : lines->ground;
    if (bounds.min.x < 0 || bounds.min.y < 0 || bounds.max.x > COURT_WIDTH ||
        bounds.max.y > COURT_HEIGHT) {
        const double r = arena->ball_radius;
        error_set(error, "the serve point must have x from %g to %g and y from %g to %g", r,
                  COURT_WIDTH - r, r, COURT_HEIGHT - r);
        return line;
    }
    if (arena_is_underground(arena, arena->serve)) {
        error_set(error, "the serve point is under the ground");
        return line;
    }
    for (int side = 0; side < SIDES; side++) {
        /* The largest player that the options allow. */
        const Box player_box = player_start_box(arena, side, COURT_HEIGHT);
        if (box_overlaps_deeply(&ball, &player_box)) {
            error_set(error, "the serve point is in the way of p%d", side + 1);
            return line;
        }
    }
    return 0;
}

static void report_blocked_start(const Mode *mode, bool moves, int player, double x, Error *error) {
    if (mode->jumps)
        error_set(error,
                  moves ? TR_MARK("this solid would sweep over p%d's runner's start at x = %g")
                        : TR_MARK("this solid covers p%d's runner's start at x = %g"),
                  player, x);
    else
        error_set(error,
                  moves ? TR_MARK("this solid would sweep over p%d's paddle lane at x = %g")
                        : TR_MARK("this solid covers p%d's paddle lane at x = %g"),
                  player, x);
}

static int check_pieces(const Arena *arena, const ArenaLines *lines, Error *error) {
    const Box ball = box_disc(arena->serve, arena->ball_radius);
    for (int i = 0; i < arena->piece_count; i++) {
        const Piece *piece = &arena->pieces[i];
        const bool moves = piece->spin != 0 || piece->period > 0;
        if (arena_piece_ever_overlaps(piece, &ball)) {
            error_set(
                error,
                moves
                    ? TR_MARK(
                          "this solid would sweep over the serve point at %g %g; move one of them")
                    : TR_MARK("this solid covers the serve point at %g %g; move one of them"),
                arena->serve.x, arena->serve.y);
            return lines->pieces[i];
        }
        for (int side = 0; side < SIDES && piece->kind != PIECE_GROUND; side++) {
            const Box player_box = player_start_box(arena, side, arena->mode->clearance_size);
            if (arena_piece_ever_overlaps(piece, &player_box)) {
                report_blocked_start(arena->mode, moves, side + 1, player_box.center.x, error);
                return lines->pieces[i];
            }
        }
    }
    return 0;
}

static int check_arena(const Arena *arena, const ArenaLines *lines, Error *error) {
    int fault = check_mode(arena, lines, error);
    if (!fault)
        fault = check_serve(arena, lines, error);
    return fault ? fault : check_pieces(arena, lines, error);
}

typedef struct {
    const char *names[KEYWORD_COUNT + 1];
    int given_on[KEYWORD_COUNT]; /* the line of each keyword, or 0 */
    ArenaLines *lines;
    size_t text_length; /* of all lines so far, even if they overflow Arena.text */
} ArenaParser;

static void append_to_arena_text(ArenaParser *parser, const char *line,
                                 char text[ARENA_SOURCE_SIZE]) {
    const size_t start = parser->text_length;
    parser->text_length += strlen(line) + 1;
    if (parser->text_length < ARENA_SOURCE_SIZE)
        (void)snprintf(text + start, ARENA_SOURCE_SIZE - start, "%s\n", line);
    else
        text[0] = '\0';
}

static bool parse_line(ArenaParser *parser, Reader *reader, Arena *arena, Error *error) {
    int row = 0;
    append_to_arena_text(parser, reader->rest, arena->text);
    if (!reader_choose(reader, parser->names, TR_MARK("unknown keyword"), &row, error))
        return false;
    const Keyword *keyword = keyword_at((KeywordId)row);
    if (!keyword->repeats && parser->given_on[row])
        return error_set(error, "'%s' is already given on line %d", keyword->name,
                         parser->given_on[row]);
    parser->given_on[row] = reader->line;

    const int first_piece = arena->piece_count;
    if (!keyword->parse(reader, arena, error))
        return false;
    for (int i = first_piece; i < arena->piece_count; i++)
        parser->lines->pieces[i] = reader->line;
    return !reader_has_word(reader) ||
           error_set(error, "unexpected '%s' at the end of the line",
                     excerpt(reader->rest + reader_gap_length(reader->rest)).text);
}

int arena_parse_lines(Reader *reader, Arena *arena, ArenaLines *lines, Error *error) {
    ArenaParser parser = {.lines = lines};
    for (int row = 0; row < KEYWORD_COUNT; row++)
        parser.names[row] = keyword_at((KeywordId)row)->name;
    arena_init(arena, mode_at(MODE_PONG));
    (void)snprintf(arena->name, sizeof arena->name, ARENA_UNNAMED);
    reader->find_comment = arena_find_comment;
    while (reader_next_line(reader)) {
        if (!parse_line(&parser, reader, arena, error))
            return reader->line;
    }
    if (parser.text_length == 0) {
        error_set(error, "the file is empty, so the court is bare");
        reader_warn(reader, 1, error);
    }
    lines->mode = parser.given_on[KEYWORD_MODE];
    lines->serve = parser.given_on[KEYWORD_SERVE];
    lines->gravity = parser.given_on[KEYWORD_GRAVITY];
    lines->ground = parser.given_on[KEYWORD_GROUND];
    if (!lines->gravity)
        arena->gravity = arena->mode->gravity;
    if (!lines->serve)
        arena->serve = arena->mode->serve;
    if (!parser.given_on[KEYWORD_LOOK])
        arena->look = arena->mode->look;
    const int fault = check_arena(arena, lines, error);
    if (!fault && arena->mode->finish_arena)
        arena->mode->finish_arena(arena);
    return fault;
}

bool arena_parse(Reader *reader, Arena *arena, Error *error) {
    ArenaLines lines = {0};
    const int fault = arena_parse_lines(reader, arena, &lines, error);
    return !fault || reader_prefix_location(reader, fault, error);
}

bool arena_parse_and_close(Reader *reader, Arena *arena, WarningSink warnings, Error *error) {
    reader_set_warning_sink(reader, warnings);
    const bool parsed = arena_parse(reader, arena, error);
    reader_close(reader);
    return parsed;
}

const char *const *arena_names(void) {
    return embedded_arenas_names;
}

bool arena_open(Reader *reader, const char *name, Error *error) {
    int index = words_find(name, arena_names());
    if (index >= 0)
        return reader_open_bytes(reader, name, embedded_arenas_bytes[index],
                                 embedded_arenas_sizes[index], error);
    if (reader_open(reader, name, error))
        return true;
    if (strpbrk(name, "./\\") == NULL) { /* a bare word is likelier a mistyped name than a file */
        const Error as_file = *error;
        words_choose(name, arena_names(), TR_MARK("unknown arena"), &index, error);
        error_append(error, ", or a file (");
        error_append_error(error, &as_file);
        error_append(error, ")");
    }
    return false;
}

bool arena_load_and_warn(const char *name_or_path, Arena *arena, WarningSink warnings,
                         Error *error) {
    Reader reader;
    return arena_open(&reader, name_or_path, error) &&
           arena_parse_and_close(&reader, arena, warnings, error);
}

bool arena_load(const char *name_or_path, Arena *arena, Error *error) {
    return arena_load_and_warn(name_or_path, arena, (WarningSink){NULL, NULL}, error);
}
