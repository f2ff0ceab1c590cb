/* A link to a game, as it is pasted or given to --arena. */
#include "config/arena/link.h"
#include "config/arena/folder.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Options options;
    Error error;
    char *text = NULL;
    char *link = calloc(size + 1, 1);
    if (!link)
        return 0;
    memcpy(link, bytes, size);
    options_init(&options);
    if (game_link_read(link, &options, &text, &error))
        fuzz_require(text || arena_name_is_built_in(options.rules.arena), "a link named a file");
    free(text);
    free(link);
    return 0;
}
