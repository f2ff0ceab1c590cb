/* The choice of a game type and an arena, which the title and the lobby share. Every choice is
   saved in the options. The arenas on offer are the built-in ones, and then the user's own. There
   may be hundreds, so only those whose thumbnails are on screen stay in memory. Call picker_refresh
   before anything else. */
#ifndef PONG_APP_COMMON_ARENA_PICKER_H
#define PONG_APP_COMMON_ARENA_PICKER_H

#include "app/common/user_options.h"
#include "game/modes/mode.h"
#include "game/picture.h"
#include "game/rule_set.h"
#include "view/court/flicker.h"

/* A way to play that the title offers: a mode together with a rule set. */
typedef struct {
    const char *name, *about; /* for tr */
    ModeId mode;              /* an arena suits this type if it has this mode */
    RuleSetId set;
    const char *default_arena; /* the built-in arena that this type starts in */
    bool remembers_arena;      /* choosing the type again returns to its last arena */
} GameType;

enum { GAME_TYPE_COUNT = 3 };

extern const GameType GAME_TYPES[GAME_TYPE_COUNT];

/* The index of the game type with this mode and rule set, or else of the first with this mode. */
int game_type_of(const Mode *mode, RuleSetId set);

typedef struct {
    Arena arena;
    Picture picture; /* a match in that arena, before the first serve */
    Flicker flicker;
} Thumbnail;

/* A broken arena gives an empty court. */
void thumbnail_load(Thumbnail *thumbnail, const char *name_or_path);

/* Is this one of the built-in arenas, line for line? Any arena can borrow one's name. */
bool arena_is_a_built_in(const Arena *arena);

/* An arena's `name` or `about` as players read it. Only a built-in arena's is translated. */
const char *arena_tr(const Arena *arena, const char *line);

enum { PICKER_LIMIT = 256, THUMBNAIL_LIMIT = 8 /* the most that can be on screen */ };

/* Set `options`, which is borrowed, and leave the rest zero. Free `arenas` at the end. */
typedef struct ArenaPicker {
    UserOptions *options;
    PathList arenas; /* names or paths, as the arena option takes them. An entry is an index here */
    const Mode *modes[PICKER_LIMIT];             /* NULL for an arena that cannot be loaded */
    int chosen;                                  /* an entry, or -1 */
    Error error;                                 /* why the chosen arena is broken, if it is */
    char last_arena[GAME_TYPE_COUNT][PATH_SIZE]; /* each game type's last arena, or "" */
    int first_shown;                             /* the position of the first thumbnail */
    bool is_paging;                              /* the user has paged away from the chosen arena */
    Thumbnail thumbnails[THUMBNAIL_LIMIT];
    const char *pictured[THUMBNAIL_LIMIT]; /* what in `arenas` each shows, or NULL */
} ArenaPicker;

/* Lists and reads the arenas again, and chooses the arena that the options name. */
void picker_refresh(ArenaPicker *picker);

/* Like picker_refresh, but rereads the chosen arena, which stays chosen even if it is broken. */
void picker_reload(ArenaPicker *picker);

/* The index of the chosen game type in GAME_TYPES. */
int picker_game_type(const ArenaPicker *picker);

/* The path of the chosen arena if it is broken, or else NULL. While it is broken, the options still
   name the last good arena. */
const char *picker_broken(const ArenaPicker *picker);

/* True, with a notice that says why, if the chosen arena is broken. */
bool picker_warn_if_broken(const ArenaPicker *picker);

/* How many arenas suit the chosen game type. */
int picker_count(const ArenaPicker *picker);

/* The entry at `position` among those, or -1. */
int picker_entry(const ArenaPicker *picker, int position);

/* The thumbnails of entries at neighbouring positions are kept together. */
const Thumbnail *picker_thumbnail(ArenaPicker *picker, int entry);

/* Chooses an arena by its entry. Returns false for a broken arena, which is still chosen so
   that its error can be shown. */
bool picker_choose(ArenaPicker *picker, int entry);

/* Chooses a game type, and changes the arena if it has to. */
void picker_choose_game_type(ArenaPicker *picker, int game_type);
void picker_step_game_type(ArenaPicker *picker, int step);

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
