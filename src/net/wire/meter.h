/* Spaces out work so that it keeps to a rate. It starts as all zeros. */
#ifndef PONG_NET_WIRE_METER_H
#define PONG_NET_WIRE_METER_H

#include <math.h>

typedef struct {
    double paid_at; /* when all the work so far will have been paid for */
} RateLimiter;

/* Adds work that costs `seconds`, and returns when it is paid for. Idle time is saved up to pay
   for a burst, but no more than `savings` of it. */
static inline double rate_limiter_charge(RateLimiter *limiter, double now, double seconds,
                                         double savings) {
    limiter->paid_at = fmax(limiter->paid_at, now - savings) + seconds;
    return limiter->paid_at;
}

#endif
