/* Each layout has a file, named for its puzzle code, with a line for each game that has shown it.
 *
 * Mastermind has so few secrets that one comes up again by chance, and a player who cannot know
 * that it is the same has learnt nothing. So there it matters how each game came by its secret. */

#include "records/store/hunch-met-layouts.h"

#include "records/formats/hunch-daily.h"
#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/hunch-setup.h"
#include "records/store/hunch-document.h"
#include "records/store/hunch-finished-games.h"

#define SUFFIX ".met"
/* An empty file, which version 1 left for every finished game. */
#define VERSION_1_SUFFIX ".played"

typedef enum
{
  /* The layout was dealt to the player, at random or by a level. */
  SOURCE_DEALT,
  SOURCE_CODE,
  SOURCE_DAILY,
} Source;

typedef struct
{
  char id[HUNCH_ID_SIZE];
  Source source;
  /* The day of a daily puzzle, otherwise the day on which the game was opened. */
  GDate day;
  gboolean late;
} Showing;

typedef struct
{
  /* The file's name without its suffix. NULL if the game has no layout. */
  char *stem;
  /* Showings, oldest first. */
  GArray *showings;
  /* Of the game that is asked about, or the length of the list. */
  guint own_index;
} Layout;

static const HunchFormat layout_format = { "met", 1 };

static const char *const source_names[] = {
  [SOURCE_DEALT] = "dealt",
  [SOURCE_CODE] = "code",
  [SOURCE_DAILY] = "daily",
};

static void
layout_clear (Layout *layout)
{
  g_free (layout->stem);
  g_array_unref (layout->showings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layout, layout_clear)

static Showing
showing_for_game (HunchGame *game)
{
  Showing showing = { .source = SOURCE_DEALT, .day = hunch_daily_get_today () };
  GDate day = hunch_format_parse_date (hunch_game_get_day (game));

  g_strlcpy (showing.id, hunch_game_get_id (game), sizeof showing.id);
  if (hunch_game_get_origin (game) == HUNCH_ORIGIN_PUZZLE)
    showing.source = SOURCE_CODE;

  if (hunch_game_get_origin (game) == HUNCH_ORIGIN_DAILY && g_date_valid (&day))
    {
      showing.source = SOURCE_DAILY;
      showing.late = hunch_game_get_state (game) == HUNCH_GAME_STATE_READY &&
                     g_date_compare (&day, &showing.day) < 0;
      showing.day = day;
    }

  return showing;
}

static void
parse_showings (const char *body, GArray *showings)
{
  HunchScanner scanner = hunch_scanner_for_text (body, strlen (body));
  Showing showing;
  guint source;

  while (hunch_format_take_id (&scanner, showing.id) &&
         hunch_scanner_take_one_of (&scanner, source_names, G_N_ELEMENTS (source_names), &source) &&
         hunch_format_take_date (&scanner, &showing.day))
    {
      showing.source = source;
      showing.late = hunch_scanner_take (&scanner, "late");
      g_array_append_val (showings, showing);
    }
}

/* A mark of version 1 does not say how its game came by the layout, but that game's save does. */
static void
import_mark (HunchDataFolder *folder, HunchGame *game, const char *code, GArray *showings)
{
  g_auto (GStrv) ids = NULL;

  if (!HUNCH_IS_MASTERMIND_GAME (game))
    {
      Showing unknown = { "00000000-0000-0000-0000-000000000000", SOURCE_DEALT,
                          hunch_daily_get_today () };

      g_array_append_val (showings, unknown);
      return;
    }

  ids = hunch_finished_games_list (folder);
  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (HunchGame) finished = hunch_finished_game_read (folder, *id, NULL);
      g_autofree char *its_code = NULL;
      g_autoptr (GDateTime) time = NULL;
      Showing showing;

      if (finished == NULL || !HUNCH_IS_MASTERMIND_GAME (finished))
        continue;

      showing = showing_for_game (finished);
      its_code = hunch_puzzle_code_for_game (finished, NULL);
      if (showing.source == SOURCE_DEALT || g_strcmp0 (its_code, code) != 0)
        continue;

      time = hunch_finished_game_get_time (folder, *id);
      if (showing.source == SOURCE_CODE && time != NULL)
        showing.day = hunch_date_from_time (time);
      g_array_append_val (showings, showing);
    }
}

static Layout
read_layout (HunchWriter *writer, HunchGame *game)
{
  HunchDataFolder *folder = hunch_writer_get_folder (writer);
  Layout layout = { .showings = g_array_new (FALSE, FALSE, sizeof (Showing)) };
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);
  g_autofree char *digest = NULL;
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;
  g_autofree char *mark = NULL;

  if (code == NULL)
    return layout;

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, code, -1);
  layout.stem = g_build_filename (HUNCH_GAMES_FOLDER, digest, NULL);
  name = g_strconcat (layout.stem, SUFFIX, NULL);
  mark =
      g_strconcat (hunch_data_folder_get_path (folder), "/", layout.stem, VERSION_1_SUFFIX, NULL);

  body = hunch_document_read (writer, name, &layout_format);
  if (body != NULL)
    parse_showings (body, layout.showings);
  else if (g_file_test (mark, G_FILE_TEST_EXISTS))
    import_mark (folder, game, code, layout.showings);

  while (layout.own_index < layout.showings->len &&
         !g_str_equal (g_array_index (layout.showings, Showing, layout.own_index).id,
                       hunch_game_get_id (game)))
    layout.own_index++;

  return layout;
}

static void
write_layout (HunchWriter *writer, const Layout *layout)
{
  g_autofree char *name = g_strconcat (layout->stem, SUFFIX, NULL);
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < layout->showings->len; i++)
    {
      const Showing *showing = &g_array_index (layout->showings, Showing, i);
      g_autofree char *day = hunch_format_date (&showing->day);

      g_string_append_printf (body, "%s %s %s%s\n", showing->id, source_names[showing->source], day,
                              showing->late ? " late" : "");
    }

  hunch_document_write (writer, name, &layout_format, body->len > 0 ? body->str : NULL);
}

static gboolean
has_own_showing (const Layout *layout)
{
  return layout->own_index < layout->showings->len;
}

void
hunch_met_layouts_add (HunchWriter *writer, HunchGame *game)
{
  g_auto (Layout) layout = read_layout (writer, game);
  Showing showing = showing_for_game (game);

  if (layout.stem == NULL || has_own_showing (&layout))
    return;

  g_array_append_val (layout.showings, showing);
  write_layout (writer, &layout);
}

void
hunch_met_layouts_remove (HunchWriter *writer, HunchGame *game)
{
  g_auto (Layout) layout = read_layout (writer, game);

  if (!has_own_showing (&layout))
    return;

  g_array_remove_index (layout.showings, layout.own_index);
  write_layout (writer, &layout);
}

/* Whether the player can know that @other had the same Mastermind secret as @own. */
static gboolean
is_known_to_match (const Showing *own, const Showing *other, gboolean other_came_later)
{
  GDate today = hunch_daily_get_today ();

  if (own->source == SOURCE_CODE)
    return TRUE;
  if (own->source == SOURCE_DEALT)
    return other->source == SOURCE_CODE && other_came_later;
  if (other->source == SOURCE_DAILY)
    return g_date_compare (&own->day, &other->day) == 0;

  /* A code that was opened before the day had begun anywhere was not that day's. */
  return other->source == SOURCE_CODE &&
         MIN (g_date_days_between (&other->day, &own->day),
              g_date_days_between (&other->day, &today)) <= HUNCH_DAILY_MAX_DAYS_AHEAD;
}

/* An untouched game gives nothing away to one that was there first, or to one that replaces it. */
static gboolean
is_harmless (const Showing *other, gboolean came_later, HunchGame *game, GPtrArray *untouched)
{
  for (guint i = 0; i < untouched->len; i++)
    {
      HunchGame *candidate = g_ptr_array_index (untouched, i);

      if (g_str_equal (hunch_game_get_id (candidate), other->id))
        return came_later || hunch_game_get_origin (candidate) == hunch_game_get_origin (game);
    }

  return FALSE;
}

/* Whether the showing at @index tells the player the layout of @game. */
static gboolean
gives_away (const Layout *layout, guint index, HunchGame *game)
{
  Showing own = showing_for_game (game);
  gboolean came_later = index > layout->own_index;

  if (index == layout->own_index)
    return FALSE;
  if (HUNCH_IS_MASTERMIND_GAME (game))
    return is_known_to_match (&own, &g_array_index (layout->showings, Showing, index), came_later);

  return own.source != SOURCE_DEALT || came_later;
}

gboolean
hunch_met_layouts_contain (HunchWriter *writer, HunchGame *game, GPtrArray *untouched)
{
  g_auto (Layout) layout = read_layout (writer, game);

  for (guint i = 0; i < layout.showings->len; i++)
    if (gives_away (&layout, i, game) && !is_harmless (&g_array_index (layout.showings, Showing, i),
                                                       i > layout.own_index, game, untouched))
      return TRUE;

  return FALSE;
}

gboolean
hunch_met_layouts_was_given_away (HunchWriter *writer, HunchGame *game)
{
  g_auto (Layout) layout = read_layout (writer, game);

  for (guint i = 0; i < layout.showings->len; i++)
    if (gives_away (&layout, i, game))
      return i > layout.own_index;

  return FALSE;
}

gboolean
hunch_met_layouts_was_opened_late (HunchWriter *writer, HunchGame *game)
{
  g_auto (Layout) layout = read_layout (writer, game);

  return has_own_showing (&layout) &&
         g_array_index (layout.showings, Showing, layout.own_index).late;
}
