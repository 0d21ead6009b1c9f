/* Keeps LeakSanitizer from reporting what libraries allocate before the program starts. GLib drops
 * its first table of quarks on purpose, and has no frame pointers by which to suppress that. */

#include <glib.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* These run before and after the libraries' constructors. */
__attribute__ ((used,
                section (".preinit_array"))) static void (*const before) (void) = __lsan_disable;
__attribute__ ((used, section (".init_array"))) static void (*const after) (void) = __lsan_enable;
#endif
