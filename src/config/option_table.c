#include "config/option_table.h"

#include "config/languages.h"

#include <assert.h>

static const char *const PLAYER_KINDS[] = {
    [PLAYER_HUMAN] = "human",  [PLAYER_EASY] = "easy",     [PLAYER_NORMAL] = "normal",
    [PLAYER_HARD] = "hard",    [PLAYER_PATROL] = "patrol", [PLAYER_STDIN] = "stdin",
    [PLAYER_KIND_COUNT] = NULL};
static const char *const TITLE_PLAYERS[] = {"human", "easy", "normal", "hard", NULL};
static const char *const LEVELS[] = {"easy", "normal", "hard", NULL};
static const char *const RULES[] = {[RULES_CLASSIC] = "classic", [RULES_SMASH] = "smash", NULL};
_Static_assert(sizeof RULES / sizeof *RULES == RULES_COUNT + 1, "every rule set has a name");
static const char *const PHYSICS[] = {[PHYSICS_EXACT] = "exact", [PHYSICS_NAIVE] = "naive", NULL};
static const char *const THEMES[] = {[THEME_DEFAULT] = "default", [THEME_1972] = "1972", NULL};

#define AT(field) offsetof(Options, field)
#define BINDING(seat, control, name, key)                                                          \
    [OPTION_KEYS + (seat)*CONTROLS +                                                               \
        (control)] = {name, VALUE_KEY, AT(prefs.keys[seat][control]), "KEY", key, .help = NULL}

/* clang-format off */
static const Option TABLE[OPTION_COUNT] = {
    [OPTION_BALL_SPEED] = {"ball-speed", VALUE_NUMBER, AT(rules.ball_speed), "N", "800",
        "Serve speed in units per second, 1 to 1e9",
        .range = {1, BALL_SPEED_LIMIT, false}, .unit = UNIT_SPEED, .letter = 's', .heading = "The match"},
    [OPTION_SPEEDUP] = {"speedup", VALUE_NUMBER, AT(rules.speedup), "PERCENT", "6",
        "Speed gained per paddle hit, 0 to 100", .range = {0, 100, false}, .unit = UNIT_PERCENT},
    [OPTION_MAX_BALL_SPEED] = {"max-ball-speed", VALUE_NUMBER, AT(rules.max_ball_speed), "N", NULL,
        "Where the speed-up stops, from the serve speed to 1e9 (default: 3 times the serve speed)",
        .range = {1, BALL_SPEED_LIMIT, false}, .unit = UNIT_SPEED},
    [OPTION_WARNING] = {"warning", VALUE_NUMBER, AT(rules.warning), "S", "0.95",
        "With a serve above 1500: the time given for a rally's first shot, up to 10; a ball that would arrive sooner waits, with its line shown. Volley pads its court instead, to slow the ball. 0 turns off both",
        .range = {0, WARNING_LIMIT, false}, .unit = UNIT_SECONDS},
    [OPTION_PADDLE_SPEED] = {"paddle-speed", VALUE_NUMBER, AT(rules.paddle_speed), "N", "900",
        "Units per second, 1 to 1e5", .range = {1, 1e5, false}, .unit = UNIT_SPEED},
    [OPTION_PADDLE_SIZE] = {"paddle-size", VALUE_NUMBER, AT(rules.paddle_size), "N", "160",
        "Length in units, 20 to 900; at 900 nothing gets past", .range = {20, 900, false}, .unit = UNIT_LENGTH},
    [OPTION_P1_PADDLE_SIZE] = {"p1-paddle-size", VALUE_NUMBER, AT(rules.own_paddle_size[0]), "N", NULL,
        "A handicap: the left paddle's own length", .range = {20, 900, false}, .unit = UNIT_LENGTH},
    [OPTION_P2_PADDLE_SIZE] = {"p2-paddle-size", VALUE_NUMBER, AT(rules.own_paddle_size[1]), "N", NULL,
        "The same for the right paddle", .range = {20, 900, false}, .unit = UNIT_LENGTH},
    [OPTION_POINTS] = {"points", VALUE_NUMBER, AT(rules.points), "N", "11",
        "Points to win, by two; with 1 the first point wins, and 0 never ends",
        .range = {0, 1e9, true}},
    [OPTION_RULES] = {"rules", VALUE_CHOICE, AT(rules.set), "NAME", "classic",
        "classic, or smash: swing with the action key, catch the ball, aim, and it leaves twice as fast",
        .choices = RULES},
    [OPTION_PICKUPS] = {"pickups", VALUE_PICKUPS, AT(rules.pickups), "LIST", "arena",
        .help = "Any of grow,split,blaster; or none; or arena, for the arena's own"},
    [OPTION_P1] = {"p1", VALUE_CHOICE, AT(rules.who[0]), "WHO", NULL,
        "Who plays on the left: human, easy, normal, hard, patrol, or stdin for a program (default: human; headless, normal)",
        .choices = PLAYER_KINDS},
    [OPTION_P2] = {"p2", VALUE_CHOICE, AT(rules.who[1]), "WHO", NULL,
        "Who plays on the right", .choices = PLAYER_KINDS},
    [OPTION_P3] = {"p3", VALUE_CHOICE, AT(rules.who[2]), "WHO", NULL,
        "With --doubles: who plays forward on the left", .choices = PLAYER_KINDS},
    [OPTION_P4] = {"p4", VALUE_CHOICE, AT(rules.who[3]), "WHO", NULL,
        "With --doubles: who plays forward on the right", .choices = PLAYER_KINDS},
    [OPTION_DOUBLES] = {"doubles", VALUE_SWITCH, AT(rules.doubles),
        .help = "Two against two: p1 and p3 against p2 and p4. Not online"},
    [OPTION_ARENA] = {"arena", VALUE_TEXT, AT(rules.arena), "NAME|FILE|LINK", "classic",
        .help = "A built-in arena, an arena file, one of your own by name, or a link, which brings its rules"},
    [OPTION_LIST_ARENAS] = {"list-arenas", VALUE_SWITCH, AT(run.list_arenas),
        .help = "List the built-in arenas, then your own, and exit", .flag_only = true},
    [OPTION_ARENA_LINK] = {"arena-link", VALUE_SWITCH, AT(run.arena_link),
        .help = "Print a link that carries the arena to the browser build, and exit", .flag_only = true},
    [OPTION_CLOSED] = {"closed", VALUE_SWITCH, AT(rules.closed),
        .help = "Walls replace the goals, and there are no lets"},
    [OPTION_BALL] = {"ball", VALUE_BALL, AT(run.balls), "X,Y,DX,DY", NULL,
        "A ball starts at once from X,Y, heading along DX,DY, or at rest for 0,0. Repeat it for up to 4 balls", .flag_only = true},
    [OPTION_SEED] = {"seed", VALUE_NUMBER, AT(rules.seed), "N", NULL,
        "The same seed, rules and input give the same match (default: from the clock; headless, 1)",
        .range = {0, 9007199254740991.0, true}},

    [OPTION_LANGUAGE] = {"language", VALUE_CHOICE, AT(prefs.language), "CODE", "system",
        "The language of what is drawn, such as en, de, es or ko; the terminal and files stay English", .choices = LANGUAGE_CODES},
    [OPTION_TEXT_SIZE] = {"text-size", VALUE_NUMBER, AT(prefs.text_size), "PERCENT", "100",
        "The size of all text, 100 to 200", .range = {100, 200, false}, .unit = UNIT_PERCENT, .heading = "Assists"},
    [OPTION_HIGH_CONTRAST] = {"high-contrast", VALUE_SWITCH, AT(prefs.high_contrast),
        .help = "Bright colours on plain black, in every arena and menu"},
    [OPTION_GAME_SPEED] = {"game-speed", VALUE_NUMBER, AT(prefs.game_speed), "PERCENT", "100",
        "How fast time runs in the window, 50 to 100. The match and its hash are the same. Not online",
        .range = {50, 100, false}, .unit = UNIT_PERCENT},
    [OPTION_BALL_SIZE] = {"ball-size", VALUE_NUMBER, AT(rules.ball_size), "PERCENT", "100",
        "A larger ball, 100 to 200; it grows only as far as the arena has room",
        .range = {100, 200, true}, .unit = UNIT_PERCENT},
    [OPTION_WIDE_SWING] = {"wide-swing", VALUE_PLAYERS, AT(rules.wide_swing), "LIST", "none",
        .help = "The players whose swing in Smash lasts twice as long: any of p1,p2,p3,p4; or all, or none. Never a computer"},

    [OPTION_PLAY] = {"play", VALUE_SWITCH, AT(prefs.play),
        .help = "Skip the title screen", .heading = "The window"},
    [OPTION_LEVEL] = {"level", VALUE_CHOICE, AT(prefs.level), "NAME", "normal",
        "The computer that the title screen offers: easy, normal or hard", .choices = LEVELS},
    [OPTION_TITLE_P1] = {"title-p1", VALUE_CHOICE, AT(prefs.title_players[0]), "WHO", "human",
        "The left player that the title screen starts with: human, easy, normal or hard", .choices = TITLE_PLAYERS},
    [OPTION_TITLE_P2] = {"title-p2", VALUE_CHOICE, AT(prefs.title_players[1]), "WHO", "human",
        "The same for the right player", .choices = TITLE_PLAYERS},
    [OPTION_FPS] = {"fps", VALUE_NUMBER, AT(prefs.fps), "N", NULL,
        "Frame cap, 5 to 1000; it never changes the match (default: the display's rate)",
        .range = {5, 1000, false}, .unit = UNIT_FRAME_RATE},
    [OPTION_FULLSCREEN] = {"fullscreen", VALUE_SWITCH, AT(prefs.fullscreen), .help = "Fill the screen"},
    [OPTION_WINDOW] = {"window", VALUE_SIZE, AT(prefs.window), "WxH", "1280x720",
        "The window's size", .range = {90, 16384, true}},
    [OPTION_THEME] = {"theme", VALUE_CHOICE, AT(prefs.theme), "NAME", "default",
        "The look and sound: default or 1972", .choices = THEMES},
    [OPTION_VOLUME] = {"volume", VALUE_NUMBER, AT(prefs.volume), "PERCENT", "70",
        "Loudness, 0 to 100", .range = {0, 100, false}, .unit = UNIT_PERCENT},
    [OPTION_MUTE] = {"mute", VALUE_SWITCH, AT(prefs.mute), .help = "No sound"},
    [OPTION_REDUCED_MOTION] = {"reduced-motion", VALUE_SWITCH, AT(prefs.reduced_motion),
        .help = "No sparks, flashes or shake"},
    [OPTION_REPLAYS] = {"replays", VALUE_SWITCH, AT(prefs.replays), NULL, "on",
        .help = "Replay match points and long rallies unasked"},
    [OPTION_DEBUG] = {"debug", VALUE_SWITCH, AT(prefs.debug),
        .help = "Show colliders, contacts and timings"},
    [OPTION_ARENA_FILES] = {"arena-files", VALUE_TEXT, AT(prefs.arena_files), "PATHS", NULL,
        .help = "More arenas for the title screen, which keeps the latest here; a bar parts the paths"},
    [OPTION_SITE] = {"site", VALUE_TEXT, AT(prefs.site), "ADDRESS", NULL,
        .help = "Where the browser build is served, for links to arenas"},
    [OPTION_CONFIG] = {"config", VALUE_TEXT, AT(run.config), "FILE", NULL,
        "The settings file; flags win over it and are not saved (default: your own; headless, none)",
        .flag_only = true},
    [OPTION_DEFAULT_RULES] = {"default-rules", VALUE_SWITCH, AT(run.default_rules),
        .help = "Pass over the saved rules and players for this run, as a link to a game does",
        .flag_only = true},
    [OPTION_PHONES] = {"phones", VALUE_SWITCH, AT(run.phones),
        .help = "Take phones as controllers: show their code, and print its link. See --listen and --port",
        .flag_only = true},
    [OPTION_CUP] = {"cup", VALUE_TEXT, AT(run.cup), "NAME,NAME,...", NULL,
        "A knockout cup for 3 to 16; NAME:easy, NAME:normal or NAME:hard is a computer, and headless all must be",
        .flag_only = true},
    [OPTION_EDIT] = {"edit", VALUE_TEXT, AT(run.edit), "[FILE]", NULL,
        "Open the workshop, to build an arena and watch the collision work; FILE may be new, an arena's name, a link, or a test file",
        .flag_only = true, .may_be_empty = true},
    [OPTION_CASE] = {"case", VALUE_NUMBER, AT(run.test_case), "N", NULL,
        "With --edit and a test file: the case to open, counted from 1", .range = {1, 1e9, true}, .flag_only = true},
    [OPTION_BACKUP] = {"backup", VALUE_TEXT, AT(run.backup), "FILE.zip", NULL,
        "Write your settings, records, arenas and matches to a new zip file, and exit", .flag_only = true},
    [OPTION_RESTORE] = {"restore", VALUE_TEXT, AT(run.restore), "FILE.zip", NULL,
        "Add what a backup holds to what is here, overwriting nothing, and exit", .flag_only = true},

    [OPTION_P1_NAME] = {"p1-name", VALUE_NAME, AT(run.names[0]), "TEXT", NULL,
        "The left player's name, of up to 60 bytes, for play, results and recordings",
        .flag_only = true, .heading = "Games night"},
    [OPTION_P2_NAME] = {"p2-name", VALUE_NAME, AT(run.names[1]), "TEXT", NULL,
        "The right player's", .flag_only = true},
    [OPTION_P3_NAME] = {"p3-name", VALUE_NAME, AT(run.names[2]), "TEXT", NULL,
        "In doubles, the name of p1's partner", .flag_only = true},
    [OPTION_P4_NAME] = {"p4-name", VALUE_NAME, AT(run.names[3]), "TEXT", NULL,
        "And of p2's", .flag_only = true},

    [OPTION_RECORD] = {"record", VALUE_TEXT, AT(run.record), "FILE", NULL,
        "Write the match as it is played, by custom as NAME.pongrec; a second match goes to NAME-2.pongrec",
        .flag_only = true, .heading = "Recordings"},
    [OPTION_WATCH] = {"watch", VALUE_TEXT, AT(run.watch), "FILE", NULL,
        "Play a recording; with --headless, print its summary", .flag_only = true},
    [OPTION_VIDEO] = {"video", VALUE_TEXT, AT(run.video), "FILE", NULL,
        "Write the recording or the match as YUV4MPEG2, 60 frames a second at the --window size; it needs no display, and - is standard output",
        .flag_only = true},
    [OPTION_FROM] = {"from", VALUE_NUMBER, AT(run.from), "S", NULL,
        "With --watch: begin so far into the match; with --video, --seconds is then the length",
        .range = {0, SECONDS_LIMIT, false}, .unit = UNIT_SECONDS, .flag_only = true},

    [OPTION_HOST] = {"host", VALUE_SWITCH, AT(run.host),
        .help = "Invite one player, and print the link; you are p1, and your arena and rules are played",
        .flag_only = true, .heading = "Online"},
    [OPTION_JOIN] = {"join", VALUE_TEXT, AT(run.join), "LINK", NULL,
        "Play as p2 in the match that the link invites you to; after a crash, take that seat back", .flag_only = true},
    [OPTION_WAIT] = {"wait", VALUE_NUMBER, AT(run.wait), "S", "300",
        "How long to wait for a player who has vanished; headless, 15 unless given",
        .range = {0, SECONDS_LIMIT, false}, .unit = UNIT_SECONDS, .flag_only = true},
    /* It shares its field with --join, as a link's code says whether it is to play or to watch. */
    [OPTION_SPECTATE] = {"spectate", VALUE_TEXT, AT(run.join), "LINK", NULL,
        "Watch an online match, by the link that its host prints on the second line", .flag_only = true},
    [OPTION_RELAY] = {"relay", VALUE_SWITCH, AT(run.relay),
        .help = "No window and no match: keep rooms for others", .flag_only = true},
    [OPTION_VIA] = {"via", VALUE_TEXT, AT(run.via), "ADDRESS", NULL,
        "With --host: open the room on that relay", .flag_only = true},
    [OPTION_OPEN_ROUTER] = {"open-router", VALUE_SWITCH, AT(run.open_router),
        .help = "With --host: ask the router to forward the port while the game listens, and name the public address in the link",
        .flag_only = true},
    [OPTION_LISTEN] = {"listen", VALUE_TEXT, AT(run.listen), "ADDRESS", NULL,
        "Where a host or relay listens, and what its link names (default: every address)",
        .flag_only = true},
    [OPTION_PORT] = {"port", VALUE_NUMBER, AT(run.port), "N", "1972",
        "The port of a host or relay; 0 takes a free one", .range = {0, 65535, true},
        .flag_only = true},
    [OPTION_PROXY] = {"proxy", VALUE_TEXT, AT(run.proxy), "ADDRESS", NULL,
        "With --relay: believe the X-Forwarded-For of the proxy at this address", .flag_only = true},

    [OPTION_SELF_TEST] = {"self-test", VALUE_SWITCH, AT(run.self_test),
        .help = "Check the physics at every speed, in every arena or in the one given, and exit",
        .flag_only = true, .heading = "Tests and scripts"},
    [OPTION_TEST] = {"test", VALUE_TEXT, AT(run.last_test), "PATH...", NULL,
        "Run test files, or every .pongtest under a folder, print TAP, and exit", .flag_only = true},
    [OPTION_ONLY] = {"only", VALUE_TEXT, AT(run.only), "TEXT", NULL,
        "With --test: only the cases whose names hold it", .flag_only = true},
    [OPTION_JUNIT] = {"junit", VALUE_TEXT, AT(run.junit), "FILE", NULL,
        "With --test: also write JUnit XML", .flag_only = true},
    [OPTION_HEADLESS] = {"headless", VALUE_SWITCH, AT(run.headless),
        .help = "No window, sound or waiting; print a summary when the match ends",
        .flag_only = true},
    [OPTION_VERIFY] = {"verify", VALUE_SWITCH, AT(run.verify),
        .help = "Judge this run by separate geometry; a fault exits 1", .flag_only = true},
    [OPTION_PHYSICS] = {"physics", VALUE_CHOICE, AT(run.physics), "NAME", "exact",
        "The ball: exact, or naive, which moves and then looks, and so tunnels",
        .choices = PHYSICS, .flag_only = true},
    [OPTION_MATCHES] = {"matches", VALUE_NUMBER, AT(run.matches), "N", NULL,
        "With --headless: play N seeds from --seed on, and sum them up",
        .range = {1, 1e9, true}, .flag_only = true},
    [OPTION_JOBS] = {"jobs", VALUE_NUMBER, AT(run.jobs), "N", NULL,
        "Workers for --test, --self-test and --matches, 1 to 1024; it changes no output (default: one for each core)",
        .range = {1, 1024, true}, .flag_only = true},
    [OPTION_ASK_EVERY] = {"ask-every", VALUE_NUMBER, AT(run.ask_every), "TICKS", "4",
        "How often a stdin player is asked for its keys; a second has 240",
        .range = {1, 1e9, true}, .flag_only = true},
    [OPTION_SECONDS] = {"seconds", VALUE_NUMBER, AT(run.seconds), "S", NULL,
        "Exit after this much play (default: never; headless, 600)",
        .range = {0, SECONDS_LIMIT, false}, .unit = UNIT_SECONDS, .flag_only = true},
    [OPTION_SCRIPT] = {"script", VALUE_TEXT, AT(run.script), "FILE", NULL,
        "Timed input, in lines such as '0.25 p1 up'", .flag_only = true},
    [OPTION_JSON] = {"json", VALUE_SWITCH, AT(run.json),
        .help = "Print the summary as JSON on exit", .flag_only = true},
    [OPTION_TRACE] = {"trace", VALUE_TEXT, AT(run.trace), "FILE", NULL,
        "Write every tick as a line of JSON; - is standard output", .flag_only = true},
    [OPTION_SCREENSHOT] = {"screenshot", VALUE_TEXT, AT(run.screenshot), "FILE.bmp", NULL,
        "Save the last frame on exit; it needs no display", .flag_only = true},
    [OPTION_HELP] = {"help", VALUE_SWITCH, AT(run.help),
        .help = "Show this help and exit", .letter = 'h', .flag_only = true},
    [OPTION_VERSION] = {"version", VALUE_SWITCH, AT(run.version),
        .help = "Show the version and exit", .flag_only = true},

    BINDING(0, CONTROL_UP, "p1-up", "W"),
    BINDING(0, CONTROL_DOWN, "p1-down", "S"),
    BINDING(0, CONTROL_LEFT, "p1-left", "A"),
    BINDING(0, CONTROL_RIGHT, "p1-right", "D"),
    BINDING(0, CONTROL_ACTION, "p1-action", "Space"),
    BINDING(1, CONTROL_UP, "p2-up", "Up"),
    BINDING(1, CONTROL_DOWN, "p2-down", "Down"),
    BINDING(1, CONTROL_LEFT, "p2-left", "Left"),
    BINDING(1, CONTROL_RIGHT, "p2-right", "Right"),
    BINDING(1, CONTROL_ACTION, "p2-action", "Right Shift"),
    BINDING(2, CONTROL_UP, "p3-up", "T"),
    BINDING(2, CONTROL_DOWN, "p3-down", "G"),
    BINDING(2, CONTROL_LEFT, "p3-left", "F"),
    BINDING(2, CONTROL_RIGHT, "p3-right", "H"),
    BINDING(2, CONTROL_ACTION, "p3-action", "B"),
    BINDING(3, CONTROL_UP, "p4-up", "I"),
    BINDING(3, CONTROL_DOWN, "p4-down", "K"),
    BINDING(3, CONTROL_LEFT, "p4-left", "J"),
    BINDING(3, CONTROL_RIGHT, "p4-right", "L"),
    BINDING(3, CONTROL_ACTION, "p4-action", "O"),
};
/* clang-format on */
_Static_assert(OPTION_COUNT - RUN_FLAG_COUNT <= 64, "an OptionSet has bits enough");

const Option *option_at(int id) {
    assert(id >= 0 && id < OPTION_COUNT);
    return &TABLE[id];
}

bool option_affects_match(int id) {
    return option_at(id)->offset - AT(rules) < sizeof(RuleOptions) || id == OPTION_BALL ||
           id == OPTION_SCRIPT || id == OPTION_PHYSICS || id == OPTION_ASK_EVERY;
}

PlayerKind options_bot_of_level(int level) {
    return (PlayerKind)words_find(LEVELS[level], PLAYER_KINDS);
}

int options_level_of_bot(PlayerKind who) {
    return words_find(PLAYER_KINDS[who], LEVELS);
}

int option_find(const char *name, const char **nearest) {
    const char *names[OPTION_COUNT + 1] = {NULL};
    for (int id = 0; id < OPTION_COUNT; id++)
        names[id] = TABLE[id].name;
    const int found = words_find(name, names);
    *nearest = found >= 0 ? names[found] : words_nearest(name, names);
    return found;
}
