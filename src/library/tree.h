/* An index of any number of rectangles, which finds those along a ball's path.

   It is a binary tree in which each node has the bounds of all below it. A rectangle's place
   follows from a key, made of its size and its position, and each branch splits its keys at the
   first bit in which they differ. So the tree needs no balancing, and its shape depends only on
   what is in it: removing a rectangle and adding it again restores it exactly. */
#ifndef PONG_LIBRARY_TREE_H
#define PONG_LIBRARY_TREE_H

#include "physics/sweep.h"

/* A key has 64 bits, and then the id, which tells equal keys apart. */
enum { TREE_ID_BITS = 24, TREE_KEY_BITS = 64 + TREE_ID_BITS };

typedef struct {
    Bounds bounds;
    uint64_t key; /* of a leaf */
    int bit;      /* the bit that a branch splits at, from the highest; TREE_KEY_BITS in a leaf */
    int parent;   /* ID_NONE at the root. In a spare branch, the next spare one */
    int children[2]; /* of a branch */
} TreeNode;

/* It is followed in memory by its nodes: a leaf for each id, and then as many branches. */
typedef struct {
    _Alignas(TreeNode) int root; /* or ID_NONE */
    int spare;                   /* the first unused branch */
} Tree;

static inline size_t tree_size(int ids) {
    return sizeof(Tree) + 2 * (size_t)ids * sizeof(TreeNode);
}

/* Makes an empty tree in tree_size(ids) bytes. */
void tree_init(Tree *tree, int ids);

/* `id` must not be in the tree for the first, and must be for the second. */
void tree_add(Tree *tree, int id, Bounds bounds);
void tree_remove(Tree *tree, int id);

/* A search along a ball's path. The tree must not change while it lasts. */
typedef struct {
    const Tree *tree;
    Ball ball;
    int count;
    int waiting[TREE_KEY_BITS + 1]; /* nodes yet to be looked at */
} TreeSearch;

void tree_search(TreeSearch *search, const Tree *tree, const Ball *ball);

/* The next id whose rectangle the ball may touch within `time` seconds, or ID_NONE. Near ones tend
   to come first, so shorten `time` as hits are found. Subtracts its work from `*effort`. */
int tree_next(TreeSearch *search, double time, Effort *effort);

#endif
