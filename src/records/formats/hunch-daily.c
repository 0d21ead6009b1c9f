#include "records/formats/hunch-daily.h"

#include "minehunter/solver/hunch-generator.h"
#include "records/formats/hunch-format.h"

/* The tag, with any marks between its parts, or the first line of what version 1 shared. */
#define TAG_PATTERN                                                                                \
  "hunch\\W*+(?:daily\\W*+puzzle\\W*+)?(?:(mastermind)|minehunter)\\W*+"                           \
  "([0-9]{4})\\W*+([0-9]{2})\\W*+([0-9]{2})(?![0-9])"

enum
{
  GROUP_MASTERMIND = 1,
  GROUP_YEAR,
  GROUP_MONTH,
  GROUP_DAY,
};

GDate
hunch_daily_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return hunch_date_from_time (now);
}

static HunchGame *
new_mastermind (HunchRandom *random)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_REGULAR, HUNCH_PIN_RULE_ORIGINAL);
  HunchCode secret = hunch_code_random (&settings.rules, random);

  return HUNCH_GAME (hunch_mastermind_game_new (&settings, &secret));
}

static HunchGame *
new_minehunter (HunchRandom *random)
{
  HunchMinehunterSettings settings = {
    .size = hunch_field_preset_get_size (HUNCH_FIELD_PRESET_BEGINNER),
    .style = HUNCH_STYLE_HUNT,
    .no_guess = TRUE,
  };
  guint first_cell = hunch_random_below (random, hunch_field_size_count_cells (&settings.size));
  g_autoptr (HunchField) field = NULL;

  /* The generator bounds its work, which at this density is all but always enough. */
  while (field == NULL)
    field = hunch_generate_no_guess (&settings.size, first_cell, random, NULL, NULL);

  return HUNCH_GAME (hunch_minehunter_game_new_puzzle (&settings, field, first_cell));
}

HunchGame *
hunch_daily_new_game (HunchGameKind kind, const GDate *day)
{
  g_autofree char *date = hunch_format_date (day);
  g_autofree char *seed = g_strjoin (" ", hunch_game_kind_get_name (kind), date, NULL);
  HunchRandom random = hunch_random_from_text (seed);
  HunchGame *game =
      kind == HUNCH_GAME_KIND_MASTERMIND ? new_mastermind (&random) : new_minehunter (&random);

  hunch_game_set_origin (game, HUNCH_ORIGIN_DAILY);
  hunch_game_set_day (game, date);
  return game;
}

char *
hunch_daily_write_tag (HunchGameKind kind, const char *day)
{
  return g_strconcat ("#hunch-", hunch_game_kind_get_name (kind), "-", day, NULL);
}

static gboolean
read_tag (const GMatchInfo *match, HunchGameKind *kind, GDate *day)
{
  g_auto (GStrv) groups = g_match_info_fetch_all (match);
  g_autofree char *date =
      g_strjoin ("-", groups[GROUP_YEAR], groups[GROUP_MONTH], groups[GROUP_DAY], NULL);

  *kind =
      *groups[GROUP_MASTERMIND] != '\0' ? HUNCH_GAME_KIND_MASTERMIND : HUNCH_GAME_KIND_MINEHUNTER;
  *day = hunch_format_parse_date (date);
  return g_date_valid (day);
}

gboolean
hunch_daily_find_tag (const char *text, HunchGameKind *kind, GDate *day, gboolean *names_others)
{
  g_autoptr (GRegex) regex = g_regex_new (TAG_PATTERN, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_autoptr (GMatchInfo) match = NULL;
  HunchGameKind other_kind;
  GDate other_day;

  *names_others = FALSE;
  if (!g_regex_match (regex, plain, 0, &match) || !read_tag (match, kind, day))
    return FALSE;

  while (!*names_others && g_match_info_next (match, NULL))
    *names_others = read_tag (match, &other_kind, &other_day) &&
                    (other_kind != *kind || g_date_compare (&other_day, day) != 0);

  return TRUE;
}

gboolean
hunch_daily_has_begun (const GDate *day)
{
  GDate today = hunch_daily_get_today ();

  return g_date_days_between (&today, day) <= HUNCH_DAILY_MAX_DAYS_AHEAD;
}
