/* The structs that the game's headers name to each other without looking inside. */
#ifndef PONG_GAME_TYPES_H
#define PONG_GAME_TYPES_H

typedef struct Arena Arena;
typedef struct Match Match;
typedef struct Player Player;
typedef struct PlayerHit PlayerHit;
typedef struct Step Step;
typedef struct Tactics Tactics;

#endif
