#include "ui/minehunter/hunch-field-finale.h"

#include <math.h>

#include "ui/minehunter/hunch-cell-look.h"

/* In seconds. The chain sets out after the first blast, and hurries where it is long. */
#define CHAIN_DELAY 0.25
#define SLOWEST_LINK 0.15
#define LONGEST_CHAIN_TIME 2.0
#define EFFECT_TIME 0.35
#define CONFETTI_TIME 1.6

#define N_CONFETTI 36
#define CONFETTO_SIDE 2
/* In art pixels: how far it flies to each side and up, and how far it then falls. */
#define CONFETTI_REACH 38
#define CONFETTI_FALL 44

#define CROSS_OPACITY 0.26
/* In the widget's pixels. At the smallest playing scale, it just grazes the digits next door. */
#define RING_WIDTH 5

static const HunchFieldSize *
get_size (HunchMinehunterGame *game)
{
  return &hunch_minehunter_game_get_settings (game)->size;
}

static gboolean
is_won (HunchMinehunterGame *game)
{
  return hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_WON;
}

guint
hunch_field_finale_find_fatal_mine (HunchMinehunterGame *game)
{
  if (hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_LOST)
    for (guint cell = 0; cell < hunch_field_size_count_cells (get_size (game)); cell++)
      if (hunch_minehunter_game_get_cell (game, cell).state == HUNCH_CELL_EXPLODED)
        return cell;

  return HUNCH_NO_CELL;
}

static GArray *
list_cells (HunchMinehunterGame *game, const GdkRectangle *in_view, HunchCellState state)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int row = in_view->y; row < in_view->y + in_view->height; row++)
    for (int column = in_view->x; column < in_view->x + in_view->width; column++)
      {
        guint cell = row * get_size (game)->width + column;

        if (hunch_minehunter_game_get_cell (game, cell).state == state)
          g_array_append_val (cells, cell);
      }

  return cells;
}

static guint
take_nearest (GArray *cells, const HunchFieldSize *size, guint from)
{
  guint best = 0;
  guint nearest;

  for (guint i = 1; i < cells->len; i++)
    if (hunch_field_size_measure_distance (size, from, g_array_index (cells, guint, i)) <
        hunch_field_size_measure_distance (size, from, g_array_index (cells, guint, best)))
      best = i;

  nearest = g_array_index (cells, guint, best);
  g_array_remove_index_fast (cells, best);
  return nearest;
}

static double
get_link_time (const HunchFieldFinale *self)
{
  return MIN (SLOWEST_LINK, LONGEST_CHAIN_TIME / self->n_links);
}

void
hunch_field_finale_start (HunchFieldFinale *self,
                          HunchMinehunterGame *game,
                          const GdkRectangle *in_view)
{
  g_autoptr (GArray) mines =
      list_cells (game, in_view, is_won (game) ? HUNCH_CELL_FLAGGED : HUNCH_CELL_MINE);

  *self = (HunchFieldFinale){ .n_links = 1 };
  self->chain[0] = is_won (game) ? hunch_minehunter_game_get_hunter (game)
                                 : hunch_field_finale_find_fatal_mine (game);
  for (; self->n_links < HUNCH_LONGEST_CHAIN && mines->len > 0; self->n_links++)
    self->chain[self->n_links] =
        take_nearest (mines, get_size (game), self->chain[self->n_links - 1]);

  self->length = CHAIN_DELAY + self->n_links * get_link_time (self) + EFFECT_TIME;
  if (is_won (game))
    self->length = MAX (self->length, CONFETTI_TIME);
}

void
hunch_field_finale_stop (HunchFieldFinale *self)
{
  self->time = self->length;
}

gboolean
hunch_field_finale_advance (HunchFieldFinale *self, double seconds)
{
  self->time = MIN (self->time + seconds, self->length);
  return self->time < self->length;
}

/* From 0 to 1, and the same each time. */
static double
scatter (guint piece, guint aspect)
{
  const guint n_steps = 256;

  return (double) (hunch_scatter (piece, aspect) % n_steps) / n_steps;
}

/* Each piece shoots out of the hunter's hat, slows down and flutters to the ground. */
static void
append_confetti (GtkSnapshot *snapshot, const GdkRectangle *hunter, double progress)
{
  static const char *const colors[] = { "red", "gold", "blue", "white", "orange", "blue-dark" };
  int x = hunter->x + HUNCH_TILE_SIZE / 2;
  GdkRectangle area = { x - CONFETTI_REACH, hunter->y - CONFETTI_REACH,
                        2 * CONFETTI_REACH + CONFETTO_SIDE, CONFETTI_REACH + CONFETTI_FALL };
  HunchBrush brush = hunch_brush_for_area (snapshot, &area);
  double flown = 1 - pow (1 - progress, 6);

  for (guint i = 0; i < N_CONFETTI; i++)
    {
      double angle = G_PI * i / (N_CONFETTI - 1);
      double distance = CONFETTI_REACH * flown * (1 + 2 * scatter (i, 0)) / 3;
      gboolean is_edge_on = (int) (progress * 12 + i) % 2 == 0;

      if (progress < (2 + scatter (i, 1)) / 3)
        hunch_brush_fill (
            &brush, colors[i % G_N_ELEMENTS (colors)], x + (int) (distance * cos (angle)),
            hunter->y + (int) (CONFETTI_FALL * progress * progress - distance * sin (angle)),
            CONFETTO_SIDE, CONFETTO_SIDE - is_edge_on);
    }

  cairo_destroy (brush.cr);
}

/* The spark that runs along the ground to the next mine. */
static void
append_fuse (GtkSnapshot *snapshot, const GdkRectangle *from, const GdkRectangle *to, double share)
{
  hunch_append_sprite (snapshot, HUNCH_SPRITE_SPARK, from->x + (int) ((to->x - from->x) * share),
                       from->y + (int) ((to->y - from->y) * share), 1);
}

void
hunch_field_finale_snapshot (const HunchFieldFinale *self,
                             GtkSnapshot *snapshot,
                             HunchMinehunterGame *game)
{
  HunchSprite effect = is_won (game) ? HUNCH_SPRITE_SPARKLE_0 : HUNCH_SPRITE_EXPLOSION_0;
  int n_frames = is_won (game) ? HUNCH_SPARKLE_FRAMES : HUNCH_EXPLOSION_FRAMES;
  GdkRectangle previous;

  if (self->time >= self->length)
    return;

  previous = hunch_tile_for_cell (self->chain[0], get_size (game)->width);
  if (is_won (game) && self->time < CONFETTI_TIME)
    append_confetti (snapshot, &previous, self->time / CONFETTI_TIME);

  for (guint i = 1; i < self->n_links; i++)
    {
      GdkRectangle tile = hunch_tile_for_cell (self->chain[i], get_size (game)->width);
      double age = self->time - CHAIN_DELAY - i * get_link_time (self);

      if (age >= 0 && age < EFFECT_TIME)
        hunch_append_sprite (snapshot, effect + (int) (age / EFFECT_TIME * n_frames), tile.x,
                             tile.y, is_won (game) ? 1 : 2);
      else if (age < 0 && age >= -get_link_time (self) && !is_won (game))
        append_fuse (snapshot, &previous, &tile, 1 + age / get_link_time (self));
      previous = tile;
    }
}

/* Among a hundred small mines it would be hard to find, so its row and its column lead to it. */
void
hunch_field_finale_mark_fatal_mine (GtkSnapshot *snapshot,
                                    HunchMinehunterGame *game,
                                    guint cell,
                                    double scale)
{
  const HunchFieldSize *size = get_size (game);
  GdkRectangle tile = hunch_tile_for_cell (cell, size->width);
  GdkRGBA red = hunch_palette_get ("red", hunch_art_theme_for_field ());
  int reach = MAX (2, (int) (RING_WIDTH / scale));
  HunchBrush brush;

  red.alpha = CROSS_OPACITY;
  gtk_snapshot_append_color (
      snapshot, &red, &GRAPHENE_RECT_INIT (0, tile.y, size->width * HUNCH_TILE_SIZE, tile.height));
  gtk_snapshot_append_color (
      snapshot, &red, &GRAPHENE_RECT_INIT (tile.x, 0, tile.width, size->height * HUNCH_TILE_SIZE));

  brush = hunch_brush_for_area (snapshot,
                                &(GdkRectangle){ tile.x - reach, tile.y - reach,
                                                 tile.width + 2 * reach, tile.height + 2 * reach });
  hunch_draw_sprite (&brush, HUNCH_SPRITE_EXPLODED_MINE, tile.x, tile.y);
  for (int out = 0; out <= reach; out++)
    hunch_draw_cell_outline (&brush,
                             out == reach ? "ink"
                             : out == 0   ? "red"
                                          : "white",
                             -out, tile.x, tile.y);
  cairo_destroy (brush.cr);
}
