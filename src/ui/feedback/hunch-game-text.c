#include "config.h"

#include "ui/feedback/hunch-game-text.h"

#include <glib/gi18n.h>

char *
hunch_describe_skill (int skill)
{
  /* Translators: how well a game was played, from 0 to 99. */
  return skill != HUNCH_UNRATED ? g_strdup_printf (_ ("Skill: %d"), skill) : NULL;
}

char *
hunch_describe_luck (int luck)
{
  /* Translators: how lucky the player was in a game, from 0 to 99. */
  return luck != HUNCH_UNRATED ? g_strdup_printf (_ ("Luck: %d"), luck) : NULL;
}

void
hunch_passage_clear (HunchPassage *passage)
{
  g_free (passage->title);
  g_free (passage->text);
  g_free (passage->spoken);
}
