/* Launches resize_weights.cl and resize.cl. */

#include "array/graph/primitives/resize.h"
#include "array/backend/signal/filter_kernel.h"
#include "array/backend/signal/resize_params.h"
#include "array/backend/signal/resize_weights_params.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_resize_params[];
extern const char ocl_kernel_source_resize[];
extern const char ocl_kernel_source_resize_weights_params[];
extern const char ocl_kernel_source_resize_weights[];

/* The capacities are in elements of a row of floats, and halved for doubles. */
typedef struct {
	size_t source_capacity, result_capacity;
	size_t min_tasks_per_unit; /* below which the tiles get narrower */
} launch_parameters;

static const launch_parameters gpu_parameters = {1024, 512, 8};
static const launch_parameters cpu_parameters = {1024, 512, 2};

/* The result rows for which resize.cl loads a source row once */
#define ROW_GROUP_SIZE 4
#define WEIGHT_PIXELS_PER_TASK 256

static ocl_dtype get_sum_type(const ocl_node *node)
{
	return ocl_get_capabilities(node->queue)->has_double ? ocl_dtype_to_floating(node->type) : OCL_FLOAT;
}

static ocl_resize_axis describe_axis(const ocl_node *node, size_t source_size, size_t result_size, size_t group_size)
{
	size_t diameter = (size_t) 2 * node->attributes.signal.filter * MAX(source_size, result_size);
	size_t max_tap_count = MIN(ocl_ceil_div(diameter + (group_size - 1) * source_size, result_size), source_size);

	return (ocl_resize_axis){
		.source_size = (cl_long) source_size,
		.result_size = (cl_long) result_size,
		.group_size = (cl_long) group_size,
		.padded_size = (cl_long) ocl_round_up(result_size, group_size),
		.pitch = (cl_long) ocl_round_up(max_tap_count, ocl_get_capabilities(node->queue)->width),
	};
}

/* Sets `taps` to the weights and the ranges, which the caller releases after a failure too. */
static bool compute_taps(const ocl_node *node, ocl_resize_weights_params *params, ocl_node *taps[2])
{
	ocl_dtype type = get_sum_type(node);
	size_t pixel_count = params->y.padded_size + params->x.padded_size;
	size_t weight_count = params->y.padded_size * params->y.pitch + params->x.padded_size * params->x.pitch;
	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){node->queue, {ocl_kernel_source_resize_weights_params, ocl_kernel_source_resize_weights},
			OCL_INT, NULL, NULL},
		"#define SUM %s\n#define PI %s", ocl_dtype_get_name(type), type == OCL_FLOAT ? "M_PI_F" : "M_PI");

	params->pixels_per_task = WEIGHT_PIXELS_PER_TASK;
	params->task_count = ocl_ceil_div(pixel_count, WEIGHT_PIXELS_PER_TASK);
	return kernel != NULL && (taps[0] = ocl_node_allocate(type, &(ocl_shape){1, {weight_count}}, node->queue)) != NULL
		&& (taps[1] = ocl_node_allocate(OCL_INT, &(ocl_shape){2, {pixel_count, 2}}, node->queue)) != NULL
		&& OCL_LAUNCH_TEMPLATE(node->queue, kernel, *params, taps[0], taps[1]);
}

static launch_parameters get_launch_parameters(const ocl_node *node)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(node->queue);
	launch_parameters launch = capabilities->is_cpu ? cpu_parameters : gpu_parameters;
	size_t bytes = (launch.source_capacity + launch.result_capacity) * capabilities->width * sizeof(cl_float);
	/* An eighth is for the gaps between the slots */
	size_t divisor = ocl_dtype_get_size(get_sum_type(node)) / sizeof(cl_float)
		* ocl_get_local_memory_divisor(node->queue, bytes + bytes / 8);

	launch.source_capacity /= divisor;
	launch.result_capacity /= divisor;
	return launch;
}

static bool launch_resize(ocl_filter_kernel *filter, const ocl_resize_weights_params *axes, ocl_node *const taps[2])
{
	const ocl_node *node = filter->node, *images = filter->input;
	launch_parameters launch = get_launch_parameters(node);
	size_t channel_count = node->attributes.signal.channel_count, vector_width = filter->epilogue.vector_width;
	size_t strip_count = node->shape.sizes[0] * ocl_ceil_div(axes->y.result_size, vector_width);
	size_t min_task_count = launch.min_tasks_per_unit * filter->epilogue.capabilities->compute_units;
	size_t max_tile_width = launch.result_capacity / channel_count / vector_width * vector_width;
	size_t tiles_per_row =
		MAX(ocl_ceil_div(axes->x.result_size, max_tile_width), ocl_ceil_div(min_task_count, strip_count));
	size_t tile_width = ocl_round_up(ocl_ceil_div(axes->x.result_size, tiles_per_row), vector_width);
	/* The kernel needs the limit only for types of up to 16 bits */
	int max_result = (uint16_t) ocl_dtype_get_extreme_bits(node->type, true);
	ocl_resize_params params = {
		.task_count = strip_count * ocl_ceil_div(axes->x.result_size, tile_width),
		.result_height = axes->y.result_size,
		.result_width = axes->x.result_size,
		.tile_width = (cl_long) tile_width,
		.row_weight_pitch = axes->y.pitch,
		.column_weight_pitch = axes->x.pitch,
		.offset = images->layout.offset,
		.image_stride = images->layout.strides[0],
		.row_stride = images->layout.strides[1],
		.buffer_length = (cl_long) ocl_get_buffer_length(images),
	};

	filter->epilogue.uses_64bit_index |= ocl_get_index_type(ocl_node_get_element_count(taps[0])) == OCL_LONG;
	ocl_cached_kernel *kernel =
		ocl_filter_kernel_compile(filter, ocl_kernel_source_resize_params, ocl_kernel_source_resize,
			"#define SOURCE_CAPACITY %zu\n#define RESULT_CAPACITY %zu\n"
			"#define CHANNEL_COUNT %zu\n#define HAS_ALPHA %d\n#define SUM %s\n"
			"#define MIN_RESULT %d\n#define MAX_RESULT %d\n#define CONVERT_SATURATED convert_%s%zu_sat",
			launch.source_capacity, launch.result_capacity, channel_count, node->attributes.signal.has_alpha,
			ocl_dtype_get_name(taps[0]->type), ocl_dtype_is_signed(node->type) ? -max_result - 1 : 0, max_result,
			ocl_get_compute_type_name(node->type), vector_width);

	return ocl_filter_kernel_launch(filter, kernel, &params, &params.epilogue, taps);
}

bool ocl_run_resize(ocl_primitive_call *call)
{
	const ocl_node *node = call->node;
	const ocl_shape *source_shape = &call->inputs[0]->shape;
	size_t channel_count = node->attributes.signal.channel_count;
	ocl_resize_weights_params axes = {
		.radius = node->attributes.signal.filter,
		.y = describe_axis(node, source_shape->sizes[1], node->shape.sizes[1], ROW_GROUP_SIZE),
		.x = describe_axis(node, source_shape->sizes[2] / channel_count, node->shape.sizes[2] / channel_count, 1),
	};
	ocl_node *taps[2] = {0};
	ocl_filter_kernel filter;
	bool has_succeeded = ocl_filter_kernel_init(&filter, call, source_shape) && compute_taps(node, &axes, taps)
		&& launch_resize(&filter, &axes, taps);

	ocl_node_release(filter.input);
	ocl_node_release(taps[0]);
	ocl_node_release(taps[1]);
	return has_succeeded;
}
