/* The one thread that waits for the disk, so that the main thread never does. */

#pragma once

#include "records/store/hunch-data-folder.h"

G_BEGIN_DECLS

typedef struct HunchWriter HunchWriter;

/* Both run in the writer's thread. A chore does a little work and tells whether more is left. */
typedef void (*HunchWriterJob) (gpointer owner, gpointer data);
typedef gboolean (*HunchWriterChore) (gpointer owner);

/* @chore fills the gaps between jobs. */
HunchWriter *hunch_writer_new (HunchDataFolder *folder, HunchWriterChore chore, gpointer owner);
/* It must have been flushed. */
void hunch_writer_free (HunchWriter *self);

HunchDataFolder *hunch_writer_get_folder (HunchWriter *self);

/* Jobs and writes take place in the order in which they were asked for. @job owns @data. */
void hunch_writer_queue (HunchWriter *self, HunchWriterJob job, gpointer data);

/* Takes @text, to replace the file @name durably. An empty text removes the file. A text that
 * cannot be written is kept, and tried again at each flush. */
void
hunch_writer_write (HunchWriter *self, const char *name, const HunchFormat *format, char *text);
/* The text for @name that is not yet on disk, or NULL. */
GBytes *hunch_writer_peek (HunchWriter *self, const char *name);
/* Drops the unwritten texts of all files whose names begin with @prefix. */
void hunch_writer_cancel (HunchWriter *self, const char *prefix);

/* Returns once nothing is left to do. */
void hunch_writer_flush (HunchWriter *self);

G_END_DECLS
