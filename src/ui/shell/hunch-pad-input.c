#include "ui/shell/hunch-pad-input.h"

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/mastermind/hunch-peg-rack.h"
#include "ui/pad/hunch-pad-navigation.h"
#include "ui/pad/hunch-pad-reader.h"

#define FIRST_REPEAT_MS 400
#define REPEAT_MS 160
/* A press this soon after the screen has changed was meant for the one before. */
#define STRAY_US (400 * G_TIME_SPAN_MILLISECOND)

struct _HunchPadInput
{
  GObject parent_instance;

  HunchNavigator *navigator;
  GtkMenuButton *menu_button;
  HunchPadReader *reader;

  /* The key that each button is holding down on the board, or 0. */
  guint held_keys[HUNCH_PAD_N_BUTTONS];
  HunchPadButton repeating;
  guint repeat_timer;
  gint64 screen_time;
};

typedef const guint KeyMap[HUNCH_PAD_N_BUTTONS];

static KeyMap guessing_keys = {
  [HUNCH_PAD_LEFT] = GDK_KEY_Left,  [HUNCH_PAD_RIGHT] = GDK_KEY_Right,
  [HUNCH_PAD_UP] = GDK_KEY_Page_Up, [HUNCH_PAD_DOWN] = GDK_KEY_Page_Down,
  [HUNCH_PAD_A] = GDK_KEY_Return,   [HUNCH_PAD_X] = GDK_KEY_Down,
};

static KeyMap hiding_keys = {
  [HUNCH_PAD_LEFT] = GDK_KEY_Left,  [HUNCH_PAD_RIGHT] = GDK_KEY_Right,
  [HUNCH_PAD_UP] = GDK_KEY_Page_Up, [HUNCH_PAD_DOWN] = GDK_KEY_Page_Down,
  [HUNCH_PAD_A] = GDK_KEY_Return,   [HUNCH_PAD_X] = GDK_KEY_BackSpace,
};

static KeyMap field_keys = {
  [HUNCH_PAD_LEFT] = GDK_KEY_Left, [HUNCH_PAD_RIGHT] = GDK_KEY_Right, [HUNCH_PAD_UP] = GDK_KEY_Up,
  [HUNCH_PAD_DOWN] = GDK_KEY_Down, [HUNCH_PAD_A] = GDK_KEY_space,     [HUNCH_PAD_X] = GDK_KEY_f,
};

static KeyMap review_keys = {
  [HUNCH_PAD_LEFT] = GDK_KEY_Left,
  [HUNCH_PAD_RIGHT] = GDK_KEY_Right,
  [HUNCH_PAD_X] = GDK_KEY_Page_Down,
};

G_DEFINE_FINAL_TYPE (HunchPadInput, hunch_pad_input, G_TYPE_OBJECT)

static gboolean
is_direction (HunchPadButton button)
{
  return button <= HUNCH_PAD_DOWN;
}

static guint
find_key (HunchSession *session, HunchPadButton button)
{
  HunchGame *game = hunch_session_get_game (session);

  if (hunch_session_get_mode (session) == HUNCH_MODE_REVIEWING)
    return review_keys[button];
  if (hunch_session_get_mode (session) != HUNCH_MODE_PLAYING)
    return 0;
  if (!HUNCH_IS_MASTERMIND_GAME (game))
    return field_keys[button];

  return hunch_mastermind_game_get_settings (HUNCH_MASTERMIND_GAME (game))->player_hides
             ? hiding_keys[button]
             : guessing_keys[button];
}

static HunchKey
make_key (guint keyval)
{
  return hunch_key_from_stroke (&(HunchKeyStroke){ .keyval = keyval });
}

static gboolean
press_key (HunchGamePage *page, guint keyval)
{
  HunchKey key = make_key (keyval);

  return hunch_game_page_press_key (page, &key);
}

static GtkWindow *
find_active_window (void)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data))
      return link->data;

  return NULL;
}

static gboolean
is_stray (HunchPadInput *self)
{
  return g_get_monotonic_time () - self->screen_time < STRAY_US;
}

/* FALSE if the button is left to move the focus or press a control. */
static gboolean
press_on_game_page (HunchPadInput *self, HunchGamePage *page, HunchPadButton button)
{
  HunchSession *session = hunch_navigator_get_session (self->navigator);
  HunchMode mode = hunch_session_get_mode (session);
  gboolean is_on_board = mode != HUNCH_MODE_PAUSED && hunch_game_page_is_board_focused (page);
  GtkWidget *widget = GTK_WIDGET (page);

  if (button == HUNCH_PAD_START)
    return gtk_widget_activate_action (widget, "game.pause", NULL);
  if (button == HUNCH_PAD_Y)
    return gtk_widget_activate_action (
        widget, mode == HUNCH_MODE_ENDED ? "game.review" : "game.explain", NULL);
  if (button == HUNCH_PAD_B && !is_on_board && mode == HUNCH_MODE_PLAYING)
    return gtk_widget_grab_focus (widget);
  if (button == HUNCH_PAD_B)
    return press_key (page, GDK_KEY_Escape);
  if (!is_on_board)
    return FALSE;

  self->held_keys[button] = find_key (session, button);
  if (self->held_keys[button] != 0)
    press_key (page, self->held_keys[button]);
  else if (!is_direction (button) && button != HUNCH_PAD_A)
    return FALSE;
  else if (!is_stray (self))
    hunch_game_page_focus_panel (page);

  return TRUE;
}

static void
press (HunchPadInput *self, GtkWindow *window, HunchPadButton button)
{
  HunchGamePage *page = hunch_navigator_get_game_page (self->navigator);
  GtkWidget *navigator = GTK_WIDGET (self->navigator);
  GtkWidget *focus = gtk_window_get_focus (window);
  HunchKey rack_key = make_key (hiding_keys[button]);

  gtk_window_set_focus_visible (window, TRUE);
  if (GTK_ROOT (window) != gtk_widget_get_root (navigator) ||
      (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    hunch_pad_navigate (window, button == HUNCH_PAD_SELECT ? HUNCH_PAD_B : button);
  else if (button == HUNCH_PAD_SELECT)
    gtk_menu_button_popup (self->menu_button);
  else if (HUNCH_IS_PEG_RACK (focus) && rack_key.keyval != 0)
    hunch_peg_rack_press_key (HUNCH_PEG_RACK (focus), &rack_key);
  else if (page != NULL && press_on_game_page (self, page, button))
    return;
  else if (button == HUNCH_PAD_B)
    gtk_widget_activate_action (navigator, "win.back", NULL);
  else
    hunch_pad_navigate (window, button == HUNCH_PAD_START ? HUNCH_PAD_A : button);
}

static void
stop_repeating (HunchPadInput *self)
{
  g_clear_handle_id (&self->repeat_timer, g_source_remove);
}

static gboolean
repeat (gpointer data)
{
  HunchPadInput *self = data;
  GtkWindow *window = find_active_window ();

  self->repeat_timer = 0;
  if (window != NULL)
    {
      self->repeat_timer = g_timeout_add (REPEAT_MS, repeat, self);
      press (self, window, self->repeating);
    }

  return G_SOURCE_REMOVE;
}

/* Every program sees the pad, so it counts only while one of Hunch's windows has the keyboard. */
static void
on_pressed (HunchPadInput *self, HunchPadButton button)
{
  GtkWindow *window = find_active_window ();

  if (window == NULL || (button == HUNCH_PAD_A && is_stray (self)))
    return;

  if (is_direction (button))
    {
      stop_repeating (self);
      self->repeating = button;
      self->repeat_timer = g_timeout_add (FIRST_REPEAT_MS, repeat, self);
    }

  press (self, window, button);
}

static void
on_released (HunchPadInput *self, HunchPadButton button)
{
  HunchGamePage *page = hunch_navigator_get_game_page (self->navigator);
  HunchKey key = make_key (self->held_keys[button]);

  self->held_keys[button] = 0;
  if (button == self->repeating)
    stop_repeating (self);
  if (page != NULL && key.keyval != 0)
    hunch_game_page_release_key (page, &key);
}

static void
on_screen_changed (HunchPadInput *self)
{
  self->screen_time = g_get_monotonic_time ();
  stop_repeating (self);
}

static void
hunch_pad_input_finalize (GObject *object)
{
  HunchPadInput *self = HUNCH_PAD_INPUT (object);

  stop_repeating (self);
  g_object_unref (self->reader);

  G_OBJECT_CLASS (hunch_pad_input_parent_class)->finalize (object);
}

static void
hunch_pad_input_class_init (HunchPadInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_pad_input_finalize;
}

static void
hunch_pad_input_init (HunchPadInput *self)
{
  self->reader = hunch_pad_reader_new ();
  g_signal_connect_object (self->reader, "pressed", G_CALLBACK (on_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reader, "released", G_CALLBACK (on_released), self,
                           G_CONNECT_SWAPPED);
}

HunchPadInput *
hunch_pad_input_new (HunchNavigator *navigator, GtkMenuButton *menu_button)
{
  HunchPadInput *self = g_object_new (HUNCH_TYPE_PAD_INPUT, NULL);

  self->navigator = navigator;
  self->menu_button = menu_button;
  g_signal_connect_object (navigator, "screen-changed", G_CALLBACK (on_screen_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
