/* The workshop's File menu, and the list of arenas to start from. They share a struct. */
#ifndef PONG_APP_SCREENS_WORKSHOP_FILE_H
#define PONG_APP_SCREENS_WORKSHOP_FILE_H

#include "app/screens/screen.h"
#include "app/workshop/keeping.h"

enum { OPEN_LIST_LENGTH = 40, OPEN_NAME_SIZE = 96 };

typedef struct {
    WorkshopDocument *document;
    Canvas *canvas;
    ArenaList arenas; /* owned */
    int first;        /* of those that are listed at once */
    char names[OPEN_LIST_LENGTH][OPEN_NAME_SIZE];
    char helps[OPEN_LIST_LENGTH][2 * OPEN_NAME_SIZE]; /* they name the files */
} WorkshopFileScreen;

extern const Screen WORKSHOP_FILE_SCREEN, WORKSHOP_OPEN_SCREEN;

#endif
