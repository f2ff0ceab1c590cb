/* The list of saved matches, and the question that comes before one is deleted. */
#ifndef PONG_APP_SCREENS_RECORDINGS_MATCHES_H
#define PONG_APP_SCREENS_RECORDINGS_MATCHES_H

#include "app/screens/recordings/match_row.h"
#include "app/screens/recordings/watch.h"

typedef struct {
    Navigation *navigation; /* the question's subject is the match's place in the library */
    Library *library;
    WatchScreen *watch;
    Notice *notice;
    RowPictures pictures;
} MatchesScreen;

/* Both take a MatchesScreen. */
extern const Screen MATCHES_SCREEN, DELETE_SCREEN;

#endif
