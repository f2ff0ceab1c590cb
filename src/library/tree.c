#include "library/tree.h"

/* Rectangles are searched as this much too large, so that rounding cannot hide a touch. */
static const double SEARCH_SLACK = 1e-5;

/* A key places a centre on a grid of 2^GRID_BITS cells each way, with zero in the middle. */
enum { GRID_BITS = 30, CELLS_PER_UNIT = 256 };

static TreeNode *nodes_of(Tree *tree) {
    return (TreeNode *)(tree + 1);
}

void tree_init(Tree *tree, int ids) {
    tree->root = ID_NONE;
    tree->spare = ids;
    for (int branch = ids; branch < 2 * ids; branch++)
        nodes_of(tree)[branch].parent = branch + 1;
}

static uint64_t grid_cell(double low, double high) {
    const double cells = 1 << GRID_BITS;
    return (uint64_t)real_clamp((low + high) / 2 * CELLS_PER_UNIT + cells / 2, 0, cells - 1);
}

/* The size comes first, so that a long wall does not widen the branches of the bricks near its
   middle. Then the bits of x and y alternate, so that each split halves a square (Morton order). */
static uint64_t key_of(Bounds bounds) {
    const double size = real_max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    const uint64_t x = grid_cell(bounds.min.x, bounds.max.x);
    const uint64_t y = grid_cell(bounds.min.y, bounds.max.y);
    uint64_t key = 0;
    for (uint64_t cells = (uint64_t)(size * CELLS_PER_UNIT); cells >= 8; cells /= 8)
        key++;
    for (int bit = GRID_BITS - 1; bit >= 0; bit--)
        key = key << 2 | (x >> bit & 1) << 1 | (y >> bit & 1);
    return key;
}

static int key_bit(const TreeNode *nodes, int id, int bit) {
    return bit < 64 ? (int)(nodes[id].key >> (63 - bit) & 1) : id >> (TREE_KEY_BITS - 1 - bit) & 1;
}

/* Follows the key of `id` down from `node`, to the first node that splits at `bit` or later. */
static int descend(const TreeNode *nodes, int node, int id, int bit) {
    while (nodes[node].bit < bit)
        node = nodes[node].children[key_bit(nodes, id, nodes[node].bit)];
    return node;
}

/* Hangs `node` where `old` hangs, and renews the bounds of all above it. */
static void replace_node(Tree *tree, int old, int node) {
    TreeNode *nodes = nodes_of(tree);
    const int parent = nodes[node].parent = nodes[old].parent;
    if (parent == ID_NONE)
        tree->root = node;
    else
        nodes[parent].children[nodes[parent].children[1] == old] = node;
    for (int above = parent; above != ID_NONE; above = nodes[above].parent)
        nodes[above].bounds = bounds_around(nodes[nodes[above].children[0]].bounds,
                                            nodes[nodes[above].children[1]].bounds);
}

void tree_add(Tree *tree, int id, Bounds bounds) {
    TreeNode *nodes = nodes_of(tree);
    nodes[id] = (TreeNode){bounds, key_of(bounds), TREE_KEY_BITS, .parent = ID_NONE};
    if (tree->root == ID_NONE) {
        tree->root = id;
        return;
    }
    const int most_alike = descend(nodes, tree->root, id, TREE_KEY_BITS);
    int bit = 0;
    while (key_bit(nodes, id, bit) == key_bit(nodes, most_alike, bit))
        bit++;

    const int sibling = descend(nodes, tree->root, id, bit);
    const int side = key_bit(nodes, id, bit);
    const int branch = tree->spare;
    tree->spare = nodes[branch].parent;
    nodes[branch] = (TreeNode){bounds_around(bounds, nodes[sibling].bounds), .bit = bit};
    nodes[branch].children[side] = id;
    nodes[branch].children[1 - side] = sibling;
    replace_node(tree, sibling, branch);
    nodes[id].parent = nodes[sibling].parent = branch;
}

void tree_remove(Tree *tree, int id) {
    TreeNode *nodes = nodes_of(tree);
    const int branch = nodes[id].parent;
    if (branch == ID_NONE) {
        tree->root = ID_NONE;
        return;
    }
    replace_node(tree, branch, nodes[branch].children[nodes[branch].children[0] == id]);
    nodes[branch].parent = tree->spare;
    tree->spare = branch;
}

void tree_search(TreeSearch *search, const Tree *tree, const Ball *ball) {
    search->tree = tree;
    search->ball = *ball;
    search->count = tree->root != ID_NONE;
    search->waiting[0] = tree->root;
}

static Vec2 center_of(Bounds bounds) {
    return vec2_scale(vec2_add(bounds.min, bounds.max), 0.5);
}

static bool passes_by(const Ball *ball, Bounds bounds, double time) {
    const Vec2 center = center_of(bounds);
    const double margin = ball->radius + SEARCH_SLACK;
    const Vec2 outer = vec2_add(vec2_sub(bounds.max, center), vec2(margin, margin));
    return ray_passes_by(vec2_sub(ball->position, center), ball->velocity, outer, time);
}

int tree_next(TreeSearch *search, double time, Effort *effort) {
    const TreeNode *nodes = (const TreeNode *)(search->tree + 1);
    while (search->count > 0) {
        const int index = search->waiting[--search->count];
        const TreeNode *node = &nodes[index];
        --*effort;
        if (passes_by(&search->ball, node->bounds, time))
            continue;
        if (node->bit == TREE_KEY_BITS)
            return index;
        const Vec2 apart = vec2_sub(center_of(nodes[node->children[1]].bounds),
                                    center_of(nodes[node->children[0]].bounds));
        const int nearer = vec2_dot(apart, search->ball.velocity) < 0;
        search->waiting[search->count++] = node->children[1 - nearer];
        search->waiting[search->count++] = node->children[nearer];
    }
    return ID_NONE;
}
