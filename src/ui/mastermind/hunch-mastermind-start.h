/* Mastermind's start screen. Its choices live in GSettings. */

#pragma once

#include <adwaita.h>

#include "mastermind/rules/hunch-mastermind-settings.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MASTERMIND_START (hunch_mastermind_start_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindStart, hunch_mastermind_start, HUNCH, MASTERMIND_START, AdwBin)

HunchMastermindSettings hunch_mastermind_start_get_settings (HunchMastermindStart *self);

G_END_DECLS
