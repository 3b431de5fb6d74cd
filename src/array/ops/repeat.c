#include "array/ops/repeat.h"
#include "array/graph/expression.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/reduce.h"
#include "array/graph/primitives/scan.h"
#include "array/graph/primitives/transfer.h"
#include "array/ops/indexing.h"
#include "runtime/object/validate.h"

/* Sets `shape` to that of `node`, with `count` times the length on `axis`. Throws if that is too large. */
static bool get_repeated_shape(const ocl_node *node, uint32_t axis, size_t count, ocl_shape *shape)
{
	*shape = node->shape;
	shape->sizes[axis] = MIN(ocl_multiply_add(shape->sizes[axis], count, 0), ZEND_LONG_MAX);
	return ocl_shape_check_element_count(shape);
}

/* Repeats each block of the axes from `block_axis` on `count` times, which lengthens `axis`. */
static ocl_node *repeat_blocks(ocl_node *node, uint32_t axis, uint32_t block_axis, size_t count)
{
	ocl_shape shape;

	if (node == NULL || !get_repeated_shape(node, axis, count, &shape)) {
		return NULL;
	}
	if (count == 1 || ocl_shape_get_element_count(&shape) == 0) {
		return count == 1 ? ocl_node_retain(node) : ocl_node_create_constant(node->type, 0, &shape, node->queue);
	}

	size_t block_length = ocl_shape_count_trailing_elements(&node->shape, block_axis);
	ocl_shape blocks = {3, {ocl_node_get_element_count(node) / block_length, 1, block_length}};
	ocl_node *result = ocl_node_reshape(node, &blocks);

	blocks.sizes[1] = count;
	ocl_node_assign(&result, ocl_node_broadcast(result, &blocks));
	ocl_node_assign(&result, ocl_node_reshape(result, &shape));
	return result;
}

ocl_node *ocl_tile(ocl_node *node, const ocl_shape *counts)
{
	ocl_shape shape = node->shape;

	while (shape.rank < counts->rank) {
		ocl_shape_insert_axis(&shape, 0, 1);
	}

	/* The last step writes the most, and has the longest blocks */
	ocl_node *result = ocl_node_reshape(node, &shape);
	for (uint32_t from_end = 1; from_end <= counts->rank; from_end++) {
		uint32_t axis = shape.rank - from_end;

		ocl_node_assign(&result, repeat_blocks(result, axis, axis, counts->sizes[counts->rank - from_end]));
	}
	return result;
}

ocl_node *ocl_repeat(ocl_node *node, uint32_t axis, size_t count)
{
	return repeat_blocks(node, axis, axis + 1, count);
}

static bool read_reduction(ocl_node *node, ocl_op op, uint64_t *bits)
{
	ocl_node *reduced = ocl_reduce(node, OCL_NO_AXIS, &(ocl_reducer){.op = op});
	bool is_read = ocl_node_materialize(reduced) && ocl_node_read_range(reduced, 0, sizeof(*bits), bits);

	ocl_node_release(reduced);
	return is_read;
}

/* `counts` has ulongs, so a negative count is the maximum. */
static bool read_total_count(ocl_node *counts, uint64_t *total)
{
	uint64_t max_count;

	if (!read_reduction(counts, OCL_OP_maximum, &max_count)) {
		return false;
	}
	if (max_count > OCL_MAX_ELEMENTS
		|| ocl_multiply_add(max_count, ocl_node_get_element_count(counts), 0) > INT64_MAX) {
		zend_value_error("Cannot repeat an element %" PRId64 " times", (int64_t) max_count);
		return false;
	}
	return read_reduction(counts, OCL_OP_add, total);
}

/* The source of an element is the number of runs that end at or before it. */
static ocl_node *compute_source_indices(ocl_node *counts, size_t total, ocl_queue *queue)
{
	ocl_autorelease_pool pool = {0};
	ocl_dtype type = ocl_shape_get_index_type(&counts->shape);
	ocl_node *zeros = ocl_autorelease(&pool, ocl_node_create_constant(type, 0, &(ocl_shape){1, {total + 1}}, queue));
	ocl_node *ones = ocl_autorelease(&pool, ocl_node_create_constant(type, 1, &counts->shape, queue));
	ocl_node *ends = ocl_autorelease(&pool, ocl_cumsum_rows(counts, OCL_LONG));
	ocl_node *end_counts = zeros != NULL ? ocl_autorelease(&pool, ocl_scatter(zeros, ends, ones, OCL_OP_add)) : NULL;

	return ocl_autorelease_pool_drain(
		&pool, ocl_cumsum_rows(ocl_autorelease(&pool, ocl_node_slice(end_counts, 0, 0, total, 1)), type));
}

ocl_node *ocl_repeat_each(ocl_node *node, uint32_t axis, ocl_node *counts)
{
	ocl_shape shape = {1, {node->shape.sizes[axis]}};
	ocl_node *result = NULL;
	uint64_t total = 0;

	if (shape.sizes[0] == 0) {
		return ocl_node_retain(node);
	}
	if (!ocl_check_same_context(node, counts)) {
		return NULL;
	}

	/* A gather has the queue of its indices, which has that of the first operand */
	ocl_node *zero = ocl_node_create_constant(OCL_ULONG, 0, &shape, node->queue);
	ocl_node *all_counts = zero != NULL ? ocl_astype(counts, OCL_ULONG) : NULL;
	ocl_node_assign(&all_counts, ocl_apply_binary(OCL_OP_add, zero, all_counts));
	if (all_counts != NULL && read_total_count(all_counts, &total)
		&& ocl_shape_check_element_count(&(ocl_shape){1, {total}})) {
		result = compute_source_indices(all_counts, total, node->queue);
		ocl_node_assign(&result, ocl_take(node, result, axis));
	}
	ocl_node_release(all_counts);
	ocl_node_release(zero);
	return result;
}
