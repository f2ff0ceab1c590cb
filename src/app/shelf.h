/* The arenas that the title offers: the built-in ones, and then the user's own. There may be
   hundreds, so only the few whose pictures are being shown are kept whole. */
#ifndef PONG_APP_SHELF_H
#define PONG_APP_SHELF_H

#include "config/arena/list.h"
#include "game/picture.h"
#include "view/draw/canvas.h"

typedef struct {
    const char *source; /* its name or path, as the arena option takes it */
    const Mode *mode;   /* NULL if it is broken, */
    char *trouble;      /* and then this says why */
} ShelfEntry;

typedef struct {
    int entry; /* whose it is, or -1 */
    Arena arena;
    Picture picture; /* of a match that is about to start in it */
} Thumbnail;

enum { THUMBNAIL_LIMIT = 12 }; /* more than the title shows at once */

/* All zeros is empty. Fill `list`, and then call shelf_stock. */
typedef struct {
    ArenaList list;
    ShelfEntry *entries;
    int count;
    Thumbnail *thumbnails;
    int oldest; /* of the thumbnails */
} Shelf;

/* Reads every arena in the list. If memory runs out, the shelf is empty. */
void shelf_stock(Shelf *shelf);

/* Reads one again. False if it is broken. */
bool shelf_read(Shelf *shelf, int entry);

/* Its index, or -1. */
int shelf_find(const Shelf *shelf, const char *source);

/* It is good until the next call. A broken arena's is of a bare court. */
const Thumbnail *shelf_thumbnail(Shelf *shelf, int entry);

void shelf_free(Shelf *shelf);

/* The arena's name; or, if the font cannot show that or `arena` is NULL, its file's, for which
   `spare` is used. */
const char *shelf_label(Canvas *canvas, const Arena *arena, const char *source,
                        char spare[PATH_SIZE]);

#endif
