/* fill_options TEMPLATE OUTPUT copies a file, and fills each marker line from the option table. */
#include "config/options.h"

#include <string.h>

static void put_roff(FILE *out, const char *text) {
    for (; *text; text++) {
        if (*text == '\'')
            (void)fputs("\\(aq", out);
        else
            (void)fprintf(out, "%s%c", *text == '-' ? "\\" : "", *text);
    }
}

static void put_manual_entry(FILE *out, int id) {
    const Option *option = option_at(id);
    if (option->heading || id == OPTION_KEYS)
        (void)fprintf(out, ".SS %s\n", option->heading ? option->heading : "Key bindings");
    (void)fputs(".TP\n\\fB", out);
    if (option->letter)
        (void)fprintf(out, "\\-%c\\fR, \\fB", option->letter);
    put_roff(out, "--");
    put_roff(out, option->name);
    if (option->placeholder)
        (void)fprintf(out, " \\fI%s", option->placeholder);
    (void)fputs("\\fR\n", out);
    put_roff(out, option->help ? option->help : "A key, by its place on a US keyboard");
    if (option->initial)
        (void)fprintf(out, " (default: %s)", option->initial);
    (void)fputs(".\n", out);
}

static void put_flag(FILE *out, int id) {
    (void)fprintf(out, "        --%s\n", option_at(id)->name);
}

/* One branch of the shell's `case`, for a flag that takes a value. */
static void put_value_case(FILE *out, int id) {
    const Option *option = option_at(id);
    if (option->kind == VALUE_SWITCH)
        return;
    (void)fputs("    ", out);
    if (option->letter)
        (void)fprintf(out, "-%c | ", option->letter);
    (void)fprintf(out, "--%s) words=(", option->name);
    for (const char *const *choice = option->choices; choice && *choice; choice++)
        (void)fprintf(out, " %s", *choice);
    (void)fprintf(out, " )%s ;;\n", option->kind == VALUE_TEXT ? " files=yes" : "");
}

static void put_line(FILE *out, const char *line) {
    void (*put)(FILE *, int) = strcmp(line, "@OPTIONS@\n") == 0  ? put_manual_entry
                               : strcmp(line, "@FLAGS@\n") == 0  ? put_flag
                               : strcmp(line, "@VALUES@\n") == 0 ? put_value_case
                                                                 : NULL;
    if (!put)
        (void)fputs(line, out);
    for (int id = 0; put && id < OPTION_COUNT; id++)
        put(out, id);
}

int main(int argc, char *argv[]) {
    FILE *in = argc == 3 ? fopen(argv[1], "r") : NULL;
    FILE *out = in ? fopen(argv[2], "w") : NULL;
    char line[256];
    while (out && fgets(line, sizeof line, in))
        put_line(out, line);
    bool done = out && !ferror(in) && !ferror(out);
    done = out && fclose(out) == 0 && done;
    if (!done)
        perror("fill_options TEMPLATE OUTPUT");
    if (in)
        (void)fclose(in);
    return done ? 0 : 1;
}
