#include "run/progress_line.h"

#include "os/os.h"

#include <math.h>
#include <stdarg.h>

static const double FIRST_DELAY = 1; /* seconds */
static const double PERIOD = 0.2;

ProgressLine progress_line_begin(void) {
    return (ProgressLine){.due = os_has_terminal() ? os_steady_clock() + FIRST_DELAY : HUGE_VAL};
}

void progress_line_show(ProgressLine *line, double share, const char *format, ...) {
    const double now = os_steady_clock();
    if (now < line->due)
        return;
    line->due = now + PERIOD;
    char text[100];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const int width =
        fprintf(stderr, "\r%3.0f%%  %s (Ctrl-C stops) ", floor(100 * share), text) - 1;
    if (width > line->width)
        line->width = width;
}

void progress_line_clear(ProgressLine *line) {
    if (line->width > 0)
        (void)fprintf(stderr, "\r%*s\r", line->width, "");
    line->width = 0;
}
