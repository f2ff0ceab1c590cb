/* "Fair?": two bots play the workshop's arena, a slice in each frame, and the sums so far are
   shown. They go on where they left off, unless the arena has changed. */
#ifndef PONG_APP_SCREENS_WORKSHOP_FAIR_H
#define PONG_APP_SCREENS_WORKSHOP_FAIR_H

#include "app/screens/screen.h"
#include "app/workshop/draft.h"
#include "record/fairness.h"

typedef struct {
    Navigation *navigation;
    const Options *options;
    const Draft *draft;
    const FrameBudget *budget;
    Fairness fairness;
    bool has_begun;
    long revision; /* of the draft that is played */
} WorkshopFairScreen;

extern const Screen WORKSHOP_FAIR_SCREEN;

/* The sums so far for the draft as it now is, or NULL. */
const Series *workshop_fair_result(const WorkshopFairScreen *screen);

#endif
