#include "ui/mastermind/hunch-color-names.h"

#include <glib/gi18n.h>

const char *
hunch_color_get_title (HunchColor color)
{
  static const char *const titles[HUNCH_MAX_COLORS] = {
    [HUNCH_COLOR_RED] = NC_ ("peg", "Red"),
    [HUNCH_COLOR_BLUE] = NC_ ("peg", "Blue"),
    [HUNCH_COLOR_GREEN] = NC_ ("peg", "Green"),
    [HUNCH_COLOR_YELLOW] = NC_ ("peg", "Yellow"),
    [HUNCH_COLOR_MAGENTA] = NC_ ("peg", "Magenta"),
    [HUNCH_COLOR_CYAN] = NC_ ("peg", "Cyan"),
    /* Translators: a peg without colour, which is not the same as an empty
       hole. */
    [HUNCH_COLOR_BLANK] = NC_ ("peg", "Blank"),
    [HUNCH_COLOR_ORANGE] = NC_ ("peg", "Orange"),
    [HUNCH_COLOR_VIOLET] = NC_ ("peg", "Violet"),
    /* Translators: a dark blue-grey. */
    [HUNCH_COLOR_SLATE] = NC_ ("peg", "Slate"),
  };

  g_return_val_if_fail (color < HUNCH_MAX_COLORS, "");

  return g_dpgettext2 (NULL, "peg", titles[color]);
}

const char *
hunch_color_get_name (HunchColor color)
{
  static const char *const names[HUNCH_COLOR_NONE + 1] = {
    /* Translators: the lower-case colours follow a colon or stand in a list, undeclined. */
    [HUNCH_COLOR_RED] = NC_ ("peg", "red"),
    [HUNCH_COLOR_BLUE] = NC_ ("peg", "blue"),
    [HUNCH_COLOR_GREEN] = NC_ ("peg", "green"),
    [HUNCH_COLOR_YELLOW] = NC_ ("peg", "yellow"),
    [HUNCH_COLOR_MAGENTA] = NC_ ("peg", "magenta"),
    [HUNCH_COLOR_CYAN] = NC_ ("peg", "cyan"),
    /* Translators: a peg without colour, which is not the same as
       an empty hole. */
    [HUNCH_COLOR_BLANK] = NC_ ("peg", "blank"),
    [HUNCH_COLOR_ORANGE] = NC_ ("peg", "orange"),
    [HUNCH_COLOR_VIOLET] = NC_ ("peg", "violet"),
    /* Translators: a dark blue-grey. */
    [HUNCH_COLOR_SLATE] = NC_ ("peg", "slate"),
    /* Translators: a hole with no peg in it. */
    [HUNCH_COLOR_NONE] = NC_ ("peg", "empty"),
  };

  g_return_val_if_fail (color <= HUNCH_COLOR_NONE, "");

  return g_dpgettext2 (NULL, "peg", names[color]);
}

char *
hunch_colors_describe (const guint8 *colors, guint n_colors)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < n_colors; i++)
    {
      if (i > 0)
        /* Translators: stands between the items of a list, as in "red, blue, green". */
        g_string_append (list, C_ ("list separator", ", "));
      g_string_append (list, hunch_color_get_name (colors[i]));
    }

  return g_string_free (list, FALSE);
}

char *
hunch_code_describe (const HunchCodeRules *rules, const HunchCode *code)
{
  return hunch_colors_describe (code->pegs, rules->n_pegs);
}

char *
hunch_pins_describe (HunchPins pins)
{
  g_autofree char *black = g_strdup_printf (
      /* Translators: a number of black pins. */
      ngettext ("%u black", "%u black", pins.black), pins.black);
  g_autofree char *white = g_strdup_printf (
      /* Translators: a number of white pins. */
      ngettext ("%u white", "%u white", pins.white), pins.white);

  return g_strconcat (black, C_ ("list separator", ", "), white, NULL);
}
