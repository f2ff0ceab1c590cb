/* What the workshop asks before work could be lost. Its struct is the WorkshopDocument, and its
   subject the WorkQuestion. */
#ifndef PONG_APP_WORKSHOP_FILE_SCREENS_H
#define PONG_APP_WORKSHOP_FILE_SCREENS_H

#include "app/common/screen.h"

extern const Screen WORKSHOP_QUESTION_SCREEN;

#endif
