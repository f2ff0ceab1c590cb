/* One saved match in a list: a picture of its longest rally, its arena, its score and its date. */
#ifndef PONG_APP_RECORDINGS_MATCHES_SCREEN_H
#define PONG_APP_RECORDINGS_MATCHES_SCREEN_H

#include "app/match/library.h"
#include "app/recordings/viewer.h"
#include "view/ui/rect.h"

#define ROW_HEIGHT 62.0

enum { ROW_LIMIT = 10 }; /* that are shown at once */

typedef struct {
    int index; /* of its match in the library */
    bool is_loaded;
    Arena arena;
    Scene scene;
} Thumbnail;

/* Those of the rows last drawn. All zeros is none. */
typedef struct {
    Thumbnail *slots[ROW_LIMIT];
} Thumbnails;

#endif
