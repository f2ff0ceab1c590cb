/* Finding the other player of an online game: a host's link, a guest's wait, or what went wrong. */
#ifndef PONG_APP_SCREENS_ONLINE_INVITE_H
#define PONG_APP_SCREENS_ONLINE_INVITE_H

#include "app/online/online.h"
#include "app/screens/typing.h"

typedef enum {
    INVITE_OPENING, /* a room, on a relay */
    INVITE_WAITING, /* for a guest */
    INVITE_JOINING,
    INVITE_STOPPED
} InviteStage;

typedef struct {
    Navigation *navigation; /* its subject is a Meeting */
    Online *online;
    TypingScreen *typing;
    Notice *notice;
    InviteStage stage;       /* as it was last seen */
    bool wants_focus;        /* on its likeliest button, as they have changed */
    int shown;               /* which of the host's links */
    char copied[LINK_SIZE];  /* the link that it has put on the clipboard, or "" */
    char tried[LINK_SIZE];   /* the link that it last tried to join by, or "" */
    char joined[LINK_SIZE];  /* the last of those, for coming back to */
    char on_hand[LINK_SIZE]; /* somebody else's, which it found there; or "" */
} InviteScreen;

extern const Screen INVITE_SCREEN;

#endif
