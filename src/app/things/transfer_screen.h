/* "In and out": opens a file, pastes a link, and makes a backup. It also puts a backup back, which
   may be dropped on any screen. The navigator passes its state to the functions below. */
#ifndef PONG_APP_THINGS_TRANSFER_SCREEN_H
#define PONG_APP_THINGS_TRANSFER_SCREEN_H

#include "app/common/screen.h"
#include "record/backup/restore.h"
#include "view/ui/rect.h"

typedef struct {
    Context *context;
    Error report; /* of the last backup or restore, or "" */
    Rect report_place;
    char backups[PATH_SIZE]; /* the folder, once a backup has been written there */

    bool is_restoring;
    Excerpt source; /* the name of the file that is being put back */
    Restore restore;
} TransferScreen;

/* Starts to put a backup back. If this returns true, call transfer_finish_restore at once.
   Otherwise it has failed, or a browser is storing the matches and will say how that went. */
bool transfer_begin_restore(TransferScreen *screen, const char *path);

/* `failure` is why the matches were not stored, or NULL. Returns the settings that have changed. */
OptionSet transfer_finish_restore(TransferScreen *screen, const char *failure);

#endif
