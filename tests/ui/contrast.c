#include "contrast.h"

#include <math.h>

double
linearize (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (GdkRGBA color)
{
  return 0.2126 * linearize (color.red) + 0.7152 * linearize (color.green) +
         0.0722 * linearize (color.blue);
}

double
get_contrast (GdkRGBA a, GdkRGBA b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}
