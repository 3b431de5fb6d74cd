/* Stream compaction. It counts the true elements of each tile of the mask, so that it needs no prefix sum for each
 * element. */

#include "array/graph/primitives/indexing.h"
#include "array/backend/indexing/indexing_params.h"
#include "array/backend/kernel_template.h"
#include "array/graph/bounds_check.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/scan.h"
#include "array/graph/view.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_indexing_params[];
extern const char ocl_kernel_source_compact[];

/* A multiple of 16 elements for each work-item, at any group size */
#define GROUP_TILE_SIZE 4096

static ocl_indexing_params partition_mask(const ocl_node *mask, const ocl_queue *queue)
{
	size_t count = ocl_node_get_element_count(mask);
	size_t tile_size = ocl_get_capabilities(queue)->max_group_size > 1 ? GROUP_TILE_SIZE : OCL_SINGLE_ITEM_TILE_SIZE;

	return (ocl_indexing_params){.task_count = ocl_ceil_div(count, tile_size), .count = count, .tile_size = tile_size};
}

static ocl_kernel_template create_template(const ocl_indexing_params *params, ocl_queue *queue)
{
	return (ocl_kernel_template){queue, {ocl_kernel_source_indexing_params, ocl_kernel_source_compact},
		ocl_get_index_type(params->count), NULL, NULL};
}

/* Returns the number of true elements up to the end of each tile of the nonempty `mask`. */
static ocl_node *compute_tile_ends(ocl_node *mask, ocl_queue *queue)
{
	ocl_indexing_params params = partition_mask(mask, queue);
	ocl_kernel_template kernel_template = create_template(&params, queue);
	ocl_node *counts = ocl_node_make_contiguous(mask) && ocl_node_verify_bounds(mask)
		? ocl_node_allocate(OCL_INT, &(ocl_shape){1, {params.task_count}}, queue)
		: NULL;
	ocl_cached_kernel *kernel = counts != NULL ? ocl_kernel_template_compile(&kernel_template,
									"#define MODE_COUNT\n#define TILE_SIZE %zu", (size_t) params.tile_size)
											   : NULL;

	if (!OCL_LAUNCH_TEMPLATE(queue, kernel, params, mask, counts)) {
		ocl_node_assign(&counts, NULL);
	} else if (params.task_count > 1) {
		ocl_node_assign(&counts, ocl_cumsum_rows(counts, kernel_template.index));
	}
	return counts;
}

static bool read_last_element(ocl_node *vector, size_t *element)
{
	ocl_node *last = vector != NULL ? ocl_node_slice(vector, 0, vector->shape.sizes[0] - 1, 1, 1) : NULL;
	zval number;
	bool is_read = ocl_node_read_number(last, &number);

	ocl_node_release(last);
	*element = is_read ? Z_LVAL(number) : 0;
	return is_read;
}

static bool launch_compaction(ocl_node *result, ocl_node *source, ocl_node *mask, ocl_node *tile_ends)
{
	ocl_indexing_params params = partition_mask(mask, result->queue);
	ocl_kernel_template kernel_template = create_template(&params, result->queue);
	ocl_cached_kernel *kernel =
		ocl_kernel_template_compile(&kernel_template, "#define WORD %s\n#define HAS_SOURCE %d\n#define TILE_SIZE %zu",
			ocl_get_unsigned_type_name(ocl_dtype_get_size(result->type)), source != NULL, (size_t) params.tile_size);

	return OCL_LAUNCH_TEMPLATE(result->queue, kernel, params, mask, tile_ends, source, result);
}

/* Returns the elements of `source` that `mask` selects, or their indices if `source` is NULL. */
static ocl_node *compact_elements(ocl_node *source, ocl_node *mask, ocl_dtype type, ocl_queue *queue)
{
	ocl_shape shape = {.rank = 1};

	if (ocl_node_get_element_count(mask) == 0) {
		return ocl_node_allocate(type, &shape, queue);
	}

	ocl_node *tile_ends = compute_tile_ends(mask, queue);
	ocl_node *result = read_last_element(tile_ends, &shape.sizes[0]) ? ocl_node_allocate(type, &shape, queue) : NULL;
	if (result != NULL && shape.sizes[0] > 0 && !launch_compaction(result, source, mask, tile_ends)) {
		ocl_node_assign(&result, NULL);
	}
	ocl_node_release(tile_ends);
	return result;
}

static ocl_node *compact_rows(ocl_node *node, ocl_node *mask)
{
	ocl_node *result = compact_elements(NULL, mask, ocl_get_index_type(node->shape.sizes[0]), node->queue);
	ocl_shape shape = node->shape;

	if (result != NULL) {
		shape.sizes[0] = result->shape.sizes[0];
		ocl_node_assign(&result,
			ocl_shape_get_element_count(&shape) > 0 ? ocl_gather(node, result, 0, &shape)
													: ocl_node_allocate(node->type, &shape, node->queue));
	}
	return result;
}

ocl_node *ocl_compact(ocl_node *node, ocl_node *mask)
{
	if (mask == NULL || !ocl_node_make_contiguous(node) || !ocl_node_verify_bounds(node)) {
		return NULL;
	}
	return mask->shape.rank == node->shape.rank ? compact_elements(node, mask, node->type, node->queue)
												: compact_rows(node, mask);
}

ocl_node *ocl_find_true_indices(ocl_node *mask, ocl_queue *queue)
{
	return mask != NULL ? compact_elements(NULL, mask, OCL_LONG, queue) : NULL;
}
