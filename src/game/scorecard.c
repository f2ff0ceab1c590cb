#include "game/scorecard.h"

#include <string.h>

static void note_point(Scorecard *card, ScoredPoint point) {
    if (card->count == SCORECARD_POINTS)
        memmove(card->points, card->points + 1, (size_t)--card->count * sizeof point);
    card->points[card->count++] = point;
}

static void note_return(Scorecard *card, const Leg *leg) {
    const int side = player_side(leg->hit->id - ID_PLAYER);
    card->returns[side]++;
    card->fastest_return[side] =
        real_max(card->fastest_return[side], vec2_length(leg->start.velocity));
}

static void notify(void *context, const Event *event) {
    Scorecard *card = context;
    if (event->type == EVENT_GOAL && !event->late)
        note_point(card, (ScoredPoint){event->side, event->rally});
    else if (event->type == EVENT_LEG && event->leg->aimed)
        note_return(card, event->leg);
    else if (event->type == EVENT_CATCH) /* every catch becomes a smash */
        card->smashes[event->side]++;
    else if (event->type == EVENT_PICKUP)
        card->pickups[event->side]++;
}

Observer scorecard_observer(Scorecard *card) {
    return (Observer){notify, card};
}
