/* Every mode's look. */
#ifndef PONG_VIEW_COURT_MODES_TABLE_H
#define PONG_VIEW_COURT_MODES_TABLE_H

#include "view/court/modes/look.h"

const ModeLook *mode_look(const Mode *mode);

#endif
