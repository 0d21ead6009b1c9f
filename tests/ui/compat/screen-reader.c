#include "screen-reader.h"

#include "probes.h"

#include <unistd.h>

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define ROOT "/org/a11y/atspi/accessible/root"
#define STATE_FOCUSABLE 11

static GDBusConnection *bus;

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

/* The main loop must run meanwhile, as it is this process that answers. NULL if nobody does. */
static GVariant *
ask (const char *owner,
     const char *path,
     const char *interface,
     const char *method,
     GVariant *arguments)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GVariant) reply = NULL;

  g_dbus_connection_call (bus, owner, path, interface, method, arguments, NULL,
                          G_DBUS_CALL_FLAGS_NONE, -1, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  reply = g_dbus_connection_call_finish (bus, result, NULL);
  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

void
screen_reader_start (void)
{
  g_autoptr (GVariant) address = NULL;

  g_unsetenv ("GTK_A11Y");
  adw_init ();
  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  address = ask ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL);
  bus = g_dbus_connection_new_for_address_sync (g_variant_get_string (address, NULL),
                                                G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                    G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                NULL, NULL, NULL);
  g_assert_nonnull (bus);
}

static char *
find_own_name (void)
{
  g_autoptr (GVariant) all = ask ("org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren", NULL);

  for (gsize i = 0; i < g_variant_n_children (all); i++)
    {
      const char *owner;
      g_autoptr (GVariant) pid = NULL;

      g_variant_get_child (all, i, "(&s&o)", &owner, NULL);
      pid = ask ("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "GetConnectionUnixProcessID",
                 g_variant_new ("(s)", owner));
      if (pid != NULL && g_variant_get_uint32 (pid) == (guint) getpid ())
        return g_strdup (owner);
    }

  return NULL;
}

static char *
wait_for_own_name (void)
{
  char *name;

  do
    settle ();
  while ((name = find_own_name ()) == NULL);

  return name;
}

static void
append_property (GString *line, const char *owner, const char *path, const char *name)
{
  g_autoptr (GVariant) boxed = ask (owner, path, "org.freedesktop.DBus.Properties", "Get",
                                    g_variant_new ("(ss)", ACCESSIBLE, name));
  g_autoptr (GVariant) value = g_variant_get_variant (boxed);

  g_string_append_printf (line, "|%s", g_variant_get_string (value, NULL));
}

static gboolean
finds_within (const char *owner, const char *path, const char *pattern)
{
  g_autoptr (GVariant) role = ask (owner, path, ACCESSIBLE, "GetRoleName", NULL);
  g_autoptr (GVariant) states = ask (owner, path, ACCESSIBLE, "GetState", NULL);
  g_autoptr (GVariant) children = ask (owner, path, ACCESSIBLE, "GetChildren", NULL);
  g_autoptr (GString) line = g_string_new (g_variant_get_string (role, NULL));
  gboolean found;
  guint32 state;

  append_property (line, owner, path, "Name");
  append_property (line, owner, path, "Description");
  g_variant_get_child (states, 0, "u", &state);
  g_string_append (line, state >> STATE_FOCUSABLE & 1 ? "|focusable" : "|");

  found = g_pattern_match_simple (pattern, line->str);
  for (gsize i = 0; i < g_variant_n_children (children) && !found; i++)
    {
      const char *child;

      g_variant_get_child (children, i, "(&s&o)", NULL, &child);
      found = finds_within (owner, child, pattern);
    }

  return found;
}

gboolean
screen_reader_finds (const char *pattern)
{
  g_autofree char *owner = wait_for_own_name ();

  return finds_within (owner, ROOT, pattern);
}
