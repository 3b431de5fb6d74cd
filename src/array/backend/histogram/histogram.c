/* Chooses and launches the histogram kernels. A GPU counts labels with atomics, but weights are always added in a fixed
 * order, so that their sums are reproducible. */

#include "array/graph/primitives/histogram.h"
#include "array/backend/histogram/histogram_atomic_params.h"
#include "array/backend/histogram/histogram_private_params.h"
#include "array/backend/indexing/scatter_reduce.h"
#include "array/backend/kernel_template.h"
#include "array/backend/launch_config.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/reduce.h"
#include "array/graph/materialize.h"

extern const char ocl_kernel_source_histogram_atomic_params[];
extern const char ocl_kernel_source_histogram_atomic[];
extern const char ocl_kernel_source_histogram_private_params[];
extern const char ocl_kernel_source_histogram_private[];
extern const char ocl_kernel_source_histogram_warp[];

/* Each work-group of histogram_atomic.cl clears and merges its own bins, so the number of groups is limited */
#define ATOMIC_LABELS_PER_ITEM 16
#define ATOMIC_GROUPS_PER_COMPUTE_UNIT 16

/* More rows of weights per privatized histogram would increase the rounding error, and more bins would cost more to
 * clear and merge than the rows cost to add */
#define ROWS_PER_PRIVATE_HISTOGRAM 1024
#define MAX_PRIVATE_WEIGHT_BINS 1024

/* For histogram_warp.cl. Up to this many bins share one kernel. */
#define MIN_WARP_BINS 256
#define WARP_ROWS_PER_TASK 16384

/* For counts, each compute unit has a privatized histogram, up to this total number of bins per label */
#define MAX_PRIVATE_BINS_PER_LABEL 2

/* Integers are added as unsigned, so that overflow wraps. */
static const char *get_weight_type_name(ocl_dtype type)
{
	return ocl_dtype_get_name(type == OCL_LONG ? OCL_ULONG : type);
}

static ocl_shape get_histogram_shape(const ocl_node *weights, size_t bin_count)
{
	ocl_shape shape = weights != NULL ? weights->shape : (ocl_shape){.rank = 1};

	shape.sizes[0] = bin_count;
	return shape;
}

/* Returns how many bins of `type` fit a work-group of histogram_warp.cl. OpenCL guarantees 32 KiB of local memory,
 * NVIDIA has 48, and the kernel has other arrays. */
static size_t get_local_bin_capacity(const ocl_queue *queue, ocl_dtype type)
{
	return (ocl_uses_inline_ptx(queue) ? 32768 : 16384) / ocl_dtype_get_size(type);
}

static ocl_node *count_with_atomics(ocl_node *labels, size_t bin_count)
{
	ocl_queue *queue = labels->queue;
	ocl_histogram_atomic_params params = {.label_count = ocl_node_get_element_count(labels), .bin_count = bin_count};
	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){queue, {ocl_kernel_source_histogram_atomic_params, ocl_kernel_source_histogram_atomic},
			ocl_get_index_type(params.label_count), NULL, NULL},
		"#define LABEL %s", ocl_get_unsigned_type_name(ocl_dtype_get_size(labels->type)));

	if (kernel == NULL) {
		return NULL;
	}

	size_t min_tile_size = ocl_get_tile_size(kernel, ATOMIC_LABELS_PER_ITEM);
	size_t max_group_count = ocl_get_capabilities(queue)->compute_units * ATOMIC_GROUPS_PER_COMPUTE_UNIT;
	params.tile_size = min_tile_size * ocl_ceil_div(params.label_count, min_tile_size * max_group_count);
	params.task_count = ocl_ceil_div(params.label_count, params.tile_size);

	ocl_node *counts = ocl_node_allocate_zeros(OCL_UINT, &(ocl_shape){1, {bin_count}}, queue);
	ocl_node *result = NULL;
	if (counts != NULL && OCL_LAUNCH_TEMPLATE(queue, kernel, params, labels, counts)) {
		result = ocl_astype(counts, OCL_LONG);
	}
	ocl_node_release(counts);
	return result;
}

/* A CPU adds a bin's weights one after the other far faster than it sorts them, but floats would lose their precision.
 */
static ocl_node *scatter_weights(ocl_node *labels, ocl_node *weights, size_t bin_count)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(labels->queue);
	bool widens = weights->type == OCL_FLOAT && capabilities->is_cpu && capabilities->has_double
		&& 2 * ocl_node_get_byte_size(weights) <= labels->queue->device->max_allocation_size;
	ocl_autorelease_pool pool = {0};
	ocl_shape shape = get_histogram_shape(weights, bin_count);
	ocl_node *terms = ocl_autorelease(&pool, ocl_astype(weights, widens ? OCL_DOUBLE : weights->type));
	ocl_node *sums = ocl_node_make_contiguous(terms)
		? ocl_autorelease(&pool, ocl_node_allocate_zeros(terms->type, &shape, labels->queue))
		: NULL;
	bool is_launched = sums != NULL
		&& (terms->type == OCL_FLOAT ? ocl_scatter_reduce_sorted(sums, labels, terms, OCL_OP_add)
									 : ocl_scatter_reduce(sums, labels, terms, OCL_OP_add, NULL, 0));

	return ocl_autorelease_pool_drain(&pool, is_launched ? ocl_astype(sums, weights->type) : NULL);
}

/* Builds a privatized histogram for each tile of `labels`, and adds them up. Counts the labels if `weights` is NULL. */
static ocl_node *sum_private_histograms(ocl_node *labels, ocl_node *weights, size_t bin_count, size_t tile_size)
{
	ocl_queue *queue = labels->queue;
	ocl_dtype type = weights != NULL ? weights->type : OCL_UINT;
	ocl_shape shape = get_histogram_shape(weights, bin_count);
	size_t label_count = ocl_node_get_element_count(labels);
	ocl_histogram_private_params params = {.task_count = ocl_ceil_div(label_count, tile_size),
		.label_count = label_count,
		.tile_size = tile_size,
		.bin_count = bin_count,
		.column_count = shape.rank > 1 ? shape.sizes[1] : 1};
	ocl_shape stacked_shape = {shape.rank + 1, {params.task_count, bin_count, params.column_count}};
	size_t max_count = MAX(label_count * params.column_count, ocl_shape_get_element_count(&stacked_shape));
	bool has_warps = ocl_get_capabilities(queue)->max_group_size > 1;
	const char *source = has_warps ? ocl_kernel_source_histogram_warp : ocl_kernel_source_histogram_private;
	size_t max_bin_count = MAX(has_warps ? (size_t) 1 << ocl_ceil_log2(bin_count) : 0, MIN_WARP_BINS);
	ocl_cached_kernel *kernel =
		ocl_kernel_template_compile(&(ocl_kernel_template){queue, {ocl_kernel_source_histogram_private_params, source},
										ocl_get_index_type(max_count), NULL, NULL},
			"#define LABEL %s\n#define WEIGHT %s\n#define HAS_SINGLE_COLUMN %d\n#define MAX_BIN_COUNT %zu\n"
			"#define MAX_HISTOGRAM_COUNT %zu",
			ocl_get_unsigned_type_name(ocl_dtype_get_size(labels->type)), get_weight_type_name(type),
			params.column_count == 1, max_bin_count, get_local_bin_capacity(queue, type) / max_bin_count);
	ocl_node *histograms = kernel != NULL ? ocl_node_allocate(type, &stacked_shape, queue) : NULL;
	ocl_node *sums = NULL;

	if (histograms != NULL && OCL_LAUNCH_TEMPLATE(queue, kernel, params, labels, weights, histograms)) {
		ocl_node *terms = ocl_astype(histograms, weights != NULL ? type : OCL_LONG);

		sums = ocl_reduce(terms, 0, &(ocl_reducer){.op = OCL_OP_add});
		ocl_node_release(terms);
	}
	ocl_node_release(histograms);
	return sums;
}

ocl_node *ocl_histogram_count_labels(ocl_node *labels, size_t bin_count)
{
	if (!ocl_node_make_contiguous(labels)) {
		return NULL;
	}

	const ocl_device_capabilities *capabilities = ocl_get_capabilities(labels->queue);
	if (capabilities->max_group_size > 1) {
		return count_with_atomics(labels, bin_count);
	}

	/* On a CPU, an atomic addition takes five times as long as a plain one, and far longer under contention */
	size_t label_count = ocl_node_get_element_count(labels);
	size_t max_total_bins =
		MIN(label_count * MAX_PRIVATE_BINS_PER_LABEL, labels->queue->device->max_allocation_size / sizeof(cl_long));
	size_t histogram_count = MIN(ocl_ceil_div(max_total_bins, bin_count), capabilities->compute_units);
	size_t tile_size = MAX(ocl_ceil_div(label_count, histogram_count), OCL_SINGLE_ITEM_TILE_SIZE);
	return sum_private_histograms(labels, NULL, bin_count, tile_size);
}

ocl_node *ocl_histogram_sum_weights(ocl_node *labels, ocl_node *weights, size_t bin_count)
{
	if (weights == NULL || !ocl_node_make_contiguous(labels) || !ocl_node_make_contiguous(weights)) {
		return NULL;
	}

	bool has_single_item_groups = ocl_get_capabilities(labels->queue)->max_group_size == 1;
	if (has_single_item_groups && bin_count <= MAX_PRIVATE_WEIGHT_BINS) {
		return sum_private_histograms(labels, weights, bin_count, ROWS_PER_PRIVATE_HISTOGRAM);
	}
	if (!has_single_item_groups && bin_count <= get_local_bin_capacity(labels->queue, weights->type)
		&& ocl_node_get_element_count(weights) == ocl_node_get_element_count(labels)) {
		return sum_private_histograms(labels, weights, bin_count, WARP_ROWS_PER_TASK);
	}
	return scatter_weights(labels, weights, bin_count);
}
