#include "config.h"

#include "core/hunch-locale.h"

#include <libintl.h>
#include <locale.h>

/* gettext itself falls back from pt_PT to pt, but never from one territory to another. */
static const struct
{
  const char *locale;
  const char *nearest;
} neighbours[] = { { "zh_HK", "zh_TW" }, { "zh_MO", "zh_TW" }, { "zh_SG", "zh_CN" } };

/* By way of LANGUAGE, so that the toolkit's own words follow. */
static void
add_nearest_languages (void)
{
  const char *chosen = g_getenv ("LANGUAGE");
  g_auto (GStrv) locales = NULL;
  g_autofree char *languages = NULL;

  if (chosen == NULL || *chosen == '\0')
    chosen = setlocale (LC_MESSAGES, NULL);

  locales = g_strsplit (chosen, ":", -1);
  for (char **locale = locales; *locale != NULL; locale++)
    for (guint i = 0; i < G_N_ELEMENTS (neighbours); i++)
      if (g_str_has_prefix (*locale, neighbours[i].locale))
        {
          g_autofree char *alone = *locale;

          *locale = g_strjoin (":", alone, neighbours[i].nearest, NULL);
        }

  languages = g_strjoinv (":", locales);
  if (!g_str_equal (languages, chosen))
    g_setenv ("LANGUAGE", languages, TRUE);
}

void
hunch_locale_init (void)
{
  const char *folder = NULL;

  setlocale (LC_ALL, "");
  add_nearest_languages ();
  folder = g_getenv ("HUNCH_LOCALEDIR");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
