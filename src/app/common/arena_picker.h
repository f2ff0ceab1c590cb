/* The choice of a game type and an arena, which the title and the lobby share. Every choice is
   saved in the options. Call picker_refresh before anything else. */
#ifndef PONG_APP_COMMON_ARENA_PICKER_H
#define PONG_APP_COMMON_ARENA_PICKER_H

#include "app/common/arena_catalog.h"
#include "app/common/user_options.h"
#include "game/modes/mode.h"
#include "game/rule_set.h"

/* A way to play that the title offers: a mode together with a rule set. */
typedef struct {
    const char *name, *about;
    ModeId mode; /* an arena suits this type if it has this mode */
    RuleSetId set;
    const char *default_arena; /* the built-in arena that this type starts in */
    bool remembers_arena;      /* choosing the type again returns to its last arena */
} GameType;

enum { GAME_TYPE_COUNT = 3 };

extern const GameType GAME_TYPES[GAME_TYPE_COUNT];

/* The index of the game type with this mode and rule set, or else of the first with this mode. */
int game_type_of(const Mode *mode, RuleSetId set);

/* Set `options`, which is borrowed, and leave the rest zero. Free `catalog` at the end. */
typedef struct ArenaPicker {
    UserOptions *options;
    ArenaCatalog catalog;
    int chosen;                                  /* the chosen arena's catalog index, or -1 */
    char last_arena[GAME_TYPE_COUNT][PATH_SIZE]; /* each game type's last arena, or "" */
    int first_shown;                             /* the position of the first thumbnail */
    bool is_paging;                              /* the user has paged away from the chosen arena */
} ArenaPicker;

/* Reloads the catalog, and chooses the arena that the options name. */
void picker_refresh(ArenaPicker *picker);

/* Like picker_refresh, but rereads the chosen arena, which stays chosen even if it is broken. */
void picker_reload(ArenaPicker *picker);

/* The index of the chosen game type in GAME_TYPES. */
int picker_game_type(const ArenaPicker *picker);

/* The chosen arena if it is broken, or else NULL. While it is broken, the options still name the
   last good arena. */
const CatalogEntry *picker_broken(const ArenaPicker *picker);

/* True, with a notice that says why, if the chosen arena is broken. */
bool picker_warn_if_broken(const ArenaPicker *picker);

/* How many arenas suit the chosen game type. */
int picker_count(const ArenaPicker *picker);

/* The catalog index of the arena at `position` among those, or -1. */
int picker_entry(const ArenaPicker *picker, int position);

/* Chooses an arena by its catalog index. Returns false for a broken arena, which is still chosen so
   that its error can be shown. */
bool picker_choose(ArenaPicker *picker, int entry);

/* Chooses a game type, and changes the arena if it has to. */
void picker_choose_game_type(ArenaPicker *picker, int game_type);

/* Chooses the next (1) or previous (-1) arena that suits the game type, wrapping at the ends. */
void picker_step(ArenaPicker *picker, int step);

/* Like picker_step, but skips broken arenas, for a caller that starts a match at once. */
void picker_step_past_broken(ArenaPicker *picker, int step);

/* The position of the first arena to show in a row of `length` thumbnails. */
int picker_first_shown(ArenaPicker *picker, int length);

/* Scrolls the row to the next `length` arenas, or from the end back to the start. The chosen arena
   stays chosen. */
void picker_turn_page(ArenaPicker *picker, int length);

#endif
