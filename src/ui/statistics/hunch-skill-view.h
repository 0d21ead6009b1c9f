/* A chart of skill over time, and the kind of deduction most often missed. */

#pragma once

#include "records/statistics/hunch-result-list.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_SKILL_VIEW (hunch_skill_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchSkillView, hunch_skill_view, HUNCH, SKILL_VIEW, GtkBox)

/* The view is hidden unless a game of @history has been rated. */
void hunch_skill_view_show (HunchSkillView *self, HunchGameKind kind, HunchResultList *history);

G_END_DECLS
