/* Crashes, full disks, and files that are damaged, unreadable or from a newer version. */

#include "records-fixture.h"

#include "records/formats/hunch-save.h"
#include "records/store/hunch-history.h"

#include <glib/gstdio.h>
#include <sys/prctl.h>
#include <unistd.h>

#define UNREADABLE_TEST "/records/damage/unreadable-files"
#define NOBODY 65534

static void
fail_on_notice (const char *text, gpointer user_data)
{
  g_test_fail_printf ("%s", text);
}

/* The folder as a crash would leave it just after the end of a game, and after each later step. */
static void
test_crash_at_the_end (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "1122");
  g_autofree char *save = hunch_save_write (game);
  g_autofree char *note_path = g_build_filename ("pending", hunch_game_get_id (game), NULL);
  HunchDataFolder *folder = hunch_data_folder_new (fixture->folder, fail_on_notice, NULL);
  HunchHistory *history = hunch_history_new (folder);
  g_autofree char *note = NULL;
  HunchResult result;

  relaunch (fixture);
  hunch_game_give_up (game);
  result = hunch_result_for_game (game);
  hunch_history_note_result (history, &result, game);
  note = get_file (fixture, note_path);
  hunch_history_free (history);
  hunch_data_folder_free (folder);

  for (guint crash = 0; crash < 3; crash++)
    {
      assert_no_game (fixture);
      g_assert_cmpuint (count_games (fixture->records), ==, 1);
      assert_file (fixture, note_path, NULL);
      assert_file (fixture, "mastermind.game", NULL);

      relaunch (fixture);
      put_file (fixture, note_path, note);
      if (crash == 0)
        put_file (fixture, "mastermind.game", save);
    }
}

static void
test_loss_is_safe_at_once (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "1122");
  g_autoptr (HunchRecords) next_launch = hunch_records_new (fixture->folder);
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = NULL;

  /* With the folder locked the writer gets nowhere, as if the process had been killed. */
  hunch_records_flush (fixture->records);
  lock = hunch_folder_lock_new (fixture->folder);
  hunch_game_give_up (game);
  g_assert_null (hunch_records_load_last_game (next_launch, HUNCH_GAME_KIND_MASTERMIND));
}

static void
test_damaged_save (Fixture *fixture, gconstpointer data)
{
  put_file (fixture, "mastermind.game", "hunch-game 1\nid 0b7c");
  assert_no_game (fixture);
  assert_notices (fixture, "*damaged*mastermind.game.damaged-1*", 1);

  relaunch (fixture);
  put_file (fixture, "mastermind.game", "");
  g_object_unref (start (fixture->records, NULL));
  assert_notices (fixture, "*damaged*mastermind.game.damaged-2*", 1);
  assert_file (fixture, "mastermind.game.damaged-1", "hunch-game 1\nid 0b7c");
  assert_file (fixture, "mastermind.game.damaged-2", "");
}

static void
test_damaged_history (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = read_fixture ("history");
  g_autofree char *aside = NULL;

  text[strlen (text) - 20] = '\0';
  put_file (fixture, "history", text);
  g_object_unref (start (fixture->records, "1234"));

  g_assert_cmpuint (count_games (fixture->records), ==, 4);
  assert_notices (fixture, "*history.damaged-1*", 1);
  aside = get_file (fixture, "history.damaged-1");
  g_assert_nonnull (strstr (aside, strchr (text, '\n')));

  relaunch (fixture);
  g_assert_cmpuint (count_games (fixture->records), ==, 4);
}

static void
test_newer_files (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = NULL;

  put_file (fixture, "mastermind.game", "hunch-game 99\nfuture");
  put_file (fixture, "history", "hunch-history 99\nfuture");
  put_file (fixture, NOTE_PATH, "hunch-result 99\nfuture");

  g_object_unref (start (fixture->records, "1234"));
  game = start (fixture->records, "1122");
  g_assert_cmpuint (count_games (fixture->records), ==, 1);
  assert_notices (fixture, "*newer*newer*", 2);

  hunch_records_clear_history (fixture->records);
  assert_resumes (fixture, game);
  assert_notices (fixture, "*mastermind.game*newer*history*newer*", 2);
  assert_file (fixture, "mastermind.game", "hunch-game 99\nfuture");
  assert_file (fixture, "history", "hunch-history 99\nfuture");
  assert_file (fixture, NOTE_PATH, "hunch-result 99\nfuture");
}

static void
test_unwritable_folder (Fixture *fixture, gconstpointer data)
{
  /* Permissions would not stop root, but a file in the folder's place stops anyone. */
  g_assert_true (hunch_file_write (fixture->folder, "", FALSE, NULL));
  g_object_unref (start (fixture->records, "1234"));
  g_object_unref (start (fixture->records, "1234"));
  assert_notices (fixture, "*cannot be saved*", 1);

  g_assert_cmpint (g_unlink (fixture->folder), ==, 0);
  relaunch (fixture);
  g_assert_cmpuint (count_games (fixture->records), ==, 2);
}

static void
test_no_room (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, NULL);
  g_autofree char *save = hunch_save_write (game);
  g_autofree char *history = read_fixture ("history");

  put_file (fixture, "history", history);
  hunch_records_flush (fixture->records);

  limit_file_size (10);
  sample_mastermind_guess (game, "1122");
  hunch_records_flush (fixture->records);
  assert_file (fixture, "mastermind.game", save);
  hunch_game_give_up (game);
  assert_file (fixture, "mastermind.game", NULL);

  /* Room for the game, and for half of its line in the history. */
  limit_file_size (strlen (history) + 40);
  hunch_records_flush (fixture->records);
  g_assert_cmpuint (count_games (fixture->records), ==, 5);
  limit_file_size (RLIM_INFINITY);
  assert_file (fixture, "history", history);

  g_assert_cmpuint (count_games (fixture->records), ==, 5);
  relaunch (fixture);
  g_assert_cmpuint (count_games (fixture->records), ==, 5);
  assert_notices (fixture, "*cannot be saved*", 1);
}

static void
test_no_room_to_mend_the_history (Fixture *fixture, gconstpointer data)
{
  g_autofree char *sound = read_fixture ("history");
  g_autofree char *history = g_strconcat (sound, "a bad line\n", NULL);

  put_file (fixture, "history", history);
  limit_file_size (0);
  for (guint launch = 0; launch < 2; launch++)
    {
      relaunch (fixture);
      g_assert_cmpuint (count_games (fixture->records), ==, 4);
      assert_notices (fixture, "*history*damaged*", 1);
    }

  limit_file_size (RLIM_INFINITY);
  assert_file (fixture, "history", history);
  assert_file (fixture, "history.damaged-1", NULL);
}

static void
test_no_room_for_a_lost_daily (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) lost = NULL;
  g_autoptr (HunchGame) reopened = NULL;
  g_autoptr (HunchGame) second_go = NULL;

  limit_file_size (0);
  lost = enter_daily (fixture->records, 0);
  hunch_game_give_up (lost);
  reopened = enter_daily (fixture->records, 0);
  assert_same_game (reopened, lost);
  g_assert_cmpuint (count_games (fixture->records), ==, 1);
  assert_notices (fixture, "*cannot be saved*", 1);

  relaunch (fixture);
  g_assert_cmpint (get_status (fixture->records, 0).state, ==, HUNCH_DAILY_STATE_LOST);
  g_assert_cmpuint (count_games (fixture->records), ==, 1);
  second_go = enter_daily (fixture->records, 0);
  g_assert_false (hunch_game_is_ranked (second_go));
  assert_notices (fixture, "*cannot be saved*", 1);

  limit_file_size (RLIM_INFINITY);
  relaunch (fixture);
  g_assert_cmpuint (get_figures (fixture->records).n_played, ==, 1);
  g_assert_cmpint (get_status (fixture->records, 0).state, ==, HUNCH_DAILY_STATE_LOST);
}

static void
test_dailies_are_rebuilt (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (fixture->folder, "dailies", NULL);
  g_autoptr (HunchGame) daily = enter_daily (fixture->records, 0);
  g_autofree char *sound = NULL;

  sample_mastermind_win (daily);
  relaunch (fixture);
  sound = get_file (fixture, "dailies");

  put_file (fixture, "dailies", "hunch-history 1\nnonsense\n");
  g_assert_cmpuint (get_status (fixture->records, 0).streak, ==, 1);
  assert_no_game (fixture);
  assert_notices (fixture, "*dailies.damaged-1*", 1);
  assert_file (fixture, "dailies", sound);

  /* Cut off between lines, which no checksum shows. */
  put_file (fixture, "dailies", "hunch-history 2\n");
  relaunch (fixture);
  assert_file (fixture, "dailies", sound);

  g_assert_no_errno (g_unlink (path));
  assert_no_game (fixture);
  relaunch (fixture);
  assert_file (fixture, "dailies", sound);
}

static void
test_history_is_rebuilt (Fixture *fixture, gconstpointer data)
{
  g_object_unref (start (fixture->records, "1234"));
  g_object_unref (start (fixture->records, "1234"));
  relaunch (fixture);

  put_file (fixture, "history", "");
  g_assert_cmpuint (get_figures (fixture->records).n_won, ==, 2);
  assert_notices (fixture, "*history.damaged-1*", 1);
}

static void
set_mode (Fixture *fixture, const char *name, int mode)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

  g_assert_no_errno (g_chmod (path, mode));
}

static void
test_unreadable_files (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) won = start (fixture->records, "1234");
  g_autoptr (HunchGame) under_way = start (fixture->records, "1122");
  g_autoptr (HunchGame) meanwhile = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *won_name = g_strdup_printf ("games/%s.game", hunch_game_get_id (won));

  relaunch (fixture);
  set_mode (fixture, "mastermind.game", 0);
  set_mode (fixture, "history", 0);
  set_mode (fixture, won_name, 0);

  assert_no_game (fixture);
  g_object_unref (start (fixture->records, "1234"));
  meanwhile = start (fixture->records, "3344");
  g_assert_cmpuint (count_games (fixture->records), ==, 1);
  assert_notices (fixture, "*mastermind.game*Permission denied*history*Permission denied*", 2);
  g_assert_null (
      hunch_records_load_finished_game (fixture->records, hunch_game_get_id (won), &error));
  g_assert_nonnull (strstr (error->message, "Permission denied"));

  relaunch (fixture);
  set_mode (fixture, "mastermind.game", 0600);
  set_mode (fixture, "history", 0600);
  g_assert_cmpuint (count_games (fixture->records), ==, 2);
  assert_resumes (fixture, under_way);

  /* The game that was played meanwhile has waited for the slot. */
  g_object_unref (under_way);
  under_way = hunch_records_load_last_game (fixture->records, HUNCH_GAME_KIND_MASTERMIND);
  hunch_game_give_up (under_way);
  assert_resumes (fixture, meanwhile);
}

/* No mode stops root, so the test runs in a process that has given that up. */
static void
test_unreadable_files_unprivileged (void)
{
  g_test_trap_subprocess (UNREADABLE_TEST "/subprocess", 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

/* LeakSanitizer must be able to trace the process when it ends. */
static void
become_root_again (void)
{
  g_assert_no_errno (seteuid (0));
  g_assert_no_errno (prctl (PR_SET_DUMPABLE, 1));
}

void
add_damage_tests (void)
{
  if (g_test_subprocess () && geteuid () == 0)
    {
      g_assert_no_errno (seteuid (NOBODY));
      g_assert_cmpint (atexit (become_root_again), ==, 0);
    }

  add_records_test ("/records/damage/crash-at-the-end", test_crash_at_the_end);
  add_records_test ("/records/damage/loss-is-safe-at-once", test_loss_is_safe_at_once);
  add_records_test ("/records/damage/damaged-save", test_damaged_save);
  add_records_test ("/records/damage/damaged-history", test_damaged_history);
  add_records_test ("/records/damage/newer-files", test_newer_files);
  add_records_test ("/records/damage/unwritable-folder", test_unwritable_folder);
  add_records_test ("/records/damage/no-room", test_no_room);
  add_records_test ("/records/damage/no-room-to-mend-the-history",
                    test_no_room_to_mend_the_history);
  add_records_test ("/records/damage/no-room-for-a-lost-daily", test_no_room_for_a_lost_daily);
  add_records_test ("/records/damage/dailies-are-rebuilt", test_dailies_are_rebuilt);
  add_records_test ("/records/damage/history-is-rebuilt", test_history_is_rebuilt);
  add_records_test (UNREADABLE_TEST "/subprocess", test_unreadable_files);
  g_test_add_func (UNREADABLE_TEST, test_unreadable_files_unprivileged);
}
