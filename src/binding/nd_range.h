/* Reads and validates the sizes of a launch. */

#ifndef OCL_BINDING_ND_RANGE_H
#define OCL_BINDING_ND_RANGE_H

#include "binding/kernel.h"

/* An `int|array|null` argument. */
typedef struct {
	HashTable *list;
	zend_long number;
	bool is_null;
	uint32_t arg_num;
} ocl_size_argument;

#define OCL_PARAM_SIZES(sizes) Z_PARAM_ARRAY_HT_OR_LONG((sizes).list, (sizes).number)
#define OCL_PARAM_SIZES_OR_NULL(sizes) Z_PARAM_ARRAY_HT_OR_LONG_OR_NULL((sizes).list, (sizes).number, (sizes).is_null)

typedef struct {
	ocl_size_argument global, local, offset;
} ocl_nd_range_arguments;

/* Each function below takes an NDRange as the ocl_enqueue_args of a launch, and throws and returns false on failure. */

/* Initializes `range`, and validates it against the index type of `device`. */
bool ocl_nd_range_read(ocl_enqueue_args *range, const ocl_nd_range_arguments *arguments, const ocl_device *device);

/* Checks the constraints that some drivers ignore, or crash on. */
bool ocl_nd_range_check(
	const ocl_enqueue_args *range, const ocl_kernel *kernel, const ocl_device *device, const size_t required_size[3]);

/* Checks the constraints that a driver would report at the launch, for a recorded launch. */
bool ocl_nd_range_check_ahead(const ocl_enqueue_args *range, const ocl_kernel *kernel, const ocl_device *device);

/* Throws for the first constraint that the local size violates, if any. A driver only returns an error code. */
bool ocl_nd_range_check_local_size(const ocl_enqueue_args *range, const ocl_kernel *kernel, const ocl_device *device);

static inline bool ocl_nd_range_has_offset(const ocl_enqueue_args *range)
{
	const size_t *offset = range->locations[0].origin;

	return (offset[0] | offset[1] | offset[2]) != 0;
}

static inline bool ocl_nd_range_is_empty(const ocl_enqueue_args *range)
{
	return range->region[0] == 0 || (range->count > 1 && range->region[1] == 0)
		|| (range->count > 2 && range->region[2] == 0);
}

#endif
