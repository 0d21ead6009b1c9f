#include "ui/feedback/hunch-tip-text.h"

#include <glib/gi18n.h>

static char *
describe_pins (HunchMastermindGame *game, guint row)
{
  guint n_turns;
  HunchPins pins = hunch_mastermind_game_get_turns (game, &n_turns)[row].pins;
  GString *text = g_string_new (NULL);

  if (pins.black > 0)
    g_string_append_printf (text, "%s\n", _ ("A black pin: right colour, right place."));
  if (pins.white > 0)
    g_string_append_printf (text, "%s\n", _ ("A white pin: right colour, wrong place."));

  return g_string_free (g_string_append (text, _ ("Pins never say which peg they are for.")),
                        FALSE);
}

char *
hunch_describe_tip (HunchGuide *guide, HunchGame *game)
{
  static const char *const texts[] = {
    [HUNCH_TIP_PLACE_PEG] = N_ ("Drag a peg here, or type its letter."),
    [HUNCH_TIP_FILL_ROW] = N_ ("Fill the row. Colours may repeat."),
    [HUNCH_TIP_SUBMIT] = N_ ("Click here, or press Return, to submit."),
    [HUNCH_TIP_NO_PINS] = N_ ("No pins: none of these colours is in the code."),
    [HUNCH_TIP_WALK] = N_ ("Walk with the arrow keys, or click a cell."),
    [HUNCH_TIP_DIG] = N_ ("Dig where it is safe: press Space, or click the hunter."),
    [HUNCH_TIP_NUMBER] = N_ ("The number counts the mines in the eight cells around. Now walk on."),
    [HUNCH_TIP_NUMBER_GONE] = N_ ("The number has gone! Walk back to see it again."),
    [HUNCH_TIP_FLAG] = N_ ("Flag every mine to win: press F, or right-click."),
    [HUNCH_TIP_OPEN] = N_ ("Click any cell to begin. A right click plants a flag."),
  };
  HunchTip tip = hunch_guide_get_tip (guide);

  if (tip == HUNCH_TIP_PINS)
    return describe_pins (HUNCH_MASTERMIND_GAME (game), hunch_guide_get_place (guide));
  if (tip == HUNCH_TIP_DIG &&
      hunch_minehunter_game_get_field (HUNCH_MINEHUNTER_GAME (game)) == NULL)
    return g_strdup (_ ("Dig: press Space, or click the hunter. The first cell is always safe."));

  return tip != HUNCH_TIP_NONE ? g_strdup (_ (texts[tip])) : NULL;
}
