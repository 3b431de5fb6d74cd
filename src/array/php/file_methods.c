/* The methods that load and save files. A stream cannot be read twice, so they are not OCL_ARRAY_METHODs: after an
 * allocation failure, they retry only the allocation. */

#include "array/php/device_array.h"
#include "array/graph/materialize.h"
#include "array/io/array_file.h"
#include "array/io/npz.h"
#include "array/io/safetensors.h"
#include "array/php/keyed_arrays.h"
#include "array/php/queue_guard.h"
#include "runtime/object/validate.h"

ZEND_METHOD(OpenCL_DeviceArray, fromNpy)
{
	zend_string *path;
	zval *queue_value = NULL;
	bool is_mapped = false;
	ocl_node *guard;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|zb", &path, &queue_value, &is_mapped) == SUCCESS
		&& (guard = ocl_queue_guard_create(queue_value, 2)) != NULL) {
		ocl_array_return(return_value, ocl_load_npy(ZSTR_VAL(path), guard->queue, is_mapped));
		ocl_node_release(guard);
	}
}

ZEND_METHOD(OpenCL_DeviceArray, fromNpz)
{
	zend_string *path;
	zval *queue_value = NULL;
	ocl_node *guard;
	HashTable nodes;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|z", &path, &queue_value) == FAILURE
		|| (guard = ocl_queue_guard_create(queue_value, 2)) == NULL) {
		RETURN_THROWS();
	}
	ocl_node_table_init(&nodes);
	ocl_load_npz(ZSTR_VAL(path), guard->queue, &nodes);
	ocl_keyed_arrays_return(return_value, &nodes);
	ocl_node_release(guard);
}

ZEND_METHOD(OpenCL_DeviceArray, fromSafetensors)
{
	zend_string *path;
	zval *queue_value = NULL;
	bool is_mapped = false;
	ocl_node *guard;
	HashTable nodes;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|zb", &path, &queue_value, &is_mapped) == FAILURE
		|| (guard = ocl_queue_guard_create(queue_value, 2)) == NULL) {
		RETURN_THROWS();
	}
	ocl_node_table_init(&nodes);
	ocl_load_safetensors(ZSTR_VAL(path), guard->queue, is_mapped, &nodes);
	ocl_keyed_arrays_return(return_value, &nodes);
	ocl_node_release(guard);
}

ZEND_METHOD(OpenCL_DeviceArray, fromFile)
{
	zend_string *path;
	zend_string *type_name;
	HashTable *sizes;
	zend_long size = 0;
	zend_long offset = 0;
	zval *queue_value = NULL;
	ocl_dtype type;
	ocl_shape shape = {0};
	ocl_node *guard;

	ZEND_PARSE_PARAMETERS_START(3, 5)
		Z_PARAM_PATH_STR(path)
		Z_PARAM_STR(type_name)
		Z_PARAM_ARRAY_HT_OR_LONG(sizes, size)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(offset)
		Z_PARAM_ZVAL(queue_value)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_dtype_parse(type_name, 2, &type) && ocl_shape_parse(sizes, size, 3, NULL, &shape)
		&& ocl_check_minimum(offset, 0, 4) && (guard = ocl_queue_guard_create(queue_value, 5)) != NULL) {
		ocl_array_return(return_value, ocl_load_raw(ZSTR_VAL(path), type, &shape, offset, guard->queue));
		ocl_node_release(guard);
	}
}

/* The caller must own `nodes`, since a destructor can release or write to the script's arrays. */
static bool evaluate_with_retry(ocl_node *const *nodes, uint32_t count)
{
	bool is_evaluated = false;

	OCL_RUN_ALLOCATING(OCL_COLLECT_ALL, is_evaluated = ocl_evaluate_nodes(nodes, count));
	return is_evaluated;
}

ZEND_METHOD(OpenCL_DeviceArray, toNpy)
{
	zend_string *path;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P", &path) == FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *node = ocl_node_retain(OCL_THIS_NODE);
	if (evaluate_with_retry(&node, 1)) {
		ocl_save_npy(node, ZSTR_VAL(path));
	}
	ocl_node_release(node);
}

ZEND_METHOD(OpenCL_DeviceArray, toSafetensors)
{
	zend_string *path;
	HashTable *arrays;
	HashTable nodes;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "Ph", &path, &arrays) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_node_table_init(&nodes);
	if (ocl_keyed_arrays_parse(arrays, 2, &nodes)) {
		ocl_node **list = ocl_node_table_list(&nodes);

		if (evaluate_with_retry(list, zend_hash_num_elements(&nodes))) {
			ocl_save_safetensors(ZSTR_VAL(path), &nodes);
		}
		efree(list);
	}
	zend_hash_destroy(&nodes);
}
