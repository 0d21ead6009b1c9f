#include "ui/statistics/hunch-daily-mark.h"

struct _HunchDailyMark
{
  AdwBin parent_instance;
};

static const struct
{
  const char *style_class;
  const char *icon_name;
} looks[] = {
  [HUNCH_DAILY_STATE_TO_PLAY] = { "to-play", NULL },
  [HUNCH_DAILY_STATE_UNDER_WAY] = { "under-way", "media-playback-pause-symbolic" },
  [HUNCH_DAILY_STATE_WON] = { "won", "object-select-symbolic" },
  [HUNCH_DAILY_STATE_LOST] = { "lost", "window-close-symbolic" },
};

G_DEFINE_FINAL_TYPE (HunchDailyMark, hunch_daily_mark, ADW_TYPE_BIN)

static void
hunch_daily_mark_class_init (HunchDailyMarkClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dailymark");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_daily_mark_init (HunchDailyMark *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
hunch_daily_mark_show (HunchDailyMark *self, HunchGameKind kind, const HunchDailyStatus *status)
{
  const char *icon_name = looks[status->state].icon_name;
  const char *classes[] = { kind == HUNCH_GAME_KIND_MASTERMIND ? "round" : "square",
                            looks[status->state].style_class, status->counts ? "streak" : NULL,
                            NULL };

  gtk_widget_set_css_classes (GTK_WIDGET (self), classes);
  adw_bin_set_child (ADW_BIN (self),
                     icon_name == NULL
                         ? NULL
                         : g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}
