/* Measures a run of frames, 60 to the second, against WCAG 2.3.1. docs/figures.md has the method.
 */
#ifndef PONG_TESTS_FLASH_METER_H
#define PONG_TESTS_FLASH_METER_H

#include <stdint.h>

enum { FLASH_METER_RATE = 60 };

/* The share of a ninth of the screen that the standard allows to flash. */
#define FLASH_METER_LIMIT 0.25

/* The largest share of any ninth of the screen that has flashed over three times in one second. */
typedef struct {
    double general, red;
} FlashShares;

typedef struct FlashMeter FlashMeter;

/* The sides are in pixels, and at least 3. */
FlashMeter *flash_meter_open(int width, int height);

/* Pixels are sRGB, as 0xRRGGBB, row after row. The top byte is ignored. */
void flash_meter_add(FlashMeter *meter, const uint32_t *pixels);

/* Frees the meter. */
FlashShares flash_meter_close(FlashMeter *meter);

#endif
