/* The format of CL_PROGRAM_BINARIES: a header with the size and CRC-32 of the driver's binary, and then that binary.
 * Drivers parse binaries without bounds checks. The header is one `//` line, so PTX text remains valid PTX. */

#ifndef OCL_RUNTIME_PROGRAM_BINARY_HEADER_H
#define OCL_RUNTIME_PROGRAM_BINARY_HEADER_H

#include "runtime/object/object.h"

#define OCL_BINARY_HEADER_SIZE 64

/* Writes the header for the driver's binary at offset OCL_BINARY_HEADER_SIZE of `binary`. Throws if the driver's binary
 * is incomplete. */
bool ocl_binary_write_header(zend_string *binary, ocl_context *context);

/* Sets `offset` to the start of the driver's binary, which is 0 if there is no header. Throws if `binary` is
 * corrupted. */
bool ocl_binary_validate(const zend_string *binary, uint32_t index, size_t *offset);

#endif
