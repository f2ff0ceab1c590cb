#include "app/screens/online/invite.h"

#include "app/platform.h"
#include "app/screens/flow.h"
#include "headless/online_flags.h"
#include "view/ui/poster.h"
#include "view/ui/surface.h"

#include <string.h>

enum { BUTTON_LIMIT = 5 };

static InviteStage stage_of(const Online *online) {
    if (!online->connection)
        return INVITE_STOPPED;
    if (!online_is_host(online))
        return INVITE_JOINING;
    return online_link(online, 0) ? INVITE_WAITING : INVITE_OPENING;
}

/* Somebody who has come to join has copied a link, which the host's own must not replace. */
static void look_at_clipboard(InviteScreen *screen) {
    Invitation found;
    Error ignored;
    char *text = SDL_GetClipboardText();
    const bool is_link = text && invitation_parse(&found, text, &ignored) && !found.secure &&
                         strlen(found.code) == CODE_LENGTH &&
                         (found.port == DEFAULT_PORT || strstr(text, found.code)); /* in capitals */
    SDL_free(text);
    SDL_strlcpy(screen->on_hand, is_link ? invitation_link(&found, REACH_PUBLIC).link : "",
                LINK_SIZE);
    if (strcmp(screen->on_hand, screen->copied) == 0)
        screen->on_hand[0] = '\0';
}

/* A link to where this game is listening itself is from an earlier run. */
static void drop_own_old_link(InviteScreen *screen) {
    const InviteLink *invite_link = NULL;
    for (int i = 0;
         (invite_link = online_link(screen->online, i)) && invite_link->reach != REACH_RELAY; i++) {
        if (strncmp(invite_link->link, screen->on_hand, strlen(invite_link->link) - CODE_LENGTH) ==
            0)
            screen->on_hand[0] = '\0';
    }
}

static const char *shown_link(const InviteScreen *screen) {
    return online_link(screen->online, screen->shown)->link;
}

static bool copy(InviteScreen *screen, bool (*way)(const char *text)) {
    if (!way(shown_link(screen)))
        return false;
    SDL_strlcpy(screen->copied, shown_link(screen), LINK_SIZE);
    screen->on_hand[0] = '\0';
    return true;
}

static void announce(InviteScreen *screen) {
    const bool by_flag = screen->online->invocation->options.run.host;
    drop_own_old_link(screen);
    if (strcmp(screen->copied, shown_link(screen)) == 0)
        return;
    if (by_flag || screen->online->target.kind == ONLINE_HOST_VIA || !*screen->on_hand)
        copy(screen, platform_copy_unasked);
    if (by_flag) {
        error_print(shown_link(screen));
        invocation_release_warnings(screen->online->invocation);
        online_flags_warn(&screen->online->invocation->options);
    }
}

static bool update(void *self, double seconds) {
    InviteScreen *screen = self;
    const InviteStage stage = stage_of(screen->online);
    (void)seconds;
    if (stage == screen->stage)
        return false;
    screen->stage = stage;
    screen->wants_focus = true;
    if (stage == INVITE_WAITING)
        announce(screen);
    return true;
}

static void dial(InviteScreen *screen, const OnlineTarget *target) {
    Invitation room;
    Error ignored;
    const bool is_link =
        target->kind == ONLINE_JOIN && invitation_parse(&room, target->address, &ignored);
    SDL_strlcpy(screen->tried, is_link ? invitation_link(&room, REACH_PUBLIC).link : "", LINK_SIZE);
    if (is_link)
        SDL_strlcpy(screen->joined, screen->tried, LINK_SIZE);
    online_call(screen->online, target);
    screen->shown = 0;
    screen->stage = INVITE_OPENING;
    update(screen, 0);
}

static void enter(void *self) {
    InviteScreen *screen = self;
    OnlineTarget target = online_target_of(&screen->online->invocation->options);
    const Meeting meeting = (Meeting)navigation_open_top(screen->navigation)->subject;
    if (meeting == MEETING_AS_IT_IS) {
        screen->wants_focus = true;
        update(screen, 0);
        return;
    }
    if (meeting == MEETING_FROM_TITLE) {
        target.kind = target.kind == ONLINE_JOIN ? ONLINE_HOST : target.kind;
        target.who = PLAYER_HUMAN;
    } else if (target.kind == ONLINE_JOIN) {
        online_flags_warn(&screen->online->invocation->options);
    }
    look_at_clipboard(screen);
    dial(screen, &target);
}

static void dial_address(InviteScreen *screen, OnlineMode kind, const char *address) {
    OnlineTarget target = {kind, .port = screen->online->target.port, .who = PLAYER_HUMAN};
    SDL_strlcpy(target.address, address, sizeof target.address);
    if (*address != '\0')
        dial(screen, &target);
}

static void join(void *self, const char *link) {
    dial_address(self, ONLINE_JOIN, link);
}

static void host_via(void *self, const char *relay) {
    dial_address(self, ONLINE_HOST_VIA, relay);
}

static void ask_for_link(void *self) {
    InviteScreen *screen = self;
    const OnlineTarget *last = &screen->online->target;
    look_at_clipboard(screen);
    typing_open(screen->typing, (Prompt){"Your friend's link", LINK_SIZE, join, screen},
                last->kind == ONLINE_JOIN ? last->address
                : *screen->on_hand        ? screen->on_hand
                                          : screen->joined);
    screen->typing->is_offered &=
        last->kind != ONLINE_JOIN; /* it may need only one letter mended */
}

static void ask_for_relay(void *self) {
    InviteScreen *screen = self;
    const OnlineTarget *last = &screen->online->target;
    typing_open(screen->typing, (Prompt){"The relay's address", LINK_SIZE, host_via, screen},
                last->kind == ONLINE_HOST_VIA ? last->address : "");
}

/* Where a port could not be had, any free one will do. */
static void try_again(void *self) {
    InviteScreen *screen = self;
    OnlineTarget target = screen->online->target;
    target.port = target.kind == ONLINE_HOST ? 0 : target.port;
    dial(screen, &target);
}

static void copy_again(void *self) {
    InviteScreen *screen = self;
    const bool copied = copy(screen, platform_copy);
    if (!copied)
        screen->copied[0] = '\0';
    notice_show(screen->notice, copied ? "Copied" : "The link could not be copied");
}

static void show_next_link(void *self) {
    InviteScreen *screen = self;
    screen->shown = online_link(screen->online, screen->shown + 1) ? screen->shown + 1 : 0;
    copy(screen, platform_copy_unasked);
}

static void leave(void *self) {
    const InviteScreen *screen = self;
    navigation_show(screen->navigation, SCREEN_TITLE);
}

/* A page that no relay has served has not failed: it never could invite. */
static bool is_helpless(const Online *online) {
    return online->target.kind == ONLINE_HOST && !platform_can_listen();
}

/* Somebody with a link in hand wants to enter it, and so does one whose link has failed. */
static int likeliest(const InviteScreen *screen, const MenuItem *items, int count) {
    const Online *online = screen->online;
    const bool is_dead = !online->has_met || online->peer.own.ending == END_OTHER_LEFT;
    const bool would_join = online_is_host(online) ? *screen->on_hand != '\0' : is_dead;
    for (int i = 0; i < count && would_join; i++) {
        if (items[i].choose == ask_for_link)
            return i;
    }
    return 0;
}

static int list_items(const InviteScreen *screen, MenuItem items[BUTTON_LIMIT]) {
    const Online *online = screen->online;
    const InviteStage stage = stage_of(online);
    const bool is_guest = !online_is_host(online);
    int count = 0;
    if (stage == INVITE_WAITING)
        items[count++] = (MenuItem){"Copy link", .choose = copy_again};
    if (stage == INVITE_WAITING && online_link(online, 1))
        items[count++] = (MenuItem){"Next address", .choose = show_next_link};
    if (stage == INVITE_STOPPED && !is_helpless(online))
        items[count++] = (MenuItem){
            online->target.kind == ONLINE_HOST ? "Another port" : "Try again", .choose = try_again};
    if (stage == INVITE_WAITING || stage == INVITE_STOPPED) {
        items[count++] =
            (MenuItem){is_guest ? "Change link" : "Join a friend", .choose = ask_for_link};
        if (!is_guest)
            items[count++] = (MenuItem){"Use a relay", .choose = ask_for_relay};
    }
    if (count > 0)
        items[likeliest(screen, items, count)].accent = ACCENT_MAIN;
    items[count] = (MenuItem){count > 0 ? "Back" : "Cancel", .choose = leave};
    return count + 1;
}

static void describe_invitation(const InviteScreen *screen, MessagePage *poster) {
    const Online *online = screen->online;
    const InviteLink *invite_link = online_link(online, screen->shown);
    poster->heading = "Send your friend this link";
    poster->link = invite_link->link;
    if (*online->trouble.text)
        message_page_add(poster, TONE_ALERT, online->trouble.text);
    message_page_add(
        poster, TONE_PLAIN,
        strcmp(screen->copied, invite_link->link) == 0 ? "It is copied. Waiting for your friend."
        : *screen->on_hand ? "You have copied another link. To use it, choose Join a friend."
                           : "Waiting for your friend.");
    message_page_add(poster, TONE_QUIET, reach_text(invite_link->reach));
    message_page_add(poster, TONE_QUIET, connection_advice(online->connection));
    if (invite_link->reach == REACH_NETWORK)
        message_page_add(poster, TONE_QUIET,
                         "For a friend elsewhere, use a relay: a server of your own "
                         "or theirs that runs pong --relay.");
}

static const char *name_trouble(const Online *online) {
    if (online->has_met)
        return "The game has ended";
    if (!online_is_host(online))
        return "Could not join";
    return is_helpless(online) ? "Playing online" : "Could not invite";
}

static MessagePage poster_of(const InviteScreen *screen, int buttons) {
    const Online *online = screen->online;
    MessagePage poster = {.buttons = buttons};
    switch (stage_of(online)) {
    case INVITE_OPENING:
        poster.heading = "Opening a room";
        message_page_add(&poster, TONE_QUIET, "Waiting for the relay to answer.");
        break;
    case INVITE_WAITING:
        describe_invitation(screen, &poster);
        break;
    case INVITE_JOINING:
        poster.heading = "Joining your friend";
        message_page_add(&poster, TONE_QUIET,
                         online->peer.endpoint.state == LINK_WAITING
                             ? "You are in the room. The host is not."
                             : "Waiting for an answer.");
        break;
    case INVITE_STOPPED:
        poster.heading = name_trouble(online);
        poster.link = *screen->tried && !online->has_met ? screen->tried : NULL;
        message_page_add(&poster, TONE_PLAIN, online->trouble.text);
        break;
    }
    return poster;
}

static void list(void *self, Menu *menu) {
    InviteScreen *screen = self;
    MenuItem items[BUTTON_LIMIT];
    const MessagePage poster = poster_of(self, list_items(self, items));
    for (int i = 0; i < poster.buttons; i++) {
        menu_add(menu, message_page_button(menu->canvas, &poster, i), items[i]);
        if (screen->wants_focus && items[i].accent == ACCENT_MAIN)
            menu->state->focus = i;
    }
    screen->wants_focus = false;
}

static bool command(void *self, Command command) {
    const bool back = command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK;
    if (back && !command.repeat)
        leave(self);
    return back;
}

static void draw(void *self, Canvas *canvas) {
    MenuItem items[BUTTON_LIMIT];
    const MessagePage poster = poster_of(self, list_items(self, items));
    panel_draw_wallpaper(canvas);
    message_page_draw(canvas, &poster);
}

const Screen INVITE_SCREEN = {
    .enter = enter, .update = update, .list = list, .draw = draw, .command = command};
