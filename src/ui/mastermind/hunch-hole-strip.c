#include "ui/mastermind/hunch-hole-strip.h"

#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-peg-button.h"
#include "ui/widgets/hunch-widget-utils.h"

struct _HunchHoleStrip
{
  GtkGrid parent_instance;

  guint row;
  guint n_pegs;
};

G_DEFINE_FINAL_TYPE (HunchHoleStrip, hunch_hole_strip, GTK_TYPE_GRID)

GtkWidget *
hunch_hole_strip_get_hole (HunchHoleStrip *self, guint hole)
{
  return gtk_grid_get_child_at (GTK_GRID (self), (int) hole, 0);
}

static HunchPeg *
get_peg (HunchHoleStrip *self, guint hole)
{
  return hunch_peg_button_get_peg (HUNCH_PEG_BUTTON (hunch_hole_strip_get_hole (self, hole)));
}

void
hunch_hole_strip_set_holes (HunchHoleStrip *self, guint row, guint n_pegs)
{
  for (guint hole = 0; hole < self->n_pegs; hole++)
    gtk_grid_remove (GTK_GRID (self), hunch_hole_strip_get_hole (self, hole));

  self->row = row;
  self->n_pegs = n_pegs;
  for (guint hole = 0; hole < n_pegs; hole++)
    gtk_grid_attach (GTK_GRID (self), hunch_peg_button_new_hole (row, hole), (int) hole, 0, 1, 1);
}

static void
show_hole (HunchHoleStrip *self, guint hole, HunchColor color, HunchPegMark mark, gboolean editable)
{
  GtkWidget *button = hunch_hole_strip_get_hole (self, hole);
  g_autofree char *name = hunch_describe_hole (self->row, hole, color);

  hunch_peg_show (get_peg (self, hole), color, mark);
  hunch_widget_set_accessible_label (button, name);
  gtk_widget_set_focusable (button, editable);
}

void
hunch_hole_strip_show_code (HunchHoleStrip *self, const HunchCode *code)
{
  for (guint hole = 0; hole < self->n_pegs; hole++)
    {
      show_hole (self, hole, code->pegs[hole], HUNCH_PEG_MARK_NONE, FALSE);
      hunch_peg_set_preview (get_peg (self, hole), HUNCH_COLOR_NONE, HUNCH_PEG_MARK_NONE);
    }
}

void
hunch_hole_strip_show_draft (HunchHoleStrip *self, HunchMastermindGame *game)
{
  const HunchDraft *draft = hunch_mastermind_game_get_draft (game);
  HunchColor selected = hunch_mastermind_game_get_selected_color (game);
  gboolean holds = hunch_mastermind_game_get_tool (game) == HUNCH_PEG_TOOL_HOLD;

  for (guint hole = 0; hole < self->n_pegs; hole++)
    {
      HunchColor color = draft->row.pegs[hole];

      show_hole (self, hole, color,
                 draft->held & 1U << hole ? HUNCH_PEG_MARK_HELD : HUNCH_PEG_MARK_NONE, TRUE);
      hunch_peg_set_preview (
          get_peg (self, hole), holds || color == selected ? HUNCH_COLOR_NONE : selected,
          holds && color != HUNCH_COLOR_NONE ? HUNCH_PEG_MARK_HELD : HUNCH_PEG_MARK_NONE);
    }
}

void
hunch_hole_strip_cheer (HunchHoleStrip *self, guint delay_ms)
{
  for (guint hole = 0; hole < self->n_pegs; hole++)
    hunch_peg_cheer (get_peg (self, hole), delay_ms + hole * HUNCH_CHEER_INTERVAL_MS);
}

static void
hunch_hole_strip_class_init (HunchHoleStripClass *klass)
{
}

static void
hunch_hole_strip_init (HunchHoleStrip *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  /* In every language, so that the arrow keys move the dot as they point. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}
