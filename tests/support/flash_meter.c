#include "flash_meter.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* Three flashes are six changes, so one more is too many. */
enum { TOO_MANY = 7 };

enum { GENERAL, RED, KINDS };

static const float LUMINANCE_STEP = 0.1F;
static const float DARKER_BELOW = 0.8F;
static const float RED_STEP = 20.0F / 320;
static const float SATURATED_SHARE = 0.8F;

/* A pixel's luminance or redness. A change counts if either end of it `qualifies`: is dark enough,
   or is a saturated red. */
typedef struct {
    float value;
    bool qualifies;
} Level;

typedef struct {
    Level low, high;       /* the extremes since its last change */
    int direction;         /* of that change: 1, -1, or 0 before the first */
    int expires[TOO_MANY]; /* the frames at which its latest changes are a second old */
    int oldest;            /* of those */
} History;

struct FlashMeter {
    int width, height, frame;
    float linear[256];
    uint32_t *last;
    History *histories[KINDS];
    int *flashing_until[KINDS]; /* a frame, for each pixel */
    int *sums;
    double worst[KINDS];
};

static void *allocate(int count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory)
        abort();
    return memory;
}

FlashMeter *flash_meter_open(int width, int height) {
    FlashMeter *meter = allocate(1, sizeof *meter);
    meter->width = width;
    meter->height = height;
    for (int i = 0; i < 256; i++) {
        const double value = i / 255.0;
        meter->linear[i] =
            (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    meter->last = allocate(width * height, sizeof *meter->last);
    meter->sums = allocate((width + 1) * (height + 1), sizeof *meter->sums);
    for (int kind = 0; kind < KINDS; kind++) {
        meter->histories[kind] = allocate(width * height, sizeof(History));
        meter->flashing_until[kind] = allocate(width * height, sizeof(int));
    }
    return meter;
}

static Level level_of(const FlashMeter *meter, int kind, uint32_t pixel) {
    const float r = meter->linear[pixel >> 16 & 0xFF];
    const float g = meter->linear[pixel >> 8 & 0xFF];
    const float b = meter->linear[pixel & 0xFF];
    if (kind == RED)
        return (Level){r > g + b ? r - g - b : 0, r > 0 && r >= SATURATED_SHARE * (r + g + b)};
    const float luminance = 0.2126F * r + 0.7152F * g + 0.0722F * b;
    return (Level){luminance, luminance < DARKER_BELOW};
}

/* True at a change that opposes the last one. It is measured from the peak or valley before it,
   however many frames that takes. */
static bool changes(History *history, Level now, float step) {
    if (now.value < history->low.value)
        history->low = now;
    if (now.value > history->high.value)
        history->high = now;
    const bool rises = history->direction != 1 && now.value - history->low.value >= step &&
                       (now.qualifies || history->low.qualifies);
    const bool falls = history->direction != -1 && history->high.value - now.value >= step &&
                       (now.qualifies || history->high.qualifies);
    if (rises || falls) {
        history->direction = rises ? 1 : -1;
        history->low = history->high = now;
    }
    return rises || falls;
}

/* Tries a third by a third at every position, by a table of the sums above and to the left. */
static double worst_ninth(FlashMeter *meter, const int *flashing_until) {
    const int pitch = meter->width + 1;
    const int across = meter->width / 3;
    const int down = meter->height / 3;
    int *sums = meter->sums;
    int most = 0;
    for (int y = 1; y <= meter->height; y++) {
        int in_row = 0;
        for (int x = 1; x <= meter->width; x++) {
            const int at = y * pitch + x;
            in_row += *flashing_until++ > meter->frame;
            sums[at] = sums[at - pitch] + in_row;
            if (x < across || y < down)
                continue;
            const int above = at - down * pitch;
            const int count = sums[at] - sums[at - across] - sums[above] + sums[above - across];
            most = count > most ? count : most;
        }
    }
    return (double)most / (across * down);
}

/* True if the pixel has just begun to flash too often. */
static bool follow_pixel(FlashMeter *meter, int kind, int index, uint32_t pixel) {
    History *history = &meter->histories[kind][index];
    int *until = &meter->flashing_until[kind][index];
    const Level now = level_of(meter, kind, pixel);
    if (meter->frame == 0)
        history->low = history->high = now;
    if (!changes(history, now, kind == RED ? RED_STEP : LUMINANCE_STEP))
        return false;
    const bool was_calm = *until <= meter->frame;
    history->expires[history->oldest] = meter->frame + FLASH_METER_RATE;
    history->oldest = (history->oldest + 1) % TOO_MANY;
    *until = history->expires[history->oldest];
    return was_calm && *until > meter->frame;
}

void flash_meter_add(FlashMeter *meter, const uint32_t *pixels) {
    bool has_spread[KINDS] = {false};
    for (int i = 0; i < meter->width * meter->height; i++) {
        if (meter->frame > 0 && pixels[i] == meter->last[i])
            continue;
        meter->last[i] = pixels[i];
        for (int kind = 0; kind < KINDS; kind++)
            has_spread[kind] |= follow_pixel(meter, kind, i, pixels[i]);
    }
    for (int kind = 0; kind < KINDS; kind++) {
        if (has_spread[kind])
            meter->worst[kind] =
                fmax(meter->worst[kind], worst_ninth(meter, meter->flashing_until[kind]));
    }
    meter->frame++;
}

FlashShares flash_meter_close(FlashMeter *meter) {
    const FlashShares shares = {meter->worst[GENERAL], meter->worst[RED]};
    for (int kind = 0; kind < KINDS; kind++) {
        free(meter->histories[kind]);
        free(meter->flashing_until[kind]);
    }
    free(meter->last);
    free(meter->sums);
    free(meter);
    return shares;
}
