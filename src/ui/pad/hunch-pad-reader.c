#include "config.h"

#include "ui/pad/hunch-pad-reader.h"

#include "ui/widgets/hunch-library.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <libmanette.h>

#define DEVICE_FOLDER "/dev/input"

struct _HunchPadReader
{
  GObject parent_instance;

  /* The first until a pad appears, and the second from then on. */
  GFileMonitor *device_folder;
  ManetteMonitor *monitor;
  /* From each ManetteDevice to its HunchPadState. */
  GHashTable *pads;
  guint held;
};

enum
{
  PRESSED,
  RELEASED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static struct
{
  HUNCH_POINTER_TO (manette_event_get_absolute);
  HUNCH_POINTER_TO (manette_event_get_button);
  HUNCH_POINTER_TO (manette_event_get_event_type);
  HUNCH_POINTER_TO (manette_event_get_hat);
  HUNCH_POINTER_TO (manette_monitor_iter_free);
  HUNCH_POINTER_TO (manette_monitor_iter_next);
  HUNCH_POINTER_TO (manette_monitor_iterate);
  HUNCH_POINTER_TO (manette_monitor_new);
} library;

G_DEFINE_FINAL_TYPE (HunchPadReader, hunch_pad_reader, G_TYPE_OBJECT)

static void
report_changes (HunchPadReader *self)
{
  guint before = self->held;
  GHashTableIter iter;
  gpointer state;

  self->held = 0;
  g_hash_table_iter_init (&iter, self->pads);
  while (g_hash_table_iter_next (&iter, NULL, &state))
    self->held |= hunch_pad_state_get_held (state);

  for (guint button = 0; button < HUNCH_PAD_N_BUTTONS; button++)
    if (before & ~self->held & 1U << button)
      g_signal_emit (self, signals[RELEASED], 0, button);
  for (guint button = 0; button < HUNCH_PAD_N_BUTTONS; button++)
    if (~before & self->held & 1U << button)
      g_signal_emit (self, signals[PRESSED], 0, button);
}

static void
on_event (ManetteDevice *device, const ManetteEvent *event, HunchPadReader *self)
{
  HunchPadState *state = g_hash_table_lookup (self->pads, device);
  ManetteEventType type = library.manette_event_get_event_type (event);
  guint16 code;
  double tilt;
  gint8 side;

  if (library.manette_event_get_button (event, &code))
    hunch_pad_state_set_button (state, code, type == MANETTE_EVENT_BUTTON_PRESS);
  else if (library.manette_event_get_absolute (event, &code, &tilt))
    hunch_pad_state_set_axis (state, code, tilt);
  else if (library.manette_event_get_hat (event, &code, &side))
    hunch_pad_state_set_axis (state, code, side);

  report_changes (self);
}

static void
add_pad (HunchPadReader *self, ManetteDevice *device)
{
  static const char *const events[] = { "absolute-axis-event", "button-press-event",
                                        "button-release-event", "hat-axis-event" };

  g_hash_table_insert (self->pads, device, g_new0 (HunchPadState, 1));
  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    g_signal_connect_object (device, events[i], G_CALLBACK (on_event), self, G_CONNECT_DEFAULT);
}

static void
remove_pad (HunchPadReader *self, ManetteDevice *device)
{
  g_signal_handlers_disconnect_by_data (device, self);
  g_hash_table_remove (self->pads, device);
  report_changes (self);
}

static void
start_libmanette (HunchPadReader *self)
{
  const HunchSymbol symbols[] = {
    HUNCH_SYMBOL (library, manette_event_get_absolute),
    HUNCH_SYMBOL (library, manette_event_get_button),
    HUNCH_SYMBOL (library, manette_event_get_event_type),
    HUNCH_SYMBOL (library, manette_event_get_hat),
    HUNCH_SYMBOL (library, manette_monitor_iter_free),
    HUNCH_SYMBOL (library, manette_monitor_iter_next),
    HUNCH_SYMBOL (library, manette_monitor_iterate),
    HUNCH_SYMBOL (library, manette_monitor_new),
  };
  g_autofree char *mappings = g_build_filename (g_get_user_config_dir (), "libmanette", NULL);
  ManetteMonitorIter *iter;
  ManetteDevice *device;

  if (!hunch_library_load ("libmanette-0.2.so.0", symbols, G_N_ELEMENTS (symbols)))
    return;

  /* It watches a file in this folder, and would look for the folder every four seconds. */
  g_mkdir_with_parents (mappings, 0700);
  self->monitor = library.manette_monitor_new ();
  g_signal_connect_object (self->monitor, "device-connected", G_CALLBACK (add_pad), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->monitor, "device-disconnected", G_CALLBACK (remove_pad), self,
                           G_CONNECT_SWAPPED);

  iter = library.manette_monitor_iterate (self->monitor);
  while (library.manette_monitor_iter_next (iter, &device))
    add_pad (self, device);
  library.manette_monitor_iter_free (iter);
}

/* A desktop lets its user read game pads, but not keyboards or mice. */
static gboolean
may_have_pad (void)
{
  g_autoptr (GDir) folder = g_dir_open (DEVICE_FOLDER, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (DEVICE_FOLDER, name, NULL);

      if (g_str_has_prefix (name, "event") && g_access (path, R_OK) == 0)
        return TRUE;
    }

  return FALSE;
}

static void
look_for_pad (HunchPadReader *self)
{
  if (may_have_pad ())
    {
      g_clear_object (&self->device_folder);
      start_libmanette (self);
    }
}

static void
hunch_pad_reader_finalize (GObject *object)
{
  HunchPadReader *self = HUNCH_PAD_READER (object);

  g_clear_object (&self->device_folder);
  g_clear_object (&self->monitor);
  g_hash_table_unref (self->pads);

  G_OBJECT_CLASS (hunch_pad_reader_parent_class)->finalize (object);
}

static void
hunch_pad_reader_class_init (HunchPadReaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_pad_reader_finalize;

  signals[PRESSED] = g_signal_new ("pressed", HUNCH_TYPE_PAD_READER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[RELEASED] = g_signal_new ("released", HUNCH_TYPE_PAD_READER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
hunch_pad_reader_init (HunchPadReader *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (DEVICE_FOLDER);

  self->pads = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  /* GLib would look for a missing folder every four seconds. */
  if (g_file_test (DEVICE_FOLDER, G_FILE_TEST_IS_DIR))
    self->device_folder = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->device_folder != NULL)
    g_signal_connect_object (self->device_folder, "changed", G_CALLBACK (look_for_pad), self,
                             G_CONNECT_SWAPPED);

  look_for_pad (self);
}

HunchPadReader *
hunch_pad_reader_new (void)
{
  return g_object_new (HUNCH_TYPE_PAD_READER, NULL);
}
