#include "minehunter/hunch-mine-error.h"

GQuark
hunch_mine_error_quark (void)
{
  return g_quark_from_static_string ("hunch-mine-error-quark");
}
