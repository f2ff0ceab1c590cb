/* Describes a kind of pickup: what it does and how it looks. pickups.c defines the kinds and
   pickup_at. This header is apart from pickups.h because arena.h and match.h need it. */
#ifndef PONG_GAME_PICKUP_KIND_H
#define PONG_GAME_PICKUP_KIND_H

#include "game/court.h"

#include <stdbool.h>
#include <stdint.h>

/* Recordings store these numbers, so a new kind goes last. */
typedef enum { PICKUP_GROW, PICKUP_SPLIT, PICKUP_BLASTER, PICKUP_KINDS } PickupKind;

/* One bit for each kind. */
typedef uint32_t PickupSet;

static inline PickupSet pickup_bit(int kind) {
    return (PickupSet)1 << kind;
}

enum { PICKUP_ICON_STROKES = 6 };

/* What is left of a pickup that a player has caught. It is active while either field is above 0. */
typedef struct {
    double seconds;
    int uses;
} PickupEffect;

/* A line with round ends, measured from the middle of an icon that is 48 units across. */
typedef struct {
    Vec2 from, to;
    double width;
} PickupStroke;

/* Each icon must differ from the others in shape as well as in colour. */
typedef struct {
    uint32_t color;   /* 0xRRGGBB */
    const char *text; /* may be NULL */
    PickupStroke strokes[PICKUP_ICON_STROKES];
    int place; /* in the row of active effects, counted from the end line */
} PickupIcon;

typedef struct {
    const char *name;    /* in an arena file; translated, in a list of the rules */
    const char *label;   /* its name for players; for tr */
    const char *lesson;  /* tells a new player what it does; for tr */
    PickupEffect effect; /* what catching it gives; the seconds run down by themselves */
    double scale;        /* multiplies the player's size while the effect is active */
    /* Optional. Called at the end of each step while the effect is active. */
    void (*act)(const Step *step, int player, PickupEffect *effect);
    PickupIcon icon;
} Pickup;

static inline bool pickup_effect_is_active(PickupEffect effect) {
    return effect.seconds > 0 || effect.uses > 0;
}

/* The description of a kind, which is static data. */
const Pickup *pickup_at(PickupKind kind);

#endif
