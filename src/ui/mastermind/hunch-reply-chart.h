/* What a guess would find out: a bar for each reply, as tall as the codes that it would leave. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/coach/hunch-code-coach.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_REPLY_CHART (hunch_reply_chart_get_type ())
G_DECLARE_FINAL_TYPE (HunchReplyChart, hunch_reply_chart, HUNCH, REPLY_CHART, GtkWidget)

void hunch_reply_chart_show (HunchReplyChart *self, const HunchCodeReplies *replies);

G_END_DECLS
