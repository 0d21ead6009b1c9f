/* Loads a shared library when it is first needed, rather than at every launch. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  gpointer *address;
} HunchSymbol;

/* A member of a struct that points to the function of that name, and the symbol that fills it. */
#define HUNCH_POINTER_TO(function) __typeof__ (function) *(function)
#define HUNCH_SYMBOL(table, function) ((HunchSymbol){ #function, (gpointer *) &(table).function })

/* FALSE if it is not installed, or lacks one of the symbols. It is never unloaded. */
gboolean hunch_library_load (const char *soname, const HunchSymbol *symbols, guint n_symbols);

G_END_DECLS
