#include "play/hunch-match.h"

struct _HunchMatch
{
  GObject parent_instance;

  /* They own the match. */
  HunchRecords *records;
  HunchMatchRecord record;
  HunchGame *game;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (HunchMatch, hunch_match, G_TYPE_OBJECT)

static void
commit (HunchMatch *self)
{
  g_autofree char *text = NULL;

  g_strlcpy (self->record.game_id, self->game != NULL ? hunch_game_get_id (self->game) : "",
             HUNCH_ID_SIZE);
  text = hunch_match_record_write (&self->record);
  hunch_records_write_document (self->records, &hunch_match_format, text);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_finished (HunchMatch *self, HunchGame *game)
{
  guint points = self->record.settings.n_tries + 1;

  if (game != self->game)
    return;

  if (hunch_game_get_state (game) == HUNCH_GAME_STATE_WON)
    points = hunch_mastermind_game_get_n_turns (HUNCH_MASTERMIND_GAME (game));

  self->record.points[self->record.n_played++] = points;
  g_clear_object (&self->game);
  commit (self);
}

/* Takes @game over. */
static void
watch_game (HunchMatch *self, HunchGame *game)
{
  self->game = game;
  g_signal_connect_object (game, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
}

/* If the round's game is lost from its slot, its code is hidden anew. */
static void
load (HunchMatch *self)
{
  g_autofree char *text = hunch_records_read_document (self->records, &hunch_match_format);
  g_autoptr (HunchGame) game = NULL;

  if (text == NULL || !hunch_match_record_read (&self->record, text))
    return;

  game = hunch_records_load_game (self->records, HUNCH_GAME_KIND_MASTERMIND, HUNCH_ORIGIN_MATCH);
  if (game != NULL && hunch_match_get_stage (self) == HUNCH_MATCH_HIDING &&
      g_str_equal (hunch_game_get_id (game), self->record.game_id))
    watch_game (self, g_steal_pointer (&game));
}

static void
hunch_match_dispose (GObject *object)
{
  g_clear_object (&HUNCH_MATCH (object)->game);

  G_OBJECT_CLASS (hunch_match_parent_class)->dispose (object);
}

static void
hunch_match_class_init (HunchMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_match_dispose;
  changed_signal = g_signal_new ("changed", HUNCH_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
hunch_match_init (HunchMatch *self)
{
  self->record.settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_REGULAR, HUNCH_PIN_RULE_ORIGINAL);
}

HunchMatch *
hunch_match_get (HunchRecords *records)
{
  HunchMatch *self = g_object_get_data (G_OBJECT (records), "hunch-match");

  if (self == NULL)
    {
      self = g_object_new (HUNCH_TYPE_MATCH, NULL);
      self->records = records;
      g_object_set_data_full (G_OBJECT (records), "hunch-match", self, g_object_unref);
      load (self);
    }

  return self;
}

/* Giving the game up frees its slot, and scores nothing once the match has let go of it. */
static void
drop_rounds (HunchMatch *self)
{
  g_autoptr (HunchGame) game =
      hunch_records_load_game (self->records, HUNCH_GAME_KIND_MASTERMIND, HUNCH_ORIGIN_MATCH);

  g_clear_object (&self->game);
  self->record.n_rounds = 0;
  self->record.n_played = 0;
  if (game != NULL)
    hunch_game_give_up (game);
}

void
hunch_match_begin (HunchMatch *self,
                   const HunchMastermindSettings *settings,
                   const char *const names[HUNCH_N_PLAYERS],
                   guint n_rounds)
{
  g_return_if_fail (hunch_mastermind_settings_are_valid (settings) && !settings->player_hides);
  g_return_if_fail (n_rounds > 0 && n_rounds <= HUNCH_MAX_ROUNDS &&
                    n_rounds % HUNCH_N_PLAYERS == 0);

  drop_rounds (self);
  self->record.settings = *settings;
  self->record.n_rounds = n_rounds;
  for (guint player = 0; player < HUNCH_N_PLAYERS; player++)
    hunch_match_record_set_name (&self->record, player, names[player]);
  commit (self);
}

gboolean
hunch_match_hide_code (HunchMatch *self, const HunchCode *code)
{
  g_return_val_if_fail (hunch_match_get_stage (self) == HUNCH_MATCH_HIDING, FALSE);

  if (!hunch_code_can_be_secret (&self->record.settings.rules, code))
    return FALSE;

  watch_game (self, HUNCH_GAME (hunch_mastermind_game_new (&self->record.settings, code)));
  hunch_game_set_origin (self->game, HUNCH_ORIGIN_MATCH);
  hunch_records_track (self->records, self->game);
  commit (self);
  return TRUE;
}

void
hunch_match_end (HunchMatch *self)
{
  drop_rounds (self);
  commit (self);
}

HunchMatchStage
hunch_match_get_stage (HunchMatch *self)
{
  if (self->record.n_rounds == 0)
    return HUNCH_MATCH_NONE;
  if (self->record.n_played == self->record.n_rounds)
    return HUNCH_MATCH_OVER;

  return self->game != NULL ? HUNCH_MATCH_GUESSING : HUNCH_MATCH_HIDING;
}

const HunchMatchRecord *
hunch_match_get_record (HunchMatch *self)
{
  return &self->record;
}

HunchGame *
hunch_match_get_game (HunchMatch *self)
{
  return self->game;
}

guint
hunch_match_get_hider (guint round)
{
  return round % HUNCH_N_PLAYERS;
}

guint
hunch_match_get_score (HunchMatch *self, guint player)
{
  guint score = 0;

  for (guint round = 0; round < self->record.n_played; round++)
    if (hunch_match_get_hider (round) == player)
      score += self->record.points[round];

  return score;
}

int
hunch_match_get_leader (HunchMatch *self)
{
  guint first = hunch_match_get_score (self, 0);
  guint second = hunch_match_get_score (self, 1);

  if (first == second)
    return HUNCH_MATCH_TIE;

  return first > second ? 0 : 1;
}
