#include "config.h"

#include "ui/play/hunch-ending-panel.h"

#include "ui/widgets/hunch-closures.h"
#include "ui/widgets/hunch-star-row.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

/* A click that comes sooner was meant for the game. */
#define REACTION_MS 250
#define STAR_SIZE 32

struct _HunchEndingPanel
{
  HunchSessionView parent_instance;

  AdwBin *banner;
  AdwBin *slot;
  GtkWidget *heading;
  AdwBin *stars_slot;
  GtkWidget *next_button;
  GtkWidget *again_button;
  GtkWidget *review_button;
  guint waking_source;
};

G_DEFINE_FINAL_TYPE (HunchEndingPanel, hunch_ending_panel, HUNCH_TYPE_SESSION_VIEW)

static gboolean
is_daily (HunchEndingPanel *self, HunchGame *game)
{
  return hunch_game_get_day (game) != NULL;
}

/* A round of a match is followed by the next. */
static gboolean
stands_alone (HunchEndingPanel *self, HunchSession *session)
{
  return session == NULL || hunch_session_get_match (session) == NULL;
}

static void
wake (gpointer data)
{
  HunchEndingPanel *self = data;

  self->waking_source = 0;
  gtk_widget_set_can_target (data, TRUE);
}

static void
hunch_ending_panel_dispose (GObject *object)
{
  g_clear_handle_id (&HUNCH_ENDING_PANEL (object)->waking_source, g_source_remove);

  G_OBJECT_CLASS (hunch_ending_panel_parent_class)->dispose (object);
}

/* After a win Next takes the place of Play Again, which a lesson's next position has no use for. */
static void
show_level (HunchEndingPanel *self, HunchLevelRun *run)
{
  GType (*get_star_row_type) (void) = hunch_session_view_get_views (self)->get_star_row_type;
  guint n_stars = hunch_stars_count (hunch_level_run_get_stars (run));

  gtk_widget_set_visible (self->review_button,
                          !hunch_level_run_get_level (run)->course->has_lessons);
  if (hunch_game_get_state (hunch_level_run_get_game (run)) != HUNCH_GAME_STATE_WON)
    {
      gtk_button_set_label (GTK_BUTTON (self->again_button), _ ("Try Again"));
      return;
    }

  gtk_widget_set_visible (self->next_button, TRUE);
  gtk_widget_set_visible (self->again_button, n_stars > 0);
  gtk_widget_remove_css_class (self->again_button, "suggested-action");
  if (n_stars > 0)
    hunch_widget_fill_slot (
        self->stars_slot,
        g_object_new (get_star_row_type != NULL ? get_star_row_type () : HUNCH_TYPE_STAR_ROW,
                      "stars", n_stars, "size", STAR_SIZE, NULL));
}

static void
hunch_ending_panel_show_session (HunchSessionView *view, HunchSession *session)
{
  hunch_session_view_fill_slot (view, HUNCH_ENDING_PANEL (view)->banner,
                                hunch_session_view_get_views (view)->get_banner_type);
  if (hunch_session_get_level_run (session) != NULL)
    show_level (HUNCH_ENDING_PANEL (view), hunch_session_get_level_run (session));

  hunch_session_view_fill_slot (view, HUNCH_ENDING_PANEL (view)->slot,
                                hunch_session_view_get_views (view)->get_ending_type);
  hunch_widget_set_css_class (HUNCH_ENDING_PANEL (view)->heading, "won",
                              hunch_game_get_state (hunch_session_get_game (session)) ==
                                  HUNCH_GAME_STATE_WON);
}

static void
hunch_ending_panel_class_init (HunchEndingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_ending_panel_show_session;
  G_OBJECT_CLASS (klass)->dispose = hunch_ending_panel_dispose;

  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-ending-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, banner);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, slot);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, stars_slot);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, again_button);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, review_button);
  gtk_widget_class_bind_template_callback (widget_class, is_daily);
  hunch_closures_add (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, stands_alone);
}

static void
hunch_ending_panel_init (HunchEndingPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  self->waking_source = g_timeout_add_once (REACTION_MS, wake, self);
}
