/* Measures the flashes in a video: pong --headless --video - | measure_flashes

   Prints the general share, the red share and the number of frames. Exits 1 if a share is past
   WCAG 2.3.1, and 2 if the input is not a whole video such as pong writes. */
#include "support/flash_meter.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_LIMIT = 16384 };

static uint32_t channel(int fixed_point) {
    return fixed_point < 0 ? 0 : fixed_point > 0xFFFF ? 0xFF : (uint32_t)fixed_point >> 8;
}

/* From BT.601 in limited range, with one pair of colour differences for each square of four. */
static void decode(const uint8_t *frame, int width, int height, uint32_t *pixels) {
    const int half_width = (width + 1) / 2;
    const int blue = width * height;
    const int red = blue + half_width * ((height + 1) / 2);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int square = y / 2 * half_width + x / 2;
            const int grey = 298 * (frame[y * width + x] - 16) + 128;
            const int u = frame[blue + square] - 128;
            const int v = frame[red + square] - 128;
            *pixels++ = channel(grey + 409 * v) << 16 | channel(grey - 100 * u - 208 * v) << 8 |
                        channel(grey + 516 * u);
        }
    }
}

/* 0 if the header has no such side, or one that cannot be measured. */
static int side_in(const char *header, const char *tag) {
    const char *found = strstr(header, tag);
    const long side = found ? strtol(found + strlen(tag), NULL, 10) : 0;
    return side >= 3 && side <= SIDE_LIMIT ? (int)side : 0;
}

/* The number of frames, or 0 if one is cut short. */
static int read_frames(FlashMeter *meter, int width, int height) {
    const size_t area = (size_t)width * (size_t)height;
    const size_t size = area + 2 * (size_t)((width + 1) / 2) * (size_t)((height + 1) / 2);
    uint8_t *frame = malloc(size);
    uint32_t *pixels = malloc(area * sizeof *pixels);
    bool is_whole = frame && pixels;
    char line[16];
    int count = 0;
    for (; is_whole && fgets(line, sizeof line, stdin); count++) {
        is_whole = strcmp(line, "FRAME\n") == 0 && fread(frame, 1, size, stdin) == size;
        if (is_whole) {
            decode(frame, width, height, pixels);
            flash_meter_add(meter, pixels);
        }
    }
    free(frame);
    free(pixels);
    return is_whole ? count : 0;
}

static int refuse(void) {
    (void)fputs("measure_flashes: expected whole YUV4MPEG2 4:2:0 frames, 60 a second\n", stderr);
    return 2;
}

int main(void) {
    char header[128];
    if (!fgets(header, sizeof header, stdin) || !strstr(header, " F60:1 ") ||
        !strstr(header, " C420"))
        return refuse();
    const int width = side_in(header, " W");
    const int height = side_in(header, " H");
    if (width == 0 || height == 0)
        return refuse();
    FlashMeter *meter = flash_meter_open(width, height);
    const int frames = read_frames(meter, width, height);
    const FlashShares shares = flash_meter_close(meter);
    if (frames == 0)
        return refuse();
    printf("%.4f %.4f %d\n", shares.general, shares.red, frames);
    return shares.general > FLASH_METER_LIMIT || shares.red > FLASH_METER_LIMIT;
}
