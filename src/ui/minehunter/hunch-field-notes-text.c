#include "ui/minehunter/hunch-field-notes-text.h"

#include "ui/minehunter/hunch-deduction-text.h"

#include <glib/gi18n.h>

/* The rest are counted instead. */
#define MAX_CELLS_NAMED 8
#define BIT(emphasis) (1U << (emphasis))
#define ANSWERS (BIT (HUNCH_EMPHASIS_SAFE) | BIT (HUNCH_EMPHASIS_MINE))

/* Mines and ticks that are only supposed are left out: each was framed when it was added. */
static const struct
{
  const char *name;
  guint emphases;
  gboolean framed;
} marks[] = {
  /* Translators: this and the next five name the coach's marks for a screen reader, as in
   * "Framed: row 2, column 3." Use the words of the coach's sentences. */
  { NC_ ("mark", "Framed"), .framed = TRUE },
  { NC_ ("mark", "Circled"), BIT (HUNCH_EMPHASIS_CIRCLED) | BIT (HUNCH_EMPHASIS_BROKEN) },
  { NC_ ("mark", "Boxed"), BIT (HUNCH_EMPHASIS_BOXED) },
  { NC_ ("mark", "Striped"), BIT (HUNCH_EMPHASIS_STRIPED) },
  { NC_ ("mark", "Marked as mines"), BIT (HUNCH_EMPHASIS_MINE) },
  { NC_ ("mark", "Ticked"), BIT (HUNCH_EMPHASIS_SAFE) },
};

static char *
name_cell (const HunchFieldNotes *notes, guint cell)
{
  const HunchCellNote *note = &notes->cells[cell];
  guint row = cell / notes->size.width + 1;
  guint column = cell % notes->size.width + 1;

  if (note->need != HUNCH_NUMBER_HIDDEN)
    /* Translators: the digit that a cell shows, where it is, and the small digit in its corner. */
    return g_strdup_printf (_ ("the %d in row %u, column %u, reduced to %d"), note->number, row,
                            column, note->need);
  if (note->number != HUNCH_NUMBER_HIDDEN)
    /* Translators: the digit that a cell shows and where it is, in a list for a screen reader. */
    return g_strdup_printf (_ ("the %d in row %u, column %u"), note->number, row, column);

  /* Translators: a cell of the minefield, in a list for a screen reader. */
  return g_strdup_printf (_ ("row %u, column %u"), row, column);
}

static void
list_cells (GString *text, const HunchFieldNotes *notes, guint mark)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;
  guint n_unnamed = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&notes->size); cell++)
    {
      const HunchCellNote *note = &notes->cells[cell];

      if (marks[mark].framed ? !note->framed : (marks[mark].emphases & BIT (note->emphasis)) == 0)
        continue;

      if (names->len < MAX_CELLS_NAMED)
        g_ptr_array_add (names, name_cell (notes, cell));
      else
        n_unnamed++;
    }

  if (names->len == 0)
    return;
  if (n_unnamed > 0)
    g_ptr_array_add (names, g_strdup_printf (
                                /* Translators: ends a list of cells. */
                                ngettext ("and %u more", "and %u more", n_unnamed), n_unnamed));

  list = g_strjoinv ("; ", (char **) names->pdata);
  /* Translators: the name of a mark, then the cells that bear it. */
  hunch_add_sentence (text, C_ ("mark", "%s: %s."), g_dpgettext2 (NULL, "mark", marks[mark].name),
                      list);
}

char *
hunch_field_notes_speak (const HunchFieldNotes *notes, const char *text)
{
  GString *speech = g_string_new (text);
  guint present = 0;

  for (guint cell = 0; notes != NULL && cell < hunch_field_size_count_cells (&notes->size); cell++)
    present |= BIT (notes->cells[cell].emphasis);

  /* Once there is an answer, the marks that led to it have been told. */
  for (guint mark = 0; mark < G_N_ELEMENTS (marks) && notes != NULL; mark++)
    if ((present & ANSWERS) == 0 || (marks[mark].emphases & ~ANSWERS) == 0)
      list_cells (speech, notes, mark);

  return g_string_free (speech, FALSE);
}
