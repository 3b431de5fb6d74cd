#include "array/ops/grid.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"

ocl_node *ocl_eye(size_t row_count, size_t column_count, int64_t diagonal, ocl_dtype type, ocl_queue *queue)
{
	ocl_shape shape = {2, {row_count, column_count}};
	ocl_node *rows = ocl_shape_check_element_count(&shape)
		? ocl_node_create_leaf(OCL_OP_IOTA, OCL_LONG, &(ocl_shape){2, {row_count, 1}}, queue)
		: NULL;

	if (rows == NULL) {
		return NULL;
	}

	ocl_node *result = ocl_node_create_leaf(OCL_OP_IOTA, OCL_LONG, &(ocl_shape){1, {column_count}}, queue);
	ocl_dtype index_type = MAX(row_count, column_count) <= INT32_MAX ? OCL_INT : OCL_LONG;

	ocl_node_assign(&rows, ocl_astype(rows, index_type));
	ocl_node_assign(&result, ocl_astype(result, index_type));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_sub, result, rows));
	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_eq, result, ocl_operand_from_integer(diagonal)));
	ocl_node_assign(&result, ocl_astype(result, type));
	ocl_node_release(rows);
	return result;
}

static ocl_node *broadcast_along_axis(ocl_node *node, const ocl_shape *shape, uint32_t axis)
{
	ocl_shape line = {shape->rank, {0}};

	for (uint32_t i = 0; i < shape->rank; i++) {
		line.sizes[i] = i == axis ? shape->sizes[i] : 1;
	}

	ocl_node *result = ocl_node_reshape(node, &line);
	ocl_node_assign(&result, ocl_node_broadcast(result, shape));
	return result;
}

bool ocl_meshgrid(HashTable *nodes, bool is_cartesian)
{
	bool swaps_axes = is_cartesian && zend_hash_num_elements(nodes) > 1;
	ocl_shape shape = {0};
	uint32_t index = 0;
	zval *entry;

	ZEND_HASH_FOREACH_VAL (nodes, entry) {
		uint32_t axis = swaps_axes && shape.rank == 1 ? 0 : shape.rank;

		if (!ocl_shape_insert_axis(&shape, axis, ocl_node_get_element_count(Z_PTR_P(entry)))) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	if (!ocl_shape_check_element_count(&shape)) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL (nodes, entry) {
		ocl_node *node = Z_PTR_P(entry);

		Z_PTR_P(entry) = broadcast_along_axis(node, &shape, swaps_axes && index < 2 ? 1 - index : index);
		ocl_node_release(node);
		index++;
	}
	ZEND_HASH_FOREACH_END();
	return EG(exception) == NULL;
}
