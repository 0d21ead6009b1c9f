#include "config.h"

#include "ui/minehunter/hunch-field-sandbox.h"

#include "ui/feedback/hunch-speech.h"
#include "ui/minehunter/hunch-field-view.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/widgets/hunch-keys.h"

#include <glib/gi18n.h>

#define SIDE 4
#define N_CELLS (SIDE * SIDE)

struct _HunchFieldSandbox
{
  GtkBox parent_instance;

  HunchMinehunterGame *game;

  HunchFieldView *view;
  GtkLabel *status_label;
};

G_DEFINE_FINAL_TYPE (HunchFieldSandbox, hunch_field_sandbox, GTK_TYPE_BOX)

static void
speak (HunchFieldSandbox *self, const HunchPassage *passage)
{
  const char *text = passage->spoken != NULL ? passage->spoken : passage->text;

  if (text != NULL)
    hunch_speak (GTK_WIDGET (self), text);
}

static void
on_played (HunchFieldSandbox *self, gconstpointer move, guint amount)
{
  g_auto (HunchPassage) passage = { 0 };

  hunch_minehunter_describe_move (HUNCH_GAME (self->game), move, amount, &passage);
  gtk_label_set_text (self->status_label, "");
  speak (self, &passage);
}

static void
on_refused (HunchFieldSandbox *self, guint result)
{
  g_auto (HunchPassage) passage = { 0 };

  hunch_minehunter_describe_refusal (HUNCH_GAME (self->game), result, &passage);
  if (passage.text != NULL)
    gtk_label_set_text (self->status_label, passage.text);
  speak (self, &passage);
}

static void
on_finished (HunchFieldSandbox *self)
{
  const char *text = hunch_game_get_state (HUNCH_GAME (self->game)) == HUNCH_GAME_STATE_WON
                         ? _ ("You won!")
                         : _ ("You lost");

  gtk_label_set_text (self->status_label, text);
  hunch_speak (GTK_WIDGET (self), text);
}

static void
start_over (HunchFieldSandbox *self)
{
  /* Logic alone finds both mines from the corner. */
  static const guint8 mines[N_CELLS] = { [6] = TRUE, [15] = TRUE };
  HunchMinehunterSettings settings = { { SIDE, SIDE, 2 }, HUNCH_STYLE_HUNT };
  g_autoptr (HunchField) field = hunch_field_new (SIDE, SIDE, mines);

  g_clear_object (&self->game);
  self->game = hunch_minehunter_game_new_puzzle (&settings, field, 0);
  g_signal_connect_object (self->game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  hunch_field_view_set_game (self->view, self->game, TRUE);
  gtk_label_set_text (self->status_label, "");
}

static void
use_cell (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HunchFieldSandbox *self = HUNCH_FIELD_SANDBOX (widget);
  guint cell = g_variant_get_uint32 (parameter);

  if (cell >= N_CELLS)
    return;

  if (g_str_equal (action, "game.click"))
    hunch_minehunter_game_click (self->game, cell);
  else if (hunch_minehunter_game_walk_to (self->game, cell) == HUNCH_MINE_DONE)
    hunch_minehunter_game_toggle_flag (self->game, cell);
  gtk_widget_grab_focus (hunch_field_view_get_focus_target (self->view));
}

static gboolean
on_key_pressed (HunchFieldSandbox *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  HunchKey key = hunch_key_from_event (gtk_event_controller_get_current_event (keys));
  guint hunter = hunch_minehunter_game_get_hunter (self->game);

  if (hunch_key_is_arrow (&key))
    hunch_minehunter_game_walk (self->game,
                                (key.keyval == GDK_KEY_Right) - (key.keyval == GDK_KEY_Left),
                                (key.keyval == GDK_KEY_Down) - (key.keyval == GDK_KEY_Up));
  else if (hunch_key_is_plain (&key) && key.keyval == GDK_KEY_space)
    hunch_minehunter_game_reveal (self->game, hunter);
  else if (hunch_key_is_plain (&key) && key.latin == 'f')
    hunch_minehunter_game_toggle_flag (self->game, hunter);
  else
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (hunch_field_view_get_focus_target (self->view));
  return GDK_EVENT_STOP;
}

static void
hunch_field_sandbox_dispose (GObject *object)
{
  g_clear_object (&HUNCH_FIELD_SANDBOX (object)->game);

  G_OBJECT_CLASS (hunch_field_sandbox_parent_class)->dispose (object);
}

static void
hunch_field_sandbox_class_init (HunchFieldSandboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_field_sandbox_dispose;

  g_type_ensure (HUNCH_TYPE_FIELD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-field-sandbox.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchFieldSandbox, view);
  gtk_widget_class_bind_template_child (widget_class, HunchFieldSandbox, status_label);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_install_action (widget_class, "game.click", "u", use_cell);
  gtk_widget_class_install_action (widget_class, "game.flag", "u", use_cell);
}

static void
hunch_field_sandbox_init (HunchFieldSandbox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  start_over (self);
}
