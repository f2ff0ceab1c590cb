/* The arenas that the title offers: the built-in ones, and then the user's own. There may be
   hundreds, so only the few whose pictures are being shown are kept whole. */
#ifndef PONG_APP_COMMON_ARENA_CATALOG_H
#define PONG_APP_COMMON_ARENA_CATALOG_H

#include "config/arena/folder.h"
#include "game/picture.h"
#include "view/draw/canvas.h"

typedef struct {
    const char *source; /* its name or path, as the arena option takes it */
    const Mode *mode;   /* NULL if it is broken, */
    char *error;        /* and then this says why */
} CatalogEntry;

typedef struct {
    int entry; /* whose it is, or -1 */
    Arena arena;
    Picture picture; /* of a match that is about to start in it */
} Thumbnail;

enum { THUMBNAIL_LIMIT = 12 }; /* more than the title shows at once */

/* All zeros is empty. Fill `list`, and then call catalog_load. */
typedef struct {
    ArenaList list;
    CatalogEntry *entries;
    int count;
    Thumbnail *thumbnails;
    int oldest; /* of the thumbnails */
} ArenaCatalog;

/* Reads every arena in the list. If memory runs out, the shelf is empty. */
void catalog_load(ArenaCatalog *catalog);

/* Reads one again. False if it is broken. */
bool catalog_read(ArenaCatalog *catalog, int entry);

/* Its index, or -1. */
int catalog_find(const ArenaCatalog *catalog, const char *source);

/* It is good until the next call. A broken arena's is of a bare court. */
const Thumbnail *catalog_thumbnail(ArenaCatalog *catalog, int entry);

void catalog_free(ArenaCatalog *catalog);

/* The arena's name; or, if the font cannot show that or `arena` is NULL, its file's, for which
   `buffer` is used. */
const char *catalog_label(Canvas *canvas, const Arena *arena, const char *source,
                          char buffer[PATH_SIZE]);

#endif
