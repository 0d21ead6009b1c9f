/* The lines of hunch-solve explain. */

#pragma once

#include "mastermind/coach/hunch-code-step.h"

G_BEGIN_DECLS

void hunch_cli_print_step (const HunchCodeRules *rules, const HunchCodeStep *step, guint number);

G_END_DECLS
