#include "headless/pinned.h"

#include "config/flags.h"
#include "config/invocation.h"
#include "config/script_file.h"
#include "embedded_pinned.h"
#include "game/hash.h"

#include <inttypes.h>

enum { FLAG_LIMIT = 16 };

static bool open_embedded(Reader *reader, const char *name, Error *error) {
    const int index = words_find(name, embedded_pinned_names);
    return reader_open_bytes(reader, name, embedded_pinned_bytes[index],
                             embedded_pinned_sizes[index], error);
}

bool pinned_open(Reader *list, Error *error) {
    return open_embedded(list, "hashes", error);
}

static bool load_pinned(Invocation *invocation, Reader *list, Error *error) {
    const char *flags[FLAG_LIMIT] = {"--headless"};
    int count = 1;
    while (count < FLAG_LIMIT && reader_has_word(list))
        flags[count++] = reader_word(list);
    if (reader_has_word(list))
        return error_set(error, "pong: a pinned match has too many flags");
    Options parsed;
    if (!flags_parse(&parsed, count, flags, error))
        return false;
    /* The one script is built in, so it is read below. Meanwhile the players must count as given,
       or a headless run would make bots of them. */
    const bool scripted = options_given(&parsed, OPTION_SCRIPT);
    parsed.flag_given[OPTION_SCRIPT - FIRST_RUN_FLAG] = false;
    parsed.given |= scripted ? option_bit(OPTION_P1) | option_bit(OPTION_P2) : 0;
    if (!invocation_init(invocation, &parsed, NULL, error))
        return false;
    if (!scripted)
        return true;
    Reader reader;
    if (!open_embedded(&reader, "pinned", error))
        return false;
    const bool read = script_parse(&reader, &invocation->script, error);
    reader_close(&reader);
    return read;
}

bool pinned_play(Reader *list, PinnedMatch *result, Error *error) {
    static Invocation invocation; /* too large for a small stack */
    (void)snprintf(result->expected, sizeof result->expected, "%s", reader_word(list));
    (void)snprintf(result->flags, sizeof result->flags, "%s", list->rest);
    const bool loaded = load_pinned(&invocation, list, error);
    if (loaded) {
        const MatchSetup setup = invocation_setup(&invocation);
        const int64_t limit = invocation_tick_limit(&invocation);
        Session session;
        session_init(&session, &setup);
        while (session.match.ticks < limit && session.match.phase != PHASE_OVER)
            session_step(&session);
        (void)snprintf(result->hash, sizeof result->hash, "%016" PRIx64,
                       match_hash(&session.match));
    }
    invocation_deinit(&invocation);
    return loaded;
}
