#include "ui/mastermind/hunch-notes-grid.h"

#include "ui/mastermind/hunch-code-step-text.h"
#include "ui/mastermind/hunch-note-cell.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchNotesGrid
{
  HunchContainer parent_instance;

  GtkGrid *grid;
  HunchCodeRules rules;
  /* The one cell that Tab stops at. */
  GtkWidget *last_focused;
};

/* The player's marks, and those that a remark lays over them. */
typedef struct
{
  HunchCodeNotes own;
  HunchCodeNotes grounds;
  HunchCodeNotes supposed;
  HunchCodeNotes news;
  /* All that holds for the moment. */
  HunchCodeNotes all;
  const HunchCodeClaim *doubted;
} Layers;

G_DEFINE_FINAL_TYPE (HunchNotesGrid, hunch_notes_grid, HUNCH_TYPE_CONTAINER)

static guint
get_peg (guint column)
{
  return column == 0 ? HUNCH_ANY_PEG : column - 1;
}

static void
build (HunchNotesGrid *self, const HunchCodeRules *rules)
{
  GtkWidget *child;

  self->rules = *rules;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);

  gtk_grid_attach (self->grid,
                   g_object_new (GTK_TYPE_LABEL, "label", _ ("Notes"), "xalign", 0.0, NULL), 0, 0,
                   1, 1);
  for (guint column = 0; column <= rules->n_pegs; column++)
    {
      g_autofree char *number = g_strdup_printf ("%u", column);

      if (column > 0)
        gtk_grid_attach (self->grid, gtk_label_new (number), (int) column, 0, 1, 1);

      for (guint color = 0; color < rules->n_colors; color++)
        {
          GtkWidget *cell = hunch_note_cell_new (get_peg (column), color);

          gtk_widget_add_css_class (cell, "own-arrow-keys");
          hunch_widget_set_css_class (cell, "whole-code", column == 0);
          gtk_grid_attach (self->grid, cell, (int) column, (int) color + 1, 1, 1);
        }
    }

  self->last_focused = gtk_grid_get_child_at (self->grid, 1, 1);
}

static gboolean
is_marked (const HunchCodeNotes *notes, guint peg, HunchColor color)
{
  return peg == HUNCH_ANY_PEG ? notes->wrong_counts[color] != 0
                              : hunch_code_notes_get_mark (notes, peg, color) != HUNCH_MARK_NONE;
}

static HunchNoteLook
choose_look (const Layers *layers, guint peg, HunchColor color)
{
  gboolean is_new = is_marked (&layers->news, peg, color);
  HunchMark mark = hunch_code_notes_get_mark (is_new ? &layers->news : &layers->all, peg, color);

  if (mark == HUNCH_MARK_YES)
    return HUNCH_NOTE_LOOK_CERTAIN;
  if (mark == HUNCH_MARK_NO)
    return is_new || peg == HUNCH_ANY_PEG ? HUNCH_NOTE_LOOK_STRUCK : HUNCH_NOTE_LOOK_CROSSED;
  if (peg != HUNCH_ANY_PEG &&
      (layers->all.yes[peg] != 0 || hunch_code_notes_get_absent (&layers->all) & 1U << color))
    return HUNCH_NOTE_LOOK_GONE;

  return HUNCH_NOTE_LOOK_POSSIBLE;
}

static void
show_cell (HunchNotesGrid *self, const Layers *layers, guint column, HunchColor color)
{
  GtkWidget *cell = gtk_grid_get_child_at (self->grid, (int) column, (int) color + 1);
  guint peg = get_peg (column);
  HunchNoteLook look = choose_look (layers, peg, color);
  g_autofree char *name = hunch_code_note_describe (&self->rules, &layers->own, peg, color);
  g_autofree char *count = NULL;

  if (peg == HUNCH_ANY_PEG)
    count = hunch_counts_to_text (&self->rules, hunch_code_rules_get_counts (&self->rules) &
                                                    ~layers->all.wrong_counts[color]);

  hunch_note_cell_show (HUNCH_NOTE_CELL (cell), look, count);
  hunch_widget_set_accessible_label (cell, name);
  hunch_widget_set_css_class (cell, "certain", look == HUNCH_NOTE_LOOK_CERTAIN);
  hunch_widget_set_css_class (cell, "ground", is_marked (&layers->grounds, peg, color));
  hunch_widget_set_css_class (cell, "supposed", is_marked (&layers->supposed, peg, color));
  hunch_widget_set_css_class (cell, "new", is_marked (&layers->news, peg, color));
  hunch_widget_set_css_class (cell, "doubted",
                              layers->doubted != NULL && layers->doubted->peg == peg &&
                                  layers->doubted->color == color);
}

static void
lay_over (Layers *layers, const HunchCodeRemark *remark)
{
  const HunchCodeRules *rules = &remark->rules;

  hunch_code_facts_write_notes (&remark->grounds, rules, &layers->grounds);
  hunch_code_facts_write_notes (&remark->facts, rules, &layers->news);
  hunch_code_facts_write_notes (&remark->facts, rules, &layers->all);
  hunch_code_facts_write_notes (&remark->supposed, rules, &layers->supposed);
  hunch_code_facts_write_notes (&remark->supposed, rules, &layers->all);
  if (hunch_code_remark_doubts_mark (remark))
    layers->doubted = &remark->claim;
}

void
hunch_notes_grid_show (HunchNotesGrid *self,
                       const HunchCodeRules *rules,
                       const HunchCodeNotes *notes,
                       const HunchCodeRemark *remark)
{
  Layers layers = { .own = *notes, .all = *notes };

  if (rules->n_pegs != self->rules.n_pegs || rules->n_colors != self->rules.n_colors)
    build (self, rules);
  self->rules = *rules;
  if (remark != NULL)
    lay_over (&layers, remark);

  for (guint column = 0; column <= rules->n_pegs; column++)
    for (guint color = 0; color < rules->n_colors; color++)
      show_cell (self, &layers, column, color);
}

/* Tab enters and leaves the grid as a whole, and the arrow keys stay inside it. */
static gboolean
hunch_notes_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  HunchNotesGrid *self = HUNCH_NOTES_GRID (widget);
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->grid));
  int column, row;

  if (focused == NULL)
    return gtk_widget_grab_focus (widget);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;

  gtk_grid_query_child (self->grid, focused, &column, &row, NULL, NULL);
  column += (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT);
  row += (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP);
  self->last_focused =
      gtk_grid_get_child_at (self->grid, CLAMP (column, 0, (int) self->rules.n_pegs),
                             CLAMP (row, 1, (int) self->rules.n_colors));
  return gtk_widget_grab_focus (widget);
}

static gboolean
hunch_notes_grid_grab_focus (GtkWidget *widget)
{
  GtkWidget *cell = HUNCH_NOTES_GRID (widget)->last_focused;

  return cell != NULL && gtk_widget_grab_focus (cell);
}

static void
hunch_notes_grid_class_init (HunchNotesGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = hunch_notes_grid_focus;
  widget_class->grab_focus = hunch_notes_grid_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "notes-grid");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
hunch_notes_grid_init (HunchNotesGrid *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 1, "column-spacing", 2, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->grid), GTK_WIDGET (self));
  /* The places run the same way as the board's, in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->grid), GTK_TEXT_DIR_LTR);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), _ ("Notes"));
}
