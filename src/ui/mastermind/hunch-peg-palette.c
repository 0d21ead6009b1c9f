#include "ui/mastermind/hunch-peg-palette.h"

#include "ui/mastermind/hunch-peg-button.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchPegPalette
{
  GtkGrid parent_instance;

  GtkWidget *buttons[HUNCH_MAX_COLORS];
  guint n_colors;
};

G_DEFINE_FINAL_TYPE (HunchPegPalette, hunch_peg_palette, GTK_TYPE_GRID)

static HunchPeg *
get_peg (HunchPegPalette *self, HunchColor color)
{
  return hunch_peg_button_get_peg (HUNCH_PEG_BUTTON (self->buttons[color]));
}

void
hunch_peg_palette_set_colors (HunchPegPalette *self,
                              guint n_colors,
                              GtkOrientation orientation,
                              guint n_lines)
{
  gboolean upright = orientation == GTK_ORIENTATION_VERTICAL;
  guint line_length = (n_colors + n_lines - 1) / n_lines;

  for (HunchColor color = 0; color < self->n_colors; color++)
    gtk_grid_remove (GTK_GRID (self), self->buttons[color]);

  self->n_colors = n_colors;
  for (HunchColor color = 0; color < n_colors; color++)
    {
      int line = (int) (color / line_length);
      int place = (int) (color % line_length);

      self->buttons[color] = hunch_peg_button_new_color (color, upright ? GTK_ORIENTATION_HORIZONTAL
                                                                        : GTK_ORIENTATION_VERTICAL);
      gtk_grid_attach (GTK_GRID (self), self->buttons[color], upright ? line : place,
                       upright ? place : line, 1, 1);
    }
}

void
hunch_peg_palette_update (HunchPegPalette *self, HunchMastermindGame *game, gboolean editable)
{
  guint crossed_out = hunch_code_notes_get_absent (&hunch_mastermind_game_get_draft (game)->notes);
  HunchPegTool tool = hunch_mastermind_game_get_tool (game);

  for (HunchColor color = 0; color < self->n_colors; color++)
    {
      GtkWidget *button = self->buttons[color];
      gboolean selected = editable && tool == HUNCH_PEG_TOOL_PLACE &&
                          color == hunch_mastermind_game_get_selected_color (game);

      hunch_peg_show (get_peg (self, color), color,
                      crossed_out & 1U << color ? HUNCH_PEG_MARK_CROSSED_OUT : HUNCH_PEG_MARK_NONE);
      hunch_peg_set_preview (get_peg (self, color), HUNCH_COLOR_NONE,
                             tool == HUNCH_PEG_TOOL_CROSS ? HUNCH_PEG_MARK_CROSSED_OUT
                                                          : HUNCH_PEG_MARK_NONE);
      hunch_peg_set_raised (get_peg (self, color), selected);
      if (selected != gtk_widget_has_css_class (button, "selected"))
        gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                                     selected, -1);
      hunch_widget_set_css_class (button, "selected", selected);
    }

  gtk_widget_set_sensitive (GTK_WIDGET (self), editable);
}

static void
hunch_peg_palette_class_init (HunchPegPaletteClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hunch_peg_palette_init (HunchPegPalette *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), _ ("Palette"));
}
