#include "ui/mastermind/hunch-match-text.h"

#include <glib/gi18n.h>

const char *
hunch_match_get_default_name (guint player)
{
  return player == 0 ? _ ("Player 1") : _ ("Player 2");
}

const char *
hunch_match_describe_player (HunchMatch *match, guint player)
{
  const char *name = hunch_match_get_record (match)->names[player];

  return *name != '\0' ? name : hunch_match_get_default_name (player);
}

static const char *
name_hider (HunchMatch *match, guint round)
{
  return hunch_match_describe_player (match, hunch_match_get_hider (round));
}

static const char *
name_guesser (HunchMatch *match, guint round)
{
  return name_hider (match, round + 1);
}

char *
hunch_match_describe_scores (HunchMatch *match)
{
  /* Translators: a player's name and points, then the other's. */
  return g_strdup_printf (_ ("%s: %u, %s: %u"), hunch_match_describe_player (match, 0),
                          hunch_match_get_score (match, 0), hunch_match_describe_player (match, 1),
                          hunch_match_get_score (match, 1));
}

char *
hunch_match_describe_round (HunchMatch *match)
{
  const HunchMatchRecord *record = hunch_match_get_record (match);

  return g_strdup_printf (_ ("Round %u of %u"), MIN (record->n_played + 1, record->n_rounds),
                          record->n_rounds);
}

char *
hunch_match_describe_stage (HunchMatch *match)
{
  guint round = hunch_match_get_record (match)->n_played;
  int leader = hunch_match_get_leader (match);

  if (hunch_match_get_stage (match) == HUNCH_MATCH_HIDING)
    /* Translators: the names of two players. */
    return g_strdup_printf (_ ("%s, hide a code. %s, look away!"), name_hider (match, round),
                            name_guesser (match, round));
  if (hunch_match_get_stage (match) == HUNCH_MATCH_GUESSING)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s is guessing"), name_guesser (match, round));
  if (leader == HUNCH_MATCH_TIE)
    return g_strdup (_ ("The match is a draw"));

  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s wins the match!"), hunch_match_describe_player (match, leader));
}

char *
hunch_match_describe_last_round (HunchMatch *match, char **details)
{
  const HunchMatchRecord *record = hunch_match_get_record (match);
  guint round = record->n_played - 1;
  guint points = record->points[round];

  /* Translators: %s is the name of the player who hid the code. */
  *details = g_strdup_printf (ngettext ("%s scores %u point.", "%s scores %u points.", points),
                              name_hider (match, round), points);
  if (hunch_match_get_stage (match) == HUNCH_MATCH_OVER)
    return hunch_match_describe_stage (match);
  if (points > record->settings.n_tries)
    return g_strdup (_ ("The code held"));

  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s cracked the code"), name_guesser (match, round));
}
