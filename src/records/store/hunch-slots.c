#include "records/store/hunch-slots.h"

#include "records/formats/hunch-save.h"
#include "records/store/hunch-document.h"
#include "records/store/hunch-save-files.h"

/* A change is saved at once. Those that follow within this time are saved together at its end. */
#define SAVE_INTERVAL_MS 50
#define CLOCK_INTERVAL_S 2

typedef struct
{
  HunchSlots *owner;
  char *file_name;
  gboolean is_loaded;
  HunchGame *game;
  /* The game has been played in this process, and not merely read. */
  gboolean is_played;
  guint rest_source;
  guint clock_source;
  gboolean changed_in_rest;
} Slot;

struct _HunchSlots
{
  GObject parent_instance;

  HunchWriter *writer;
  HunchHistory *history;
  Slot slots[HUNCH_N_GAME_KINDS][HUNCH_N_ORIGINS];
  /* The file names of the slots, the last played first. NULL until it is needed. */
  GStrv recent;
};

static const HunchFormat recent_format = { "recent", 1 };

static guint finished_signal;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (HunchSlots, hunch_slots, G_TYPE_OBJECT)

static GStrv
get_recent (HunchSlots *self)
{
  if (self->recent == NULL)
    {
      g_autofree char *body =
          hunch_document_read (self->writer, recent_format.name, &recent_format);

      self->recent = g_strsplit (body != NULL ? g_strchomp (body) : "", "\n", -1);
    }

  return self->recent;
}

static void
note_played (Slot *slot)
{
  HunchSlots *self = slot->owner;
  g_autoptr (GString) body = NULL;

  if (g_strcmp0 (get_recent (self)[0], slot->file_name) == 0)
    return;

  body = g_string_new (slot->file_name);
  for (char **name = self->recent; *name != NULL; name++)
    if (!g_str_equal (*name, slot->file_name))
      g_string_append_printf (body, "\n%s", *name);

  hunch_document_write (self->writer, recent_format.name, &recent_format, body->str);
  g_strfreev (self->recent);
  self->recent = g_strsplit (body->str, "\n", -1);
}

static gboolean
is_under_way (const Slot *slot)
{
  return slot->game != NULL && !hunch_game_is_over (slot->game);
}

static void
save_now (Slot *slot)
{
  slot->is_played = TRUE;
  hunch_writer_write (slot->owner->writer, slot->file_name, &hunch_save_format,
                      hunch_save_write (slot->game));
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

  save_now (slot);
  slot->rest_source = g_timeout_add_once (SAVE_INTERVAL_MS, on_rested, slot);
}

static void
on_game_changed (Slot *slot)
{
  save_soon (slot);
  note_played (slot);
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
emit_changed (Slot *slot)
{
  g_signal_emit (slot->owner, changed_signal, 0);
}

const char *
hunch_slots_get_shelf_key (HunchGame *game)
{
  return hunch_game_get_origin (game) == HUNCH_ORIGIN_DAILY ? hunch_game_get_day (game)
                                                            : hunch_game_get_level (game);
}

static char *
get_shelved_name (HunchGame *game)
{
  return hunch_save_file_get_shelved_name (hunch_game_kind_from_type (G_OBJECT_TYPE (game)),
                                           hunch_slots_get_shelf_key (game));
}

static void
on_game_finished (Slot *slot)
{
  g_autoptr (GBytes) unwritten = hunch_writer_peek (slot->owner->writer, slot->file_name);

  /* The file may then still hold the game before this one. */
  if (unwritten != NULL)
    hunch_writer_write (slot->owner->writer, slot->file_name, &hunch_save_format, g_strdup (""));

  if (hunch_slots_get_shelf_key (slot->game) != NULL)
    {
      g_autofree char *shelved = get_shelved_name (slot->game);

      /* No history knows that a level has ended, so its old copy must be gone at once. */
      if (hunch_game_get_level (slot->game) != NULL)
        hunch_writer_write (slot->owner->writer, shelved, &hunch_save_format, g_strdup (""));
      else
        hunch_writer_cancel (slot->owner->writer, shelved);
    }

  g_signal_emit (slot->owner, finished_signal, 0, slot->game);
}

static void
set_game (Slot *slot, HunchGame *game)
{
  g_clear_handle_id (&slot->rest_source, g_source_remove);
  g_clear_handle_id (&slot->clock_source, g_source_remove);
  if (slot->game != NULL)
    g_signal_handlers_disconnect_by_data (slot->game, slot);

  slot->is_loaded = TRUE;
  g_set_object (&slot->game, game);
  if (game == NULL)
    return;

  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), slot);
  g_signal_connect_swapped (game, "finished", G_CALLBACK (on_game_finished), slot);
  g_signal_connect_swapped (game, "notify::clock-running", G_CALLBACK (follow_clock), slot);
  g_signal_connect_swapped (game, "notify::state", G_CALLBACK (emit_changed), slot);
  g_signal_connect_swapped (game, "notify::assisted", G_CALLBACK (emit_changed), slot);
  if (hunch_game_get_clock_running (game))
    follow_clock (slot);
}

static void
hunch_slots_finalize (GObject *object)
{
  HunchSlots *self = HUNCH_SLOTS (object);

  for (HunchGameKind kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    for (HunchOrigin origin = 0; origin < HUNCH_N_ORIGINS; origin++)
      {
        set_game (&self->slots[kind][origin], NULL);
        g_free (self->slots[kind][origin].file_name);
      }
  g_strfreev (self->recent);

  G_OBJECT_CLASS (hunch_slots_parent_class)->finalize (object);
}

static void
hunch_slots_class_init (HunchSlotsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_slots_finalize;

  finished_signal = g_signal_new ("finished", HUNCH_TYPE_SLOTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, HUNCH_TYPE_GAME);
  changed_signal = g_signal_new ("changed", HUNCH_TYPE_SLOTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
hunch_slots_init (HunchSlots *self)
{
  for (HunchGameKind kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    for (HunchOrigin origin = 0; origin < HUNCH_N_ORIGINS; origin++)
      self->slots[kind][origin] = (Slot){ self, hunch_save_file_get_name (kind, origin) };
}

HunchSlots *
hunch_slots_new (HunchWriter *writer, HunchHistory *history)
{
  HunchSlots *self = g_object_new (HUNCH_TYPE_SLOTS, NULL);

  self->writer = writer;
  self->history = history;
  return self;
}

HunchGame *
hunch_slots_get (HunchSlots *self, HunchGameKind kind, HunchOrigin origin)
{
  Slot *slot = &self->slots[kind][origin];

  if (!slot->is_loaded)
    {
      g_autoptr (HunchGame) game =
          hunch_save_file_read_slot (hunch_writer_get_folder (self->writer), kind, origin);

      if (game != NULL && hunch_history_has_finished (self->history, hunch_game_get_id (game)))
        g_clear_object (&game);
      set_game (slot, game);
    }

  return is_under_way (slot) ? slot->game : NULL;
}

HunchGame *
hunch_slots_get_last_played (HunchSlots *self, HunchGameKind kind)
{
  HunchGame *game = NULL;

  for (char **name = get_recent (self); *name != NULL && game == NULL; name++)
    for (HunchOrigin origin = 0; origin < HUNCH_N_ORIGINS; origin++)
      if (g_str_equal (*name, self->slots[kind][origin].file_name))
        game = hunch_slots_get (self, kind, origin);

  /* The game of version 1 is in no list. */
  for (HunchOrigin origin = 0; origin < HUNCH_N_ORIGINS && game == NULL; origin++)
    game = hunch_slots_get (self, kind, origin);

  return game;
}

void
hunch_slots_put (HunchSlots *self, HunchGame *game)
{
  HunchGameKind kind = hunch_game_kind_from_type (G_OBJECT_TYPE (game));
  Slot *slot = &self->slots[kind][hunch_game_get_origin (game)];

  if (slot->game != game)
    {
      set_game (slot, game);
      save_soon (slot);
    }

  note_played (slot);
  emit_changed (slot);
}

void
hunch_slots_save (HunchSlots *self)
{
  for (HunchGameKind kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    for (HunchOrigin origin = 0; origin < HUNCH_N_ORIGINS; origin++)
      {
        Slot *slot = &self->slots[kind][origin];

        if (is_under_way (slot) && (slot->is_played || slot->clock_source != 0))
          save_now (slot);
      }
}

void
hunch_slots_shelve (HunchSlots *self, HunchGame *game)
{
  g_autofree char *name = get_shelved_name (game);

  hunch_writer_write (self->writer, name, &hunch_save_format, hunch_save_write (game));
}

static HunchGame *
read_shelved (HunchSlots *self, HunchGameKind kind, const char *key)
{
  HunchDataFolder *folder = hunch_writer_get_folder (self->writer);
  g_autofree char *name = hunch_save_file_get_shelved_name (kind, key);
  g_autoptr (GBytes) unwritten = hunch_writer_peek (self->writer, name);
  g_autofree char *path = hunch_data_folder_find (folder, name, &hunch_save_format);
  HunchScanner text = hunch_file_scan (unwritten);
  g_autoptr (HunchGame) game = unwritten != NULL ? hunch_save_read (text.at, text.end - text.at)
                                                 : hunch_save_file_read (folder, path, kind);

  if (game == NULL || hunch_history_has_finished (self->history, hunch_game_get_id (game)))
    return NULL;

  return g_steal_pointer (&game);
}

HunchGame *
hunch_slots_find (HunchSlots *self, HunchGameKind kind, HunchOrigin origin, const char *key)
{
  HunchGame *game = hunch_slots_get (self, kind, origin);

  if (game != NULL && g_strcmp0 (hunch_slots_get_shelf_key (game), key) == 0)
    return g_object_ref (game);

  return read_shelved (self, kind, key);
}
