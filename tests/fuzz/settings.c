/* Settings are read by path, so each input goes through a file in the current folder. */
#include "config/settings.h"
#include "os/os.h"
#include "play.h"

static void check_warning(void *context, const Error *message) {
    error_set(context, "%s", message->text);
    fuzz_check_refusal(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Game game;
    Options *options = &game.invocation.options;
    const WarningSink warnings = {check_warning, &game.error};
    FILE *file = os_open("fuzz", "wb");
    fuzz_require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write");
    options_init(options);
    if (!settings_load("fuzz", options, warnings, &game.error))
        return 0;
    fuzz_require(game_parse_arena("", &game.invocation.arena, &game.error), game.error.text);
    if (options->rules.ball_speed <= 1e7)
        fuzz_play(&game);

    options->rules.points = 77;
    fuzz_require(
        settings_save("fuzz", options, options->given | option_bit(OPTION_POINTS), &game.error),
        game.error.text);
    options_init(options);
    fuzz_require(settings_load("fuzz", options, warnings, &game.error) &&
                     options->rules.points == 77,
                 "a saved setting did not read back");
    return 0;
}
