/* Phones as controllers: the server that they connect to, and which paddle each of them moves.
   A phone moves the paddle of the player who has its name. A new one takes a place in the line-up.

   A browser cannot listen, so there phones are never on, and only phones_poll, phones_show,
   phones_stop, phones_has and phones_rename exist.
   Set `context`, and leave the rest zero. */
#ifndef PONG_APP_PHONES_PHONES_H
#define PONG_APP_PHONES_PHONES_H

#include "app/common/menu.h"
#include "net/wire/server.h"

enum { PHONE_PORT = DEFAULT_PORT + 1 };

typedef struct Phones {
    Context *context;
    Server *server; /* NULL while phones are off */
    Error error;    /* why they could not be turned on */
    InviteLinks links;
    PhoneSlots slots;
    double now;

    /* As of the last poll. */
    char names[PHONE_LIMIT][PERSON_NAME_SIZE];
    bool is_away[PHONE_LIMIT];
    int phone_of[PLAYER_LIMIT]; /* in the match that is on, or -1 */
    int awaited_match;          /* the match_count at the last check for a phone that is away */
    bool has_guest;             /* some phone is here */
    bool is_in_cup; /* the players have a cup on the screen, or are playing one of its matches */
    bool is_entered[PHONE_LIMIT]; /* it has been put on the list for a new cup */
    int names_added;              /* to the roster */
} Phones;

/* What the phones have asked of the game. */
typedef struct {
    bool has_changed; /* one has come, gone or been named */
    bool pauses;
    bool chooses;
    int item; /* of the menu, if one `chooses` */
} PhoneNews;

/* Call these two in every frame while phones are on, with the top screen's menu. The first comes
   before the frame's ticks, and hands the phones' fingers to the Controls. The second comes after
   them, and tells each phone what to show and when to buzz. `shows_cup` is true while the cup's
   screen is open, even under others. */
PhoneNews phones_poll(Phones *phones, const Menu *menu, bool shows_cup, double seconds);
void phones_show(Phones *phones, const Menu *menu);

/* Stops listening, and puts every phone out. They may be off already. */
void phones_stop(Phones *phones);

/* Is a phone of this name here now? */
bool phones_has(const Phones *phones, const char *name);

/* Renames the phone of a person who has been renamed, unless another has the new name. */
void phones_rename(Phones *phones, const char *name, const char *new_name);

/* Starts listening, unless they are on already. If that fails, it sets `error`. */
void phones_start(Phones *phones);

/* Puts a phone out for good. The links change. */
void phones_remove(Phones *phones, int phone);

/* The player that a phone moves in the match that is on, or NOBODY. */
int phones_player(const Phones *phones, int phone);

/* Is it doubles that the menus are about to start? */
bool phones_are_for_doubles(const Phones *phones);

/* Would it play, in the match that the menus are about to start? */
bool phones_is_lined_up(const Phones *phones, int phone);

/* The id of the button by which a phone may choose this item of the top screen's menu, or 0. */
int phones_button(const Phones *phones, int phone, const Menu *menu, int item);

/* The two places in the court for which the ends of a player's strip stand: first the end that is
   at the top or the left of the screen. Returns true if they lie side by side there. */
bool phones_strip(const Phones *phones, int player, Vec2 ends[2]);

#endif
