/* What the dragging of pegs and of flags has in common. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* These take the controller over. Either widget may be hidden in the middle of a drag, and
 * Escape cancels one. */
void hunch_drag_add_source (GtkWidget *widget, GtkDragSource *source);
void hunch_drag_add_target (GtkWidget *widget, GtkDropTarget *target);

/* Keeps a drag sound when it reaches @window by accident. For every window. */
void hunch_drag_guard_window (GtkWindow *window);

/* Centres @icon, which is @size pixels square, on the pointer. It gets @backing_class, which must
 * make it opaque, on a display that would show transparent pixels as black. */
void hunch_drag_set_icon (GdkDrag *drag, GtkWidget *icon, int size, const char *backing_class);

G_END_DECLS
