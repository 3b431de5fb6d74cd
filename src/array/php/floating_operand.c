#include "array/php/floating_operand.h"
#include "array/ops/linalg.h"
#include "array/php/device_array.h"
#include "array/php/nested_array.h"

ocl_node *ocl_floating_operand_parse(const zval *value, uint32_t arg_num, const ocl_node *other)
{
	if (ocl_node_from_zval(value) != NULL) {
		return ocl_node_retain(ocl_node_from_zval(value));
	}
	if (Z_TYPE_P(value) != IS_ARRAY) {
		zend_argument_type_error(
			arg_num, "must be of type OpenCL\\DeviceArray|array, %s given", zend_zval_type_name(value));
		return NULL;
	}

	ocl_queue *queue = other != NULL ? other->queue : ocl_array_queue_fetch(NULL, 0);
	if (queue == NULL || !ocl_prepare_queue(queue)) {
		return NULL;
	}

	zend_string *subject = zend_strpprintf(0, "%s::%s(): Argument #%u ($%s)", get_active_class_name(NULL),
		get_active_function_name(), arg_num, get_active_function_arg_name(arg_num));
	ocl_dtype type = ocl_linalg_get_type(other != NULL ? ocl_dtype_get_part_type(other->type) : OCL_LONG, queue);
	ocl_node *node = ocl_node_from_nested(value, type, queue, ZSTR_VAL(subject));
	zend_string_release(subject);
	return node;
}
