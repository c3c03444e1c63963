/* Labels that name playing cards. */
#pragma once

#include <glib.h>

/* "♥" for hearts, "A" for an ace, and the label itself if it is such as "10♠". Else NULL. */
const char *lab_card_sign(const char *label);
