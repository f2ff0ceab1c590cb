#include "app/common/notice.h"

#include "app/system/platform.h"
#include "view/ui/label.h"

#include <string.h>

/* A notice stays for a moment, and longer for each of its letters. */
static const double SECONDS = 2;
static const double SECONDS_PER_LETTER = 0.06;

static const double TEXT_SIZE = 15;
static const double WIDTH = 760; /* maximum */

void notice_show(Notice *notice, const char *text) {
    SDL_utf8strlcpy(notice->text, text, sizeof notice->text);
    notice->seconds_left = SECONDS + SECONDS_PER_LETTER * (double)strlen(notice->text);
    notice->is_new = true;
}

void notice_format(Notice *notice, const char *format, ...) {
    TextBuffer text = {""};
    va_list arguments;
    va_start(arguments, format);
    const FormatUse use = format_use_describe(format, arguments);
    text_format_at(&text, 0, format, arguments);
    va_end(arguments);
    notice_show(notice, tr_stretches(text.text, &use, 1).text);
}

void notice_warn(void *notice, const Error *warning) {
    notice_show(notice, error_translate(warning).text);
}

void notice_warn_and_print(void *notice, const Error *warning) {
    error_print(warning->text);
    notice_show(notice, error_translate(warning).text);
}

bool explain_failed_save(Error *error) {
    if (!platform_storage_error())
        return false;
    *error = (Error){0};
    error_append_marked(error, platform_storage_error());
    return true;
}

void notice_hide(Notice *notice) {
    notice->seconds_left = 0;
    notice->is_new = true;
}

bool notice_advance(Notice *notice, double seconds) {
    const bool changed =
        notice->is_new || (notice->seconds_left > 0 && notice->seconds_left <= seconds);
    notice->is_new = false;
    notice->seconds_left -= seconds;
    return changed;
}

/* Large text is made smaller only if the window could not hold it. */
static double text_size(const Notice *notice) {
    Canvas *canvas = notice->canvas;
    const Rect room = rect_inset(canvas->safe, GAP + 2);
    return label_size_to_fit(canvas, notice->text, round(TEXT_SIZE * canvas->text_scale),
                             vec2_sub(room.max, room.min));
}

void notice_reserve(Notice *notice, Bounds room, bool at_bottom) {
    Canvas *canvas = notice->canvas;
    if (notice->seconds_left <= 0 || !SDL_RectEquals(&canvas->clip, &canvas->window_view.area))
        return;
    at_bottom |= canvas_has_large_text(canvas);
    room = rect_inset(canvas_has_large_text(canvas) ? canvas->safe : room, 2);
    const double width = real_min(rect_width(room), WIDTH * canvas->text_scale);
    const Vec2 size = label_card_size(canvas, notice->text, text_size(notice), width);
    notice->place = rect_limit_size(
        at_bottom ? rect_cut_bottom(&room, size.y) : rect_cut_top(&room, size.y), size);
    canvas->covered = (Bounds){viewport_to_pixel(&canvas->window_view, notice->place.min),
                               viewport_to_pixel(&canvas->window_view, notice->place.max)};
}

void notice_draw(const Notice *notice) {
    Canvas *canvas = notice->canvas;
    canvas->covered = (Bounds){0};
    if (notice->seconds_left > 0)
        label_draw_card(canvas, notice->text, notice->place, text_size(notice),
                        canvas->theme->highlight);
}
