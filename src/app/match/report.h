/* What there is to say about a match that is over. */
#ifndef PONG_APP_MATCH_REPORT_H
#define PONG_APP_MATCH_REPORT_H

#include "app/match/current.h"
#include "view/ui/outcome.h"

/* It points into `current`. */
Outcome describe_outcome(const CurrentMatch *current);

/* The person who has won, or has made a best run; or NOBODY. */
int celebrated_side(const CurrentMatch *current);

#endif
