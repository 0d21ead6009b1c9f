/* Tells when the local date changes: at midnight, after a night asleep, or when the clock is set.
 * It wakes for nothing else. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* Signal: changed */
#define HUNCH_TYPE_DAY_WATCH (hunch_day_watch_get_type ())
G_DECLARE_FINAL_TYPE (HunchDayWatch, hunch_day_watch, HUNCH, DAY_WATCH, GObject)

/* A new reference to the one that all share. */
HunchDayWatch *hunch_day_watch_ref_default (void);

/* Has it look at the date now, if it is in use. The system gives no word of a new time zone, so
 * this is for the moments at which the player comes back. */
void hunch_day_watch_check_default (void);

/* The first second, since 1970, at which the date in the zone of @time is no longer the same. */
gint64 hunch_find_end_of_day (GDateTime *time);

G_END_DECLS
