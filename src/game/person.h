/* What a player is called, and the colour that they like. Neither changes a match. */
#ifndef PONG_GAME_PERSON_H
#define PONG_GAME_PERSON_H

enum { PERSON_NAME_LIMIT = 60, PERSON_NAME_SIZE = PERSON_NAME_LIMIT + 1 }; /* in bytes */

/* A player's colour. Recordings and online messages hold these numbers, so add to the end. */
typedef enum {
    KIT_NONE, /* no wish: the side's usual colour */
    KIT_BLUE,
    KIT_ORANGE,
    KIT_YELLOW,
    KIT_PURPLE,
    KIT_GREEN,
    KIT_PINK,
    KIT_MINT,
    KIT_COUNT
} Kit;

/* All zeros is nobody in particular. The name is valid as config/names.h says. */
typedef struct {
    char name[PERSON_NAME_SIZE];
    Kit kit; /* the colour that they play in, unless it is too like their opponent's */
} Person;

#endif
