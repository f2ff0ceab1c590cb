/* The title's choice of a way to play and an arena, and the strip of those that suit the way. */
#ifndef PONG_APP_COMMON_ARENA_PICKER_H
#define PONG_APP_COMMON_ARENA_PICKER_H

#include "app/common/arena_catalog.h"
#include "app/common/user_options.h"
#include "game/modes/mode.h"
#include "game/rule_set.h"

/* The ways to play that the title offers. Each is one row. */

typedef struct {
    const char *name, *about;
    ModeId mode; /* of the arenas that suit it */
    RuleSetId set;
    const char *default_arena; /* the built-in arena that it starts in */
    bool remembers_arena;      /* in the arena that it was left in, if it has been played */
} GameType;

enum { GAME_TYPE_COUNT = 3 };

extern const GameType GAME_TYPES[GAME_TYPE_COUNT];

/* The index of the way that is being played in an arena of this mode, under these rules if the mode
 * has them. */
int game_type_of(const Mode *mode, RuleSetId set);

/* Set `options`, which it borrows, and leave the rest zero. Free its shelf at the end. */
typedef struct ArenaPicker {
    UserOptions *options;
    ArenaCatalog catalog;
    int chosen;                                  /* as picker_chosen gives it */
    char last_arena[GAME_TYPE_COUNT][PATH_SIZE]; /* the arena that each way was left in, or "" */
    int first_shown;                             /* in the strip, among those that suit the way */
    bool is_paging; /* the strip has been paged, and need not show the chosen one */
} ArenaPicker;

/* Stocks the shelf afresh, and goes to the arena that the options name. */
void picker_refresh(ArenaPicker *picker);

/* The same, but the chosen arena is read again, and stays chosen even if it is broken. */
void picker_reload(ArenaPicker *picker);

/* The index of the chosen way. */
int picker_game_type(const ArenaPicker *picker);

/* The shelf's index of the chosen arena. */
int picker_chosen(const ArenaPicker *picker);

/* The chosen arena if it is broken, or else NULL. The options then keep the last good one. */
const CatalogEntry *picker_broken(const ArenaPicker *picker);

/* True, with a notice that says why, if the chosen arena is broken. */
bool picker_warn_if_broken(const ArenaPicker *picker);

/* How many suit the chosen way; and the shelf's index of one of them. */
int picker_count(const ArenaPicker *picker);
int picker_entry(const ArenaPicker *picker, int position);

/* A broken arena can be chosen, so that its error is seen, and then the first returns false. */
bool picker_choose(ArenaPicker *picker, int entry);
void picker_choose_game_type(ArenaPicker *picker, int game_type);
void picker_step(ArenaPicker *picker, int step);
void picker_step_past_broken(ArenaPicker *picker, int step);

/* The place of the first arena in a strip of `length`; and turning to its next page. */
int picker_first_shown(ArenaPicker *picker, int length);
void picker_turn_page(ArenaPicker *picker, int length);

#endif
