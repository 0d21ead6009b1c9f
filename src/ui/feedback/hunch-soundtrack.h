/* Gives sound to whichever session is in view: to its game, or to a review that is played back. */

#pragma once

#include "play/hunch-session.h"

G_BEGIN_DECLS

/* Property: session, writable. A game that has yet to be begun opens with a sound. */
#define HUNCH_TYPE_SOUNDTRACK (hunch_soundtrack_get_type ())
G_DECLARE_FINAL_TYPE (HunchSoundtrack, hunch_soundtrack, HUNCH, SOUNDTRACK, GObject)

/* It is heard while the state of @sound_switch is TRUE. @session may be NULL, and is taken up
 * without a sound. */
HunchSoundtrack *hunch_soundtrack_new (GAction *sound_switch, HunchSession *session);

G_END_DECLS
