#include "config.h"

#include "ui/mastermind/hunch-peg-button.h"

#include "ui/mastermind/hunch-color-keys.h"
#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-peg-drag.h"
#include "ui/widgets/hunch-widget-utils.h"

struct _HunchPegButton
{
  GtkButton parent_instance;

  const char *second_action;

  HunchPeg *peg;
  GtkLabel *key_label;
};

G_DEFINE_FINAL_TYPE (HunchPegButton, hunch_peg_button, GTK_TYPE_BUTTON)

static void
activate_second_action (HunchPegButton *self, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action_variant (
      GTK_WIDGET (self), self->second_action,
      gtk_actionable_get_action_target_value (GTK_ACTIONABLE (self)));
}

static void
on_right_click (GtkGesture *gesture, int n_presses, double x, double y, HunchPegButton *self)
{
  activate_second_action (self, gesture);
}

static void
on_long_press (GtkGesture *gesture, double x, double y, HunchPegButton *self)
{
  activate_second_action (self, gesture);
}

static void
on_release (HunchPegButton *self, int n_presses)
{
  if (n_presses == 2)
    gtk_widget_activate_action (GTK_WIDGET (self), "game.fill-with", "u",
                                hunch_peg_get_color (self->peg));
}

/* Neither a click and then a drag, nor two quick clicks with a visit to a hole between, is one. */
static void
watch_for_double_click (HunchPegButton *self)
{
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (clicks, "released", G_CALLBACK (on_release), self);
  g_signal_connect_object (motion, "leave", G_CALLBACK (gtk_event_controller_reset), clicks,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), clicks);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

static void
hunch_peg_button_class_init (HunchPegButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_PEG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-peg-button.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPegButton, peg);
  gtk_widget_class_bind_template_child (widget_class, HunchPegButton, key_label);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);
  gtk_widget_class_bind_template_callback (widget_class, on_long_press);
}

static void
hunch_peg_button_init (HunchPegButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static HunchPegButton *
new_button (const char *action, const char *second_action, GVariant *target)
{
  HunchPegButton *self =
      g_object_new (HUNCH_TYPE_PEG_BUTTON, "action-target", target, "action-name", action, NULL);

  self->second_action = second_action;
  return self;
}

GtkWidget *
hunch_peg_button_new_hole (guint row, guint hole)
{
  HunchPegButton *self =
      new_button ("game.fill-hole", "game.empty-hole", g_variant_new ("(uu)", row, hole));

  hunch_peg_drag_add_source (GTK_WIDGET (self), self->peg, row, hole);
  hunch_peg_drag_add_target (GTK_WIDGET (self), row, hole);
  return GTK_WIDGET (self);
}

GtkWidget *
hunch_peg_button_new_color (HunchColor color, GtkOrientation orientation)
{
  HunchPegButton *self =
      new_button ("game.pick-color", "game.cross-color", g_variant_new_uint32 (color));

  watch_for_double_click (self);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_button_get_child (GTK_BUTTON (self))),
                                  orientation);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grab");
  hunch_peg_show (self->peg, color, HUNCH_PEG_MARK_NONE);
  gtk_label_set_text (self->key_label, hunch_color_get_key (color));
  gtk_widget_set_visible (GTK_WIDGET (self->key_label), TRUE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), hunch_color_get_title (color));
  hunch_widget_set_accessible_label (GTK_WIDGET (self), hunch_color_get_title (color));
  hunch_peg_drag_add_source (GTK_WIDGET (self), self->peg, HUNCH_NO_ROW, 0);
  return GTK_WIDGET (self);
}

HunchPeg *
hunch_peg_button_get_peg (HunchPegButton *self)
{
  return self->peg;
}
