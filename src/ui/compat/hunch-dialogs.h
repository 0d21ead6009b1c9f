/* Questions, notices and About: the only users of the dialog classes that current libadwaita
 * deprecates, and for which the oldest supported one has no successor. */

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
} HunchQuestion;

void hunch_ask (GtkWidget *asker, const HunchQuestion *question);
void hunch_show_error (GtkWidget *parent, const char *heading, const char *body);
void hunch_show_about (GtkWidget *parent);

/* Shows a GtkWindow over that of @parent, with which it goes. */
void hunch_present_dialog (GtkWidget *parent, gpointer dialog);

G_END_DECLS
