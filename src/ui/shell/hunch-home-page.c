#include "config.h"

#include "ui/shell/hunch-home-page.h"

#include "core/hunch-day-watch.h"
#include "ui/mastermind/hunch-mastermind-card-art.h"
#include "ui/minehunter/pixel/hunch-minehunter-card-art.h"
#include "ui/shell/hunch-game-card.h"
#include "ui/widgets/hunch-pair-box.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchHomePage
{
  AdwBin parent_instance;

  HunchRecords *records;
  HunchDayWatch *day_watch;
  gboolean has_been_shown;

  GtkWidget *cards;
};

G_DEFINE_FINAL_TYPE (HunchHomePage, hunch_home_page, ADW_TYPE_BIN)

static void
refresh_cards (HunchHomePage *self)
{
  HUNCH_FOREACH_CHILD (card, self->cards)
    hunch_game_card_refresh (HUNCH_GAME_CARD (card), self->records);
}

static void
hunch_home_page_map (GtkWidget *widget)
{
  HunchHomePage *self = HUNCH_HOME_PAGE (widget);

  if (self->has_been_shown)
    refresh_cards (self);
  self->has_been_shown = TRUE;

  GTK_WIDGET_CLASS (hunch_home_page_parent_class)->map (widget);
}

static void
refresh_dailies (HunchHomePage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  HUNCH_FOREACH_CHILD (card, self->cards)
    hunch_game_card_refresh_daily (HUNCH_GAME_CARD (card), self->records);
}

static gboolean
hunch_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (HUNCH_HOME_PAGE (widget)->cards));
}

static void
hunch_home_page_dispose (GObject *object)
{
  g_clear_object (&HUNCH_HOME_PAGE (object)->records);
  g_clear_object (&HUNCH_HOME_PAGE (object)->day_watch);

  G_OBJECT_CLASS (hunch_home_page_parent_class)->dispose (object);
}

static void
hunch_home_page_class_init (HunchHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_home_page_dispose;
  widget_class->grab_focus = hunch_home_page_grab_focus;
  widget_class->map = hunch_home_page_map;

  g_type_ensure (HUNCH_TYPE_GAME_CARD);
  g_type_ensure (HUNCH_TYPE_MASTERMIND_CARD_ART);
  g_type_ensure (HUNCH_TYPE_MINEHUNTER_CARD_ART);
  g_type_ensure (HUNCH_TYPE_PAIR_BOX);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchHomePage, cards);
}

static void
hunch_home_page_init (HunchHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hunch_home_page_new (HunchRecords *records)
{
  HunchHomePage *self = g_object_new (HUNCH_TYPE_HOME_PAGE, NULL);

  self->records = g_object_ref (records);
  self->day_watch = hunch_day_watch_ref_default ();
  g_signal_connect_object (records, "changed", G_CALLBACK (refresh_dailies), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->day_watch, "changed", G_CALLBACK (refresh_cards), self,
                           G_CONNECT_SWAPPED);
  /* Filled only as they are mapped, the cards would be measured twice. */
  refresh_cards (self);
  return GTK_WIDGET (self);
}
