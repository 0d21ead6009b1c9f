/* The application: its command line, its app-wide actions and its one window. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Actions: about, quit, game (a game's name), puzzle (a puzzle code). */
#define HUNCH_TYPE_APPLICATION (hunch_application_get_type ())
G_DECLARE_FINAL_TYPE (HunchApplication, hunch_application, HUNCH, APPLICATION, AdwApplication)

HunchApplication *hunch_application_new (void);

G_END_DECLS
