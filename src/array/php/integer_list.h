/* An `int|array` argument with at most one integer for each axis. Each function throws when it returns false. */

#ifndef OCL_ARRAY_PHP_INTEGER_LIST_H
#define OCL_ARRAY_PHP_INTEGER_LIST_H

#include "array/graph/shape.h"

typedef struct {
	uint32_t arg_num;
	HashTable *array; /* the argument, unless it is null or an integer */
	bool is_null;

	uint32_t count;
	zend_long values[OCL_MAX_RANK];

	/* Of a list of axes */
	uint32_t axes[OCL_MAX_RANK];
	uint32_t axis_mask;
} ocl_integer_list;

#define OCL_PARAM_INTEGER_LIST(list) Z_PARAM_ARRAY_HT_OR_LONG((list).array, (list).values[0])
#define OCL_PARAM_INTEGER_LIST_OR_NULL(list) \
	Z_PARAM_ARRAY_HT_OR_LONG_OR_NULL((list).array, (list).values[0], (list).is_null)

/* Sets `count` and `values`. */
bool ocl_integer_list_read(ocl_integer_list *list);

/* Sets `axes` and `axis_mask` for an array of `rank`. Null stands for all axes. */
bool ocl_integer_list_to_axes(ocl_integer_list *list, uint32_t rank);
bool ocl_integer_list_to_distinct_axes(ocl_integer_list *list, uint32_t rank);

bool ocl_integer_list_check_count(const ocl_integer_list *list, uint32_t axis_count);

#endif
