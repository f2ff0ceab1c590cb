/* The real app on SDL's dummy drivers, with the test in charge of its clock and its events. */
#ifndef PONG_TESTS_RIG_H
#define PONG_TESTS_RIG_H

#include "app/frame/frame.h"
#include "support/test.h"

#define FRAME (1.0 / 60)

/* Opens the one app, with flags that single spaces separate. Its settings file is rig_file("txt"),
   and its window is 320x180, unless the flags say otherwise. */
App *rig_open(const char *flags);
void rig_close(void);

/* Closes the app if it is open, and removes the files. */
int rig_teardown(void **state);
#define rig_test(function) cmocka_unit_test_teardown(function, rig_teardown)

/* Names this test program's files, which are in the current folder. */
extern const char RIG_NAME[];
const char *rig_file(const char *extension);
void rig_write(const char *extension, const char *text);

/* Empty if there is no such file. */
const char *rig_read(const char *extension);

/* Plays frames at 60 a second. */
void rig_run(double seconds);
void rig_run_until(ScreenId screen, double seconds);

ScreenId rig_screen(void);
const Match *rig_match(void);

/* For the rest of this match, a bot of this level works the left player's controls. */
void rig_stand_in(Who level);

/* These only queue an event. Positions are in court units. */
void rig_key(SDL_Scancode key, bool down);
void rig_window_event(SDL_WindowEventID what);
void rig_mouse_move(Vec2 from, Vec2 to);
void rig_mouse_button(Vec2 at, int button, bool down);
void rig_finger(SDL_EventType type, SDL_FingerID finger, Vec2 at);

/* A press and release, and then one frame. */
void rig_tap(SDL_Scancode key);

/* The menu's row with this label, which must be there. */
int rig_row(const char *label);

/* Goes to a row with the Down key; rig_choose then presses Enter. */
void rig_select(const char *label);
void rig_choose(const char *label);

/* The mean brightness, 0 to 255, of a part of the court as it would be drawn now. */
double rig_brightness(Bounds area);

/* A virtual controller. `rumbles` counts the times that it was asked to shake. */
typedef struct {
    SDL_Joystick *joystick;
    int rumbles;
    int strength; /* of the last of them */
} VirtualPad;

void rig_plug(VirtualPad *pad, Uint16 product);
void rig_unplug(VirtualPad *pad);

#endif
