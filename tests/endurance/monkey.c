/* What the monkey does. */

#include "monkey-private.h"
#include "records/formats/hunch-save.h"
#include "robot.h"
#include "ui/shell/hunch-games.h"

#define EVENTS_PER_PAUSE 4
#define MAX_PAUSE_MS 12
#define MAX_HOLD_MS 350
/* GTK starts no drag within 100 ms of the press. */
#define DRAG_DELAY_MS 110
#define MAX_DRAG_MOVES 8
/* It takes one pointer move from each frame. */
#define FRAME_MS 17
#define MAX_BURST 12
#define OPENING_BURSTS 10
#define N_BUTTONS 8
/* Once an interruption has been seen, it comes at one chance in so many. */
#define INTERRUPTION_RARITY 60
#define QUIT_RARITY 1500

static const char *const arrows[] = { "Left", "Right", "Up", "Down" };
static const char *const mastermind_keys[] = { "r", "b", "r",    "b",      "r",      "b",
                                               "g", "y", "Down", "Return", "Return", "Return" };
static const char *const minehunter_keys[] = { "Left", "Right", "Up", "Down", "space", "f", "h" };
static const char *const other_keys[] = {
  "Tab",
  "<Shift>Tab",
  "Escape",
  "Return",
  "space",
  "BackSpace",
  "Delete",
  "Home",
  "End",
  "Left",
  "Right",
  "Up",
  "Down",
  "Page_Down",
  "minus",
  "1",
  "2",
  "3",
  "6",
  "a",
  "o",
  "p",
  "w",
  "<Control>z",
  "<Control>y",
  "<Control>h",
  "<Control>r",
  "<Control>e",
  "<Control>p",
  "<Control>m",
  "<Control>equal",
  "<Control>minus",
  "<Control>0",
  "F2",
  "<Control><Shift>c",
  "<Control>v",
};
/* These are taken in turn. */
static const char *const navigation_keys[] = {
  "<Control>n", "<Alt>Left", "F10",       "<Control>t", "<Control><Shift>slash", "<Control>n",
  "F10",        "F1",        "<Alt>Left", "<Control>o", "<Control>comma",
};

static void
count_event (Monkey *self, const char *kind, const char *detail)
{
  g_snprintf (self->remembered[self->n_events++ % N_REMEMBERED], sizeof self->remembered[0],
              "%s %s", kind, detail);
  if (one_in (self, EVENTS_PER_PAUSE))
    robot_wait (below (self, MAX_PAUSE_MS));
  else
    robot_wait_for_events ();
}

static void
activate (Monkey *self, const char *action)
{
  if (self->window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->window), action, NULL);
}

/* During a drag GDK keeps the keys for itself, but an action can still come over D-Bus. */
static void
interrupt (Monkey *self, guint index)
{
  if (!sightings_is_busy (BUSY_DRAGGING) && one_in (self, 2))
    robot_press_key (interruptions[index].key);
  else
    {
      sightings_count_interruption (index);
      activate (self, interruptions[index].action);
    }

  count_event (self, "interrupt with", interruptions[index].action);
}

static void
maybe_interrupt (Monkey *self)
{
  for (BusyState state = 0; state < N_BUSY_STATES; state++)
    for (guint i = 0; i < N_INTERRUPTIONS && sightings_is_busy (state); i++)
      if (self->sightings.interruptions[state][i] == 0
              ? one_in (self, 2)
              : one_in (self, i == INTERRUPTION_QUIT ? QUIT_RARITY : INTERRUPTION_RARITY))
        {
          interrupt (self, i);
          return;
        }
}

static void
press (Monkey *self, const char *key)
{
  robot_press_key (key);
  count_event (self, "press", key);
  maybe_interrupt (self);
}

static void
click (Monkey *self)
{
  const char *target = monkey_aim (self, AIM_AT_CONTROL);
  guint button = one_in (self, 5) ? 1 + below (self, N_BUTTONS) : GDK_BUTTON_PRIMARY;

  robot_click (button);
  count_event (self, button == GDK_BUTTON_PRIMARY ? "click" : "use another button on", target);
  maybe_interrupt (self);
}

static void
drag (Monkey *self)
{
  const char *source = monkey_aim (self, one_in (self, 4) ? AIM_AT_CONTROL : AIM_AT_DRAG_SOURCE);

  robot_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  count_event (self, "drag from", source);
  robot_wait (DRAG_DELAY_MS);

  for (guint n_left = 2 + below (self, MAX_DRAG_MOVES); n_left > 0; n_left--)
    {
      count_event (self, "drag over", monkey_aim (self, AIM_AT_CONTROL));
      robot_wait (FRAME_MS);
      maybe_interrupt (self);
    }

  robot_wait (FRAME_MS);
  robot_hold_button (GDK_BUTTON_PRIMARY, FALSE);
}

static const HunchGameViews *
get_game_in_reach (Monkey *self)
{
  return HUNCH_IS_WINDOW (self->top)
             ? hunch_navigator_get_views (hunch_window_get_navigator (HUNCH_WINDOW (self->top)))
             : NULL;
}

static void
play (Monkey *self)
{
  const HunchGameViews *game = get_game_in_reach (self);

  for (guint n_left = below (self, MAX_BURST); n_left > 0 && game != NULL; n_left--)
    press (self, game->kind == HUNCH_GAME_KIND_MASTERMIND ? PICK (self, mastermind_keys)
                                                          : PICK (self, minehunter_keys));
}

static void
hold_arrow (Monkey *self)
{
  const char *arrow = PICK (self, arrows);

  robot_hold_key (arrow, TRUE);
  count_event (self, "hold", arrow);
  robot_wait (below (self, MAX_HOLD_MS));
  maybe_interrupt (self);
  robot_hold_key (arrow, FALSE);
}

static void
ask_coach (Monkey *self)
{
  if (one_in (self, 2))
    press (self, "<Control>e");
  else
    /* Most advice would be ready before the wait for a key is over. */
    activate (self, "game.explain");

  maybe_interrupt (self);
}

static void
press_any_key (Monkey *self)
{
  press (self, PICK (self, other_keys));
}

static void
navigate (Monkey *self)
{
  press (self, navigation_keys[self->n_navigations++ % G_N_ELEMENTS (navigation_keys)]);
}

static void
leave (Monkey *self)
{
  press (self, HUNCH_IS_WINDOW (self->top) ? "<Alt>Left" : "Escape");
}

static void
resize (Monkey *self)
{
  int width = 1 + (int) below (self, MAX_WINDOW_WIDTH);

  robot_resize (self->top, width, 1 + (int) below (self, MAX_WINDOW_HEIGHT));
  count_event (self, "resize", G_OBJECT_TYPE_NAME (self->top));
}

/* The monkey can drag a window away, or minimise it. On X11, GTK 4.8 fails an assertion whenever
 * any program opens a menu from a button that is off the screen. */
static void
fetch_back (Monkey *self)
{
  gtk_window_present (self->top);
  robot_resize (self->top, MAX_WINDOW_WIDTH / 2, MAX_WINDOW_HEIGHT / 2);
  count_event (self, "fetch back", G_OBJECT_TYPE_NAME (self->top));
  robot_wait (FRAME_MS);
}

static void
close_dialog (Monkey *self)
{
  const char *name = G_OBJECT_TYPE_NAME (self->top);

  gtk_window_close (self->top);
  count_event (self, "close", name);
}

static gboolean
refuse_link (void)
{
  return GDK_EVENT_STOP;
}

/* The dialog that is on top, or else the window itself. */
static GtkWindow *
find_top (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_mapped (link->data))
      return find_top (link->data);

  return window;
}

static void
assert_game_could_be_resumed (Monkey *self)
{
  HunchSession *session = hunch_navigator_get_session (hunch_window_get_navigator (self->window));
  HunchGame *game = session != NULL ? hunch_session_get_game (session) : NULL;
  g_autofree char *save = NULL;
  g_autoptr (HunchGame) copy = NULL;

  /* Of a level that has ended, only the stars are kept. */
  if (game == NULL || !hunch_session_is_saved (session) ||
      (hunch_game_is_over (game) && !hunch_records_keep_result_of (game)))
    return;

  save = hunch_save_write (game);
  copy = hunch_save_read (save, strlen (save));
  if (copy == NULL)
    g_error ("This save cannot be read:\n%s", save);
}

void
monkey_act (Monkey *self)
{
  static const struct
  {
    void (*act) (Monkey *self);
    guint weight_in_game;
    guint weight_elsewhere;
  } acts[] = {
    { click, 66, 120 }, { play, 60, 0 },      { press_any_key, 40, 30 },
    { drag, 12, 1 },    { ask_coach, 6, 0 },  { navigate, 10, 12 },
    { resize, 3, 3 },   { hold_arrow, 2, 0 }, { leave, 1, 34 },
  };
  const guint total_weight = 200;
  GtkWindow *top = find_top (GTK_WINDOW (self->window));
  guint lot = below (self, total_weight);

  g_set_weak_pointer (&self->top, top);
  assert_game_could_be_resumed (self);

  /* The licence in the About window would open in a browser. */
  if (g_signal_lookup ("activate-link", G_OBJECT_TYPE (top)) != 0 &&
      g_signal_handler_find (top, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, refuse_link, NULL) == 0)
    g_signal_connect (top, "activate-link", G_CALLBACK (refuse_link), NULL);

  /* In a file chooser it would read and write the files of whoever runs the test. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (top), "GtkFileChooserDialog"))
    {
      close_dialog (self);
      return;
    }

  if (!robot_can_reach (top))
    {
      fetch_back (self);
      return;
    }

  if (monkey_is_due_elsewhere (self))
    {
      if (top != GTK_WINDOW (self->window))
        close_dialog (self);
      else
        monkey_move_on (self);
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (acts); i++)
    {
      guint weight =
          get_game_in_reach (self) != NULL ? acts[i].weight_in_game : acts[i].weight_elsewhere;

      if (lot < weight)
        {
          acts[i].act (self);
          return;
        }
      lot -= weight;
    }

  g_assert_not_reached ();
}

static HunchGamePage *
begin_game (Monkey *self, const char *name)
{
  HunchNavigator *navigator = hunch_window_get_navigator (self->window);
  HunchGameKind kind = hunch_games_find (name)->kind;
  g_autoptr (HunchGame) earlier =
      hunch_records_load_game (hunch_navigator_get_records (navigator), kind, HUNCH_ORIGIN_FREE);

  /* Otherwise there would be a question. */
  if (earlier != NULL)
    {
      hunch_navigator_open_game (navigator, earlier);
      hunch_game_give_up (earlier);
    }

  hunch_navigator_show_start (navigator, kind);
  activate (self, "game.begin");
  robot_wait (FRAME_MS);
  return hunch_navigator_get_game_page (navigator);
}

static void
give_up_and_review (Monkey *self, HunchGamePage *page)
{
  robot_press_key ("space");
  count_event (self, "press", "space");
  hunch_game_give_up (hunch_session_get_game (hunch_session_view_get_session (page)));
  activate (self, "game.review");
  while (sightings_is_busy (BUSY_SOLVING))
    robot_wait (FRAME_MS);

  robot_press_key ("Left");
  count_event (self, "press", "Left");
}

void
monkey_begin_game (Monkey *self, const char *name)
{
  HunchGamePage *page = begin_game (self, name);

  g_set_weak_pointer (&self->top, GTK_WINDOW (self->window));
  if (sightings_lack_review (page))
    {
      give_up_and_review (self, page);
      begin_game (self, name);
    }

  drag (self);
  ask_coach (self);
  for (guint i = 0; i < OPENING_BURSTS; i++)
    play (self);
}
