#include "config/script_file.h"

#include <stdlib.h>

typedef enum {
    SCRIPT_UP,
    SCRIPT_DOWN,
    SCRIPT_LEFT,
    SCRIPT_RIGHT,
    SCRIPT_ACTION,
    SCRIPT_NONE
} ScriptKey;

bool script_parse_keys(Reader *reader, Input *input, Error *error) {
    static const char *const names[] = {"up", "down", "left", "right", "action", "none", NULL};
    bool held[SCRIPT_NONE + 1] = {false};
    int count = 0;
    for (; reader_has_word(reader); count++) {
        int key = 0;
        if (!reader_choose(reader, names, "unknown key", &key, error))
            return false;
        held[key] = true;
    }
    if (count == 0)
        return error_set(error, "no keys follow the player; write 'none' to let go of them all");
    if (held[SCRIPT_NONE] && count > 1)
        return error_set(error, "'none' cannot go with other keys");
    *input = (Input){input_axis(held[SCRIPT_RIGHT] - held[SCRIPT_LEFT]),
                     input_axis(held[SCRIPT_DOWN] - held[SCRIPT_UP]), held[SCRIPT_ACTION]};
    return true;
}

static bool parse_cue(Reader *reader, ScriptCue *cue, Error *error) {
    static const char *const players[] = {"p1", "p2", "p3", "p4", NULL};
    double seconds = 0;
    if (!reader_number(reader, "time", (Range){0, SECONDS_LIMIT, false}, UNIT_SECONDS, &seconds,
                       error))
        return false;
    if (!reader_has_word(reader))
        return error_set(error, "the player is missing; a line reads like '0.5 p1 up'");
    *cue = (ScriptCue){.tick = ticks_in(seconds), .line = reader->line};
    return reader_choose(reader, players, "unknown player", &cue->player, error) &&
           script_parse_keys(reader, &cue->input, error);
}

static int compare_cues(const void *left, const void *right) {
    const ScriptCue *a = left;
    const ScriptCue *b = right;
    if (a->tick != b->tick)
        return a->tick < b->tick ? -1 : 1;
    return a->line - b->line;
}

bool script_parse(Reader *reader, Script *script, Error *error) {
    size_t lines = 1;
    for (const char *at = reader->next_line; *at; at++)
        lines += *at == '\n';
    *script = (Script){.cues = malloc(lines * sizeof(ScriptCue))};
    if (!script->cues)
        return error_set(error, "%s: out of memory", reader->name);
    while (reader_next_line(reader)) {
        ScriptCue cue = {0};
        if (!parse_cue(reader, &cue, error)) {
            script_free(script);
            return reader_prefix_location(reader, reader->line, error);
        }
        script->cues[script->count++] = cue;
        script->has_player[cue.player] = true;
    }
    if (script->count == 0) {
        error_set(error, "the script is empty, so it moves nobody");
        reader_warn(reader, 1, error);
    }
    qsort(script->cues, (size_t)script->count, sizeof(ScriptCue), compare_cues);
    return true;
}

void script_free(Script *script) {
    free(script->cues);
    *script = (Script){0};
}
