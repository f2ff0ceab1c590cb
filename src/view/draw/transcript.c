#include "view/draw/transcript.h"

#include <string.h>

static const Bounds NOWHERE = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

void transcript_start(Canvas *canvas, Transcript *transcript) {
    transcript->count = transcript->depth = 0;
    transcript->used = 0;
    transcript->picture = (Bounds){0};
    canvas->transcript = transcript;
}

void transcript_stop(Canvas *canvas) {
    canvas->transcript = NULL;
}

/* Starts a passage just past the last. It counts only if something is then drawn. */
void transcript_begin(Canvas *canvas, const char *text) {
    Transcript *transcript = canvas->transcript;
    if (!transcript || transcript->depth++ > 0)
        return;
    const size_t size = strlen(text) + 1;
    transcript->open = NULL;
    if (size == 1 || transcript->count == TRANSCRIPT_LIMIT ||
        size > TRANSCRIPT_SIZE - transcript->used)
        return;
    transcript->open = &transcript->passages[transcript->count];
    *transcript->open =
        (Passage){memcpy(transcript->bytes + transcript->used, text, size), .place = NOWHERE};
}

void transcript_end(Canvas *canvas) {
    Transcript *transcript = canvas->transcript;
    if (!transcript || --transcript->depth > 0 || !transcript->open ||
        transcript->open->place.min.x == NOWHERE.min.x)
        return;
    transcript->used += strlen(transcript->open->text) + 1;
    transcript->count++;
}

static bool is_in_window_units(const Canvas *canvas) {
    const Viewport *view = &canvas->view;
    const Viewport *window = &canvas->window_view;
    return view->scale == window->scale && view->origin.x == window->origin.x &&
           view->origin.y == window->origin.y;
}

static void note(Canvas *canvas, const char *text, Bounds place, double size, Color color) {
    if (!canvas->transcript || !is_in_window_units(canvas))
        return;
    transcript_begin(canvas, text);
    Passage *passage = canvas->transcript->open;
    if (passage) {
        const Bounds old = passage->place;
        passage->place =
            (Bounds){{real_min(old.min.x, place.min.x), real_min(old.min.y, place.min.y)},
                     {real_max(old.max.x, place.max.x), real_max(old.max.y, place.max.y)}};
        passage->color = old.min.x == NOWHERE.min.x ? color : passage->color;
        passage->size = real_max(passage->size, size);
    }
    transcript_end(canvas);
}

void transcript_note_drawn(Canvas *canvas, const char *text, Bounds pixels, double size,
                           Color color) {
    const Viewport *window = &canvas->window_view;
    note(canvas, text,
         (Bounds){viewport_from_pixel(window, pixels.min), viewport_from_pixel(window, pixels.max)},
         size, color);
}

void transcript_note(Canvas *canvas, const char *text, Bounds place) {
    note(canvas, text, place, 0, canvas->theme->text);
}

void transcript_note_score(Canvas *canvas, const char *text, Bounds place) {
    Transcript *transcript = canvas->transcript;
    const int index = transcript ? transcript->count : 0;
    transcript_note(canvas, text, place);
    if (transcript && transcript->count > index)
        transcript->passages[index].is_score = true;
}

void transcript_mark_heading(Canvas *canvas) {
    if (canvas->transcript && canvas->transcript->count > 0)
        canvas->transcript->passages[canvas->transcript->count - 1].is_heading = true;
}

void transcript_note_picture(Canvas *canvas, Bounds place) {
    if (canvas->transcript)
        canvas->transcript->picture = place;
}
