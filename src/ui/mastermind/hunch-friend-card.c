#include "config.h"

#include "ui/mastermind/hunch-friend-card.h"

#include "records/formats/hunch-puzzle-code.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-peg-rack.h"

#include <glib/gi18n.h>

struct _HunchFriendCard
{
  GtkBox parent_instance;

  HunchRecords *records;
  HunchMastermindSettings settings;

  HunchPegRack *rack;
  GtkLabel *status_label;
};

G_DEFINE_FINAL_TYPE (HunchFriendCard, hunch_friend_card, GTK_TYPE_BOX)

void
hunch_friend_card_reset (HunchFriendCard *self,
                         HunchRecords *records,
                         const HunchMastermindSettings *settings)
{
  g_set_object (&self->records, records);
  self->settings = *settings;
  hunch_peg_rack_reset (self->rack, &settings->rules, TRUE);
}

static void
report (HunchFriendCard *self, const char *text)
{
  gtk_label_set_text (self->status_label, text);
  hunch_speak (GTK_WIDGET (self), text);
}

static void
on_rack_changed (HunchFriendCard *self)
{
  gtk_label_set_text (self->status_label, "");
}

static void
copy_code (HunchFriendCard *self)
{
  const HunchCode *secret = hunch_peg_rack_get_code (self->rack);
  const char *fault = hunch_describe_unfit_code (&self->settings.rules, secret);
  g_autoptr (HunchGame) game = NULL;
  g_autofree char *code = NULL;

  if (fault != NULL)
    {
      report (self, fault);
      return;
    }

  game = HUNCH_GAME (hunch_mastermind_game_new (&self->settings, secret));
  code = hunch_puzzle_code_for_game (game, NULL);
  hunch_records_note_code_copied (self->records, game);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), code);
  report (self, _ ("Copied to the clipboard."));
}

static void
hunch_friend_card_dispose (GObject *object)
{
  g_clear_object (&HUNCH_FRIEND_CARD (object)->records);

  G_OBJECT_CLASS (hunch_friend_card_parent_class)->dispose (object);
}

static void
hunch_friend_card_class_init (HunchFriendCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_friend_card_dispose;

  g_type_ensure (HUNCH_TYPE_PEG_RACK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-friend-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchFriendCard, rack);
  gtk_widget_class_bind_template_child (widget_class, HunchFriendCard, status_label);
  gtk_widget_class_bind_template_callback (widget_class, copy_code);
  gtk_widget_class_bind_template_callback (widget_class, on_rack_changed);
}

static void
hunch_friend_card_init (HunchFriendCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
