#include "ui/mastermind/hunch-peg.h"

#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-transition.h"
#include "ui/widgets/hunch-widget-utils.h"

#define SETTLE_MS 180

struct _HunchPeg
{
  GtkWidget parent_instance;

  HunchColor color;
  HunchPegMark mark;
  HunchTransition settling;
};

G_DEFINE_FINAL_TYPE (HunchPeg, hunch_peg, GTK_TYPE_WIDGET)

static void
hunch_peg_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchPeg *self = HUNCH_PEG (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  hunch_art_enter_cell (cr, width / 2.0, height / 2.0, MIN (width, height));
  if (self->color == HUNCH_COLOR_NONE)
    hunch_art_draw_hole (cr);
  else
    hunch_art_draw_peg (cr, self->color, 1 - hunch_transition_get_value (&self->settling));

  if (self->mark == HUNCH_PEG_MARK_HELD)
    hunch_art_draw_hold_mark (cr);
  else if (self->mark == HUNCH_PEG_MARK_CROSSED_OUT)
    hunch_art_draw_cross_mark (cr);

  cairo_restore (cr);
  cairo_destroy (cr);
}

static void
hunch_peg_dispose (GObject *object)
{
  hunch_transition_clear (&HUNCH_PEG (object)->settling);

  G_OBJECT_CLASS (hunch_peg_parent_class)->dispose (object);
}

static void
hunch_peg_class_init (HunchPegClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_peg_dispose;
  widget_class->snapshot = hunch_peg_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_peg_init (HunchPeg *self)
{
  self->color = HUNCH_COLOR_NONE;
}

GtkWidget *
hunch_peg_new (HunchColor color, int size)
{
  HunchPeg *self =
      g_object_new (HUNCH_TYPE_PEG, "width-request", size, "height-request", size, NULL);

  self->color = color;
  return GTK_WIDGET (self);
}

HunchColor
hunch_peg_get_color (HunchPeg *self)
{
  return self->color;
}

void
hunch_peg_show (HunchPeg *self, HunchColor color, HunchPegMark mark)
{
  if (color == self->color && mark == self->mark)
    return;

  if (color != self->color && color != HUNCH_COLOR_NONE)
    hunch_transition_play (&self->settling, GTK_WIDGET (self), SETTLE_MS);

  self->color = color;
  self->mark = mark;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
