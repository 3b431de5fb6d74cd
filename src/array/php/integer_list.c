#include "array/php/integer_list.h"
#include "array/php/arguments.h"
#include "runtime/object/validate.h"

bool ocl_integer_list_read(ocl_integer_list *list)
{
	const zval *value;

	list->count = list->array == NULL && !list->is_null;
	if (list->array == NULL) {
		return true;
	}
	if (zend_hash_num_elements(list->array) > OCL_MAX_RANK) {
		zend_argument_value_error(list->arg_num, "must have at most %d elements", OCL_MAX_RANK);
		return false;
	}
	ZEND_HASH_FOREACH_VAL (list->array, value) {
		if (!ocl_read_integer(value, ZEND_LONG_MIN, list->arg_num, &list->values[list->count++])) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

bool ocl_integer_list_to_axes(ocl_integer_list *list, uint32_t rank)
{
	list->count = list->is_null ? rank : list->count;
	for (uint32_t i = 0; i < list->count; i++) {
		if (!ocl_axis_parse(list->is_null ? i : list->values[i], rank, list->arg_num, &list->axes[i])) {
			return false;
		}
		list->axis_mask |= 1U << list->axes[i];
	}
	return true;
}

bool ocl_integer_list_to_distinct_axes(ocl_integer_list *list, uint32_t rank)
{
	uint32_t visited_mask = 0;

	if (!ocl_integer_list_to_axes(list, rank)) {
		return false;
	}
	for (uint32_t i = 0; i < list->count; i++) {
		if (visited_mask >> list->axes[i] & 1) {
			zend_argument_value_error(list->arg_num, "must not name axis %u twice", list->axes[i]);
			return false;
		}
		visited_mask |= 1U << list->axes[i];
	}
	return true;
}

bool ocl_integer_list_check_count(const ocl_integer_list *list, uint32_t axis_count)
{
	if (list->count != axis_count) {
		zend_argument_value_error(list->arg_num, "must have %u element%s, one for each axis, %u given", axis_count,
			axis_count == 1 ? "" : "s", list->count);
	}
	return list->count == axis_count;
}
