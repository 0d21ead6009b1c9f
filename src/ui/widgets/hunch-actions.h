/* Short ways to work the actions of a map by name. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  gboolean enabled;
} HunchActionCondition;

void hunch_actions_enable (GActionMap *actions,
                           const HunchActionCondition *conditions,
                           guint n_conditions);
void hunch_actions_set_checked (GActionMap *actions, const char *name, gboolean checked);
gboolean hunch_actions_get_checked (GActionMap *actions, const char *name);
/* A floating @parameter is consumed. A disabled action does nothing. */
void hunch_actions_activate (GActionMap *actions, const char *name, GVariant *parameter);

G_END_DECLS
