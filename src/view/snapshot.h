/* A headless run that saves its last frame. It draws in memory, and needs no display. */
#ifndef PONG_VIEW_SNAPSHOT_H
#define PONG_VIEW_SNAPSHOT_H

#include "config/invocation.h"

bool snapshot_run(const Invocation *invocation, Session *session, Error *error);

#endif
