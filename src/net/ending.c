#include "net/ending.h"

static const struct {
    Ending from_afar;
    const char *text;
} TABLE[ENDINGS] = {
    [ENDING_NONE] = {ENDING_NONE, ""},
    [ENDING_LEFT] = {ENDING_OTHER_LEFT, "You left the game."},
    [ENDING_OTHER_LEFT] = {ENDING_OTHER_LEFT, "The other player has left."},
    [ENDING_LINK] = {ENDING_LOST, "The connection failed. Check your network, and try again."},
    [ENDING_VERSION] = {ENDING_VERSION,
                        "The other player has another version of Pong. Both update, or let the "
                        "guest open the link in a browser."},
    [ENDING_NO_ANSWER] = {ENDING_LOST, "No answer from the host in 15 seconds. Check that their "
                                       "game is still open, and ask for the link again."},
    [ENDING_LOST] = {ENDING_LOST,
                     "The connection to the other player was lost, and did not return "
                     "in 15 seconds. Check both networks, and try the same link again."},
    [ENDING_STUCK] = {ENDING_KEPT_WAITING,
                      "The other player's game answers, but has not moved for 15 seconds. Ask "
                      "them to restart it, and try again."},
    [ENDING_KEPT_WAITING] = {ENDING_STUCK, "This game kept the other player waiting for 15 "
                                           "seconds. Close other programs, and try again."},
    [ENDING_SPLIT] = {ENDING_SPLIT,
                      "The two games no longer agree on the match, so both have stopped. Check "
                      "that you have the same version; if so, please report this."},
    [ENDING_TERMS] = {ENDING_TERMS, "The guest's game cannot play the host's arena or rules. Try a "
                                    "built-in arena, or both update."},
    [ENDING_NONSENSE] = {ENDING_NONSENSE,
                         "One game sent the other what no game of Pong would, so both have "
                         "stopped. Check that you have the same version, and try again."},
};

const char *ending_text(Ending ending) {
    return TABLE[ending].text;
}

Ending ending_seen_from_afar(Ending theirs) {
    return TABLE[theirs].from_afar;
}
