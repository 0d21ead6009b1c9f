#include "config.h"

#include "ui/play/hunch-start-page.h"

struct _HunchStartPage
{
  AdwBin parent_instance;

  const HunchGameViews *views;
  GSimpleActionGroup *actions;
  GtkWidget *start;

  GtkOverlay *overlay;
};

static guint begun_signal;

G_DEFINE_FINAL_TYPE (HunchStartPage, hunch_start_page, ADW_TYPE_BIN)

static void
begin (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HunchStartPage *self = data;
  g_autoptr (HunchGame) game = self->views->create_game (self->start);

  g_signal_emit (self, begun_signal, 0, game);
}

static void
open_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.daily", "s",
                              hunch_game_kind_get_name (HUNCH_START_PAGE (self)->views->kind));
}

static void
focus_begin (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (self);
}

static gboolean
hunch_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HUNCH_START_PAGE (widget)->start);
}

static gboolean
hunch_start_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (HUNCH_START_PAGE (widget)->start, direction);
}

static void
hunch_start_page_finalize (GObject *object)
{
  g_object_unref (HUNCH_START_PAGE (object)->actions);

  G_OBJECT_CLASS (hunch_start_page_parent_class)->finalize (object);
}

static void
hunch_start_page_class_init (HunchStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_start_page_finalize;
  widget_class->focus = hunch_start_page_focus;
  widget_class->grab_focus = hunch_start_page_grab_focus;

  begun_signal = g_signal_new ("begun", HUNCH_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, HUNCH_TYPE_GAME);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchStartPage, overlay);
}

static void
hunch_start_page_init (HunchStartPage *self)
{
  static const GActionEntry entries[] = {
    { "begin", begin },
    { "daily", open_daily },
    { "new", focus_begin },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->actions));
}

GtkWidget *
hunch_start_page_new (const HunchGameViews *views)
{
  HunchStartPage *self = g_object_new (HUNCH_TYPE_START_PAGE, NULL);

  self->views = views;
  self->start = g_object_new (views->get_start_type (), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), hunch_game_kind_get_name (views->kind));
  gtk_overlay_set_child (self->overlay, g_object_new (views->get_backdrop_type (), NULL));
  gtk_overlay_add_overlay (self->overlay, self->start);
  gtk_overlay_set_measure_overlay (self->overlay, self->start, TRUE);
  return GTK_WIDGET (self);
}

GActionGroup *
hunch_start_page_get_actions (HunchStartPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

const HunchGameViews *
hunch_start_page_get_views (HunchStartPage *self)
{
  return self->views;
}
