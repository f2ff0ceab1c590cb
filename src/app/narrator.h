/* What a screen reader gets: the screen's description, and what is worth saying aloud unasked. That
   is a screen's heading and texts as it opens, a text whose words change, the score, and a notice.
   A number that changes by itself, as in a clock, is not. The reader itself says the focused item.
 */
#ifndef PONG_APP_NARRATOR_H
#define PONG_APP_NARRATOR_H

#include "app/description.h"
#include "app/navigator.h"

enum { NARRATION_SIZE = 64 * 1024 };

/* Fingerprints of a text, with and without its numbers. */
typedef struct {
    uint64_t whole, words;
} TextPrint;

/* It starts as all zeros. */
typedef struct {
    Description description; /* whoever draws fills this in */
    bool is_new;             /* and sets this */
    uint64_t screen;         /* a fingerprint of the screen and its heading, as last narrated */
    int heard_count;
    TextPrint heard[TRANSCRIPT_LIMIT];
    double pressed_at;  /* by the gate's clock */
    double notice_left; /* its seconds, as last narrated */
    uint64_t notice;
    uint64_t state; /* a fingerprint of the last JSON, without its `say` */
    char json[NARRATION_SIZE];
} Narrator;

/* Call it after each frame. Returns NULL if nothing has changed, and otherwise JSON:

   {"screen": a number, "heading": "", "focus": an item's index or -1, "texts": [{"text", "box"}],
    "items": [{"index", "name", "value", "detail", "help", "steps", "chosen", "box"}], "say": [""]}

   A box is [left, top, width, height], in window units times `scale`. */
const char *narrator_update(Narrator *narrator, const Context *context, double scale);

/* These take the index of an item in the last description, and return true if the screen may need
   redrawing. A `step` of 0 chooses the item, and -1 or 1 adjusts it. */
bool narrator_press(Narrator *narrator, Navigator *navigator, int index, int step);
bool narrator_focus(const Narrator *narrator, Navigator *navigator, int index);

#endif
