#include "config.h"

#include "ui/mastermind/hunch-color-keys.h"

#include <glib/gi18n.h>

#define SPACE_BAR_SIGN "␣"

static const char *const english_keys[HUNCH_MAX_COLORS] = {
  /* Translators: the key for red. Each colour needs a letter of its own that can be
   * typed without an input method or a dead key, best the first of its name. */
  [HUNCH_COLOR_RED] = NC_ ("color key", "R"),
  /* Translators: the key for blue. */
  [HUNCH_COLOR_BLUE] = NC_ ("color key", "B"),
  /* Translators: the key for green. */
  [HUNCH_COLOR_GREEN] = NC_ ("color key", "G"),
  /* Translators: the key for yellow. */
  [HUNCH_COLOR_YELLOW] = NC_ ("color key", "Y"),
  /* Translators: the key for magenta. */
  [HUNCH_COLOR_MAGENTA] = NC_ ("color key", "M"),
  /* Translators: the key for cyan. */
  [HUNCH_COLOR_CYAN] = NC_ ("color key", "C"),
  /* Translators: the key for orange. */
  [HUNCH_COLOR_ORANGE] = NC_ ("color key", "O"),
  /* Translators: the key for violet. */
  [HUNCH_COLOR_VIOLET] = NC_ ("color key", "V"),
  /* Translators: the key for slate. */
  [HUNCH_COLOR_SLATE] = NC_ ("color key", "S"),
};

const char *
hunch_color_get_key (HunchColor color)
{
  if (color == HUNCH_COLOR_BLANK)
    return SPACE_BAR_SIGN;

  return g_dpgettext2 (NULL, "color key", english_keys[color]);
}

static gunichar
letter_of (const char *key)
{
  return g_unichar_tolower (g_utf8_get_char (key));
}

HunchColor
hunch_color_for_key (const HunchKey *key)
{
  HunchColor by_position = HUNCH_COLOR_NONE;

  if (key->keyval == GDK_KEY_space)
    return HUNCH_COLOR_BLANK;

  for (HunchColor color = 0; color < HUNCH_MAX_COLORS; color++)
    {
      gunichar letter = letter_of (hunch_color_get_key (color));

      if (color == HUNCH_COLOR_BLANK)
        continue;
      if (letter == key->character)
        return color;

      /* The keyboard and the translation may be in different scripts. Then Latin keys are found
       * by their position, and the English ones stand in for those that cannot be typed. */
      if (g_unichar_get_script (letter) == g_unichar_get_script (key->character))
        continue;
      if (g_unichar_get_script (letter) != G_UNICODE_SCRIPT_LATIN)
        letter = letter_of (english_keys[color]);
      if (letter == (gunichar) key->latin)
        by_position = color;
    }

  return by_position;
}
