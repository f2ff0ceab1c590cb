/* Every mode. */
#ifndef PONG_GAME_MODES_MODE_TABLE_H
#define PONG_GAME_MODES_MODE_TABLE_H

#include "game/modes/mode.h"

const Mode *mode_at(ModeId id);

#endif
