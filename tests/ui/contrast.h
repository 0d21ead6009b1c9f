/* Contrast as WCAG defines it. */

#pragma once

#include <gtk/gtk.h>

/* The least for text, and for shapes. */
#define TEXT_CONTRAST 4.5
#define SHAPE_CONTRAST 3.0

double linearize (double channel);
double get_contrast (GdkRGBA a, GdkRGBA b);
