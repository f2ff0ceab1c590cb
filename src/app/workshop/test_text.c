#include "app/workshop/test_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* It holds READER_SIZE_LIMIT bytes. If `length` reaches that, the text is cut. */
typedef struct {
    char *bytes;
    size_t length;
} Text;

PRINTF_LIKE(2) static void put_in_file(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (text->length < READER_SIZE_LIMIT)
        text->length += (size_t)vsnprintf(text->bytes + text->length,
                                          READER_SIZE_LIMIT - text->length, format, arguments);
    va_end(arguments);
}

static void put_scene(Text *text, const Options *options, const MatchSetup *setup) {
    char value[PATH_SIZE];
    for (int id = 0; id < OPTION_COUNT; id++) {
        const bool is_left_out = id == OPTION_ARENA || id == OPTION_SCRIPT || id == OPTION_PHYSICS;
        if (options_given(options, id) && option_affects_match(id) && !is_left_out) {
            options_format(options, id, value);
            put_in_file(text, "  set %s %s\n", option_at(id)->name, value);
        }
    }
    for (const char *line = setup->arena->text; *line; line += strcspn(line, "\n") + 1)
        put_in_file(text, "  arena %.*s\n", (int)strcspn(line, "\n"), line);
    for (int i = 0; setup->script && i < setup->script->count; i++) {
        const ScriptCue *cue = &setup->script->cues[i];
        const Input keys = cue->input;
        put_in_file(text, "  script %.4f p%d%s%s%s%s\n", (double)cue->tick * TICK, cue->player + 1,
                    keys.y < 0   ? " up"
                    : keys.y > 0 ? " down"
                                 : "",
                    keys.x < 0   ? " left"
                    : keys.x > 0 ? " right"
                                 : "",
                    keys.action ? " action" : "",
                    keys.x == 0 && keys.y == 0 && !keys.action ? " none" : "");
    }
}

static void put_outcome(Text *text, const Match *match) {
    int index = 0;
    put_in_file(text,
                "  run %" PRId64 " ticks\n  expect bounces = %" PRId64
                "\n  expect stalls = %" PRId64 "\n",
                match->ticks, match->stats.bounces, match->stats.stalls);
    put_in_file(text, "  expect distance = %.4f within 0.001\n", match->stats.distance);
    for (int side = 0; side < SIDES; side++)
        put_in_file(text, "  expect score.%d = %d\n", side, match->score[side]);
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live)
            put_in_file(
                text,
                "  expect balls.%d.x = %.4f within 0.001\n  expect balls.%d.y = %.4f within "
                "0.001\n",
                index, ball->position.x, index, ball->position.y);
        index += ball->live;
    }
}

const char *test_text_name(const Experiment *experiment, const Arena *arena) {
    return experiment->test_case ? experiment->test_case->name.text : arena->name;
}

char *test_text_of(const Experiment *experiment, const Arena *arena, Error *error) {
    static Options options; /* too large for a small stack */
    const MatchSetup setup = experiment_setup(experiment, arena, &options);
    const char *name = test_text_name(experiment, arena);
    const int64_t ticks =
        experiment->test_case ? experiment_tick_limit(experiment) : experiment->paths.exact.ticks;
    Session session;
    const Match *match = &session.match;
    if (experiment->uses_box || !session_init(&session, &setup)) {
        error_set(error, experiment->uses_box
                             ? TR_MARK("this scene sends a box, and a test needs a ball")
                             : TR_MARK("the ball is inside a solid"));
        return NULL;
    }
    Text text = {malloc(READER_SIZE_LIMIT), 0};
    if (!text.bytes) {
        error_set(error, "out of memory");
        return NULL;
    }
    while (match->ticks < ticks && match->phase != PHASE_OVER &&
           match->stats.bounces < PLAYED_BOUNCE_LIMIT)
        session_step(&session);
    const char *quote = strpbrk(name, "#\"'") || strchr(":=", *name) ? "\"" : "";
    put_in_file(
        &text,
        "# Saved in the workshop. It expects what the ball did there, so it notices any change.\n"
        "version %d\n\ntest %s%.*s%s\n",
        TEST_FILE_VERSION, quote, (int)utf8_prefix_length(name, TEST_NAME_LIMIT - 2), name, quote);
    put_scene(&text, &options, &setup);
    put_outcome(&text, match);
    if (text.length < READER_SIZE_LIMIT && (arena->text[0] != '\0' || arena->piece_count == 0))
        return text.bytes;
    free(text.bytes);
    error_set(error, "the scene's text is too long");
    return NULL;
}
