/* Precompiled, as parsing it is most of the time that a file of the window takes to compile. */

#include <adwaita.h>
