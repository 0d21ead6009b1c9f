/* Mastermind's course: its lessons, and its logic puzzles grade by grade. */

#pragma once

#include <adwaita.h>

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

/* Property: part (0 for the lessons, or a grade).
 *
 * Actions: course.part (u), and course.extra (u: a HunchPinRule) for one more puzzle of the grade.
 */
#define HUNCH_TYPE_PEG_COURSE_PAGE (hunch_peg_course_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegCoursePage, hunch_peg_course_page, HUNCH, PEG_COURSE_PAGE, AdwBin)

GtkWidget *hunch_peg_course_page_new (HunchRecords *records);

G_END_DECLS
