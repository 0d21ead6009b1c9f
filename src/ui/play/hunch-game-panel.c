#include "config.h"

#include "ui/play/hunch-game-panel.h"

#include "ui/play/hunch-coach-panel.h"
#include "ui/play/hunch-ending-panel.h"
#include "ui/play/hunch-level-strip.h"
#include "ui/play/hunch-part-slot.h"
#include "ui/play/hunch-progress-panel.h"
#include "ui/play/hunch-resting-panel.h"
#include "ui/play/hunch-review-panel.h"
#include "ui/widgets/hunch-closures.h"
#include "ui/widgets/hunch-widget-utils.h"

struct _HunchGamePanel
{
  HunchSessionView parent_instance;

  AdwBin *level_slot;
  AdwBin *slot;
};

G_DEFINE_FINAL_TYPE (HunchGamePanel, hunch_game_panel, HUNCH_TYPE_SESSION_VIEW)

static GType
choose_type (HunchGamePanel *self,
             HunchMode mode,
             gboolean covered,
             gboolean is_coach_open,
             gboolean is_slow,
             gboolean has_review)
{
  if (mode == HUNCH_MODE_REVIEWING && has_review)
    return HUNCH_TYPE_REVIEW_PANEL;
  if (is_slow)
    return HUNCH_TYPE_PROGRESS_PANEL;
  if (mode == HUNCH_MODE_REVIEWING &&
      !hunch_session_is_saved (hunch_session_view_get_session (self)))
    return HUNCH_TYPE_RESTING_PANEL;
  if (mode == HUNCH_MODE_ENDED || mode == HUNCH_MODE_REVIEWING)
    return HUNCH_TYPE_ENDING_PANEL;

  return is_coach_open && !covered ? HUNCH_TYPE_COACH_PANEL : HUNCH_TYPE_RESTING_PANEL;
}

static char *
choose_part (HunchGamePanel *self,
             HunchMode mode,
             gboolean covered,
             gboolean is_coach_open,
             gboolean is_slow,
             gboolean has_review)
{
  return g_strdup (
      g_type_name (choose_type (self, mode, covered, is_coach_open, is_slow, has_review)));
}

/* A part is for one session. The binding builds the next. */
static void
hunch_game_panel_show_session (HunchSessionView *view, HunchSession *session)
{
  adw_bin_set_child (HUNCH_GAME_PANEL (view)->slot, NULL);
  hunch_widget_fill_slot (HUNCH_GAME_PANEL (view)->level_slot,
                          hunch_session_get_level_run (session) != NULL
                              ? hunch_session_view_new_part (view, HUNCH_TYPE_LEVEL_STRIP)
                              : NULL);
}

static void
hunch_game_panel_class_init (HunchGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_game_panel_show_session;

  g_type_ensure (HUNCH_TYPE_PART_SLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, level_slot);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, slot);
  gtk_widget_class_bind_template_callback (widget_class, choose_part);
  hunch_closures_add (widget_class);
}

static void
hunch_game_panel_init (HunchGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
