/* A set of collider ids, with one bit for every possible id. All zeros is the empty set. */
#ifndef PONG_PHYSICS_IDSET_H
#define PONG_PHYSICS_IDSET_H

#include <stdbool.h>
#include <stdint.h>

enum { IDSET_WORDS = 5, ID_LIMIT = 64 * IDSET_WORDS, ID_NONE = -1 };

typedef struct {
    uint64_t words[IDSET_WORDS];
} IdSet;

static inline void idset_add(IdSet *set, int id) {
    set->words[id / 64] |= (uint64_t)1 << (id % 64);
}

static inline void idset_remove(IdSet *set, int id) {
    set->words[id / 64] &= ~((uint64_t)1 << (id % 64));
}

static inline bool idset_has(const IdSet *set, int id) {
    return (set->words[id / 64] >> (id % 64) & 1) != 0;
}

/* The members of `set` that are not in `others`. */
static inline IdSet idset_without(IdSet set, const IdSet *others) {
    for (int i = 0; i < IDSET_WORDS; i++)
        set.words[i] &= ~others->words[i];
    return set;
}

static inline bool idset_is_empty(const IdSet *set) {
    uint64_t any = 0;
    for (int i = 0; i < IDSET_WORDS; i++)
        any |= set->words[i];
    return any == 0;
}

/* Counts set bits in pairs, then fours, then bytes; the product adds the bytes up. */
static inline int idset_count_bits(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (int)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* The index of the lowest set bit. `word` must not be 0. */
static inline int idset_lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    return idset_count_bits(~word & (word - 1));
#endif
}

/* Removes the lowest id and returns it, or ID_NONE if there is none. */
static inline int idset_pop(IdSet *set) {
    for (int i = 0; i < IDSET_WORDS; i++) {
        const uint64_t word = set->words[i];
        if (word != 0) {
            set->words[i] = word & (word - 1);
            return 64 * i + idset_lowest_bit(word);
        }
    }
    return ID_NONE;
}

#endif
