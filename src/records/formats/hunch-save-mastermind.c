#include "records/formats/hunch-save-private.h"
#include "records/formats/hunch-save-times.h"

static void
write_code (GString *text, const char *key, const HunchCodeRules *rules, const HunchCode *code)
{
  g_autofree char *digits = hunch_code_to_digits (rules, code);

  g_string_append_printf (text, "%s %s", key, digits);
}

static void
write_pins (GString *text, HunchPins pins)
{
  g_string_append_printf (text, " pins %d %d", pins.black, pins.white);
}

/* Marks beyond the colours crossed out are rare, and are written only where there are some. */
static void
write_notes (GString *text, const HunchCodeRules *rules, const HunchCodeNotes *notes)
{
  for (guint peg = 0; peg < rules->n_pegs; peg++)
    if ((notes->no[peg] | notes->yes[peg]) != 0)
      g_string_append_printf (text, "note-peg %u %u %u\n", peg, notes->no[peg], notes->yes[peg]);

  for (guint color = 0; color < rules->n_colors; color++)
    if (hunch_code_notes_get_mark (notes, HUNCH_ANY_PEG, color) != HUNCH_MARK_NO &&
        notes->wrong_counts[color] != 0)
      g_string_append_printf (text, "note-color %u %u\n", color, notes->wrong_counts[color]);
}

void
hunch_save_write_mastermind (HunchMastermindGame *game, GString *text)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  const HunchCode *secret = hunch_mastermind_game_get_secret (game);
  const HunchDraft *draft = hunch_mastermind_game_get_draft (game);
  HunchColor selected = hunch_mastermind_game_get_selected_color (game);
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);

  if (secret != NULL)
    {
      write_code (text, "secret", rules, secret);
      g_string_append_c (text, '\n');
    }

  for (guint i = 0; i < n_turns; i++)
    {
      write_code (text, "guess", rules, &turns[i].guess);
      write_pins (text, turns[i].pins);
      hunch_save_write_move_time (HUNCH_GAME (game), i, text);
      g_string_append_c (text, '\n');
    }

  if (hunch_mastermind_game_get_n_given (game) > 0)
    g_string_append_printf (text, "given %u\n", hunch_mastermind_game_get_n_given (game));

  write_code (text, "draft", rules, &draft->row);
  write_pins (text, draft->pins);
  g_string_append_printf (text, "\ndot %u\nheld %u\ncrossed-out %u\n", draft->dot, draft->held,
                          hunch_code_notes_get_absent (&draft->notes));
  write_notes (text, rules, &draft->notes);
  if (selected != HUNCH_COLOR_NONE)
    g_string_append_printf (text, "selected %u\n", selected);
  if (hunch_mastermind_game_get_gave_up (game))
    g_string_append (text, "gave-up\n");
}

static gboolean
read_code (HunchScanner *scanner, const HunchCodeRules *rules, HunchCode *code)
{
  char digits[HUNCH_MAX_PEGS + 1];

  return hunch_scanner_take_word (scanner, digits, sizeof digits) &&
         hunch_code_from_digits (rules, digits, code);
}

static gboolean
read_pins (HunchScanner *scanner, HunchPins *pins)
{
  guint64 black;
  guint64 white;

  if (!hunch_scanner_take (scanner, "pins") ||
      !hunch_scanner_take_uint64 (scanner, HUNCH_MAX_PEGS, &black) ||
      !hunch_scanner_take_uint64 (scanner, HUNCH_MAX_PEGS, &white))
    return FALSE;

  *pins = (HunchPins){ (guint8) black, (guint8) white };
  return TRUE;
}

static gboolean
read_turns (HunchMastermindGame *game, HunchScanner *scanner)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;

  while (hunch_scanner_take (scanner, "guess"))
    {
      const HunchTurn *turns;
      HunchTurn turn;
      guint n_turns;

      if (!read_code (scanner, rules, &turn.guess) || !read_pins (scanner, &turn.pins) ||
          hunch_mastermind_game_play (game, &turn) != HUNCH_PEG_DONE ||
          !hunch_save_read_move_time (HUNCH_GAME (game), scanner))
        return FALSE;

      turns = hunch_mastermind_game_get_turns (game, &n_turns);
      if (!hunch_pins_equal (turns[n_turns - 1].pins, turn.pins))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_given (HunchMastermindGame *game, HunchScanner *scanner)
{
  guint64 n_given = 0;

  if (hunch_scanner_take (scanner, "given") &&
      !hunch_scanner_take_uint64 (scanner, hunch_mastermind_game_get_n_turns (game), &n_given))
    return FALSE;

  hunch_mastermind_game_set_n_given (game, (guint) n_given);
  return TRUE;
}

static gboolean
read_bits (HunchScanner *scanner, guint16 *bits)
{
  guint64 number;

  if (!hunch_scanner_take_uint64 (scanner, G_MAXUINT16, &number))
    return FALSE;

  *bits = (guint16) number;
  return TRUE;
}

static gboolean
read_notes (HunchScanner *scanner, const HunchCodeRules *rules, HunchCodeNotes *notes)
{
  guint64 absent;
  guint64 index;

  if (!hunch_scanner_take (scanner, "crossed-out") ||
      !hunch_scanner_take_uint64 (scanner, (1U << rules->n_colors) - 1, &absent))
    return FALSE;

  for (guint color = 0; color < rules->n_colors; color++)
    if (absent & 1U << color)
      hunch_code_notes_set_mark (notes, rules, HUNCH_ANY_PEG, color, HUNCH_MARK_NO);

  while (hunch_scanner_take (scanner, "note-peg"))
    if (!hunch_scanner_take_uint64 (scanner, rules->n_pegs - 1, &index) ||
        !read_bits (scanner, &notes->no[index]) || !read_bits (scanner, &notes->yes[index]))
      return FALSE;

  while (hunch_scanner_take (scanner, "note-color"))
    if (!hunch_scanner_take_uint64 (scanner, rules->n_colors - 1, &index) ||
        !read_bits (scanner, &notes->wrong_counts[index]))
      return FALSE;

  return TRUE;
}

static gboolean
read_draft (HunchMastermindGame *game, HunchScanner *scanner)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  HunchDraft draft = { 0 };
  guint64 selected;

  if (!hunch_scanner_take (scanner, "draft") || !read_code (scanner, rules, &draft.row) ||
      !read_pins (scanner, &draft.pins) || !hunch_scanner_take (scanner, "dot") ||
      !hunch_scanner_take_uint (scanner, &draft.dot) || !hunch_scanner_take (scanner, "held") ||
      !hunch_scanner_take_uint (scanner, &draft.held) ||
      !read_notes (scanner, rules, &draft.notes) ||
      !hunch_mastermind_game_restore_draft (game, &draft))
    return FALSE;

  if (!hunch_scanner_take (scanner, "selected"))
    return TRUE;
  if (!hunch_scanner_take_uint64 (scanner, rules->n_colors - 1, &selected))
    return FALSE;

  hunch_mastermind_game_select_color (game, (HunchColor) selected);
  return TRUE;
}

HunchGame *
hunch_save_read_mastermind (const HunchMastermindSettings *settings, HunchScanner *scanner)
{
  g_autoptr (HunchMastermindGame) game = NULL;
  HunchCode secret;

  if (!settings->player_hides &&
      (!hunch_scanner_take (scanner, "secret") || !read_code (scanner, &settings->rules, &secret) ||
       !hunch_code_can_be_secret (&settings->rules, &secret)))
    return NULL;

  game = hunch_mastermind_game_new (settings, settings->player_hides ? NULL : &secret);
  if (!read_turns (game, scanner) || !read_given (game, scanner) || !read_draft (game, scanner))
    return NULL;

  if (hunch_scanner_take (scanner, "gave-up"))
    hunch_game_give_up (HUNCH_GAME (game));

  return HUNCH_GAME (g_steal_pointer (&game));
}
