/* The mark of base/translation.h, which this layer may not include. Whoever draws a marked text
   passes it to tr. */
#ifndef PONG_GAME_TRANSLATABLE_H
#define PONG_GAME_TRANSLATABLE_H

#define TR_MARK(english) english

#endif
