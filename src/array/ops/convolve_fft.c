#include "array/ops/convolve_fft.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"
#include "array/ops/fft.h"
#include "array/ops/pad.h"
#include "array/ops/reductions.h"
#include "array/ops/shape.h"
#include "util/integer_math.h"

#include <math.h>

/* What transforming one element forward and backward costs, in products of floats by the direct kernel */
#define CPU_ELEMENT_COST 550
#define GPU_ELEMENT_COST 150
/* Fewer products do not amortize compiling the transforms */
#define MIN_PRODUCT_COUNT 2e8

/* A block is at least this many times as long as the kernel, if the signal is */
#define BLOCK_LENGTH_FACTOR 4
#define MIN_BLOCK_LENGTH 128
/* For sums below this bound, the error of transforms in double is far less than 0.5 */
#define MAX_EXACT_SUM 0x1p44

/* How one axis of the kernel divides the signal. A block of `length` elements yields `step` results. */
typedef struct {
	size_t tap_count, length, step, count;
} block_axis;

static block_axis divide_axis(const ocl_node *weights, const ocl_shape *shape, uint32_t axis)
{
	size_t tap_count = weights->shape.sizes[axis], result_size = shape->sizes[shape->rank - weights->shape.rank + axis];
	size_t length = MAX((size_t) 1 << ocl_ceil_log2(BLOCK_LENGTH_FACTOR * tap_count), MIN_BLOCK_LENGTH);
	size_t whole_length = ocl_get_fast_fft_length(result_size + tap_count - 1);

	/* A short axis is one block, since a second would be mostly padding */
	length = tap_count == 1 ? 1 : whole_length <= 2 * length ? whole_length : length;
	size_t step = length - tap_count + 1;

	return (block_axis){tap_count, length, step, ocl_ceil_div(result_size, step)};
}

bool ocl_should_convolve_by_fft(const ocl_node *signal, const ocl_node *weights, const ocl_shape *shape)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(signal->queue);
	uint32_t first_axis = shape->rank - weights->shape.rank;
	double element_count = (double) ocl_shape_get_element_count(shape);
	double direct_cost = element_count * (weights->type == OCL_LONG ? 6 : weights->type == OCL_DOUBLE ? 2 : 1);
	double fft_cost = element_count * (capabilities->is_cpu ? CPU_ELEMENT_COST : GPU_ELEMENT_COST);

	for (uint32_t axis = 0; axis < weights->shape.rank; axis++) {
		block_axis blocks = divide_axis(weights, shape, axis);

		direct_cost *= (double) blocks.tap_count;
		fft_cost *= (double) (blocks.count * blocks.length) / (double) shape->sizes[first_axis + axis];
	}
	return ocl_has_fft() && (capabilities->has_double || ocl_dtype_is_floating(weights->type))
		&& direct_cost > MAX(fft_cost, MIN_PRODUCT_COUNT);
}

/* Returns a view of `signal`, [batch, ...], in which each axis enumerates blocks. The axes of a block are appended. */
static ocl_node *split_into_blocks(ocl_node *signal, const block_axis *axes, const size_t *result_sizes)
{
	if (signal == NULL) {
		return NULL;
	}
	uint32_t rank = signal->shape.rank - 1;
	size_t widths[OCL_MAX_RANK][2] = {0};

	for (uint32_t i = 0; i < rank; i++) {
		size_t size = signal->shape.sizes[1 + i],
			   start = ocl_get_convolution_start(size, axes[i].tap_count, result_sizes[i]);

		widths[1 + i][0] = axes[i].tap_count - 1 - start;
		widths[1 + i][1] = start + axes[i].count * axes[i].step - size;
	}
	ocl_node *blocks = ocl_pad(signal, widths, OCL_PAD_CONSTANT, 0);
	ocl_selection selection = ocl_select_all(blocks != NULL ? &blocks->shape : &signal->shape);

	for (uint32_t i = 0; i < rank; i++) {
		selection.shape.sizes[1 + i] = axes[i].count;
		selection.strides[1 + i] = (int64_t) axes[i].step;
		ocl_selection_insert_axis(&selection, selection.shape.rank, 1 + i, axes[i].length, 1);
	}
	ocl_node_assign(&blocks, ocl_node_select(blocks, &selection));
	return blocks;
}

/* Discards the start of each block, which has wrapped around, and concatenates the rest. */
static ocl_node *join_blocks(ocl_node *blocks, const block_axis *axes, const size_t *result_sizes)
{
	if (blocks == NULL) {
		return NULL;
	}
	uint32_t rank = blocks->shape.rank / 2, order[OCL_MAX_RANK] = {0};
	ocl_shape joined_shape = {1 + rank, {blocks->shape.sizes[0]}};
	ocl_node *result = ocl_node_retain(blocks);

	for (uint32_t i = 0; i < rank; i++) {
		ocl_node_assign(&result, ocl_node_slice(result, 1 + rank + i, axes[i].tap_count - 1, axes[i].step, 1));
		order[1 + 2 * i] = 1 + i;
		order[2 + 2 * i] = 1 + rank + i;
		joined_shape.sizes[1 + i] = axes[i].count * axes[i].step;
	}
	ocl_node_assign(&result, ocl_node_permute(result, order));
	ocl_node_assign(&result, ocl_node_reshape(result, &joined_shape));
	for (uint32_t i = 0; i < rank; i++) {
		ocl_node_assign(&result, ocl_node_slice(result, 1 + i, 0, result_sizes[i], 1));
	}
	return result;
}

/* Transforms the trailing axes of `node` along which the kernel extends. */
static ocl_node *transform_blocks(ocl_fft_function *transform, ocl_node *node, const block_axis *axes, uint32_t rank)
{
	ocl_fft_options options = {0};

	for (uint32_t i = 0; node != NULL && i < rank; i++) {
		if (axes[i].tap_count > 1) {
			options.axes[options.axis_count] = node->shape.rank - rank + i;
			options.lengths[options.axis_count++] = axes[i].length;
		}
	}
	return transform(node, &options);
}

/* Returns 1 if the sums of the products of `signal` and `weights` are small enough to round exactly, and else NaN. */
static ocl_node *create_exactness_factor(ocl_autorelease_pool *pool, ocl_node *signal, ocl_node *weights)
{
	ocl_node *maximum =
		ocl_autorelease(pool, ocl_reduce_max(ocl_autorelease(pool, ocl_apply_unary(OCL_OP_abs, signal)), OCL_NO_AXIS));
	ocl_node *total =
		ocl_autorelease(pool, ocl_reduce_sum(ocl_autorelease(pool, ocl_apply_unary(OCL_OP_abs, weights)), OCL_NO_AXIS));
	ocl_node *bound = ocl_autorelease(pool, ocl_apply_binary(OCL_OP_mul, maximum, total));
	ocl_node *is_exact =
		ocl_autorelease(pool, ocl_apply_scalar(OCL_OP_lt, bound, ocl_operand_from_double(MAX_EXACT_SUM)));
	ocl_node *nan = ocl_autorelease(
		pool, ocl_node_create_constant(OCL_DOUBLE, ocl_dtype_get_nan_bits(OCL_DOUBLE), NULL, signal->queue));

	return ocl_autorelease(
		pool, ocl_apply(OCL_OP_where, (ocl_operand[]){{.node = is_exact}, ocl_operand_from_integer(1), {.node = nan}}));
}

ocl_node *ocl_estimate_convolution(ocl_node *signal, ocl_node *weights, const ocl_shape *shape)
{
	uint32_t rank = weights->shape.rank;
	const size_t *result_sizes = &shape->sizes[shape->rank - rank];
	bool is_integer = ocl_dtype_is_integer(weights->type);
	ocl_autorelease_pool pool = {0};
	block_axis axes[OCL_MAX_CONVOLUTION_RANK] = {0};

	for (uint32_t axis = 0; axis < rank; axis++) {
		axes[axis] = divide_axis(weights, shape, axis);
	}
	signal = ocl_autorelease(&pool, ocl_merge_rows(signal, shape->rank - rank));
	signal = ocl_autorelease(&pool, ocl_astype(signal, is_integer ? OCL_DOUBLE : weights->type));
	weights = ocl_autorelease(&pool, ocl_astype(weights, is_integer ? OCL_DOUBLE : weights->type));
	if (is_integer && signal != NULL && weights != NULL) {
		weights = ocl_autorelease(
			&pool, ocl_apply_binary(OCL_OP_mul, weights, create_exactness_factor(&pool, signal, weights)));
	}

	ocl_node *result = split_into_blocks(signal, axes, result_sizes);
	ocl_node_assign(&result, transform_blocks(ocl_rfftn, result, axes, rank));
	ocl_node_assign(&result,
		ocl_apply_binary(OCL_OP_mul, result, ocl_autorelease(&pool, transform_blocks(ocl_rfftn, weights, axes, rank))));
	ocl_node_assign(&result, transform_blocks(ocl_irfftn, result, axes, rank));
	ocl_node_assign(&result, join_blocks(result, axes, result_sizes));
	return ocl_autorelease_pool_drain(&pool, result);
}
