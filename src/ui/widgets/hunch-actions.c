#include "ui/widgets/hunch-actions.h"

static GSimpleAction *
find (GActionMap *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name));
}

void
hunch_actions_enable (GActionMap *actions,
                      const HunchActionCondition *conditions,
                      guint n_conditions)
{
  for (guint i = 0; i < n_conditions; i++)
    g_simple_action_set_enabled (find (actions, conditions[i].name), conditions[i].enabled);
}

void
hunch_actions_set_checked (GActionMap *actions, const char *name, gboolean checked)
{
  g_simple_action_set_state (find (actions, name), g_variant_new_boolean (checked));
}

gboolean
hunch_actions_get_checked (GActionMap *actions, const char *name)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (find (actions, name)));

  return g_variant_get_boolean (state);
}

void
hunch_actions_activate (GActionMap *actions, const char *name, GVariant *parameter)
{
  g_action_activate (G_ACTION (find (actions, name)), parameter);
}
