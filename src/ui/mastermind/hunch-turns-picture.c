#include "ui/mastermind/hunch-turns-picture.h"

#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

#define ROW_HEIGHT 22

struct _HunchTurnsPicture
{
  GtkWidget parent_instance;

  HunchTurnHistory history;
};

G_DEFINE_FINAL_TYPE (HunchTurnsPicture, hunch_turns_picture, GTK_TYPE_WIDGET)

static void
hunch_turns_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const HunchTurnHistory *history = &HUNCH_TURNS_PICTURE (widget)->history;
  guint n_pegs = history->settings.rules.n_pegs;
  double n_cells = n_pegs + hunch_art_get_pins_width (n_pegs);
  double side = MIN (ROW_HEIGHT, gtk_widget_get_width (widget) / n_cells);
  double left = (gtk_widget_get_width (widget) - side * n_cells) / 2;
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  for (guint row = 0; row < history->n_turns; row++)
    {
      double y = gtk_widget_get_height (widget) - (row + 0.5) * ROW_HEIGHT;

      for (guint peg = 0; peg < n_pegs; peg++)
        {
          hunch_art_enter_cell (cr, left + (peg + 0.5) * side, y, side);
          hunch_art_draw_peg (cr, history->turns[row].guess.pegs[peg], 0);
          cairo_restore (cr);
        }

      hunch_art_enter_cell (cr, left + (n_pegs + n_cells) / 2 * side, y, side);
      hunch_art_draw_pins (cr, n_pegs, history->turns[row].pins, 1);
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
hunch_turns_picture_show (HunchTurnsPicture *self, const HunchTurnHistory *history)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint row = 0; row < history->n_turns; row++)
    {
      g_autofree char *guess =
          hunch_code_describe (&history->settings.rules, &history->turns[row].guess);
      g_autofree char *pins = hunch_pins_describe (history->turns[row].pins);

      g_string_append_printf (text, "%s: %s\n", guess, pins);
    }

  self->history = *history;
  hunch_widget_set_accessible_label (GTK_WIDGET (self), text->str);
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, ROW_HEIGHT * (int) history->n_turns);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
