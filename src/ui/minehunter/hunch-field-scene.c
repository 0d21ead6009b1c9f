/* All but the terrain is drawn in art pixels, from the field's first cell. */

#include "ui/minehunter/hunch-field-scene.h"

#include "ui/minehunter/hunch-note-art.h"

#include <math.h>

#define SHADOW_DROP 3
/* What the hunter shows or holds reaches this far beyond his cell. */
#define REACH (HUNCH_TILE_SIZE / 2 + 1)
/* His hat sits this far above his cell, clear of the number in it and of the one above. */
#define HAT_LIFT 1
/* How far he steps aside for what he holds within his cell. */
#define SIDESTEP 3
#define GHOST_OPACITY 0.75

static const HunchFieldSize *
get_size (HunchFieldScene *self)
{
  return &hunch_minehunter_game_get_settings (self->game)->size;
}

static GdkRectangle
get_tile (HunchFieldScene *self, guint cell)
{
  return hunch_tile_for_cell (cell, get_size (self)->width);
}

/* Sets the field off from the landscape. */
static void
append_shadow (HunchFieldScene *self, GtkSnapshot *snapshot)
{
  GdkRGBA color = hunch_palette_get ("shadow", hunch_art_theme_for_field ());
  int start = SHADOW_DROP - HUNCH_FENCE_SIZE;
  int right = (int) get_size (self)->width * HUNCH_TILE_SIZE + HUNCH_FENCE_SIZE;
  int bottom = (int) get_size (self)->height * HUNCH_TILE_SIZE + HUNCH_FENCE_SIZE;

  gtk_snapshot_append_color (
      snapshot, &color, &GRAPHENE_RECT_INIT (start, bottom, right + HUNCH_FENCE_SIZE, SHADOW_DROP));
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (right, start, SHADOW_DROP, bottom - start));
}

/* A flag that is in hand shows where it would go. */
static void
append_hover (HunchFieldScene *self, GtkSnapshot *snapshot)
{
  GdkRectangle tile = get_tile (self, self->hover);
  HunchCellState state = hunch_minehunter_game_get_cell (self->game, self->hover).state;
  HunchBrush brush = hunch_brush_for_area (snapshot, &tile);

  hunch_draw_cell_outline (&brush, "white", 0, tile.x, tile.y);
  cairo_destroy (brush.cr);

  if (hunch_minehunter_game_get_flag_in_hand (self->game) && state == HUNCH_CELL_COVERED)
    {
      gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
      hunch_append_sprite (snapshot, HUNCH_SPRITE_FLAG, tile.x, tile.y, 1);
      gtk_snapshot_pop (snapshot);
    }
}

static void
append_pressed_cells (HunchFieldScene *self, GtkSnapshot *snapshot)
{
  guint cells[HUNCH_MAX_NEIGHBORS + 1];
  guint n_cells = hunch_minehunter_game_list_pressed (self->game, cells);

  for (guint i = 0; i < n_cells; i++)
    hunch_append_sprite (snapshot, HUNCH_SPRITE_PRESSED, get_tile (self, cells[i]).x,
                         get_tile (self, cells[i]).y, 1);
}

/* What lies on the hunter's cell is drawn after him, so the ground under him is bare. */
static void
append_cleared_ground (HunchFieldScene *self, GtkSnapshot *snapshot, guint cell)
{
  GdkRectangle tile = get_tile (self, cell);
  HunchCellLook look = hunch_cell_look_get (self->game, self->notes, cell);
  HunchBrush brush = hunch_brush_for_area (snapshot, &tile);

  look.banks = hunch_cell_find_banks (self->game, cell);
  hunch_cell_look_draw_ground (&look, &brush, tile.x / tile.width, tile.y / tile.height, tile.x,
                               tile.y);
  cairo_destroy (brush.cr);
}

/* He moves by the screen's pixels, which are finer than those that he is drawn in. */
static void
append_actor (HunchFieldScene *self,
              GtkSnapshot *snapshot,
              const HunchFieldCamera *camera,
              int sidestep)
{
  double fineness = camera->scale * camera->screen_scale;
  gboolean cheers = self->actor.act == HUNCH_ACT_CHEER;

  hunch_append_sprite (snapshot, hunch_field_actor_get_pose (&self->actor),
                       round (self->actor.x * fineness) / fineness + sidestep,
                       round (self->actor.y * fineness) / fineness, cheers ? 2 : 1);
}

static void
append_effect (HunchFieldScene *self, GtkSnapshot *snapshot)
{
  gboolean ends_game = self->actor.act == HUNCH_ACT_EXPLODE || self->actor.act == HUNCH_ACT_CHEER;
  HunchSprite sprite;

  if (hunch_field_actor_get_effect (&self->actor, &sprite))
    hunch_append_sprite (snapshot, sprite, self->actor.act_place.x, self->actor.act_place.y,
                         ends_game ? 3 : 1);
}

/* What the hunter holds up reaches into the cells above him and to his right. */
static gboolean
would_cover_a_label (HunchFieldScene *self, guint hunter)
{
  guint width = get_size (self)->width;
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (get_size (self), hunter, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    {
      HunchCellLook look = hunch_cell_look_get (self->game, self->notes, neighbors[i]);

      if (neighbors[i] % width >= hunter % width && neighbors[i] / width <= hunter / width &&
          hunch_cell_look_has_label (&look))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_pointed_out (const HunchCellLook *look)
{
  return look->note.emphasis == HUNCH_EMPHASIS_CIRCLED ||
         look->note.emphasis == HUNCH_EMPHASIS_BOXED ||
         look->note.emphasis == HUNCH_EMPHASIS_BROKEN;
}

/* Where every number stays, or the coach has marked his, it is read whole and in its place. He
 * ducks, and leaves only his hat in view. */
static void
append_ducking_hunter (HunchFieldScene *self,
                       GtkSnapshot *snapshot,
                       const HunchCellLook *look,
                       const GdkRectangle *tile)
{
  HunchBrush brush = hunch_brush_for_area (snapshot, tile);

  hunch_cell_look_draw_marks (look, &brush, tile->x, tile->y);
  cairo_destroy (brush.cr);

  if (!hunch_field_actor_is_walking (&self->actor) && look->state == HUNCH_CELL_REVEALED)
    hunch_append_sprite (snapshot, HUNCH_SPRITE_HUNTER_HAT, tile->x, tile->y - HAT_LIFT, 1);
}

/* The number is there at once, even if he is not. */
static void
append_hunter (HunchFieldScene *self, GtkSnapshot *snapshot, const HunchFieldCamera *camera)
{
  const HunchStyleRules *rules = hunch_minehunter_game_get_rules (self->game);
  guint cell = hunch_minehunter_game_get_hunter (self->game);
  GdkRectangle tile = get_tile (self, cell);
  HunchCellLook look = hunch_cell_look_get (self->game, self->notes, cell);
  gboolean ducks, is_crowded;
  HunchBrush brush;

  if (rules->floods)
    hunch_cell_look_hide_zero (&look);
  ducks = hunch_cell_look_has_marks (&look) && (rules->numbers_stay || is_pointed_out (&look));
  is_crowded = !ducks && hunch_cell_look_has_marks (&look) &&
               (hunch_note_has_contents (&look.note) || would_cover_a_label (self, cell));

  if (!ducks || hunch_field_actor_is_walking (&self->actor))
    append_actor (self, snapshot, camera, is_crowded ? SIDESTEP : 0);
  append_effect (self, snapshot);
  if (ducks)
    {
      append_ducking_hunter (self, snapshot, &look, &tile);
      return;
    }

  brush = hunch_brush_for_area (
      snapshot, &(GdkRectangle){ tile.x, tile.y - REACH, tile.width + REACH, tile.height + REACH });
  if (is_crowded)
    hunch_cell_look_draw_beside_hunter (&look, &brush, tile.x, tile.y);
  else
    hunch_cell_look_draw_over_hunter (&look, &brush, tile.x, tile.y);
  cairo_destroy (brush.cr);
}

static void
append_ending (HunchFieldScene *self, GtkSnapshot *snapshot, const HunchFieldCamera *camera)
{
  guint fatal_mine = hunch_field_finale_find_fatal_mine (self->game);

  if (fatal_mine != HUNCH_NO_CELL)
    hunch_field_finale_mark_fatal_mine (snapshot, self->game, fatal_mine, camera->scale);
  if (hunch_field_actor_is_busy (&self->actor))
    append_actor (self, snapshot, camera, 0);
  append_effect (self, snapshot);
  hunch_field_finale_snapshot (&self->finale, snapshot, self->game);
}

void
hunch_field_scene_snapshot (HunchFieldScene *self,
                            GtkSnapshot *snapshot,
                            const HunchFieldCamera *camera)
{
  guint hunter = hunch_minehunter_game_get_hunter (self->game);
  GdkRectangle cursor = get_tile (self, hunter);
  double nudge = hunch_screen_scale_get_nudge (camera->screen_scale);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (
                    hunch_field_camera_get_origin (camera, GTK_ORIENTATION_HORIZONTAL) + nudge,
                    hunch_field_camera_get_origin (camera, GTK_ORIENTATION_VERTICAL) + nudge));
  hunch_field_terrain_snapshot (self->terrain, snapshot, self->game, self->notes, camera);

  gtk_snapshot_scale (snapshot, (float) camera->scale, (float) camera->scale);
  append_shadow (self, snapshot);
  if (self->in_play)
    append_cleared_ground (self, snapshot, hunter);
  append_pressed_cells (self, snapshot);
  hunch_append_sprite (snapshot, HUNCH_SPRITE_CURSOR, cursor.x, cursor.y, 1);
  if (self->hover != HUNCH_NO_CELL && self->hover != hunter)
    append_hover (self, snapshot);
  if (self->in_play)
    append_hunter (self, snapshot, camera);
  else
    append_ending (self, snapshot, camera);
  if (self->hover == hunter && hunch_minehunter_game_get_flag_in_hand (self->game))
    append_hover (self, snapshot);
  gtk_snapshot_restore (snapshot);
}

gboolean
hunch_field_scene_advance (HunchFieldScene *self, double seconds)
{
  hunch_field_actor_advance (&self->actor, seconds);
  return hunch_field_finale_advance (&self->finale, seconds) ||
         hunch_field_actor_is_busy (&self->actor);
}

void
hunch_field_scene_set_game (HunchFieldScene *self, HunchMinehunterGame *game)
{
  g_clear_pointer (&self->notes, hunch_field_notes_free);
  g_clear_pointer (&self->terrain, hunch_field_terrain_free);
  hunch_field_finale_stop (&self->finale);
  self->game = game;
  if (game != NULL)
    self->terrain = hunch_field_terrain_new (get_size (self));
}
