/* Labels that name playing cards. */
#pragma once

#include <glib.h>

/* "♥" for hearts, the language's letter for a king, the label itself if it is such as "10♠", and
 * else NULL. */
const char *lab_card_sign(const char *label);
