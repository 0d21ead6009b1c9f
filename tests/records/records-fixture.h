/* Records in a folder of their own, which fail a test with any notice that it does not expect. */

#pragma once

#include "sample-games.h"

#include "records/store/hunch-files.h"

#include <sys/resource.h>

G_BEGIN_DECLS

#define NOTE_PATH "pending/6b3f0d94-8a17-4e2c-b5d0-7c9e1f4a6823"

typedef struct
{
  char *parent;
  char *folder;
  HunchRecords *records;
  /* One a line. */
  GString *notices;
} Fixture;

void add_records_test (const char *path, void (*test) (Fixture *, gconstpointer));

void relaunch (Fixture *fixture);
void assert_notices (Fixture *fixture, const char *pattern, guint n_notices);
void put_file (Fixture *fixture, const char *name, const char *text);
void put_fixture (Fixture *fixture, const char *name, const char *fixture_name);
char *get_file (Fixture *fixture, const char *name);
void assert_file (Fixture *fixture, const char *name, const char *expected);
void assert_resumes (Fixture *fixture, HunchGame *expected);
void assert_no_game (Fixture *fixture);

/* A tracked free game, after @guess if there is one. "1234" wins it. */
HunchGame *start (HunchRecords *records, const char *guess);
/* The ranked ones of the setup last played. */
HunchFigures get_figures (HunchRecords *records);
/* Stands in for a full disk. */
void limit_file_size (rlim_t n_bytes);

/* Opens @game as a session does, and returns it. */
HunchGame *enter (HunchRecords *records, HunchGame *game);
/* Each of these returns a new reference. The daily puzzle is Mastermind's. */
HunchGame *enter_code_of (HunchRecords *records, HunchGame *game);
HunchGame *enter_daily (HunchRecords *records, int days_ago);

/* To a time zone in which the day will not end during the tests. */
void move_to_noon (void);
GDate get_day (int days_ago);
HunchDailyStatus get_status (HunchRecords *records, int days_ago);

void add_damage_tests (void);
void add_ranking_tests (void);

G_END_DECLS
