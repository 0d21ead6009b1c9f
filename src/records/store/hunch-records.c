#include "records/store/hunch-records.h"

#include "records/formats/hunch-save.h"
#include "records/statistics/hunch-statistics.h"
#include "records/store/hunch-dailies.h"
#include "records/store/hunch-document.h"
#include "records/store/hunch-finished-games.h"
#include "records/store/hunch-mailbox.h"
#include "records/store/hunch-met-layouts.h"
#include "records/store/hunch-rater.h"
#include "records/store/hunch-save-files.h"
#include "records/store/hunch-slots.h"

#define N_GAMES_TO_CATCH_UP_ON 20

struct _HunchRecords
{
  GObject parent_instance;

  HunchMailbox *mailbox;
  HunchDataFolder *folder;
  HunchWriter *writer;
  HunchHistory *history;
  HunchSlots *slots;
  HunchRater *rater;
  gboolean has_recovered;
};

typedef struct
{
  HunchGameKind kind;
  char id[HUNCH_ID_SIZE];
  char *shelf_key;
} FinishedSave;

G_DEFINE_FINAL_TYPE (HunchRecords, hunch_records, G_TYPE_OBJECT)

static void
settle_job (gpointer owner, gpointer data)
{
  HunchRecords *self = owner;

  if (hunch_history_settle (self->history))
    hunch_mailbox_post_change (self->mailbox);
}

static void
remove_save_job (gpointer owner, gpointer data)
{
  g_autofree FinishedSave *save = data;
  g_autofree char *shelf_key = save->shelf_key;
  HunchRecords *self = owner;

  hunch_save_files_remove (self->folder, save->kind, save->id, shelf_key);
}

static void
load_history_job (gpointer owner, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GArray) results = NULL;
  HunchRecords *self = owner;

  if (g_task_return_error_if_cancelled (task))
    return;

  results = hunch_history_read_all (self->history);
  g_task_return_pointer (task, hunch_statistics_list_new (results), g_object_unref);
}

static void
clear_history_job (gpointer owner, gpointer data)
{
  HunchRecords *self = owner;

  hunch_history_clear (self->history);
  hunch_mailbox_post_change (self->mailbox);
}

/* Deleting a long history takes seconds, so it fills the gaps between jobs. */
static gboolean
sweep_chore (gpointer owner)
{
  return hunch_finished_games_sweep (((HunchRecords *) owner)->folder);
}

/* Finishes what a crash or a full disk has left undone. */
static void
recover_once (HunchRecords *self)
{
  if (!self->has_recovered)
    hunch_writer_queue (self->writer, settle_job, NULL);

  self->has_recovered = TRUE;
}

static gboolean
has_public_layout (HunchGame *game)
{
  return hunch_game_get_origin (game) == HUNCH_ORIGIN_PUZZLE ||
         hunch_game_get_origin (game) == HUNCH_ORIGIN_DAILY;
}

gboolean
hunch_records_keep_result_of (HunchGame *game)
{
  return hunch_game_get_origin (game) == HUNCH_ORIGIN_FREE || has_public_layout (game);
}

static void
record_result (HunchRecords *self, HunchGame *game, HunchResult result)
{
  if (g_date_valid (&result.day) && hunch_met_layouts_was_opened_late (self->writer, game))
    result.late = TRUE;

  /* Looking at the layout elsewhere is help, and must not take a loss off the record. */
  if (result.attempt == HUNCH_ATTEMPT_RETRY &&
      hunch_met_layouts_was_given_away (self->writer, game))
    result.attempt = HUNCH_ATTEMPT_HELPED;

  hunch_history_note_result (self->history, &result, game);
  hunch_writer_queue (self->writer, settle_job, NULL);
  if (result.outcome != HUNCH_OUTCOME_ABANDONED)
    hunch_rater_rate_soon (self->rater, result.id);

  /* No field comes up twice by chance, so one that has been played is known by its code. */
  if (result.setup.kind == HUNCH_GAME_KIND_MINEHUNTER)
    hunch_met_layouts_add (self->writer, game);
}

static void
remove_save (HunchRecords *self, HunchGame *game)
{
  FinishedSave *save = g_new (FinishedSave, 1);

  save->kind = hunch_game_kind_from_type (G_OBJECT_TYPE (game));
  g_strlcpy (save->id, hunch_game_get_id (game), sizeof save->id);
  save->shelf_key = g_strdup (hunch_slots_get_shelf_key (game));
  hunch_writer_queue (self->writer, remove_save_job, save);
}

static void
on_game_finished (HunchRecords *self, HunchGame *game)
{
  if (hunch_records_keep_result_of (game))
    record_result (self, game, hunch_result_for_game (game));
  else
    remove_save (self, game);

  hunch_mailbox_post_change (self->mailbox);
}

/* A copy is given up, so that whatever still shows the game sees no loss. */
static void
abandon (HunchRecords *self, HunchGame *game)
{
  g_autofree char *save = hunch_save_write (game);
  g_autoptr (HunchGame) copy = hunch_save_read (save, strlen (save));
  HunchResult result;

  g_return_if_fail (copy != NULL);

  hunch_game_give_up (copy);
  result = hunch_result_for_game (copy);
  result.outcome = HUNCH_OUTCOME_ABANDONED;
  record_result (self, copy, result);
}

static void
make_way (HunchRecords *self, HunchGame *earlier, HunchGame *game)
{
  if (hunch_game_is_untouched (earlier) && has_public_layout (earlier))
    hunch_met_layouts_remove (self->writer, earlier);

  if (!hunch_game_is_untouched (earlier) &&
      g_strcmp0 (hunch_slots_get_shelf_key (earlier), hunch_slots_get_shelf_key (game)) != 0)
    hunch_slots_shelve (self->slots, earlier);
  else if (hunch_game_get_state (earlier) == HUNCH_GAME_STATE_PLAYING &&
           hunch_records_keep_result_of (earlier))
    abandon (self, earlier);
}

static void
hunch_records_dispose (GObject *object)
{
  HunchRecords *self = HUNCH_RECORDS (object);

  g_clear_pointer (&self->rater, hunch_rater_free);
  if (self->slots != NULL)
    hunch_records_flush (self);
  g_clear_object (&self->slots);

  G_OBJECT_CLASS (hunch_records_parent_class)->dispose (object);
}

static void
hunch_records_finalize (GObject *object)
{
  HunchRecords *self = HUNCH_RECORDS (object);

  hunch_writer_free (self->writer);
  hunch_history_free (self->history);
  hunch_data_folder_free (self->folder);
  hunch_mailbox_free (self->mailbox);

  G_OBJECT_CLASS (hunch_records_parent_class)->finalize (object);
}

static void
hunch_records_class_init (HunchRecordsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = hunch_records_dispose;
  object_class->finalize = hunch_records_finalize;

  g_signal_new ("changed", HUNCH_TYPE_RECORDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("notice", HUNCH_TYPE_RECORDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
}

static void
hunch_records_init (HunchRecords *self)
{
  self->mailbox = hunch_mailbox_new (G_OBJECT (self));
}

HunchRecords *
hunch_records_new (const char *folder)
{
  HunchRecords *self = g_object_new (HUNCH_TYPE_RECORDS, NULL);
  g_autofree char *usual = g_build_filename (g_get_user_data_dir (), "hunch", NULL);

  self->folder = hunch_data_folder_new (folder != NULL ? folder : usual, hunch_mailbox_post_notice,
                                        self->mailbox);
  self->writer = hunch_writer_new (self->folder, sweep_chore, self);
  self->history = hunch_history_new (self->folder);
  self->rater = hunch_rater_new (self->history, hunch_mailbox_post_change, self->mailbox);
  self->slots = hunch_slots_new (self->writer, self->history);
  g_signal_connect_swapped (self->slots, "finished", G_CALLBACK (on_game_finished), self);
  g_signal_connect_swapped (self->slots, "changed", G_CALLBACK (hunch_mailbox_post_change),
                            self->mailbox);
  return self;
}

void
hunch_records_flush (HunchRecords *self)
{
  hunch_slots_save (self->slots);

  /* A result that could not be written gets another chance. */
  if (self->has_recovered)
    hunch_writer_queue (self->writer, settle_job, NULL);
  hunch_writer_flush (self->writer);
}

HunchGame *
hunch_records_load_game (HunchRecords *self, HunchGameKind kind, HunchOrigin origin)
{
  HunchGame *game;

  g_return_val_if_fail (kind < HUNCH_N_GAME_KINDS && origin < HUNCH_N_ORIGINS, NULL);

  game = hunch_slots_get (self->slots, kind, origin);
  recover_once (self);
  return game != NULL ? g_object_ref (game) : NULL;
}

HunchGame *
hunch_records_load_last_game (HunchRecords *self, HunchGameKind kind)
{
  HunchGame *game;

  g_return_val_if_fail (kind < HUNCH_N_GAME_KINDS, NULL);

  game = hunch_slots_get_last_played (self->slots, kind);
  recover_once (self);
  return game != NULL ? g_object_ref (game) : NULL;
}

HunchGame *
hunch_records_load_level (HunchRecords *self, HunchGameKind kind, const char *id)
{
  return hunch_slots_find (self->slots, kind, HUNCH_ORIGIN_LEVEL, id);
}

HunchGame *
hunch_records_load_any_level (HunchRecords *self, HunchGameKind kind)
{
  HunchGame *game = hunch_records_load_game (self, kind, HUNCH_ORIGIN_LEVEL);
  g_auto (GStrv) keys = NULL;

  if (game != NULL)
    return game;

  /* The other keys are days. */
  keys = hunch_save_files_list_shelf (hunch_writer_get_folder (self->writer), kind);
  for (char **key = keys; *key != NULL && game == NULL; key++)
    if (!g_ascii_isdigit (**key))
      game = hunch_records_load_level (self, kind, *key);

  return game;
}

void
hunch_records_track (HunchRecords *self, HunchGame *game)
{
  g_autoptr (HunchGame) earlier = NULL;

  g_return_if_fail (HUNCH_IS_GAME (game));

  if (hunch_game_is_over (game))
    return;

  earlier = hunch_records_load_game (self, hunch_game_kind_from_type (G_OBJECT_TYPE (game)),
                                     hunch_game_get_origin (game));
  if (earlier != NULL && !g_str_equal (hunch_game_get_id (earlier), hunch_game_get_id (game)))
    make_way (self, earlier, game);

  hunch_slots_put (self->slots, game);
  if (has_public_layout (game))
    hunch_met_layouts_add (self->writer, game);
}

gboolean
hunch_records_has_met_layout (HunchRecords *self, HunchGame *game)
{
  const HunchOrigin public_origins[] = { HUNCH_ORIGIN_PUZZLE, HUNCH_ORIGIN_DAILY };
  g_autoptr (GPtrArray) untouched = g_ptr_array_new ();

  g_return_val_if_fail (HUNCH_IS_GAME (game), FALSE);

  if (hunch_game_is_over (game))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (public_origins); i++)
    {
      HunchGame *other = hunch_slots_get (
          self->slots, hunch_game_kind_from_type (G_OBJECT_TYPE (game)), public_origins[i]);

      if (other == NULL)
        continue;

      /* It may be from version 1, which noted nothing until a game was over. */
      hunch_met_layouts_add (self->writer, other);
      if (hunch_game_is_untouched (other))
        g_ptr_array_add (untouched, other);
    }

  return hunch_met_layouts_contain (self->writer, game, untouched);
}

void
hunch_records_note_code_copied (HunchRecords *self, HunchGame *game)
{
  g_return_if_fail (HUNCH_IS_GAME (game));

  hunch_met_layouts_add (self->writer, game);
}

static HunchDailies *
read_dailies (HunchRecords *self, HunchGameKind kind)
{
  recover_once (self);
  return hunch_dailies_read (self->history, self->slots, self->writer, kind);
}

void
hunch_records_get_daily_statuses (HunchRecords *self,
                                  HunchGameKind kind,
                                  const GDate *first,
                                  guint n_days,
                                  HunchDailyStatus *statuses)
{
  g_autoptr (HunchDailies) dailies = read_dailies (self, kind);
  GDate day = *first;

  for (guint i = 0; i < n_days; i++)
    {
      statuses[i] = hunch_dailies_get_status (dailies, &day);
      g_date_add_days (&day, 1);
    }
}

HunchDailyStatus
hunch_records_get_daily_status (HunchRecords *self, HunchGameKind kind, const GDate *day)
{
  HunchDailyStatus status;

  hunch_records_get_daily_statuses (self, kind, day, 1, &status);
  return status;
}

HunchGame *
hunch_records_open_daily (HunchRecords *self, HunchGameKind kind, const GDate *day)
{
  g_autoptr (HunchDailies) dailies = read_dailies (self, kind);

  return hunch_dailies_open (dailies, day);
}

HunchBests
hunch_records_get_bests (HunchRecords *self, const HunchSetup *setup)
{
  g_autoptr (GArray) results = hunch_history_read_bests (self->history);

  return hunch_bests_find (results, setup);
}

void
hunch_records_load_history_async (HunchRecords *self,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  /* No source object: the writer's thread must never hold the last reference to us. */
  hunch_writer_queue (self->writer, load_history_job,
                      g_task_new (NULL, cancellable, callback, user_data));
}

GListModel *
hunch_records_load_history_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
hunch_records_rate_latest (HunchRecords *self, HunchResultList *history)
{
  for (guint i = 0; i < MIN (hunch_result_list_get_length (history), N_GAMES_TO_CATCH_UP_ON); i++)
    {
      const HunchResult *result = hunch_result_list_get (history, i);

      if (result->rating.state == HUNCH_RATING_STATE_UNKNOWN &&
          result->outcome != HUNCH_OUTCOME_ABANDONED)
        hunch_rater_rate (self->rater, result->id);
    }
}

HunchGame *
hunch_records_load_finished_game (HunchRecords *self, const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  return hunch_history_read_game (self->history, id, error);
}

void
hunch_records_clear_history (HunchRecords *self)
{
  hunch_writer_cancel (self->writer, HUNCH_GAMES_FOLDER "/");
  hunch_writer_queue (self->writer, clear_history_job, NULL);
}

char *
hunch_records_read_document (HunchRecords *self, const HunchFormat *format)
{
  return hunch_document_read (self->writer, format->name, format);
}

void
hunch_records_write_document (HunchRecords *self, const HunchFormat *format, const char *body)
{
  hunch_document_write (self->writer, format->name, format, body);
}
