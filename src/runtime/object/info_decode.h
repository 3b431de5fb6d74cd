/* Converts the bytes that a clGet*Info() function returns to a PHP value. */

#ifndef OCL_RUNTIME_OBJECT_INFO_DECODE_H
#define OCL_RUNTIME_OBJECT_INFO_DECODE_H

#include "runtime/object/object.h"

typedef enum {
	OCL_INFO_CUSTOM, /* decoded by a custom reader function */
	OCL_INFO_BOOL,
	OCL_INFO_I32,
	OCL_INFO_U32,
	OCL_INFO_U64, /* also size_t and bit fields */
	OCL_INFO_FLOAT,
	OCL_INFO_U32S,
	OCL_INFO_U64S,
	OCL_INFO_STRING,
	OCL_INFO_STRINGS, /* an array of pointers */
	OCL_INFO_BYTES,
	OCL_INFO_IDENTIFIER, /* a UUID or LUID, in hexadecimal */
	OCL_INFO_HANDLE,
	OCL_INFO_CONSTANTS, /* a list that may be terminated by 0 */
	OCL_INFO_PROPERTIES,
	OCL_INFO_DOT_PRODUCT_ACCELERATION,
	OCL_INFO_NAMED_VERSIONS,
	OCL_INFO_IMAGE_FORMAT,
	OCL_INFO_PCI_ADDRESS,
	OCL_INFO_AMD_TOPOLOGY,
	OCL_INFO_QUEUE_FAMILIES,
} ocl_info_type;

/* `data` must be followed by OCL_INFO_PADDING zeros. Native handles are resolved by ocl_object_find() on `owner`. */
void ocl_info_decode(ocl_info_type type, const char *data, size_t size, ocl_object *owner, zval *value);

#endif
