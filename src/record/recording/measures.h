/* How finely a recording keeps each kind of number, and the most that a reader believes. */
#ifndef PONG_RECORD_RECORDING_MEASURES_H
#define PONG_RECORD_RECORDING_MEASURES_H

/* Binary places. */
enum {
    POSITION_BITS = 4,
    AIM_BITS = 1,
    NORMAL_BITS = 6,
    SPEED_BITS = 10,
    AIM_TIME_BITS = 10, /* of a second */
    TIME_BITS = 32      /* of a tick: in that time the fastest ball flies a thousandth of a unit */
};

#define POSITION_MIN (-1000.0) /* for x and y alike */
#define POSITION_MAX 2600.0
#define SPEED_MAX 1e12
#define SCORE_MAX 1000000000
#define TALLY_MAX 1000000000000000

#endif
