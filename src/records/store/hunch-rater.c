#include "records/store/hunch-rater.h"

#define DELAY_MS 1500

struct HunchRater
{
  HunchHistory *history;
  HunchRatedFunc rated;
  gpointer user_data;

  /* The ids given to hunch_rater_rate(), which may be given again and again. */
  GHashTable *asked;
  GPtrArray *delayed;
  guint delay_source;

  GThreadPool *thread;
  GCancellable *cancellable;
  /* Atomic. */
  int n_unrated;
  /* The thread's own. */
  gboolean has_news;
};

static void
rate_in_thread (gpointer data, gpointer user_data)
{
  HunchRater *self = user_data;
  g_autofree char *id = data;
  g_autoptr (HunchGame) game = NULL;
  HunchRating rating = { HUNCH_RATING_STATE_UNKNOWN };

  if (!g_cancellable_is_cancelled (self->cancellable))
    game = hunch_history_read_game (self->history, id, NULL);
  if (game != NULL)
    rating = hunch_rating_for_game (game, self->cancellable);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (rating.state != HUNCH_RATING_STATE_UNKNOWN)
    self->has_news |= hunch_history_add_rating (self->history, game, &rating);

  if (g_atomic_int_dec_and_test (&self->n_unrated) && self->has_news)
    {
      self->has_news = FALSE;
      self->rated (self->user_data);
    }
}

HunchRater *
hunch_rater_new (HunchHistory *history, HunchRatedFunc rated, gpointer user_data)
{
  HunchRater *self = g_new (HunchRater, 1);

  *self = (HunchRater){ history, rated, user_data };
  self->asked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->delayed = g_ptr_array_new_with_free_func (g_free);
  self->cancellable = g_cancellable_new ();
  return self;
}

void
hunch_rater_free (HunchRater *self)
{
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  if (self->thread != NULL)
    g_thread_pool_free (self->thread, FALSE, TRUE);

  g_object_unref (self->cancellable);
  g_ptr_array_unref (self->delayed);
  g_hash_table_unref (self->asked);
  g_free (self);
}

static void
hand_over (HunchRater *self, const char *id)
{
  if (g_hash_table_contains (self->asked, id))
    return;
  if (self->thread == NULL)
    self->thread = g_thread_pool_new (rate_in_thread, self, 1, FALSE, NULL);

  g_atomic_int_inc (&self->n_unrated);
  g_thread_pool_push (self->thread, g_strdup (id), NULL);
}

void
hunch_rater_rate (HunchRater *self, const char *id)
{
  hand_over (self, id);
  g_hash_table_add (self->asked, g_strdup (id));
}

static void
rate_delayed (gpointer user_data)
{
  HunchRater *self = user_data;

  self->delay_source = 0;
  for (guint i = 0; i < self->delayed->len; i++)
    hand_over (self, g_ptr_array_index (self->delayed, i));

  g_ptr_array_set_size (self->delayed, 0);
}

void
hunch_rater_rate_soon (HunchRater *self, const char *id)
{
  g_ptr_array_add (self->delayed, g_strdup (id));
  if (self->delay_source == 0)
    self->delay_source = g_timeout_add_once (DELAY_MS, rate_delayed, self);
}
