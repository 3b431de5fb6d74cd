/* Info queries on objects, with a sticky error for queries that failed for lack of resources. */

#ifndef OCL_RUNTIME_OBJECT_INFO_QUERY_H
#define OCL_RUNTIME_OBJECT_INFO_QUERY_H

#include "runtime/driver/get_info.h"
#include "runtime/object/object.h"

typedef struct {
	ocl_info_target target;
	ocl_object *object;
	const ocl_device *device; /* for a per-device property; otherwise NULL */
	cl_uint index; /* the argument index, for OCL_TARGET_ARGUMENT */
	size_t input[3]; /* the input value of a sub-group query */
	cl_uint input_count;
} ocl_info_query;

cl_int ocl_query_info(const ocl_info_query *query, cl_uint name, size_t size, void *data, size_t *required_size);

/* Returns and clears the resource error of any query since the last call. Such a failure must not be mistaken for an
 * unsupported property, so call this before and after queries whose results are cached or returned to the script. */
cl_int ocl_take_query_error(void);

/* Returns `error`, the result of a query, and records it for ocl_take_query_error() if it is a resource error. */
cl_int ocl_record_query_error(cl_int error);

/* Calls ocl_driver_get_info_bytes(). */
cl_int ocl_query_info_bytes(const ocl_info_query *query, cl_uint name, zend_string **bytes);

/* Return a new persistent string, which is empty if the query fails. `object` is a platform, device or program. */
zend_string *ocl_query_string(const void *object, cl_uint name);
zend_string *ocl_query_argument_string(const void *kernel, cl_uint index, cl_uint name);
zend_string *ocl_query_build_log(const void *program, const ocl_device *device);

/* Returns whether the string property `name`, a list separated by spaces or semicolons, contains `item`. */
bool ocl_query_list_contains(const void *object, cl_uint name, const char *item, size_t length);

#endif
