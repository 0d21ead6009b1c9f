/* A minefield that the player lays out for a friend, and whether logic alone solves it. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_FIELD_HAS_NO_MINES,
  HUNCH_FIELD_BEING_CHECKED,
  HUNCH_FIELD_SOLVABLE,
  HUNCH_FIELD_NEEDS_A_GUESS,
  /* The solver found no way on, but the position is too large for it to be sure of that. */
  HUNCH_FIELD_UNDECIDED,
} HunchFieldVerdict;

/* Properties: width, height, sweep (the style), and read-only:
 *   exhibit   a game to look at, which shows every mine and is dug as far as logic gets. Its hunter
 *       is the cursor. Another takes its place whenever the field or the verdict changes.
 */
#define HUNCH_TYPE_FIELD_EDITOR (hunch_field_editor_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldEditor, hunch_field_editor, HUNCH, FIELD_EDITOR, GObject)

/* Starts with the layout of @puzzle, or with an empty field if that is NULL. */
HunchFieldEditor *hunch_field_editor_new (HunchMinehunterGame *puzzle);

HunchMinehunterGame *hunch_field_editor_get_exhibit (HunchFieldEditor *self);
HunchFieldVerdict hunch_field_editor_get_verdict (HunchFieldEditor *self);

void hunch_field_editor_move_cursor (HunchFieldEditor *self, int dx, int dy);
/* These two take the cursor to the cell. A mine on the start moves that to the nearest safe cell,
 * and is not laid if there is none. */
void hunch_field_editor_set_mine (HunchFieldEditor *self, guint cell, gboolean has_mine);
void hunch_field_editor_set_start (HunchFieldEditor *self, guint cell);
guint hunch_field_editor_get_start (HunchFieldEditor *self);
void hunch_field_editor_clear (HunchFieldEditor *self);

gboolean hunch_field_editor_can_undo (HunchFieldEditor *self);
void hunch_field_editor_undo (HunchFieldEditor *self);

/* A new game on the field, or NULL if it has no mines. */
HunchMinehunterGame *hunch_field_editor_new_puzzle (HunchFieldEditor *self);

G_END_DECLS
