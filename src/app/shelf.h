/* The arenas that the title offers: the built-in ones, and any number of the user's own. */
#ifndef PONG_APP_SHELF_H
#define PONG_APP_SHELF_H

#include "config/options.h"
#include "game/picture.h"
#include "view/draw/canvas.h"

typedef struct {
    char source[PATH_SIZE]; /* its name or path, as the arena option takes it */
    bool broken;            /* then `arena` is a bare court, and choosing it says why */
    Arena arena;
    Picture picture; /* of a match that is about to start in it */
} ShelfEntry;

/* All zeros is empty. */
typedef struct {
    ShelfEntry *entries;
    int count;
} Shelf;

/* Reads an arena, in place of any earlier reading of it. Its index, or -1 if memory runs out. */
int shelf_read(Shelf *shelf, const char *source);

/* Its index, or -1. */
int shelf_find(const Shelf *shelf, const char *source);

void shelf_free(Shelf *shelf);

/* The arena's name; or, if the font cannot show that, its file's, for which `spare` is used. */
const char *shelf_label(Canvas *canvas, const Arena *arena, const char *source,
                        char spare[PATH_SIZE]);

#endif
