/* Listens to a session, and puts what happens into words: for the page to show, and for a screen
 * reader. */

#pragma once

#include <gtk/gtk.h>

#include "ui/feedback/hunch-game-text.h"

G_BEGIN_DECLS

/* Properties: session; and, read-only and never NULL, status, advice-title, advice, next-label,
 * ending-title, ending, new-record, standing, review-title, review and practice. */
#define HUNCH_TYPE_NARRATOR (hunch_narrator_get_type ())
G_DECLARE_FINAL_TYPE (HunchNarrator, hunch_narrator, HUNCH, NARRATOR, GObject)

/* It speaks in the window of @widget. */
HunchNarrator *hunch_narrator_new (const HunchGameText *text, GtkWidget *widget);

/* Speaks @text, and shows it in the status line until the next move. */
void hunch_narrator_report (HunchNarrator *self, const char *text);

G_END_DECLS
