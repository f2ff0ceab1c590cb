#include "record/incident.h"

#include "game/collider.h"
#include "game/tick.h"

#include <inttypes.h>
#include <string.h>

void incident_describe(const Incident *incident, const Arena *arena, Error *out) {
    error_set(out, "tick %" PRId64 ": %s (", incident->tick, incident->what);
    if (incident->ball != NOBODY)
        error_append(out, "ball %d, ", incident->ball);
    if (incident->solid != ID_NONE)
        error_append(out, "solid '%s', ", collider_name(arena, incident->solid, 0).text);
    if (incident->depth > 0)
        error_append(out, "depth %.3g, ", incident->depth);
    error_append(out, "near x = %.6g, y = %.6g)", incident->place.x, incident->place.y);
}

static void append_flag(Error *out, int id, const char *value) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:_";
    const char *quote = value[strspn(value, plain)] == '\0' ? "" : "'";
    error_append(out, " --%s=%s", option_at(id)->name, quote);
    for (size_t length = 0; *value; value += length + (value[length] != '\0')) {
        length = strcspn(value, "'");
        error_append(out, "%.*s%s", (int)length, value, value[length] ? "'\\''" : "");
    }
    error_append(out, "%s", quote);
}

void incident_command(const Options *options, const MatchSetup *setup, int64_t tick, Error *out) {
    char value[PATH_SIZE];
    Options run = *options;
    for (int side = 0; side < SIDES; side++)
        options_set_number(&run, OPTION_P1 + side, setup->who[side]);
    options_set_number(&run, OPTION_SEED, (double)setup->seed);
    if (!setup->has_ball)
        run.given &= ~option_bit(OPTION_BALL);
    if (!match_allows_rules(setup->arena,
                            setup->rules.set)) /* they gave way, as a flag would not */
        run.given &= ~option_bit(OPTION_RULES);

    error_set(out, "pong --headless --verify");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options_given(&run, id) && option_affects_match(id)) {
            options_format(&run, id, value);
            append_flag(out, id, value);
        }
    }
    error_append(out, " --seconds=%.4f", (double)(tick + 1) * TICK);
}
