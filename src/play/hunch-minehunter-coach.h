/* Minehunter's coach: Explain, step by step, Hint and the odds. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "play/hunch-coach.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_COACH (hunch_minehunter_coach_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterCoach,
                      hunch_minehunter_coach,
                      HUNCH,
                      MINEHUNTER_COACH,
                      HunchCoach)

/* NULL unless there is a step. */
const HunchMineAdvice *hunch_minehunter_coach_get_advice (HunchMinehunterCoach *self);

gboolean hunch_minehunter_coach_get_shows_odds (HunchMinehunterCoach *self);
void hunch_minehunter_coach_hide_odds (HunchMinehunterCoach *self);
/* NULL unless they are shown and have been counted. */
const HunchOdds *hunch_minehunter_coach_get_odds (HunchMinehunterCoach *self);

/* The marks of the step, and the odds. NULL if there are neither. */
HunchFieldNotes *hunch_minehunter_coach_dup_notes (HunchMinehunterCoach *self);

G_END_DECLS
