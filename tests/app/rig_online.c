#include "rig_online.h"

#include "game/match.h"

App *rig_open_lobby(int side, const char *flags) {
    char line[200];
    (void)snprintf(line, sizeof line, "%s %s", side == HOST ? "--host" : "--join " RIG_LINK,
                   side == HOST ? flags : "");
    App *app = rig_open(line);
    rig_friend_comes(flags);
    rig_run_until(SCREEN_LOBBY, 1);
    rig_run(0.3);
    return app;
}

void rig_start_online(void) {
    peer_set_ready(&rig_network.friend, true);
    rig_choose("Ready");
    rig_run_until(SCREEN_PLAY, 1);
    while (rig_app()->online.peer.resume_in > 0)
        frame_advance(rig_app(), 0.05);
}

void rig_friend_vanishes(void) {
    rig_network.friend.endpoint.link = (Link){0};
    rig_network.has_friend = false;
    rig_network.net.state = LINK_WAITING;
    rig_run_long(INTERRUPTED_SECONDS + 0.3);
}

void rig_friend_comes_back(void) {
    Peer *friend = &rig_network.friend;
    rig_friend_comes("");
    friend->own.key = rig_app()->online.peer.theirs.key = 7;
    if (friend->side == HOST) {
        friend->own.lacks_game = true;
        transfer_free(&friend->transfer);
    }
}

App *rig_open_online(int side, const char *flags) {
    App *app = rig_open_lobby(side, flags);
    rig_start_online();
    return app;
}

void rig_start_watched(void) {
    rig_run_long(1);
    for (int side = 0; side < SIDES; side++)
        peer_set_ready(&rig_watched.ends[side].peer, true);
    rig_run_until(SCREEN_PLAY, 2);
    rig_run_long(0.5);
}

void rig_run_long(double seconds) {
    for (int frame = 0; frame < seconds * 10; frame++)
        frame_advance(rig_app(), 0.1);
}

void rig_play_out(void) {
    for (int frame = 0; frame < 2000 && rig_screen() != SCREEN_RESULT; frame++)
        frame_advance(rig_app(), 0.05);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
    assert_true(rig_app()->online.peer.rollback.sync.is_agreed);
    assert_true(match_hash(rig_match()) == match_hash(&rig_network.session.match));
}
