#include "ui/minehunter/hunch-field-cells.h"

#include <glib/gi18n.h>

#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/widgets/hunch-widget-utils.h"

#define HUNCH_TYPE_CELL_BUTTON (hunch_cell_button_get_type ())
G_DECLARE_FINAL_TYPE (HunchCellButton, hunch_cell_button, HUNCH, CELL_BUTTON, GtkButton)

struct _HunchCellButton
{
  GtkButton parent_instance;

  /* HUNCH_NO_CELL while it waits for another. */
  guint cell;
  /* What its name was made from. */
  HunchCellLook look;
};

struct _HunchFieldCells
{
  HunchContainer parent_instance;

  HunchFieldSize size;
  /* For each cell, its button or NULL. */
  HunchCellButton **by_cell;
  HunchCellButton *current;
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE (HunchCellButton, hunch_cell_button, GTK_TYPE_BUTTON)
G_DEFINE_FINAL_TYPE (HunchFieldCells, hunch_field_cells, HUNCH_TYPE_CONTAINER)

static void
hunch_cell_button_clicked (GtkButton *button)
{
  g_signal_emit (gtk_widget_get_parent (GTK_WIDGET (button)), activated_signal, 0,
                 HUNCH_CELL_BUTTON (button)->cell);
}

static void
hunch_cell_button_class_init (HunchCellButtonClass *klass)
{
  GTK_BUTTON_CLASS (klass)->clicked = hunch_cell_button_clicked;

  /* Not "button", so that the theme has nothing to say about thousands of them. */
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "fieldcell");
  /* Orca would read a push button's new name, on top of what is said of the move. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
hunch_cell_button_init (HunchCellButton *self)
{
  self->cell = HUNCH_NO_CELL;
}

static void
hunch_field_cells_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchFieldCells *self = HUNCH_FIELD_CELLS (widget);

  HUNCH_FOREACH_CHILD (child, widget)
    {
      HunchCellButton *button = HUNCH_CELL_BUTTON (child);
      int column = (int) (button->cell % self->size.width);
      int row = (int) (button->cell / self->size.width);
      int side = width / (int) self->size.width;
      /* At a fractional scale a cell is no whole number of pixels. */
      GtkAllocation place = { column * width / (int) self->size.width,
                              row * height / (int) self->size.height, side, side };

      gtk_widget_measure (GTK_WIDGET (button), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (GTK_WIDGET (button), &place, -1);
    }
}

static void
hunch_field_cells_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  /* The default would visit every button, to find that it has nothing to draw. */
}

static gboolean
hunch_field_cells_grab_focus (GtkWidget *widget)
{
  HunchFieldCells *self = HUNCH_FIELD_CELLS (widget);

  return self->current != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->current));
}

static gboolean
hunch_field_cells_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static void
hunch_field_cells_finalize (GObject *object)
{
  HunchFieldCells *self = HUNCH_FIELD_CELLS (object);

  g_free (self->by_cell);

  G_OBJECT_CLASS (hunch_field_cells_parent_class)->finalize (object);
}

static void
hunch_field_cells_class_init (HunchFieldCellsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = hunch_field_cells_finalize;
  widget_class->size_allocate = hunch_field_cells_size_allocate;
  widget_class->snapshot = hunch_field_cells_snapshot;
  widget_class->grab_focus = hunch_field_cells_grab_focus;
  widget_class->focus = hunch_field_cells_focus;

  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "fieldcells");
}

static void
hunch_field_cells_init (HunchFieldCells *self)
{
  /* The view finds the cell under the pointer by arithmetic, not by trying each button. */
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Minefield"), -1);
}

GtkWidget *
hunch_field_cells_new (void)
{
  return g_object_new (HUNCH_TYPE_FIELD_CELLS, NULL);
}

static void
assign (HunchFieldCells *self, HunchCellButton *button, guint cell, HunchCellLook look)
{
  g_autofree char *name = hunch_field_name_cell (&self->size, cell, &look);

  self->by_cell[cell] = button;
  button->cell = cell;
  button->look = look;
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* The current button stays, as the focus may be on its way to it: a size that has been typed takes
 * effect when the focus leaves its box. */
static void
resize (HunchFieldCells *self, const HunchFieldSize *size)
{
  self->size = *size;
  g_free (self->by_cell);
  self->by_cell = g_new0 (HunchCellButton *, hunch_field_size_count_cells (size));
  if (self->by_cell == NULL)
    self->current = NULL;

  HUNCH_FOREACH_CHILD (child, GTK_WIDGET (self))
    HUNCH_CELL_BUTTON (child)->cell = HUNCH_NO_CELL;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Frees the buttons of the cells that have left the view, and returns them. */
static GPtrArray *
collect_spares (HunchFieldCells *self, const GdkRectangle *in_view)
{
  GPtrArray *spares = g_ptr_array_new ();

  /* Backwards, so that they are handed out again in reading order. */
  for (GtkWidget *child = gtk_widget_get_last_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    {
      HunchCellButton *button = HUNCH_CELL_BUTTON (child);
      gboolean has_cell = button->cell != HUNCH_NO_CELL;

      if (button == self->current ||
          (has_cell &&
           gdk_rectangle_contains_point (in_view, (int) (button->cell % self->size.width),
                                         (int) (button->cell / self->size.width))))
        continue;

      if (has_cell)
        self->by_cell[button->cell] = NULL;
      button->cell = HUNCH_NO_CELL;
      g_ptr_array_add (spares, button);
    }

  return spares;
}

static guint
count_missing (HunchFieldCells *self, const GdkRectangle *in_view, guint current)
{
  int width = (int) self->size.width;
  guint n_missing = 0;

  for (int row = in_view->y; row < in_view->y + in_view->height; row++)
    for (int column = in_view->x; column < in_view->x + in_view->width; column++)
      n_missing += self->by_cell[row * width + column] == NULL;

  if (!gdk_rectangle_contains_point (in_view, (int) current % width, (int) current / width))
    n_missing += self->by_cell[current] == NULL;

  return n_missing;
}

/* Buttons come and go at the front, as GTK counts its way to each one's index for AT-SPI. */
static void
set_n_spares (HunchFieldCells *self, GPtrArray *spares, guint n_spares)
{
  while (spares->len > n_spares)
    {
      GtkWidget *button = g_ptr_array_steal_index (spares, spares->len - 1);

      gtk_widget_insert_after (button, GTK_WIDGET (self), NULL);
      gtk_widget_unparent (button);
    }

  while (spares->len < n_spares)
    {
      GtkWidget *button = g_object_new (HUNCH_TYPE_CELL_BUTTON, NULL);

      gtk_widget_insert_after (button, GTK_WIDGET (self), NULL);
      g_ptr_array_add (spares, button);
    }

  if (n_spares > 0)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
update_cell (HunchFieldCells *self, guint cell, HunchCellLook look, GPtrArray *spares)
{
  HunchCellButton *button = self->by_cell[cell];

  /* These are not spoken, and change for every cell at once. */
  look.note.emphasis = HUNCH_EMPHASIS_NONE;
  if (button == NULL)
    assign (self, g_ptr_array_steal_index (spares, spares->len - 1), cell, look);
  else if (!hunch_cell_look_equal (&look, &button->look))
    assign (self, button, cell, look);
}

static void
make_current (HunchFieldCells *self, HunchCellButton *button)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self));

  self->current = button;
  if (focused != NULL && focused != GTK_WIDGET (button))
    gtk_widget_grab_focus (GTK_WIDGET (button));
}

void
hunch_field_cells_update (HunchFieldCells *self,
                          HunchMinehunterGame *game,
                          const HunchFieldNotes *notes,
                          const GdkRectangle *in_view,
                          guint current)
{
  const HunchFieldSize no_size = { 0 };
  const HunchFieldSize *size =
      game != NULL ? &hunch_minehunter_game_get_settings (game)->size : &no_size;
  g_autoptr (GPtrArray) spares = NULL;

  if (size->width != self->size.width || size->height != self->size.height)
    resize (self, size);
  if (game != NULL && self->current != NULL && self->current->cell == HUNCH_NO_CELL)
    assign (self, self->current, current, hunch_cell_look_get (game, notes, current));

  spares = collect_spares (self, in_view);
  set_n_spares (self, spares, game != NULL ? count_missing (self, in_view, current) : 0);
  if (game != NULL)
    {
      guint left_behind = self->current != NULL ? self->current->cell : current;

      for (int row = in_view->y; row < in_view->y + in_view->height; row++)
        for (int column = in_view->x; column < in_view->x + in_view->width; column++)
          {
            guint cell = row * size->width + column;

            update_cell (self, cell, hunch_cell_look_get (game, notes, cell), spares);
          }

      update_cell (self, left_behind, hunch_cell_look_get (game, notes, left_behind), spares);
      update_cell (self, current, hunch_cell_look_get (game, notes, current), spares);
      make_current (self, self->by_cell[current]);
    }
}

GtkWidget *
hunch_field_cells_get_current (HunchFieldCells *self)
{
  return GTK_WIDGET (self->current);
}
