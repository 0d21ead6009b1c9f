#include "minehunter/solver/hunch-mine-error.h"

/* clang-format off */
G_DEFINE_QUARK (hunch-mine-error-quark, hunch_mine_error)
/* clang-format on */
