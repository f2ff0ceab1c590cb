/* Whatever is read as a cup is written, and then reads back whole and the same. Its steps can all
   be taken back. */
#include "config/cup_file.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

static CupFileState parse(const void *bytes, size_t size, SavedCup *saved, Error *error) {
    Reader reader;
    if (!reader_open_bytes(&reader, "fuzz", bytes, size, error))
        return CUP_FILE_REFUSED;
    const CupFileState state = cup_parse(&reader, saved, error);
    reader_close(&reader);
    return state;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static SavedCup saved;
    static SavedCup again;
    Error error;
    const CupFileState state = parse(bytes, size, &saved, &error);
    if (state == CUP_FILE_DAMAGED)
        fuzz_check_refusal(&error);
    if (state == CUP_FILE_REFUSED || saved.cup.entrants.count == 0)
        return 0;
    char *text = cup_format(&saved);
    fuzz_require(text && parse(text, strlen(text), &again, &error) == CUP_FILE_WHOLE,
                 "the cup did not read back");
    Cup *cup = &saved.cup;
    fuzz_require(cup->seed == again.cup.seed && cup->step_count == again.cup.step_count &&
                     cup->state.champion == again.cup.state.champion &&
                     memcmp(cup->state.next, again.cup.state.next, sizeof cup->state.next) == 0,
                 "the cup read back as another");
    while (cup->step_count > 0)
        fuzz_require(cup_change_step(cup, cup->step_count - 1, NULL), "a step stayed");
    free(text);
    return 0;
}
