/* The text is a line of "name value" for each option that was given, an empty line, and the
   arena. */
#include "net/terms.h"

#include "config/arena/file.h"
#include "game/large_ball.h"

#include <stdlib.h>
#include <string.h>

/* The only options that a host can set for its guest. None names a file or outlasts the match. */
static const int TERMS_OPTIONS[] = {
    OPTION_BALL_SPEED,  OPTION_SPEEDUP,        OPTION_MAX_BALL_SPEED, OPTION_PADDLE_SPEED,
    OPTION_PADDLE_SIZE, OPTION_P1_PADDLE_SIZE, OPTION_P2_PADDLE_SIZE, OPTION_POINTS,
    OPTION_RULES,       OPTION_PICKUPS,        OPTION_CLOSED,         OPTION_BALL,
    OPTION_SEED,        OPTION_PHYSICS,        OPTION_SECONDS,        OPTION_WARNING,
    OPTION_BALL_SIZE,   OPTION_WIDE_SWING};
enum { TERMS_OPTION_COUNT = sizeof TERMS_OPTIONS / sizeof *TERMS_OPTIONS, LINE_SIZE = 440 };

/* False for an option that is to be left out. */
static bool format_value(const Options *options, int id, uint32_t played, char value[PATH_SIZE]) {
    if (id == OPTION_SEED) {
        words_format_number(fmod(options->rules.seed + played, option_at(id)->range.high + 1),
                            value);
        return true;
    }
    if (id == OPTION_MAX_BALL_SPEED) /* a menu can raise the serve speed above it */
        words_format_unambiguous(options_rules(options).max_speed, value);
    else
        options_format(options, id, value);
    return (option_at(id)->initial || options_given(options, id) || id == OPTION_CLOSED) &&
           (id != OPTION_BALL || played == 0);
}

char *terms_write(const Options *options, uint32_t played, const char *arena_text) {
    const size_t size = (size_t)TERMS_OPTION_COUNT * LINE_SIZE + strlen(arena_text) + 2;
    char *text = malloc(size);
    size_t length = 0;
    if (!text)
        return NULL;
    for (const int *id = TERMS_OPTIONS; id < TERMS_OPTIONS + TERMS_OPTION_COUNT; id++) {
        char value[PATH_SIZE];
        if (format_value(options, *id, played, value))
            length += (size_t)snprintf(text + length, LINE_SIZE, "%.20s %.400s\n",
                                       option_at(*id)->name, value);
    }
    (void)snprintf(text + length, size - length, "\n%s", arena_text);
    return text;
}

static bool read_option(Options *options, Reader *reader, Error *error) {
    const char *name = reader_word(reader);
    for (const int *id = TERMS_OPTIONS; id < TERMS_OPTIONS + TERMS_OPTION_COUNT; id++) {
        if (strcmp(name, option_at(*id)->name) == 0)
            return options_set(options, *id, reader->rest, error) ||
                   error_prefix(error, "%s: ", name);
    }
    return error_set(error, "'%s' is not a rule", excerpt(name).text);
}

static bool read_options(Options *options, const char *text, size_t size, Error *error) {
    Reader reader;
    bool good = reader_open_bytes(&reader, "rules", text, size, error);
    options_init(options);
    while (good && reader_next_line(&reader))
        good = read_option(options, &reader, error);
    reader_close(&reader);
    return good && (!options_given(options, OPTION_MAX_BALL_SPEED) ||
                    options->rules.max_ball_speed >= options->rules.ball_speed ||
                    error_set(error, "max-ball-speed: it is below the serve speed"));
}

bool terms_read(Terms *terms, const char *text, Error *error) {
    Reader reader;
    const char *gap = strstr(text, "\n\n");
    if (!gap)
        return error_set(error, "there is no arena");
    if (!read_options(&terms->options, text, (size_t)(gap - text), error) ||
        !reader_open_bytes(&reader, "arena", gap + 2, strlen(gap + 2), error) ||
        !arena_parse_and_close(&reader, &terms->arena, (WarningSink){0}, error))
        return false;
    large_ball_apply(&terms->arena, options_rules(&terms->options).ball_growth);
    return true;
}

MatchSetup terms_setup(const Terms *terms) {
    return options_setup(&terms->options, &terms->arena);
}

int64_t terms_tick_limit(const Terms *terms) {
    return options_given(&terms->options, OPTION_SECONDS) ? ticks_in(terms->options.run.seconds)
                                                          : INT64_MAX;
}
