#include "records/store/hunch-records.h"

#include "records/formats/hunch-save.h"
#include "records/statistics/hunch-statistics.h"
#include "records/store/hunch-store.h"

/* A change is saved at once. Those that follow within this time are saved together at its end. */
#define SAVE_INTERVAL_MS 50
#define CLOCK_INTERVAL_S 2

/* The game of one kind that is being saved. */
typedef struct
{
  HunchRecords *records;
  HunchGameKind kind;
  HunchGame *game;
  guint rest_source;
  guint clock_source;
  gboolean changed_in_rest;
  /* The latest save that the writer has yet to take. Atomic. */
  char *unwritten;
} Slot;

struct _HunchRecords
{
  GObject parent_instance;

  HunchStore *store;
  Slot slots[HUNCH_N_GAME_KINDS];
  gboolean has_recovered;

  /* One thread, so that jobs run in order. */
  GThreadPool *writer;
  /* The jobs and flushes that wait for the writer. Atomic. */
  int n_waiting;

  GAsyncQueue *notices;
  GSource *notice_source;
  GHashTable *told;
};

/* Runs in the writer's thread, and owns @data. */
typedef void (*JobFunc) (HunchRecords *self, gpointer data);

typedef struct
{
  JobFunc run;
  gpointer data;
} Job;

static guint notice_signal;

G_DEFINE_FINAL_TYPE (HunchRecords, hunch_records, G_TYPE_OBJECT)

static void
post_notice (const char *text, gpointer user_data)
{
  HunchRecords *self = user_data;

  g_async_queue_push (self->notices, g_strdup (text));
  g_source_set_ready_time (self->notice_source, 0);
}

static gboolean
emit_notices (gpointer user_data)
{
  g_autoptr (HunchRecords) self = g_object_ref (user_data);
  char *text;

  while ((text = g_async_queue_try_pop (self->notices)) != NULL)
    if (g_hash_table_add (self->told, text))
      g_signal_emit (self, notice_signal, 0, text);

  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_once (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time (source, -1);
  return callback (user_data);
}

static void
run_job (gpointer data, gpointer user_data)
{
  g_autofree Job *job = data;
  HunchRecords *self = user_data;

  g_atomic_int_add (&self->n_waiting, -1);
  job->run (self, job->data);

  /* Deleting a long history takes seconds, so it fills the gaps between jobs. */
  while (g_atomic_int_get (&self->n_waiting) == 0 && hunch_store_sweep (self->store))
    continue;
}

static void
queue_job (HunchRecords *self, JobFunc run, gpointer data)
{
  Job job = { run, data };

  if (self->writer == NULL)
    self->writer = g_thread_pool_new (run_job, self, 1, FALSE, NULL);

  g_atomic_int_inc (&self->n_waiting);
  g_thread_pool_push (self->writer, g_memdup2 (&job, sizeof job), NULL);
}

static void
write_game_job (HunchRecords *self, gpointer data)
{
  Slot *slot = data;
  g_autofree char *save = g_atomic_pointer_exchange (&slot->unwritten, NULL);

  if (save != NULL)
    hunch_store_write_game (self->store, slot->kind, save);
}

static void
settle_job (HunchRecords *self, gpointer data)
{
  g_autofree char *note = data;

  hunch_store_settle (self->store, note);
}

static void
load_history_job (HunchRecords *self, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GArray) results = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  hunch_store_settle (self->store, NULL);
  results = hunch_store_read_history (self->store);
  g_task_return_pointer (task, hunch_statistics_list_new (results), g_object_unref);
}

static void
clear_history_job (HunchRecords *self, gpointer data)
{
  hunch_store_settle (self->store, NULL);
  hunch_store_clear_history (self->store);
}

static gboolean
is_under_way (const Slot *slot)
{
  return slot->game != NULL && !hunch_game_is_over (slot->game);
}

static void
queue_save (Slot *slot, char *save)
{
  g_free (g_atomic_pointer_exchange (&slot->unwritten, save));
  queue_job (slot->records, write_game_job, slot);
}

static void save_soon (Slot *slot);

static void
on_rested (gpointer user_data)
{
  Slot *slot = user_data;

  slot->rest_source = 0;
  if (slot->changed_in_rest)
    save_soon (slot);
}

static void
save_soon (Slot *slot)
{
  slot->changed_in_rest = slot->rest_source != 0;
  if (slot->changed_in_rest || !is_under_way (slot))
    return;

  queue_save (slot, hunch_save_write (slot->game));
  slot->rest_source = g_timeout_add_once (SAVE_INTERVAL_MS, on_rested, slot);
}

static gboolean
on_clock_interval (gpointer user_data)
{
  save_soon (user_data);
  return G_SOURCE_CONTINUE;
}

static void
follow_clock (Slot *slot)
{
  g_clear_handle_id (&slot->clock_source, g_source_remove);
  if (hunch_game_get_clock_running (slot->game))
    slot->clock_source = g_timeout_add_seconds (CLOCK_INTERVAL_S, on_clock_interval, slot);
  else
    save_soon (slot);
}

static void
record_result (Slot *slot, HunchGame *game, const HunchResult *result)
{
  HunchRecords *self = slot->records;

  g_free (g_atomic_pointer_exchange (&slot->unwritten, NULL));
  queue_job (self, settle_job, hunch_store_note_result (self->store, result, game));
}

static void
on_finished (HunchGame *game, Slot *slot)
{
  HunchResult result = hunch_result_for_game (game);

  record_result (slot, game, &result);
}

/* A copy is given up, so that whatever still shows the game sees no loss. */
static void
abandon (Slot *slot, HunchGame *game)
{
  g_autofree char *save = hunch_save_write (game);
  g_autoptr (HunchGame) copy = hunch_save_read (save, strlen (save));
  HunchResult result;

  g_return_if_fail (copy != NULL);

  hunch_game_give_up (copy);
  result = hunch_result_for_game (copy);
  result.outcome = HUNCH_OUTCOME_ABANDONED;
  record_result (slot, copy, &result);
}

static void
empty_slot (Slot *slot)
{
  g_clear_handle_id (&slot->rest_source, g_source_remove);
  g_clear_handle_id (&slot->clock_source, g_source_remove);
  if (slot->game != NULL)
    g_signal_handlers_disconnect_by_data (slot->game, slot);
  g_clear_object (&slot->game);
}

static void
hunch_records_dispose (GObject *object)
{
  HunchRecords *self = HUNCH_RECORDS (object);

  hunch_records_flush (self);
  for (guint kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    empty_slot (&self->slots[kind]);

  G_OBJECT_CLASS (hunch_records_parent_class)->dispose (object);
}

static void
hunch_records_finalize (GObject *object)
{
  HunchRecords *self = HUNCH_RECORDS (object);

  hunch_store_free (self->store);
  g_source_destroy (self->notice_source);
  g_source_unref (self->notice_source);
  g_async_queue_unref (self->notices);
  g_hash_table_unref (self->told);

  G_OBJECT_CLASS (hunch_records_parent_class)->finalize (object);
}

static void
hunch_records_class_init (HunchRecordsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = hunch_records_dispose;
  object_class->finalize = hunch_records_finalize;

  notice_signal = g_signal_new ("notice", HUNCH_TYPE_RECORDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
hunch_records_init (HunchRecords *self)
{
  static GSourceFuncs notice_funcs = { .dispatch = dispatch_once };

  for (guint kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    self->slots[kind] = (Slot){ self, kind };

  self->notices = g_async_queue_new_full (g_free);
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->notice_source = g_source_new (&notice_funcs, sizeof (GSource));
  g_source_set_callback (self->notice_source, emit_notices, self, NULL);
  g_source_attach (self->notice_source, NULL);
}

HunchRecords *
hunch_records_new (const char *folder)
{
  HunchRecords *self = g_object_new (HUNCH_TYPE_RECORDS, NULL);
  g_autofree char *usual = g_build_filename (g_get_user_data_dir (), "hunch", NULL);

  self->store = hunch_store_new (folder != NULL ? folder : usual, post_notice, self);
  return self;
}

HunchGame *
hunch_records_load_game (HunchRecords *self, GType game_type)
{
  Slot *slot = &self->slots[hunch_game_kind_from_type (game_type)];
  HunchGame *game;

  if (slot->game != NULL)
    return is_under_way (slot) ? g_object_ref (slot->game) : NULL;

  game = hunch_store_read_game (self->store, slot->kind);
  if (!self->has_recovered)
    queue_job (self, settle_job, NULL);

  self->has_recovered = TRUE;
  return game;
}

void
hunch_records_track (HunchRecords *self, HunchGame *game)
{
  g_autoptr (HunchGame) earlier = NULL;
  Slot *slot;

  g_return_if_fail (HUNCH_IS_GAME (game));

  slot = &self->slots[hunch_game_kind_from_type (G_OBJECT_TYPE (game))];
  if (slot->game == game)
    return;

  earlier = hunch_records_load_game (self, G_OBJECT_TYPE (game));
  if (earlier != NULL && hunch_game_get_state (earlier) == HUNCH_GAME_STATE_PLAYING &&
      !g_str_equal (hunch_game_get_id (earlier), hunch_game_get_id (game)))
    abandon (slot, earlier);

  if (hunch_game_get_origin (game) == HUNCH_ORIGIN_PUZZLE &&
      hunch_game_get_state (game) == HUNCH_GAME_STATE_READY &&
      hunch_store_has_played (self->store, game))
    hunch_game_mark_retry (game);

  empty_slot (slot);
  slot->game = g_object_ref (game);

  /* The first cell of a puzzle can clear all of it, which is no game to keep or to count. */
  if (hunch_game_is_over (game))
    {
      queue_save (slot, g_strdup (""));
      return;
    }

  g_signal_connect_swapped (game, "changed", G_CALLBACK (save_soon), slot);
  g_signal_connect_swapped (game, "notify::clock-running", G_CALLBACK (follow_clock), slot);
  g_signal_connect (game, "finished", G_CALLBACK (on_finished), slot);
  save_soon (slot);
  if (hunch_game_get_clock_running (game))
    follow_clock (slot);
}

void
hunch_records_flush (HunchRecords *self)
{
  for (guint kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    {
      Slot *slot = &self->slots[kind];

      if (is_under_way (slot))
        queue_save (slot, hunch_save_write (slot->game));
    }

  /* A result that could not be written gets another chance. */
  if (self->has_recovered)
    queue_job (self, settle_job, NULL);
  if (self->writer == NULL)
    return;

  g_atomic_int_inc (&self->n_waiting);
  g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
  g_atomic_int_add (&self->n_waiting, -1);
}

HunchDailyStatus
hunch_records_get_daily_status (HunchRecords *self, GType game_type, const GDate *today)
{
  g_autoptr (GArray) results = hunch_store_read_dailies (self->store);

  return hunch_daily_get_status (results, game_type, today);
}

HunchGame *
hunch_records_open_daily (HunchRecords *self, GType game_type, const GDate *day)
{
  g_autoptr (HunchGame) unfinished = hunch_records_load_game (self, game_type);
  g_autofree char *date = hunch_format_date (day);
  HunchGame *game;

  if (unfinished != NULL && g_strcmp0 (hunch_game_get_day (unfinished), date) == 0)
    return g_steal_pointer (&unfinished);

  game = hunch_daily_new_game (game_type, day);
  if (hunch_records_get_daily_status (self, game_type, day).played)
    hunch_game_mark_retry (game);

  return game;
}

void
hunch_records_load_history_async (HunchRecords *self,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  /* No source object: the writer's thread must never hold the last reference to us. */
  queue_job (self, load_history_job, g_task_new (NULL, cancellable, callback, user_data));
}

GListModel *
hunch_records_load_history_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

HunchGame *
hunch_records_load_finished_game (HunchRecords *self, const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  return hunch_store_read_finished_game (self->store, id, error);
}

void
hunch_records_clear_history (HunchRecords *self)
{
  queue_job (self, clear_history_job, NULL);
}
