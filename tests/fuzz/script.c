#include "config/script_file.h"
#include "play.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Game game;
    Reader reader;
    fuzz_require(game_init(&game, size % 2 ? "-s 3e4" : "-s 3e4 --arena hills", NULL, NULL),
                 game.error.text);
    if (reader_open_bytes(&reader, "fuzz", bytes, size, &game.error) &&
        script_parse(&reader, &game.invocation.script, &game.error))
        fuzz_play(&game);
    else
        fuzz_check_refusal(&game.error);
    reader_close(&reader);
    return 0;
}
