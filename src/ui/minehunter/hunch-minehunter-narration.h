/* What the narrator shows and says of Minehunter's coach, review and lessons. */

#pragma once

#include "ui/feedback/hunch-game-text.h"

G_BEGIN_DECLS

void hunch_minehunter_narrate_advice (HunchCoach *coach, HunchPassage *passage);
void hunch_minehunter_narrate_review (HunchReplay *replay, HunchPassage *passage);
void hunch_minehunter_narrate_verdict (HunchJudge *judge, HunchPassage *passage);

G_END_DECLS
