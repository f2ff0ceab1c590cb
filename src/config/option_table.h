/* Every option of the program: its id, its field in Options, and its row in the one table that
   drives the flags, the settings file, the help and the ranges in the menus. */
#ifndef PONG_CONFIG_OPTION_TABLE_H
#define PONG_CONFIG_OPTION_TABLE_H

#include "base/words.h"
#include "game/session.h"

typedef enum {
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_ACTION,
    CONTROLS
} Control;
typedef enum { PHYSICS_EXACT, PHYSICS_NAIVE } Physics;
typedef enum { THEME_DEFAULT, THEME_1972 } ThemeId;

typedef enum {
    OPTION_BALL_SPEED,
    OPTION_SPEEDUP,
    OPTION_MAX_BALL_SPEED,
    OPTION_WARNING,
    OPTION_PADDLE_SPEED,
    OPTION_PADDLE_SIZE,
    OPTION_P1_PADDLE_SIZE,
    OPTION_P2_PADDLE_SIZE,
    OPTION_POINTS,
    OPTION_RULES,
    OPTION_PICKUPS,
    OPTION_P1,
    OPTION_P2,
    OPTION_P3,
    OPTION_P4,
    OPTION_DOUBLES,
    OPTION_ARENA,
    OPTION_LIST_ARENAS,
    OPTION_ARENA_LINK,
    OPTION_CLOSED,
    OPTION_BALL,
    OPTION_SEED,
    OPTION_LANGUAGE,
    OPTION_TEXT_SIZE,
    OPTION_HIGH_CONTRAST,
    OPTION_GAME_SPEED,
    OPTION_BALL_SIZE,
    OPTION_WIDE_SWING,
    OPTION_PLAY,
    OPTION_LEVEL,
    OPTION_TITLE_P1,
    OPTION_TITLE_P2,
    OPTION_FPS,
    OPTION_FULLSCREEN,
    OPTION_WINDOW,
    OPTION_THEME,
    OPTION_VOLUME,
    OPTION_MUTE,
    OPTION_REDUCED_MOTION,
    OPTION_REPLAYS,
    OPTION_DEBUG,
    OPTION_ARENA_FILES,
    OPTION_SITE,
    OPTION_CONFIG,
    OPTION_DEFAULT_RULES,
    OPTION_PHONES,
    OPTION_CUP,
    OPTION_EDIT,
    OPTION_CASE,
    OPTION_BACKUP,
    OPTION_RESTORE,
    OPTION_P1_NAME,
    OPTION_P2_NAME,
    OPTION_P3_NAME,
    OPTION_P4_NAME,
    OPTION_RECORD,
    OPTION_WATCH,
    OPTION_VIDEO,
    OPTION_FROM,
    OPTION_HOST,
    OPTION_JOIN,
    OPTION_SPECTATE,
    OPTION_WAIT,
    OPTION_RELAY,
    OPTION_VIA,
    OPTION_OPEN_ROUTER,
    OPTION_LISTEN,
    OPTION_PORT,
    OPTION_PROXY,
    OPTION_SELF_TEST,
    OPTION_TEST,
    OPTION_ONLY,
    OPTION_JUNIT,
    OPTION_HEADLESS,
    OPTION_VERIFY,
    OPTION_PHYSICS,
    OPTION_MATCHES,
    OPTION_JOBS,
    OPTION_ASK_EVERY,
    OPTION_SECONDS,
    OPTION_SCRIPT,
    OPTION_JSON,
    OPTION_TRACE,
    OPTION_SCREENSHOT,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_KEYS, /* CONTROLS bindings for p1, then as many for each other player */
    OPTION_COUNT = OPTION_KEYS + PLAYER_LIMIT * CONTROLS
} OptionId;

/* The options from FIRST_RUN_FLAG up to OPTION_KEYS are "run flags": they describe one run, and are
   never saved. */
enum { FIRST_RUN_FLAG = OPTION_CONFIG, RUN_FLAG_COUNT = OPTION_KEYS - FIRST_RUN_FLAG };

static inline bool option_is_run_flag(int id) {
    return id >= FIRST_RUN_FLAG && id < OPTION_KEYS;
}

static inline bool option_is_player(int id) {
    return id >= OPTION_P1 && id <= OPTION_P4;
}

/* The assists that change a match. They suit a person, not a game, so links do not carry them, and
   what resets the rules leaves them alone. */
static inline bool option_is_match_assist(int id) {
    return id == OPTION_BALL_SIZE || id == OPTION_WIDE_SWING;
}

/* One bit for each OptionId that is not a run flag. */
typedef uint64_t OptionSet;

static inline OptionSet option_bit(int id) {
    if (option_is_run_flag(id))
        return 0;
    return (OptionSet)1 << (id < OPTION_KEYS ? id : id - RUN_FLAG_COUNT);
}

/* What decides a match, as the user gives it. options_rules works out the match's own Rules. */
typedef struct {
    double ball_speed, speedup, max_ball_speed, paddle_speed, paddle_size, own_paddle_size[SIDES];
    double warning, points, seed;
    double ball_size; /* in percent of the arena's */
    int wide_swing;   /* a PlayerSet */
    bool closed, doubles;
    int set;               /* RuleSetId */
    int pickups;           /* a PickupSet, or PICKUPS_OF_ARENA */
    int who[PLAYER_LIMIT]; /* PlayerKind */
    char arena[PATH_SIZE];
} RuleOptions;

/* Display, sound and controls. None of these changes a match. */
typedef struct {
    double fps, volume;
    double text_size, game_speed; /* in percent */
    double window[2];             /* width and height */
    int level;                    /* an index for options_bot_of_level */
    int title_players[SIDES];     /* 0 for a person, or a `level` plus 1 */
    int theme;                    /* ThemeId */
    int language;                 /* see config/languages.h */
    int keys[PLAYER_LIMIT][CONTROLS];
    bool play, fullscreen, mute, reduced_motion, high_contrast, replays, debug;
    char arena_files[PATH_SIZE], site[PATH_SIZE];
} Preferences;

enum { TEST_PATH_LIMIT = 1000 };

/* What this one run does. Only flags can set these. */
typedef struct {
    double seconds, matches, ask_every;
    double jobs;                  /* 0 for one for each core */
    int physics;                  /* Physics */
    BallLaunch balls[BALL_LIMIT]; /* those not given are all zeros */
    bool self_test, headless, verify, json, list_arenas, arena_link, help, version, default_rules;
    char config[PATH_SIZE], script[PATH_SIZE], trace[PATH_SIZE], screenshot[PATH_SIZE];
    bool host, relay;
    double port, wait;
    bool open_router;
    bool phones;
    char join[PATH_SIZE], via[PATH_SIZE], listen[PATH_SIZE], proxy[PATH_SIZE];
    char names[PLAYER_LIMIT][PERSON_NAME_SIZE];
    double from;
    char record[PATH_SIZE], watch[PATH_SIZE], video[PATH_SIZE];
    char cup[PATH_SIZE], edit[PATH_SIZE], backup[PATH_SIZE], restore[PATH_SIZE];
    const char *link; /* given to --arena or --edit, and carries an arena's text; borrowed */
    double test_case;
    char last_test[PATH_SIZE], only[PATH_SIZE], junit[PATH_SIZE];
    const char *tests[TEST_PATH_LIMIT]; /* every path of --test; borrowed */
    int test_count;
} RunOptions;

typedef struct {
    OptionSet given;                 /* the options that were set, and not left at their defaults */
    bool flag_given[RUN_FLAG_COUNT]; /* the same for the run flags */
    RuleOptions rules;
    Preferences prefs;
    RunOptions run;
} Options;

typedef enum {
    VALUE_SWITCH,  /* bool */
    VALUE_NUMBER,  /* double */
    VALUE_CHOICE,  /* int: an index into `choices` */
    VALUE_TEXT,    /* char[PATH_SIZE] */
    VALUE_NAME,    /* char[PERSON_NAME_SIZE] */
    VALUE_BALL,    /* BallLaunch[BALL_LIMIT] */
    VALUE_SIZE,    /* double[2] */
    VALUE_PICKUPS, /* int */
    VALUE_PLAYERS, /* int */
    VALUE_KEY      /* int */
} ValueKind;

typedef struct {
    const char *name;
    ValueKind kind;
    size_t offset;           /* of its field in Options */
    const char *placeholder; /* its value in the help; NULL for a switch */
    const char *initial;     /* its default as a user would type it; NULL if `help` explains it */
    const char *help;
    Range range;
    Unit unit;
    const char *const *choices;
    char letter;         /* its short flag, or 0 */
    bool flag_only;      /* it describes one run, so a settings file cannot hold it */
    bool may_be_empty;   /* the flag may be given without a value */
    const char *heading; /* starts a section of the help */
} Option;

const Option *option_at(int id);

/* The id of the option with this name, or -1. `nearest` gets a likely name, or NULL. */
int option_find(const char *name, const char **nearest);

/* Can this option change how a match goes? */
bool option_affects_match(int id);

/* Convert between a value of the `level` option and a bot. The second returns -1 for a player that
   has no level. */
PlayerKind options_bot_of_level(int level);
int options_level_of_bot(PlayerKind who);

#endif
