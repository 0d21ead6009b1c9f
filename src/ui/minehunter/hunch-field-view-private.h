/* What the files of HunchFieldView share. */

#pragma once

#include "ui/minehunter/hunch-field-cells.h"
#include "ui/minehunter/hunch-field-scene.h"
#include "ui/minehunter/hunch-field-scroller.h"
#include "ui/minehunter/hunch-field-view.h"
#include "ui/widgets/hunch-ticker.h"

G_BEGIN_DECLS

typedef struct
{
  /* Where the primary button went down, until that press has been used. */
  guint pressed_cell;
  /* The cell that the last click revealed, if it did. */
  guint revealed_cell;
  /* While this is set the view does not follow the hunter, which would move the field under the
   * pointer. */
  gboolean is_acting;
  /* The last known place in the view. */
  graphene_point_t place;
  double wheel_turns;
  double scale_before_pinch;
} HunchFieldPointer;

struct _HunchFieldView
{
  GtkWidget parent_instance;

  HunchMinehunterGame *game;
  GSignalGroup *game_signals;
  gboolean interactive;
  gboolean flag_mode;

  HunchFieldScene scene;
  HunchFieldScroller *scroller;
  HunchFieldCells *cells;
  GtkWidget *map;
  HunchFieldPointer pointer;
  /* The cell with the focus: the hunter's, except in the middle of a run. Each move of the focus
   * has GTK restyle the whole window, and a screen reader start a name that it cannot finish. */
  guint current;

  GtkScrollablePolicy scroll_policies[HUNCH_N_AXES];

  /* From a move that uncovered many cells until the game says that it has changed. */
  gboolean has_flooded;
  guint cells_source;
  HunchTicker ticker;
};

/* hunch-field-view-pointer.c */
void hunch_field_view_add_gestures (HunchFieldView *self);
/* What a click does, also when assistive technology makes it. */
void hunch_field_view_click (HunchFieldView *self, guint cell);

G_END_DECLS
