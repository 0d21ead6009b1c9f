#include "records/formats/hunch-field-plan.h"

#include "minehunter/rules/hunch-route.h"
#include "records/formats/hunch-scanner.h"

#include <string.h>

#define PLAN_LETTERS ".*FoS#"

const char *const hunch_land_names[] = { "meadow", "shore", "canyon", "cave", "snow", NULL };
const char *const hunch_sight_names[] = { "underfoot", "everywhere", "lantern", "tracks", NULL };

static HunchGround
ground_from_letter (char letter)
{
  static const char letters[] = HUNCH_GROUND_LETTERS;

  return strchr (letters, letter) - letters;
}

typedef struct
{
  HunchFieldSize size;
  GString *letters;
  GString *grounds;
} Drawing;

static gboolean
refuse (GError **error, guint row, const char *fault)
{
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "Row %u of the field %s",
               row + 1, fault);
  return FALSE;
}

static gboolean
take_row (HunchScanner *line, const char *alphabet, char row[HUNCH_MAX_SIDE + 1])
{
  return hunch_scanner_take_word (line, row, HUNCH_MAX_SIDE + 1) &&
         strspn (row, alphabet) == strlen (row);
}

static gboolean
read_line (Drawing *drawing, HunchScanner line, GError **error)
{
  guint row = drawing->size.height++;
  char letters[HUNCH_MAX_SIDE + 1];
  char grounds[HUNCH_MAX_SIDE + 1];

  if (!take_row (&line, PLAN_LETTERS, letters))
    return refuse (error, row, "must be at most 100 of the letters " PLAN_LETTERS);
  if (row == 0)
    drawing->size.width = strlen (letters);

  if (hunch_scanner_is_done (&line))
    g_strcanon (memcpy (grounds, letters, sizeof grounds), "#", '.');
  else if (!take_row (&line, HUNCH_GROUND_LETTERS, grounds) || !hunch_scanner_is_done (&line))
    return refuse (error, row, "can be followed only by a row of " HUNCH_GROUND_LETTERS);

  if (strlen (letters) != drawing->size.width || strlen (grounds) != drawing->size.width)
    return refuse (error, row, "is not as wide as the first");

  g_string_append (drawing->letters, letters);
  g_string_append (drawing->grounds, grounds);
  return TRUE;
}

static gboolean
lay_field (HunchFieldPlan *self, Drawing *drawing, HunchTerrain terrain, GError **error)
{
  const char *letters = drawing->letters->str;
  const char *start = strchr (letters, HUNCH_PLAN_START);
  g_autofree guint8 *mines = g_malloc (drawing->letters->len);
  g_autofree guint8 *grounds = g_malloc (drawing->letters->len);

  for (guint cell = 0; cell < drawing->letters->len; cell++)
    {
      mines[cell] = letters[cell] == HUNCH_PLAN_MINE || letters[cell] == HUNCH_PLAN_FLAGGED_MINE;
      grounds[cell] = ground_from_letter (drawing->grounds->str[cell]);
      drawing->size.n_mines += mines[cell];

      if ((letters[cell] == HUNCH_PLAN_GAP) != (grounds[cell] == HUNCH_GROUND_GAP))
        return refuse (error, cell / drawing->size.width, "and its ground differ in their gaps");
      if (grounds[cell] == HUNCH_GROUND_BRIDGE && letters[cell] != HUNCH_PLAN_OPEN &&
          letters[cell] != HUNCH_PLAN_START)
        return refuse (error, cell / drawing->size.width, "has a bridge that is not open");
    }

  if (!hunch_field_size_is_playable (&drawing->size) || start == NULL ||
      start != strrchr (letters, HUNCH_PLAN_START))
    {
      g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                           "A field needs sides of 4 to 100 cells, a mine, and exactly one S");
      return FALSE;
    }

  self->field =
      hunch_field_new_designed (drawing->size.width, drawing->size.height, mines, grounds, terrain);
  self->first_cell = start - letters;
  self->letters = g_strdup (letters);
  return TRUE;
}

static gboolean
check_ways (const HunchField *field, GError **error)
{
  guint cell = hunch_route_find_cut_off_cell (field);

  return cell == HUNCH_NO_CELL || refuse (error, cell / hunch_field_get_size (field)->width,
                                          "has a cell with no way both to it and back");
}

gboolean
hunch_field_plan_read (HunchFieldPlan *self, const char *text, HunchTerrain terrain, GError **error)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (GString) grounds = g_string_new (NULL);
  Drawing drawing = { .letters = letters, .grounds = grounds };
  HunchScanner scanner = hunch_scanner_for_text (text, strlen (text));
  HunchScanner line;

  while (hunch_scanner_take_line (&scanner, &line))
    if (!read_line (&drawing, line, error))
      return FALSE;

  return lay_field (self, &drawing, terrain, error) && check_ways (self->field, error);
}

void
hunch_field_plan_clear (HunchFieldPlan *self)
{
  g_clear_pointer (&self->field, hunch_field_unref);
  g_clear_pointer (&self->letters, g_free);
}
