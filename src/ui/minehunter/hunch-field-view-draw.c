/* A HunchFieldView's frame: the kept terrain, and over it the few things that move. Each of those
 * has a small node of its own, so that a step redraws a few cells and no more. */

#include <math.h>

#include "ui/minehunter/hunch-field-view-private.h"

#define FADED_OPACITY 0.25
#define SHADOW_DROP 3
/* What the hunter shows or holds reaches this far beyond his cell. */
#define REACH (HUNCH_TILE_SIZE / 2 + 1)
#define BLAST_ENLARGEMENT 2
/* Even at the smallest scale, it stops short of the digits next door. */
#define RING_PIXELS 4
/* One mine in so many sparkles at a time, and no more than a few in all. */
#define SPARKLE_RARITY 3
#define MAX_SPARKLES 24
#define SPARKLE_TIME 0.36

/* A brush on a new node for the tile at (@x, @y) and @margin art pixels around it. */
static HunchBrush
begin_tile (HunchFieldView *self, GtkSnapshot *snapshot, int x, int y, int margin)
{
  int scale = self->camera.scale;
  int side = (HUNCH_TILE_SIZE + 2 * margin) * scale;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (x - margin * scale, y - margin * scale, side, side);

  return (HunchBrush){ gtk_snapshot_append_cairo (snapshot, &bounds), hunch_art_theme_for_field (),
                       scale };
}

static void
append_sprite (HunchFieldView *self, GtkSnapshot *snapshot, HunchSprite sprite, int x, int y)
{
  HunchBrush brush = begin_tile (self, snapshot, x, y, 0);

  hunch_draw_sprite (&brush, sprite, x, y);
  cairo_destroy (brush.cr);
}

static GdkRectangle
get_tile (HunchFieldView *self, guint cell)
{
  int width = self->camera.axes[GTK_ORIENTATION_HORIZONTAL].n_cells;
  int side = HUNCH_TILE_SIZE * self->camera.scale;

  return (GdkRectangle){ (int) cell % width * side, (int) cell / width * side, side, side };
}

/* Sets the field off from the landscape. */
static void
append_shadow (HunchFieldView *self, GtkSnapshot *snapshot)
{
  GdkRGBA color = hunch_palette_get ("shadow", hunch_art_theme_for_field ());
  int fence = HUNCH_FENCE_SIZE * self->camera.scale;
  int drop = SHADOW_DROP * self->camera.scale;
  int width = hunch_field_camera_get_length (&self->camera, GTK_ORIENTATION_HORIZONTAL);
  int height = hunch_field_camera_get_length (&self->camera, GTK_ORIENTATION_VERTICAL);

  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (drop - fence, height - fence, width, drop));
  gtk_snapshot_append_color (
      snapshot, &color, &GRAPHENE_RECT_INIT (width - fence, drop - fence, drop, height - drop));
}

static void
append_hover (HunchFieldView *self, GtkSnapshot *snapshot)
{
  GdkRectangle tile = get_tile (self, self->hover);
  HunchBrush brush = begin_tile (self, snapshot, tile.x, tile.y, 0);

  hunch_draw_cell_outline (&brush, "white", 0, tile.x, tile.y);
  cairo_destroy (brush.cr);
}

/* What lies on the hunter's cell is drawn after him, so the ground under him is bare. */
static void
append_cleared_ground (HunchFieldView *self, GtkSnapshot *snapshot, guint cell)
{
  GdkRectangle tile = get_tile (self, cell);
  HunchCellLook look = hunch_cell_look_get (self->game, self->notes, cell);
  HunchBrush brush = begin_tile (self, snapshot, tile.x, tile.y, 0);

  look.banks = hunch_cell_find_banks (self->game, cell);
  hunch_cell_look_draw_ground (&look, &brush, tile.x / tile.width, tile.y / tile.height, tile.x,
                               tile.y);
  cairo_destroy (brush.cr);
}

static void
append_actor (HunchFieldView *self, GtkSnapshot *snapshot)
{
  int scale = self->camera.scale;

  append_sprite (self, snapshot, hunch_field_actor_get_pose (&self->actor),
                 (int) round (self->actor.x * scale), (int) round (self->actor.y * scale));
}

/* Where numbers stay, they are all read together and none may be covered or out of its place: the
 * hunter fades into his cell instead. */
static void
append_hunter_behind_mark (HunchFieldView *self, GtkSnapshot *snapshot, guint cell)
{
  GdkRectangle tile = get_tile (self, cell);
  HunchCellLook look = hunch_cell_look_get (self->game, self->notes, cell);
  gboolean fades;
  HunchBrush brush;

  hunch_cell_look_hide_zero (&look);
  fades = hunch_cell_look_has_marks (&look) && !hunch_field_actor_is_walking (&self->actor);
  gtk_snapshot_push_opacity (snapshot, fades ? FADED_OPACITY : 1);
  append_actor (self, snapshot);
  gtk_snapshot_pop (snapshot);

  brush = begin_tile (self, snapshot, tile.x, tile.y, 0);
  hunch_cell_look_draw_marks (&look, &brush, tile.x, tile.y);
  cairo_destroy (brush.cr);
}

/* The number is there at once, even if he is not. */
static void
append_hunter_with_badge (HunchFieldView *self, GtkSnapshot *snapshot, guint cell)
{
  GdkRectangle tile = get_tile (self, cell);
  HunchCellLook look = hunch_cell_look_get (self->game, self->notes, cell);
  HunchBrush brush;

  append_actor (self, snapshot);
  brush = begin_tile (self, snapshot, tile.x, tile.y, REACH);
  hunch_cell_look_draw_over_hunter (&look, &brush, tile.x, tile.y);
  cairo_destroy (brush.cr);
}

static void
append_blast (HunchFieldView *self, GtkSnapshot *snapshot, HunchSprite sprite, int x, int y)
{
  int margin = HUNCH_TILE_SIZE * (BLAST_ENLARGEMENT - 1) / 2;
  HunchBrush brush = begin_tile (self, snapshot, x, y, margin);
  int offset = margin * brush.scale;

  brush.scale *= BLAST_ENLARGEMENT;
  hunch_draw_sprite (&brush, sprite, x - offset, y - offset);
  cairo_destroy (brush.cr);
}

static void
append_sparkling_mines (HunchFieldView *self, GtkSnapshot *snapshot, HunchSprite sprite)
{
  GdkRectangle cells = hunch_field_camera_get_cells (&self->camera);
  int width = self->camera.axes[GTK_ORIENTATION_HORIZONTAL].n_cells;
  guint beat = (guint) (self->actor.time_acted / SPARKLE_TIME);
  guint n_sparkles = 0;

  for (int i = 0; i < cells.width * cells.height && n_sparkles < MAX_SPARKLES; i++)
    {
      guint cell = (cells.y + i / cells.width) * width + cells.x + i % cells.width;
      HunchCellState state = hunch_minehunter_game_get_cell (self->game, cell).state;
      GdkRectangle tile = get_tile (self, cell);

      if ((state == HUNCH_CELL_FLAGGED || state == HUNCH_CELL_MINE) &&
          hunch_scatter (cell, beat) % SPARKLE_RARITY == 0)
        {
          append_sprite (self, snapshot, sprite, tile.x, tile.y);
          n_sparkles++;
        }
    }
}

static void
append_ring (HunchFieldView *self, GtkSnapshot *snapshot, guint cell)
{
  GdkRectangle tile = get_tile (self, cell);
  int reach = MAX (1, RING_PIXELS / self->camera.scale);
  HunchBrush brush = begin_tile (self, snapshot, tile.x, tile.y, reach);

  for (int out = 0; out <= reach; out++)
    hunch_draw_cell_outline (&brush, out == reach ? "white" : "red", -out, tile.x, tile.y);
  cairo_destroy (brush.cr);
}

/* Among a hundred small mines, the one that went off would be hard to find. */
static void
append_rings_round_explosions (HunchFieldView *self,
                               GtkSnapshot *snapshot,
                               const GdkRectangle *cells)
{
  int width = self->camera.axes[GTK_ORIENTATION_HORIZONTAL].n_cells;

  for (int row = cells->y; row < cells->y + cells->height; row++)
    for (int cell = row * width + cells->x; cell < row * width + cells->x + cells->width; cell++)
      if (hunch_minehunter_game_get_cell (self->game, cell).state == HUNCH_CELL_EXPLODED)
        append_ring (self, snapshot, cell);
}

static void
append_effect (HunchFieldView *self, GtkSnapshot *snapshot)
{
  int x = self->actor.act_place.x * self->camera.scale;
  int y = self->actor.act_place.y * self->camera.scale;
  HunchSprite sprite;

  if (!hunch_field_actor_get_effect (&self->actor, &sprite))
    return;

  if (self->actor.act == HUNCH_ACT_EXPLODE)
    append_blast (self, snapshot, sprite, x, y);
  else if (self->actor.act == HUNCH_ACT_CHEER)
    append_sparkling_mines (self, snapshot, sprite);
  else
    append_sprite (self, snapshot, sprite, x, y);
}

void
hunch_field_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);
  const HunchFieldCamera *camera = &self->camera;
  gboolean in_play = hunch_field_view_get_playable_game (self) != NULL;
  GdkRectangle cells;
  GdkRectangle cursor;
  guint hunter;

  if (self->game == NULL)
    return;

  cells = hunch_field_camera_get_cells (camera);
  hunter = hunch_minehunter_game_get_hunter (self->game);
  cursor = get_tile (self, hunter);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (hunch_field_camera_get_origin (camera, GTK_ORIENTATION_HORIZONTAL),
                            hunch_field_camera_get_origin (camera, GTK_ORIENTATION_VERTICAL)));
  hunch_field_terrain_snapshot (self->terrain, snapshot, self->game, self->notes, &cells,
                                camera->scale);
  append_shadow (self, snapshot);
  if (in_play)
    append_cleared_ground (self, snapshot, hunter);
  if (self->hover != HUNCH_NO_CELL)
    append_hover (self, snapshot);
  append_sprite (self, snapshot, HUNCH_SPRITE_CURSOR, cursor.x, cursor.y);
  if (hunch_game_get_state (HUNCH_GAME (self->game)) == HUNCH_GAME_STATE_LOST)
    append_rings_round_explosions (self, snapshot, &cells);

  /* When his last act is over he leaves, so that the whole field can be seen. */
  if (in_play && hunch_minehunter_game_get_rules (self->game)->numbers_stay)
    append_hunter_behind_mark (self, snapshot, hunter);
  else if (in_play)
    append_hunter_with_badge (self, snapshot, hunter);
  else if (hunch_field_actor_is_busy (&self->actor))
    append_actor (self, snapshot);
  append_effect (self, snapshot);
  gtk_snapshot_restore (snapshot);
}
