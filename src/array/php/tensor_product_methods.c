/* DeviceArray::outer() and tensordot(). */

#include "array/ops/tensor_products.h"
#include "array/php/device_array.h"
#include "array/php/integer_list.h"
#include "runtime/object/validate.h"

OCL_ARRAY_METHOD(outer)
{
	zval *b;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "O", &b, ocl_device_array_ce) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_outer(OCL_THIS_NODE, ocl_node_from_zval(b)));
}

static bool parse_axes(const zval *value, uint32_t rank, ocl_integer_list *list)
{
	ZVAL_DEREF(value);
	*list = (ocl_integer_list){.arg_num = 2, .array = Z_TYPE_P(value) == IS_ARRAY ? Z_ARRVAL_P(value) : NULL};
	return (list->array != NULL || ocl_read_integer(value, ZEND_LONG_MIN, list->arg_num, &list->values[0]))
		&& ocl_integer_list_read(list) && ocl_integer_list_to_distinct_axes(list, rank);
}

/* Parses `$axes` as a pair, with an axis or a list of axes for each of `operands`. */
static bool parse_axis_pair(HashTable *pair, ocl_node *const *operands, ocl_integer_list *lists)
{
	uint32_t count = 0;
	const zval *value;

	if (zend_hash_num_elements(pair) != 2) {
		zend_argument_value_error(
			2, "must have 2 elements, the axes of each array, %u given", zend_hash_num_elements(pair));
		return false;
	}
	ZEND_HASH_FOREACH_VAL (pair, value) {
		if (!parse_axes(value, operands[count]->shape.rank, &lists[count])) {
			return false;
		}
		count++;
	}
	ZEND_HASH_FOREACH_END();
	if (lists[0].count != lists[1].count) {
		zend_argument_value_error(
			2, "must name the same number of axes of each array, %u and %u given", lists[0].count, lists[1].count);
		return false;
	}
	return true;
}

/* Parses `$axes` as a count, which selects the last axes of the first operand and the first axes of the second. */
static bool parse_axis_count(zend_long count, ocl_node *const *operands, ocl_integer_list *lists)
{
	uint32_t max_count = MIN(operands[0]->shape.rank, operands[1]->shape.rank);

	if (count < 0 || count > max_count) {
		zend_argument_value_error(
			2, "must be between 0 and the smaller number of dimensions, %u, " ZEND_LONG_FMT " given", max_count, count);
		return false;
	}
	lists[0].count = lists[1].count = count;
	for (uint32_t i = 0; i < count; i++) {
		lists[0].axes[i] = operands[0]->shape.rank - count + i;
		lists[1].axes[i] = i;
	}
	return true;
}

OCL_ARRAY_METHOD(tensordot)
{
	zval *b;
	HashTable *pair = NULL;
	zend_long count = 2;
	ocl_integer_list lists[2] = {0};

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_OBJECT_OF_CLASS(b, ocl_device_array_ce)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT_OR_LONG(pair, count)
	ZEND_PARSE_PARAMETERS_END();

	ocl_node *operands[] = {OCL_THIS_NODE, ocl_node_from_zval(b)};
	if (!(pair != NULL ? parse_axis_pair(pair, operands, lists) : parse_axis_count(count, operands, lists))) {
		RETURN_THROWS();
	}
	ocl_array_return_or_number(
		return_value, ocl_tensordot(operands[0], operands[1], lists[0].axes, lists[1].axes, lists[0].count));
}
