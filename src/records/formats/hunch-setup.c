#include "records/formats/hunch-setup.h"

/* The fields of a key, from its lowest bit. Puzzle codes hold keys, so these never change. */
enum
{
  FLAG_BITS = 1,
  PEGS_BITS = 3,
  COLORS_BITS = 4,
  TRIES_BITS = 5,
  SIDE_BITS = 7,
  MINES_BITS = 14,
};

static const char *const kind_names[] = {
  [HUNCH_GAME_KIND_MASTERMIND] = "mastermind",
  [HUNCH_GAME_KIND_MINEHUNTER] = "minehunter",
};

static const char *const pin_rule_names[] = {
  [HUNCH_PIN_RULE_ORIGINAL] = "-original",
  [HUNCH_PIN_RULE_CLASSIC] = "-classic",
};

static const char *const style_names[] = {
  [HUNCH_STYLE_HUNT] = "hunt",
  [HUNCH_STYLE_SWEEP] = "sweep",
};

HunchGameKind
hunch_game_kind_from_type (GType game_type)
{
  if (game_type == HUNCH_TYPE_MASTERMIND_GAME)
    return HUNCH_GAME_KIND_MASTERMIND;

  g_warn_if_fail (game_type == HUNCH_TYPE_MINEHUNTER_GAME);
  return HUNCH_GAME_KIND_MINEHUNTER;
}

const char *
hunch_game_kind_get_name (HunchGameKind kind)
{
  return kind_names[kind];
}

HunchSetup
hunch_setup_for_game (HunchGame *game)
{
  HunchSetup self = { .kind = hunch_game_kind_from_type (G_OBJECT_TYPE (game)) };

  if (self.kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      self.mastermind = *hunch_mastermind_game_get_settings (HUNCH_MASTERMIND_GAME (game));
    }
  else
    {
      self.minehunter = *hunch_minehunter_game_get_settings (HUNCH_MINEHUNTER_GAME (game));
      self.minehunter.question_marks = FALSE;
    }

  return self;
}

gboolean
hunch_setup_is_hiding (const HunchSetup *self)
{
  return self->kind == HUNCH_GAME_KIND_MASTERMIND && self->mastermind.player_hides;
}

gboolean
hunch_setup_keeps_score (const HunchSetup *self)
{
  return self->kind == HUNCH_GAME_KIND_MINEHUNTER &&
         hunch_style_get_rules (self->minehunter.style)->keeps_score;
}

static gboolean
is_playable (const HunchSetup *self)
{
  if (self->kind == HUNCH_GAME_KIND_MASTERMIND)
    return hunch_mastermind_settings_are_valid (&self->mastermind);

  return hunch_minehunter_settings_are_valid (&self->minehunter);
}

guint
hunch_setup_get_key (const HunchSetup *self)
{
  guint key;

  if (self->kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      key = self->mastermind.n_tries;
      key = key << COLORS_BITS | self->mastermind.rules.n_colors;
      key = key << PEGS_BITS | self->mastermind.rules.n_pegs;
      key = key << FLAG_BITS | self->mastermind.rules.pin_rule;
      key = key << FLAG_BITS | !!self->mastermind.rules.repeats;
      key = key << FLAG_BITS | !!self->mastermind.player_hides;
    }
  else
    {
      key = self->minehunter.size.n_mines;
      key = key << SIDE_BITS | self->minehunter.size.height;
      key = key << SIDE_BITS | self->minehunter.size.width;
      key = key << FLAG_BITS | self->minehunter.style;
      key = key << FLAG_BITS | !!self->minehunter.no_guess;
    }

  return key << FLAG_BITS | self->kind;
}

static guint
take_bits (guint *key, guint n_bits)
{
  guint value = *key & ((1U << n_bits) - 1);

  *key >>= n_bits;
  return value;
}

gboolean
hunch_setup_from_key (HunchSetup *self, guint key)
{
  *self = (HunchSetup){ .kind = take_bits (&key, FLAG_BITS) };

  if (self->kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      self->mastermind.player_hides = take_bits (&key, FLAG_BITS) != 0;
      self->mastermind.rules.repeats = take_bits (&key, FLAG_BITS) != 0;
      self->mastermind.rules.pin_rule = take_bits (&key, FLAG_BITS);
      self->mastermind.rules.n_pegs = take_bits (&key, PEGS_BITS);
      self->mastermind.rules.n_colors = take_bits (&key, COLORS_BITS);
      self->mastermind.n_tries = take_bits (&key, TRIES_BITS);
    }
  else
    {
      self->minehunter = (HunchMinehunterSettings){ .no_guess = take_bits (&key, FLAG_BITS) != 0 };
      self->minehunter.style = take_bits (&key, FLAG_BITS);
      self->minehunter.size.width = take_bits (&key, SIDE_BITS);
      self->minehunter.size.height = take_bits (&key, SIDE_BITS);
      self->minehunter.size.n_mines = take_bits (&key, MINES_BITS);
    }

  return key == 0 && is_playable (self);
}

void
hunch_setup_write (const HunchSetup *self, GString *text)
{
  if (self->kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      const HunchCodeRules *rules = &self->mastermind.rules;

      g_string_append_printf (text, "%s-%ux%ux%u%s%s%s", kind_names[self->kind], rules->n_pegs,
                              rules->n_colors, self->mastermind.n_tries,
                              pin_rule_names[rules->pin_rule], rules->repeats ? "" : "-unique",
                              self->mastermind.player_hides ? "-hidden" : "");
    }
  else
    {
      const HunchFieldSize *size = &self->minehunter.size;

      g_string_append_printf (text, "%s-%ux%ux%u%s", style_names[self->minehunter.style],
                              size->width, size->height, size->n_mines,
                              self->minehunter.no_guess ? "-noguess" : "");
    }
}

static gboolean
scan_three_numbers (HunchScanner *scanner, guint *first, guint *second, guint *third)
{
  return hunch_scanner_take (scanner, "-") && hunch_scanner_take_uint (scanner, first) &&
         hunch_scanner_take (scanner, "x") && hunch_scanner_take_uint (scanner, second) &&
         hunch_scanner_take (scanner, "x") && hunch_scanner_take_uint (scanner, third);
}

static gboolean
scan_mastermind (HunchMastermindSettings *settings, HunchScanner *scanner)
{
  HunchCodeRules *rules = &settings->rules;
  guint pin_rule;

  if (!scan_three_numbers (scanner, &rules->n_pegs, &rules->n_colors, &settings->n_tries) ||
      !hunch_scanner_take_one_of (scanner, pin_rule_names, G_N_ELEMENTS (pin_rule_names),
                                  &pin_rule))
    return FALSE;

  rules->pin_rule = pin_rule;
  rules->repeats = !hunch_scanner_take (scanner, "-unique");
  settings->player_hides = hunch_scanner_take (scanner, "-hidden");
  return TRUE;
}

static gboolean
scan_minehunter (HunchMinehunterSettings *settings, HunchScanner *scanner)
{
  HunchFieldSize size;
  guint style;

  if (!hunch_scanner_take_one_of (scanner, style_names, G_N_ELEMENTS (style_names), &style) ||
      !scan_three_numbers (scanner, &size.width, &size.height, &size.n_mines))
    return FALSE;

  *settings = (HunchMinehunterSettings){ size, style, hunch_scanner_take (scanner, "-noguess") };
  return TRUE;
}

gboolean
hunch_setup_scan (HunchSetup *self, HunchScanner *scanner)
{
  if (hunch_scanner_take (scanner, kind_names[HUNCH_GAME_KIND_MASTERMIND]))
    {
      self->kind = HUNCH_GAME_KIND_MASTERMIND;
      return scan_mastermind (&self->mastermind, scanner) && is_playable (self);
    }

  self->kind = HUNCH_GAME_KIND_MINEHUNTER;
  return scan_minehunter (&self->minehunter, scanner) && is_playable (self);
}
