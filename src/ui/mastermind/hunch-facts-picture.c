#include "ui/mastermind/hunch-facts-picture.h"

#include "ui/mastermind/hunch-code-step-text.h"
#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-note-art.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <math.h>

/* In cells: the gap after the holes, and the room for a count beside its peg. */
#define GAP 0.3
#define COUNT_WIDTH 0.7

struct _HunchFactsPicture
{
  GtkWidget parent_instance;

  HunchCodeRules rules;
  HunchCodeFacts facts;
};

G_DEFINE_FINAL_TYPE (HunchFactsPicture, hunch_facts_picture, GTK_TYPE_WIDGET)

static guint
get_ruled_out (HunchFactsPicture *self, guint peg)
{
  return ((1U << self->rules.n_colors) - 1) & ~self->facts.colors[peg];
}

static double
measure_holes (HunchFactsPicture *self)
{
  for (guint peg = 0; peg < self->rules.n_pegs; peg++)
    if (get_ruled_out (self, peg) != 0)
      return self->rules.n_pegs + GAP;

  return 0;
}

static double
measure_color (HunchFactsPicture *self, HunchColor color)
{
  if (self->facts.counts[color] == hunch_code_rules_get_counts (&self->rules))
    return 0;

  return hunch_code_facts_get_most (&self->facts, color) == 0 ? 1 : 1 + COUNT_WIDTH;
}

static double
measure_cells (HunchFactsPicture *self)
{
  double width = measure_holes (self);

  for (guint color = 0; color < self->rules.n_colors; color++)
    width += measure_color (self, color);

  return width;
}

/* Draws the fewer of the colours that are left and those that are ruled out, in a ring if there
 * are several. */
static void
draw_hole (HunchFactsPicture *self, cairo_t *cr, guint peg)
{
  gboolean is_ruled_out =
      !(self->facts.named & (1U << peg)) &&
      hunch_bits_count (get_ruled_out (self, peg)) <= hunch_bits_count (self->facts.colors[peg]);
  guint colors = is_ruled_out ? get_ruled_out (self, peg) : self->facts.colors[peg];
  guint n_colors = hunch_bits_count (colors);
  double reach = n_colors > 1 ? 0.46 : 0;

  if (n_colors == 0)
    hunch_art_draw_hole (cr);

  for (guint i = 0; colors != 0; colors &= colors - 1, i++)
    {
      double angle = 2 * G_PI * i / n_colors + G_PI / 4;

      hunch_art_enter_cell (cr, -reach * cos (angle), -reach * sin (angle), 2);
      hunch_art_draw_note (cr, __builtin_ctz (colors), is_ruled_out, 1 - 0.9 * reach);
      cairo_restore (cr);
    }
}

static void
hunch_facts_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchFactsPicture *self = HUNCH_FACTS_PICTURE (widget);
  double middle = gtk_widget_get_height (widget) / 2.0;
  double side = MIN (2 * middle, gtk_widget_get_width (widget) / measure_cells (self));
  double x = (gtk_widget_get_width (widget) - side * measure_cells (self)) / 2;
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  for (guint peg = 0; peg < self->rules.n_pegs && measure_holes (self) > 0; peg++)
    {
      hunch_art_enter_cell (cr, x + (peg + 0.5) * side, middle, side);
      draw_hole (self, cr, peg);
      cairo_restore (cr);
    }
  x += measure_holes (self) * side;

  for (guint color = 0; color < self->rules.n_colors; color++)
    {
      g_autofree char *count = hunch_counts_to_text (&self->rules, self->facts.counts[color]);

      if (measure_color (self, color) == 0)
        continue;

      hunch_art_enter_cell (cr, x + side / 2, middle, side);
      hunch_art_draw_note (cr, color, hunch_code_facts_get_most (&self->facts, color) == 0, 1);
      cairo_restore (cr);
      hunch_art_write (cr, widget, count, x + side * (0.9 + COUNT_WIDTH / 2), middle);
      x += measure_color (self, color) * side;
    }

  cairo_destroy (cr);
}

static void
hunch_facts_picture_class_init (HunchFactsPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_facts_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "facts-picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hunch_facts_picture_init (HunchFactsPicture *self)
{
}

void
hunch_facts_picture_show (HunchFactsPicture *self,
                          const HunchCodeRules *rules,
                          const HunchCodeFacts *facts)
{
  g_autofree char *description = hunch_code_facts_describe (facts, rules);

  self->rules = *rules;
  self->facts = *facts;
  hunch_widget_set_accessible_label (GTK_WIDGET (self), description);
  gtk_widget_set_visible (GTK_WIDGET (self), measure_cells (self) > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hunch_facts_picture_show_code (HunchFactsPicture *self,
                               const HunchCodeRules *rules,
                               const HunchCode *code)
{
  g_autofree char *description = hunch_code_describe (rules, code);
  HunchCodeFacts facts = hunch_code_facts_from_code (rules, code);

  hunch_facts_picture_show (self, rules, &facts);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), description);
}
