/* A fingerprint of a match. */
#ifndef PONG_GAME_HASH_H
#define PONG_GAME_HASH_H

#include "game/match.h"

/* Covers the whole state, and is the same on every platform and in every release. */
uint64_t match_hash(const Match *match);

#endif
