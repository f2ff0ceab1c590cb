#include "app/cup/menu_screen.h"

#include "app/common/arena_picker.h"
#include "app/match/current_cup.h"
#include "app/system/platform.h"

enum { STEPS_SHOWN = 24 };

typedef struct {
    Context *context;
    int step; /* the one that CUP_MENU_STEP is about */

    /* Texts that the menu borrows. */
    Phrase lines[STEPS_SHOWN];
} CupMenuScreen;

static const Cup *cup_of(const CupMenuScreen *screen) {
    return &screen->context->cup->saved.cup;
}

static CupMenu open_menu(const CupMenuScreen *screen) {
    return (CupMenu)screen->context->top->opened_by.value;
}

static MenuItem link_to(const char *label, CupMenu menu) {
    return (MenuItem){label, .action = ACTION_CUP_MENU, .id = (int)menu};
}

/* Starting ------------------------------------------------------------------------------------- */

static Action start(void *context, int id) {
    (void)id;
    current_cup_start(((Context *)context)->cup);
    return action_of(ACTION_SHOW_CUP);
}

Action cup_start_or_ask(const Context *context) {
    current_cup_refresh(context->cup);
    if (cup_is_unfinished(&context->cup->saved.cup))
        return action_with(ACTION_CUP_MENU, CUP_MENU_REPLACE);
    current_cup_start(context->cup);
    return action_of(ACTION_SHOW_CUP);
}

Action cup_go_on(void *context, int id) {
    (void)id;
    notice_hide(((Context *)context)->notice); /* the reminder has done its job */
    current_cup_go_on(((Context *)context)->cup);
    return action_of(ACTION_SHOW_CUP);
}

/* The game that is played ---------------------------------------------------------------------- */

static void note_new_game(void *self, int step) {
    const CupMenuScreen *screen = self;
    (void)step;
    if (screen->context->options->values->rules.points == 0) /* no match would end */
        user_options_step(screen->context->options, OPTION_POINTS, 1);
    if (open_menu(screen) == CUP_MENU_MORE)
        current_cup_save(screen->context->cup);
}

static void step_game_type(void *self, int step) {
    picker_step_game_type(((CupMenuScreen *)self)->context->picker, step);
    note_new_game(self, step);
}

static void step_arena(void *self, int step) {
    picker_step_past_broken(((CupMenuScreen *)self)->context->picker, step);
    note_new_game(self, step);
}

static void add_game(const CupMenuScreen *screen, Menu *menu) {
    UserOptions *options = screen->context->options;
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Game"), tr(GAME_TYPES[picker_game_type(screen->context->picker)].name),
                        .adjust = step_game_type});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Arena"), arena_tr(options->arena, options->arena->name),
                        .adjust = step_arena});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("Points"), .id = OPTION_POINTS, .adjust = note_new_game});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("Ball speed"), .id = OPTION_BALL_SPEED, .adjust = note_new_game});
}

/* Players who come and go ---------------------------------------------------------------------- */

static void join(void *self, const char *name) {
    const Context *context = ((CupMenuScreen *)self)->context;
    if (current_cup_join(context->cup, name))
        notice_format(context->notice, "%s is at the back of the line", name);
    else if (entrants_find(&cup_of(self)->entrants, name) != NOBODY)
        notice_format(context->notice, "%s is playing already", name);
    else
        notice_show(context->notice, tr_plural("There is room for %d player",
                                               "There is room for %d players", CUP_LIMIT, CUP_LIMIT)
                                         .text);
}

static Action ask_who_joins(void *self, int id) {
    (void)id;
    return people_pick(tr("Who joins?"), join, self);
}

static Action drop(void *self, int player) {
    const Context *context = ((CupMenuScreen *)self)->context;
    notice_format(context->notice, "%s has left. That can be taken back, like a result",
                  cup_of(self)->entrants.all[player].name); /* a failure to save replaces it */
    (void)current_cup_add(context->cup, (CupStep){CUP_DROP, .players = {player}});
    return action_of(ACTION_SHOW_CUP);
}

/* Back has the focus, so that one press too many drops nobody. */
static void list_drop(const CupMenuScreen *screen, Menu *menu) {
    const Cup *cup = cup_of(screen);
    for (int player = 0; player < cup->entrants.count; player++) {
        if (!cup->state.is_out[player])
            menu_add(menu, MENU_FLOW,
                     (MenuItem){cup->entrants.all[player].name, .id = player, .decide = drop});
    }
    const int back = menu->count;
    menu_flow(menu, tr("Who leaves?"));
    menu->items[back].is_default = true;
}

static Action end(void *self, int id) {
    (void)id;
    (void)current_cup_add(((CupMenuScreen *)self)->context->cup, (CupStep){.type = CUP_END});
    return action_of(cup_of(self)->state.champion == NOBODY ? ACTION_SHOW_TITLE : ACTION_SHOW_CUP);
}

/* Taking back ---------------------------------------------------------------------------------- */

static Phrase describe_step(const Cup *cup, int index) {
    const CupStep *step = &cup->steps[index];
    const char *name = cup->entrants.all[step->players[0]].name;
    if (step->type == CUP_RESULT)
        return tr_format("%s %d \xE2\x80\x93 %d %s", name, step->score[0], step->score[1],
                         cup->entrants.all[step->players[1]].name);
    if (step->type == CUP_END)
        return tr_format("The finish");
    return tr_format(step->type == CUP_DROP ? TR_MARK("%s left") : TR_MARK("%s joined"), name);
}

static Action choose_step(void *self, int index) {
    ((CupMenuScreen *)self)->step = index;
    return action_with(ACTION_CUP_MENU, CUP_MENU_STEP);
}

static void list_steps(CupMenuScreen *screen, Menu *menu) {
    const Cup *cup = cup_of(screen);
    for (int i = 0; i < SDL_min(cup->step_count, STEPS_SHOWN); i++) {
        const int index = cup->step_count - 1 - i;
        screen->lines[i] = describe_step(cup, index);
        menu_add(menu, MENU_FLOW,
                 (MenuItem){screen->lines[i].text, .id = index, .decide = choose_step});
    }
    menu_flow(menu, tr("Take back"));
}

static Action change_step(void *self, int swaps) {
    const CupMenuScreen *screen = self;
    const CupStep *old = &cup_of(screen)->steps[screen->step];
    const CupStep swapped = {
        CUP_RESULT, {old->players[0], old->players[1]}, {old->score[1], old->score[0]}};
    if (current_cup_change_step(screen->context->cup, screen->step, swaps ? &swapped : NULL))
        return action_of(ACTION_SHOW_CUP);
    notice_show(screen->context->notice,
                tr("What came later depends on it, so take that back first"));
    return action_of(ACTION_BACK);
}

/* The screen ----------------------------------------------------------------------------------- */

static void ask_about_step(CupMenuScreen *screen, Menu *menu) {
    const bool is_result = cup_of(screen)->steps[screen->step].type == CUP_RESULT;
    menu_ask(menu,
             (Question){menu_keep(menu, describe_step(cup_of(screen), screen->step).text),
                        is_result ? tr("Take it back to play it again, or swap the score if "
                                       "they played on the wrong sides.")
                                  : tr("The cup goes on as if this had not happened."),
                        {{tr("Keep"), .action = ACTION_BACK},
                         {tr("Take back"), .id = false, .decide = change_step},
                         {is_result ? tr("Swap") : NULL, .id = true, .decide = change_step}}});
}

static void ask_to_replace(CupMenuScreen *screen, Menu *menu) {
    const Cup *cup = cup_of(screen);
    const Phrase text = tr_format("%s plays %s next. Players: %d. Matches played: %d.",
                                  cup->entrants.all[cup->state.next[0]].name,
                                  cup->entrants.all[cup->state.next[1]].name, cup->entrants.count,
                                  cup->state.results);
    menu_ask(menu, (Question){tr("A cup is unfinished"),
                              text.text,
                              {{tr("Go on with it"), .decide = cup_go_on, .owner = screen->context},
                               {tr("Replace it"), .decide = start, .owner = screen->context}}});
}

static void ask_to_end(CupMenuScreen *screen, Menu *menu) {
    const MenuItem keep = {tr("Keep playing"), .action = ACTION_SHOW_CUP};
    if (cup_of(screen)->format == CUP_KNOCKOUT)
        menu_ask(
            menu,
            (Question){tr("Abandon the cup?"),
                       tr("It will have no champion. To go on another day, just close the game."),
                       {keep, {tr("Abandon"), .decide = end}}});
    else
        menu_ask(menu, (Question){tr("Finish?"),
                                  tr("The first to reach the most wins is the champion."),
                                  {keep, {tr("Finish"), .decide = end}}});
}

static void list_more(CupMenuScreen *screen, Menu *menu) {
    const Cup *cup = cup_of(screen);
    const bool is_knockout = cup->format == CUP_KNOCKOUT;
    if (cup->step_count > 0)
        menu_add(menu, MENU_FLOW, link_to(tr("Take back a result"), CUP_MENU_STEPS));
    if (!cup->state.is_over) {
        menu_add(menu, MENU_FLOW, link_to(tr("A player leaves"), CUP_MENU_DROP));
        if (!is_knockout)
            menu_add(menu, MENU_FLOW, (MenuItem){tr("A player joins"), .decide = ask_who_joins});
        menu_add(menu, MENU_FLOW,
                 link_to(is_knockout ? tr("Abandon the cup") : tr("Finish"), CUP_MENU_END));
        add_game(screen, menu);
        if (!platform_is_browser())
            menu_add(menu, MENU_FLOW,
                     (MenuItem){tr("Phones"), .action = ACTION_OPEN, .id = SCREEN_PHONES});
    }
    menu_flow(menu, tr("More"));
}

static void enter(void *self) {
    const CupMenuScreen *screen = self;
    Options *options = screen->context->options->values;
    if (open_menu(screen) != CUP_MENU_RULES && open_menu(screen) != CUP_MENU_MORE)
        return;
    picker_refresh(screen->context->picker);
    if (options->rules.points == 0)
        options_set_number(options, OPTION_POINTS, CUP_USUAL_POINTS);
}

static void list(void *self, Menu *menu) {
    CupMenuScreen *screen = self;
    switch (open_menu(screen)) {
    case CUP_MENU_RULES:
        add_game(screen, menu);
        menu_flow(menu, tr("Rules"));
        break;
    case CUP_MENU_REPLACE:
        ask_to_replace(screen, menu);
        break;
    case CUP_MENU_MORE:
        list_more(screen, menu);
        break;
    case CUP_MENU_STEPS:
        list_steps(screen, menu);
        break;
    case CUP_MENU_STEP:
        ask_about_step(screen, menu);
        break;
    case CUP_MENU_DROP:
        list_drop(screen, menu);
        break;
    case CUP_MENU_END:
        ask_to_end(screen, menu);
        break;
    }
}

const Screen CUP_MENU_SCREEN = {sizeof(CupMenuScreen), .on_back = ACTION_BACK, .enter = enter,
                                .list = list};
