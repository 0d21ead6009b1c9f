/* Questions, notices and About: the only users of the dialog classes that current libadwaita
 * deprecates, and for which those before 1.5 have no successor. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  /* Plain text, never markup. */
  const char *heading;
  const char *body;
  /* With a mnemonic. Cancel is always offered too. */
  const char *accept_label;
  gboolean destructive;
  /* Each gets the widget that asked. */
  void (*accepted) (gpointer asker);
  /* Optional: a third choice, something to run on Cancel, and a widget below the text. */
  const char *alternative_label;
  void (*alternative) (gpointer asker);
  void (*cancelled) (gpointer asker);
  GtkWidget *extra_child;
  /* Optional: the look of a game. */
  const char *css_class;
} HunchQuestion;

/* Returns the dialog, which belongs to GTK and goes when it is answered. gtk_window_close() answers
 * Cancel; gtk_window_destroy() withdraws the question without an answer. */
GtkWindow *hunch_ask (GtkWidget *asker, const HunchQuestion *question);
void hunch_show_error (GtkWidget *parent, const char *heading, const char *body);
void hunch_show_about (GtkWidget *parent);

/* Shows a GtkWindow over that of @parent, with which it goes. A key that is still held from
 * before does nothing in it. */
void hunch_present_dialog (GtkWidget *parent, gpointer dialog);

G_END_DECLS
