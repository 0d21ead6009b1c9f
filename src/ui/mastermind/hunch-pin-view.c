#include "ui/mastermind/hunch-pin-view.h"

#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-transition.h"
#include "ui/widgets/hunch-widget-utils.h"

#define RISING_MS 160

struct _HunchPinView
{
  GtkWidget parent_instance;

  HunchPinLook look;
  guint n_pegs;
  HunchPins pins;
  HunchTransition scoring;
  HunchTransition rising;
  /* The pins that were in place when the others began to fall. */
  guint n_seated;
};

G_DEFINE_FINAL_TYPE (HunchPinView, hunch_pin_view, GTK_TYPE_WIDGET)

static guint
count_pins (HunchPins pins)
{
  return pins.black + pins.white;
}

static double
get_share_shown (HunchPinView *self)
{
  double n_pins = MAX (1, count_pins (self->pins));

  return (self->n_seated +
          (n_pins - self->n_seated) * hunch_transition_get_value (&self->scoring)) /
         n_pins;
}

static void
hunch_pin_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchPinView *self = HUNCH_PIN_VIEW (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  hunch_art_enter_cell (cr, gtk_widget_get_width (widget) / 2.0, height / 2.0, height);
  switch (self->look)
    {
    case HUNCH_PIN_LOOK_SOCKETS:
      hunch_art_draw_sockets (cr, self->n_pegs);
      break;
    case HUNCH_PIN_LOOK_PINS:
      hunch_art_draw_pins (cr, self->n_pegs, self->pins, get_share_shown (self));
      break;
    case HUNCH_PIN_LOOK_SUBMIT:
      hunch_art_enter_cell (cr, 0, 0, 1.4 + 0.6 * hunch_transition_get_value (&self->rising));
      hunch_art_draw_submit (cr, self->n_pegs);
      cairo_restore (cr);
      break;
    case HUNCH_PIN_LOOK_LONE:
      hunch_art_draw_lone_pin (cr, self->pins);
      break;
    }
  cairo_restore (cr);
  cairo_destroy (cr);
}

static void
hunch_pin_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  const char *pin = g_value_get_string (value);

  hunch_pin_view_show (HUNCH_PIN_VIEW (object), HUNCH_PIN_LOOK_LONE, 1,
                       (HunchPins){ g_strcmp0 (pin, "black") == 0, g_strcmp0 (pin, "white") == 0 });
}

static void
hunch_pin_view_dispose (GObject *object)
{
  hunch_transition_clear (&HUNCH_PIN_VIEW (object)->scoring);
  hunch_transition_clear (&HUNCH_PIN_VIEW (object)->rising);

  G_OBJECT_CLASS (hunch_pin_view_parent_class)->dispose (object);
}

static void
hunch_pin_view_class_init (HunchPinViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_pin_view_dispose;
  G_OBJECT_CLASS (klass)->set_property = hunch_pin_view_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_string ("lone-pin", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  widget_class->snapshot = hunch_pin_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_pin_view_init (HunchPinView *self)
{
}

void
hunch_pin_view_show (HunchPinView *self, HunchPinLook look, guint n_pegs, HunchPins pins)
{
  if (look == self->look && n_pegs == self->n_pegs && hunch_pins_equal (pins, self->pins))
    return;

  hunch_transition_clear (&self->scoring);
  self->n_seated =
      self->look == HUNCH_PIN_LOOK_PINS ? MIN (count_pins (self->pins), count_pins (pins)) : 0;
  if (look == HUNCH_PIN_LOOK_PINS && count_pins (pins) > self->n_seated)
    hunch_transition_play_evenly (&self->scoring, GTK_WIDGET (self), 0,
                                  (count_pins (pins) - self->n_seated) * HUNCH_PIN_INTERVAL_MS);
  else if (look == HUNCH_PIN_LOOK_SUBMIT)
    hunch_transition_play (&self->rising, GTK_WIDGET (self), RISING_MS);

  self->look = look;
  self->n_pegs = n_pegs;
  self->pins = pins;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
