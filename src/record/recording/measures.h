/* How finely a recording keeps each kind of number, and the most that a reader believes. */
#ifndef PONG_RECORD_RECORDING_MEASURES_H
#define PONG_RECORD_RECORDING_MEASURES_H

/* Binary places. */
enum {
    PLACE_BITS = 4,
    AIM_BITS = 1,
    NORMAL_BITS = 6,
    SPEED_BITS = 10,
    AIM_TIME_BITS = 10, /* of a second */
    TIME_BITS = 32      /* of a tick: in that time the fastest ball flies a thousandth of a unit */
};

#define PLACE_LOW (-1000.0) /* for x and y alike */
#define PLACE_HIGH 2600.0
#define SPEED_HIGH 1e12
#define SCORE_HIGH 1000000000
#define TALLY_HIGH 1000000000000000

#endif
