/* Asks for a line of text. It can be typed or pasted, or picked letter by letter with a controller,
   the mouse or a finger. */

#include "app/common/menu.h"
#include "app/system/platform.h"
#include "base/text.h"
#include "view/draw/shapes.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

#include <string.h>

typedef struct {
    Context *context;
    Prompt prompt;
    char text[TYPING_SIZE];
    bool is_selected; /* the initial text is selected, so typing replaces it */
    bool capital;     /* Shift applies to the next on-screen key */
} TypingScreen;

/* The keys' labels, each with its NUL. */
static const char KEYS[][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n",
                               "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", ".", ":",
                               "/", "-", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};
static const Vec2 MAX_LANDSCAPE = {660, 400};
static const Vec2 MAX_PORTRAIT = {420, 600};
static const double TEXT_SIZE = 22;
static const double MARGIN = 6; /* any more, and six keys would not fit across a small phone */

enum { KEY_COUNT = SDL_arraysize(KEYS), COMMAND_COUNT = 6 };

static void enter(void *self) {
    TypingScreen *screen = self;
    screen->prompt = screen->context->top->opened_by.prompt;
    SDL_utf8strlcpy(screen->text, screen->prompt.text, screen->prompt.limit + 1);
    screen->is_selected = *screen->text != '\0' && !screen->prompt.appends;
    screen->capital = false;
}

static bool is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0);
}

static void type(void *self, const char *text) {
    TypingScreen *screen = self;
    size_t length = screen->is_selected ? 0 : strlen(screen->text);
    for (size_t left = strlen(text), size = 0; left > 0; left -= size, text += size) {
        uint32_t code = 0;
        const int valid = utf8_decode(text, left, &code);
        size = valid ? (size_t)valid : 1;
        if (!valid || is_control(code) || (code == ' ' && length == 0))
            continue;
        if (length + size > screen->prompt.limit)
            return;
        memcpy(screen->text + length, text, size);
        length += size;
        screen->text[length] = '\0';
        screen->is_selected = false;
    }
}

static void pick(void *self, int key) {
    TypingScreen *screen = self;
    const char capital[] = {(char)SDL_toupper(*KEYS[key]), '\0'};
    type(self, screen->capital ? capital : KEYS[key]);
    screen->capital = false;
}

static void shift(void *self) {
    TypingScreen *screen = self;
    screen->capital = !screen->capital;
}

static void space(void *self) {
    type(self, " ");
}

static void erase(void *self) {
    TypingScreen *screen = self;
    const size_t length = screen->is_selected ? 0 : strlen(screen->text);
    screen->text[length > 0 ? utf8_prefix_length(screen->text, length - 1) : 0] = '\0';
    screen->is_selected = false;
}

static void paste(void *self) {
    char text[TYPING_SIZE];
    platform_paste(text, sizeof text);
    type(self, text);
}

static void finish(void *self) {
    TypingScreen *screen = self;
    for (size_t end = strlen(screen->text); end > 0 && screen->text[end - 1] == ' '; end--)
        screen->text[end - 1] = '\0';
    screen->prompt.done(screen->prompt.owner, screen->text);
}

typedef struct {
    Rect heading, field, keys, commands;
    int key_columns, command_columns;
} Layout;

static Layout lay_out(const Canvas *canvas) {
    Rect room = rect_inset(canvas->safe, MARGIN);
    const bool portrait = rect_is_portrait(room);
    Layout layout = {.key_columns = portrait ? 6 : 10, .command_columns = portrait ? 3 : 6};
    room = rect_limit_size(room, portrait ? MAX_PORTRAIT : MAX_LANDSCAPE);
    const bool cramped = !portrait && rect_height(room) < 340;
    layout.commands =
        rect_cut_bottom(&room, rect_span(COMMAND_COUNT / layout.command_columns, TOUCH_SIZE));
    if (!cramped)
        layout.heading = rect_cut_top(&room, portrait ? 22 : 36);
    layout.field = rect_cut_top(&room, cramped || portrait ? 34 : TOUCH_SIZE);
    if (cramped)
        layout.heading = rect_cut_left(&layout.field, 150);
    layout.keys = room;
    return layout;
}

static void list(void *self, Menu *menu) {
    const TypingScreen *screen = self;
    const Layout layout = lay_out(menu->canvas);
    const int rows = (KEY_COUNT - 1) / layout.key_columns + 1;
    const MenuItem commands[COMMAND_COUNT] = {{"Shift", .chosen = screen->capital, .choose = shift},
                                              {"Space", .choose = space},
                                              {"Delete", .choose = erase},
                                              {"Paste", .choose = paste},
                                              {"Cancel", .action = ACTION_BACK},
                                              {"Done", .accent = ACCENT_MAIN, .is_default = true,
                                               .choose = finish, .action = ACTION_BACK}};
    for (int i = 0; i < KEY_COUNT; i++)
        menu_add(menu, rect_cell(layout.keys, layout.key_columns, rows, i),
                 (MenuItem){KEYS[i], .id = i, .choose_id = pick});
    for (int i = 0; i < COMMAND_COUNT; i++)
        menu_add(menu,
                 rect_cell(layout.commands, layout.command_columns,
                           COMMAND_COUNT / layout.command_columns, i),
                 commands[i]);
}

/* If the text is too long for the field, its end is shown. */
static void draw_field(const TypingScreen *screen, Canvas *canvas, Rect field) {
    const Theme *theme = canvas->theme;
    const Rect room = rect_inset(field, GAP);
    const Vec2 start = {room.min.x + 4, rect_center(field).y};
    const char *shown = screen->text;
    while (*shown && text_width(canvas, shown, TEXT_SIZE) > rect_width(room) - 12) {
        uint32_t code = 0;
        shown += SDL_max(utf8_decode(shown, strlen(shown), &code), 1);
    }
    const double end = start.x + text_width(canvas, shown, TEXT_SIZE) + 2;
    const Rect mark = {{screen->is_selected ? start.x - 2 : end, start.y - 12},
                       {end + 2, start.y + 12}};
    panel_draw_card(canvas, field, theme->muted);
    shape_fill(canvas, mark,
               screen->is_selected ? panel_color(theme, theme->text, 0.25) : theme->highlight);
    text_draw(canvas, shown, start, (TextStyle){TEXT_SIZE, theme->text, ALIGN_LEFT, 0});
}

static void draw(void *self, Canvas *canvas) {
    const TypingScreen *screen = self;
    const Layout layout = lay_out(canvas);
    panel_draw_wallpaper(canvas);
    label_draw(canvas, screen->prompt.heading, layout.heading,
               (TextStyle){TEXT_SIZE, canvas->theme->text, ALIGN_CENTER, 0});
    draw_field(screen, canvas, layout.field);
}

/* Typing moves the focus to Done, so that Enter finishes. Only the arrows, Enter and Esc reach the
   menu; other keys arrive as text. */
static Action command(void *self, Command command) {
    TypingScreen *screen = self;
    if (command.device != DEVICE_KEYS)
        return action_of(ACTION_NONE);
    const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)command.key);
    if (key == SDLK_UP || key == SDLK_DOWN || key == SDLK_LEFT || key == SDLK_RIGHT ||
        key == SDLK_RETURN || key == SDLK_KP_ENTER || command.type == COMMAND_ESCAPE)
        return action_of(ACTION_NONE);
    if (key == SDLK_BACKSPACE)
        erase(self);
    else if (command.ctrl && command.letter == 'v' && !command.repeat)
        paste(self);
    screen->context->top->focus = KEY_COUNT + COMMAND_COUNT - 1;
    return action_of(ACTION_REDRAW);
}

static bool wants_every_key(const void *self) {
    (void)self;
    return true;
}

const Screen TYPING_SCREEN = {sizeof(TypingScreen), .on_back = ACTION_BACK,
                              .enter = enter,       .list = list,
                              .draw = draw,         .command = command,
                              .type = type,         .wants_every_key = wants_every_key};
