/* A patch of field where the hunter walks, digs and plants flags by himself. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_WANDER_SCENE (hunch_wander_scene_get_type ())
G_DECLARE_FINAL_TYPE (HunchWanderScene, hunch_wander_scene, HUNCH, WANDER_SCENE, GtkWidget)

GtkWidget *hunch_wander_scene_new (void);

G_END_DECLS
