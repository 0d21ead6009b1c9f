#include "ui/compat/hunch-theme-variable.h"

#include <string.h>

static gboolean was_dark;

void
hunch_theme_variable_take (void)
{
  const char *value = g_getenv ("GTK_THEME");
  g_autofree char *theme = g_ascii_strdown (value != NULL ? value : "", -1);

  /* As in Adwaita:dark, Yaru-dark, HighContrastInverse and Default:hc. */
  was_dark = strstr (theme, "dark") != NULL || strstr (theme, "inverse") != NULL;
  if (g_str_has_prefix (theme, "highcontrast") || strstr (theme, ":hc") != NULL)
    g_setenv ("ADW_DEBUG_HIGH_CONTRAST", "1", FALSE);

  /* Any other theme is the user's own, and stays. */
  if (g_regex_match_simple ("^(adwaita|default|highcontrast)", theme, 0, 0))
    g_unsetenv ("GTK_THEME");
}

gboolean
hunch_theme_variable_was_dark (void)
{
  return was_dark;
}
