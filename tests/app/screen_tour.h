/* Goes through the screens, and checks on each page of each that every item can be hit and every
   text read. Faults are printed and counted, so that one run lists them all. If $SCREENSHOTS names
   a folder, every page is saved there too. */
#ifndef PONG_TESTS_SCREEN_TOUR_H
#define PONG_TESTS_SCREEN_TOUR_H

#include "rig.h"

typedef struct {
    const char *size;
    Bounds safe_insets;
} TourWindow;

/* The smallest phone, upright and sideways, and then a larger one with a notch. */
extern const TourWindow PHONES[4];

/* A test's own check of each page. */
typedef void ScreenCheck(App *app);

/* From now on each screen is checked in English and then in every other language, or in the one
   that $ONLY_LANGUAGE names. None may show fewer texts than English does. */
void tour_in_every_language(void);

/* Every screen, by pointer. */
void tour_screens(TourWindow window, const char *flags, bool by_touch, ScreenCheck *check);

/* Every stage of the Tour, from its tile to its result. */
void tour_stages(TourWindow window, const char *flags, ScreenCheck *check);

/* The briefing, play and pause of the doubles that have the most to say. */
void tour_doubles_cards(TourWindow window, const char *flags, ScreenCheck *check);

/* Each page of the screen that is open. */
void tour_check_screen(App *app, ScreenCheck *check);

/* What comes and goes: each device's hints, every lesson, the rulings, practice, and small cups. */
void tour_play(TourWindow window, const char *flags, ScreenCheck *check);

void tour_check_nothing_shows_through(App *app);

void tour_save_screenshot(App *app);

/* Returns the texts, as rig_texts does. */
const Texts *tour_check_texts(const App *app);

/* Counts a fault unless `right`. */
void tour_expect(bool right, const App *app, const char *what, const char *fault);

/* Fails the test if there were faults since the last call. */
void tour_assert_no_faults(void);

#endif
