#include "ui/mastermind/hunch-note-cell.h"

#include "ui/mastermind/hunch-note-art.h"
#include "ui/mastermind/hunch-vector-art.h"
#include "ui/widgets/hunch-widget-utils.h"

#define SMALL_PEG 0.68
#define FAINT_ALPHA 0.6F

struct _HunchNoteCell
{
  GtkButton parent_instance;

  HunchColor color;
  HunchNoteLook look;
  char *count;
};

G_DEFINE_FINAL_TYPE (HunchNoteCell, hunch_note_cell, GTK_TYPE_BUTTON)

static void
draw_faint_cross (cairo_t *cr, GdkRGBA color, double reach)
{
  color.alpha *= FAINT_ALPHA;
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 0.14);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, -reach, -reach);
  cairo_line_to (cr, reach, reach);
  cairo_move_to (cr, reach, -reach);
  cairo_line_to (cr, -reach, reach);
  cairo_stroke (cr);
}

static void
hunch_note_cell_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchNoteCell *self = HUNCH_NOTE_CELL (widget);
  double width = gtk_widget_get_width (widget);
  double side = MIN (gtk_widget_get_height (widget), width);
  double middle = gtk_widget_get_height (widget) / 2.0;
  gboolean is_small = self->look == HUNCH_NOTE_LOOK_POSSIBLE && self->count == NULL;
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  hunch_art_enter_cell (cr, self->count != NULL ? side / 2 : width / 2, middle, side);
  if (self->look >= HUNCH_NOTE_LOOK_CROSSED)
    draw_faint_cross (cr, hunch_widget_get_color (widget),
                      self->look == HUNCH_NOTE_LOOK_CROSSED ? 0.3 : 0.01);
  else
    hunch_art_draw_note (cr, self->color, self->look == HUNCH_NOTE_LOOK_STRUCK,
                         is_small ? SMALL_PEG : 1);
  cairo_restore (cr);

  if (self->count != NULL)
    hunch_art_write (cr, widget, self->count, (side + width) / 2 - 1, middle);
  cairo_destroy (cr);
}

static void
hunch_note_cell_finalize (GObject *object)
{
  g_free (HUNCH_NOTE_CELL (object)->count);

  G_OBJECT_CLASS (hunch_note_cell_parent_class)->finalize (object);
}

static void
hunch_note_cell_class_init (HunchNoteCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_note_cell_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = hunch_note_cell_snapshot;
  /* Orca would read a push button's new name, on top of what is said of the mark. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
hunch_note_cell_init (HunchNoteCell *self)
{
}

GtkWidget *
hunch_note_cell_new (guint peg, HunchColor color)
{
  HunchNoteCell *self =
      g_object_new (HUNCH_TYPE_NOTE_CELL, "focus-on-click", FALSE, "hexpand", TRUE, NULL);

  self->color = color;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "(uu)", peg, color);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "notes.mark");
  return GTK_WIDGET (self);
}

void
hunch_note_cell_show (HunchNoteCell *self, HunchNoteLook look, const char *count)
{
  if (look == self->look && g_strcmp0 (count, self->count) == 0)
    return;

  self->look = look;
  g_free (self->count);
  self->count = g_strdup (count);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
