#include "signal-log.h"

#define LOG_KEY "signal-log"

static void
log_emission (GClosure *closure,
              GValue *return_value,
              guint n_values,
              const GValue *values,
              gpointer invocation_hint,
              gpointer marshal_data)
{
  const GSignalInvocationHint *hint = invocation_hint;
  GStrvBuilder *log = g_object_get_data (g_value_get_object (&values[0]), LOG_KEY);

  /* That one is a question, and tells of no change. */
  if (g_str_equal (g_signal_name (hint->signal_id), "proposed"))
    return;

  g_strv_builder_add (log, hint->detail != 0 ? g_quark_to_string (hint->detail)
                                             : g_signal_name (hint->signal_id));
}

void
signal_log_attach (gpointer game)
{
  g_object_set_data_full (game, LOG_KEY, g_strv_builder_new (),
                          (GDestroyNotify) g_strv_builder_unref);

  for (GType type = G_OBJECT_TYPE (game); type != G_TYPE_INVALID; type = g_type_parent (type))
    {
      guint n_signals;
      g_autofree guint *signals = g_signal_list_ids (type, &n_signals);

      for (guint i = 0; i < n_signals; i++)
        {
          GClosure *closure = g_closure_new_simple (sizeof (GClosure), NULL);

          g_closure_set_marshal (closure, log_emission);
          g_signal_connect_closure_by_id (game, signals[i], 0, closure, FALSE);
        }
    }
}

char *
signal_log_take (gpointer game)
{
  g_auto (GStrv) names = g_strv_builder_end (g_object_get_data (game, LOG_KEY));

  return g_strjoinv (" ", names);
}
