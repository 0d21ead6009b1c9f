#include "config.h"

#include "ui/mastermind/hunch-peg-tools.h"

#include "ui/mastermind/hunch-peg.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/mastermind/hunch-tool-face.h"

struct _HunchPegTools
{
  GtkBox parent_instance;

  GtkWidget *guessing_tools;
  GtkWidget *hiding_tools;
  HunchPeg *fill_peg;
};

G_DEFINE_FINAL_TYPE (HunchPegTools, hunch_peg_tools, GTK_TYPE_BOX)

void
hunch_peg_tools_update (HunchPegTools *self, HunchMastermindGame *game)
{
  gboolean hides = hunch_mastermind_game_get_settings (game)->player_hides;
  HunchColor color = hunch_mastermind_game_get_last_color (game);

  gtk_widget_set_visible (self->guessing_tools, !hides);
  gtk_widget_set_visible (self->hiding_tools, hides);
  hunch_peg_show (self->fill_peg, color != HUNCH_COLOR_NONE ? color : HUNCH_COLOR_BLANK,
                  HUNCH_PEG_MARK_NONE);
}

static void
hunch_peg_tools_class_init (HunchPegToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_PEG);
  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  g_type_ensure (HUNCH_TYPE_TOOL_FACE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-peg-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPegTools, guessing_tools);
  gtk_widget_class_bind_template_child (widget_class, HunchPegTools, hiding_tools);
  gtk_widget_class_bind_template_child (widget_class, HunchPegTools, fill_peg);
}

static void
hunch_peg_tools_init (HunchPegTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
