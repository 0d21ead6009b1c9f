#include "ui/widgets/hunch-library.h"

#include <gmodule.h>

gboolean
hunch_library_load (const char *soname, const HunchSymbol *symbols, guint n_symbols)
{
  GModule *module = g_module_open (soname, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gboolean loaded = module != NULL;

  for (guint i = 0; i < n_symbols && loaded; i++)
    loaded = g_module_symbol (module, symbols[i].name, symbols[i].address);

  if (!loaded)
    g_debug ("%s", g_module_error ());

  return loaded;
}
