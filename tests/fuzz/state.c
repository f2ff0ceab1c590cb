/* A match's state, as it is sent to a player who comes back. The input picks a match and changes
   fields of an honest state, which is sealed again, as the hash would stop nearly any change.
   Whatever the reader accepts is played on by bots, recorded and drawn. */
#include "app/match/playback.h"
#include "base/checksum.h"
#include "config/arena/file.h"
#include "config/arena/folder.h"
#include "draw.h"
#include "play.h"
#include "record/recording/tape.h"

#include <string.h>

enum { HEAD_SIZE = 3, CHANGE_SIZE = 5, FIELD_SIZE = 8, FRAMES = 3, FRAME_TICKS = 20 };
static const int64_t BOUNCE_LIMIT = 3000; /* so that a fast ball does not slow the search */

static void put(uint8_t *field, uint64_t value) {
    for (int i = 0; i < FIELD_SIZE; i++)
        field[i] = (uint8_t)(value >> 8 * i);
}

/* Three bytes make a small whole number, a bit, or a real number of some likely size. */
static uint64_t value_of(const uint8_t bytes[3]) {
    static const double SCALES[] = {1e-310, 1e-12, 1.0 / 32768, 1.0 / 16, 1, 3e4, 3e6, 1e305};
    const int number = (bytes[1] << 8 | bytes[2]) - 32768;
    const double real = number * SCALES[bytes[0] % 8];
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    if (bytes[0] >= 192)
        return ((uint64_t)1 << bytes[1] % 64) - bytes[2] % 2;
    return bytes[0] >= 128 ? (uint64_t)(int64_t)(bytes[1] % 8 - 1) : bits;
}

static void seal(uint8_t *state, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size - FIELD_SIZE; i++)
        hash = (hash ^ state[i]) * 0x100000001B3U;
    put(state + size - FIELD_SIZE, hash);
}

static void set_up(Game *game, const uint8_t head[HEAD_SIZE]) {
    static const char *const RULES[] = {"--pickups grow,split,blaster",
                                        "--rules smash -s 1e9",
                                        "--physics naive",
                                        "--closed",
                                        "--points 1 -s 9000",
                                        "--rules smash --p1 human --wide-swing p1 --ball-size 200"};
    char flags[200];
    (void)snprintf(flags, sizeof flags, "--p1 hard --p2 easy --arena %s %s",
                   arena_names()[head[0] % arena_built_in_count()], RULES[head[1] % 6]);
    fuzz_require(game_init(game, flags, NULL, NULL), game->error.text);
    game->session.match.countdown = game->session.match.pickup_wait = 0;
    for (int tick = 0; tick < head[2]; tick++)
        session_step(&game->session);
}

static void play_on(Playback *playback, Random *random) {
    static Tape tape;
    const Match *match = &playback->session.match;
    const int64_t bounces = match->stats.bounces;
    tape_start(&tape, &playback->session);
    playback_show(playback, 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (random_below(random, 8) == 0) /* it costs more than all the rest */
            fuzz_draw(&playback->scene, random);
        for (int i = 0; i < FRAME_TICKS && match->stats.bounces - bounces < BOUNCE_LIMIT; i++)
            playback_advance(playback, TICK, (AfterTick){0}, &(FrameBudget){0});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Game game;
    static Playback playback;
    uint8_t state[MATCH_BYTES_LIMIT];
    if (size < HEAD_SIZE)
        return 0;
    set_up(&game, bytes);
    playback_start(&playback, invocation_setup(&game.invocation), NULL);
    Match *match = &playback.session.match;
    fuzz_require(!match_read(match, &playback.arena, bytes, size), "it took noise for a state");
    const size_t length = match_write(&game.session.match, state);
    fuzz_require(match_read(match, &playback.arena, state, length), "it refused an honest state");
    for (const uint8_t *at = bytes + HEAD_SIZE; at + CHANGE_SIZE <= bytes + size;
         at += CHANGE_SIZE) {
        const size_t field = (size_t)(at[0] << 8 | at[1]) % (length / FIELD_SIZE - 1);
        put(state + field * FIELD_SIZE, value_of(at + 2));
        seal(state, length);
        if (!match_read(match, &playback.arena, state, length)) /* go on from the last it took */
            match_write(match, state);
    }
    play_on(&playback, &(Random){checksum_crc32(bytes, size)});
    return 0;
}
