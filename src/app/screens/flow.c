#include "app/screens/flow.h"

void flow_meet(Navigation *navigation, ScreenId id, Meeting meeting) {
    navigation_show(navigation, SCREEN_TITLE);
    navigation_open(navigation, id);
    navigation_open_top(navigation)->subject = (int)meeting;
}

void flow_start(Navigation *navigation, CurrentMatch *current, PlayerKind left, PlayerKind right) {
    current_start(current, left, right);
    navigation_show(navigation, current_has_person(current) ? SCREEN_BRIEFING : SCREEN_PLAY);
}

void flow_start_stage(Navigation *navigation, CurrentMatch *current, int stage) {
    if (current_start_stage(current, stage))
        navigation_show(navigation, SCREEN_BRIEFING);
}

void flow_rematch(Navigation *navigation, CurrentMatch *current) {
    const PlayerKind *who = current->playback.session.setup.who;
    if (current->peer) {
        flow_meet(navigation, SCREEN_LOBBY, MEETING_REMATCH);
        return;
    }
    if (current->progress.stage == NO_STAGE)
        current_start(current, who[0], who[1]);
    else if (!current_start_stage(current, current->progress.stage))
        return;
    navigation_show(navigation, SCREEN_PLAY);
}

void flow_part(Navigation *navigation, CurrentMatch *current, Parting parting) {
    progress_save(&current->progress);
    if (parting == PARTING_RESTART || parting == PARTING_CHANGE)
        flow_rematch(navigation, current);
    else
        navigation_show(navigation, SCREEN_TITLE);
    if (parting == PARTING_LEAVE && current->progress.stage != NO_STAGE)
        navigation_open(navigation, SCREEN_TOUR);
    if (parting == PARTING_LEAVE && current->workshop_arena) {
        current->workshop_arena = NULL;
        navigation_open(navigation, SCREEN_WORKSHOP);
    }
}

void flow_ask_to_part(Navigation *navigation, CurrentMatch *current, Parting parting) {
    if (current_is_at_stake(current)) {
        navigation_open(navigation, SCREEN_CONFIRM);
        navigation_open_top(navigation)->subject = (int)parting;
    } else {
        flow_part(navigation, current, parting);
    }
}

void flow_resume(Navigation *navigation, CurrentMatch *current) {
    current_resume(current);
    navigation_show(navigation, current_is_over(current) ? SCREEN_RESULT : SCREEN_PLAY);
}

SidePlace flow_side_place(const Navigation *navigation, const CurrentMatch *current, int side) {
    const Arena *arena = navigation_base(navigation) == SCREEN_TITLE ? &current->invocation->arena
                                                                     : &current->playback.arena;
    const PlayLayout layout = play_layout(current->controls->canvas, arena->mode);
    return play_layout_side_place(&layout, side);
}

bool flow_replay(Navigation *navigation, CurrentMatch *current) {
    current->replay_in = 0;
    if (current_is_running_online(current) || !current_open_last_point(current))
        return false;
    navigation_open(navigation, SCREEN_REPLAY);
    return true;
}
