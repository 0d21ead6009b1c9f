#include "config.h"

#include "ui/minehunter/hunch-minehunter-ending.h"

#include "ui/minehunter/hunch-sweep-figures.h"
#include "ui/minehunter/hunch-walk-ending.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchMinehunterEnding
{
  HunchSessionView parent_instance;

  AdwBin *figures;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterEnding, hunch_minehunter_ending, HUNCH_TYPE_SESSION_VIEW)

static void
hunch_minehunter_ending_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (hunch_session_get_game (session));

  hunch_session_view_fill_slot (view, HUNCH_MINEHUNTER_ENDING (view)->figures,
                                hunch_minehunter_game_get_rules (game)->flags_win
                                    ? hunch_walk_ending_get_type
                                    : hunch_sweep_figures_get_type);
}

static void
hunch_minehunter_ending_class_init (HunchMinehunterEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_minehunter_ending_show_session;

  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterEnding, figures);
}

static void
hunch_minehunter_ending_init (HunchMinehunterEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
