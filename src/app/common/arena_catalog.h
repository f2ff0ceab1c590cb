/* The arenas that the title offers: the built-in ones, and then the user's own. There may be
   hundreds, so only those whose thumbnails are on screen stay in memory. */
#ifndef PONG_APP_COMMON_ARENA_CATALOG_H
#define PONG_APP_COMMON_ARENA_CATALOG_H

#include "config/arena/folder.h"
#include "game/picture.h"
#include "view/court/flicker.h"
#include "view/draw/canvas.h"

typedef struct {
    const char *source; /* its name or path, as the arena option takes it */
    const Mode *mode;   /* NULL if the arena cannot be loaded */
    char *error;        /* why it cannot be loaded, or NULL */
} CatalogEntry;

typedef struct {
    int entry; /* the index of the entry that it shows, or -1 */
    Arena arena;
    Picture picture; /* a match in that arena, before the first serve */
    Flicker flicker;
} Thumbnail;

/* Sets all but `entry`. A broken arena gives an empty court. */
void thumbnail_load(Thumbnail *thumbnail, const char *source);

enum { THUMBNAIL_LIMIT = 12 }; /* more than the title shows at once */

/* All zeros is an empty catalog. Fill `list`, then call catalog_load; call catalog_free at the
   end. */
typedef struct {
    PathList list;
    CatalogEntry *entries;
    int count;
    Thumbnail *thumbnails;
    int oldest; /* the thumbnail to replace next */
} ArenaCatalog;

/* Reads every arena in the list. If memory runs out, the catalog is left empty. */
void catalog_load(ArenaCatalog *catalog);

/* Reads one entry's arena again. False if it is broken. */
bool catalog_read(ArenaCatalog *catalog, int entry);

/* The index of the entry with this name or path, or -1. */
int catalog_find(const ArenaCatalog *catalog, const char *source);

/* The thumbnail is valid until the next call. For a broken arena it shows an empty court. */
const Thumbnail *catalog_thumbnail(ArenaCatalog *catalog, int entry);

void catalog_free(ArenaCatalog *catalog);

/* The name to show for an arena. If `arena` is NULL or the font cannot draw its name, this is the
   file's name, which is written to `buffer`. */
const char *catalog_label(Canvas *canvas, const Arena *arena, const char *source,
                          char buffer[PATH_SIZE]);

#endif
