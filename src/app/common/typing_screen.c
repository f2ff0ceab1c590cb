#include "app/common/typing_screen.h"

#include "app/common/column.h"
#include "app/system/platform.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

#include <string.h>

enum { COMMAND_COUNT = 6 };

static const Vec2 MAX_SIZE = {660, 400};
static const double HEADING_SIZE = 22, HEADING_WIDTH = 150, CLEAR_WIDTH = 60;
static const double MARGIN = 6;
static const double KEY_GAP = 3; /* between columns; ten keys must fit across a small phone */
static const double ONE_ROW_WIDTH = 500; /* any narrower, and the commands take two rows */

static void enter(void *self) {
    TypingScreen *screen = self;
    screen->prompt = screen->context->top->opened_by.prompt;
    screen->field = (TextField){.limit = screen->prompt.limit};
    text_field_insert(&screen->field, screen->prompt.text);
    if (!screen->prompt.appends)
        text_field_select_all(&screen->field);
    screen->has_keyboard =
        !platform_is_browser() || screen->context->controls->last_device == DEVICE_PAD;
    screen->keys = screen_keys_at_first(screen->prompt.is_link);
    screen->was_clicked = false;
}

/* A space at the start is ignored, as it may come from the key that opened the screen. */
static void type(void *self, const char *text) {
    TextField *field = &((TypingScreen *)self)->field;
    const bool is_first = text_field_selection_start(field) == 0 && field->composition[0] == '\0';
    text_field_type(field, text + (is_first ? strspn(text, " ") : 0));
}

static void compose(void *self, const char *text) {
    TypingScreen *screen = self;
    SDL_utf8strlcpy(screen->field.composition, text, sizeof screen->field.composition);
}

static void pick(void *self, int key) {
    TypingScreen *screen = self;
    screen_keys_press(&screen->keys, &screen->field, key);
}

static void shift(void *self) {
    TypingScreen *screen = self;
    screen->keys.is_shifted = !screen->keys.is_shifted;
}

static void space(void *self) {
    type(self, " ");
}

static void erase(void *self) {
    text_field_erase(&((TypingScreen *)self)->field, -1);
}

static void clear(void *self) {
    text_field_select_all(&((TypingScreen *)self)->field);
    erase(self);
}

/* Anything with an address's punctuation counts as a link, and a room's code alone does not. */
static void paste(void *self) {
    TypingScreen *screen = self;
    char text[TYPING_SIZE];
    platform_paste(text, sizeof text);
    if (screen->prompt.is_link && strpbrk(text, "/:."))
        text_field_select_all(&screen->field);
    type(self, text);
}

static Action finish(void *self, int id) {
    const TypingScreen *screen = self;
    const Prompt *prompt = &screen->prompt;
    char text[TYPING_SIZE];
    (void)id;
    const TextField field = text_field_composed(&screen->field);
    SDL_strlcpy(text, field.text + strspn(field.text, " "), sizeof text);
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--)
        text[end - 1] = '\0';
    if (!prompt->is_link && text_lacks_font(screen->context->canvas, text))
        notice_show(screen->context->notice,
                    tr("Emoji and some letters are kept, but shown as boxes"));
    if (prompt->decide)
        return prompt->decide(prompt->owner, text);
    prompt->done(prompt->owner, text);
    return action_of(ACTION_BACK);
}

typedef struct {
    Rect heading, field, clear, keys, commands;
    int command_count, command_rows;
} Layout;

/* Without a keyboard everything is at the top, where a phone's own does not cover it. */
static Layout lay_out(const TypingScreen *screen) {
    const Canvas *canvas = screen->context->canvas;
    const Rect whole = rect_inset(column_backstage(canvas), MARGIN);
    Rect room = rect_limit_size(whole, MAX_SIZE);
    const bool is_cramped = rect_height(room) < MAX_SIZE.y - TOUCH_SIZE;
    Layout layout = {.command_count = screen->has_keyboard ? COMMAND_COUNT : 2};
    layout.command_rows = screen->has_keyboard && rect_width(room) < ONE_ROW_WIDTH ? 2 : 1;
    if (!screen->has_keyboard)
        room.min.y = whole.min.y + (is_cramped ? 0 : 2 * GAP);
    if (!is_cramped)
        layout.heading = rect_cut_top(&room, 32);
    layout.field = rect_cut_top(&room, TOUCH_SIZE);
    if (is_cramped)
        layout.heading = rect_cut_left(&layout.field, HEADING_WIDTH);
    layout.clear = rect_cut_right(&layout.field, CLEAR_WIDTH);
    layout.commands = (screen->has_keyboard ? rect_cut_bottom : rect_cut_top)(
        &room, rect_span(layout.command_rows, TOUCH_SIZE));
    layout.keys = room;
    if (canvas_has_large_text(canvas)) { /* the field stays in view, above the column */
        room = rect_inset(canvas->safe, MARGIN);
        const double scale = canvas->text_scale; /* a page's field takes its size from its height */
        layout.field =
            rect_cut_top(&room, TOUCH_SIZE * (screen->has_keyboard ? (1 + scale) / 2 : scale));
    }
    return layout;
}

Rect typing_field_place(const TypingScreen *screen) {
    return lay_out(screen).field;
}

static Rect key_place(Rect keys, int key) {
    const double pitch = (rect_width(keys) + KEY_GAP) / KEY_COLUMNS;
    Rect place = rect_cell(keys, 1, KEY_ROWS, key / KEY_COLUMNS);
    place.min.x += key % KEY_COLUMNS * pitch;
    place.max.x = place.min.x + pitch - KEY_GAP;
    return place;
}

static void list(void *self, Menu *menu) {
    const TypingScreen *screen = self;
    const Layout layout = lay_out(screen);
    const MenuItem commands[COMMAND_COUNT] = {
        {tr_in("key", "Shift"), .chosen = screen->keys.is_shifted, .choose = shift},
        {tr_in("key", "Space"), .choose = space},
        {tr("Delete"), .choose = erase},
        {tr("Paste"), .choose = paste},
        {tr("Cancel"), .action = ACTION_BACK},
        {tr("Done"), .accent = ACCENT_MAIN, .is_default = true, .decide = finish}};
    KeyCap caps[KEY_COUNT];
    screen_keys_list(&screen->keys, &screen->field, caps);
    menu->keeps_column = true;
    menu->pane = layout.field;
    menu_add(menu, layout.clear, (MenuItem){tr("Clear"), .choose = clear});
    for (int i = 0; i < KEY_COUNT && screen->has_keyboard; i++)
        menu_add(menu, key_place(layout.keys, i),
                 (MenuItem){menu_keep(menu, caps[i].text),
                            .accent = screen_keys_changes_page(&screen->keys, i) ? ACCENT_LEFT
                                                                                 : ACCENT_NONE,
                            .chosen = i == ACCENTS_KEY && screen->keys.shows_accents, .id = i,
                            .choose_id = pick});
    for (int i = 0; i < layout.command_count; i++)
        menu_add(menu,
                 rect_cell(layout.commands, layout.command_count / layout.command_rows,
                           layout.command_rows, i),
                 commands[COMMAND_COUNT - layout.command_count + i]);
}

static void draw(void *self, Canvas *canvas) {
    TypingScreen *screen = self;
    const Layout layout = lay_out(screen);
    panel_draw_wallpaper(canvas);
    label_draw(canvas, screen->prompt.heading, layout.heading,
               (TextStyle){HEADING_SIZE, canvas->theme->text, ALIGN_CENTER, 0});
    transcript_begin(canvas, "");
    text_field_draw(&screen->field, canvas, layout.field);
    transcript_end(canvas);
}

static int index_of_done(const TypingScreen *screen) {
    return lay_out(screen).command_count + (screen->has_keyboard ? KEY_COUNT : 0);
}

/* Typing moves the focus to Done, so that Enter finishes. Left and Right then move the caret, and
   only after Up or Down do they move the focus. Other keys arrive as text. */
static Action key_command(TypingScreen *screen, Command command) {
    OpenScreen *top = screen->context->top;
    const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)command.key);
    const bool is_sideways = key == SDLK_LEFT || key == SDLK_RIGHT;
    if (screen->field.composition[0] != '\0') { /* the key is the input method's */
        top->focus = index_of_done(screen);
        return action_of(ACTION_REDRAW);
    }
    if (platform_is_browser()) /* Enter in its field finishes, wherever a controller has been */
        top->focus = index_of_done(screen);
    if (key == SDLK_UP || key == SDLK_DOWN || key == SDLK_RETURN || key == SDLK_KP_ENTER ||
        command.type == COMMAND_ESCAPE || (is_sideways && top->focus != index_of_done(screen)))
        return action_of(ACTION_NONE);
    if (!text_field_key(&screen->field, command) && command.ctrl && command.letter == 'v' &&
        !command.repeat)
        paste(screen);
    top->focus = index_of_done(screen);
    return action_of(ACTION_REDRAW);
}

static Action pad_command(TypingScreen *screen, Command command) {
    if (command.type == COMMAND_BACK)
        return action_of(ACTION_NONE);
    if (command.button == SDL_CONTROLLER_BUTTON_START)
        return finish(screen, 0);
    if (!screen->has_keyboard) {
        screen->has_keyboard = true;
        screen->context->top->focus = index_of_done(screen);
    } else if (command.button == SDL_CONTROLLER_BUTTON_X) {
        erase(screen);
    } else if (command.button == SDL_CONTROLLER_BUTTON_Y) {
        space(screen);
    } else if (command.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER) {
        text_field_step(&screen->field, -1, false);
    } else if (command.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        text_field_step(&screen->field, 1, false);
    } else {
        return action_of(ACTION_NONE);
    }
    return action_of(ACTION_REDRAW);
}

/* A press in the field places the caret, and a drag selects. */
static Action pointer_command(TypingScreen *screen, Command command) {
    Context *context = screen->context;
    const Rect box = typing_field_place(screen);
    const bool is_press = command.type == COMMAND_PRESS;
    if ((is_press || command.drags) && rect_contains(box, is_press ? command.at : command.from)) {
        text_field_move_to(&screen->field,
                           text_field_place_at(&screen->field, context->canvas, box, command.at.x),
                           !is_press);
        return action_of(ACTION_REDRAW);
    }
    return action_of(ACTION_NONE);
}

/* After a click the focus goes back to Done, or Enter would press the same key again. */
static Action command(void *self, Command command) {
    TypingScreen *screen = self;
    const bool is_pointer = command.device == DEVICE_MOUSE || command.device == DEVICE_TOUCH;
    if (screen->was_clicked)
        screen->context->top->focus = index_of_done(screen);
    screen->was_clicked = command.type == COMMAND_CLICK;
    if (is_pointer)
        return pointer_command(screen, command);
    return (command.device == DEVICE_PAD ? pad_command : key_command)(screen, command);
}

static bool wants_every_key(const void *self) {
    (void)self;
    return true;
}

const Screen TYPING_SCREEN = {
    sizeof(TypingScreen), .on_back = ACTION_BACK, .enter = enter,
    .list = list,         .draw = draw,           .command = command,
    .type = type,         .compose = compose,     .wants_every_key = wants_every_key};
