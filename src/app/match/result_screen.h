/* What there is to say about a match that is over. */
#ifndef PONG_APP_MATCH_RESULT_SCREEN_H
#define PONG_APP_MATCH_RESULT_SCREEN_H

#include "app/match/current.h"
#include "view/ui/outcome.h"

#endif
