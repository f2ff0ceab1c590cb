/* Plays a whole match at full speed, without the judge. */
#ifndef PONG_TESTS_FINISH_H
#define PONG_TESTS_FINISH_H

#include "game/session.h"

/* Plays the setup to its end, or for ten minutes. The match is valid until the next call. */
const Match *finish_match(const MatchSetup *setup);

#endif
