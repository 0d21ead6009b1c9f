#include "records/formats/hunch-records-error.h"

/* clang-format off */
G_DEFINE_QUARK (hunch-records-error-quark, hunch_records_error)
/* clang-format on */
