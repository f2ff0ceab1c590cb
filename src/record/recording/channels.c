#include "record/recording/channels.h"

#include "physics/vec2.h"
#include "record/recording/pack.h"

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
    /* A tick with a bounce or a jump gives a false rate, so take the rate from the next tick. */
    return (Track){rounded(x[0], 0),
                   history->was_corrected ? rounded(rate, RATE_BITS) : track->rate,
                   track->acceleration};
}

Track track_correct(const Track *track, TrackHistory *history, double value, bool is_continuous) {
    if (!is_continuous)
        return (Track){value, 0, 0};
    memmove(history->values + 1, history->values, sizeof history->values - sizeof value);
    history->values[0] = value;
    /* Always correct a channel that is at rest, so that it is shown still and in its exact
       place. */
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

_Static_assert(PHASE_COUNTDOWN == 0 && PHASE_RALLY == 1 && PHASE_OVER == 2 && HOLD_NONE == 0 &&
                   HOLD_CAUGHT == 1 && HOLD_AIMING == 2 && HOLD_LOCKED == 3 && HOLD_WAITING == 4 &&
                   RULES_CLASSIC == 0 && RULES_SMASH == 1 && PICKUP_GROW == 0 &&
                   PICKUP_SPLIT == 1 && PICKUP_BLASTER == 2,
               "stored recordings hold these numbers");
_Static_assert(PICKUP_KINDS == 3, "each kind of pickup has its two rows below");
_Static_assert(sizeof(Phase) == sizeof(int) && sizeof(PickupSet) == sizeof(int) &&
                   sizeof(PlayerSet) == sizeof(int),
               "an enum or a set is read as an int");

typedef enum { AS_BOOL, AS_BYTE, AS_INT, AS_INT64, AS_DOUBLE } FieldType;

struct ChannelField {
    const char *name;
    size_t offset, stride; /* in a FrameSample: of the first value, and between values */
    int count;
    FieldType type;
    double low, high;
    int bits;
    int (*used)(const Arena *arena,
                const Picture *first); /* optional: how many values a match needs */
};

static int players(const Arena *arena, const Picture *first) {
    (void)arena;
    return picture_player_count(first);
}

static int only_in_doubles(const Arena *arena, const Picture *first) {
    (void)arena;
    return first->doubles ? BALL_LIMIT : 0;
}

static int only_if_wide(const Arena *arena, const Picture *first) {
    (void)arena;
    return first->wide_swing != 0;
}

static int spinners(const Arena *arena, const Picture *first) {
    (void)first;
    return arena->spinner_count;
}

static int sliders(const Arena *arena, const Picture *first) {
    (void)first;
    return arena->slider_count;
}

static int pieces(const Arena *arena, const Picture *first) {
    (void)first;
    return arena->brick_count > 0 ? arena->piece_count : 0;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): these take the names of members */
#define ONE(member) offsetof(FrameSample, picture.member), 0, 1
#define EACH(first, type, count) offsetof(FrameSample, first), sizeof(type), count
#define PLAYER(member) EACH(picture.players[0].member, PlayerPicture, PLAYER_LIMIT)
#define BALL(member) EACH(picture.balls[0].member, BallPicture, BALL_LIMIT)
#define PICKUP(member) EACH(picture.pickups[0].member, ProjectilePicture, SIDES)
#define BOLT(member) EACH(picture.bolts[0].member, ProjectilePicture, BOLT_LIMIT)
#define SLIDER(member) EACH(picture.slider_centers[0].member, Vec2, SLIDER_LIMIT)
/* NOLINTEND(bugprone-macro-parentheses) */

#define FLAG AS_BOOL, 0, 1, .bits = 0
#define INTEGER(low, high) AS_INT, low, high, .bits = 0
#define COUNTER AS_INT64, 0, (double)TALLY_MAX, .bits = 0
#define REAL(low, high, places) AS_DOUBLE, low, high, .bits = (places)
#define POSITION REAL(POSITION_MIN, POSITION_MAX, POSITION_BITS)
#define LENGTH(high) REAL(0, high, POSITION_BITS)
#define FRACTION REAL(0, 1, 9)

/* The channels that change most often come first, as low numbers take the fewest bytes. */
static const ChannelField FIELDS[] = {
    {"player.x", PLAYER(box.center.x), POSITION, players},
    {"player.y", PLAYER(box.center.y), POSITION, players},
    {"ball.x", BALL(position.x), POSITION},
    {"ball.y", BALL(position.y), POSITION},
    {"ball.speed", EACH(ball_speeds, double, BALL_LIMIT), REAL(0, SPEED_MAX, 0)},
    {"speed", ONE(speed), REAL(0, SPEED_MAX, 2)},
    {"top-speed", ONE(top_speed), REAL(0, SPEED_MAX, 2)},
    {"ball.live", BALL(live), FLAG},
    {"ball.serial", EACH(serials, int, BALL_LIMIT), INTEGER(0, INT32_MAX)},
    {"ball.hitter", BALL(hitter), INTEGER(NOBODY, SIDES - 1)},
    {"ball.touches-left", BALL(touches_left), INTEGER(0, 9)},
    {"ball.hold", BALL(hold), INTEGER(0, HOLD_WAITING)},
    {"ball.hold-left", BALL(hold_left), FRACTION},
    {"player.width", PLAYER(box.half.x), LENGTH(50), players},
    {"player.height", PLAYER(box.half.y), LENGTH(COURT_HEIGHT), players},
    {"player.radius", PLAYER(box.radius), LENGTH(150), players},
    {"player.stunned", PLAYER(stunned), FLAG, players},
    {"player.match-point", PLAYER(match_point), FLAG, players},
    {"player.score", PLAYER(score), INTEGER(0, SCORE_MAX), players},
    {"player.swing", PLAYER(swing), FRACTION, players},
    {"player.swing-wait", PLAYER(swing_wait), FRACTION, players},
    {"grow.seconds", PLAYER(effects[PICKUP_GROW].seconds), REAL(0, 60, 6), players},
    {"grow.uses", PLAYER(effects[PICKUP_GROW].uses), INTEGER(0, 9), players},
    {"split.seconds", PLAYER(effects[PICKUP_SPLIT].seconds), REAL(0, 60, 6), players},
    {"split.uses", PLAYER(effects[PICKUP_SPLIT].uses), INTEGER(0, 9), players},
    {"blaster.seconds", PLAYER(effects[PICKUP_BLASTER].seconds), REAL(0, 60, 6), players},
    {"blaster.uses", PLAYER(effects[PICKUP_BLASTER].uses), INTEGER(0, 9), players},
    {"phase", ONE(phase), INTEGER(0, PHASE_OVER)},
    {"countdown", ONE(countdown), INTEGER(0, 9)},
    {"receiver", ONE(receiver), INTEGER(0, SIDES - 1)},
    {"winner", ONE(winner), INTEGER(NOBODY, SIDES - 1)},
    {"doubles", ONE(doubles), FLAG, only_in_doubles},
    {"ball.player", BALL(player), INTEGER(0, PLAYER_LIMIT - 1), only_in_doubles},
    {"walled", ONE(walled), FLAG},
    {"naive", ONE(naive), FLAG},
    {"rules", ONE(rule_set), INTEGER(0, RULES_COUNT - 1)},
    {"wide-swing", ONE(wide_swing), INTEGER(0, ALL_PLAYERS), only_if_wide},
    {"rally", ONE(rally), COUNTER},
    {"longest-rally", ONE(longest_rally), COUNTER},
    {"stalls", ONE(stalls), COUNTER},
    {"smashes", ONE(smashes), COUNTER},
    {"smash-speed", ONE(smash_speed), REAL(0, SPEED_MAX, SPEED_BITS)},
    {"pickups", ONE(pickups_offered), INTEGER(0, (1 << PICKUP_KINDS) - 1)},
    {"pickup.kind", ONE(pickup_kind), INTEGER(0, PICKUP_KINDS - 1)},
    {"pickup.live", PICKUP(live), FLAG},
    {"pickup.x", PICKUP(box.center.x), POSITION},
    {"pickup.y", PICKUP(box.center.y), POSITION},
    {"pickup.width", PICKUP(box.half.x), LENGTH(100)},
    {"pickup.height", PICKUP(box.half.y), LENGTH(100)},
    {"bolt.live", BOLT(live), FLAG},
    {"bolt.x", BOLT(box.center.x), POSITION},
    {"bolt.y", BOLT(box.center.y), POSITION},
    {"bolt.width", BOLT(box.half.x), LENGTH(100)},
    {"bolt.height", BOLT(box.half.y), LENGTH(100)},
    {"spinner.angle", EACH(picture.spinner_angles, double, SPINNER_LIMIT), REAL(-100, 100, 14),
     spinners},
    {"slider.x", SLIDER(x), REAL(-2e4, 2e4, POSITION_BITS), sliders},
    {"slider.y", SLIDER(y), REAL(-2e4, 2e4, POSITION_BITS), sliders},
    {"piece.hits-left", EACH(picture.hits_left, uint8_t, PIECE_LIMIT), AS_BYTE, 0, UINT8_MAX, 0,
     pieces},
};
enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS, NAME_SIZE = 32, MOST_BITS = 32 };

static void add_channels(ChannelMap *map, const ChannelField *field, int count, int bits) {
    for (int i = 0; i < count && map->count < CHANNEL_LIMIT; i++)
        map->channels[map->count++] = (Channel){field && i < field->count ? field : NULL, i, bits};
}

void channels_choose(ChannelMap *map, const Arena *arena, const Picture *first) {
    map->count = 0;
    for (const ChannelField *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        add_channels(map, field,
                     field->used ? (int)real_min(field->used(arena, first), field->count)
                                 : field->count,
                     field->bits);
}

void channels_pack(Packer *out, const ChannelMap *map) {
    for (int i = 0; i < map->count; i++) {
        const Channel *channel = &map->channels[i];
        if (i + 1 < map->count && channel[1].field == channel->field)
            continue;
        pack_text(out, channel->field->name);
        pack_signed(out, channel->index + 1);
        pack_signed(out, channel->bits);
    }
}

void channels_unpack(Unpacker *in, ChannelMap *map) {
    map->count = 0;
    while (in->size > 0) {
        char name[NAME_SIZE];
        unpack_text(in, name, sizeof name);
        const int count = (int)unpack_clamped(in, 0, CHANNEL_LIMIT);
        const int bits = (int)unpack_clamped(in, 0, MOST_BITS);
        int row = 0;
        while (row < FIELD_COUNT && strcmp(FIELDS[row].name, name) != 0)
            row++;
        add_channels(map, row < FIELD_COUNT ? &FIELDS[row] : NULL, count, bits);
    }
}

bool channel_is_continuous(const Channel *channel) {
    return channel->field->type == AS_DOUBLE;
}

static size_t offset_of(const Channel *channel) {
    return channel->field->offset + (size_t)channel->index * channel->field->stride;
}

static double read_value(const void *at, FieldType type) {
    int integer = 0;
    switch (type) {
    case AS_BOOL:
        return *(const bool *)at;
    case AS_BYTE:
        return *(const uint8_t *)at;
    case AS_INT:
        memcpy(&integer, at, sizeof integer);
        return integer;
    case AS_INT64:
        return (double)*(const int64_t *)at;
    case AS_DOUBLE:
        return *(const double *)at;
    }
    return 0;
}

double channel_get(const Channel *channel, const FrameSample *sample) {
    const ChannelField *field = channel->field;
    const double value = read_value((const char *)sample + offset_of(channel), field->type);
    return real_clamp(value, field->low, field->high) * (double)((int64_t)1 << channel->bits);
}

void channel_set(const Channel *channel, FrameSample *sample, double steps) {
    const ChannelField *field = channel->field;
    if (!field)
        return;
    const double value = real_clamp(fixed_to_double(steps, channel->bits), field->low, field->high);
    void *at = (char *)sample + offset_of(channel);
    switch (field->type) {
    case AS_BOOL:
        *(bool *)at = value > 0;
        break;
    case AS_BYTE:
        *(uint8_t *)at = (uint8_t)value;
        break;
    case AS_INT:
        memcpy(at, &(int){(int)value}, sizeof(int));
        break;
    case AS_INT64:
        *(int64_t *)at = (int64_t)value;
        break;
    case AS_DOUBLE:
        *(double *)at = value;
        break;
    }
}
