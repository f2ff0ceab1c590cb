/* Puts what the judge found into words. */
#ifndef PONG_RECORD_INCIDENT_H
#define PONG_RECORD_INCIDENT_H

#include "config/options.h"
#include "game/session.h"
#include "verify/judge.h"

/* Such as "tick 31: a ball entered a solid (ball 0, p2, 20 units deep, from 1425, 450)". */
void incident_describe(const Incident *incident, const Arena *arena, Error *out);

/* The shell command that plays this match up to and including `tick`, under the judge. `options`
   are those that `setup` was made from. */
void incident_command(const Options *options, const MatchSetup *setup, int64_t tick, Error *out);

#endif
