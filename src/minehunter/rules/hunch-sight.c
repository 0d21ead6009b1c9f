#include "minehunter/rules/hunch-sight.h"

#include <string.h>

/* Squares of distances: the eight neighbours, and the ring round them without its corners. */
#define FULL_LIGHT_REACH 2
#define DIM_LIGHT_REACH 5

/* The length of the tracks if they do not hold the cell. */
static guint
find_in_tracks (const HunchTracks *self, guint cell)
{
  guint age = 0;

  while (age < self->length && self->cells[age] != cell)
    age++;

  return age;
}

void
hunch_tracks_add (HunchTracks *self, guint cell)
{
  guint n_newer = MIN (find_in_tracks (self, cell), HUNCH_TRACK_LENGTH - 1);

  memmove (self->cells + 1, self->cells, n_newer * sizeof *self->cells);
  self->cells[0] = cell;
  self->length = MAX (self->length, n_newer + 1);
}

static HunchLight
measure_light (const HunchFieldSize *size, guint lantern, guint cell)
{
  int across = (int) (cell % size->width) - (int) (lantern % size->width);
  int down = (int) (cell / size->width) - (int) (lantern / size->width);
  int reach = across * across + down * down;

  if (reach <= FULL_LIGHT_REACH)
    return HUNCH_LIGHT_FULL;

  return reach <= DIM_LIGHT_REACH ? HUNCH_LIGHT_DIM : HUNCH_LIGHT_NONE;
}

static void
hide_digging (HunchCellView *view)
{
  if (view->state == HUNCH_CELL_REVEALED && !view->hinted)
    view->state = HUNCH_CELL_COVERED;
}

static gboolean
see_by_lantern (HunchCellView *view, HunchLight light)
{
  view->light = light;
  if (light == HUNCH_LIGHT_NONE)
    {
      hide_digging (view);
      view->ground = HUNCH_GROUND_PLAIN;
    }

  return light == HUNCH_LIGHT_FULL;
}

static gboolean
see_by_tracks (HunchCellView *view, gboolean is_in_tracks)
{
  view->has_footprints = is_in_tracks;
  if (!is_in_tracks && view->ground != HUNCH_GROUND_BRIDGE)
    hide_digging (view);

  return is_in_tracks;
}

/* Takes from @view what cannot be seen, and returns whether a number would be. */
static gboolean
see (HunchCellView *view, const HunchField *field, const HunchTracks *tracks, guint cell)
{
  guint hunter = tracks->cells[0];

  switch (hunch_field_get_terrain (field)->sight)
    {
    case HUNCH_SIGHT_EVERYWHERE:
      return TRUE;
    case HUNCH_SIGHT_LANTERN:
      return see_by_lantern (view, measure_light (hunch_field_get_size (field), hunter, cell));
    case HUNCH_SIGHT_TRACKS:
      return see_by_tracks (view, find_in_tracks (tracks, cell) < tracks->length);
    default:
      return cell == hunter;
    }
}

HunchCellView
hunch_sight_get_cell (const HunchMinehunterBoard *board, const HunchTracks *tracks, guint cell)
{
  HunchCellView view = {
    .state = board->cells[cell].state,
    .number = HUNCH_NUMBER_HIDDEN,
    .hinted = board->cells[cell].hinted,
    .ground = hunch_field_get_ground (board->field, cell),
  };
  gboolean is_revealed = view.state == HUNCH_CELL_REVEALED;
  gboolean number_shows;

  /* A signpost would tell that its cell is safe. */
  if (view.ground == HUNCH_GROUND_SIGNPOST && !is_revealed)
    view.ground = HUNCH_GROUND_PLAIN;

  number_shows = board->lost || view.ground == HUNCH_GROUND_SIGNPOST ||
                 see (&view, board->field, tracks, cell);
  if (number_shows && is_revealed)
    view.number = (int) hunch_field_get_number (board->field, cell);

  return view;
}
