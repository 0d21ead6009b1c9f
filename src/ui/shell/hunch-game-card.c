#include "config.h"

#include "ui/shell/hunch-game-card.h"

#include "play/hunch-level-game.h"
#include "play/hunch-progress.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/shell/hunch-card-row.h"
#include "ui/shell/hunch-daily-row.h"
#include "ui/shell/hunch-games.h"

#include <glib/gi18n.h>

struct _HunchGameCard
{
  AdwBin parent_instance;

  HunchGameKind kind;
  char *tagline;

  GtkWidget *play_button;
  AdwBin *art_slot;
  GtkLabel *title_label;
  GtkLabel *detail_label;
  GtkLabel *play_label;
  GtkWidget *other_games;
  GtkWidget *course_row;
  HunchDailyRow *daily_row;
};

enum
{
  PROP_GAME = 1,
  PROP_TAGLINE,
  PROP_ART,
};

G_DEFINE_FINAL_TYPE (HunchGameCard, hunch_game_card, ADW_TYPE_BIN)

static void
describe (GtkWidget *widget, const char *label, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static char *
describe_game (HunchGame *game)
{
  g_autofree char *settings = hunch_game_describe (game);

  return g_strjoin (HUNCH_LABEL_SEPARATOR, settings,
                    hunch_game_is_ranked (game) ? NULL : _ ("Assisted"), NULL);
}

static void
show_unfinished_game (HunchGameCard *self, HunchGame *game)
{
  const char *title = hunch_game_kind_get_title (self->kind);
  g_autofree char *detail = game != NULL ? describe_game (game) : g_strdup (self->tagline);
  g_autofree char *name = game != NULL ? g_strdup_printf (
                                             /* Translators: %s is the name of a game. */
                                             _ ("Continue %s"), title)
                                       : g_strdup (title);

  gtk_label_set_text (self->title_label, title);
  gtk_label_set_text (self->detail_label, detail);
  gtk_label_set_text (self->play_label, game != NULL ? _ ("Continue") : _ ("Play"));
  describe (self->play_button, name, detail);
}

static void
add_row (HunchGameCard *self,
         const char *title,
         const char *detail,
         const char *action,
         GVariant *target)
{
  gtk_box_append (GTK_BOX (self->other_games),
                  g_object_new (HUNCH_TYPE_CARD_ROW, "title", title, "detail", detail,
                                "action-target", target, "action-name", action, NULL));
}

/* Today's has a row of its own. */
static void
show_other_daily (HunchGameCard *self, HunchRecords *records)
{
  g_autoptr (HunchGame) game = hunch_records_load_game (records, self->kind, HUNCH_ORIGIN_DAILY);
  GDate day = hunch_format_parse_date (game != NULL ? hunch_game_get_day (game) : NULL);
  GDate today = hunch_daily_get_today ();
  g_autofree char *title = NULL;

  if (!g_date_valid (&day) || g_date_compare (&day, &today) == 0 || hunch_game_is_untouched (game))
    return;

  title = hunch_day_describe_puzzle (&day);
  add_row (self, title, _ ("Under way"), "win.continue",
           g_variant_new ("(su)", hunch_game_kind_get_name (self->kind), HUNCH_ORIGIN_DAILY));
}

static void
show_level (HunchGameCard *self, HunchRecords *records)
{
  g_autoptr (HunchGame) game = hunch_records_load_any_level (records, self->kind);
  const HunchCourseLevel *level = game != NULL ? hunch_level_game_get_level (game) : NULL;
  g_autofree char *title = level != NULL ? hunch_course_level_dup_title (level) : NULL;

  if (level != NULL)
    add_row (self, _ ("Continue Level"), title, "win.open-level", g_variant_new_string (level->id));
}

/* The picture leads to one game under way, and each of the others has a row. */
static void
show_other_games (HunchGameCard *self, HunchRecords *records, HunchGame *main_game)
{
  const char *name = hunch_game_kind_get_name (self->kind);
  const char *const titles[HUNCH_N_ORIGINS] = {
    [HUNCH_ORIGIN_PUZZLE] = _ ("Continue Puzzle"),
    [HUNCH_ORIGIN_MATCH] = _ ("Continue Match"),
  };
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (self->other_games)) != NULL)
    gtk_box_remove (GTK_BOX (self->other_games), row);

  if (main_game != NULL)
    add_row (self, _ ("New Game"), "", "win.new-game", g_variant_new_string (name));

  for (HunchOrigin origin = 0; origin < HUNCH_N_ORIGINS; origin++)
    {
      g_autoptr (HunchGame) game =
          titles[origin] != NULL ? hunch_records_load_game (records, self->kind, origin) : NULL;
      g_autofree char *detail = game != NULL ? describe_game (game) : NULL;

      if (game != NULL && game != main_game)
        add_row (self, titles[origin], detail, "win.continue",
                 g_variant_new ("(su)", name, origin));
    }

  /* Between its rounds a match has no game. */
  if (self->kind == HUNCH_GAME_KIND_MASTERMIND &&
      hunch_match_get_stage (hunch_match_get (records)) == HUNCH_MATCH_HIDING)
    add_row (self, titles[HUNCH_ORIGIN_MATCH], "", "win.two-players", g_variant_new_uint32 (0));
}

static void
show_course (HunchGameCard *self, HunchRecords *records)
{
  g_autoptr (HunchProgress) progress = hunch_progress_read (records);
  guint n_stars = hunch_progress_count_stars (progress, self->kind);
  const char *title = hunch_games_get (self->kind)->course_title;
  /* Translators: %u is how many stars the player has earned in a game's levels. */
  g_autofree char *stars = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);

  gtk_widget_set_visible (self->course_row, title != NULL);
  g_object_set (self->course_row, "title", title != NULL ? _ (title) : "", "detail",
                n_stars > 0 ? stars : "", "action-target",
                g_variant_new_string (hunch_game_kind_get_name (self->kind)), "action-name",
                "win.show-course", NULL);
}

void
hunch_game_card_refresh (HunchGameCard *self, HunchRecords *records)
{
  g_autoptr (HunchGame) game = hunch_session_find_game_to_continue (records, self->kind);

  show_unfinished_game (self, game);
  show_other_games (self, records, game);
  show_other_daily (self, records);
  show_level (self, records);
  show_course (self, records);
  hunch_game_card_refresh_daily (self, records);
}

void
hunch_game_card_refresh_daily (HunchGameCard *self, HunchRecords *records)
{
  hunch_daily_row_show (self->daily_row, records, self->kind);
}

static gboolean
hunch_game_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HUNCH_GAME_CARD (widget)->play_button);
}

static void
hunch_game_card_finalize (GObject *object)
{
  g_free (HUNCH_GAME_CARD (object)->tagline);

  G_OBJECT_CLASS (hunch_game_card_parent_class)->finalize (object);
}

static void
hunch_game_card_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  HunchGameCard *self = HUNCH_GAME_CARD (object);

  switch (prop_id)
    {
    case PROP_GAME:
      self->kind = hunch_games_find (g_value_get_string (value))->kind;
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->play_button), "s",
                                        g_value_get_string (value));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->play_button), "win.play");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->daily_row), "s",
                                        g_value_get_string (value));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->daily_row), "win.daily");
      break;
    case PROP_TAGLINE:
      self->tagline = g_value_dup_string (value);
      break;
    case PROP_ART:
      adw_bin_set_child (self->art_slot, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_game_card_class_init (HunchGameCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->finalize = hunch_game_card_finalize;
  object_class->set_property = hunch_game_card_set_property;
  widget_class->grab_focus = hunch_game_card_grab_focus;

  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_string ("game", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_TAGLINE,
                                   g_param_spec_string ("tagline", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_ART,
                                   g_param_spec_object ("art", NULL, NULL, GTK_TYPE_WIDGET, flags));

  g_type_ensure (HUNCH_TYPE_DAILY_ROW);
  g_type_ensure (HUNCH_TYPE_CARD_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, art_slot);
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, detail_label);
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, play_label);
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, other_games);
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, course_row);
  gtk_widget_class_bind_template_child (widget_class, HunchGameCard, daily_row);
}

static void
hunch_game_card_init (HunchGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
