#include "app/input/keyboard.h"

#include "app/system/platform.h"
#include "view/draw/text.h"

static int binding_count(const Keyboard *keyboard) {
    return (keyboard->for_four ? PLAYER_LIMIT : SIDES) * CONTROLS;
}

/* The control that a key is bound to, for any player, or CONTROLS. */
static Control bound_control(const Keyboard *keyboard, const Preferences *prefs, int code) {
    for (int i = 0; i < binding_count(keyboard); i++) {
        if (prefs->keys[i / CONTROLS][i % CONTROLS] == code)
            return (Control)(i % CONTROLS);
    }
    return CONTROLS;
}

bool keyboard_is_bound(const Keyboard *keyboard, const Preferences *prefs, int code) {
    return bound_control(keyboard, prefs, code) != CONTROLS;
}

/* Shortcuts go by the letter on the key; on a layout without Latin letters, by its place. */
static char letter_on(const SDL_Keysym *key) {
    const bool latin = key->sym > 0 && key->sym < 128;
    const int letter = latin ? key->sym : 'a' + (int)key->scancode - SDL_SCANCODE_A;
    return (char)(letter >= 'a' && letter <= 'z' ? letter : 0);
}

bool keyboard_has_shortcut(const Keyboard *keyboard, const Preferences *prefs, char letter) {
    for (int i = 0; i < binding_count(keyboard); i++) {
        const SDL_Scancode code = (SDL_Scancode)prefs->keys[i / CONTROLS][i % CONTROLS];
        const char *label = platform_key_label((int)code);
        const bool is_latin = label[0] != '\0' && label[1] == '\0';
        const SDL_Keysym key = {code, is_latin ? SDL_tolower(label[0]) : 0, KMOD_NONE, 0};
        if (letter_on(&key) == letter)
            return false;
    }
    return true;
}

static CommandType shortcut(const SDL_Keysym *key) {
    switch (letter_on(key)) {
    case 'p':
        return COMMAND_PAUSE;
    case 'r':
        return COMMAND_REPLAY;
    case 'n':
        return COMMAND_STEP;
    case 'm':
        return COMMAND_MUTE;
    default:
        return COMMAND_OTHER;
    }
}

/* An Alt key that a player has bound is part of the game, and modifies nothing. */
static bool is_alt_enter(const Keyboard *keyboard, const Preferences *prefs,
                         const SDL_Keysym *key) {
    const bool alt =
        ((key->mod & KMOD_LALT) && !keyboard_is_bound(keyboard, prefs, SDL_SCANCODE_LALT)) ||
        ((key->mod & KMOD_RALT) && !keyboard_is_bound(keyboard, prefs, SDL_SCANCODE_RALT));
    return alt && (key->scancode == SDL_SCANCODE_RETURN || key->scancode == SDL_SCANCODE_KP_ENTER);
}

static CommandType command_for_key(const Keyboard *keyboard, const Preferences *prefs,
                                   const SDL_Keysym *key) {
    static const CommandType fixed[KEY_CODE_LIMIT] = {
        [SDL_SCANCODE_UP] = COMMAND_UP,         [SDL_SCANCODE_DOWN] = COMMAND_DOWN,
        [SDL_SCANCODE_LEFT] = COMMAND_LEFT,     [SDL_SCANCODE_RIGHT] = COMMAND_RIGHT,
        [SDL_SCANCODE_RETURN] = COMMAND_ACCEPT, [SDL_SCANCODE_KP_ENTER] = COMMAND_ACCEPT,
        [SDL_SCANCODE_SPACE] = COMMAND_ACCEPT,  [SDL_SCANCODE_ESCAPE] = COMMAND_ESCAPE,
        [SDL_SCANCODE_F3] = COMMAND_DEBUG,      [SDL_SCANCODE_F5] = COMMAND_RELOAD,
        [SDL_SCANCODE_F11] = COMMAND_FULLSCREEN};
    static const CommandType bound[CONTROLS] = {[CONTROL_UP] = COMMAND_UP,
                                                [CONTROL_DOWN] = COMMAND_DOWN,
                                                [CONTROL_LEFT] = COMMAND_LEFT,
                                                [CONTROL_RIGHT] = COMMAND_RIGHT,
                                                [CONTROL_ACTION] = COMMAND_OTHER};
    const Control control = bound_control(keyboard, prefs, (int)key->scancode);
    if (key->sym == SDLK_ESCAPE) /* even if the layout puts Esc on another key */
        return COMMAND_ESCAPE;
    if (fixed[key->scancode] != COMMAND_NONE)
        return fixed[key->scancode];
    return control != CONTROLS ? bound[control] : shortcut(key);
}

Command keyboard_event(Keyboard *keyboard, const Preferences *prefs,
                       const SDL_KeyboardEvent *event) {
    const int code = (int)event->keysym.scancode;
    const bool down = event->type == SDL_KEYDOWN;
    if (code <= 0 || code >= KEY_CODE_LIMIT)
        return (Command){0};
    if (down && is_alt_enter(keyboard, prefs, &event->keysym)) /* no player sees this Enter */
        return (Command){.type = COMMAND_FULLSCREEN, .repeat = event->repeat != 0};
    keyboard->held[code] = down;
    keyboard->tapped[code] |= down && !event->repeat;
    if (!down)
        return (Command){0};
    return (Command){command_for_key(keyboard, prefs, &event->keysym),
                     DEVICE_KEYS,
                     keyboard_is_bound(keyboard, prefs, code),
                     event->repeat != 0,
                     .key = code,
                     .letter = letter_on(&event->keysym),
                     .ctrl = (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                     .shift = (event->keysym.mod & KMOD_SHIFT) != 0};
}

static bool is_down(const Keyboard *keyboard, int code) {
    return keyboard->held[code] || keyboard->tapped[code];
}

Input keyboard_input(const Keyboard *keyboard, const Preferences *prefs, int seat) {
    const int *keys = prefs->keys[seat];
    /* Enter also works as Right Shift, because repeated Shift presses turn on Sticky Keys. */
    const bool enter = keys[CONTROL_ACTION] == SDL_SCANCODE_RSHIFT &&
                       is_down(keyboard, SDL_SCANCODE_RETURN) &&
                       !keyboard_is_bound(keyboard, prefs, SDL_SCANCODE_RETURN);
    return (Input){
        .x = input_axis(is_down(keyboard, keys[CONTROL_RIGHT]) -
                        is_down(keyboard, keys[CONTROL_LEFT])),
        .y =
            input_axis(is_down(keyboard, keys[CONTROL_DOWN]) - is_down(keyboard, keys[CONTROL_UP])),
        .action = is_down(keyboard, keys[CONTROL_ACTION]) || enter,
    };
}

void keyboard_forget_taps(Keyboard *keyboard) {
    SDL_zeroa(keyboard->tapped);
}

const char *keyboard_refusal(int code) {
    if (!keys_can_bind(code))
        return tr("That key has a job of its own, and cannot be bound");
    return platform_key_refusal(code) ? tr(platform_key_refusal(code)) : NULL;
}

/* The name of a key that has a word on it, in the player's language; or NULL. */
static const char *translated_name(SDL_Keycode key) {
    const struct {
        SDL_Keycode key;
        const char *name;
    } names[] = {
        {SDLK_UP, tr_in("key", "Up")},
        {SDLK_DOWN, tr_in("key", "Down")},
        {SDLK_LEFT, tr_in("key", "Left")},
        {SDLK_RIGHT, tr_in("key", "Right")},
        {SDLK_SPACE, tr_in("key", "Space")},
        {SDLK_RETURN, tr_in("key", "Enter")},
        {SDLK_BACKSPACE, tr_in("key", "Backspace")},
        {SDLK_LSHIFT, tr_in("key", "Left Shift")},
        {SDLK_RSHIFT, tr_in("key", "Right Shift")},
        {SDLK_LCTRL, tr_in("key", "Left Ctrl")},
        {SDLK_RCTRL, tr_in("key", "Right Ctrl")},
        {SDLK_LALT, tr_in("key", "Left Alt")},
        {SDLK_RALT, tr_in("key", "Right Alt")},
        {SDLK_INSERT, tr_in("key", "Insert")},
        {SDLK_DELETE, tr_in("key", "Delete")},
        {SDLK_HOME, tr_in("key", "Home")},
        {SDLK_END, tr_in("key", "End")},
        {SDLK_PAGEUP, tr_in("key", "Page Up")},
        {SDLK_PAGEDOWN, tr_in("key", "Page Down")},
        {SDLK_CAPSLOCK, tr_in("key", "Caps Lock")},
        {SDLK_NUMLOCKCLEAR, tr_in("key", "Num Lock")},
        {SDLK_SCROLLLOCK, tr_in("key", "Scroll Lock")},
        {SDLK_PRINTSCREEN, tr_in("key", "Print Screen")},
        {SDLK_PAUSE, tr_in("key", "Pause")},
        {SDLK_APPLICATION, tr_in("key", "Menu")},
        {SDLK_KP_ENTER, tr_in("key", "Keypad Enter")},
    };
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        if (names[i].key == key)
            return names[i].name;
    }
    return NULL;
}

/* Such a key also bears a Latin capital, by which games name it. */
static bool is_greek_or_cyrillic(const char *label) {
    uint32_t code = 0;
    return utf8_decode(label, UTF8_LONGEST, &code) > 0 && code >= 0x370 && code <= 0x52F;
}

void keyboard_label(Canvas *canvas, int code, char out[NUMBER_SIZE]) {
    static const char keypad[] = UNTRANSLATED("Keypad ");
    char buffer[NUMBER_SIZE];
    const char *name = translated_name(SDL_GetKeyFromScancode((SDL_Scancode)code));
    const char *sdl_name = SDL_GetScancodeName((SDL_Scancode)code);
    if (!name && SDL_strncmp(sdl_name, keypad, sizeof keypad - 1) == 0) {
        /* TRANSLATORS: a key of the numeric keypad. %s is a digit or a sign. */
        SDL_utf8strlcpy(out, tr_format("Keypad %s", sdl_name + sizeof keypad - 1).text,
                        NUMBER_SIZE);
        return;
    }
    if (!name && !is_greek_or_cyrillic(platform_key_label(code)))
        name = platform_key_label(code);
    if (!name || *name == '\0' || !text_can_draw(canvas, name))
        name = keys_format(code, buffer);
    SDL_utf8strlcpy(out, name, NUMBER_SIZE);
}
