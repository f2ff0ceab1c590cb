/* The screen that covers an online match or its lobby while the other player is missing. */
#include "app/common/menu.h"
#include "app/common/sharing.h"
#include "app/match/current.h"
#include "app/online/online.h"
#include "view/ui/message_page.h"
#include "view/ui/panel.h"

enum { BUTTON_LIMIT = 3 };

typedef struct {
    Context *context;
    bool has_knock; /* as of the last listing */
    Phrase score, time_left;
} MissingScreen;

static void wait_longer(void *self) {
    peer_wait_longer(&((MissingScreen *)self)->context->online->peer);
}

static void keep_seat(void *self) {
    peer_answer_knock(&((MissingScreen *)self)->context->online->peer, false);
}

static void let_in(void *self) {
    peer_answer_knock(&((MissingScreen *)self)->context->online->peer, true);
}

static void share_link(void *self) {
    const Context *context = ((MissingScreen *)self)->context;
    online_pass_on(context->online, online_link(context->online, 0)->link);
}

/* The first is the default, and does no harm if it is pressed by accident. */
static int list_items(const MissingScreen *screen, MenuItem items[BUTTON_LIMIT]) {
    const Context *context = screen->context;
    int count = 0;
    if (peer_has_knock(&context->online->peer)) {
        items[count++] = (MenuItem){tr("Keep the seat"), .choose = keep_seat};
        items[count++] = (MenuItem){tr("Let them in"), .choose = let_in};
    } else {
        items[count++] = (MenuItem){tr("Wait longer"), .choose = wait_longer};
        if (online_link(context->online, 0))
            items[count++] = (MenuItem){sharing_link_label(), .choose = share_link};
    }
    items[0].accent = ACCENT_MAIN;
    items[0].is_default = true;
    items[count] =
        (MenuItem){tr("Leave"), .on_escape = true, .id = THEN_LEAVE,
                   .action = context->is_in_match ? ACTION_DROP_MATCH : ACTION_SHOW_TITLE};
    return count + 1;
}

static void describe_cause(const Online *online, MessagePage *page) {
    const InviteLink *own = online_link(online, 0);
    if (peer_has_knock(&online->peer)) {
        page->heading = tr("Someone asks to play on");
        message_page_add(
            page, TONE_PLAIN,
            tr("They have your link, and would take your friend's seat. It may be your "
               "friend, in another tab or on another device."));
    } else if (online->peer.endpoint.state == LINK_CONNECTING) {
        page->heading = tr("The connection has dropped");
        message_page_add(page, TONE_PLAIN,
                         tr("Either a network is down, or pong has stopped at the link's address. "
                            "The game keeps trying."));
    } else {
        page->heading = tr("Your friend is missing");
        page->link = own ? own->link : NULL;
        page->has_qr_code = own != NULL;
        message_page_add(page, TONE_PLAIN,
                         tr("Their game may be reloading, asleep or offline. They can come back by "
                            "the same link."));
    }
}

static MessagePage describe_page(MissingScreen *screen, int buttons) {
    const Context *context = screen->context;
    const int *score = context->current->playback.session.match.score;
    const int seconds = (int)ceil(peer_seconds_to_timeout(&context->online->peer));
    MessagePage page = {.buttons = buttons};
    describe_cause(context->online, &page);
    screen->score = tr_format("The match is kept, at %d \xE2\x80\x93 %d.", score[0], score[1]);
    /* TRANSLATORS: minutes and seconds. */
    screen->time_left = tr_format("The wait ends in %d:%02d.", seconds / 60, seconds % 60);
    message_page_add(&page, TONE_PLAIN, context->is_in_match ? screen->score.text : NULL);
    message_page_add(&page, TONE_QUIET, screen->time_left.text);
    return page;
}

static void list(void *self, Menu *menu) {
    MissingScreen *screen = self;
    MenuItem items[BUTTON_LIMIT];
    const MessagePage page = describe_page(screen, list_items(screen, items));
    if (screen->has_knock != peer_has_knock(&screen->context->online->peer)) {
        screen->has_knock = !screen->has_knock; /* the buttons have changed */
        menu->state->focus = 0;
    }
    for (int i = 0; i < page.buttons; i++)
        menu_add(menu, message_page_button(menu->canvas, &page, i), items[i]);
}

static void draw(void *self, Canvas *canvas) {
    MenuItem items[BUTTON_LIMIT];
    const MessagePage page = describe_page(self, list_items(self, items));
    panel_draw_wallpaper(canvas);
    message_page_draw(canvas, &page);
}

const Screen MISSING_SCREEN = {sizeof(MissingScreen), .list = list, .draw = draw};
