/* Sharing long work between two threads, reporting on it and stopping it. */

#pragma once

#include "mastermind/solver/hunch-code-outlook.h"

G_BEGIN_DECLS

/* Fixed, so that results are the same however many cores there are. */
#define HUNCH_N_LANES 2

/* Calls the function once for each lane, lane 0 on this thread, and waits for all. */
void hunch_run_lanes (void (*function) (guint lane, gpointer data), gpointer data);

/* Fails with G_IO_ERROR_CANCELLED if the work should stop. Any thread may ask. */
gboolean hunch_code_monitor_check (const HunchCodeMonitor *monitor, GError **error);
void hunch_code_monitor_report (const HunchCodeMonitor *monitor, double fraction);

/* A part of some longer work, whose progress covers a stretch of the whole. */
typedef struct
{
  HunchCodeMonitor monitor;
  const HunchCodeMonitor *whole;
  double start;
  double end;
  double reached;
} HunchCodeStage;

/* Returns the stage's monitor. A stage of no length reports nothing, so any lane can use it. */
const HunchCodeMonitor *hunch_code_stage_init (HunchCodeStage *self,
                                               const HunchCodeMonitor *whole,
                                               double start,
                                               double end);

G_END_DECLS
