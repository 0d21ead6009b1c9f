#include "config.h"

#include "ui/feedback/hunch-speaker.h"

#if HAVE_GSOUND

#include "ui/widgets/hunch-library.h"

#include <gsound.h>

/* More would mean that the server has stalled, and they would all come out at once when it woke. */
#define MAX_WAITING 4
/* How long to do without a server before looking for one again. */
#define RETRY_INTERVAL (10 * G_TIME_SPAN_SECOND)

static struct
{
  HUNCH_POINTER_TO (gsound_context_new);
  HUNCH_POINTER_TO (gsound_context_open);
  HUNCH_POINTER_TO (gsound_context_play_simple);
  HUNCH_POINTER_TO (gsound_context_set_driver);
} library;

/* Only the speaker's thread touches this, once it has started. */
typedef struct
{
  char *folder;
  GSoundContext *context;
  gint64 silent_until;
} Speaker;

static GSoundContext *
new_context (void)
{
  const HunchSymbol symbols[] = {
    HUNCH_SYMBOL (library, gsound_context_new),
    HUNCH_SYMBOL (library, gsound_context_open),
    HUNCH_SYMBOL (library, gsound_context_play_simple),
    HUNCH_SYMBOL (library, gsound_context_set_driver),
  };
  GSoundContext *context = NULL;

  if (hunch_library_load ("libgsound.so.0", symbols, G_N_ELEMENTS (symbols)))
    context = library.gsound_context_new (NULL, NULL);

  /* PipeWire speaks this too. The next driver to be tried is ALSA, which prints its failures. */
  if (context != NULL)
    library.gsound_context_set_driver (context, "pulse", NULL);

  return context;
}

static gboolean
send_sound (Speaker *self, const char *sound, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", self->folder, sound);

  if (g_str_equal (sound, HUNCH_SILENCE))
    return library.gsound_context_open (self->context, error);

  return library.gsound_context_play_simple (self->context, NULL, error, GSOUND_ATTR_MEDIA_FILENAME,
                                             path, GSOUND_ATTR_MEDIA_NAME, sound, NULL);
}

/* GSound waits for the server's answer to each sound, and so runs in a thread. */
static void
play_in_thread (gpointer data, gpointer user_data)
{
  Speaker *self = user_data;
  g_autofree char *sound = data;
  g_autoptr (GError) error = NULL;

  if (g_get_monotonic_time () < self->silent_until)
    return;

  if (self->context == NULL)
    self->context = new_context ();
  if (self->context != NULL && send_sound (self, sound, &error))
    return;

  if (error != NULL)
    g_debug ("Cannot play %s from %s: %s", sound, self->folder, error->message);
  self->silent_until = g_get_monotonic_time () + RETRY_INTERVAL;
}

void
hunch_speaker_play (const char *sound)
{
  /* Both last as long as the process, so that quitting never waits for the server. */
  static Speaker speaker;
  static GThreadPool *thread;

  if (thread == NULL)
    {
      const char *folder = g_getenv ("HUNCH_SOUNDDIR");

      speaker.folder = g_strdup (folder != NULL ? folder : DATADIR "/hunch/sounds");
      thread = g_thread_pool_new (play_in_thread, &speaker, 1, TRUE, NULL);
    }

  if (g_thread_pool_unprocessed (thread) < MAX_WAITING)
    g_thread_pool_push (thread, g_strdup (sound), NULL);
}

#else

void
hunch_speaker_play (const char *sound)
{
}

#endif
