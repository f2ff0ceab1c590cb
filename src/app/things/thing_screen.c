/* The selected thing, large, with all that can be done with it. */
#include "app/common/menu.h"
#include "app/common/sharing.h"
#include "app/match/library.h"
#include "app/system/platform.h"
#include "app/things/thing_card.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

#include <string.h>

static const Vec2 MAX_LANDSCAPE = {880, 400};
static const Vec2 MAX_PORTRAIT = {480, 680};
static const double BUTTONS_WIDTH = 272; /* minimum, beside the card */

enum { BUTTON_LIMIT = 7 };

typedef struct {
    Context *context;
    char name[TYPING_SIZE]; /* what the typing screen starts with */
    bool copies;            /* that name is for a copy */
    Rect card, facts;       /* as last listed */
} ThingScreen;

static Things *things_of(const ThingScreen *screen) {
    return screen->context->things;
}

static const Thing *selected(const ThingScreen *screen) {
    return things_at(things_of(screen), things_of(screen)->selected);
}

static Action open_path(void *self, int type) {
    return (Action){(ActionType)type, .path = selected(self)->path};
}

/* An empty name changes nothing. */
static void take_name(void *self, const char *text) {
    ThingScreen *screen = self;
    SDL_strlcpy(screen->name, text, sizeof screen->name);
    text_normalise(screen->name);
    const char *name = reader_trim(screen->name);
    if (*name && screen->copies)
        things_copy(things_of(screen), name);
    else if (*name && strcmp(name, selected(screen)->name) != 0)
        things_rename(things_of(screen), name);
}

static Action ask_for_name(void *self, int copies) {
    ThingScreen *screen = self;
    const Thing *thing = selected(screen);
    screen->copies = copies;
    /* TRANSLATORS: the name that is suggested for a copy of an arena or a match. */
    SDL_utf8strlcpy(screen->name, copies ? tr_format("%s copy", thing->name).text : thing->name,
                    sizeof screen->name);
    return (Action){ACTION_ASK_FOR_TEXT,
                    .prompt = {copies ? tr("The copy's name") : tr("Its new name"),
                               thing->is_match ? MATCH_NAME_LIMIT : ARENA_TEXT_SIZE - 1, take_name,
                               self, .text = screen->name}};
}

static void share(void *self) {
    const Context *context = ((const ThingScreen *)self)->context;
    const char *path = selected(self)->path;
    if (!selected(self)->is_match)
        sharing_copy_link_to_arena(context->options->values, path, context->notice);
    else if (platform_is_browser())
        library_hand_over(path, platform_share_file, context->notice);
    else if (platform_copy(path))
        notice_format(context->notice, "Send a friend this file, whose path is now copied: %s",
                      path);
    else
        notice_format(context->notice, "Send a friend this file: %s", path);
}

enum { DO_DELETE, DO_DELETE_FOR_GOOD, DO_RESTORE, DO_FORGET };

static Action leave_list(void *self, int how) {
    static bool (*const changes[])(Things *) = {things_delete, things_delete_for_good,
                                                things_restore, things_forget};
    ((ThingScreen *)self)->context->top->is_asking = false;
    return action_of(changes[how](things_of(self)) ? ACTION_BACK : ACTION_REDRAW);
}

static int buttons_for(const ThingScreen *screen, MenuItem buttons[BUTTON_LIMIT]) {
    const Thing *thing = selected(screen);
    const bool is_own = thing->where == KEPT_IN_FOLDER;
    const bool is_kept = thing->where != KEPT_DELETED;
    const bool is_good = is_kept && !thing->error;
    const bool is_full = things_of(screen)->cannot_keep_deleted ||
                         (thing->is_match && screen->context->library->has_failed);
    const struct {
        bool applies;
        MenuItem item;
    } all[] = {
        {is_good && thing->is_match, {tr("Watch"), .id = ACTION_WATCH_FILE, .decide = open_path}},
        {is_good && !thing->is_match, {tr("Play"), .id = ACTION_PLAY_ARENA, .decide = open_path}},
        {is_kept && !thing->is_match,
         {tr("Edit"), .id = ACTION_EDIT_ARENA,
          .is_default = screen->context->top->opened_by.value != 0, .decide = open_path}},
        {is_good && is_own, {tr("Rename"), .id = false, .decide = ask_for_name}},
        {is_good, {tr("Make a copy"), .id = true, .decide = ask_for_name}},
        {is_good || (is_kept && thing->is_match), {tr("Share"), .choose = share}},
        {is_own, {tr("Delete"), .id = DO_DELETE, .decide = leave_list}},
        {thing->where == KEPT_ELSEWHERE, {tr("Forget"), .id = DO_FORGET, .decide = leave_list}},
        {!is_kept, {tr("Restore"), .id = DO_RESTORE, .decide = leave_list}},
        {!is_kept || (is_own && is_full), {tr("Delete for good"), .choose = menu_toggle_question}},
    };
    int count = 0;
    int usual = 0;
    for (size_t i = 0; i < SDL_arraysize(all); i++) {
        usual = all[i].applies && all[i].item.is_default ? count : usual;
        if (all[i].applies)
            buttons[count++] = all[i].item;
    }
    buttons[usual].is_default = true;
    buttons[usual].accent = ACCENT_MAIN;
    return count;
}

/* Cuts the largest card that leaves room for the rest off `room`. */
static Rect cut_card(Rect *room, bool is_portrait) {
    double width = rect_width(*room) - (is_portrait ? 0 : BUTTONS_WIDTH + GAP);
    const double height = rect_height(*room) - (is_portrait ? rect_span(5, TOUCH_SIZE) : 0);
    width -= real_max(card_height_for(width) - height, 0) * COURT_WIDTH / COURT_HEIGHT;
    const Vec2 size = {width, card_height_for(width)};
    return rect_limit_size(is_portrait ? rect_cut_top(room, size.y) : rect_cut_left(room, size.x),
                           size);
}

/* The buttons go two to a row. If they are odd in number, the first has a row to itself. */
static void list(void *self, Menu *menu) {
    ThingScreen *screen = self;
    MenuItem buttons[BUTTON_LIMIT];
    if (things_of(screen)->count == 0)
        return;
    if (menu->state->is_asking) { /* away from the buttons, so that more clicks do not answer it */
        menu_ask(menu, (Question){tr("Delete it for good?"),
                                  .answers = {{tr("Keep"), .choose = menu_toggle_question},
                                              {tr("Delete"), .id = DO_DELETE_FOR_GOOD,
                                               .decide = leave_list}}});
        return;
    }
    Rect room = panel_content_area(menu->canvas);
    const bool is_portrait = rect_is_portrait(room);
    room = rect_limit_size(room, is_portrait ? MAX_PORTRAIT : MAX_LANDSCAPE);
    menu_add_header(menu, rect_cut_top(&room, TOUCH_SIZE),
                    selected(screen)->is_match ? tr("Match") : tr("Arena"));
    screen->card = cut_card(&room, is_portrait);
    const int count = buttons_for(screen, buttons);
    const int rows = (count + 1) / 2;
    const Rect place = rect_cut_bottom(&room, rect_span(rows, TOUCH_SIZE));
    screen->facts = rect_inset(room, 4);
    for (int i = 0; i < count; i++)
        menu_add(menu,
                 i == 0 && count % 2 ? rect_cell(place, 1, rows, 0)
                                     : rect_cell(place, 2, rows, i + count % 2),
                 buttons[i]);
}

/* These two each make a paragraph, which may be "". */
static Phrase what_it_is(const Thing *thing) {
    const RecordingInfo *info = &thing->info;
    if (!thing->is_match || thing->error)
        return phrase_of(thing->error ? thing->error : thing->about);
    return tr_format(
        info->rule_set == RULES_SMASH
            /* TRANSLATORS: who played, as "Ann v Ben"; the arena; and a count of hits. */
            ? TR_MARK("%s, in %s, by smash rules. The longest rally was %d.")
            : TR_MARK("%s, in %s, by classic rules. The longest rally was %d."),
        things_who_played(info).text, things_where_played(info),
        (int)SDL_min(info->standing.longest_rally, SDL_MAX_SINT32));
}

static Phrase where_it_is(const Thing *thing) {
    char date[DATE_SIZE];
    if (thing->where == KEPT_DELETED) /* TRANSLATORS: a date and time. */
        return tr_format("Deleted %s", library_date(thing->deleted_at / 1000, DATE_TO_READ, date));
    if (thing->where == KEPT_ELSEWHERE) /* TRANSLATORS: a file's path. */
        return tr_format("From %s", thing->path);
    if (thing->where != KEPT_IN_FOLDER || thing->error)
        return (Phrase){""};
    return tr_format("%s",
                     thing->is_match ? thing->file_name : tr("Your own arenas set no records"));
}

static void draw_fact(Canvas *canvas, const char *fact, Rect *room, Color color) {
    label_draw_paragraph(
        canvas, fact, room,
        (TextStyle){rect_height(*room) > 130 ? 17 : SMALL_TEXT, color, ALIGN_LEFT, 0});
}

static void draw(void *self, const Menu *menu) {
    ThingScreen *screen = self;
    Canvas *canvas = menu->canvas;
    CardPainter painter = {0};
    if (menu->count == 0 || menu->state->is_asking)
        return;
    const Thing *thing = selected(screen);
    Rect room = screen->facts;
    widget_draw(canvas, &(Widget){WIDGET_TILE, screen->card, .label = ""}, false);
    card_draw(&painter, canvas, thing, screen->card, false);
    cards_free(&painter);
    draw_fact(canvas, what_it_is(thing).text, &room,
              thing->error ? canvas->theme->highlight : canvas->theme->text);
    draw_fact(canvas, where_it_is(thing).text, &room, canvas->theme->muted);
}

static Action update(void *self, double seconds) {
    const ThingScreen *screen = self;
    const bool is_listed_again = things_update(things_of(screen), seconds);
    if (!things_of(screen)->has_lost_selected)
        return redraw_if(is_listed_again);
    notice_show(screen->context->notice, tr("It is no longer there"));
    return action_of(ACTION_BACK);
}

const Screen THING_SCREEN = {sizeof(ThingScreen), .on_back = ACTION_BACK, .update = update,
                             .list = list, .draw_tiles = draw};
