#include "app/notice.h"

#include "view/ui/panel.h"

#include <string.h>

/* A notice stays for a moment, and longer for each of its letters. */
static const double SECONDS = 2;
static const double SECONDS_PER_LETTER = 0.06;

void notice_show(Notice *notice, const char *text) {
    text_elide(notice->canvas, text, notice->text, sizeof notice->text);
    notice->seconds_left = SECONDS + SECONDS_PER_LETTER * (double)strlen(notice->text);
    notice->is_new = true;
}

bool notice_advance(Notice *notice, double seconds) {
    const bool changed =
        notice->is_new || (notice->seconds_left > 0 && notice->seconds_left <= seconds);
    notice->is_new = false;
    notice->seconds_left -= seconds;
    return changed;
}

void notice_draw(const Notice *notice) {
    if (notice->seconds_left > 0)
        panel_draw_notice(notice->canvas, notice->text);
}
