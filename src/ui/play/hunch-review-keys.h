/* Which key is which of the review's actions. */

#pragma once

#include "ui/widgets/hunch-keys.h"

G_BEGIN_DECLS

/* TRUE if the key is one of them. */
gboolean
hunch_review_press_key (GActionMap *actions, const HunchKey *key, GtkTextDirection direction);

G_END_DECLS
