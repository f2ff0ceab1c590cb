/* --backup and --restore. They act on the files beside --config, or else on the user's own. */
#ifndef PONG_RECORD_BACKUP_COMMANDS_H
#define PONG_RECORD_BACKUP_COMMANDS_H

#include "config/option_table.h"

/* Runs whichever is given, and prints a line that says what was done. */
Status backup_run_command(const RunOptions *run, Error *error);

#endif
