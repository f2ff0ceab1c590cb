#include "config/cup_file.h"

#include "base/checksum.h"
#include "config/names.h"
#include "config/safe_write.h"
#include "config/settings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

/* A step's line comes first, by its type. Any other line is one of GAME_OPTIONS. */
enum { LINE_PLAYER = CUP_END + 1, LINE_VERSION, LINE_FORMAT, LINE_SEED };
static const char *const LINE_WORDS[] = {
    [CUP_RESULT] = "result",  [CUP_DROP] = "drop",      [CUP_JOIN] = "join",
    [CUP_END] = "end",        [LINE_PLAYER] = "player", [LINE_VERSION] = "version",
    [LINE_FORMAT] = "format", [LINE_SEED] = "seed",     NULL};

static const char *const FORMATS[] = {
    [CUP_KNOCKOUT] = "knockout", [CUP_WINNER_STAYS] = "winner-stays-on", NULL};

static const int GAME_OPTIONS[] = {OPTION_ARENA,          OPTION_RULES,          OPTION_POINTS,
                                   OPTION_BALL_SPEED,     OPTION_SPEEDUP,        OPTION_WARNING,
                                   OPTION_MAX_BALL_SPEED, OPTION_PADDLE_SPEED,   OPTION_PADDLE_SIZE,
                                   OPTION_P1_PADDLE_SIZE, OPTION_P2_PADDLE_SIZE, OPTION_PICKUPS};
enum { GAME_OPTION_COUNT = sizeof GAME_OPTIONS / sizeof *GAME_OPTIONS };

void cup_copy_game(Options *to, const Options *from) {
    for (const int *id = GAME_OPTIONS; id < GAME_OPTIONS + GAME_OPTION_COUNT; id++) {
        if (*id == OPTION_ARENA)
            memcpy(to->rules.arena, from->rules.arena, sizeof to->rules.arena);
        else
            options_set_number(to, *id, options_number(from, *id));
        to->given = (to->given & ~option_bit(*id)) | (from->given & option_bit(*id));
    }
}

bool cup_path(const char *settings, char path[PATH_SIZE]) {
    return settings_companion_path(settings, "cup", path);
}

/* Reading -------------------------------------------------------------------------------------- */

typedef struct {
    Reader *reader;
    SavedCup *saved;
    double version, seed;
    int format;
    Entrants entrants;
} Reading;

/* The index in LINE_WORDS of a line's first word, or -1. */
static int kind_of_line(const char *line) {
    char word[NUMBER_SIZE];
    line += reader_gap_length(line);
    (void)snprintf(word, sizeof word, "%.*s", (int)reader_word_length(line), line);
    return words_find(word, LINE_WORDS);
}

static size_t find_comment(const char *line) {
    return (kind_of_line(line) < 0 ? settings_find_comment : name_find_comment)(line);
}

static bool read_game_option(Reading *reading, Error *error) {
    int id = -1;
    if (!settings_apply_line(reading->reader, reading->reader->rest, &reading->saved->game, &id,
                             error))
        return false;
    for (int i = 0; i < GAME_OPTION_COUNT; i++) {
        if (GAME_OPTIONS[i] == id)
            return true;
    }
    return error_set(error, "a cup does not keep the setting '%s'", option_at(id)->name);
}

static bool read_entrant(Reader *reader, Entrant *entrant, Error *error) {
    int kind = PLAYER_HUMAN;
    if (!name_read(reader, entrant->name, error) ||
        (reader_has_word(reader) &&
         !reader_choose(reader, ENTRANT_KINDS, TR_MARK("unknown level"), &kind, error)))
        return false;
    entrant->who = (PlayerKind)kind;
    return true;
}

static bool read_player(const Reading *reading, int *player, Error *error) {
    char name[PERSON_NAME_SIZE];
    if (!name_read(reading->reader, name, error))
        return false;
    *player = entrants_find(&reading->saved->cup.entrants, name);
    return *player != NOBODY || error_set(error, "'%s' is not in this cup", name);
}

static bool read_result(const Reading *reading, CupStep *step, Error *error) {
    for (int side = 0; side < SIDES; side++) {
        double score = 0;
        if (!read_player(reading, &step->players[side], error) ||
            !reader_number(reading->reader, "score", (Range){0, INT32_MAX, true}, UNIT_NONE, &score,
                           error))
            return false;
        step->score[side] = (int)score;
    }
    return true;
}

/* The first step, or the end of the file, starts the cup. */
static bool start_cup(const Reading *reading, Error *error) {
    Cup *cup = &reading->saved->cup;
    if (reading->entrants.count < CUP_LEAST)
        return error_set(error, "a cup needs at least %d players", CUP_LEAST);
    if (cup->entrants.count == 0)
        cup_start(cup, (CupFormat)reading->format, &reading->entrants, (uint64_t)reading->seed);
    return true;
}

static bool read_step(const Reading *reading, CupStep step, Error *error) {
    Cup *cup = &reading->saved->cup;
    Entrant entrant = {0};
    if (!start_cup(reading, error) ||
        (step.type == CUP_RESULT && !read_result(reading, &step, error)) ||
        (step.type == CUP_DROP && !read_player(reading, &step.players[0], error)) ||
        (step.type == CUP_JOIN && !read_entrant(reading->reader, &entrant, error)))
        return false;
    if (step.type == CUP_JOIN)
        step.players[0] = entrants_find_by(&cup->entrants, entrant.name, name_equal_in_file);
    return (step.players[0] == NOBODY ? cup_add_entrant(cup, &entrant) : cup_add(cup, step)) ||
           error_set(error, step.type == CUP_RESULT
                                ? TR_MARK("this match has no winner, or is not due on these sides")
                                : TR_MARK("this cannot happen at this point in the cup"));
}

static bool read_line(Reading *reading, Error *error) {
    Reader *reader = reading->reader;
    const int kind = kind_of_line(reader->rest);
    Entrant entrant = {0};
    if (kind < 0)
        return read_game_option(reading, error);
    (void)reader_name(reader);
    if (kind >= LINE_PLAYER && kind != LINE_VERSION && reading->saved->cup.entrants.count > 0)
        return error_set(error, "'%s' must come before the results", LINE_WORDS[kind]);
    bool is_read = false;
    if (kind == LINE_VERSION)
        is_read = reader_number(reader, "version", (Range){1, 1e9, true}, UNIT_NONE,
                                &reading->version, error);
    else if (kind == LINE_SEED)
        is_read = reader_number(reader, "seed", option_at(OPTION_SEED)->range, UNIT_NONE,
                                &reading->seed, error);
    else if (kind == LINE_FORMAT)
        is_read =
            reader_choose(reader, FORMATS, TR_MARK("unknown format"), &reading->format, error);
    else if (kind == LINE_PLAYER)
        is_read = read_entrant(reader, &entrant, error) &&
                  entrants_add_by(&reading->entrants, &entrant, name_equal_in_file, error);
    else
        is_read = read_step(reading, (CupStep){.type = (CupStepType)kind}, error);
    return is_read && (!reader_has_word(reader) ||
                       error_set(error, "'%s' is too much", excerpt(reader_name(reader)).text));
}

/* Reads on past a bad line: the version may come later, and in a later version's file an unknown
   line is no damage. */
CupFileState cup_parse(Reader *reader, SavedCup *saved, Error *error) {
    Reading reading = {reader, .saved = saved};
    bool is_whole = true;
    Error ignored;
    saved->cup.entrants.count = 0;
    options_init(&saved->game);
    reader->find_comment = find_comment;
    while (reader_next_line(reader)) {
        if (!read_line(&reading, is_whole ? error : &ignored) && is_whole)
            is_whole = reader_prefix_location(reader, reader->line, error);
    }
    if (reading.version > VERSION) {
        saved->cup.entrants.count = 0;
        error_set(error, "%s is from a later version of pong, and is left alone", reader->name);
        return CUP_FILE_REFUSED;
    }
    if (!start_cup(&reading, is_whole ? error : &ignored) && is_whole)
        is_whole = reader_prefix_location(reader, reader->line > 0 ? reader->line : 1, error);
    if (is_whole && reading.version == 0)
        is_whole =
            error_set(error, "%s:1: the line 'version = %d' is missing", reader->name, VERSION);
    return is_whole ? CUP_FILE_WHOLE : CUP_FILE_DAMAGED;
}

/* Writing -------------------------------------------------------------------------------------- */

enum { LINE_SIZE = 2 * (QUOTED_NAME_SIZE + NUMBER_SIZE) };

/* Both return the end of the line that they write. */
static char *write_entrant(char *at, int kind, const Entrant *entrant) {
    const bool has_level = entrant->who != PLAYER_HUMAN && kind != CUP_DROP;
    char name[QUOTED_NAME_SIZE];
    return at + snprintf(at, LINE_SIZE, "%s \"%s\"%s%s\n", LINE_WORDS[kind],
                         name_quote(entrant->name, name), has_level ? " " : "",
                         has_level ? ENTRANT_KINDS[entrant->who] : "");
}

static char *write_step(char *at, const CupStep *step, const Entrant *entrants) {
    char names[SIDES][QUOTED_NAME_SIZE];
    if (step->type == CUP_END)
        return at + snprintf(at, LINE_SIZE, "%s\n", LINE_WORDS[CUP_END]);
    if (step->type != CUP_RESULT)
        return write_entrant(at, (int)step->type, &entrants[step->players[0]]);
    return at + snprintf(at, LINE_SIZE, "%s \"%s\" %d \"%s\" %d\n", LINE_WORDS[CUP_RESULT],
                         name_quote(entrants[step->players[0]].name, names[0]), step->score[0],
                         name_quote(entrants[step->players[1]].name, names[1]), step->score[1]);
}

char *cup_format(const SavedCup *saved) {
    const Cup *cup = &saved->cup;
    char *text = malloc((size_t)(1 + cup->starters + cup->step_count) * LINE_SIZE +
                        (size_t)GAME_OPTION_COUNT * SETTINGS_LINE_SIZE);
    if (!text)
        return NULL;
    char *at = text + snprintf(text, LINE_SIZE,
                               "# A cup in pong.\nversion = %d\nformat = %s\nseed = %" PRIu64 "\n",
                               VERSION, FORMATS[cup->format], cup->seed);
    for (const int *id = GAME_OPTIONS; id < GAME_OPTIONS + GAME_OPTION_COUNT; id++) {
        if (options_given(&saved->game, *id)) {
            at = settings_format_line(at, &saved->game, *id);
            *at++ = '\n';
        }
    }
    for (int player = 0; player < cup->starters; player++)
        at = write_entrant(at, LINE_PLAYER, &cup->entrants.all[player]);
    for (int i = 0; i < cup->step_count; i++)
        at = write_step(at, &cup->steps[i], cup->entrants.all);
    return text;
}

/* The file on disk ----------------------------------------------------------------------------- */

typedef struct {
    char *bytes; /* owned; NULL if there is no file */
    size_t size;
} FileBytes;

static CupFileState read_file(const char *path, SavedCup *saved, FileBytes *file, Error *error) {
    const FileKind kind = os_file_kind(path);
    Reader reader;
    saved->cup.entrants.count = 0;
    if (kind == FILE_IS_MISSING)
        return CUP_FILE_WHOLE;
    if (kind == FILE_IS_SPECIAL)
        error_set(error, "%s: it is not a plain file", path);
    else
        file->bytes = reader_read_bytes(path, path, &file->size, error);
    if (!file->bytes)
        return CUP_FILE_REFUSED;
    if (!reader_open_bytes(&reader, path, file->bytes, file->size, error))
        return file->size > READER_SIZE_LIMIT ? CUP_FILE_REFUSED : CUP_FILE_DAMAGED;
    const CupFileState state = cup_parse(&reader, saved, error);
    reader_close(&reader);
    return state;
}

CupFileState cup_load(const char *path, SavedCup *saved, uint32_t *stamp, Error *error) {
    FileBytes file = {0};
    const CupFileState state = read_file(path, saved, &file, error);
    *stamp = file.bytes && state == CUP_FILE_WHOLE ? checksum_crc32(file.bytes, file.size) : 0;
    free(file.bytes);
    return state;
}

typedef struct {
    char *text;
    SavedCup *old; /* room to read the file into */
    uint32_t stamp;
    WarningSink warnings;
} Saving;

static bool keep_copy(Saving *saving, const char *path, FileBytes file, Error *error) {
    char copy[PATH_SIZE];
    TextBuffer text;
    text_set(&text, "%s.other", path);
    if (!output_file_create(&(NumberedNames){text.text, "", .next = 1}, file.bytes, file.size,
                            copy))
        return error_set_errno(error, "%s", path);
    saving->stamp = checksum_crc32(file.bytes, file.size);
    error_set(error, "The saved cup was another game's, or damaged, so it is kept as %s", copy);
    saving->warnings.warn(saving->warnings.context, error);
    return true;
}

static bool replace_file(void *context, const char *path, Error *error) {
    Saving *saving = context;
    FileBytes file = {0};
    const CupFileState state = read_file(path, saving->old, &file, error);
    const bool is_wanted = file.bytes && checksum_crc32(file.bytes, file.size) != saving->stamp &&
                           (state == CUP_FILE_DAMAGED || cup_is_unfinished(&saving->old->cup));
    const bool is_written = state != CUP_FILE_REFUSED &&
                            (!is_wanted || keep_copy(saving, path, file, error)) &&
                            user_file_write(path, saving->text, strlen(saving->text), error);
    if (is_written)
        saving->stamp = checksum_crc32(saving->text, strlen(saving->text));
    free(file.bytes);
    return is_written;
}

bool cup_save(const char *path, const SavedCup *saved, uint32_t *stamp, WarningSink warnings,
              Error *error) {
    Saving saving = {cup_format(saved), malloc(sizeof *saved), *stamp, warnings};
    const bool is_saved = saving.text && saving.old
                              ? user_file_change(path, replace_file, &saving, error)
                              : error_set(error, "%s: out of memory", path);
    *stamp = saving.stamp;
    free(saving.text);
    free(saving.old);
    return is_saved;
}
