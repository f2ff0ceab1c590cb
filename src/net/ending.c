#include "net/ending.h"

static const struct {
    EndReason mirrored;
    const char *text;
} END_REASONS[END_REASON_COUNT] = {
    [END_NONE] = {END_NONE, ""},
    [END_LEFT] = {END_OTHER_LEFT, "You left the game."},
    [END_OTHER_LEFT] = {END_OTHER_LEFT, "The other player has left."},
    [END_LINK_FAILED] = {END_CONNECTION_LOST,
                         "The connection failed. Check your network, and try again."},
    [END_VERSION_MISMATCH] =
        {END_VERSION_MISMATCH,
         "The other player has another version of Pong. Both update, or let the "
         "guest open the link in a browser."},
    [END_NO_ANSWER] = {END_CONNECTION_LOST,
                       "No answer from the host in 15 seconds. Check that their "
                       "game is still open, and ask for the link again."},
    [END_CONNECTION_LOST] = {END_CONNECTION_LOST,
                             "The connection to the other player was lost, and did not return "
                             "in 15 seconds. Check both networks, and try the same link again."},
    [END_OTHER_STUCK] = {END_SELF_STUCK,
                         "The other player's game answers, but has not moved for 15 seconds. Ask "
                         "them to restart it, and try again."},
    [END_SELF_STUCK] = {END_OTHER_STUCK, "This game kept the other player waiting for 15 "
                                         "seconds. Close other programs, and try again."},
    [END_DESYNC] = {END_DESYNC,
                    "The two games no longer agree on the match, so both have stopped. Check "
                    "that you have the same version; if so, please report this."},
    [END_BAD_TERMS] = {END_BAD_TERMS,
                       "The guest's game cannot play the host's arena or rules. Try a "
                       "built-in arena, or both update."},
    [END_PROTOCOL_ERROR] = {END_PROTOCOL_ERROR,
                            "One game sent the other what no game of Pong would, so both have "
                            "stopped. Check that you have the same version, and try again."},
};

const char *end_reason_text(EndReason ending) {
    return END_REASONS[ending].text;
}

EndReason end_reason_mirrored(EndReason theirs) {
    return END_REASONS[theirs].mirrored;
}
