#include "app/navigator.h"

#include "app/common/arena_picker.h"
#include "app/cup/menu_screen.h"
#include "app/match/current.h"
#include "app/menus/title_screen.h"
#include "app/online/lobby_screen.h"
#include "app/online/online.h"
#include "app/phones/phones.h"
#include "app/recordings/watch_screen.h"
#include "app/system/platform.h"
#include "app/workshop/workshop.h"

static void show(Navigator *navigator, ScreenId id) {
    stack_show(&navigator->stack, id);
}

static bool is_on_top(const Navigator *navigator, ScreenId id) {
    return stack_top(&navigator->stack) == id;
}

/* The screen that says where the user is, ignoring any that are open on top of it. This is a screen
   of the match, the screen that was opened from the title, or the title itself. */
static ScreenId main_screen(const Navigator *navigator) {
    const ScreenStack *stack = &navigator->stack;
    return stack->open[!navigator->context->is_in_match && stack->depth > 1].id;
}

/* Is the user looking at a finished match? Online, the peer's events do not close that screen. */
static bool is_at_result(const Navigator *navigator) {
    return navigator->context->is_in_match && main_screen(navigator) != SCREEN_PAUSE &&
           current_is_over(navigator->context->current);
}

/* Menus ---------------------------------------------------------------------------------------- */

/* Going back to the title is the only way to leave an online game. */
static void show_title(Navigator *navigator) {
    online_disconnect(navigator->context->online);
    navigator->context->current->peer = NULL;
    show(navigator, SCREEN_TITLE);
}

/* Closes whatever is over the workshop, or drops a match for it. */
static void show_workshop(Navigator *navigator) {
    navigator->context->current->workshop_arena = NULL;
    if (!stack_holds(&navigator->stack, SCREEN_WORKSHOP))
        stack_show_over_title(&navigator->stack, SCREEN_WORKSHOP, action_of(ACTION_NONE));
    while (!is_on_top(navigator, SCREEN_WORKSHOP))
        stack_close(&navigator->stack);
}

/* Going back from the bracket leads to Games night, and from the champion to the bracket. */
static void show_over_night(Navigator *navigator, ScreenId id, Action action) {
    navigator->context->current->cup = NULL;
    navigator->context->cup->is_playing = false;
    stack_show_over_title(&navigator->stack, SCREEN_NIGHT, action_of(ACTION_NONE));
    stack_open(&navigator->stack, id, action);
    if (id == SCREEN_CUP && navigator->context->cup->saved.cup.state.champion != NOBODY)
        stack_open(&navigator->stack, SCREEN_CHAMPION, action);
}

/* The online screens --------------------------------------------------------------------------- */

static void show_online_screen(Navigator *navigator, ScreenId id) {
    if (main_screen(navigator) != id)
        stack_show_over_title(&navigator->stack, id, action_of(ACTION_NONE));
}

/* Goes to the invitation screen to say why the online game ended. A host waits there for another
   guest. */
static void show_why_it_ended(Navigator *navigator, bool with_score) {
    CurrentMatch *current = navigator->context->current;
    notice_hide(navigator->context->notice);
    online_end_game(navigator->context->online, current->peer != NULL,
                    with_score ? &current->playback.session.match : NULL);
    current->peer = NULL;
    show_online_screen(navigator, SCREEN_INVITE);
}

/* Online, another match needs both ends to agree. A guest's request waits on the pause screen. */
static void ask_for_online_match(Navigator *navigator, bool in_next_arena) {
    lobby_ask_for_match(navigator->context, in_next_arena);
    const PeerState state = navigator->context->online->peer.state;
    if (state == PEER_ENDED)
        show_why_it_ended(navigator, false);
    else if (state == PEER_PAUSED)
        show(navigator, SCREEN_PAUSE);
    else
        show_online_screen(navigator, state == PEER_CONNECTING ? SCREEN_INVITE : SCREEN_LOBBY);
}

/* The match ------------------------------------------------------------------------------------ */

static void start_cup_match(Navigator *navigator) {
    CurrentMatch *current = navigator->context->current;
    current_start_in_cup(current, navigator->context->cup);
    show(navigator, current_has_person(current) ? SCREEN_BRIEFING : SCREEN_PLAY);
}

static void start_match(Navigator *navigator, const PlayerKind who[PLAYER_LIMIT], bool doubles) {
    CurrentMatch *current = navigator->context->current;
    current_start_with(current, who, doubles);
    show(navigator, current_has_person(current) ? SCREEN_BRIEFING : SCREEN_PLAY);
}

/* A stage's practice comes first, and going back from it leads to the Tour. */
static void start_stage(Navigator *navigator, Action action) {
    if (action.type == ACTION_START_STAGE && tour_stage(action.value)->has_practice) {
        stack_show_over_title(&navigator->stack, SCREEN_TOUR, action_of(ACTION_NONE));
        stack_open(&navigator->stack, SCREEN_PRACTICE, action);
    } else if (current_start_stage(navigator->context->current, action.value)) {
        show(navigator, SCREEN_BRIEFING);
    }
}

static void try_workshop_arena(Navigator *navigator, const PlayerKind who[SIDES]) {
    CurrentMatch *current = navigator->context->current;
    current->workshop_arena = workshop_arena(navigator->context->workshop);
    current_start(current, who[0], who[1]);
    show(navigator, SCREEN_PLAY);
}

/* A rematch has no briefing. */
static void rematch(Navigator *navigator) {
    CurrentMatch *current = navigator->context->current;
    if (current->peer)
        ask_for_online_match(navigator, false);
    else if (current_restart(current))
        show(navigator, SCREEN_PLAY);
}

static void play_next_arena(Navigator *navigator) {
    const Context *context = navigator->context;
    if (context->current->peer) {
        ask_for_online_match(navigator, true);
        return;
    }
    picker_refresh(context->picker);
    picker_step_past_broken(context->picker, 1);
    const MatchSetup *last = &context->current->playback.session.setup;
    start_match(navigator, last->who, last->rules.doubles);
}

static void pause_match(Navigator *navigator) {
    Peer *peer = navigator->context->current->peer;
    if (peer)
        peer_pause(peer);
    show(navigator, SCREEN_PAUSE);
}

/* Goes back to play, after a countdown; or to the result, if the match is over. */
static void resume_match(Navigator *navigator) {
    CurrentMatch *current = navigator->context->current;
    if (current->peer && !online_resume(navigator->context->online)) {
        show(navigator, SCREEN_PAUSE);
        return;
    }
    current_resume(current);
    show(navigator, current_is_over(current) ? SCREEN_RESULT : SCREEN_PLAY);
}

static void drop_match(Navigator *navigator, AfterDrop then) {
    CurrentMatch *current = navigator->context->current;
    progress_save(&current->progress);
    if (then == THEN_QUIT)
        navigator->has_quit = true;
    else if (current->cup && (then == THEN_LEAVE || current_is_over(current)))
        show_over_night(navigator, SCREEN_CUP, action_of(ACTION_NONE));
    else if (then != THEN_LEAVE)
        rematch(navigator);
    else if (current->workshop_arena)
        show_workshop(navigator);
    else if (current->progress.stage != NO_STAGE)
        stack_show_over_title(&navigator->stack, SCREEN_TOUR, action_of(ACTION_NONE));
    else
        show_title(navigator);
}

/* Handles the pause key or button. While the workshop's arena is being tried, it returns to the
   workshop. */
static void stop_playing(Navigator *navigator) {
    CurrentMatch *current = navigator->context->current;
    current->replay_in = 0;
    if (current->workshop_arena)
        drop_match(navigator, THEN_LEAVE);
    else if (current_is_over(current))
        show(navigator, SCREEN_RESULT);
    else if (current_is_spectating(current))
        stack_open(&navigator->stack, SCREEN_AUDIENCE, action_of(ACTION_NONE));
    else
        pause_match(navigator);
}

static void replay_last_point(Navigator *navigator) {
    CurrentMatch *current = navigator->context->current;
    current->replay_in = 0;
    if (!current_is_running_online(current) && current_open_last_point(current))
        stack_open(&navigator->stack, SCREEN_REPLAY,
                   (Action){ACTION_REPLAY_POINT, current->last_point.point_count - 1,
                            .recording = &current->last_point});
}

/* Recordings ----------------------------------------------------------------------------------- */

static WatchScreen *watch_screen(const Navigator *navigator) {
    return navigator->stack.states[SCREEN_WATCH];
}

static void show_recording(Navigator *navigator) {
    if (!is_on_top(navigator, SCREEN_WATCH))
        stack_open(&navigator->stack, SCREEN_WATCH, action_of(ACTION_NONE));
}

static void start_watching(Navigator *navigator, Action action) {
    WatchScreen *screen = watch_screen(navigator);
    if (action.type == ACTION_WATCH_FILE ? watch_file(screen, action.path)
                                         : watch_point(screen, action.value))
        show_recording(navigator);
}

/* What each action leads to -------------------------------------------------------------------- */

static void follow_match_action(Navigator *navigator, Action action) {
    CurrentMatch *current = navigator->context->current;
    switch (action.type) {
    case ACTION_START_MATCH:
        start_match(navigator, action.who, action.value);
        break;
    case ACTION_START_STAGE:
    case ACTION_END_PRACTICE:
        start_stage(navigator, action);
        break;
    case ACTION_END_BRIEFING:
        show(navigator, SCREEN_PLAY);
        break;
    case ACTION_PAUSE:
        stop_playing(navigator);
        break;
    case ACTION_RESUME:
        resume_match(navigator);
        break;
    case ACTION_REPLAY_LAST_POINT:
        replay_last_point(navigator);
        break;
    case ACTION_SHOW_RESULT:
        show(navigator, SCREEN_RESULT);
        break;
    case ACTION_REMATCH:
        rematch(navigator);
        break;
    case ACTION_NEXT_ARENA:
        play_next_arena(navigator);
        break;
    case ACTION_ASK_TO_DROP_MATCH:
    case ACTION_DROP_MATCH:
        if (action.type == ACTION_ASK_TO_DROP_MATCH && current_is_at_stake(current))
            stack_open(&navigator->stack, SCREEN_CONFIRM, action);
        else
            drop_match(navigator, (AfterDrop)action.value);
        break;
    default:
        break;
    }
}

static void play_chosen_match(Navigator *navigator) {
    show_title(navigator);
    stack_finish_changes(&navigator->stack, false); /* the title chooses who plays as it opens */
    const Action play = title_play(navigator->stack.states[SCREEN_TITLE]);
    if (play.type == ACTION_START_MATCH)
        start_match(navigator, play.who, false);
}

static void follow_cup_action(Navigator *navigator, Action action) {
    if (action.type == ACTION_CUP_MENU)
        stack_open(&navigator->stack, SCREEN_CUP_MENU, action);
    else if (action.type == ACTION_PLAY_CUP_MATCH)
        start_cup_match(navigator);
    else
        show_over_night(navigator, action.type == ACTION_SHOW_CUP ? SCREEN_CUP : SCREEN_CUP_ENTRY,
                        action);
}

static void follow_things_action(Navigator *navigator, Action action) {
    ScreenStack *stack = &navigator->stack;
    if (action.type == ACTION_CHOOSE_ARENA_TO_EDIT) {
        show_workshop(navigator);
        stack_open(stack, SCREEN_THINGS, action);
    } else if (action.type == ACTION_SHOW_THING) {
        stack_open(stack, SCREEN_THING, action);
    } else if (user_options_choose_arena(navigator->context->options, action.path)) {
        play_chosen_match(navigator);
    }
}

/* Coming back from a link that was under "More" leads to the title. */
static void close_links(Navigator *navigator) {
    if (is_on_top(navigator, SCREEN_LINKS))
        stack_close(&navigator->stack);
}

static void go_back(Navigator *navigator) {
    const bool was_at_things = is_on_top(navigator, SCREEN_THINGS);
    stack_close(&navigator->stack);
    if (is_on_top(navigator, SCREEN_PLAY) &&
        !current_is_spectating(navigator->context->current)) /* after a replay */
        resume_match(navigator);
    if (was_at_things && is_on_top(navigator, SCREEN_TITLE)) {
        picker_refresh(navigator->context->picker);
        title_restart_demo(navigator->stack.states[SCREEN_TITLE]);
    }
}

static void follow_action(Navigator *navigator, Action action) {
    ScreenStack *stack = &navigator->stack;
    switch (action.type) {
    case ACTION_NONE:
    case ACTION_REDRAW:
        break;

    case ACTION_OPEN:
        close_links(navigator);
        stack_open(stack, (ScreenId)action.value, action);
        break;
    case ACTION_BACK:
        go_back(navigator);
        break;
    case ACTION_SHOW_TITLE:
        show_title(navigator);
        break;
    case ACTION_MORE_LINKS:
        stack_open(stack, SCREEN_LINKS, action);
        break;
    case ACTION_COPY_LINK:
        title_copy_link(stack->states[SCREEN_TITLE]);
        break;
    case ACTION_ASK_FOR_TEXT:
        stack_open(stack, SCREEN_TYPING, action);
        break;
    case ACTION_QUIT:
        navigator->has_quit = true;
        break;

    case ACTION_PLAY_CHOSEN:
        play_chosen_match(navigator);
        break;

    case ACTION_ENTER_CUP:
    case ACTION_SHOW_CUP:
    case ACTION_CUP_MENU:
    case ACTION_PLAY_CUP_MATCH:
        follow_cup_action(navigator, action);
        break;

    case ACTION_GO_ONLINE:
        stack_show_over_title(stack, SCREEN_INVITE, action);
        break;

    case ACTION_WATCH_FILE:
    case ACTION_WATCH_POINT:
        start_watching(navigator, action);
        break;
    case ACTION_REPLAY_POINT:
        stack_open(stack, SCREEN_REPLAY, action);
        break;

    case ACTION_CHOOSE_ARENA_TO_EDIT:
    case ACTION_SHOW_THING:
    case ACTION_PLAY_ARENA:
        follow_things_action(navigator, action);
        break;
    case ACTION_EDIT_ARENA:
        follow_action(navigator, workshop_open(navigator->context->workshop, action.path));
        break;

    case ACTION_SHOW_WORKSHOP:
        show_workshop(navigator);
        break;
    case ACTION_ASK_ABOUT_WORK:
        show_workshop(navigator);
        stack_open(stack, SCREEN_WORKSHOP_QUESTION, action);
        break;
    case ACTION_TRY_ARENA:
        try_workshop_arena(navigator, action.who);
        break;

    default:
        follow_match_action(navigator, action);
        break;
    }
}

/* What each of the peer's events leads to ------------------------------------------------------ */

static void follow_peer_ended(Navigator *navigator) {
    const Context *context = navigator->context;
    Online *online = context->online;
    if (context->is_in_match) /* the last inputs of someone who has left may finish the match */
        current_advance(context->current, 0, &(FrameBudget){0});
    if (current_run_is_over(context->current))
        return;
    if (is_at_result(navigator) && online->peer.own.end_reason != END_DESYNC) {
        notice_warn(context->notice, &online->peer.error);
        online_await_another_guest(online);
    } else {
        show_why_it_ended(navigator, context->is_in_match);
    }
}

/* A later event may already have undone a pause or a resume, so those cases check the peer's
   state. */
static void follow_event(Navigator *navigator, PeerEvent event) {
    const Context *context = navigator->context;
    Peer *peer = &context->online->peer;
    online_announce(context->online, event, is_at_result(navigator));
    switch (event) {
    case PEER_EVENT_JOINED:
    case PEER_EVENT_NEW_TERMS:
    case PEER_EVENT_MATCH_DROPPED:
        if (main_screen(navigator) != SCREEN_LOBBY && !is_at_result(navigator)) {
            show_online_screen(navigator, SCREEN_LOBBY);
            /* A host may be looking at another window by now. */
            sound_play(context->sound, SOUND_PICKUP, COURT_WIDTH / 2, 0);
        }
        break;
    case PEER_EVENT_STARTING:
        current_start_online(context->current, peer);
        show(navigator, SCREEN_PLAY);
        break;
    case PEER_EVENT_PAUSED:
        if (peer->state == PEER_PAUSED && main_screen(navigator) != SCREEN_PAUSE)
            show(navigator, SCREEN_PAUSE);
        break;
    case PEER_EVENT_RESUMED:
        if (peer->state == PEER_PLAYING && main_screen(navigator) != SCREEN_PLAY)
            resume_match(navigator);
        break;
    case PEER_EVENT_OVER: /* a match that the host's --seconds has cut short has no result */
        if (!current_is_over(context->current) && !online_plays_one_match(context->online))
            show_online_screen(navigator, SCREEN_LOBBY);
        else if (current_is_over(context->current) && main_screen(navigator) == SCREEN_PAUSE)
            show(navigator, SCREEN_RESULT);
        break;
    case PEER_EVENT_ENDED:
        follow_peer_ended(navigator);
        break;
    case PEER_EVENT_NONE:
    case PEER_EVENT_WANTS_REMATCH:
    case PEER_EVENT_SILENT:
    case PEER_EVENT_BACK:
    case PEER_EVENT_STATUS:
        break;
    }
}

/* Between matches, a spectator stays at the result, or else waits on the invitation screen. */
static void follow_event_as_spectator(Navigator *navigator, PeerEvent event) {
    const CurrentMatch *current = navigator->context->current;
    if (event == PEER_EVENT_STARTING || event == PEER_EVENT_ENDED) {
        follow_event(navigator, event);
    } else if ((event == PEER_EVENT_JOINED || event == PEER_EVENT_OVER) &&
               navigator->context->is_in_match && !current_is_over(current) &&
               !current_run_is_over(current)) {
        show_online_screen(navigator, SCREEN_INVITE);
    }
}

/* While the other player is missing, a screen says so, over the lobby, play or the pause. */
static void follow_absence(Navigator *navigator) {
    const Context *context = navigator->context;
    Online *online = context->online;
    const bool is_shown = is_on_top(navigator, SCREEN_MISSING);
    const bool may_show = is_on_top(navigator, SCREEN_LOBBY) ||
                          is_on_top(navigator, SCREEN_PAUSE) ||
                          (is_on_top(navigator, SCREEN_PLAY) && !is_at_result(navigator));
    const bool must_pause = online_follow_absence(online, is_shown || may_show);
    if (online->is_missing && may_show)
        stack_open(&navigator->stack, SCREEN_MISSING, action_of(ACTION_NONE));
    if (online->is_missing || !is_shown)
        return;
    stack_close(&navigator->stack);
    if (must_pause)
        sound_play(context->sound, SOUND_PICKUP, COURT_WIDTH / 2, 0);
    if (must_pause && online->peer.state == PEER_PLAYING) {
        peer_pause_unasked(&online->peer);
        show(navigator, SCREEN_PAUSE);
    } else if (is_on_top(navigator, SCREEN_PLAY)) {
        current_resume(context->current);
    }
}

/* The frame's calls ---------------------------------------------------------------------------- */

bool navigator_init(Navigator *navigator, Context *context) {
    const Options *options = context->options->values;
    const bool takes_phones = options->run.phones && !platform_is_browser();
    navigator->context = context;
    if (!stack_init(&navigator->stack, context))
        return false;
    if (options->run.host || *options->run.join) {
        follow_action(navigator, action_with(ACTION_GO_ONLINE, true));
    } else if (options_given(options, OPTION_EDIT)) {
        follow_action(navigator, workshop_open(context->workshop, options->run.edit));
    } else if (options_given(options, OPTION_CUP)) {
        follow_action(navigator, action_with(ACTION_ENTER_CUP, CUP_KNOCKOUT));
        follow_action(navigator, cup_start_or_ask(context));
    } else if (!takes_phones && (options->prefs.play || options_given(options, OPTION_SCRIPT))) {
        rematch(navigator);
        context->current->skipped_briefing = current_has_person(context->current);
    } else if (!takes_phones && online_find_lost_game(context->online)) {
        show_online_screen(navigator, SCREEN_INVITE);
    } else if (!takes_phones && options->rules.doubles) {
        stack_show_over_title(&navigator->stack, SCREEN_DOUBLES, action_of(ACTION_NONE));
    } else {
        show(navigator, SCREEN_TITLE);
    }
    if (takes_phones)
        stack_open(&navigator->stack, SCREEN_PHONES, action_of(ACTION_NONE));
    stack_finish_changes(&navigator->stack, true);
    return true;
}

void navigator_deinit(Navigator *navigator) {
    stack_deinit(&navigator->stack);
}

bool navigator_run_is_over(const Navigator *navigator) {
    return navigator->has_quit || navigator->context->online->has_failed ||
           current_run_is_over(navigator->context->current);
}

bool navigator_command(Navigator *navigator, Command command) {
    const Playback *playback = &navigator->context->current->playback;
    command.is_play_control |=
        command.key == SDL_SCANCODE_RETURN && /* it doubles as an action key */
        hints_action_key_is_used(&playback->session.match, &playback->arena);
    if (!gate_admits(navigator->context->gate, &command))
        return false;
    if (command.ctrl && command.letter == 'v' && navigator_takes_links(navigator)) {
        if (!command.repeat)
            platform_paste_link();
        return false;
    }
    const Action action = stack_command(&navigator->stack, command);
    follow_action(navigator, action);
    stack_finish_changes(&navigator->stack, false);
    return action.type != ACTION_NONE;
}

bool navigator_act(Navigator *navigator, Action action) {
    follow_action(navigator, action);
    stack_finish_changes(&navigator->stack, true);
    return action.type != ACTION_NONE;
}

bool navigator_update(Navigator *navigator, double seconds) {
    return navigator_act(navigator, stack_update(&navigator->stack, seconds));
}

bool navigator_poll_peer(Navigator *navigator, double seconds, bool is_hidden) {
    const Context *context = navigator->context;
    Online *online = context->online;
    if (!online->connection)
        return false;
    /* Marking the user as away stops the other end resuming behind the settings or a replay. */
    const bool is_paused = main_screen(navigator) == SCREEN_PAUSE;
    const bool is_waiting = is_on_top(navigator, SCREEN_MISSING);
    peer_set_away(&online->peer,
                  is_hidden || (is_paused && navigator->stack.depth > 1 && !is_waiting));
    bool has_changed = online_poll(online, seconds);
    const bool is_spectator = online->peer.is_spectator;
    if (is_spectator && context->is_in_match && navigator->stack.depth > 1) /* behind a menu */
        current_advance(context->current, seconds, context->budget);
    /* The other end may still send inputs from before the pause. */
    if (is_paused || (is_waiting && context->is_in_match))
        current_advance(context->current, 0, context->budget);
    for (PeerEvent event; (event = online_next_event(online)) != PEER_EVENT_NONE;) {
        (is_spectator ? follow_event_as_spectator : follow_event)(navigator, event);
        has_changed = true;
    }
    if (!is_spectator)
        follow_absence(navigator);
    stack_finish_changes(&navigator->stack, true);
    return has_changed;
}

bool navigator_poll_phones(Navigator *navigator, double seconds) {
    Menu menu;
    if (!navigator->context->phones->server)
        return false;
    stack_list(&navigator->stack, &menu);
    const PhoneNews news = phones_poll(navigator->context->phones, &menu,
                                       stack_holds(&navigator->stack, SCREEN_CUP), seconds);
    if (news.chooses) {
        menu.state->focus = news.item;
        navigator_command(navigator, (Command){.type = COMMAND_ACCEPT});
    }
    if (news.pauses)
        navigator_interrupt(navigator);
    return news.has_changed || news.chooses || news.pauses;
}

void navigator_tell_phones(Navigator *navigator) {
    Menu menu;
    if (!navigator->context->phones->server)
        return;
    stack_list(&navigator->stack, &menu);
    phones_show(navigator->context->phones, &menu);
}

/* The system's requests ------------------------------------------------------------------------ */

bool navigator_has_score_at_stake(const Navigator *navigator) {
    return navigator->context->is_in_match && current_is_at_stake(navigator->context->current);
}

bool navigator_is_in_play(const Navigator *navigator) {
    return main_screen(navigator) == SCREEN_PLAY || main_screen(navigator) == SCREEN_BRIEFING ||
           is_on_top(navigator, SCREEN_PRACTICE);
}

bool navigator_is_playing_recording(const Navigator *navigator) {
    return is_on_top(navigator, SCREEN_WATCH) && watch_is_playing(watch_screen(navigator));
}

void navigator_request_quit(Navigator *navigator) {
    Workshop *workshop = navigator->context->workshop;
    const bool has_asked = is_on_top(navigator, SCREEN_CONFIRM) &&
                           navigator->context->top->opened_by.value == THEN_QUIT;
    if (workshop_has_unsaved(workshop)) {
        navigator_act(navigator, workshop_request_quit(workshop));
    } else if (navigator_has_score_at_stake(navigator) && !has_asked) {
        pause_match(navigator);
        navigator_act(navigator, action_with(ACTION_ASK_TO_DROP_MATCH, THEN_QUIT));
    } else {
        navigator->has_quit = true;
    }
}

void navigator_interrupt(Navigator *navigator) {
    const CurrentMatch *current = navigator->context->current;
    if (navigator->context->is_in_match && navigator_is_in_play(navigator) &&
        current_has_person(current) && !current_is_over(current))
        pause_match(navigator);
    stack_finish_changes(&navigator->stack, true);
}

void navigator_watch(Navigator *navigator, Recording *recording) {
    const RunOptions *run = &navigator->context->options->values->run;
    navigator_interrupt(navigator);
    watch_recording(watch_screen(navigator), recording, run->watch);
    viewer_seek(&watch_screen(navigator)->viewer, run->from);
    show_recording(navigator);
    stack_finish_changes(&navigator->stack, true);
}

bool navigator_takes_links(const Navigator *navigator) {
    return is_on_top(navigator, SCREEN_TITLE) || is_on_top(navigator, SCREEN_THINGS) ||
           is_on_top(navigator, SCREEN_TRANSFER);
}
