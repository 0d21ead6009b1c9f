#include "config.h"

#include "ui/mastermind/hunch-pin-example.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-peg.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

#define N_PEGS 4
#define PEG_SIZE 24

struct _HunchPinExample
{
  GtkBox parent_instance;

  HunchPinRule pin_rule;
  char *description;

  GtkLabel *title_label;
  GtkLabel *rule_label;
  GtkWidget *picture;
  GtkBox *secret_box;
  GtkBox *guess_box;
  HunchPinView *pin_view;
};

static const HunchCode secret = { { HUNCH_COLOR_RED, HUNCH_COLOR_GREEN, HUNCH_COLOR_GREEN,
                                    HUNCH_COLOR_GREEN } };
static const HunchCode guess = { { HUNCH_COLOR_RED, HUNCH_COLOR_RED, HUNCH_COLOR_RED,
                                   HUNCH_COLOR_RED } };

G_DEFINE_FINAL_TYPE (HunchPinExample, hunch_pin_example, GTK_TYPE_BOX)

static void
show_rule (HunchPinExample *self)
{
  HunchCodeRules rules = { self->pin_rule, N_PEGS, HUNCH_MAX_COLORS, TRUE };
  HunchPins pins = hunch_code_score (&rules, &secret, &guess);
  g_autofree char *secret_text = hunch_code_describe (&rules, &secret);
  g_autofree char *guess_text = hunch_code_describe (&rules, &guess);
  g_autofree char *pins_text = hunch_pins_describe (pins);

  gtk_label_set_text (self->title_label, hunch_pin_rule_get_title (self->pin_rule));
  gtk_label_set_text (self->rule_label,
                      self->pin_rule == HUNCH_PIN_RULE_ORIGINAL
                          ? _ ("Each of your pegs is rated on its own.")
                          : _ ("Each hidden peg counts once, as in the board game."));
  hunch_pin_view_show (self->pin_view, HUNCH_PIN_LOOK_PINS, rules.n_pegs, pins);

  g_free (self->description);
  self->description = g_strdup_printf (
      /* Translators: two lists of colours, then pins such as "1 black, 3 white". */
      _ ("Code: %s. Guess: %s. Pins: %s."), secret_text, guess_text, pins_text);
  hunch_widget_set_accessible_label (self->picture, self->description);
}

void
hunch_pin_example_set_rule (HunchPinExample *self, HunchPinRule pin_rule)
{
  if (self->description != NULL && pin_rule == self->pin_rule)
    return;

  self->pin_rule = pin_rule;
  show_rule (self);
}

const char *
hunch_pin_example_get_description (HunchPinExample *self)
{
  return self->description;
}

static void
hunch_pin_example_set_property (GObject *object,
                                guint prop_id,
                                const GValue *value,
                                GParamSpec *pspec)
{
  hunch_pin_example_set_rule (HUNCH_PIN_EXAMPLE (object),
                              g_strcmp0 (g_value_get_string (value), "classic") == 0
                                  ? HUNCH_PIN_RULE_CLASSIC
                                  : HUNCH_PIN_RULE_ORIGINAL);
}

static void
hunch_pin_example_finalize (GObject *object)
{
  g_free (HUNCH_PIN_EXAMPLE (object)->description);

  G_OBJECT_CLASS (hunch_pin_example_parent_class)->finalize (object);
}

static void
hunch_pin_example_class_init (HunchPinExampleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = hunch_pin_example_finalize;
  object_class->set_property = hunch_pin_example_set_property;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("pin-rule", NULL, NULL, NULL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-pin-example.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPinExample, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchPinExample, rule_label);
  gtk_widget_class_bind_template_child (widget_class, HunchPinExample, picture);
  gtk_widget_class_bind_template_child (widget_class, HunchPinExample, secret_box);
  gtk_widget_class_bind_template_child (widget_class, HunchPinExample, guess_box);
  gtk_widget_class_bind_template_child (widget_class, HunchPinExample, pin_view);
}

static void
hunch_pin_example_init (HunchPinExample *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->secret_box), GTK_TEXT_DIR_LTR);
  for (guint hole = 0; hole < N_PEGS; hole++)
    {
      gtk_box_append (self->secret_box, hunch_peg_new (secret.pegs[hole], PEG_SIZE));
      gtk_box_append (self->guess_box, hunch_peg_new (guess.pegs[hole], PEG_SIZE));
    }
}
