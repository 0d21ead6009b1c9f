/* Makes minefields that can be cleared without a guess. */

#pragma once

#include "minehunter/rules/hunch-field.h"
#include "minehunter/solver/hunch-mine-error.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns a field of a playable @size on which every safe cell can be deduced, starting from
 * @first_cell. That cell is a zero unless the field is too dense for it.
 *
 * The same arguments give the same field on every machine. The work is bounded to well under a
 * second; past that it fails with HUNCH_MINE_ERROR_TOO_DENSE and a message fit to be shown. */
HunchField *hunch_generate_no_guess (const HunchFieldSize *size,
                                     guint first_cell,
                                     HunchRandom *random,
                                     GCancellable *cancellable,
                                     GError **error);

G_END_DECLS
