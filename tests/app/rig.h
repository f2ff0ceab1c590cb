/* The real app on SDL's dummy drivers, with the test in charge of its clock and its events. */
#ifndef PONG_TESTS_RIG_H
#define PONG_TESTS_RIG_H

#include "app/frame.h"
#include "app/menus/title_screen.h"
#include "app/recordings/replay_screen.h"
#include "app/recordings/watch_screen.h"
#include "support/test.h"

#define FRAME (1.0 / 60)
#define BRIEFING_SECONDS 4.0

/* Opens the one app, with flags that single spaces separate. Its settings file is rig_file("txt"),
   and its window is 320x180, unless the flags say otherwise. */
App *rig_open(const char *flags);
void rig_close(void);

/* As rig_close, but the workshop's draft stays on disk, as when the game is killed. */
void rig_kill(void);

/* Closes the app if it is open, and removes the files. */
int rig_teardown(void **state);
#define rig_test(function) cmocka_unit_test_teardown(function, rig_teardown)

/* Removes the files in a folder of arenas or matches, and those deleted from it. */
void rig_empty_folder(const char *folder);

/* Each test program defines RIG_NAME, from which rig_file names its files in the current folder. */
extern const char RIG_NAME[];
const char *rig_file(const char *extension);
void rig_write(const char *extension, const char *text);

/* Returns the file's text, or "" if there is no such file. */
const char *rig_read(const char *extension);

/* Plays frames at 60 a second. */
void rig_run(double seconds);
void rig_run_until(ScreenId screen, double seconds);

/* Lets time pass in a few long frames, with no input. `screen` must be on top, and must give way to
   `next` within `seconds`. */
void rig_wait_out(ScreenId screen, double seconds, ScreenId next);

/* Waits for the briefing to end, and for play to begin. */
void rig_wait_out_briefing(void);

/* Waits for a replay to end. */
void rig_wait_out_replay(ScreenId next);

App *rig_app(void);
PlayLayout rig_layout(void);
ScreenId rig_screen(void);
const Match *rig_match(void);

/* The screens' own structs. */
TitleScreen *rig_title(void);
WatchScreen *rig_watch(void);
ReplayScreen *rig_replay(void);

/* For the rest of this match, a bot of this level works the left player's controls. */
void rig_stand_in(PlayerKind level);

/* Plays the match out at once, and goes on to its result. */
void rig_finish(void);

/* These only queue an event. Positions are in court units. */
void rig_key(SDL_Scancode key, bool down);
void rig_window_event(SDL_WindowEventID what);
void rig_mouse_move(Vec2 from, Vec2 to);
void rig_mouse_button(Vec2 at, int button, bool down);
void rig_finger(SDL_EventType type, SDL_FingerID finger, Vec2 at);

/* A press and release, and then one frame. */
void rig_tap(SDL_Scancode key);

/* Chooses whether rig_point and rig_press use a finger or, as at first, the mouse. */
void rig_use_touch(bool touch);

/* A click or tap at a place in window units, and then one frame. */
void rig_point(Vec2 at);

/* The same for a drag that comes to rest before it ends. */
void rig_drag(Vec2 from, Vec2 to);

/* Turns the wheel over a Column, so as to scroll down by this many units. No frame follows. */
void rig_scroll(double distance);

/* Waits for the gate, and then clicks or taps an item: its middle (0), or an arrow (-1 or 1). */
void rig_press(const char *label, int step);

/* These read the top screen's menu as it is now. A result is valid until the next call of any of
   them. A label that is not in the menu fails the test. */
const Menu *rig_menu(void);
int rig_item(const char *label);
const Widget *rig_widget(const char *label);
const char *rig_focus(void);

/* Lets time pass until the gate admits presses to a screen that has just opened. */
void rig_wait_for_gate(void);

/* rig_select waits for the gate, and moves the focus to an item with the arrow keys. rig_choose
   then presses Enter once. On the title, both and rig_press open "More" if the item is there. */
void rig_select(const char *label);
void rig_choose(const char *label);

typedef struct {
    char words[128];
    int size;         /* in pixels */
    Rect place;       /* in window units */
    bool is_on_court; /* its size follows the court's */
} ShownText;

typedef struct {
    int count;
    ShownText all[200];
} Texts;

/* rig_texts returns every text that would be drawn now. rig_shows looks for `words` in those texts,
   joined by spaces. */
const Texts *rig_texts(void);
bool rig_shows(const char *words);

/* From now on, for a test that only reads the screens, frames are laid out but not painted.
   rig_paint paints one whole, whether or not that was asked. */
void rig_skip_pixels(void);
void rig_paint(void);

/* The mean brightness, 0 to 255, of a part of the court as it would be drawn now. */
double rig_brightness(Bounds area);

/* A virtual controller. `rumbles` counts the times that it was asked to shake. */
typedef struct {
    SDL_Joystick *joystick;
    int rumbles;
    int strength; /* of the strongest rumble so far */
} VirtualPad;

void rig_plug(VirtualPad *pad, Uint16 product);
void rig_unplug(VirtualPad *pad);

/* Runs one frame with no limit on its work. */
static inline bool frame_advance(App *app, double seconds) {
    return frame_advance_by_clock(app, seconds, NULL);
}

#endif
