#include "game/script.h"

Input script_input(ScriptCursor *place, int64_t tick) {
    const Script *script = place->script;
    for (; place->next_cue < script->count && script->cues[place->next_cue].tick <= tick;
         place->next_cue++) {
        if (script->cues[place->next_cue].side == place->side)
            place->held = script->cues[place->next_cue].input;
    }
    return place->held;
}
