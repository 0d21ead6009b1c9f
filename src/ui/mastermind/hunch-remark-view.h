/* Below the words of the coach or a lesson: the pegs in question, a chart of the replies, and the
 * notes. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_REMARK_VIEW (hunch_remark_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchRemarkView, hunch_remark_view, HUNCH, REMARK_VIEW, HunchSessionView)

G_END_DECLS
