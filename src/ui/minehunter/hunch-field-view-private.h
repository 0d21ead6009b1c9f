/* What the files of HunchFieldView share. */

#pragma once

#include "ui/minehunter/hunch-field-actor.h"
#include "ui/minehunter/hunch-field-camera.h"
#include "ui/minehunter/hunch-field-cells.h"
#include "ui/minehunter/hunch-field-terrain.h"
#include "ui/minehunter/hunch-field-view.h"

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
  int scale_before_pinch;
} HunchFieldPointer;

struct _HunchFieldView
{
  GtkWidget parent_instance;

  HunchMinehunterGame *game;
  GSignalGroup *game_signals;
  gboolean interactive;
  gboolean flag_mode;
  HunchFieldNotes *notes;

  /* NULL without a game. */
  HunchFieldTerrain *terrain;
  HunchFieldCells *cells;
  HunchFieldActor actor;
  HunchFieldPointer pointer;
  guint hover;
  /* The cell with the focus: the hunter's, except in the middle of a run. Each move of the focus
   * has GTK restyle the whole window, and a screen reader start a name that it cannot finish. */
  guint current;

  HunchFieldCamera camera;
  GtkAdjustment *adjustments[HUNCH_N_AXES];
  GtkScrollablePolicy scroll_policies[HUNCH_N_AXES];
  /* The cell to keep in view, or HUNCH_NO_CELL. */
  guint followed;

  /* From a move that uncovered many cells until the game says that it has changed. */
  gboolean has_flooded;
  guint cells_source;
  guint tick_id;
  gint64 last_frame_time;
};

/* hunch-field-view.c */
gboolean hunch_field_view_is_animated (HunchFieldView *self);
/* Keeps frames coming for as long as the hunter or the camera moves. */
void hunch_field_view_animate (HunchFieldView *self);
void hunch_field_view_update_cells_soon (HunchFieldView *self);

/* hunch-field-view-scroll.c */
void hunch_field_view_measure (GtkWidget *widget,
                               GtkOrientation orientation,
                               int for_size,
                               int *minimum,
                               int *natural,
                               int *minimum_baseline,
                               int *natural_baseline);
void hunch_field_view_size_allocate (GtkWidget *widget, int width, int height, int baseline);
void hunch_field_view_set_adjustment (HunchFieldView *self,
                                      GtkOrientation orientation,
                                      GtkAdjustment *adjustment);
void hunch_field_view_zoom_at (HunchFieldView *self, int steps, const graphene_point_t *anchor);

/* hunch-field-view-draw.c */
void hunch_field_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* hunch-field-view-pointer.c */
void hunch_field_view_add_gestures (HunchFieldView *self);
/* What a click does, also when assistive technology makes it. */
void hunch_field_view_click (HunchFieldView *self, guint cell);

G_END_DECLS
