/* Where the monkey is led, since chance would take long to find it. */

#include "monkey-private.h"
#include "play/hunch-match.h"
#include "records/formats/hunch-courses.h"

/* So many events are spent in each place, until all have been seen and after that. */
#define FIRST_STAY 25
#define LATER_STAY 250

static void
open_level (Monkey *self, HunchCourseId id)
{
  const HunchCourse *course = hunch_course_get (id);

  gtk_widget_activate_action (
      GTK_WIDGET (self->window), "win.open-level", "s",
      hunch_course_get_level (course, below (self, course->levels->len))->id);
}

/* Chance never gets as far as hiding a code. Every other round is lost at once, for its ending. */
static void
open_round_of_match (Monkey *self)
{
  HunchNavigator *navigator = hunch_window_get_navigator (self->window);
  HunchMatch *match = hunch_match_get (hunch_navigator_get_records (navigator));
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_EASY, HUNCH_PIN_RULE_ORIGINAL);
  g_autoptr (HunchGame) round = NULL;

  hunch_navigator_show_home (navigator);
  hunch_match_begin (match, &settings, (const char *[]){ "<b>", "%s" }, 2);
  g_assert_true (hunch_match_hide_code (match, &(HunchCode){ { 0, 1, 2, 3 } }));
  round = g_object_ref (hunch_match_get_game (match));
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.two-players", "u", 0);
  hunch_navigator_open_game (navigator, round);
  if (self->n_rounds++ % 2 == 0)
    hunch_game_give_up (round);
}

static void
activate_detailed (Monkey *self, const char *detailed_name)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_name, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (self->window), name, target));
}

gboolean
monkey_is_due_elsewhere (Monkey *self)
{
  return self->n_events - self->arrival >=
         (sightings_cover_every_screen (&self->sightings) ? LATER_STAY : FIRST_STAY);
}

void
monkey_move_on (Monkey *self)
{
  static const char *const actions[] = {
    "win.statistics",
    "app.about",
    "win.calendar",
    "win.show-course::mastermind",
    "app.preferences",
    "win.show-course::minehunter",
    "win.edit-field",
    "win.shortcuts",
    "win.two-players(uint32 0)",
    "win.instructions",
    "win.open-puzzle",
    "win.daily::mastermind",
    "win.daily::minehunter",
  };
  const guint match_place = G_N_ELEMENTS (actions) + HUNCH_N_COURSES;
  guint place = self->n_visits++ % (match_place + 1);

  self->arrival = self->n_events;
  if (place < G_N_ELEMENTS (actions))
    activate_detailed (self, actions[place]);
  else if (place < match_place)
    open_level (self, place - G_N_ELEMENTS (actions));
  else
    open_round_of_match (self);
}
