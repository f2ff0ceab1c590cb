/* The lines of an arena file that add a shape. Each reads the rest of the current line. */
#ifndef PONG_CONFIG_ARENA_SHAPES_H
#define PONG_CONFIG_ARENA_SHAPES_H

#include "config/reader.h"
#include "game/arena.h"

bool arena_parse_box(Reader *reader, Arena *arena, Error *error);
bool arena_parse_circle(Reader *reader, Arena *arena, Error *error);
bool arena_parse_zone(Reader *reader, Arena *arena, Error *error);
bool arena_parse_wall(Reader *reader, Arena *arena, Error *error);
bool arena_parse_ground(Reader *reader, Arena *arena, Error *error);
bool arena_parse_serve(Reader *reader, Arena *arena, Error *error);

#endif
