/* Where two people who are apart see the arena, the rules and the round trip, and say when they are
   ready. Either can change the arena, and the host the rules. */
#ifndef PONG_APP_SCREENS_ONLINE_LOBBY_H
#define PONG_APP_SCREENS_ONLINE_LOBBY_H

#include "app/online/news.h"
#include "app/online/online.h"
#include "app/screens/screen.h"
#include "app/screens/title/arena_picker.h"
#include "view/court/scene.h"

typedef struct {
    Navigation *navigation; /* its subject is a Meeting */
    Online *online;
    const News *news;
    ArenaPicker *picker;
    Session session; /* the match on offer, as it would begin, */
    Scene scene;     /* and its picture; both are made afresh when they are needed */
} LobbyScreen;

extern const Screen LOBBY_SCREEN;

/* If this end is hosting, it offers the arena that the options name. */
void lobby_offer_chosen_arena(const LobbyScreen *screen);

/* A host's own choice of arena becomes the one that the guest has made, if any. */
void lobby_catch_up(const LobbyScreen *screen);

#endif
