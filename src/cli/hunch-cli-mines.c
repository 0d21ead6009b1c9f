#include "config.h"

#include "cli/hunch-cli-mines.h"

#include "minehunter/solver/hunch-autoplay.h"
#include "minehunter/solver/hunch-generator.h"
#include "minehunter/solver/hunch-odds.h"
#include "minehunter/solver/hunch-position-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_REPEATS 1000000000
#define DEFAULT_GAMES 1000
/* The last of the nine decimals that odds are printed with. */
#define LEAST_PRINTED 1e-9

/* What generate and play are both asked for. */
typedef struct
{
  HunchFieldSize size;
  guint64 count;
  HunchRandom random;
} Batch;

static HunchPosition *
read_position (const char *path, GError **error)
{
  /* A byte more than is allowed shows that the input is too long, even if it never ends. */
  g_autofree char *text = g_malloc (HUNCH_MAX_POSITION_BYTES + 1);
  FILE *file = g_str_equal (path, "-") ? stdin : fopen (path, "rb");
  gsize length = file != NULL ? fread (text, 1, HUNCH_MAX_POSITION_BYTES + 1, file) : 0;
  int cause = file == NULL || ferror (file) ? errno : 0;
  g_autofree char *name = g_filename_display_name (path);

  if (file != NULL && file != stdin)
    fclose (file);
  if (cause == 0)
    return hunch_position_parse (text, length, error);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause), "%s: %s", name,
               g_strerror (cause));
  return NULL;
}

static void
print_odds (const HunchPosition *position, const HunchOdds *odds)
{
  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    {
      double chance = odds->chances[cell];

      if (hunch_chance_to_knowledge (chance) == HUNCH_KNOWN_NOTHING)
        chance = CLAMP (chance, LEAST_PRINTED, 1 - LEAST_PRINTED);

      if (position->clues[cell] == HUNCH_COVERED)
        printf ("%.9f", chance);
      else
        putchar ('-');
      putchar ((cell + 1) % position->size.width == 0 ? '\n' : ' ');
    }
}

gboolean
hunch_cli_odds (GOptionContext *context, GStrv *args, GError **error)
{
  g_autoptr (HunchPosition) position = NULL;
  g_autoptr (HunchOdds) odds = NULL;

  if (!hunch_cli_parse (context, NULL, args, 1, 1, error))
    return FALSE;

  position = read_position ((*args)[1], error);
  if (position == NULL)
    return FALSE;

  odds = hunch_odds_new (position, NULL, error);
  if (odds == NULL)
    return FALSE;

  if (!odds->exact)
    g_printerr ("%s: %s\n", g_get_prgname (),
                _ ("These odds are approximate: the position is too tangled to count exactly"));
  print_odds (position, odds);
  return TRUE;
}

static gboolean
parse_playable_size (const char *text, HunchFieldSize *size, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!hunch_field_size_parse (text, HUNCH_MIN_SIDE, size, &cause))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, cause->message);
  else if (!hunch_field_size_is_playable (size))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("A field needs at least one mine and one safe cell"));
  else
    return TRUE;

  return FALSE;
}

static gboolean
parse_batch (Batch *batch,
             GOptionContext *context,
             GStrv *args,
             GOptionEntry count_option,
             GError **error)
{
  g_autofree char *count_name = g_strconcat ("--", count_option.long_name, NULL);
  g_autofree char *count_text = NULL;
  g_autofree char *seed_text = NULL;
  guint64 seed = 0;
  GOptionEntry entries[] = {
    count_option,
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("A number that makes the results repeatable"), "S" },
    G_OPTION_ENTRY_NULL,
  };

  entries[0].arg = G_OPTION_ARG_STRING;
  entries[0].arg_data = &count_text;
  entries[0].arg_description = "N";
  if (!hunch_cli_parse (context, entries, args, 1, 1, error) ||
      !parse_playable_size ((*args)[1], &batch->size, error) ||
      !hunch_cli_parse_number (count_name, count_text, 1, MAX_REPEATS, &batch->count, error) ||
      !hunch_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed, error))
    return FALSE;

  batch->random = seed_text != NULL ? hunch_random_from_seed (seed) : hunch_random_from_entropy ();
  return TRUE;
}

gboolean
hunch_cli_generate (GOptionContext *context, GStrv *args, GError **error)
{
  gboolean no_guess = FALSE;
  const GOptionEntry entries[] = {
    { "no-guess", 0, 0, G_OPTION_ARG_NONE, &no_guess, N_ ("Make fields that need no guess") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry count = { "count", .description = N_ ("How many fields to make") };
  Batch batch = { .count = 1 };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!parse_batch (&batch, context, args, count, error))
    return FALSE;

  for (guint64 i = 0; i < batch.count && !ferror (stdout); i++)
    {
      guint first = hunch_random_below (&batch.random, hunch_field_size_count_cells (&batch.size));
      g_autoptr (HunchField) field =
          no_guess ? hunch_generate_no_guess (&batch.size, first, &batch.random, NULL, error)
                   : hunch_field_new_random (&batch.size, first, TRUE, &batch.random);

      if (field == NULL)
        return FALSE;

      hunch_cli_print_field (field, first);
      putchar ('\n');
      /* On a terminal the fields are their own sign of progress. */
      if (!isatty (STDOUT_FILENO))
        hunch_cli_show_progress ((double) i / (double) batch.count);
    }

  return TRUE;
}

gboolean
hunch_cli_play (GOptionContext *context, GStrv *args, GError **error)
{
  const GOptionEntry games = { "games", .description = N_ ("How many games to play") };
  Batch batch = { .count = DEFAULT_GAMES };
  guint n_won = 0;

  if (!parse_batch (&batch, context, args, games, error))
    return FALSE;

  for (guint64 i = 0; i < batch.count; i++)
    {
      hunch_cli_show_progress ((double) i / (double) batch.count);
      n_won += hunch_autoplay (&batch.size, &batch.random);
    }

  hunch_cli_clear_progress ();
  printf ("games: %u\nwon: %u\n", (guint) batch.count, n_won);
  return TRUE;
}
