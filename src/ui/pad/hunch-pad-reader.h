/* All the game pads that are plugged in, read as one, through libmanette. */

#pragma once

#include "ui/pad/hunch-pad-state.h"

#include <glib-object.h>

G_BEGIN_DECLS

/* Signals:
 *   pressed (HunchPadButton)
 *   released (HunchPadButton)   also for what was held on a pad that is pulled out
 */
#define HUNCH_TYPE_PAD_READER (hunch_pad_reader_get_type ())
G_DECLARE_FINAL_TYPE (HunchPadReader, hunch_pad_reader, HUNCH, PAD_READER, GObject)

/* libmanette is not loaded until there is a pad. */
HunchPadReader *hunch_pad_reader_new (void);

G_END_DECLS
