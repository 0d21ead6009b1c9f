/* Which games the monkey is given. */

#include "config.h"

#include "core/hunch-locale.h"
#include "monkey-private.h"

void
monkey_choose_language (Monkey *self)
{
  /* Long words, right to left, and no spaces. */
  static const char *const languages[] = { "en", "en", "de", "ru", "ar", "ja" };

  g_setenv ("LANGUAGE", PICK (self, languages), TRUE);
  hunch_locale_init ();
}

void
monkey_choose_settings (Monkey *self)
{
  /* The small games get won, and the large ones keep the solvers busy. */
  static const guint codes[][3] = { { 3, 2, 4 }, { 3, 2, 8 }, { 6, 10, 4 }, { 6, 10, 16 } };
  static const guint fields[][3] = { { 4, 4, 1 }, { 5, 4, 2 }, { 30, 16, 99 }, { 100, 100, 2500 } };
  g_autoptr (GSettings) mastermind = g_settings_new (APPLICATION_ID);
  g_autoptr (GSettings) minehunter = g_settings_new (APPLICATION_ID ".minehunter");
  gboolean cracked = self->sightings.mastermind[SIGHT_WON] > 0;
  gboolean cleared = self->sightings.minehunter[SIGHT_WON] > 0;
  const guint *code = cracked ? PICK (self, codes) : codes[0];
  const guint *field = cleared ? PICK (self, fields) : fields[0];

  g_settings_set_string (mastermind, "level", cracked && one_in (self, 4) ? "regular" : "custom");
  g_settings_set_uint (mastermind, "custom-pegs", code[0]);
  g_settings_set_uint (mastermind, "custom-colors", code[1]);
  g_settings_set_uint (mastermind, "custom-tries", code[2]);
  g_settings_set_boolean (mastermind, "player-hides", cracked && one_in (self, 5));

  g_settings_set_string (minehunter, "size", cleared && one_in (self, 4) ? "small" : "custom");
  g_settings_set_string (minehunter, "style", cleared && one_in (self, 2) ? "hunt" : "sweep");
  g_settings_set_uint (minehunter, "custom-width", field[0]);
  g_settings_set_uint (minehunter, "custom-height", field[1]);
  g_settings_set_uint (minehunter, "custom-mines", field[2]);
  g_settings_set_boolean (minehunter, "no-guessing", one_in (self, 3));
  g_settings_set_boolean (minehunter, "question-marks", one_in (self, 2));
}
