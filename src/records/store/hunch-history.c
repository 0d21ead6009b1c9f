/* A result goes through these steps, any of which can be repeated without harm:
 *
 *   1. It is noted as pending, with its game, before the player sees the end.
 *   2. Unless the history has it already, the game is written to games/ and the result is added to
 *      the ledgers and the summary.
 *   3. The game's save is removed, and then the note.
 *
 * So a reader takes the pending results first: one that is settled meanwhile is then in the rest.
 */

#include "records/store/hunch-history.h"

#include "records/formats/hunch-save.h"
#include "records/store/hunch-finished-games.h"
#include "records/store/hunch-ledger.h"
#include "records/store/hunch-pending-results.h"
#include "records/store/hunch-save-files.h"
#include "records/store/hunch-summary.h"

#include <glib/gi18n.h>

#define HISTORY "history"
/* The results of daily puzzles again, so that a streak is known without reading the history. */
#define DAILIES "dailies"

struct HunchHistory
{
  HunchDataFolder *folder;
  HunchPendingResults *pending;
};

HunchHistory *
hunch_history_new (HunchDataFolder *folder)
{
  HunchHistory *self = g_new (HunchHistory, 1);

  *self = (HunchHistory){ folder, hunch_pending_results_new (folder) };
  return self;
}

void
hunch_history_free (HunchHistory *self)
{
  hunch_pending_results_free (self->pending);
  g_free (self);
}

static HunchFolderLock *
lock_folder (HunchHistory *self)
{
  return hunch_folder_lock_new (hunch_data_folder_get_path (self->folder));
}

static void
remove_saves (HunchHistory *self, const HunchResult *result)
{
  g_autofree char *day = g_date_valid (&result->day) ? hunch_format_date (&result->day) : NULL;

  hunch_save_files_remove (self->folder, result->setup.kind, result->id, day);
}

void
hunch_history_note_result (HunchHistory *self, const HunchResult *result, HunchGame *game)
{
  g_autofree char *save = hunch_save_write (game);

  /* A full disk still lets a file be removed, so even then a loss cannot be undone. */
  if (!hunch_pending_results_add (self->pending, result, save))
    remove_saves (self, result);
}

static const HunchPendingResult *
find_pending (GArray *pending, const char *id)
{
  for (guint i = 0; i < pending->len; i++)
    if (g_str_equal (g_array_index (pending, HunchPendingResult, i).result.id, id))
      return &g_array_index (pending, HunchPendingResult, i);

  return NULL;
}

gboolean
hunch_history_has_finished (HunchHistory *self, const char *id)
{
  g_autoptr (GArray) pending = hunch_pending_results_list (self->pending);
  g_autofree char *path = hunch_finished_game_get_path (self->folder, id);

  return find_pending (pending, id) != NULL || g_file_test (path, G_FILE_TEST_EXISTS);
}

HunchGame *
hunch_history_read_game (HunchHistory *self, const char *id, GError **error)
{
  g_autoptr (GArray) pending = hunch_pending_results_list (self->pending);
  const HunchPendingResult *found = find_pending (pending, id);
  HunchGame *game = NULL;

  if (found != NULL && found->save != NULL)
    game = hunch_save_read (found->save, strlen (found->save));

  return game != NULL ? game : hunch_finished_game_read (self->folder, id, error);
}

static GArray *
read_pending (HunchHistory *self)
{
  g_autoptr (GArray) pending = hunch_pending_results_list (self->pending);
  GArray *results = g_array_new (FALSE, FALSE, sizeof (HunchResult));

  for (guint i = 0; i < pending->len; i++)
    g_array_append_val (results, g_array_index (pending, HunchPendingResult, i).result);

  return results;
}

/* Tells whether any were lacking. */
static gboolean
merge_dailies (GArray *dailies, GArray *results)
{
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (HunchResult));

  for (guint i = 0; i < results->len; i++)
    if (g_date_valid (&g_array_index (results, HunchResult, i).day))
      g_array_append_val (others, g_array_index (results, HunchResult, i));

  return hunch_results_merge (dailies, others);
}

/* Changes whenever a ledger grows, is cut short or is lost. */
static guint64
take_stamp (HunchHistory *self)
{
  return hunch_ledger_measure (self->folder, HISTORY) +
         hunch_ledger_measure (self->folder, DAILIES);
}

/* The file is also missing until a daily puzzle is played, and then there is a summary. */
static gboolean
may_have_lost_dailies (HunchHistory *self)
{
  g_autoptr (GArray) bests = NULL;
  guint64 stamp;

  if (hunch_ledger_measure (self->folder, DAILIES) > 0)
    return FALSE;

  bests = hunch_summary_read (self->folder, &stamp);
  return bests == NULL;
}

GArray *
hunch_history_read_dailies (HunchHistory *self)
{
  g_autoptr (GArray) pending = read_pending (self);
  gboolean damaged;
  GArray *dailies = hunch_ledger_read (self->folder, DAILIES, &damaged);

  if (damaged || may_have_lost_dailies (self))
    {
      g_autoptr (GArray) results = hunch_ledger_read (self->folder, HISTORY, &damaged);

      merge_dailies (dailies, results);
      g_array_sort (dailies, hunch_result_compare_finish_times);
    }

  merge_dailies (dailies, pending);
  return dailies;
}

GArray *
hunch_history_read_bests (HunchHistory *self)
{
  g_autoptr (GArray) pending = read_pending (self);
  gboolean damaged;
  guint64 stamp;
  GArray *results = hunch_summary_read (self->folder, &stamp);

  if (results == NULL)
    results = hunch_ledger_read (self->folder, HISTORY, &damaged);

  hunch_results_merge (results, pending);
  return results;
}

static void
replace_ledger (HunchHistory *self, const char *name, GArray *results, gboolean damaged)
{
  g_autofree char *path = hunch_data_folder_find (self->folder, name, &hunch_ledger_format);
  g_autofree char *text = NULL;

  g_array_sort (results, hunch_result_compare_finish_times);
  text = hunch_ledger_compose (results);
  if (damaged)
    hunch_data_folder_mend (self->folder, path, text);
  else
    hunch_file_write (path, text, TRUE, NULL);
}

/* Otherwise games/ may hold games that are not in our history, and are not meant to be. */
static gboolean
owns_finished_games (HunchHistory *self)
{
  g_autofree char *path = hunch_data_folder_find (self->folder, HISTORY, &hunch_ledger_format);

  return g_str_has_suffix (path, HISTORY);
}

/* Reads the history, and makes good from each of the files what another has lost. */
static GArray *
read_and_mend (HunchHistory *self)
{
  gboolean damaged;
  gboolean dailies_damaged;
  GArray *results = hunch_ledger_read (self->folder, HISTORY, &damaged);
  g_autoptr (GArray) dailies = hunch_ledger_read (self->folder, DAILIES, &dailies_damaged);

  if (damaged)
    {
      hunch_results_merge (results, dailies);
      if (owns_finished_games (self))
        {
          g_autoptr (GArray) derived = hunch_finished_games_derive_results (self->folder, results);

          hunch_results_merge (results, derived);
        }

      replace_ledger (self, HISTORY, results, TRUE);
    }

  if (merge_dailies (dailies, results) || dailies_damaged)
    replace_ledger (self, DAILIES, dailies, dailies_damaged);

  return results;
}

static gboolean
add_to_ledgers (HunchHistory *self, const HunchPendingResult *pending, GError **error)
{
  const HunchResult *result = &pending->result;
  g_autofree char *path = hunch_finished_game_get_path (self->folder, result->id);

  if (pending->save != NULL && !hunch_file_write (path, pending->save, TRUE, error))
    return FALSE;
  if (g_date_valid (&result->day) && !hunch_ledger_has (self->folder, DAILIES, result) &&
      !hunch_ledger_add (self->folder, DAILIES, result, error))
    return FALSE;

  return hunch_ledger_add (self->folder, HISTORY, result, error);
}

/* @bests is the summary, or NULL if that is not up to date. */
static void
record (HunchHistory *self, const HunchPendingResult *pending, GArray *bests)
{
  g_autoptr (GError) error = NULL;

  if (!hunch_ledger_has (self->folder, HISTORY, &pending->result) &&
      add_to_ledgers (self, pending, &error) && bests != NULL)
    hunch_summary_write (self->folder, g_array_append_val (bests, pending->result),
                         take_stamp (self));

  remove_saves (self, &pending->result);
  if (error == NULL)
    hunch_pending_results_remove (self->pending, &pending->result);
  else
    hunch_data_folder_report_failed_write (self->folder, error);
}

/* The summary, or NULL unless it and the dailies are sound and up to date. */
static GArray *
check_derived_files (HunchHistory *self)
{
  guint64 stamp;
  g_autoptr (GArray) bests = hunch_summary_read (self->folder, &stamp);
  gboolean damaged;

  g_array_unref (hunch_ledger_read (self->folder, DAILIES, &damaged));
  if (bests == NULL || damaged || stamp != take_stamp (self))
    return NULL;

  return g_steal_pointer (&bests);
}

/* Returns the history if it had to be read, otherwise NULL. */
static GArray *
settle (HunchHistory *self)
{
  g_autoptr (GArray) pending = hunch_pending_results_list (self->pending);
  g_autoptr (GArray) bests = check_derived_files (self);
  GArray *results;

  if (bests == NULL)
    hunch_summary_remove (self->folder);
  for (guint i = 0; i < pending->len; i++)
    record (self, &g_array_index (pending, HunchPendingResult, i), bests);

  hunch_save_files_remove_partial (self->folder);
  if (bests != NULL)
    return NULL;

  results = read_and_mend (self);
  if (results->len > 0)
    hunch_summary_write (self->folder, results, take_stamp (self));

  return results;
}

gboolean
hunch_history_settle (HunchHistory *self)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = lock_folder (self);
  g_autoptr (GArray) results = settle (self);

  return results != NULL && results->len > 0;
}

GArray *
hunch_history_read_all (HunchHistory *self)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = lock_folder (self);
  GArray *results = settle (self);
  g_autoptr (GArray) pending = read_pending (self);

  if (results == NULL)
    results = read_and_mend (self);

  hunch_results_merge (results, pending);
  return results;
}

gboolean
hunch_history_add_rating (HunchHistory *self, HunchGame *game, const HunchRating *rating)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = lock_folder (self);
  g_autoptr (GArray) bests = check_derived_files (self);
  g_autoptr (GString) line = g_string_new (NULL);

  /* The history may have been cleared meanwhile. */
  if (!hunch_history_has_finished (self, hunch_game_get_id (game)))
    return FALSE;

  hunch_rating_write (rating, hunch_game_kind_from_type (G_OBJECT_TYPE (game)),
                      hunch_game_get_id (game), line);
  if (!hunch_ledger_add_line (self->folder, HISTORY, line->str, NULL))
    return FALSE;

  if (bests != NULL)
    hunch_summary_write (self->folder, bests, take_stamp (self));

  return TRUE;
}

void
hunch_history_clear (HunchHistory *self)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = lock_folder (self);
  g_autoptr (GArray) pending = read_pending (self);

  if (!hunch_ledger_remove (self->folder, HISTORY) || !hunch_ledger_remove (self->folder, DAILIES))
    {
      hunch_data_folder_report (
          self->folder,
          _ ("The statistics could not be cleared, because their folder cannot be written to."));
      return;
    }

  hunch_summary_remove (self->folder);
  if (owns_finished_games (self))
    hunch_finished_games_discard (self->folder);

  for (guint i = 0; i < pending->len; i++)
    {
      remove_saves (self, &g_array_index (pending, HunchResult, i));
      hunch_pending_results_remove (self->pending, &g_array_index (pending, HunchResult, i));
    }
}
