#include "config/flags.h"

#include "config/arena/link.h"
#include "config/entrants.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

enum { HELP_INDENT = 26, HELP_WIDTH = 80 };

/* Finds the option that an argument names. `value` gets a value that is joined to the flag, as in
   --fps=60, or NULL. */
static bool find_flag(const char *argument, int *id, const char **value, Error *error) {
    if (argument[0] != '-' || argument[1] == '\0')
        return error_set(error, "unexpected '%s'; pong takes only flags, such as --ball-speed 900",
                         excerpt(argument).text);
    char name[64] = {0};
    const char *start = argument + (argument[1] == '-' ? 2 : 1);
    const size_t length = strcspn(start, "=");
    memcpy(name, start, utf8_prefix_length(start, length < sizeof name ? length : sizeof name - 1));
    *value = start[length] == '=' ? start + length + 1 : NULL;

    const char *nearest = NULL;
    *id = option_find(name, &nearest);
    if (argument[1] == '-' && *id >= 0)
        return true;
    for (*id = 0; *id < OPTION_COUNT && argument[1] != '-'; ++*id) {
        const bool joined = start[1] >= '0' && start[1] <= '9'; /* as in -s900 */
        if (option_at(*id)->letter == start[0] && (length == 1 || joined)) {
            *value = joined ? start + 1 : *value;
            return true;
        }
    }
    error_set(error, "unknown flag '%.*s%s'", (int)(start - argument), argument, name);
    return nearest ? error_append(error, "; did you mean '--%s'?", nearest)
                   : error_append(error, "; --help lists the flags");
}

/* --test takes any number of paths, so that a shell's wildcard can give them. `*at` is the index
   of the argument with the first, and moves to that of the last. */
static bool add_test_paths(RunOptions *run, const char *first, int count,
                           const char *const *arguments, int *at, Error *error) {
    for (const char *path = first;; path = arguments[++*at]) {
        if (run->test_count == TEST_PATH_LIMIT)
            return error_set(error, "--test: over %d paths; give their folder", TEST_PATH_LIMIT);
        run->tests[run->test_count++] = path;
        if (*at + 1 == count || arguments[*at + 1][0] == '-')
            return true;
    }
}

/* A link may be far longer than an option can hold, so only its address in memory is kept. Returns
   the value for the option. */
static const char *set_link_aside(RunOptions *run, int id, const char *value) {
    if ((id == OPTION_ARENA || id == OPTION_EDIT) && game_link_is_one(value) &&
        os_file_kind(value) != FILE_IS_PLAIN && os_file_kind(value) != FILE_IS_READ_ONLY) {
        run->link = value;
        return id == OPTION_EDIT ? "" : LINK_ARENA_NAME;
    }
    run->link = id == OPTION_ARENA ? NULL : run->link;
    return value;
}

/* A link's rules count as flags, but for those that were given. */
static bool take_link(Options *options, Error *error) {
    char *text = NULL;
    if (!game_link_read(options->run.link, options, &text, error))
        return false;
    options->run.link = text ? options->run.link : NULL;
    free(text);
    return true;
}

bool flags_parse(Options *options, int count, const char *const *arguments, Error *error) {
    options_init(options);
    for (int i = 0; i < count; i++) {
        int id = 0;
        const char *value = NULL;
        if (!find_flag(arguments[i], &id, &value, error))
            return false;
        const Option *option = option_at(id);
        if (!value && option->kind == VALUE_SWITCH)
            value = "on";
        else if (!value && option->may_be_empty && (i + 1 == count || arguments[i + 1][0] == '-'))
            value = "";
        else if (!value && i + 1 < count && strncmp(arguments[i + 1], "--", 2) != 0)
            value = arguments[++i];
        if (!value)
            return error_set(error, "--%s needs a value: --%s %s", option->name, option->name,
                             option->placeholder);
        if (!options_set(options, id, set_link_aside(&options->run, id, value), error))
            return error_prefix(error, "--%s: ", option->name);
        if (id == OPTION_TEST && !add_test_paths(&options->run, value, count, arguments, &i, error))
            return false;
    }
    if (options->run.link && !take_link(options, error))
        return false;
    if (options->run.self_test || options->run.test_count > 0 ||
        options_given(options, OPTION_VIDEO))
        options_set_number(options, OPTION_HEADLESS, true);
    if (options_use_stdin(
            options)) { /* the program at the other end expects a match at once, and only JSON */
        options_set_number(options, OPTION_PLAY, true);
        options_set_number(options, OPTION_JSON, true);
    }
    return true;
}

/* Would double quotes keep the value whole in every shell? They are the only ones that cmd has. */
static bool suits_double_quotes(const char *value) {
    const char *last_backslash = strrchr(value, '\\');
    return !strpbrk(value, "\"$`!") && !strstr(value, "\\\\") &&
           !(last_backslash && last_backslash[1] == '\0');
}

/* A value with control characters needs the quotes $'...', in which they can be spelled out. */
void flags_append(TextBuffer *command, int id, const char *value) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:_";
    char safe[ESCAPE_GROWTH * PATH_SIZE];
    const bool is_spelled =
        strlen(value) >= PATH_SIZE || strcmp(escape_for_terminal(value, safe), value) != 0;
    const char *quote = value[strspn(value, plain)] == '\0'         ? ""
                        : !is_spelled && suits_double_quotes(value) ? "\""
                                                                    : "'";
    text_append(command, " --%s=%s%s", option_at(id)->name, is_spelled ? "$" : "", quote);
    while (*value) {
        const size_t length = is_spelled ? strspn(value, plain) : strcspn(value, quote);
        text_append(command, "%.*s", (int)length, value);
        value += length;
        if (*value && is_spelled)
            text_append(command, "\\%03o", (unsigned char)*value);
        else if (*value)
            text_append(command, "'\\''");
        value += *value != '\0';
    }
    text_append(command, "%s", quote);
}

/* Prints words from `column` on, wrapped so that they stay right of HELP_INDENT. */
static void print_wrapped(FILE *out, const char *text, int column) {
    for (bool first = true; *text; first = false) {
        const int length = (int)strcspn(text, " ");
        if (column + 1 + length > HELP_WIDTH || (first && column >= HELP_INDENT - 1)) {
            (void)fputc('\n', out);
            column = 0;
        }
        const int gap = column < HELP_INDENT ? HELP_INDENT - column : 1;
        column += fprintf(out, "%*s%.*s", gap, "", length, text);
        text += length + (text[length] == ' ');
    }
    (void)fputc('\n', out);
}

static void print_option(FILE *out, const Option *option) {
    char text[256];
    if (option->heading)
        (void)fprintf(out, "\n%s:\n", option->heading);
    int column = option->letter ? fprintf(out, "  -%c, ", option->letter) : fprintf(out, "  ");
    column += fprintf(out, "--%s", option->name);
    if (option->placeholder)
        column += fprintf(out, " %s", option->placeholder);
    if (option->initial)
        (void)snprintf(text, sizeof text, "%s (default: %s)", option->help, option->initial);
    print_wrapped(out, option->initial ? text : option->help, column);
}

void flags_print_help(FILE *out) {
    (void)fputs("Usage: pong [flags]\n"
                "\n"
                "Two-player Pong with a ball that is exact at any speed. The court is 1600 by\n"
                "900 units, so a ball at 1600 units per second crosses it in a second.\n",
                out);
    for (int id = 0; id < OPTION_KEYS; id++)
        print_option(out, option_at(id));
    (void)fputs("\n"
                "A value may also follow '='. A switch can be turned off, as in --mute=off.\n"
                "\n"
                "Keys:\n"
                "  Left player   W S (A D to walk in volley), Space to swing or fire\n"
                "  Right player  the arrows, Right Shift or Enter to swing or fire\n"
                "  In doubles    p3 has T G (F H) and B; p4 has I K (J L) and O\n"
                "  Esc or P pause, R replay, M mute, F3 debug, F5 reload arena, F11 full screen\n"
                "  Rebind them in Settings, or with --p1-up KEY ... --p4-action KEY.\n"
                "\n"
                "Examples:\n"
                "  pong --ball-speed 1200 --speedup 10        a quick game for two\n"
                "  pong --p2 hard --arena beach --play        volley against the computer\n"
                "  pong --rules smash --arena furnace         catch it, aim it, faster every time\n"
                "  pong --ball-speed 1e9 --paddle-size 900    a rally that never ends\n"
                "  pong --headless --seed 7 --json            a bot match, without a window\n"
                "\n"
                "Exit status: 0 fine, 1 a fault or a failure, 2 bad flag or bad input file.\n",
                out);
}

#define OTHERS(...) ((const int[]){__VA_ARGS__, -1})

static const struct {
    int flag;
    const int *others; /* the flags that `flag` excludes, and then -1 */
} CONFLICTS[] = {
    {OPTION_HOST, OTHERS(OPTION_JOIN, OPTION_SELF_TEST, OPTION_MATCHES)},
    {OPTION_JOIN, OTHERS(OPTION_SELF_TEST, OPTION_MATCHES)},
    {OPTION_SPECTATE, OTHERS(OPTION_HOST, OPTION_JOIN, OPTION_RELAY, OPTION_SELF_TEST, OPTION_TEST,
                             OPTION_EDIT, OPTION_MATCHES)},
    {OPTION_SELF_TEST,
     OTHERS(OPTION_MATCHES, OPTION_TRACE, OPTION_SCREENSHOT, OPTION_SCRIPT, OPTION_P1, OPTION_P2,
            OPTION_P3, OPTION_P4, OPTION_BALL, OPTION_RECORD, OPTION_WATCH, OPTION_VIDEO)},
    {OPTION_TEST, OTHERS(OPTION_SELF_TEST, OPTION_MATCHES, OPTION_SECONDS, OPTION_JSON,
                         OPTION_TRACE, OPTION_SCREENSHOT, OPTION_RECORD, OPTION_WATCH, OPTION_VIDEO,
                         OPTION_EDIT, OPTION_ARENA_LINK, OPTION_HOST, OPTION_JOIN, OPTION_RELAY)},
    {OPTION_RELAY, OTHERS(OPTION_HOST, OPTION_JOIN, OPTION_SELF_TEST, OPTION_MATCHES, OPTION_RECORD,
                          OPTION_WATCH, OPTION_VIDEO)},
    {OPTION_CUP, OTHERS(OPTION_P1, OPTION_P2, OPTION_P3, OPTION_P4, OPTION_DOUBLES, OPTION_P1_NAME,
                        OPTION_P2_NAME, OPTION_P3_NAME, OPTION_P4_NAME, OPTION_SPECTATE,
                        OPTION_CLOSED, OPTION_BALL, OPTION_SCRIPT, OPTION_MATCHES, OPTION_EDIT,
                        OPTION_WATCH, OPTION_VIDEO, OPTION_HOST, OPTION_JOIN, OPTION_RELAY,
                        OPTION_SELF_TEST, OPTION_TEST, OPTION_ARENA_LINK)},
    {OPTION_MATCHES, OTHERS(OPTION_SCREENSHOT, OPTION_VIDEO)},
    {OPTION_SCREENSHOT, OTHERS(OPTION_VIDEO)},
    {OPTION_PHONES, OTHERS(OPTION_HEADLESS, OPTION_PLAY, OPTION_SCRIPT, OPTION_WATCH, OPTION_VIDEO,
                           OPTION_EDIT, OPTION_HOST, OPTION_JOIN, OPTION_RELAY, OPTION_SPECTATE,
                           OPTION_TEST, OPTION_SELF_TEST, OPTION_MATCHES)},
    {OPTION_EDIT, OTHERS(OPTION_HEADLESS, OPTION_SCRIPT, OPTION_WATCH, OPTION_VIDEO, OPTION_HOST,
                         OPTION_JOIN, OPTION_RELAY)},
};

static const int *const NEED_A_MATCH =
    OTHERS(OPTION_RECORD, OPTION_TRACE, OPTION_VERIFY, OPTION_SCRIPT, OPTION_MATCHES);

/* The name of the first flag in `ids` that is on, or NULL. */
static const char *first_flag_on(const Options *flags, const int *ids) {
    for (; *ids >= 0; ids++) {
        if (options_is_on(flags, *ids))
            return option_at(*ids)->name;
    }
    return NULL;
}

static bool check_pairs(const Options *flags, Error *error) {
    for (size_t i = 0; i < sizeof CONFLICTS / sizeof *CONFLICTS; i++) {
        const char *other = first_flag_on(flags, CONFLICTS[i].others);
        if (other && options_is_on(flags, CONFLICTS[i].flag))
            return error_set(error, "pong: --%s cannot go with --%s",
                             option_at(CONFLICTS[i].flag)->name, other);
    }
    return true;
}

static bool check_requirements(const Options *flags, Error *error) {
    const RunOptions *run = &flags->run;
    if (options_given(flags, OPTION_MATCHES) && !run->headless)
        return error_set(error, "pong: --matches needs --headless");
    if (*run->watch && run->headless && first_flag_on(flags, NEED_A_MATCH))
        return error_set(error, "pong: --%s needs a match to be played, and --watch plays none",
                         first_flag_on(flags, NEED_A_MATCH));
    if ((*run->watch || *run->video) && (run->host || *run->join))
        return error_set(error, "pong: an online match cannot go with --%s; --record it first",
                         *run->video ? "video" : "watch");
    if (flags->rules.doubles && (run->host || *run->join))
        return error_set(error,
                         "pong: --doubles cannot go with --%s: online, a match is one against one",
                         run->host ? "host" : "join");
    if (!*run->watch && run->seconds > 0 && ticks_in(run->seconds) == 0)
        return error_set(error,
                         "pong: --seconds: %g is too short for anything to be played; expected at "
                         "least a tick, which is %.4f, or 0",
                         run->seconds, TICK);
    return !options_given(flags, OPTION_FROM) || *run->watch ||
           error_set(error, "pong: --from needs --watch");
}

/* A test file says all that shapes its matches, so that it means the same wherever it is run. */
static bool check_test_flags(const Options *flags, Error *error) {
    const bool tests = flags->run.test_count > 0;
    const char *needy = first_flag_on(flags, OTHERS(OPTION_ONLY, OPTION_JUNIT));
    for (int id = 0; tests && id < OPTION_COUNT; id++) {
        if (options_given(flags, id) && option_affects_match(id) && id != OPTION_PHYSICS)
            return error_set(error,
                             "pong: --test cannot go with --%s; put 'set %s' in the test file",
                             option_at(id)->name, option_at(id)->name);
    }
    if (needy && !tests)
        return error_set(error, "pong: --%s needs --test", needy);
    if (strcmp(flags->run.junit, "-") == 0)
        return error_set(error, "pong: standard output is taken; give --junit a file");
    return !options_given(flags, OPTION_CASE) || *flags->run.edit ||
           error_set(error, "pong: --case needs --edit and a test file");
}

static bool check_standard_output(const Options *flags, Error *error) {
    const bool is_traced = strcmp(flags->run.trace, "-") == 0;
    if (options_use_stdin(flags) && is_traced)
        return error_set(error, "pong: a stdin player reads standard output; give --trace a file");
    if (strcmp(flags->run.record, "-") == 0)
        return error_set(error, "pong: --record needs a file, not standard output");
    return strcmp(flags->run.video, "-") != 0 || (!is_traced && !options_use_stdin(flags)) ||
           error_set(error, "pong: standard output is taken; give --video a file");
}

/* These two play nothing, so any other flag would be passed over in silence. */
static bool check_backup_flags(const Options *flags, Error *error) {
    const int own = *flags->run.backup ? OPTION_BACKUP : OPTION_RESTORE;
    for (int id = 0; options_given(flags, own) && id < OPTION_COUNT; id++) {
        if (options_given(flags, id) && id != own && id != OPTION_CONFIG && id != OPTION_HEADLESS)
            return error_set(error, "pong: --%s cannot go with --%s", option_at(own)->name,
                             option_at(id)->name);
    }
    return strcmp(flags->run.backup, "-") != 0 ||
           error_set(error, "pong: --backup needs a file, not standard output");
}

static bool check_cup(const Options *flags, Error *error) {
    Entrants entrants;
    if (!options_given(flags, OPTION_CUP))
        return true;
    if (flags->run.headless && options_given(flags, OPTION_SCREENSHOT))
        return error_set(error, "pong: --cup takes a --screenshot only in a window");
    return entrants_of_flag(&entrants, flags, error) || error_prefix(error, "pong: --cup: ");
}

bool flags_check_conflicts(const Options *flags, Error *error) {
    return check_backup_flags(flags, error) && check_pairs(flags, error) &&
           check_requirements(flags, error) && check_test_flags(flags, error) &&
           check_standard_output(flags, error) && check_cup(flags, error);
}
