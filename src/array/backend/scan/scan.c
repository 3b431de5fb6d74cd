/* Launches the scan kernels. Rows take a single pass if work-groups may wait for each other. Otherwise, and for
 * columns, the launches are a reduction and a scan. */

#include "array/graph/primitives/scan.h"
#include "array/backend/primitives.h"
#include "array/backend/row_input.h"
#include "array/backend/scan/column_scan_params.h"
#include "array/backend/scan/scan_params.h"
#include "array/graph/materialize.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/device.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_scan_params[];
extern const char ocl_kernel_source_scan[];
extern const char ocl_kernel_source_column_scan_params[];
extern const char ocl_kernel_source_column_scan[];

/* Chosen so that a tile fits in local memory */
#define ELEMENTS_PER_ITEM_32BIT 27
#define ELEMENTS_PER_ITEM_64BIT 13

/* The group size is the fan-out of the look-back tree, which a smaller group would make too tall */
#define MIN_SINGLE_PASS_GROUP_SIZE 8

/* For one input. On an H100 this lag amounts to 9 MB, a fifth of the cache. */
#define LAG_TILES_PER_TWO_COMPUTE_UNITS 5

typedef struct {
	ocl_row_input input;
	ocl_dtype input_type;
	const ocl_shape *shape;
	const ocl_node *node; /* for its queue, type and reducer */
} scan_args;

static uint32_t get_elements_per_item(ocl_dtype type)
{
	return ocl_dtype_get_size(type) > sizeof(cl_int) ? ELEMENTS_PER_ITEM_64BIT : ELEMENTS_PER_ITEM_32BIT;
}

static bool has_forward_progress(const ocl_queue *queue)
{
	return ocl_has_quirk(queue->context, OCL_QUIRK_HAS_FORWARD_PROGRESS);
}

static ocl_cached_kernel *compile_template(scan_args *args, const char *params_source, const char *source)
{
	const ocl_reducer *reducer = &args->node->attributes.reducer;
	ocl_queue *queue = args->node->queue;
	ocl_dtype type = args->node->type;
	ocl_function combine = {reducer->op, type, reducer->text, 2, (ocl_dtype[]){type, type}};
	ocl_dtype index_type =
		ocl_row_input_choose_index_type(&args->input, ocl_get_index_type(ocl_shape_get_element_count(args->shape)));

	return ocl_kernel_template_compile(
		&(ocl_kernel_template){
			queue, {ocl_kernel_source_row_input, params_source, source}, index_type, &combine, args->input.plan},
		"#define INPUT %s\n#define IS_BOOL %d\n#define VALUE %s\n#define BITS %s\n#define ELEMENTS_PER_ITEM %u\n"
		"#define SINGLE_PASS (%d && GROUP_SIZE >= %d)",
		ocl_get_storage_type_name(args->input_type), args->input_type == OCL_BOOL, ocl_get_storage_type_name(type),
		ocl_get_unsigned_type_name(ocl_dtype_get_size(type)), get_elements_per_item(type), has_forward_progress(queue),
		MIN_SINGLE_PASS_GROUP_SIZE);
}

static ocl_cached_kernel *compile_row_kernel(scan_args *args)
{
	ocl_queue *queue = args->node->queue;
	ocl_cached_kernel *kernel = compile_template(args, ocl_kernel_source_scan_params, ocl_kernel_source_scan);

	/* The group size determines the order of combination, so a prologue must not reduce it */
	if (kernel != NULL && args->input.plan != NULL && kernel->group_size < ocl_get_capabilities(queue)->max_group_size
		&& kernel->group_size < ocl_device_query_number(queue->device, CL_DEVICE_MAX_WORK_GROUP_SIZE)) {
		return ocl_row_input_materialize(&args->input) ? compile_row_kernel(args) : NULL;
	}
	return kernel;
}

/* A tile is either a section of one row or a number of complete rows. */
static ocl_scan_params partition_into_tiles(const ocl_shape *shape, size_t max_tile_size)
{
	size_t row_length = shape->sizes[shape->rank - 1];
	ocl_scan_params params = {.element_count = ocl_shape_get_element_count(shape),
		.row_length = row_length,
		.tiles_per_row = ocl_ceil_div(row_length, max_tile_size),
		.rows_per_tile = MAX(max_tile_size / row_length, 1)};

	params.tile_size = MIN(params.rows_per_tile * row_length, max_tile_size);
	params.task_count = ocl_ceil_div(params.element_count / row_length, params.rows_per_tile) * params.tiles_per_row;
	return params;
}

/* The status array has the task ID counter and, for each row, a tree with fewer than two nodes per tile. */
static ocl_node *allocate_tile_status(size_t tile_count, ocl_dtype type, ocl_queue *queue)
{
	size_t word_count = 1 + 2 * tile_count * ocl_ceil_div(ocl_dtype_get_size(type), sizeof(cl_uint));

	return ocl_node_allocate_zeros(OCL_ULONG, &(ocl_shape){1, {word_count}}, queue);
}

static size_t get_lag(const scan_args *args)
{
	const ocl_plan *plan = args->input.plan;
	size_t lag = ocl_get_capabilities(args->node->queue)->compute_units * LAG_TILES_PER_TWO_COMPUTE_UNITS / 2;
	bool has_several_inputs = plan != NULL && plan->operand_count > plan->group->output_count + 1;

	return has_several_inputs ? lag / 2 : lag;
}

static ocl_node *scan_rows(scan_args *args);

/* Reduces each tile, and returns the inclusive scan of each row's aggregates. */
static ocl_node *compute_tile_prefixes(const scan_args *args, ocl_cached_kernel *kernel, ocl_scan_params params)
{
	ocl_shape shape = {2, {params.element_count / params.row_length, params.tiles_per_row}};
	ocl_node *aggregates = ocl_node_allocate(args->node->type, &shape, args->node->queue);
	ocl_node *prefixes = NULL;

	if (aggregates != NULL && OCL_LAUNCH_ON_ROWS(&args->input, kernel, params, NULL, aggregates, NULL, NULL)) {
		prefixes = scan_rows(&(scan_args){{.node = aggregates}, aggregates->type, &shape, args->node});
	}
	ocl_node_release(aggregates);
	return prefixes;
}

static ocl_node *scan_rows(scan_args *args)
{
	ocl_queue *queue = args->node->queue;
	ocl_dtype type = args->node->type;
	ocl_cached_kernel *kernel = compile_row_kernel(args);

	if (kernel == NULL) {
		return NULL;
	}

	ocl_scan_params params =
		partition_into_tiles(args->shape, ocl_get_group_tile_size(kernel->group_size, get_elements_per_item(type)));
	ocl_node *prefixes = NULL;
	ocl_node *tile_status = NULL;
	params.identity_bits = args->node->attributes.reducer.identity;
	if (params.tiles_per_row > 1) {
		if (has_forward_progress(queue) && kernel->group_size >= MIN_SINGLE_PASS_GROUP_SIZE) {
			tile_status = allocate_tile_status(params.task_count, type, queue);
			params.lag = MIN(params.task_count, get_lag(args));
			/* Each tile has a reduce task and a scan task */
			params.task_count *= 2;
		} else {
			prefixes = compute_tile_prefixes(args, kernel, params);
		}
		if (tile_status == NULL && prefixes == NULL) {
			return NULL;
		}
	}

	ocl_node *result = ocl_node_allocate(type, args->shape, queue);
	if (result != NULL && !OCL_LAUNCH_ON_ROWS(&args->input, kernel, params, result, NULL, prefixes, tile_status)) {
		ocl_node_release(result);
		result = NULL;
	}
	ocl_node_release(prefixes);
	ocl_node_release(tile_status);
	return result;
}

static ocl_column_scan_params partition_into_blocks(const scan_args *args, size_t group_size)
{
	const ocl_shape *shape = args->shape;
	size_t row_count = shape->sizes[shape->rank - 2], row_length = shape->sizes[shape->rank - 1];
	size_t block_width =
		(size_t) ocl_get_capabilities(args->node->queue)->width * (group_size > 1 ? 1 : OCL_SCAN_VECTORS_PER_BLOCK);
	size_t block_size = MIN(row_count, OCL_SCAN_ROWS_PER_CHUNK) * MIN(row_length, block_width);
	ocl_column_scan_params params = {
		.blocks_per_task = group_size > 1 ? group_size : ocl_ceil_div(OCL_SINGLE_ITEM_TILE_SIZE, block_size),
		.blocks_per_chunk = ocl_ceil_div(row_length, block_width),
		.chunks_per_matrix = ocl_ceil_div(row_count, OCL_SCAN_ROWS_PER_CHUNK),
		.rows_per_matrix = row_count,
		.row_length = row_length,
		.identity_bits = args->node->attributes.reducer.identity};

	params.block_count = ocl_shape_get_element_count(shape) / (row_count * row_length) * params.chunks_per_matrix
		* params.blocks_per_chunk;
	params.task_count = ocl_ceil_div(params.block_count, params.blocks_per_task);
	return params;
}

static ocl_node *scan_columns(scan_args *args)
{
	ocl_cached_kernel *kernel =
		compile_template(args, ocl_kernel_source_column_scan_params, ocl_kernel_source_column_scan);

	if (kernel == NULL) {
		return NULL;
	}

	const ocl_node *node = args->node;
	ocl_column_scan_params params = partition_into_blocks(args, kernel->group_size);
	ocl_node *prefixes = NULL;

	if (params.chunks_per_matrix > 1) {
		ocl_shape shape = *args->shape;
		shape.sizes[shape.rank - 2] = params.chunks_per_matrix;

		ocl_node *aggregates = ocl_node_allocate(node->type, &shape, node->queue);
		if (aggregates != NULL && OCL_LAUNCH_ON_ROWS(&args->input, kernel, params, NULL, aggregates, NULL)) {
			prefixes = scan_columns(&(scan_args){{.node = aggregates}, node->type, &shape, node});
		}
		ocl_node_release(aggregates);
		if (prefixes == NULL) {
			return NULL;
		}
	}

	ocl_node *result = ocl_node_allocate(node->type, args->shape, node->queue);
	if (result != NULL && !OCL_LAUNCH_ON_ROWS(&args->input, kernel, params, result, NULL, prefixes)) {
		ocl_node_assign(&result, NULL);
	}
	ocl_node_release(prefixes);
	return result;
}

bool ocl_run_scan(ocl_primitive_call *call)
{
	const ocl_node *node = call->node;
	bool has_columns = node->attributes.axis + 1 < node->shape.rank;
	size_t tile_size = has_columns
		? OCL_SCAN_ROWS_PER_CHUNK
		: ocl_get_group_tile_size(ocl_get_capabilities(node->queue)->max_group_size, get_elements_per_item(node->type));
	scan_args args = {
		.input_type = ocl_get_output_instruction(call->group, 0)->type, .shape = &node->shape, .node = node};
	ocl_plan plan;

	if (!ocl_row_input_init(&args.input, call->group, &plan, node->shape.sizes[node->attributes.axis] > tile_size)) {
		return false;
	}
	call->results[0] = has_columns ? scan_columns(&args) : scan_rows(&args);
	ocl_node_release(args.input.node);
	return call->results[0] != NULL;
}
