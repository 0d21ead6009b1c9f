#include "config.h"

#include "ui/shell/hunch-instructions-page.h"

#include "ui/mastermind/hunch-peg-picture.h"
#include "ui/mastermind/hunch-pin-sandbox.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/minehunter/hunch-field-sandbox.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"
#include "ui/shell/hunch-instruction.h"
#include "ui/widgets/hunch-paging-keys.h"
#include "ui/widgets/hunch-pair-box.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchInstructionsPage
{
  AdwBin parent_instance;

  GtkStack *topics;
};

G_DEFINE_FINAL_TYPE (HunchInstructionsPage, hunch_instructions_page, ADW_TYPE_BIN)

void
hunch_instructions_page_show_topic (HunchInstructionsPage *self, const char *topic)
{
  gtk_stack_set_visible_child_name (self->topics, topic);
}

static gboolean
hunch_instructions_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (HUNCH_INSTRUCTIONS_PAGE (widget)->topics),
                                 GTK_DIR_TAB_FORWARD);
}

static gboolean
hunch_instructions_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
hunch_instructions_page_dispose (GObject *object)
{
  /* The action holds the stack, whose widgets hold on to their ancestors' actions. */
  gtk_widget_insert_action_group (GTK_WIDGET (object), "instructions", NULL);

  G_OBJECT_CLASS (hunch_instructions_page_parent_class)->dispose (object);
}

static void
hunch_instructions_page_class_init (HunchInstructionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_instructions_page_dispose;
  widget_class->focus = hunch_instructions_page_focus;
  widget_class->grab_focus = hunch_instructions_page_grab_focus;
  hunch_widget_class_bind_scroll_keys (widget_class);

  g_type_ensure (HUNCH_TYPE_FIELD_SANDBOX);
  g_type_ensure (HUNCH_TYPE_INSTRUCTION);
  g_type_ensure (HUNCH_TYPE_PAIR_BOX);
  g_type_ensure (HUNCH_TYPE_PEG_PICTURE);
  g_type_ensure (HUNCH_TYPE_PIN_SANDBOX);
  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/shell/hunch-instructions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchInstructionsPage, topics);
}

static void
hunch_instructions_page_init (HunchInstructionsPage *self)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) topic = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  topic = g_property_action_new ("topic", self->topics, "visible-child-name");
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (topic));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "instructions", G_ACTION_GROUP (actions));
  g_object_unref (actions);
}
