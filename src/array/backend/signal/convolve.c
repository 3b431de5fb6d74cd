/* Launches convolve.cl. */

#include "array/graph/primitives/convolve.h"
#include "array/backend/signal/convolve_params.h"
#include "array/backend/signal/filter_kernel.h"
#include "array/graph/materialize.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_convolve_params[];
extern const char ocl_kernel_source_convolve[];

/* The capacities are in elements of 4 bytes, and halved for those of 8. The costs are in products. */
typedef struct {
	size_t sum_capacity; /* of a task */
	size_t halo_capacity; /* the elements that a task loads beyond those */
	size_t accumulator_count; /* scalars on a GPU, and registers on a CPU */
	size_t load_cost; /* of an element */
	size_t row_cost; /* of starting to load a row */
} launch_parameters;

static const launch_parameters gpu_parameters = {2048, 2048, 8, 8, 64};
static const launch_parameters cpu_parameters = {4096, 8192, 8, 4, 2048};

#define MIN_PITCH 64

static launch_parameters get_launch_parameters(const ocl_node *node)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(node->queue);
	launch_parameters launch = capabilities->is_cpu ? cpu_parameters : gpu_parameters;
	size_t element_size = ocl_dtype_get_size(node->type);
	size_t divisor = element_size / sizeof(cl_float)
		* ocl_get_local_memory_divisor(
			node->queue, (2 * launch.sum_capacity + launch.halo_capacity) * sizeof(cl_float));

	launch.sum_capacity /= divisor;
	launch.halo_capacity /= divisor;
	launch.accumulator_count = capabilities->is_cpu
		? MAX(launch.accumulator_count * capabilities->native_vector_bytes / (capabilities->width * element_size), 1)
		: MAX(launch.accumulator_count / divisor, 1);
	return launch;
}

/* Returns the largest tile that has `pitch`. */
static ocl_convolve_tiling fit_tile(
	const ocl_convolve_params *params, const launch_parameters *launch, size_t pitch, size_t vector_width)
{
	size_t channel_count = params->channel_count, result_width = ocl_round_up(params->x.result_size, vector_width);
	size_t max_halo = MIN(pitch - MIN(result_width, pitch / 2), launch->halo_capacity);
	size_t chunk_width = MIN((size_t) params->x.tap_count, max_halo / channel_count + 1);
	size_t halo = ocl_round_up((chunk_width - 1) * channel_count, vector_width);
	size_t width = MIN(MIN(pitch - halo, launch->sum_capacity), result_width);

	return (ocl_convolve_tiling){
		.width = (cl_long) width,
		.height = MIN(params->y.result_size, (cl_long) ((launch->sum_capacity - width) / pitch + 1)),
		.pitch = (cl_long) pitch,
		.chunk_width = (cl_long) chunk_width,
		.chunk_height = MIN(params->y.tap_count, (cl_long) ((launch->halo_capacity - halo) / pitch + 1)),
	};
}

static size_t count_tiles(const ocl_convolve_params *params, const ocl_convolve_tiling *tile)
{
	return ocl_ceil_div(params->x.result_size, tile->width) * ocl_ceil_div(params->y.result_size, tile->height);
}

static double estimate_cost(
	const ocl_convolve_params *params, const launch_parameters *launch, const ocl_convolve_tiling *tile)
{
	double sum_count = (double) ((tile->height - 1) * tile->pitch + tile->width);
	double chunk_count = (double) ocl_ceil_div(params->x.tap_count, tile->chunk_width)
		* (double) ocl_ceil_div(params->y.tap_count, tile->chunk_height);
	double load_cost =
		(double) ((tile->height + tile->chunk_height - 1) * (tile->pitch * launch->load_cost + launch->row_cost));

	return (double) count_tiles(params, tile)
		* (sum_count * (double) params->x.tap_count * (double) params->y.tap_count + chunk_count * load_cost);
}

/* Tries the pitches that are powers of two, and the one that fits whole rows. */
static ocl_convolve_tiling choose_tile(
	const ocl_convolve_params *params, const launch_parameters *launch, size_t vector_width)
{
	size_t max_pitch = MIN(launch->sum_capacity + launch->halo_capacity,
		ocl_round_up(params->x.result_size, vector_width)
			+ ocl_round_up((params->x.tap_count - 1) * params->channel_count, vector_width));
	ocl_convolve_tiling best = fit_tile(params, launch, max_pitch, vector_width);

	for (size_t pitch = MIN_PITCH; pitch < max_pitch; pitch *= 2) {
		ocl_convolve_tiling tile = fit_tile(params, launch, pitch, vector_width);

		if (estimate_cost(params, launch, &tile) < estimate_cost(params, launch, &best)) {
			best = tile;
		}
	}
	return best;
}

/* Returns [batch, z, y, x]. The axes before the last `kernel_rank` are merged into the first of these that is free. */
static ocl_shape get_canonical_shape(const ocl_shape *shape, uint32_t kernel_rank)
{
	ocl_shape result = {OCL_MAX_CONVOLUTION_RANK + 1, {1, 1, 1, 1}};

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		result.sizes[OCL_MAX_CONVOLUTION_RANK - MIN(shape->rank - 1 - axis, kernel_rank)] *= shape->sizes[axis];
	}
	return result;
}

static void describe_axes(
	ocl_convolve_params *params, const ocl_node *signal, const ocl_node *weights, const ocl_shape *result_shape)
{
	ocl_convolve_axis *const axes[] = {&params->x, &params->y, &params->z};

	params->tap_offset = weights->layout.offset;
	for (uint32_t i = 0; i < OCL_COUNT(axes); i++) {
		uint32_t axis = OCL_MAX_CONVOLUTION_RANK - i;
		size_t spacing = i == 0 ? params->channel_count : 1;
		size_t tap_count = i < weights->shape.rank ? weights->shape.sizes[weights->shape.rank - 1 - i] : 1;
		size_t start = ocl_get_convolution_start(
			signal->shape.sizes[axis] / spacing, tap_count, result_shape->sizes[axis] / spacing);

		/* A convolution reads the weights backward */
		*axes[i] = (ocl_convolve_axis){
			.signal_size = (cl_long) signal->shape.sizes[axis],
			.signal_stride = signal->layout.strides[axis],
			.tap_count = (cl_long) tap_count,
			.tap_stride = tap_count > 1 ? -weights->layout.strides[weights->shape.rank - 1 - i] : 0,
			.result_size = (cl_long) result_shape->sizes[axis],
			.origin = -(cl_long) ((tap_count - 1 - start) * spacing),
		};
		params->tap_offset -= (axes[i]->tap_count - 1) * axes[i]->tap_stride;
	}
}

static bool launch_convolution(ocl_filter_kernel *filter, ocl_node *weights, ocl_node *estimate)
{
	const ocl_node *node = filter->node, *signal = filter->input;
	launch_parameters launch = get_launch_parameters(node);
	ocl_shape result_shape = get_canonical_shape(&node->shape, weights->shape.rank);
	size_t vector_width = filter->epilogue.vector_width;
	ocl_convolve_params params = {.channel_count = node->attributes.signal.channel_count,
		.signal_offset = signal->layout.offset,
		.batch_stride = signal->layout.strides[0],
		.buffer_length = (cl_long) ocl_get_buffer_length(signal)};

	filter->epilogue.uses_64bit_index |=
		ocl_get_index_type(ocl_node_get_element_count(weights) * params.channel_count) == OCL_LONG;
	/* Signed overflow is undefined, so integer sums are unsigned */
	ocl_cached_kernel *kernel =
		ocl_filter_kernel_compile(filter, ocl_kernel_source_convolve_params, ocl_kernel_source_convolve,
			"#define SUM_CAPACITY %zu\n#define HALO_CAPACITY %zu\n#define ACCUMULATOR_COUNT %zu\n#define MASK %s\n"
			"#define SUM %s%s\n#define HAS_ESTIMATE %d\n#define ESTIMATE %s",
			launch.sum_capacity, launch.halo_capacity, launch.accumulator_count, ocl_get_mask_type_name(node->type),
			ocl_dtype_is_integer(node->type) ? "u" : "", ocl_dtype_get_name(node->type), estimate != NULL,
			estimate != NULL ? ocl_dtype_get_name(estimate->type) : "float");
	if (kernel == NULL) {
		return false;
	}
	describe_axes(&params, signal, weights, &result_shape);
	params.tile = choose_tile(&params, &launch, vector_width);
	params.items_per_row_log2 = ocl_ceil_log2(MIN(params.tile.pitch / vector_width, kernel->group_size));
	params.task_count = result_shape.sizes[0] * result_shape.sizes[1] * count_tiles(&params, &params.tile);
	return ocl_filter_kernel_launch(filter, kernel, &params, &params.epilogue, (ocl_node *[]){weights, estimate});
}

bool ocl_run_convolve(ocl_primitive_call *call)
{
	ocl_node *weights = call->inputs[1], *estimate = call->inputs[2];
	ocl_shape signal_shape = get_canonical_shape(&call->inputs[0]->shape, weights->shape.rank);
	ocl_filter_kernel filter;
	bool has_succeeded = ocl_filter_kernel_init(&filter, call, &signal_shape)
		&& (estimate == NULL || ocl_node_make_contiguous(estimate)) && launch_convolution(&filter, weights, estimate);

	ocl_node_release(filter.input);
	return has_succeeded;
}
