/* Whatever is read as a list of people is written, and then reads back the same, with no warning.
   The same bytes, as a name from the network, are cleaned to one that is valid. */
#include "config/people.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

static void check_warning(void *context, const Error *message) {
    error_set(context, "%s", message->text);
    fuzz_check_refusal(context);
}

static void refuse_warning(void *context, const Error *message) {
    (void)context;
    fuzz_require(false, message->text);
}

static bool parse(const void *bytes, size_t size, People *people, WarningSink warnings) {
    Reader reader;
    Error error;
    const bool is_read = reader_open_bytes(&reader, "fuzz", bytes, size, &error) &&
                         people_parse(&reader, people, warnings, &error);
    reader_close(&reader);
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static People people;
    static People again;
    PeopleChange stranger = {.type = PEOPLE_ADD};
    Error error;
    name_clean(bytes, size, stranger.name);
    fuzz_require(stranger.name[0] == '\0' || name_parse(stranger.name, stranger.other, &error),
                 "a cleaned name is not valid");
    if (!parse(bytes, size, &people, (WarningSink){check_warning, &error}))
        return 0;
    (void)people_apply(&people, &stranger);
    char *text = people_format(&people);
    fuzz_require(text && parse(text, strlen(text), &again, (WarningSink){refuse_warning, NULL}),
                 "the people did not read back");
    char *second = people_format(&again);
    fuzz_require(text && second && strcmp(text, second) == 0, "the people read back changed");
    free(second);
    free(text);
    return 0;
}
