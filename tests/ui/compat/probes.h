/* A probe uses GTK or libadwaita without any of Hunch, and tells whether a fault is there. Each
 * has a process of its own, so it may crash and need not tidy up. */

#pragma once

#include <adwaita.h>

typedef enum
{
  GTK,
  ADWAITA,
} Library;

typedef struct
{
  const char *name;
  gboolean (*shows_fault) (void);
  /* The minor versions that are known to have the fault. */
  Library library;
  guint first;
  guint last;
  /* Where the fault ends the process: a pattern for its standard error. */
  const char *last_words;
  /* A version between the first and the last that does not have it. */
  guint except;
} Probe;

/* Each ends with an entry that has no name. */
extern const Probe accessibility_probes[];
extern const Probe dialog_probes[];
extern const Probe input_probes[];
extern const Probe layout_probes[];
extern const Probe start_probes[];

/* Long enough for GTK to have done whatever it was going to, on a busy machine too. */
void settle (void);
/* Returns once @window is drawn and has the keyboard. */
GtkWindow *show_window (gpointer window);
GtkWindow *show_in_window (gpointer child);
/* The first widget of @type within @widget, which must have one. */
gpointer find_child (gpointer widget, GType type);
/* A handler to connect swapped. */
void count (int *counter);
/* Whether the libraries that are running lack this function. */
gboolean lacks (const char *function);
