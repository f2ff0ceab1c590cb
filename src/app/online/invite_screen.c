/* The invitation screen. It shows a host's link, a guest's wait, or why the connection failed. */
#include "app/common/menu.h"
#include "app/common/sharing.h"
#include "app/match/match_card.h"
#include "app/online/online.h"
#include "app/system/platform.h"
#include "net/wire/connect_error.h"
#include "run/online_setup.h"
#include "view/ui/message_page.h"
#include "view/ui/panel.h"

#include <string.h>

typedef enum {
    INVITE_OPENING, /* a host waits for the relay to open a room */
    INVITE_WAITING, /* a host waits for a guest */
    INVITE_JOINING,
    INVITE_STOPPED
} InviteStage;

typedef struct {
    Context *context;
    InviteStage stage;          /* as of the last update */
    RouterState router;         /* the same */
    bool needs_refocus;         /* the buttons have changed, so focus the default one */
    bool explains_relay;        /* the page that says what a relay is covers the stage's own */
    int link_index;             /* which of the host's links is shown */
    char tried_link[LINK_SIZE]; /* the link of the current attempt to join, or "" */
    char last_joined_link[LINK_SIZE]; /* the latest link tried, to offer again */
    char clipboard_link[LINK_SIZE];   /* someone else's link, found on the clipboard; or "" */
    Phrase error;                     /* the online game's, for the page to borrow */
} InviteScreen;

enum { BUTTON_LIMIT = 7 };

static InviteStage stage_of(const Online *online) {
    if (!online->connection)
        return INVITE_STOPPED;
    if (!online_is_host(online))
        return INVITE_JOINING;
    return online_link(online, 0) ? INVITE_WAITING : INVITE_OPENING;
}

static RouterState router_of(const Online *online) {
    return online->connection ? connection_router_state(online->connection) : ROUTER_UNSUPPORTED;
}

/* Looks for an invitation on the clipboard. A user who has copied one means to join, so hosting
   must not overwrite it. */
static void read_clipboard(InviteScreen *screen) {
    Invitation found;
    Error ignored;
    char *text = SDL_GetClipboardText();
    const bool is_link = text && invitation_parse(&found, text, &ignored) && !found.secure &&
                         (strlen(found.code) == CODE_LENGTH || is_watch_code(found.code)) &&
                         /* The code is in capitals. */
                         (found.port == DEFAULT_PORT || strstr(text, found.code));
    SDL_free(text);
    SDL_strlcpy(screen->clipboard_link, is_link ? invitation_link(&found, REACH_PUBLIC).link : "",
                LINK_SIZE);
    InviteLink own;
    if (strcmp(screen->clipboard_link, screen->context->online->copied) == 0 ||
        (online_watch_link(screen->context->online, 0, &own) &&
         strcmp(screen->clipboard_link, own.link) == 0))
        screen->clipboard_link[0] = '\0';
}

/* Ignores a link on the clipboard that leads to this game's own address: an earlier run left it. */
static void drop_own_old_link(InviteScreen *screen) {
    for (int i = 0;; i++) {
        const InviteLink *own = online_link(screen->context->online, i);
        if (!own || own->reach == REACH_RELAY)
            return;
        const size_t address_length = strlen(own->link) - CODE_LENGTH;
        if (strncmp(own->link, screen->clipboard_link, address_length) == 0)
            screen->clipboard_link[0] = '\0';
    }
}

/* The router's link may have gone since the last update. */
static const InviteLink *shown_invitation(const InviteScreen *screen) {
    const InviteLink *chosen = online_link(screen->context->online, screen->link_index);
    return chosen ? chosen : online_link(screen->context->online, 0);
}

static const char *shown_link(const InviteScreen *screen) {
    return shown_invitation(screen)->link;
}

static void copy_unasked(InviteScreen *screen) {
    if (!platform_copy_unasked(shown_link(screen)))
        return;
    SDL_strlcpy(screen->context->online->copied, shown_link(screen), LINK_SIZE);
    screen->clipboard_link[0] = '\0';
}

static void publish_link(InviteScreen *screen) {
    const bool by_flag = screen->context->online->invocation->options.run.host;
    drop_own_old_link(screen);
    if (strcmp(screen->context->online->copied, shown_link(screen)) == 0)
        return;
    if (by_flag || screen->context->online->target.kind == ONLINE_HOST_VIA ||
        !*screen->clipboard_link)
        copy_unasked(screen);
}

static Action follow_connection(InviteScreen *screen) {
    const InviteStage stage = stage_of(screen->context->online);
    const RouterState router = router_of(screen->context->online);
    if (stage == screen->stage && router == screen->router)
        return action_of(ACTION_NONE);
    /* The focus stays on the router's button until the router has answered. */
    screen->needs_refocus |=
        stage != screen->stage || (router != ROUTER_ASKING && !screen->explains_relay);
    screen->link_index = router == screen->router ? screen->link_index : 0;
    screen->stage = stage;
    screen->router = router;
    if (stage == INVITE_WAITING && router != ROUTER_ASKING)
        publish_link(screen);
    return action_of(ACTION_REDRAW);
}

/* The page has room for one alert, so news of the router replaces that of the last guest. */
static Action update(void *self, double seconds) {
    InviteScreen *screen = self;
    Online *online = screen->context->online;
    (void)seconds;
    if (online->connection && router_of(online) != screen->router)
        online->error.text[0] = '\0';
    return follow_connection(screen);
}

static void connect_to(InviteScreen *screen, const OnlineTarget *target) {
    Invitation room;
    Error ignored;
    const bool is_link =
        target->kind == ONLINE_JOIN && invitation_parse(&room, target->address, &ignored);
    SDL_strlcpy(screen->tried_link, is_link ? invitation_link(&room, REACH_PUBLIC).link : "",
                LINK_SIZE);
    if (is_link)
        SDL_strlcpy(screen->last_joined_link, screen->tried_link, LINK_SIZE);
    online_connect(screen->context->online, target);
    screen->link_index = 0;
    screen->explains_relay = false;
    screen->stage = INVITE_OPENING;
    follow_connection(screen);
}

static void enter(void *self) {
    InviteScreen *screen = self;
    OnlineTarget target = online_target_of(&screen->context->online->invocation->options);
    const Action *request = &screen->context->top->opened_by;
    screen->explains_relay = false;
    if (request->type != ACTION_GO_ONLINE) { /* the peer, or a crash, has led here */
        screen->needs_refocus = true;
        follow_connection(screen);
        return;
    }
    if (!request->value) { /* from the title, and not by the flags */
        target.kind = target.kind == ONLINE_JOIN ? ONLINE_HOST : target.kind;
        target.who = PLAYER_HUMAN;
    } else if (target.kind == ONLINE_JOIN) {
        online_flags_warn(&screen->context->online->invocation->options);
    }
    read_clipboard(screen);
    connect_to(screen, &target);
}

static void connect_to_address(InviteScreen *screen, OnlineMode kind, const char *address) {
    OnlineTarget target = {kind, .port = screen->context->online->target.port, .who = PLAYER_HUMAN};
    SDL_strlcpy(target.address, address, sizeof target.address);
    if (*address != '\0')
        connect_to(screen, &target);
}

static void join(void *self, const char *link) {
    connect_to_address(self, ONLINE_JOIN, link);
}

static void host_via(void *self, const char *relay) {
    connect_to_address(self, ONLINE_HOST_VIA, relay);
}

/* A link that has failed may need only one letter corrected, so typing adds to it. */
static Action ask_for_link(void *self, int id) {
    InviteScreen *screen = self;
    const OnlineTarget *last = &screen->context->online->target;
    (void)id;
    read_clipboard(screen);
    const char *known = *screen->clipboard_link ? screen->clipboard_link : screen->last_joined_link;
    return (Action){ACTION_ASK_FOR_TEXT,
                    .prompt = {tr("Your friend's link"), LINK_SIZE, join, screen,
                               last->kind == ONLINE_JOIN ? last->address : known,
                               .appends = last->kind == ONLINE_JOIN, .is_link = true}};
}

static Action ask_for_relay(void *self, int id) {
    InviteScreen *screen = self;
    const OnlineTarget *last = &screen->context->online->target;
    (void)id;
    return (Action){ACTION_ASK_FOR_TEXT,
                    .prompt = {tr("The relay's address"), LINK_SIZE, host_via, screen,
                               .text = last->kind == ONLINE_HOST_VIA ? last->address : "",
                               .is_link = true}};
}

static void toggle_relay_page(void *self) {
    InviteScreen *screen = self;
    screen->explains_relay = !screen->explains_relay;
    screen->needs_refocus = true;
}

static Action command(void *self, Command command) {
    const InviteScreen *screen = self;
    if (!screen->explains_relay || !command_goes_back(command.type) || command.repeat)
        return action_of(ACTION_NONE);
    toggle_relay_page(self);
    return action_of(ACTION_REDRAW);
}

/* If the wanted port could not be opened, this tries any free one. */
static void try_again(void *self) {
    InviteScreen *screen = self;
    OnlineTarget target = screen->context->online->target;
    target.port = connect_error_blames_port(&screen->context->online->error) ? 0 : target.port;
    connect_to(screen, &target);
}

static void copy_again(void *self) {
    InviteScreen *screen = self;
    online_pass_on(screen->context->online, shown_link(screen));
    if (*screen->context->online->copied)
        screen->clipboard_link[0] = '\0';
}

static void show_next_link(void *self) {
    InviteScreen *screen = self;
    screen->link_index =
        online_link(screen->context->online, screen->link_index + 1) ? screen->link_index + 1 : 0;
    copy_unasked(screen);
}

/* A host who asks the router means to host, whatever link is on the clipboard. */
static void ask_router(void *self) {
    InviteScreen *screen = self;
    screen->clipboard_link[0] = '\0';
    connection_ask_router(screen->context->online->connection, true);
}

static void stop_asking_router(void *self) {
    const InviteScreen *screen = self;
    connection_ask_router(screen->context->online->connection, false);
}

static void keep_waiting(void *self) {
    (void)self;
}

static MenuItem router_item(RouterState router) {
    if (router == ROUTER_ASKING) /* a second press must not undo the first */
        /* TRANSLATORS: a button, while the router has not yet answered. */
        return (MenuItem){tr("Asking"), .choose = keep_waiting};
    if (router == ROUTER_OPEN || router == ROUTER_LOST)
        return (MenuItem){tr("Close the port"), .choose = stop_asking_router};
    return (MenuItem){tr("Ask the router"), .choose = ask_router};
}

/* A page that hosts is always on a relay. */
static MenuItem relay_item(const Online *online) {
    if (online->target.kind == ONLINE_HOST_VIA || (online->connection && platform_is_browser()))
        return (MenuItem){tr("Another relay"), .decide = ask_for_relay};
    return (MenuItem){tr("Use a relay"), .choose = toggle_relay_page};
}

/* A browser cannot host without a relay. The screen explains that, and does not call it a
   failure. */
static bool cannot_listen(const Online *online) {
    return online->target.kind == ONLINE_HOST && platform_is_browser();
}

/* The index of the button to focus. That is the one for entering a link if a host has a link on the
   clipboard, or if a guest's link no longer works; and the relay's if the router has failed. */
static int default_item(const InviteScreen *screen, const MenuItem *items, int count) {
    const Online *online = screen->context->online;
    const bool link_is_dead = !online->has_joined || online->peer.own.end_reason == END_OTHER_LEFT;
    const bool would_join = online_is_host(online) ? *screen->clipboard_link != '\0' : link_is_dead;
    const bool needs_relay = router_has_failed(router_of(online)) && !*online->error.text;
    for (int i = 0; i < count; i++) {
        if (needs_relay ? items[i].choose == toggle_relay_page
                        : would_join && items[i].decide == ask_for_link)
            return i;
    }
    return 0;
}

static int list_items(const InviteScreen *screen, MenuItem items[BUTTON_LIMIT]) {
    const Online *online = screen->context->online;
    const InviteStage stage = stage_of(online);
    const bool is_guest = !online_is_host(online);
    int count = 0;
    if (screen->explains_relay) {
        items[count++] =
            (MenuItem){tr("Enter its address"), .accent = ACCENT_MAIN, .decide = ask_for_relay};
        items[count++] = (MenuItem){tr("Back"), .choose = toggle_relay_page};
        return count;
    }
    if (online->was_cut_off) {
        items[count++] = (MenuItem){tr("Join again"), .accent = ACCENT_MAIN, .choose = try_again};
        items[count++] = (MenuItem){tr("Main menu"), .action = ACTION_SHOW_TITLE};
        return count;
    }
    if (stage == INVITE_WAITING)
        items[count++] = (MenuItem){sharing_link_label(), .choose = copy_again};
    if (stage == INVITE_WAITING && online_link(online, 1))
        items[count++] = (MenuItem){tr("Next address"), .choose = show_next_link};
    if (stage == INVITE_STOPPED && !cannot_listen(online))
        items[count++] = (MenuItem){connect_error_blames_port(&online->error) ? tr("Another port")
                                                                              : tr("Try again"),
                                    .choose = try_again};
    if (stage == INVITE_WAITING || stage == INVITE_STOPPED) {
        items[count++] =
            (MenuItem){is_guest ? tr("Change link") : tr("Join a friend"), .decide = ask_for_link};
        if (router_of(online) >= ROUTER_UNASKED)
            items[count++] = router_item(router_of(online));
        if (!is_guest)
            items[count++] = relay_item(online);
    }
    if (stage == INVITE_WAITING)
        items[count++] = spectators_item(&online->peer);
    if (count > 0)
        items[default_item(screen, items, count)].accent = ACCENT_MAIN;
    items[count] = (MenuItem){count > 0                   ? tr("Back")
                              : online->peer.is_spectator ? tr("Leave")
                                                          : tr("Cancel"),
                              .action = ACTION_SHOW_TITLE};
    return count + 1;
}

/* What to do for a friend who is not on the host's network; or NULL. */
static const char *advice_for_elsewhere(RouterState router, LinkReach reach) {
    if (router == ROUTER_UNASKED)
        return tr("For a friend elsewhere, ask the router to open the game's port to the internet "
                  "until you leave.");
    if (router == ROUTER_OPEN)
        return tr("Your router keeps the game's port open until you leave.");
    if (router > ROUTER_UNASKED || reach != REACH_NETWORK)
        return NULL;
    return tr("For a friend elsewhere, use a relay: a server of your own or theirs that runs "
              "pong --relay.");
}

static const char *waiting_text(const InviteScreen *screen) {
    if (router_of(screen->context->online) == ROUTER_ASKING)
        return tr("Asking your router to open the game's port.");
    if (strcmp(screen->context->online->copied, shown_link(screen)) == 0)
        return tr("It is copied. Waiting for your friend.");
    return *screen->clipboard_link
               ? tr("You have copied another link. To use it, choose Join a friend.")
               : tr("Waiting for your friend.");
}

static void describe_invitation(const InviteScreen *screen, MessagePage *page) {
    const Online *online = screen->context->online;
    const InviteLink *invite_link = shown_invitation(screen);
    const RouterState router = router_of(online);
    const bool shows_trouble = router_has_failed(router) || online->target.opens_router;
    const char *trouble = shows_trouble ? router_trouble_text(router) : NULL;
    const char *advice = connection_advice(online->connection);
    page->heading = tr("Send your friend this link");
    page->link = invite_link->link;
    page->has_qr_code = true;
    message_page_add(page, TONE_ALERT,
                     *screen->error.text ? screen->error.text
                     : trouble           ? tr(trouble)
                                         : NULL);
    message_page_add(page, TONE_PLAIN, waiting_text(screen));
    message_page_add(page, TONE_QUIET, tr(reach_text(invite_link->reach)));
    message_page_add(page, TONE_QUIET, advice_for_elsewhere(router, invite_link->reach));
    message_page_add(page, TONE_QUIET, advice ? tr(advice) : NULL);
}

static void describe_relay(MessagePage *page) {
    page->heading = tr("Use a relay");
    message_page_add(
        page, TONE_PLAIN,
        tr("A relay is a server that you can both reach, and that passes the match on. "
           "There is no public one: someone must run \"pong --relay\"."));
    message_page_add(
        page, TONE_QUIET,
        platform_is_browser()
            ? tr("Without one, either of you can invite from the desktop game.")
            : tr("Without one, share a network or a VPN. Or forward the link's port on "
                 "your router, and put your public address in the link."));
}

static void describe_joining(const Peer *peer, MessagePage *page) {
    const char *text = tr("Waiting for an answer.");
    if (peer->is_spectator && peer->endpoint.other_id != 0)
        text = peer_seconds_to_timeout(peer) > 0 ? tr("Waiting for the host to come back.")
               : peer->theirs.match > 0
                   ? tr("Catching up with the match.")
                   : tr("The match appears as soon as both players are ready.");
    else if (peer->theirs.is_deciding)
        text = tr("A match is waiting for a player who is missing. The host is being asked whether "
                  "you may take that seat.");
    else if (peer->endpoint.state == LINK_WAITING)
        text = tr("You are in the room. Waiting for the host to come back to it.");
    page->heading = peer->is_spectator ? tr("You are watching") : tr("Joining your friend");
    message_page_add(page, TONE_QUIET, text);
}

static const char *failure_heading(const Online *online) {
    if (online->has_joined)
        return tr("The game has ended");
    if (!online_is_host(online))
        return online_target_watches(&online->target) ? tr("Could not watch")
                                                      : tr("Could not join");
    return cannot_listen(online) ? tr("Playing online") : tr("Could not invite");
}

static MessagePage describe_page(InviteScreen *screen, int buttons) {
    const Online *online = screen->context->online;
    MessagePage page = {.buttons = buttons};
    screen->error = error_translate(&online->error);
    if (screen->explains_relay) {
        describe_relay(&page);
        return page;
    }
    if (online->was_cut_off) {
        page.heading = tr("Your online game was cut off");
        page.link = online->target.address;
        message_page_add(&page, TONE_PLAIN,
                         tr("If your friend is still waiting, you play on from the same score."));
        return page;
    }
    switch (stage_of(online)) {
    case INVITE_OPENING:
        page.heading = tr("Opening a room");
        message_page_add(&page, TONE_QUIET, tr("Waiting for the relay to answer."));
        break;
    case INVITE_WAITING:
        describe_invitation(screen, &page);
        break;
    case INVITE_JOINING:
        message_page_add(&page, TONE_ALERT, *screen->error.text ? screen->error.text : NULL);
        describe_joining(&online->peer, &page);
        break;
    case INVITE_STOPPED:
        page.heading = failure_heading(online);
        page.link = *screen->tried_link && !online->has_joined ? screen->tried_link : NULL;
        message_page_add(&page, TONE_PLAIN, screen->error.text);
        break;
    }
    return page;
}

static void list(void *self, Menu *menu) {
    InviteScreen *screen = self;
    MenuItem items[BUTTON_LIMIT];
    const MessagePage page = describe_page(self, list_items(self, items));
    for (int i = 0; i < page.buttons; i++) {
        menu_add(menu, message_page_button(menu->canvas, &page, i), items[i]);
        if (screen->needs_refocus && items[i].accent == ACCENT_MAIN)
            menu->state->focus = i;
    }
    screen->needs_refocus = false;
}

static void draw(void *self, Canvas *canvas) {
    MenuItem items[BUTTON_LIMIT];
    const MessagePage page = describe_page(self, list_items(self, items));
    panel_draw_wallpaper(canvas);
    message_page_draw(canvas, &page);
}

const Screen INVITE_SCREEN = {sizeof(InviteScreen), .on_back = ACTION_SHOW_TITLE,
                              .enter = enter,       .update = update,
                              .list = list,         .draw = draw,
                              .command = command};
