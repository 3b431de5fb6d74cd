#include "array/schedule/blocked_top_k.h"
#include "array/backend/primitives.h"
#include "array/backend/sort/top_k_copy.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/matmul.h"
#include "array/graph/primitives/sort.h"
#include "array/schedule/product_expression.h"
#include "util/integer_math.h"

/* The elements of a block. It stays in a CPU's last-level cache, and takes far longer than its launches on a GPU. */
#define CPU_BLOCK_SIZE_PER_COMPUTE_UNIT ((size_t) 1 << 20)
#define MAX_BLOCK_SIZE ((size_t) 1 << 26)
/* For the 8-byte elements of a block, a 16th of the device's memory */
#define BLOCK_MEMORY_DIVISOR 128
/* This many rows amortize reading the second operand again */
#define MIN_ROW_COUNT 256
/* A BLAS library takes only large matrices */
#define MIN_LIBRARY_MATRIX_SIZE 1024
/* A block's columns for each that it selects: so many that the merge takes no time, and the fewest that save memory */
#define PREFERRED_SELECTION_RATIO 512
#define MIN_SELECTION_RATIO 16
/* A longer row is merged in several levels, so that the candidates take less memory than a block */
#define MAX_MERGED_PART_COUNT 16
#define PART_ALIGNMENT 64

typedef struct {
	ocl_product_expression scores;
	ocl_shape block_shape; /* an axis is divided into parts of at least this size, and less than twice that */
	ocl_queue *queue;
	ocl_dtype type;
	size_t k;
	bool is_descending;
} top_k_plan;

/* A library's order of summation varies with the shapes, so its products are not divided merely for the cache. */
static size_t get_block_size(const top_k_plan *plan, size_t row_count, bool uses_library)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(plan->queue);
	size_t max_size = MIN(MAX_BLOCK_SIZE, capabilities->global_memory_bytes / BLOCK_MEMORY_DIVISOR);
	size_t cpu_size = MAX(
		capabilities->compute_units * CPU_BLOCK_SIZE_PER_COMPUTE_UNIT, row_count * plan->k * PREFERRED_SELECTION_RATIO);

	return capabilities->is_cpu && !uses_library ? MIN(cpu_size, max_size) : max_size;
}

/* Returns about `target_size`, or `size` if that has no room for two parts. */
static size_t get_part_size(size_t size, size_t target_size)
{
	size_t part_size = target_size > PART_ALIGNMENT ? target_size / PART_ALIGNMENT * PART_ALIGNMENT : target_size;

	return size / 2 < target_size ? size : part_size;
}

/* Prefers whole rows, which need no merge. */
static ocl_shape choose_block_shape(const top_k_plan *plan, const ocl_shape *shape)
{
	const ocl_node *product = plan->scores.nodes[0];
	bool uses_library = ocl_dtype_is_floating(product->type) && !ocl_can_fuse_epilogue(product);
	size_t min_size = uses_library ? MIN_LIBRARY_MATRIX_SIZE : MIN_ROW_COUNT;
	/* The batch axes count as rows if they share the second operand */
	size_t row_count = MIN(min_size,
		product->inputs[1]->shape.rank == 2
			? ocl_node_get_element_count(product) / ocl_matrix_get_column_count(&product->shape)
			: ocl_matrix_get_row_count(&product->shape));
	size_t block_size = get_block_size(plan, row_count, uses_library);
	size_t column_count = MAX(block_size / row_count, MAX(min_size, plan->k * MIN_SELECTION_RATIO));
	ocl_shape block_shape = *shape;
	uint32_t axis = shape->rank - 1;

	block_shape.sizes[axis] = get_part_size(shape->sizes[axis], column_count);
	row_count = MAX(row_count, block_size / block_shape.sizes[axis]);
	/* The axes before a divided one get parts of size 1, so the rows of a block are consecutive */
	while (axis-- > 0) {
		block_shape.sizes[axis] = get_part_size(shape->sizes[axis], MAX(row_count, 1));
		row_count /= shape->sizes[axis];
	}
	return block_shape;
}

/* Returns false, without throwing, if `sort` is not a top-k of a product that has several blocks. */
static bool init_plan(top_k_plan *plan, const ocl_node *sort)
{
	ocl_node *scores = sort->inputs[0];
	const ocl_node *indices = sort->output_index == 1 ? sort : sort->sibling;
	uint32_t last_axis = sort->shape.rank - 1;

	plan->queue = sort->queue;
	plan->type = scores->type;
	plan->k = sort->shape.sizes[last_axis];
	plan->is_descending = sort->attributes.is_descending;
	if (ocl_node_get_element_count(scores) < CPU_BLOCK_SIZE_PER_COMPUTE_UNIT
		|| (indices != NULL && indices->type != OCL_LONG) || plan->k == 0 || plan->k == scores->shape.sizes[last_axis]
		|| !ocl_product_expression_init(&plan->scores, scores)) {
		return false;
	}
	plan->block_shape = choose_block_shape(plan, &scores->shape);
	return !ocl_shape_equals(&plan->block_shape, &scores->shape);
}

/* Whether the schedule computes the whole product anyway, or the script uses it repeatedly. */
static bool has_other_uses(const ocl_product_expression *scores, const ocl_node *sort, const ocl_analysis *analysis)
{
	bool has_sibling = sort->sibling != NULL && sort->sibling->scheduler.schedule_id == analysis->id;

	for (uint32_t i = 0; i < scores->node_count; i++) {
		const ocl_node *node = scores->nodes[i];
		const ocl_vertex *vertex = ocl_get_vertex(node);

		if (vertex->is_output || vertex->use_count > scores->use_counts[i] + (has_sibling && node == sort->inputs[0])
			|| (vertex->is_referenced && node->scheduler.was_computed
				&& ocl_fits_memory_share(node, OCL_REUSE_MEMORY_DIVISOR))) {
			return true;
		}
	}
	return false;
}

ocl_node *ocl_find_blocked_top_k(const ocl_analysis *analysis)
{
	top_k_plan plan;

	for (const ocl_vertex *vertex = analysis->first; vertex != NULL; vertex = vertex->next) {
		ocl_node *node = vertex->node;

		if (node->op == OCL_OP_SORT && init_plan(&plan, node) && !has_other_uses(&plan.scores, node, analysis)) {
			return node;
		}
	}
	return NULL;
}

/* Returns false, and leaves what it has allocated to free_rows(), after a failure. */
static bool allocate_rows(const top_k_plan *plan, const ocl_shape *block_shape, size_t length, ocl_top_k_rows *rows)
{
	ocl_shape shape = *block_shape;

	shape.sizes[shape.rank - 1] = length;
	*rows = (ocl_top_k_rows){.values = ocl_node_allocate(plan->type, &shape, plan->queue), .pitch = length};
	return rows->values != NULL && (rows->indices = ocl_node_allocate(OCL_LONG, &shape, plan->queue)) != NULL;
}

static void free_rows(const ocl_top_k_rows *rows)
{
	ocl_node_release(rows->values);
	ocl_node_release(rows->indices);
}

/* Writes the top k of `scores` to `target`, and releases `scores`. See ocl_copy_top_k() for the last two arguments. */
static bool select_top_k(const top_k_plan *plan, const ocl_top_k_rows *target, ocl_node *scores,
	const ocl_top_k_rows *candidates, size_t first_column)
{
	ocl_node *indices, *values = ocl_partial_sort_rows(scores, plan->k, plan->is_descending, OCL_LONG, &indices);

	ocl_node_release(scores);

	bool has_succeeded = values != NULL && ocl_evaluate_nodes((ocl_node *[]){values, indices}, 2)
		&& ocl_copy_top_k(target, values, indices, candidates, first_column);
	ocl_node_release(values);
	ocl_node_release(indices);
	return has_succeeded;
}

/* Returns the start of a part of an axis of `size`, or `size` for the part after the last. */
static size_t get_part_start(size_t size, size_t part, size_t part_count)
{
	size_t alignment = size / part_count >= PART_ALIGNMENT ? PART_ALIGNMENT : 1, unit_count = size / alignment;

	return part < part_count ? (unit_count / part_count * part + MIN(part, unit_count % part_count)) * alignment : size;
}

static bool select_in_block(const top_k_plan *plan, const ocl_block *block, const ocl_top_k_rows *target);

/* Divides `block` along `axis`. The parts of the last axis write side by side, and those of another write their rows.
 */
static bool select_in_parts(
	const top_k_plan *plan, const ocl_block *block, uint32_t axis, size_t part_count, ocl_top_k_rows target)
{
	const ocl_shape *shape = &block->shape;
	bool has_succeeded = true;

	for (size_t i = 0; has_succeeded && i < part_count; i++) {
		size_t start = get_part_start(shape->sizes[axis], i, part_count);
		ocl_block part = *block;

		part.starts[axis] += start;
		part.shape.sizes[axis] = get_part_start(shape->sizes[axis], i + 1, part_count) - start;
		has_succeeded = select_in_block(plan, &part, &target);
		target.offset += axis + 1 == shape->rank
			? plan->k
			: ocl_shape_get_element_count(&part.shape) / shape->sizes[shape->rank - 1] * target.pitch;
	}
	return has_succeeded;
}

/* Selects among the top k of ranges of columns. The sort is stable, so ties keep the order of their columns. */
static bool merge_parts(const top_k_plan *plan, const ocl_block *block, size_t part_count, const ocl_top_k_rows *target)
{
	ocl_top_k_rows candidates;

	while (part_count > MAX_MERGED_PART_COUNT) {
		part_count = ocl_ceil_div(part_count, MAX_MERGED_PART_COUNT);
	}

	bool has_succeeded = allocate_rows(plan, &block->shape, part_count * plan->k, &candidates)
		&& select_in_parts(plan, block, block->shape.rank - 1, part_count, candidates)
		&& select_top_k(plan, target, ocl_node_retain(candidates.values), &candidates, 0);
	free_rows(&candidates);
	return has_succeeded;
}

/* Writes the top k of each row of `block`, and their columns in the whole product, to `target`. */
static bool select_in_block(const top_k_plan *plan, const ocl_block *block, const ocl_top_k_rows *target)
{
	uint32_t last_axis = block->shape.rank - 1;

	for (uint32_t axis = 0; axis <= last_axis; axis++) {
		size_t part_count = block->shape.sizes[axis] / plan->block_shape.sizes[axis];

		if (part_count > 1) {
			return axis == last_axis ? merge_parts(plan, block, part_count, target)
									 : select_in_parts(plan, block, axis, part_count, *target);
		}
	}
	return select_top_k(
		plan, target, ocl_product_expression_build_block(&plan->scores, block), NULL, block->starts[last_axis]);
}

bool ocl_evaluate_top_k_in_blocks(ocl_node *sort)
{
	/* Materializing one output unlinks the other */
	ocl_node *outputs[] = {ocl_node_retain(sort), ocl_node_retain(sort->sibling)};
	const ocl_block whole = {.shape = sort->inputs[0]->shape};
	ocl_top_k_rows result = {0};
	top_k_plan plan;
	bool has_succeeded = init_plan(&plan, sort) && allocate_rows(&plan, &whole.shape, plan.k, &result)
		&& select_in_block(&plan, &whole, &result);

	for (uint32_t i = 0; has_succeeded && i < plan.scores.node_count; i++) {
		plan.scores.nodes[i]->scheduler.was_computed = true;
	}
	for (size_t i = 0; i < OCL_COUNT(outputs); i++) {
		if (has_succeeded && outputs[i] != NULL) {
			ocl_node_replace_with_buffer(outputs[i], outputs[i]->output_index == 0 ? result.values : result.indices);
		}
		ocl_node_release(outputs[i]);
	}
	free_rows(&result);
	return has_succeeded;
}
