#include "config.h"

#include "ui/minehunter/hunch-minehunter-guide.h"

#include <glib/gi18n.h>

#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/hunch-odds-legend.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchMinehunterGuide
{
  HunchSessionView parent_instance;

  AdwBin *legend;
  GtkWidget *tool;
  GtkWidget *keys;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterGuide, hunch_minehunter_guide, HUNCH_TYPE_SESSION_VIEW)

static char *
describe_goal (HunchMinehunterGuide *self, HunchMinehunterGame *game)
{
  return g_strdup (hunch_minehunter_game_get_rules (game)->flags_win
                       ? _ ("Flag every mine to win")
                       : _ ("Reveal every safe cell to win"));
}

/* The counts are there to say when this changes. */
static char *
describe_task (HunchMinehunterGuide *self, HunchMinehunterGame *game, guint n_safe, int n_flags)
{
  return hunch_field_describe_task (game);
}

static char *
describe_tool (HunchMinehunterGuide *self, HunchMinehunterGame *game, gboolean flag_in_hand)
{
  if (flag_in_hand)
    return g_strdup (_ ("Flag in hand: a click plants it."));

  return g_strdup (
      hunch_minehunter_game_get_rules (game)->classic_input
          ? _ ("Click to reveal, right-click to flag. Both buttons clear around a number.")
          : _ ("Click to walk, and again to reveal. Right-click to flag."));
}

static HunchSprite
choose_tool (HunchMinehunterGuide *self, gboolean flag_in_hand)
{
  return flag_in_hand ? HUNCH_SPRITE_ICON_FLAG : HUNCH_SPRITE_ICON_SHOVEL;
}

static void
hunch_minehunter_guide_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchLevelRun *run = hunch_session_get_level_run (session);

  /* A level needs the room for its own words. */
  gtk_widget_set_visible (HUNCH_MINEHUNTER_GUIDE (view)->tool, run == NULL);
  gtk_widget_set_visible (HUNCH_MINEHUNTER_GUIDE (view)->keys, run == NULL);
  /* A lesson has a goal of its own. */
  gtk_widget_set_visible (GTK_WIDGET (view),
                          run == NULL || hunch_level_run_get_judge (run) == NULL);
  hunch_session_view_fill_slot (view, HUNCH_MINEHUNTER_GUIDE (view)->legend,
                                hunch_odds_legend_get_type);
}

static void
hunch_minehunter_guide_class_init (HunchMinehunterGuideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_minehunter_guide_show_session;

  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-guide.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterGuide, legend);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterGuide, tool);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterGuide, keys);
  gtk_widget_class_bind_template_callback (widget_class, describe_goal);
  gtk_widget_class_bind_template_callback (widget_class, describe_task);
  gtk_widget_class_bind_template_callback (widget_class, describe_tool);
  gtk_widget_class_bind_template_callback (widget_class, choose_tool);
}

static void
hunch_minehunter_guide_init (HunchMinehunterGuide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
