/* Where each part of Mastermind's board goes in a given room. Lengths are in pixels. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-settings.h"

G_BEGIN_DECLS

/* A cell is as wide as a row is high. */
#define HUNCH_ROW_NUMBER_CELLS 0.55

/* What text needs, whatever the size of a cell. */
typedef struct
{
  int foot_height;
  /* Of the palette's keys. */
  int keys_width;
  int keys_height;
  int tools_height;
} HunchBoardNeeds;

typedef struct
{
  int cell;
  GtkAllocation tools;
  /* It takes the place of the tools after a win. */
  GtkAllocation rosette;
  GtkAllocation frame;
  GtkAllocation answer;
  /* The first row, and the dot below the first hole. The others are whole cells away. */
  GtkAllocation row;
  GtkAllocation dot;
  /* Round the first hole of the first row. */
  GtkAllocation ring;
  GtkAllocation foot;
  GtkAllocation tray;
  GtkAllocation palette;
} HunchBoardPlan;

guint hunch_board_count_palette_columns (const HunchMastermindSettings *settings);
int hunch_board_measure (const HunchMastermindSettings *settings,
                         const HunchBoardNeeds *needs,
                         GtkOrientation orientation);
HunchBoardPlan hunch_board_plan (const HunchMastermindSettings *settings,
                                 const HunchBoardNeeds *needs,
                                 int width,
                                 int height);

G_END_DECLS
