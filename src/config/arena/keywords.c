#include "config/arena/keywords.h"

bool keyword_add_piece(Arena *arena, Piece piece, Error *error) {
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

bool keyword_add_chain(Reader *reader, Arena *arena, PieceKind kind, Ground *line, Error *error) {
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
        if (!keyword_add_piece(arena, (Piece){.kind = kind, .box = box_segment(from, to)}, error))
            return false;
        line->points[line->count] = to;
    }
    return true;
}
_Static_assert((int)GROUND_POINT_LIMIT > (int)PIECE_LIMIT, "the piece limit bounds a chain");
