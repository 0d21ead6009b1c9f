#include "config.h"

#include "ui/mastermind/hunch-pin-sandbox.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-peg-rack.h"
#include "ui/mastermind/hunch-peg.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

#define PEG_SIZE 60

struct _HunchPinSandbox
{
  GtkBox parent_instance;

  HunchCode scored;

  GtkBox *code_box;
  HunchPegRack *rack;
  HunchPinView *original_pins;
  HunchPinView *classic_pins;
  GtkLabel *original_label;
  GtkLabel *classic_label;
};

static const HunchCodeRules rules = { HUNCH_PIN_RULE_ORIGINAL, 4, 6, TRUE };
static const HunchCode code = { { HUNCH_COLOR_RED, HUNCH_COLOR_GREEN, HUNCH_COLOR_GREEN,
                                  HUNCH_COLOR_BLUE } };

G_DEFINE_FINAL_TYPE (HunchPinSandbox, hunch_pin_sandbox, GTK_TYPE_BOX)

static void
show_pins (HunchPinSandbox *self, HunchPinRule pin_rule, HunchPinView *view, GtkLabel *label)
{
  /* An empty hole counts as one more colour, which the code does not have. */
  HunchCodeRules lenient = { pin_rule, rules.n_pegs, rules.n_colors + 1, TRUE };
  HunchCode guess = self->scored;
  g_autofree char *text = NULL;
  HunchPins pins;

  for (guint hole = 0; hole < rules.n_pegs; hole++)
    guess.pegs[hole] = MIN (guess.pegs[hole], rules.n_colors);

  pins = hunch_code_score (&lenient, &code, &guess);
  text = hunch_pins_describe (pins);
  hunch_pin_view_show (view, HUNCH_PIN_LOOK_PINS, rules.n_pegs, pins);
  gtk_label_set_text (label, text);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      hunch_speak (GTK_WIDGET (self), hunch_pin_rule_get_title (pin_rule));
      hunch_speak (GTK_WIDGET (self), text);
    }
}

static void
on_rack_changed (HunchPinSandbox *self)
{
  if (hunch_code_equal (&rules, &self->scored, hunch_peg_rack_get_code (self->rack)))
    return;

  self->scored = *hunch_peg_rack_get_code (self->rack);
  show_pins (self, HUNCH_PIN_RULE_ORIGINAL, self->original_pins, self->original_label);
  show_pins (self, HUNCH_PIN_RULE_CLASSIC, self->classic_pins, self->classic_label);
}

static void
hunch_pin_sandbox_class_init (HunchPinSandboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_PEG_RACK);
  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-pin-sandbox.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPinSandbox, code_box);
  gtk_widget_class_bind_template_child (widget_class, HunchPinSandbox, rack);
  gtk_widget_class_bind_template_child (widget_class, HunchPinSandbox, original_pins);
  gtk_widget_class_bind_template_child (widget_class, HunchPinSandbox, classic_pins);
  gtk_widget_class_bind_template_child (widget_class, HunchPinSandbox, original_label);
  gtk_widget_class_bind_template_child (widget_class, HunchPinSandbox, classic_label);
  gtk_widget_class_bind_template_callback (widget_class, on_rack_changed);
}

static void
hunch_pin_sandbox_init (HunchPinSandbox *self)
{
  g_autofree char *colors = hunch_code_describe (&rules, &code);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->code_box), GTK_TEXT_DIR_LTR);
  for (guint hole = 0; hole < rules.n_pegs; hole++)
    gtk_box_append (self->code_box, hunch_peg_new (code.pegs[hole], PEG_SIZE));
  hunch_widget_set_accessible_label (GTK_WIDGET (self->code_box), colors);
  hunch_peg_rack_reset (self->rack, &rules, FALSE);
}
