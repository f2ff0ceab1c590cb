#include "app/things/transfer_screen.h"

#include "app/common/menu.h"
#include "app/common/roster.h"
#include "app/common/sharing.h"
#include "app/match/current.h"
#include "app/match/library.h"
#include "app/system/platform.h"
#include "app/workshop/workshop.h"
#include "config/safe_write.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

#include <string.h>

static const Vec2 MAX_LANDSCAPE = {760, 340};
static const Vec2 MAX_PORTRAIT = {480, 520};

static Home home_of(const Context *context) {
    return (Home){context->options->values->run.config, platform_match_is_stored};
}

/* On this screen the report stays, as it may hold a path. Elsewhere it is a notice. */
static void show_report(TransferScreen *screen) {
    if (screen->context->top->id == SCREEN_TRANSFER)
        notice_hide(screen->context->notice);
    else
        notice_warn(screen->context->notice, &screen->report);
}

/* Taking everything out ------------------------------------------------------------------------ */

/* `path` gets the file's name in a browser. */
static bool hand_over(TransferScreen *screen, const Packer *file, char path[PATH_SIZE]) {
    char date[DATE_SIZE];
    char folder[PATH_SIZE] = "";
    TextBuffer stem;
    text_set(&stem, "pong-backup-%s",
             library_date((int64_t)os_wall_clock(), DATE_FOR_A_FILE, date));
    if (platform_is_browser()) {
        text_append(&stem, ".zip");
        SDL_strlcpy(path, stem.text, PATH_SIZE);
        platform_share_file(path, file->bytes, file->size);
        return true;
    }
    const bool has_folder =
        path_beside(screen->context->options->folder->path, "backups", folder) &&
        os_make_folder(folder);
    text_set(&stem, "%s/%s", folder, stem.text);
    if (!has_folder || !output_file_create(&(NumberedNames){stem.text, ".zip", .next = 0},
                                           (const char *)file->bytes, file->size, path))
        return error_set_errno(&screen->report, "%s", folder);
    SDL_strlcpy(screen->backups, folder, PATH_SIZE);
    return true;
}

static void back_up(void *self) {
    TransferScreen *screen = self;
    const Workshop *workshop = screen->context->workshop;
    Error *report = &screen->report;
    char path[PATH_SIZE];
    Packer file = {0};
    Contents contents;
    progress_save(&screen->context->current->progress);
    current_cup_flush(screen->context->cup);
    roster_refresh(screen->context->roster);
    if (backup_make(home_of(screen->context), &file, &contents, report) &&
        hand_over(screen, &file, path)) {
        /* TRANSLATORS: a list follows, as after "Put back ". */
        error_set(report, "The backup has ");
        contents_describe(contents, report);
        if (workshop_has_unsaved(workshop) || document_has_autosaves(&workshop->document))
            error_append(report, ", but not your unsaved work in the Workshop");
        error_append(report, ". On the other device, open this file in the game: %s", path);
    } else {
        error_prefix(report, "No backup was made: ");
    }
    pack_free(&file);
    show_report(screen);
}

static void show_backups(void *self) {
    const TransferScreen *screen = self;
    if (!platform_show_folder(screen->backups))
        notice_show(screen->context->notice, tr("The folder could not be opened"));
}

/* Putting it back ------------------------------------------------------------------------------ */

/* On entry, the report has the reason. */
static void abandon_restore(TransferScreen *screen) {
    const FileList *matches = &screen->restore.added[THING_MATCH];
    restore_undo(&screen->restore);
    for (int i = 0; i < matches->count; i++)
        platform_match_changed(matches->all[i].path);
    restore_close(&screen->restore);
    error_prefix(&screen->report, "Nothing was put back from %s: ", screen->source.text);
    show_report(screen);
}

static void blame_storage(TransferScreen *screen, const char *failure) {
    if (failure)
        screen->report = error_of_marked(failure);
}

bool transfer_begin_restore(TransferScreen *screen, const char *path) {
    Restore *restore = &screen->restore;
    if (screen->is_restoring) {
        notice_show(screen->context->notice, tr("Another backup is still being put back"));
        return false;
    }
    screen->source = excerpt(os_file_name(path));
    screen->backups[0] = '\0';
    const bool is_open = restore_open(restore, home_of(screen->context), path, &screen->report);
    if (platform_is_browser()) /* it is the page's copy, which takes up memory */
        (void)os_remove_file(path);
    if (!is_open || !restore_add_things(restore, &screen->report)) {
        blame_storage(screen, is_open ? platform_storage_error() : NULL);
        abandon_restore(screen);
        return false;
    }
    const FileList *matches = &restore->added[THING_MATCH];
    for (int i = 0; i < matches->count; i++)
        platform_store_matches(matches->all[i].path, matches->count - 1 - i);
    error_set(&screen->report, "Putting back %s", screen->source.text);
    screen->is_restoring = true;
    return matches->count == 0 || !platform_is_browser();
}

OptionSet transfer_finish_restore(TransferScreen *screen, const char *failure) {
    const Context *context = screen->context;
    Restore *restore = &screen->restore;
    screen->is_restoring = false;
    if (failure || !restore_merge(restore, &screen->report)) {
        blame_storage(screen, failure ? failure : platform_storage_error());
        abandon_restore(screen);
        return 0;
    }
    records_merge(&context->current->progress.records, &restore->records);
    roster_refresh(context->roster);
    const OptionSet changed = user_options_adopt(context->options, &restore->settings);
    restore_describe(restore, &screen->report);
    restore_close(restore);
    show_report(screen);
    return changed;
}

/* The screen ----------------------------------------------------------------------------------- */

static Action open_file(void *self, int id) {
    const TransferScreen *screen = self;
    (void)id;
    if (!platform_is_browser())
        return action_with(ACTION_OPEN, SCREEN_PICK_FILE);
    if (!platform_pick_files())
        notice_show(screen->context->notice,
                    tr("The browser opens files only for a tap, click or key"));
    return action_of(ACTION_REDRAW);
}

static void paste_link(void *self) {
    (void)self;
    platform_paste_link();
}

static void enter(void *self) {
    TransferScreen *screen = self;
    screen->report.text[0] = screen->backups[0] = '\0';
}

static void deinit(void *self) {
    restore_close(&((TransferScreen *)self)->restore);
}

static void list(void *self, Menu *menu) {
    TransferScreen *screen = self;
    const MenuItem items[] = {
        {tr("Open a file"), .is_default = true, .decide = open_file},
        {tr("Back up"), .choose = back_up},
        {tr("Paste a link"), .choose = paste_link},
        {sharing_link_label(), .action = ACTION_COPY_LINK},
        {tr("Show folder"), .choose = show_backups},
    };
    const int count = *screen->backups ? 5 : 4;
    Rect room = panel_content_area(menu->canvas);
    const int columns = rect_is_portrait(room) ? 1 : 2;
    room = rect_limit_size(room, columns == 1 ? MAX_PORTRAIT : MAX_LANDSCAPE);
    const int rows = (count + columns - 1) / columns;
    menu_add_header(menu, rect_cut_top(&room, TOUCH_SIZE), tr("In and out"));
    const Rect buttons = rect_cut_top(&room, rect_span(rows, TOUCH_SIZE));
    for (int i = 0; i < count; i++)
        menu_add(menu,
                 i == 4 ? rect_cell(buttons, 1, rows, rows - 1)
                        : rect_cell(buttons, columns, rows, i),
                 items[i]);
    screen->report_place = rect_inset(room, 4);
}

static void draw(void *self, const Menu *menu) {
    const TransferScreen *screen = self;
    const Theme *theme = menu->canvas->theme;
    const Phrase report = error_translate(&screen->report);
    const char *help =
        tr("Open an arena, a match or a backup. A backup is one zip file with your "
           "settings, records, arenas and matches. Opening it adds to what is "
           "here, and overwrites nothing. A link opens the game that the title shows.");
    Rect room = screen->report_place;
    label_draw_paragraph(
        menu->canvas, *report.text ? report.text : help, &room,
        (TextStyle){17, *report.text ? theme->text : theme->muted, ALIGN_CENTER, 0});
}

const Screen TRANSFER_SCREEN = {sizeof(TransferScreen), .on_back = ACTION_BACK, .enter = enter,
                                .deinit = deinit,       .list = list,           .draw_tiles = draw};
