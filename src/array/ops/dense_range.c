#include "array/ops/dense_range.h"
#include "array/graph/bounds_check.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/transfer.h"
#include "array/ops/reductions.h"

/* Fewer lookups do not pay for the wait */
#define MIN_LOOKUP_COUNT 32768

/* Returns the unsigned type of the same size, in which differences wrap. */
static ocl_dtype get_unsigned_type(ocl_dtype type)
{
	return ocl_dtype_is_signed(type) ? type + 1 : type;
}

bool ocl_find_dense_range(ocl_node *node, size_t lookup_count, ocl_dense_range *range)
{
	uint64_t max_bits = 0;

	*range = (ocl_dense_range){node->type, 0, 0};
	if (!ocl_dtype_is_integer(node->type) || lookup_count < MIN_LOOKUP_COUNT || ocl_node_get_element_count(node) == 0) {
		return true;
	}

	size_t size = ocl_dtype_get_size(node->type);
	ocl_node *extrema[] = {ocl_reduce_min(node, OCL_NO_AXIS), ocl_reduce_max(node, OCL_NO_AXIS)};
	bool is_read = ocl_evaluate_nodes(extrema, OCL_COUNT(extrema)) && ocl_node_verify_bounds(node)
		&& ocl_node_read_range(extrema[0], 0, size, &range->min_bits)
		&& ocl_node_read_range(extrema[1], 0, size, &max_bits);
	uint64_t distance = (max_bits - range->min_bits) & ocl_scalars[get_unsigned_type(node->type)].max_value;

	ocl_node_release(extrema[0]);
	ocl_node_release(extrema[1]);
	range->length = distance < MIN(lookup_count, INT32_MAX) ? distance + 1 : 0;
	return is_read;
}

/* Applies `op` to `node` and the range's minimum, in the unsigned type of the range. */
static ocl_node *apply_minimum(const ocl_dense_range *range, ocl_op op, ocl_node *node, ocl_queue *queue)
{
	ocl_dtype type = get_unsigned_type(range->type);
	ocl_node *minimum = ocl_node_create_constant(type, range->min_bits, NULL, queue);
	ocl_node *result = ocl_astype(node, type);

	ocl_node_assign(&result, ocl_apply_binary(op, result, minimum));
	ocl_node_release(minimum);
	return result;
}

ocl_node *ocl_dense_range_get_indices(const ocl_dense_range *range, ocl_node *node)
{
	ocl_node *indices = apply_minimum(range, OCL_OP_sub, node, node->queue);

	ocl_node_assign(&indices, ocl_astype(indices, MAX(get_unsigned_type(range->type), OCL_UINT)));
	ocl_node_assign(
		&indices, ocl_apply_scalar(OCL_OP_minimum, indices, ocl_operand_from_integer((zend_long) range->length)));
	ocl_node_assign(&indices, ocl_astype(indices, OCL_INT));
	return indices;
}

ocl_node *ocl_dense_range_get_values(const ocl_dense_range *range, ocl_queue *queue)
{
	ocl_node *values = ocl_node_create_leaf(OCL_OP_IOTA, OCL_LONG, &(ocl_shape){1, {range->length}}, queue);

	ocl_node_assign(&values, apply_minimum(range, OCL_OP_add, values, queue));
	ocl_node_assign(&values, ocl_astype(values, range->type));
	return values;
}
