#include "core/hunch-random.h"

HunchRandom
hunch_random_from_seed (guint64 seed)
{
  return (HunchRandom){ .state = seed };
}

HunchRandom
hunch_random_from_text (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digest[2 * sizeof (guint64)] = '\0';
  return hunch_random_from_seed (g_ascii_strtoull (digest, NULL, 16));
}

HunchRandom
hunch_random_from_entropy (void)
{
  guint64 high = g_random_int ();

  return hunch_random_from_seed (high << 32 | g_random_int ());
}

guint64
hunch_random_next (HunchRandom *self)
{
  guint64 mixed = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return mixed ^ (mixed >> 31);
}

guint
hunch_random_below (HunchRandom *self, guint bound)
{
  guint64 product;

  g_return_val_if_fail (bound > 0, 0);

  /* Lemire's method: the few products that would favour low results are drawn again. */
  do
    product = (hunch_random_next (self) >> 32) * bound;
  while ((guint32) product < bound && (guint32) product < -bound % bound);

  return (guint) (product >> 32);
}
