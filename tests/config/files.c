#include "files.h"

#include "os/os.h"
#include "support/scenario.h"
#include "support/test.h"

#include <string.h>

void file_write(const char *path, const char *text) {
    assert_true(os_replace_file(path, text, strlen(text)));
}

const char *file_read(const char *path) {
    static char text[16384];
    FILE *file = os_open(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    return text;
}

static void collect_warning(void *context, const Error *message) {
    text_add(context, "%s\n", message->text);
}

const char *file_load_settings(const char *path, Options *options) {
    static Text warnings;
    Error error;
    text_cut(&warnings, 0);
    options_init(options);
    assert_true(settings_load(path, options, (WarningSink){collect_warning, &warnings}, &error));
    return warnings.bytes;
}
