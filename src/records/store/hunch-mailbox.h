/* Carries news of the records from any thread to the main loop. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

typedef struct HunchMailbox HunchMailbox;

/* Emits "notice" with a text, and "changed", on @receiver, which must outlive the mailbox. */
HunchMailbox *hunch_mailbox_new (GObject *receiver);
void hunch_mailbox_free (HunchMailbox *self);

/* The order of the arguments suits callbacks. The same notice is given only once, and changes that
 * come together are told as one. */
void hunch_mailbox_post_notice (const char *text, gpointer mailbox);
void hunch_mailbox_post_change (gpointer mailbox);

G_END_DECLS
