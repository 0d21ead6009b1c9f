/* The face of a tool's button. Its two children are a picture and a label; a narrow face shows the
 * picture alone. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_TOOL_FACE (hunch_tool_face_get_type ())
G_DECLARE_FINAL_TYPE (HunchToolFace, hunch_tool_face, HUNCH, TOOL_FACE, HunchContainer)

G_END_DECLS
