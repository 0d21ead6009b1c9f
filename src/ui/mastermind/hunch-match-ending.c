#include "config.h"

#include "ui/mastermind/hunch-match-ending.h"

#include "ui/mastermind/hunch-scoreboard.h"
#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

struct _HunchMatchEnding
{
  HunchSessionView parent_instance;

  HunchScoreboard *scoreboard;
  GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE (HunchMatchEnding, hunch_match_ending, HUNCH_TYPE_SESSION_VIEW)

static void
hunch_match_ending_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMatchEnding *self = HUNCH_MATCH_ENDING (view);
  HunchMatch *match = hunch_session_get_match (session);

  gtk_widget_set_visible (GTK_WIDGET (self), match != NULL);
  hunch_scoreboard_set_match (self->scoreboard, match);
  if (match != NULL)
    gtk_button_set_label (self->next_button, hunch_match_get_stage (match) == HUNCH_MATCH_OVER
                                                 ? _ ("New Match")
                                                 : _ ("Next Round"));
}

static void
hunch_match_ending_class_init (HunchMatchEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_match_ending_show_session;

  g_type_ensure (HUNCH_TYPE_SCOREBOARD);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-match-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMatchEnding, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchEnding, next_button);
}

static void
hunch_match_ending_init (HunchMatchEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
