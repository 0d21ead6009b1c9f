/* The ways back into a lost field: Retry and Take Back. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_LOSS_BUTTONS (hunch_loss_buttons_get_type ())
G_DECLARE_FINAL_TYPE (HunchLossButtons, hunch_loss_buttons, HUNCH, LOSS_BUTTONS, HunchSessionView)

G_END_DECLS
