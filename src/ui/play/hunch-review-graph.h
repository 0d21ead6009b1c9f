/* A replay's moments as a graph, with its turning points marked. A click shows that position. */

#pragma once

#include <gtk/gtk.h>

#include "play/hunch-replay.h"

G_BEGIN_DECLS

/* Property: replay. */
#define HUNCH_TYPE_REVIEW_GRAPH (hunch_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (HunchReviewGraph, hunch_review_graph, HUNCH, REVIEW_GRAPH, GtkWidget)

G_END_DECLS
