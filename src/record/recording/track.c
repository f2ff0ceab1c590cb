#include "record/recording/track.h"

#include "physics/vec2.h"

#include <string.h>

/* Fine enough for a track to keep within a step for about half a second. */
enum { RATE_BITS = 6, GAIN_BITS = 12 };

static double rounded(double real, int bits) {
    return unpack_steps((double)pack_steps(real, bits), bits);
}

Track track_rounded(Track track) {
    return (Track){rounded(track.value, 0), rounded(track.rate, RATE_BITS),
                   rounded(track.gain, GAIN_BITS)};
}

static Track corrected(const Track *track, const TrackPast *past) {
    const double *x = past->values;
    const double rate = x[0] - x[1];
    const double gain = rate - (x[1] - x[2]);
    const double gain_before = (x[1] - x[2]) - (x[2] - x[3]);
    if (rate == 0)
        return (Track){rounded(x[0], 0), 0, 0};
    if (fabs(gain - gain_before) <= fabs(gain) / 4 + 1e-3) /* it is on a steady curve */
        return track_rounded((Track){x[0], rate, gain});
    /* A tick with a bounce or a jump in it says nothing of the new rate. The next one does. */
    return (Track){rounded(x[0], 0), past->was_corrected ? rounded(rate, RATE_BITS) : track->rate,
                   track->gain};
}

Track track_steer(const Track *track, TrackPast *past, double value, bool glides) {
    if (!glides)
        return (Track){value, 0, 0};
    memmove(past->values + 1, past->values, sizeof past->values - sizeof value);
    past->values[0] = value;
    /* What is at rest must be seen to be, and exactly where it is. */
    const bool is_wrong = value == past->values[1] || fabs(value - track->value) > 1;
    const Track steered = is_wrong ? corrected(track, past) : *track;
    past->was_corrected = track_terms(track, &steered) > 0;
    return steered;
}

int track_terms(const Track *from, const Track *to) {
    return from->gain != to->gain ? 3 : from->rate != to->rate ? 2 : from->value != to->value;
}

void track_put(Packer *out, const Track *from, const Track *to) {
    const int terms = track_terms(from, to);
    pack_real(out, to->value - floor(from->value + 0.5), 0);
    if (terms > 1)
        pack_real(out, to->rate, RATE_BITS);
    if (terms > 2)
        pack_real(out, to->gain, GAIN_BITS);
}

void track_take(Unpacker *in, Track *track, int terms) {
    track->value = floor(track->value + 0.5) + (double)unpack_whole(in);
    if (terms > 1)
        track->rate = unpack_real(in, RATE_BITS, -HUGE_VAL, HUGE_VAL);
    if (terms > 2)
        track->gain = unpack_real(in, GAIN_BITS, -HUGE_VAL, HUGE_VAL);
}
