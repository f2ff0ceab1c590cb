/* Every look. */
#ifndef PONG_VIEW_COURT_LOOKS_TABLE_H
#define PONG_VIEW_COURT_LOOKS_TABLE_H

#include "game/look.h"
#include "view/court/looks/look.h"

/* The arcade theme has one look for all. */
const ArenaLook *look_at(const Theme *theme, LookId id);

#endif
