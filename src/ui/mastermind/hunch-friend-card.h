/* Where a code is hidden for a friend, and copied as a puzzle code. */

#pragma once

#include <gtk/gtk.h>

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_FRIEND_CARD (hunch_friend_card_get_type ())
G_DECLARE_FINAL_TYPE (HunchFriendCard, hunch_friend_card, HUNCH, FRIEND_CARD, GtkBox)

void hunch_friend_card_reset (HunchFriendCard *self,
                              HunchRecords *records,
                              const HunchMastermindSettings *settings);

G_END_DECLS
