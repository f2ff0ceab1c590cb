#include "config/arena/file.h"
#include "play.h"

static const char *const RUNS[] = {"-s 3e4 --closed --p1 patrol --paddle-speed 9000",
                                   "-s 3000 --p2 easy", "--closed --paddle-size 900",
                                   "--rules smash --p1 hard -s 2000"};

/* For the sides that no bot plays. */
static const char MOVES[] =
    "0 p1 left up\n0 p2 left\n0.25 p1 left\n0.5 p2 left up\n0.75 p1 right up\n"
    "1 p2 right\n1.25 p1 right\n1.5 p2 right up action\n1.75 p1 up action\n";

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Game game;
    Reader reader;
    fuzz_require(game_init(&game, RUNS[size % (sizeof RUNS / sizeof *RUNS)], "", MOVES),
                 game.error.text);
    if (reader_open_bytes(&reader, "fuzz", bytes, size, &game.error) &&
        arena_parse(&reader, &game.invocation.arena, &game.error))
        fuzz_play(&game);
    else
        fuzz_check_refusal(&game.error);
    reader_close(&reader);
    return 0;
}
