#include "config/arena_file.h"
#include "play.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Game game;
    Reader reader;
    fuzz_require(game_parse_flags(size % 2 ? "-s 3e4 --closed --p1 patrol --paddle-speed 9000"
                                           : "-s 3000 --p1 patrol --p2 easy",
                                  &game.launch.options, &game.error),
                 game.error.text);
    if (reader_open_bytes(&reader, "fuzz", bytes, size, &game.error) &&
        arena_parse(&reader, &game.launch.arena, &game.error))
        fuzz_play(&game);
    else
        fuzz_check_refusal(&game.error);
    reader_close(&reader);
    return 0;
}
