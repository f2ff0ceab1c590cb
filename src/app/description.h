/* The top screen in words, for those who cannot read it as it is drawn: its heading, its texts and
   its menu's items. The texts are those that it draws, so a screen needs no code of its own for
   this. Where a picture carries meaning, see view/draw/transcript.h. */
#ifndef PONG_APP_DESCRIPTION_H
#define PONG_APP_DESCRIPTION_H

#include "app/screen_stack.h"
#include "view/draw/transcript.h"

enum { ITEM_DETAIL_SIZE = 320 };

/* Any of the texts but the name may be "". None repeats another. */
typedef struct {
    const char *name, *value, *help;
    char detail[ITEM_DETAIL_SIZE]; /* with whatever the screen draws inside a tile */
} ItemWords;

/* It is large, and must not be moved. Its texts last until the screen next changes. */
typedef struct {
    ScreenId screen;
    const char *heading;
    int text_count;
    const Passage *texts[TRANSCRIPT_LIMIT]; /* all else that it says outside its items */
    Menu menu;
    ItemWords items[ITEM_LIMIT]; /* one for each of the menu's */
    int focus;                   /* the item that Enter acts on, or -1 */
    Transcript transcript;
} Description;

/* As stack_list, with the one button that play and practice have outside a menu. */
void describe_menu(const ScreenStack *stack, Menu *menu);

/* Draws the top screen, as stack_draw does, and describes it. */
void describe_screen(const ScreenStack *stack, Canvas *canvas, Description *description);

#endif
