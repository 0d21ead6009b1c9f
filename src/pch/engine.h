/* Precompiled, as every file of the engine parses it. */

#include <gio/gio.h>
