/* The options as the player changes them: each change takes effect, and is saved, at once. Whatever
   goes wrong gives a notice, and the game goes on. */
#ifndef PONG_APP_COMMON_USER_OPTIONS_H
#define PONG_APP_COMMON_USER_OPTIONS_H

#include "app/common/notice.h"
#include "app/system/window.h"
#include "config/arena/folder.h"
#include "config/invocation.h"
#include "config/options.h"
#include "view/audio/sound.h"
#include "view/draw/theme.h"

/* The theme that the preferences name. */
const Theme *preferences_theme(const Preferences *prefs);

/* Every pointer here is borrowed. */
typedef struct {
    Options *values;
    Arena *arena; /* the arena that `values` names, loaded */
    Window *window;
    Sound *sound;
    Notice *notice;
    const ArenaFolder *folder;
    bool has_new_files;  /* the `arena-files` option has paths that are not saved */
    OptionSet unsaved;   /* changes that the settings file has yet to take */
    bool lacks_language; /* a notice has said that the chosen one did not load */
} UserOptions;

/* The other functions then change the invocation's options and arena in place. */
void user_options_init(UserOptions *options, Invocation *invocation, Window *window, Sound *sound,
                       Notice *notice);

/* Puts the chosen language into effect, or says once that a page could not fetch it. */
void user_options_apply_language(UserOptions *options);

/* Saves these options as they now are. */
void user_options_save(UserOptions *options, OptionSet changed);

/* The value in force of a switch, choice or number. */
double user_options_value(const UserOptions *options, int id);

/* Sets and saves an option that needs no action now, as only the next match reads it. */
void user_options_set(UserOptions *options, int id, double value);

/* Sets a switch as the system would like it, unless the player has set it. It is not saved. True if
   it has changed. */
bool user_options_suggest(UserOptions *options, int id, bool is_on);

/* Moves a switch, choice, number or the pickups one step along. */
void user_options_step(UserOptions *options, int id, int step);

/* Makes an arena the chosen one, without saving that. A broken one changes nothing. */
bool user_options_load_arena(UserOptions *options, const char *name_or_path);

/* Like user_options_load_arena, but also saves the choice. */
bool user_options_choose_arena(UserOptions *options, const char *name_or_path);

/* Puts into effect the settings that are given in `saved`, which the file has just gained. What a
   flag or a link has set stays. Returns those that it took. */
OptionSet user_options_adopt(UserOptions *options, Options *saved);

/* Saves the path of an arena file that this run was given, so that later runs offer it. */
void user_options_save_arena_path(UserOptions *options);

/* Reads the arena's file again. False if it is a built-in, or broken. */
bool user_options_reload_arena(UserOptions *options);

#endif
