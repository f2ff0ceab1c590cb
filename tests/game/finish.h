/* A whole match, without the judge and so at full speed. */
#ifndef PONG_TESTS_FINISH_H
#define PONG_TESTS_FINISH_H

#include "game/session.h"

/* Plays the setup to its end, or for ten minutes. The match is good until the next call. */
const Match *finish_match(const MatchSetup *setup);

#endif
