/* Two screens: the one that turns phones on and shows their code, and the list for removing one. */
#include "app/common/roster.h"
#include "app/phones/phones.h"
#include "view/draw/kits.h"
#include "view/ui/label.h"
#include "view/ui/message_page.h"
#include "view/ui/panel.h"
#include "view/ui/qr_code.h"

typedef struct {
    Context *context;
    int link_index;
    Phrase failure; /* for the page to borrow */
} PhonesScreen;

static const Vec2 MAX_LANDSCAPE = {900, 520}, MAX_PORTRAIT = {520, 860};
static const Vec2 NAME_TAG = {130, 44}; /* a phone's: the least width, and the greatest height */
static const double BUTTON_WIDTH = 130; /* minimum */
static const double TAGS_HEIGHT = 80;   /* minimum, beside a code that is above them */

enum { BUTTON_LIMIT = 5 };

typedef struct {
    Rect header, code, link, advice, tags, buttons;
    int columns; /* of buttons */
    double text_size;
} Layout;

static int list_phones(const Phones *phones, int all[PHONE_LIMIT]) {
    int count = 0;
    for (int phone = 0; phone < PHONE_LIMIT; phone++) {
        if (phones->slots.at[phone].name[0])
            all[count++] = phone;
    }
    return count;
}

static const InviteLink *shown_link(const PhonesScreen *screen) {
    const InviteLinks *links = &screen->context->phones->links;
    return &links->at[screen->link_index % links->count];
}

static void enter(void *self) {
    PhonesScreen *screen = self;
    Phones *phones = screen->context->phones;
    if (phones->server)
        return;
    screen->link_index = 0;
    phones_start(phones);
    if (screen->context->options->values->run.phones)
        error_print(phones->server ? shown_link(screen)->link : phones->error.text);
}

static void show_next_link(void *self) {
    PhonesScreen *screen = self;
    screen->link_index = (screen->link_index + 1) % screen->context->phones->links.count;
}

static void stop(void *self) {
    const PhonesScreen *screen = self;
    phones_stop(screen->context->phones);
    notice_show(screen->context->notice, tr("Phones are off"));
}

/* The buttons stay where they are as phones come and go. */
static int list_items(const PhonesScreen *screen, MenuItem items[BUTTON_LIMIT]) {
    const Context *context = screen->context;
    int count = 0;
    if (!context->is_in_match && !context->phones->is_in_cup) {
        const bool is_doubles = phones_are_for_doubles(context->phones);
        const ActionType to_doubles = context->is_open[SCREEN_DOUBLES] ? ACTION_BACK : ACTION_OPEN;
        items[count++] = is_doubles ? (MenuItem){tr("Doubles"), .accent = ACCENT_MAIN,
                                                 .action = to_doubles, .id = SCREEN_DOUBLES}
                                    : (MenuItem){tr("Play"), .accent = ACCENT_MAIN,
                                                 .action = ACTION_PLAY_CHOSEN};
        items[count++] = (MenuItem){tr("Who plays"), .action = ACTION_OPEN,
                                    .id = is_doubles ? SCREEN_TEAMS : SCREEN_PLAYERS};
    }
    items[count++] = (MenuItem){tr("Remove one"), .action = ACTION_OPEN, .id = SCREEN_REMOVE_PHONE};
    if (context->phones->links.count > 1)
        items[count++] = (MenuItem){tr("Next address"), .choose = show_next_link};
    items[count++] = (MenuItem){tr("Turn off"), .choose = stop, .action = ACTION_BACK};
    return count;
}

static const char *advice(const PhonesScreen *screen) {
    if (shown_link(screen)->reach == REACH_COMPUTER)
        return tr("No phone can reach this address. Put this computer on their network, and turn "
                  "phones off and on.");
    return qr_code_is_available() ? tr("Scan the code with a phone on the same network.")
                                  : tr("Open this link on a phone on the same network.");
}

static Layout lay_out(const PhonesScreen *screen, Canvas *canvas, int buttons) {
    Rect room = panel_content_area(canvas);
    const bool is_portrait = rect_is_portrait(room);
    room = rect_limit_size(room, is_portrait ? MAX_PORTRAIT : MAX_LANDSCAPE);
    const int rows = (buttons - 1) / SDL_max(rect_fit(rect_width(room), BUTTON_WIDTH), 1) + 1;
    Layout layout = {.header = rect_cut_top(&room, TOUCH_SIZE),
                     .columns = (buttons - 1) / rows + 1};
    layout.buttons = rect_cut_bottom(&room, rect_span(rows, TOUCH_SIZE));
    if (rect_height(room) > 300)
        room = (Rect){{room.min.x, room.min.y + GAP}, {room.max.x, room.max.y - GAP}};
    if (qr_code_is_available() && !is_portrait) {
        layout.code = rect_cut_left(&room, real_min(rect_height(room), rect_width(room) * 0.42));
        room.min.x += GAP;
    }
    const double width = rect_width(room);
    layout.text_size = width > 400 && rect_height(room) > 300 ? 20 : SMALL_TEXT;
    const double above = label_height(canvas, advice(screen), layout.text_size, width);
    const double link = label_height(canvas, shown_link(screen)->link, layout.text_size, width);
    if (qr_code_is_available() && is_portrait)
        layout.code = rect_cut_top(
            &room, real_clamp(rect_height(room) - above - link - TAGS_HEIGHT - 3 * GAP,
                              QR_CODE_MIN_SIDE, real_min(width, rect_height(room) / 2)));
    layout.advice = rect_cut_top(&room, above);
    layout.link = rect_cut_top(&room, link);
    layout.tags = room;
    return layout;
}

static MessagePage failure_page(PhonesScreen *screen) {
    MessagePage page = {tr("Phones cannot connect"), .buttons = 1};
    screen->failure = error_translate(&screen->context->phones->error);
    message_page_add(&page, TONE_PLAIN, screen->failure.text);
    return page;
}

static void list(void *self, Menu *menu) {
    PhonesScreen *screen = self;
    MenuItem items[BUTTON_LIMIT];
    if (!screen->context->phones->server) {
        const MessagePage page = failure_page(screen);
        menu_add(menu, message_page_button(menu->canvas, &page, 0),
                 (MenuItem){tr("Back"), .action = ACTION_BACK});
        return;
    }
    const int count = list_items(screen, items);
    const Layout layout = lay_out(screen, menu->canvas, count);
    const int rows = (count - 1) / layout.columns + 1;
    for (int i = 0; i < count; i++)
        menu_add(menu, rect_cell(layout.buttons, layout.columns, rows, i), items[i]);
    menu_add_header(menu, layout.header, tr("Phones"));
    menu->items[menu->count - 1].is_default = items[0].accent != ACCENT_MAIN;
}

/* Each phone's name, in its colour. Of more than fit, the last to join are shown. */
static void draw_tags(const Context *context, Canvas *canvas, Rect room) {
    const Theme *theme = canvas->theme;
    int all[PHONE_LIMIT];
    const int count = list_phones(context->phones, all);
    const int most_rows = rect_fit(rect_height(room), SMALL_TEXT + GAP);
    const int most_columns = SDL_max(rect_fit(rect_width(room), NAME_TAG.x), 1);
    const int columns = SDL_min(count > 8 ? 3 : 2, most_columns);
    const int shown = SDL_min(count, most_rows * columns);
    const int rows = (shown + columns - 1) / columns;
    if (count == 0 && most_rows > 0)
        label_draw(canvas, tr("No phone has joined yet"), room,
                   (TextStyle){SMALL_TEXT, theme->muted, ALIGN_CENTER, 0});
    room = rect_limit_size(room, vec2(HUGE_VAL, rect_span(rows, NAME_TAG.y)));
    for (int i = 0; i < shown; i++) {
        const PhoneSlot *slot = &context->phones->slots.at[all[count - shown + i]];
        const Rect place = rect_cell(room, columns, rows, i);
        const Color color = kit_color(theme, roster_person(context->roster, slot->name).kit);
        /* TRANSLATORS: the name of someone whose phone has lost the connection. */
        const Phrase away = tr_format("%s (away)", slot->name);
        panel_draw_card(canvas, place, slot->lane ? color : theme->muted);
        label_draw(canvas, slot->lane ? slot->name : away.text,
                   rect_limit_size(place, vec2(rect_width(place) - 2 * GAP, HUGE_VAL)),
                   (TextStyle){floor(real_max(rect_height(place) / 2, SMALL_TEXT)),
                               slot->lane ? color : theme->muted, ALIGN_CENTER, 0});
    }
}

static void draw(void *self, Canvas *canvas) {
    PhonesScreen *screen = self;
    MenuItem items[BUTTON_LIMIT];
    panel_draw_wallpaper(canvas);
    if (!screen->context->phones->server) {
        const MessagePage page = failure_page(screen);
        message_page_draw(canvas, &page);
        return;
    }
    const Layout layout = lay_out(screen, canvas, list_items(screen, items));
    qr_code_draw(canvas, shown_link(screen)->link, layout.code);
    label_draw_lines(canvas, advice(screen), layout.advice,
                     (TextStyle){layout.text_size, canvas->theme->text, ALIGN_CENTER, 0});
    label_draw_lines(canvas, shown_link(screen)->link, layout.link,
                     (TextStyle){layout.text_size, canvas->theme->highlight, ALIGN_CENTER, 0});
    draw_tags(screen->context, canvas, layout.tags);
}

const Screen PHONES_SCREEN = {sizeof(PhonesScreen), .on_back = ACTION_BACK, .enter = enter,
                              .list = list, .draw = draw};

/* The list for removing one -------------------------------------------------------------------- */

static Action remove_phone(void *self, int phone) {
    const Context *context = self;
    notice_format(context->notice, "%s's phone is out, and the code is new",
                  context->phones->slots.at[phone].name);
    phones_remove(context->phones, phone);
    return action_of(ACTION_BACK);
}

static void list_removable(void *self, Menu *menu) {
    const Context *context = self;
    int all[PHONE_LIMIT];
    const int count = list_phones(context->phones, all);
    for (int i = 0; i < count; i++) {
        const PhoneSlot *slot = &context->phones->slots.at[all[i]];
        menu_add(menu, MENU_FLOW,
                 (MenuItem){slot->name, slot->lane ? NULL : tr_in("a phone", "away"),
                            .decide = remove_phone, .id = all[i],
                            .help = tr("To come back, it must scan the new code.")});
    }
    if (count == 0)
        menu_add(menu, MENU_FLOW, (MenuItem){tr("No phone has joined yet"), .action = ACTION_BACK});
    const int back = menu->count; /* has the focus, so that one press too many removes nobody */
    menu_flow(menu, tr("Remove"));
    menu->items[back].is_default = true;
}

const Screen REMOVE_PHONE_SCREEN = {.on_back = ACTION_BACK, .list = list_removable};
