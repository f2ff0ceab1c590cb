/* For the fuzzers that draw what they have read. */
#ifndef PONG_TESTS_FUZZ_DRAW_H
#define PONG_TESTS_FUZZ_DRAW_H

#include "game/random.h"
#include "view/court/scene.h"

void fuzz_draw(const Scene *scene, Random *random);

#endif
