/* The methods that evaluate an array, or transfer it to the host or to another queue. */

#include "array/php/nested_array.h"
#include "array/php/device_array.h"
#include "array/graph/materialize.h"
#include "array/device/launch.h"
#include "array/ops/transfer.h"
#include "runtime/command/command.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/command/inflight.h"
#include "host_array/host_array.h"

OCL_ARRAY_METHOD(toArray)
{
	ZEND_PARSE_PARAMETERS_NONE();
	ocl_node_to_nested(OCL_THIS_NODE, return_value);
}

OCL_ARRAY_METHOD(toHost)
{
	ZEND_PARSE_PARAMETERS_NONE();

	ocl_node *node = OCL_THIS_NODE;
	if (ocl_node_materialize(node)
		&& !ocl_node_read(node,
			&ocl_host_array_allocate(
				return_value, ocl_node_get_element_count(node), ocl_dtype_get_storage_type(node->type), false)
				 ->span)) {
		zval_ptr_dtor(return_value);
		RETURN_NULL();
	}
}

static bool materialize_and_flush(ocl_node *node)
{
	return ocl_process_check() && ocl_node_materialize(node) && ocl_check(ocl_queue_flush(node->buffer->queue));
}

OCL_ARRAY_METHOD(compute)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (materialize_and_flush(OCL_THIS_NODE)) {
		RETURN_COPY(ZEND_THIS);
	}
}

OCL_ARRAY_METHOD(computeAll)
{
	HashTable *arrays;
	const zval *array;
	uint32_t count = 0;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT(arrays)
	ZEND_PARSE_PARAMETERS_END();

	ocl_node **nodes = safe_emalloc(zend_hash_num_elements(arrays), sizeof(ocl_node *), 0);
	bool has_succeeded = ocl_process_check();
	ZEND_HASH_FOREACH_VAL (arrays, array) {
		if (has_succeeded && (nodes[count++] = ocl_node_from_zval(array)) == NULL) {
			zend_argument_type_error(1, "must contain only DeviceArray objects, %s given", zend_zval_type_name(array));
			has_succeeded = false;
		}
	}
	ZEND_HASH_FOREACH_END();

	has_succeeded = has_succeeded && ocl_evaluate_nodes(nodes, count);
	for (uint32_t i = 0; has_succeeded && i < count; i++) {
		has_succeeded = ocl_check(ocl_queue_flush(nodes[i]->buffer->queue));
	}
	efree(nodes);
}

OCL_ARRAY_METHOD(event)
{
	ZEND_PARSE_PARAMETERS_NONE();

	ocl_node *node = OCL_THIS_NODE;
	if (ocl_process_check() && ocl_node_materialize(node) && ocl_enqueue_marker(node->buffer->queue, return_value)) {
		materialize_and_flush(node);
	}
}

OCL_ARRAY_METHOD(to)
{
	zval *queue_value;
	ocl_queue *queue;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &queue_value) == SUCCESS
		&& (queue = ocl_queue_fetch(queue_value, 1)) != NULL) {
		ocl_array_return(return_value, ocl_transfer_to_queue(OCL_THIS_NODE, queue));
	}
}
