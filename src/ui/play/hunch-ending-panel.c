#include "config.h"

#include "ui/play/hunch-ending-panel.h"

#include "ui/play/hunch-panel-layout.h"
#include "ui/widgets/hunch-closures.h"
#include "ui/widgets/hunch-star-row.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

/* A click that comes sooner was meant for the game. */
#define REACTION_MS 250
#define STAR_SIZE 32
#define BUTTON_ROW_HEIGHT 44

enum
{
  PART_HEADING,
  PART_SENTENCES,
  PART_BUTTONS,
  PART_GAMES_OWN,
  PART_STANDING,
  N_PARTS
};

static const HunchPanelPlan plan = {
  .n_parts = N_PARTS,
  .low_order = { PART_HEADING, PART_BUTTONS, PART_SENTENCES, PART_GAMES_OWN, PART_STANDING },
  .columns = { [PART_BUTTONS] = 1, [PART_GAMES_OWN] = 1 },
  .last_column = 1,
  .column_share = 0.4,
  .centers_columns = TRUE,
  .row_spacing = 8,
};

struct _HunchEndingPanel
{
  HunchSessionView parent_instance;

  HunchPanelLayout *layout;
  GtkWidget *buttons;
  AdwBin *buttons_slot;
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

/* A round of a match is followed by the next, and brings its own buttons. */
static gboolean
stands_alone (HunchEndingPanel *self, HunchSession *session)
{
  return session == NULL || hunch_session_get_match (session) == NULL;
}

/* The panel may have been left scrolled, and a level's strip may take much of a low one. */
static void
bring_buttons_into_view (HunchEndingPanel *self)
{
  GtkWidget *view = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll;
  graphene_rect_t bounds;
  double top;

  if (view == NULL || !gtk_widget_compute_bounds (self->buttons, view, &bounds))
    return;

  scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  top = gtk_adjustment_get_value (scroll) + bounds.origin.y;
  gtk_adjustment_set_value (scroll, 0);
  gtk_adjustment_clamp_page (scroll, top, top + MIN (bounds.size.height, BUTTON_ROW_HEIGHT));
}

static void
wake (gpointer data)
{
  HunchEndingPanel *self = data;

  self->waking_source = 0;
  gtk_widget_set_can_target (data, TRUE);
  bring_buttons_into_view (self);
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
  gtk_widget_set_visible (HUNCH_ENDING_PANEL (view)->review_button,
                          stands_alone (HUNCH_ENDING_PANEL (view), session));
  if (hunch_session_get_level_run (session) != NULL)
    show_level (HUNCH_ENDING_PANEL (view), hunch_session_get_level_run (session));

  hunch_session_view_fill_slot (view, HUNCH_ENDING_PANEL (view)->buttons_slot,
                                hunch_session_view_get_views (view)->get_ending_buttons_type);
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

  g_type_ensure (HUNCH_TYPE_PANEL_LAYOUT);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-ending-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, layout);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, HunchEndingPanel, buttons_slot);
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
  hunch_panel_layout_set_plan (self->layout, &plan);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  self->waking_source = g_timeout_add_once (REACTION_MS, wake, self);
}
