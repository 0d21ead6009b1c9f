/* A small file that is replaced whole: a header, a body of text and a checksum. */

#pragma once

#include "records/store/hunch-writer.h"

G_BEGIN_DECLS

#define HUNCH_MAX_DOCUMENT_BYTES (16 * 1024 * 1024)

char *hunch_document_seal (const HunchFormat *format, const char *body);
/* The body, whose lines each end in a line feed, or NULL unless @contents are sound. */
char *hunch_document_unseal (const HunchFormat *format, GBytes *contents);

/* The body that was last written, or NULL. A damaged file is set aside. */
char *hunch_document_read (HunchWriter *writer, const char *name, const HunchFormat *format);
/* A NULL @body removes the file. @format must outlive the writer. */
void hunch_document_write (HunchWriter *writer,
                           const char *name,
                           const HunchFormat *format,
                           const char *body);

G_END_DECLS
