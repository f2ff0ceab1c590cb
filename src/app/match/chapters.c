#include "app/match/chapters.h"

static const double LEAD_IN = 0.5; /* seconds of the countdown */

/* A viewer that is sent to a start may stand a rounding error to either side of it. */
static const double SLACK = TICK / 2;

double chapters_start(const Recording *recording, int point) {
    return real_max(recording->points[point].serve_time - LEAD_IN,
                    (double)recording->first_tick * TICK);
}

/* The first point is the one in play from the very beginning, so it is never the next. */
double chapters_after(const Recording *recording, double time) {
    const int next = chapters_at(recording, time) + 1;
    return next < recording->point_count ? chapters_start(recording, next) : HUGE_VAL;
}

double chapters_before(const Recording *recording, double time) {
    for (int point = recording->point_count - 1; point >= 0; point--) {
        if (chapters_start(recording, point) < time - SLACK)
            return chapters_start(recording, point);
    }
    return 0;
}

int chapters_at(const Recording *recording, double time) {
    int point = 0;
    while (point + 1 < recording->point_count &&
           chapters_start(recording, point + 1) < time + SLACK)
        point++;
    return point;
}
