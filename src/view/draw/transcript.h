/* What a drawing says in words. While a canvas has a transcript, each text that is drawn in window
   units is noted in it, whole: as it was before any wrapping or ellipsis. Without one, these
   functions do nothing. */
#ifndef PONG_VIEW_DRAW_TRANSCRIPT_H
#define PONG_VIEW_DRAW_TRANSCRIPT_H

#include "view/draw/canvas.h"

enum { TRANSCRIPT_LIMIT = 128, TRANSCRIPT_SIZE = 16384 };

typedef struct {
    const char *text;
    Bounds place; /* in window units */
    double size;  /* of its letters; 0 if it stands for a picture */
    Color color;  /* of its first letters */
    bool is_heading;
    bool is_score; /* a change in its numbers is news, unlike one in a clock's */
} Passage;

/* What does not fit is left out. It points into itself, so it must not be moved. */
typedef struct Transcript {
    int count;
    Passage passages[TRANSCRIPT_LIMIT]; /* in the order in which they were drawn */
    Bounds picture;                     /* one that words cannot stand for; or empty */
    size_t used;
    char bytes[TRANSCRIPT_SIZE];
    int depth;     /* calls of transcript_begin that have yet to end */
    Passage *open; /* the passage of the outermost of them; or NULL */
} Transcript;

/* Empties `transcript`, and gives it to the canvas until transcript_stop. */
void transcript_start(Canvas *canvas, Transcript *transcript);
void transcript_stop(Canvas *canvas);

/* The texts that are drawn between these two are noted as one, which reads `text`; or not at all,
   if that is "". Pairs may be nested, and the outermost counts. */
void transcript_begin(Canvas *canvas, const char *text);
void transcript_end(Canvas *canvas);

/* Marks the last passage as the heading, where it may not be the largest text. */
void transcript_mark_heading(Canvas *canvas);

/* For text_draw, which draws `text` at `pixels`. */
void transcript_note_drawn(Canvas *canvas, const char *text, Bounds pixels, double size,
                           Color color);

/* These note the meaning of a picture at `place`. */
void transcript_note(Canvas *canvas, const char *text, Bounds place);
void transcript_note_score(Canvas *canvas, const char *text, Bounds place);

/* Notes where such a picture is. It is for those who can see it. */
void transcript_note_picture(Canvas *canvas, Bounds place);

#endif
