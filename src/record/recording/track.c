#include "record/recording/track.h"

#include "physics/vec2.h"

#include <string.h>

/* Fine enough for a track to keep within a step for about half a second. */
enum { RATE_BITS = 6, ACCELERATION_BITS = 12 };

static double rounded(double real, int bits) {
    return fixed_to_double((double)fixed_from_double(real, bits), bits);
}

Track track_rounded(Track track) {
    return (Track){rounded(track.value, 0), rounded(track.rate, RATE_BITS),
                   rounded(track.acceleration, ACCELERATION_BITS)};
}

static Track fit_track(const Track *track, const TrackHistory *history) {
    const double *x = history->values;
    const double rate = x[0] - x[1];
    const double acceleration = rate - (x[1] - x[2]);
    const double previous_acceleration = (x[1] - x[2]) - (x[2] - x[3]);
    if (rate == 0)
        return (Track){rounded(x[0], 0), 0, 0};
    if (fabs(acceleration - previous_acceleration) <=
        fabs(acceleration) / 4 + 1e-3) /* it is on a steady curve */
        return track_rounded((Track){x[0], rate, acceleration});
    /* A tick with a bounce or a jump in it says nothing of the new rate. The next one does. */
    return (Track){rounded(x[0], 0),
                   history->was_corrected ? rounded(rate, RATE_BITS) : track->rate,
                   track->acceleration};
}

Track track_correct(const Track *track, TrackHistory *history, double value, bool is_continuous) {
    if (!is_continuous)
        return (Track){value, 0, 0};
    memmove(history->values + 1, history->values, sizeof history->values - sizeof value);
    history->values[0] = value;
    /* What is at rest must be seen to be, and exactly where it is. */
    const bool is_wrong = value == history->values[1] || fabs(value - track->value) > 1;
    const Track corrected_track = is_wrong ? fit_track(track, history) : *track;
    history->was_corrected = track_terms(track, &corrected_track) > 0;
    return corrected_track;
}

int track_terms(const Track *from, const Track *to) {
    return from->acceleration != to->acceleration ? 3
           : from->rate != to->rate               ? 2
                                                  : from->value != to->value;
}

void track_pack(Packer *out, const Track *from, const Track *to) {
    const int terms = track_terms(from, to);
    pack_fixed(out, to->value - floor(from->value + 0.5), 0);
    if (terms > 1)
        pack_fixed(out, to->rate, RATE_BITS);
    if (terms > 2)
        pack_fixed(out, to->acceleration, ACCELERATION_BITS);
}

void track_unpack(Unpacker *in, Track *track, int terms) {
    track->value = floor(track->value + 0.5) + (double)unpack_signed(in);
    if (terms > 1)
        track->rate = unpack_fixed(in, RATE_BITS, -HUGE_VAL, HUGE_VAL);
    if (terms > 2)
        track->acceleration = unpack_fixed(in, ACCELERATION_BITS, -HUGE_VAL, HUGE_VAL);
}
