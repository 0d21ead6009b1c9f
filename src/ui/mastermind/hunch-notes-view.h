/* The session's notes, with whatever the coach lays over them. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

/* Action: notes.mark ((uu): a place or HUNCH_ANY_PEG, and a colour). */
#define HUNCH_TYPE_NOTES_VIEW (hunch_notes_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchNotesView, hunch_notes_view, HUNCH, NOTES_VIEW, HunchSessionView)

G_END_DECLS
