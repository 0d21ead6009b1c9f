/* For hunch-drag.c, hunch-held-key.c, hunch-quick-click.c and hunch-shortcuts.c. */

#include "../../endurance/robot.h"
#include "probes.h"

/* GTK starts no drag in the first 100 ms of a press. */
#define DRAG_HOLD_MS 150
#define DRAG_STEPS 3
#define KEYCODE_OF_N 57

typedef struct
{
  GtkWindow *window;
  GtkWidget *button;
  GtkWidget *area;
  GtkDropTarget *target;
  int n_begun;
  int n_ended;
} Scene;

/* A button to drag from, and an area to drop on. */
static void
set_up (Scene *scene, GtkPropagationPhase phase)
{
  GtkWidget *box;
  GtkEventController *source;

  gtk_init ();
  /* An earlier probe may have ended in the middle of a drag. */
  robot_hold_button (GDK_BUTTON_PRIMARY, FALSE);

  source = g_object_new (GTK_TYPE_DRAG_SOURCE, "propagation-phase", phase, "content",
                         gdk_content_provider_new_typed (G_TYPE_INT, 1), NULL);
  *scene = (Scene){ .button = gtk_button_new (),
                    .area = gtk_label_new (NULL),
                    .target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_COPY) };
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (count), &scene->n_begun);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (count), &scene->n_ended);
  gtk_widget_add_controller (scene->button, source);
  gtk_widget_add_controller (scene->area, GTK_EVENT_CONTROLLER (scene->target));

  box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), scene->button);
  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_BIN, "child", scene->area, NULL));
  scene->window = show_in_window (box);
}

static void
move_over (GtkWidget *widget)
{
  for (int i = 1; i <= DRAG_STEPS; i++)
    {
      robot_move (robot_locate (widget, 0.5, 0.2 * i));
      settle ();
    }
}

static void
carry (Scene *scene)
{
  robot_move (robot_locate (scene->button, 0.5, 0.9));
  robot_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  settle ();
  robot_wait (DRAG_HOLD_MS);
  move_over (scene->button);
}

static void
carry_to_target (Scene *scene)
{
  set_up (scene, GTK_PHASE_CAPTURE);
  carry (scene);
  while (gtk_drop_target_get_current_drop (scene->target) == NULL)
    move_over (scene->area);
}

static void
let_go (void)
{
  robot_hold_button (GDK_BUTTON_PRIMARY, FALSE);
  settle ();
}

static gboolean
cannot_drag_clicked_button (void)
{
  Scene scene;

  set_up (&scene, GTK_PHASE_BUBBLE);
  robot_move (robot_locate (scene.button, 0.5, 0.5));
  robot_click (GDK_BUTTON_PRIMARY);
  settle ();
  carry (&scene);
  let_go ();
  return scene.n_begun == 0;
}

static gboolean
ignores_escape (void)
{
  Scene scene;

  carry_to_target (&scene);
  robot_press_key ("Escape");
  settle ();
  return scene.n_ended == 0;
}

static gboolean
never_leaves_hidden_target (void)
{
  Scene scene;

  carry_to_target (&scene);
  gtk_widget_set_visible (scene.area, FALSE);
  move_over (scene.button);
  let_go ();
  return gtk_drop_target_get_current_drop (scene.target) != NULL;
}

static gboolean
leaves_stray_drop_unanswered (void)
{
  Scene scene;

  carry_to_target (&scene);
  gtk_widget_set_visible (scene.area, FALSE);
  let_go ();
  return scene.n_ended == 0;
}

static gboolean
hands_drag_to_dialog (void)
{
  Scene scene;

  carry_to_target (&scene);
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "modal", TRUE, "transient-for", scene.window,
                                    "default-width", 1, "default-height", 1, "decorated", FALSE,
                                    NULL));
  move_over (scene.area);
  move_over (scene.button);
  let_go ();
  return FALSE;
}

static gboolean
lay_out_again (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_resize (widget);
  return G_SOURCE_CONTINUE;
}

static gboolean
let_go_once (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  robot_hold_button (GDK_BUTTON_PRIMARY, FALSE);
  return FALSE;
}

/* The button is let go just as a frame begins. */
static gboolean
loses_click_in_animation (void)
{
  GtkWidget *button;
  int n_clicks = 0;

  gtk_init ();
  robot_hold_button (GDK_BUTTON_PRIMARY, FALSE);
  button = gtk_button_new ();
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (count), &n_clicks);
  show_in_window (button);
  gtk_widget_add_tick_callback (button, lay_out_again, NULL, NULL);
  move_over (button);

  robot_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  settle ();
  g_signal_add_emission_hook (g_signal_lookup ("flush-events", GDK_TYPE_FRAME_CLOCK), 0,
                              let_go_once, NULL, NULL);
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (button),
                                 GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  settle ();
  return n_clicks == 0;
}

static gboolean
count_key (int *counter)
{
  count (counter);
  return GDK_EVENT_STOP;
}

static gboolean
repeats_key_into_new_window (void)
{
  GtkEventController *keys;
  int n_presses = 0;

  gtk_init ();
  keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (count_key), &n_presses);
  show_in_window (NULL);
  robot_set_key_repeat (TRUE);
  robot_hold_key ("a", TRUE);
  gtk_widget_add_controller (GTK_WIDGET (show_in_window (NULL)), keys);
  settle ();
  settle ();
  robot_hold_key ("a", FALSE);
  robot_set_key_repeat (FALSE);
  return n_presses > 0;
}

static void
use_layout (const char *layout)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", layout, NULL);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  settle ();
}

static gboolean
count_shortcut (GtkWidget *widget, GVariant *arguments, gpointer counter)
{
  return count_key (counter);
}

static void
press_control_n (const char *layout)
{
  use_layout (layout);
  robot_hold_key ("Control_L", TRUE);
  robot_press_keycode (KEYCODE_OF_N);
  robot_hold_key ("Control_L", FALSE);
  settle ();
}

static gboolean
misses_shortcut_in_russian (void)
{
  GtkEventController *shortcuts;
  int n_matches = 0;
  gboolean missed;

  gtk_init ();
  shortcuts = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_n, GDK_CONTROL_MASK),
                        gtk_callback_action_new (count_shortcut, &n_matches, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (show_in_window (NULL)), shortcuts);

  /* The server keeps a layout for each keyboard, and the robot's exists from its first key. */
  robot_press_key ("Shift_L");
  press_control_n ("ru");
  missed = n_matches == 0;
  press_control_n ("us");
  g_assert_cmpint (n_matches, >, 0);
  return missed;
}

static gboolean
cannot_make_key_events (void)
{
  return lacks ("gdk_key_event_new");
}

const Probe input_probes[] = {
  { "clicked-button-not-dragged", cannot_drag_clicked_button, GTK, 8, 20 },
  { "escape-ignored-in-drag", ignores_escape, GTK, 8, 22, .except = 10 },
  { "hidden-target-not-left", never_leaves_hidden_target, GTK, 8, 20 },
  { "stray-drop-unanswered", leaves_stray_drop_unanswered, GTK, 8, 22 },
  { "drag-handed-to-dialog", hands_drag_to_dialog, GTK, 14, 22, "*gtk_drop_*assertion*" },
  { "held-key-repeats-into-window", repeats_key_into_new_window, GTK, 8, 22 },
  { "click-lost-in-animation", loses_click_in_animation, GTK, 8, 22 },
  { "shortcut-needs-latin-layout", misses_shortcut_in_russian, GTK, 8, 22 },
  { "no-key-events", cannot_make_key_events, GTK, 8, 22 },
  { NULL },
};
