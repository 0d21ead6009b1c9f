/* One line of text that gives way to a briefer one where it does not fit. Screen readers always get
 * the whole. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_BRIEF_LABEL (hunch_brief_label_get_type ())
G_DECLARE_FINAL_TYPE (HunchBriefLabel, hunch_brief_label, HUNCH, BRIEF_LABEL, HunchContainer)

void hunch_brief_label_set_text (HunchBriefLabel *self, const char *whole, const char *brief);

G_END_DECLS
