/* What a screen is, what it may use, and what it may ask for.

   A screen never opens or closes a screen. It returns an Action, and navigator.c decides what
   follows. To add one, write a file that defines a Screen, and give it a row in SCREEN_TABLE. */
#ifndef PONG_APP_COMMON_SCREEN_H
#define PONG_APP_COMMON_SCREEN_H

#include "app/common/user_options.h"
#include "app/input/controls.h"
#include "app/input/gate.h"

/* Each row has a screen's id, and the name of its definition. */
#define SCREEN_TABLE(ROW)                                                                          \
    ROW(SCREEN_TITLE, TITLE_SCREEN)                                                                \
    ROW(SCREEN_LINKS, LINKS_SCREEN)                                                                \
    ROW(SCREEN_NIGHT, NIGHT_SCREEN)                                                                \
    ROW(SCREEN_DOUBLES, DOUBLES_SCREEN)                                                            \
    ROW(SCREEN_PLAYERS, PLAYERS_SCREEN)                                                            \
    ROW(SCREEN_TEAMS, TEAMS_SCREEN)                                                                \
    ROW(SCREEN_PICK_PERSON, PICK_PERSON_SCREEN)                                                    \
    ROW(SCREEN_PERSON, PERSON_SCREEN)                                                              \
    ROW(SCREEN_PHONES, PHONES_SCREEN)                                                              \
    ROW(SCREEN_REMOVE_PHONE, REMOVE_PHONE_SCREEN)                                                  \
    ROW(SCREEN_CUP_ENTRY, CUP_ENTRY_SCREEN)                                                        \
    ROW(SCREEN_CUP, CUP_SCREEN)                                                                    \
    ROW(SCREEN_CUP_MENU, CUP_MENU_SCREEN)                                                          \
    ROW(SCREEN_CHAMPION, CHAMPION_SCREEN)                                                          \
    ROW(SCREEN_TOUR, TOUR_SCREEN)                                                                  \
    ROW(SCREEN_PRACTICE, PRACTICE_SCREEN)                                                          \
    ROW(SCREEN_INVITE, INVITE_SCREEN)                                                              \
    ROW(SCREEN_LOBBY, LOBBY_SCREEN)                                                                \
    ROW(SCREEN_MISSING, MISSING_SCREEN)                                                            \
    ROW(SCREEN_AUDIENCE, AUDIENCE_SCREEN)                                                          \
    ROW(SCREEN_BRIEFING, BRIEFING_SCREEN)                                                          \
    ROW(SCREEN_PLAY, PLAY_SCREEN)                                                                  \
    ROW(SCREEN_PAUSE, PAUSE_SCREEN)                                                                \
    ROW(SCREEN_CONFIRM, CONFIRM_SCREEN)                                                            \
    ROW(SCREEN_REPLAY, REPLAY_SCREEN)                                                              \
    ROW(SCREEN_RESULT, RESULT_SCREEN)                                                              \
    ROW(SCREEN_WATCH, WATCH_SCREEN)                                                                \
    ROW(SCREEN_THINGS, THINGS_SCREEN)                                                              \
    ROW(SCREEN_THING, THING_SCREEN)                                                                \
    ROW(SCREEN_TRANSFER, TRANSFER_SCREEN)                                                          \
    ROW(SCREEN_PICK_FILE, PICK_FILE_SCREEN)                                                        \
    ROW(SCREEN_SETTINGS, SETTINGS_SCREEN)                                                          \
    ROW(SCREEN_ASSISTS, ASSISTS_SCREEN)                                                            \
    ROW(SCREEN_KEYS, KEYS_SCREEN)                                                                  \
    ROW(SCREEN_TYPING, TYPING_SCREEN)                                                              \
    ROW(SCREEN_WORKSHOP, WORKSHOP_SCREEN)                                                          \
    ROW(SCREEN_WORKSHOP_FILE, WORKSHOP_FILE_SCREEN)                                                \
    ROW(SCREEN_WORKSHOP_FAIR, WORKSHOP_FAIR_SCREEN)                                                \
    ROW(SCREEN_WORKSHOP_QUESTION, WORKSHOP_QUESTION_SCREEN)

#define SCREEN_ID(id, definition) id,
typedef enum { SCREEN_TABLE(SCREEN_ID) SCREEN_COUNT } ScreenId;

/* What the user has asked for. A comment names the fields of Action that go with a type. */
typedef enum {
    ACTION_NONE,   /* the screen ignored the command; or from `update`, nothing has changed */
    ACTION_REDRAW, /* the screen handled the command, and may need redrawing */

    ACTION_OPEN, /* `value` is a ScreenId */
    ACTION_BACK,
    ACTION_SHOW_TITLE,
    ACTION_MORE_LINKS,   /* `value` is the first link that the title had no room for */
    ACTION_COPY_LINK,    /* a link to the game that the title shows */
    ACTION_ASK_FOR_TEXT, /* `prompt` */
    ACTION_QUIT,

    ACTION_START_MATCH,  /* `who`; `value` is true for doubles */
    ACTION_PLAY_CHOSEN,  /* the match that the title would start */
    ACTION_START_STAGE,  /* `value` is a stage of the Tour */
    ACTION_END_PRACTICE, /* `value` is the stage that follows */
    ACTION_END_BRIEFING,
    ACTION_PAUSE,
    ACTION_RESUME,
    ACTION_REPLAY_LAST_POINT,
    ACTION_SHOW_RESULT,
    ACTION_REMATCH,
    ACTION_NEXT_ARENA,
    ACTION_ASK_TO_DROP_MATCH, /* `value` is an AfterDrop. Only a match with a score asks */
    ACTION_DROP_MATCH,        /* `value` is an AfterDrop */

    ACTION_ENTER_CUP, /* `value` is a CupFormat */
    ACTION_SHOW_CUP,
    ACTION_CUP_MENU, /* `value` is a CupMenu */
    ACTION_PLAY_CUP_MATCH,

    ACTION_GO_ONLINE, /* `value` is true for --host or --join */

    ACTION_WATCH_FILE,   /* `path` */
    ACTION_WATCH_POINT,  /* `value` counts back from the current match's last point */
    ACTION_REPLAY_POINT, /* `recording`; `value` is the point's index in it */

    ACTION_CHOOSE_ARENA_TO_EDIT,
    ACTION_SHOW_THING, /* the selected one; `value` is true if it was chosen to be edited */
    ACTION_PLAY_ARENA, /* `path` */
    ACTION_EDIT_ARENA, /* `path` */

    ACTION_SHOW_WORKSHOP,
    ACTION_ASK_ABOUT_WORK, /* `value` is a WorkQuestion */
    ACTION_TRY_ARENA       /* `who` plays in the workshop's arena */
} ActionType;

/* What follows once a match has been dropped. */
typedef enum { THEN_RESTART, THEN_LEAVE, THEN_QUIT, THEN_CHANGE_ARENA /* online */ } AfterDrop;

enum { TYPING_SIZE = 512 };

struct Action;

/* A request for a line of text. */
typedef struct {
    const char *heading; /* a few words, which must outlive the screen */
    size_t limit;        /* in bytes, under TYPING_SIZE */
    /* Called for Done, and not for Cancel. The text is UTF-8 with no control characters and no
       spaces at its ends. It may be empty. */
    void (*done)(void *owner, const char *text);
    void *owner;
    const char *text; /* the initial text; copied as the screen opens */
    bool appends;     /* typing adds to that text; otherwise it replaces it */
    bool is_link;     /* a pasted link replaces the whole text */
    /* If set, it is called in place of `done`. Its action must close the typing screen. */
    struct Action (*decide)(void *owner, const char *text);
    /* For a list of people. If set, the list marks these and stays open, to pick several. */
    bool (*is_picked)(void *owner, const char *name);
} Prompt;

typedef struct Action {
    ActionType type;
    int value;
    PlayerKind who[PLAYER_LIMIT];
    const char *path;
    const struct Recording *recording;
    Prompt prompt;
} Action;

static inline Action action_of(ActionType type) {
    return (Action){.type = type};
}

static inline Action action_with(ActionType type, int value) {
    return (Action){.type = type, .value = value};
}

static inline Action redraw_if(bool has_changed) {
    return action_of(has_changed ? ACTION_REDRAW : ACTION_NONE);
}

/* How far a Column is scrolled. It is kept as the place of the focused item, which so stays still
   when what is above it changes. */
typedef struct {
    int focus;
    double focus_y; /* from the top of the view, in window units */
    double by;      /* the distance scrolled, at the last layout */
    double shape;   /* changes with the window's height and the text's size; 0 before any layout */
    int screenfuls; /* the steps that it takes to show all of the column */
    bool is_at_top; /* it then stays there */
    bool must_reveal; /* the next layout must bring the focus into view */
    bool was_asking;

    bool is_held;     /* a pointer went down in the column, and is still down */
    bool has_dragged; /* so lifting it chooses nothing */
    double held_y;    /* where that pointer was last */
    int pressed;      /* the item that it went down on, or -1 */
    double pressed_y; /* where that item was then */
    double dragged;   /* since the last frame */
    double speed;     /* of a drag, or of the glide after one */
} ColumnScroll;

/* What is remembered about a screen for as long as it is open. */
typedef struct {
    ScreenId id;
    Action opened_by;
    bool is_entered;  /* its `enter` has been called */
    double age;       /* seconds since it last came to the top */
    int focus;        /* the menu item that Enter acts on. The mouse moves it only by a click */
    int page;         /* the menu's page */
    bool is_hovering; /* the mouse has moved onto an item since any key was pressed */
    int hovered;      /* the item under the mouse */
    bool is_asking;   /* see menu_toggle_question */
    int asked_by;     /* the item that had the focus before that */
    ColumnScroll scroll;
} OpenScreen;

/* The item to explain or preview: the one under the mouse, or else the one with the focus. */
static inline int open_screen_highlighted_item(const OpenScreen *screen) {
    return screen->is_hovering ? screen->hovered : screen->focus;
}

/* The parts of the app that every screen shares. The App owns them, and they outlive the screens.
   The features are only declared here, so a file includes the headers of those that it uses. */
typedef struct {
    Canvas *canvas;
    Sound *sound;
    Controls *controls;
    Gate *gate;
    Notice *notice;
    UserOptions *options;
    FrameBudget *budget;

    struct ArenaPicker *picker;
    struct CurrentMatch *current;
    struct Library *library;
    struct Online *online;
    struct Phones *phones;
    struct Workshop *workshop;
    struct Things *things;
    struct Roster *roster;
    struct CurrentCup *cup;

    OpenScreen *top;  /* the screen whose hooks are being called */
    bool is_in_match; /* the bottom screen belongs to a match; otherwise it is the title */
    bool is_open[SCREEN_COUNT]; /* on top, or under other screens */
} Context;

typedef struct Menu Menu;

/* Every hook is optional, and is called only while the screen is on top. */
typedef struct {
    /* The size of the screen's own struct, whose first member must be a `Context *`. The hooks get
       that struct as `self`. It starts as all zeros, and lasts for the whole run. If the size is 0,
       `self` is the Context. */
    size_t size;
    ActionType on_back; /* what Esc and a controller's B ask for, if `command` ignores them */
    bool has_shortcuts; /* it gets the wheel, and in a browser Tab and keys such as Ctrl+S */
    bool is_a_card;     /* it has no menu, but with large text it is shown as a Column too */

    /* Called when the screen first comes to the top, but not on coming back to it. */
    void (*enter)(void *self);

    /* Frees what its struct owns, at the end of the run. */
    void (*deinit)(void *self);

    /* Lets time pass. */
    Action (*update)(void *self, double seconds);

    /* Lists and places its menu's items, afresh whenever they are needed. The Gate treats a screen
       without this hook as play, and drops mashing that carries over from it. */
    void (*list)(void *self, Menu *menu);

    /* Draws what lies behind the menu, in place of the wallpaper. */
    void (*draw)(void *self, Canvas *canvas);

    /* Draws into the menu's tiles. */
    void (*draw_tiles)(void *self, const Menu *menu);

    /* For a screen on which only a demo moves by itself: draws that again, over the last frame. */
    void (*draw_demo)(void *self, Canvas *canvas);

    /* Sees a command first. The menu gets it only if this returns ACTION_NONE. */
    Action (*command)(void *self, Command command);

    /* Takes text, in UTF-8. Only a screen that has this is sent any. */
    void (*type)(void *self, const char *text);

    /* Takes what an input method is still composing, or "". It comes with `type`. */
    void (*compose)(void *self, const char *text);

    /* While this returns true, the keys of the global shortcuts, such as mute, go to the screen
       instead of doing their usual job, so that the user can type or bind them. */
    bool (*wants_every_key)(const void *self);
} Screen;

#define SCREEN_DECLARATION(id, definition) extern const Screen definition;
SCREEN_TABLE(SCREEN_DECLARATION)

#endif
