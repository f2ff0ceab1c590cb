/* The link by which others watch an online game, and how many do. For a spectator, who cannot
   pause, it is also the menu. */
#include "app/common/menu.h"
#include "app/common/sharing.h"
#include "app/online/online.h"
#include "view/ui/message_page.h"
#include "view/ui/panel.h"

typedef struct {
    Context *context;
    int link_index; /* which of the host's addresses is shown */
} AudienceScreen;

enum { BUTTON_LIMIT = 4 };

/* A MessagePage, with the texts that it borrows and its buttons. */
typedef struct {
    MessagePage page;
    InviteLink link;
    Phrase count;
    MenuItem items[BUTTON_LIMIT];
} AudiencePage;

static void enter(void *self) {
    AudienceScreen *screen = self;
    screen->link_index = 0;
}

/* The host has one address fewer once the router has lost the port. */
static bool find_shown_link(const AudienceScreen *screen, InviteLink *link) {
    const Online *online = screen->context->online;
    return online_watch_link(online, screen->link_index, link) ||
           online_watch_link(online, 0, link);
}

static void copy(void *self) {
    const AudienceScreen *screen = self;
    InviteLink link;
    if (find_shown_link(screen, &link))
        online_pass_on(screen->context->online, link.link);
}

static void show_next_link(void *self) {
    AudienceScreen *screen = self;
    screen->link_index =
        online_link(screen->context->online, screen->link_index + 1) ? screen->link_index + 1 : 0;
}

static void add_button(AudiencePage *page, MenuItem item) {
    item.accent = page->page.buttons == 0 ? ACCENT_MAIN : ACCENT_NONE;
    page->items[page->page.buttons++] = item;
}

static void describe_for_spectator(AudiencePage *page) {
    page->page.heading = tr("You are watching");
    message_page_add(&page->page, TONE_QUIET,
                     tr("The match goes on. Others can use the same link."));
    add_button(page, (MenuItem){tr("Keep watching"), .action = ACTION_BACK});
    add_button(page, (MenuItem){sharing_link_label(), .choose = copy});
    add_button(page, (MenuItem){tr("Settings"), .action = ACTION_OPEN, .id = SCREEN_SETTINGS});
    add_button(page, (MenuItem){tr("Leave"), .action = ACTION_SHOW_TITLE});
}

static void describe_for_player(AudiencePage *page, const Online *online) {
    page->page.heading = tr("Let others watch");
    message_page_add(&page->page, TONE_QUIET,
                     page->page.link
                         ? tr("This link is only to watch. Nobody can play or pause by it.")
                         : tr("There is no link yet. If none comes, the relay is too old "
                              "for spectators, and whoever runs it must update it."));
    if (page->page.link && online_is_host(online))
        message_page_add(&page->page, TONE_QUIET, tr(reach_text(page->link.reach)));
    if (page->page.link)
        add_button(page, (MenuItem){sharing_link_label(), .choose = copy});
    if (page->page.link && online_link(online, 1))
        add_button(page, (MenuItem){tr("Next address"), .choose = show_next_link});
    add_button(page, (MenuItem){tr("Back"), .action = ACTION_BACK});
}

static void describe(const AudienceScreen *screen, AudiencePage *page) {
    const Online *online = screen->context->online;
    const int count = online->peer.endpoint.audience.count;
    *page = (AudiencePage){.page = {.has_qr_code = true}};
    if (find_shown_link(screen, &page->link))
        page->page.link = page->link.link;
    page->count = tr_format("Watching now: %d of at most %d", count, SPECTATOR_LIMIT);
    message_page_add(&page->page, TONE_PLAIN, page->page.link ? page->count.text : NULL);
    if (online->peer.is_spectator)
        describe_for_spectator(page);
    else
        describe_for_player(page, online);
}

static Action update(void *self, double seconds) {
    const AudienceScreen *screen = self;
    (void)seconds;
    return action_of(screen->context->online->connection ? ACTION_NONE : ACTION_BACK);
}

static void list(void *self, Menu *menu) {
    AudiencePage page;
    describe(self, &page);
    for (int i = 0; i < page.page.buttons; i++)
        menu_add(menu, message_page_button(menu->canvas, &page.page, i), page.items[i]);
}

static void draw(void *self, Canvas *canvas) {
    AudiencePage page;
    describe(self, &page);
    panel_draw_wallpaper(canvas);
    message_page_draw(canvas, &page.page);
}

const Screen AUDIENCE_SCREEN = {sizeof(AudienceScreen), .on_back = ACTION_BACK, .enter = enter,
                                .update = update,       .list = list,           .draw = draw};
