#include "ui/mastermind/hunch-turns-picture.h"

#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

struct _HunchTurnsPicture
{
  GtkWidget parent_instance;

  HunchCodeRules rules;
  HunchTurn turns[HUNCH_MAX_TRIES];
  guint n_turns;
};

G_DEFINE_FINAL_TYPE (HunchTurnsPicture, hunch_turns_picture, GTK_TYPE_WIDGET)

static void
hunch_turns_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchTurnsPicture *self = HUNCH_TURNS_PICTURE (widget);
  double height = gtk_widget_get_height (widget);
  guint n_pegs = self->rules.n_pegs;
  double n_cells = n_pegs + hunch_art_get_pins_width (n_pegs);
  double side = MIN (height / MAX (self->n_turns, 1), gtk_widget_get_width (widget) / n_cells);
  double left = (gtk_widget_get_width (widget) - side * n_cells) / 2;
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  for (guint row = 0; row < self->n_turns; row++)
    {
      double y = height / 2 + (self->n_turns / 2.0 - row - 0.5) * side;

      for (guint peg = 0; peg < n_pegs; peg++)
        {
          hunch_art_enter_cell (cr, left + (peg + 0.5) * side, y, side);
          hunch_art_draw_peg (cr, self->turns[row].guess.pegs[peg], 0);
          cairo_restore (cr);
        }

      hunch_art_enter_cell (cr, left + (n_pegs + n_cells) / 2 * side, y, side);
      hunch_art_draw_pins (cr, n_pegs, self->turns[row].pins, 1);
      cairo_restore (cr);
    }

  cairo_destroy (cr);
}

static void
hunch_turns_picture_class_init (HunchTurnsPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_turns_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "turns-picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hunch_turns_picture_init (HunchTurnsPicture *self)
{
}

void
hunch_turns_picture_show (HunchTurnsPicture *self,
                          const HunchCodeRules *rules,
                          const HunchTurn *turns,
                          guint n_turns)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint row = 0; row < n_turns; row++)
    {
      g_autofree char *guess = hunch_code_describe (rules, &turns[row].guess);
      g_autofree char *pins = hunch_pins_describe (turns[row].pins);

      g_string_append_printf (text, "%s: %s\n", guess, pins);
    }

  self->rules = *rules;
  self->n_turns = n_turns;
  memcpy (self->turns, turns, n_turns * sizeof *turns);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), text->str);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
