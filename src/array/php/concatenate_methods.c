/* DeviceArray::concatenate() and DeviceArray::stack(). */

#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "array/ops/concatenate.h"

/* Fills `inputs` with the borrowed node of each element of `arrays`. */
static bool parse_inputs(HashTable *arrays, ocl_node **inputs)
{
	const zval *value;

	ZEND_HASH_FOREACH_VAL (arrays, value) {
		if ((*inputs++ = ocl_node_from_zval(value)) == NULL) {
			zend_argument_type_error(1, "must contain only DeviceArrays, %s given", zend_zval_type_name(value));
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool check_input_shapes(ocl_node *const *inputs, uint32_t input_count, uint32_t axis, bool is_stack)
{
	const ocl_shape *first = &inputs[0]->shape;

	for (uint32_t i = 1; i < input_count; i++) {
		const ocl_shape *shape = &inputs[i]->shape;

		if (is_stack ? !ocl_shape_equals(first, shape) : !ocl_can_concatenate(first, shape, axis)) {
			zend_argument_value_error(1, "must contain arrays of the same shape%s, %s and %s given",
				is_stack ? "" : " except along the concatenation axis", ocl_shape_format(first).text,
				ocl_shape_format(shape).text);
			return false;
		}
	}
	return true;
}

static void join_arrays(INTERNAL_FUNCTION_PARAMETERS, bool is_stack)
{
	HashTable *arrays;
	zend_long axis_value = 0;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h|l", &arrays, &axis_value) == FAILURE) {
		RETURN_THROWS();
	}

	uint32_t input_count = zend_hash_num_elements(arrays);
	if (input_count == 0) {
		zend_argument_value_error(1, "must contain at least one DeviceArray");
		RETURN_THROWS();
	}

	ocl_node **inputs = safe_emalloc(input_count, sizeof(ocl_node *), 0);
	if (parse_inputs(arrays, inputs) && ocl_axis_parse(axis_value, inputs[0]->shape.rank + is_stack, 2, &axis)
		&& check_input_shapes(inputs, input_count, axis, is_stack)) {
		ocl_array_return(return_value, (is_stack ? ocl_stack : ocl_concatenate)(inputs, input_count, axis));
	}
	efree(inputs);
}

OCL_ARRAY_METHOD(concatenate)
{
	join_arrays(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

OCL_ARRAY_METHOD(stack)
{
	join_arrays(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}
