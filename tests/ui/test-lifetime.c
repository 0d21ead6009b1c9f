/* LeakSanitizer misses widgets, which point at each other, so these tests count them. */

#include "config.h"

#include <dlfcn.h>
#include <malloc.h>

#include "mastermind/rules/hunch-mastermind-game.h"
#include "minehunter/rules/hunch-minehunter-game.h"
#include "ui/shell/hunch-games.h"
#include "ui/shell/hunch-window.h"
#include "widget-probe.h"

#define N_REGULAR_PEGS 4
#define N_WARM_UP_GAMES 25
#define N_GAMES (g_test_slow () ? 1000 : 100)
/* Caches grow now and then, by about 20 KiB for a font that is first drawn. */
#define MAX_GROWTH 65536
#define N_READINGS 5

static const char *const game_names[] = { "mastermind", "minehunter" };

/* Every object that was watched and has not been finalized. */
static GHashTable *alive;

static void
forget (gpointer data, GObject *object)
{
  g_hash_table_remove (alive, object);
}

static void
watch (gpointer object)
{
  if (g_hash_table_add (alive, object))
    g_object_weak_ref (object, forget, NULL);
}

static void
watch_tree (GtkWidget *widget)
{
  /* The display has one, and lends it to any window. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow"))
    return;

  watch (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_tree (child);
}

static void
settle (HunchRecords *records)
{
  hunch_records_flush (records);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static HunchWindow *
open_window (void)
{
  g_autoptr (HunchRecords) records = hunch_records_new (NULL);
  HunchWindow *window = hunch_window_new (NULL, records);

  watch (records);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
look_at (HunchWindow *window)
{
  wait_for_frames (GTK_WIDGET (window), 2);
  watch_tree (GTK_WIDGET (window));
}

static void
activate (HunchWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
}

static gboolean
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
close_and_assert_nothing_is_left (HunchWindow *window)
{
  const guint patience_s = 10;
  gboolean given_up = FALSE;
  guint timeout = g_timeout_add_seconds (patience_s, set_true, &given_up);
  g_autoptr (GList) left = NULL;

  watch_tree (GTK_WIDGET (window));
  gtk_window_destroy (GTK_WINDOW (window));

  /* A worker thread may hold a model until it notices that it is cancelled. */
  while (g_hash_table_size (alive) > 0 && !given_up)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timeout);

  left = g_hash_table_get_keys (alive);
  for (GList *link = left; link != NULL; link = link->next)
    if (!GTK_IS_WIDGET (link->data) || gtk_widget_get_parent (link->data) == NULL)
      g_test_message ("%s is left", G_OBJECT_TYPE_NAME (link->data));
  g_assert_null (left);
}

static HunchSession *
get_session (HunchWindow *window)
{
  return hunch_navigator_get_session (hunch_window_get_navigator (window));
}

static HunchGame *
get_game (HunchWindow *window)
{
  return hunch_session_get_game (get_session (window));
}

static void
make_first_move (HunchGame *game)
{
  watch (game);
  if (HUNCH_IS_MINEHUNTER_GAME (game))
    hunch_minehunter_game_reveal (HUNCH_MINEHUNTER_GAME (game), 0);
  else
    {
      for (guint hole = 0; hole < N_REGULAR_PEGS; hole++)
        hunch_mastermind_game_type (HUNCH_MASTERMIND_GAME (game), hole);
      hunch_mastermind_game_submit (HUNCH_MASTERMIND_GAME (game));
    }

  g_assert_cmpint (hunch_game_get_state (game), !=, HUNCH_GAME_STATE_READY);
}

static HunchWindow *
open_game (const char *name)
{
  HunchWindow *window = open_window ();
  HunchNavigator *navigator = hunch_window_get_navigator (window);
  HunchGameKind kind = hunch_games_find (name)->kind;
  g_autoptr (HunchGame) earlier =
      hunch_records_load_game (hunch_navigator_get_records (navigator), kind, HUNCH_ORIGIN_FREE);

  /* Otherwise Begin! would ask about the game that an earlier case left. */
  if (earlier != NULL)
    {
      hunch_navigator_open_game (navigator, earlier);
      hunch_game_give_up (earlier);
    }

  hunch_navigator_show_start (navigator, kind);
  look_at (window);
  activate (window, "game.begin");
  make_first_move (get_game (window));

  /* The first move may have the luck to win. */
  while (hunch_game_is_over (get_game (window)))
    {
      activate (window, "game.play-again");
      make_first_move (get_game (window));
    }

  return window;
}

static void
wait_for_job (HunchWindow *window)
{
  while (hunch_worker_get_busy (hunch_session_get_worker (get_session (window))))
    g_main_context_iteration (NULL, TRUE);
  watch (get_session (window));
  watch (hunch_session_get_coach (get_session (window)));
  look_at (window);
}

static void
test_every_page (gconstpointer name)
{
  HunchWindow *window = open_game (name);

  activate (window, "game.explain");
  wait_for_job (window);

  hunch_game_give_up (get_game (window));
  look_at (window);
  activate (window, "game.review");
  wait_for_job (window);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.two-players", "u", 0);
  look_at (window);
  activate (window, "win.instructions");
  look_at (window);
  settle (hunch_navigator_get_records (hunch_window_get_navigator (window)));
  activate (window, "win.statistics");
  look_at (window);
  close_and_assert_nothing_is_left (window);
}

static void
test_closing_while_busy (gconstpointer name)
{
  HunchWindow *window = open_game (name);
  g_autoptr (GList) toplevels = NULL;

  activate (window, "game.explain");
  activate (window, "game.give-up");
  activate (window, "win.open-puzzle");

  toplevels = gtk_window_list_toplevels ();
  for (GList *link = toplevels; link != NULL; link = link->next)
    watch_tree (link->data);
  close_and_assert_nothing_is_left (window);
}

static gssize
count_allocated_bytes (void)
{
  /* AddressSanitizer has an allocator of its own. */
  size_t (*ask_sanitizer) (void) = dlsym (RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes");

  return (gssize) (ask_sanitizer != NULL ? ask_sanitizer () : mallinfo2 ().uordblks);
}

/* A frame or a save that is under way holds up to a few hundred KiB, and a leak never goes. */
static gssize
find_low_water_mark (HunchWindow *window)
{
  gssize least = G_MAXSSIZE;

  for (guint i = 0; i < N_READINGS; i++)
    {
      gssize bytes;

      gtk_widget_queue_draw (GTK_WIDGET (window));
      look_at (window);
      settle (hunch_navigator_get_records (hunch_window_get_navigator (window)));
      bytes = count_allocated_bytes ();
      least = MIN (least, bytes);
    }

  return least;
}

/* Returns the memory that is in use afterwards. */
static gssize
play_games (HunchWindow *window, guint n_games)
{
  for (guint i = 0; i < n_games; i++)
    {
      hunch_game_give_up (get_game (window));
      activate (window, "game.play-again");
      make_first_move (get_game (window));
      while (g_main_context_iteration (NULL, FALSE))
        ;
    }

  return find_low_water_mark (window);
}

static void
test_memory_is_flat (gconstpointer name)
{
  HunchWindow *window = open_game (name);
  gssize before;
  gssize growth;
  guint n_objects;

  /* On a slow machine, each game would last as long as its animations. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  /* The first ending that is drawn loads fonts, which would otherwise wait for a lucky move. */
  hunch_game_give_up (get_game (window));
  look_at (window);
  before = play_games (window, N_WARM_UP_GAMES);
  n_objects = g_hash_table_size (alive);
  growth = play_games (window, N_GAMES) - before;
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");

  g_test_message ("%zd bytes grew by %zd over %d games", before, growth, N_GAMES);
  g_assert_cmpint (before, >, 0);
  g_assert_cmpint (growth, <, MAX_GROWTH);
  g_assert_cmpuint (g_hash_table_size (alive), ==, n_objects);
  close_and_assert_nothing_is_left (window);
}

static gpointer
load_an_icon (gpointer unused)
{
  /* Current GTK reads SVG itself, and then this may find no loader. */
  G_GNUC_UNUSED g_autoptr (GdkPixbuf) icon = gdk_pixbuf_new_from_resource (
      RESOURCE_PATH "/icons/scalable/apps/" APPLICATION_ID ".svg", NULL);

  return NULL;
}

/* librsvg keeps some 80 KiB more from whenever a second thread first uses it. */
static void
warm_up_icons (void)
{
  load_an_icon (NULL);
  g_thread_join (g_thread_new ("icon", load_an_icon, NULL));
}

static void
add_for_each_game (const char *test, GTestDataFunc function)
{
  for (guint i = 0; i < G_N_ELEMENTS (game_names); i++)
    {
      g_autofree char *path = g_strdup_printf ("/lifetime/%s/%s", game_names[i], test);

      g_test_add_data_func (path, game_names[i], function);
    }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  warm_up_icons ();
  /* The games take their seeds from here. */
  g_random_set_seed (1);
  alive = g_hash_table_new (NULL, NULL);

  add_for_each_game ("every-page", test_every_page);
  add_for_each_game ("closing-while-busy", test_closing_while_busy);
  add_for_each_game ("memory-is-flat", test_memory_is_flat);
  return g_test_run ();
}
