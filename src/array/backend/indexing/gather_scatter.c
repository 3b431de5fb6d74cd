/* Launches the gather and scatter kernels. */

#include "array/graph/primitives/indexing.h"
#include "array/backend/elementwise/elementwise.h"
#include "array/backend/indexing/indexing_params.h"
#include "array/backend/indexing/scatter_reduce.h"
#include "array/backend/kernel_template.h"
#include "array/backend/launch_config.h"
#include "array/backend/primitives.h"
#include "array/codegen/kernel_sources.h"
#include "array/graph/materialize.h"
#include "array/graph/view.h"

extern const char ocl_kernel_source_indexing_params[];
extern const char ocl_kernel_source_indexing_common[];
extern const char ocl_kernel_source_gather_scatter[];
extern const char ocl_kernel_source_scatter_resolve[];

#define MAX_WORD_SIZE 16
#define MAX_SHORT_ROW_WORDS 3
#define ELEMENTS_PER_ITEM 4
#define CPU_TASKS_PER_COMPUTE_UNIT 16

/* Below one index for this many rows, sorting the indices costs less than a table with an entry for each row */
#define MAX_ROWS_PER_RESOLVED_INDEX 64
#define MIN_SORTED_ROW_COUNT ((size_t) 1 << 18)

typedef struct {
	const char *mode; /* a MODE_ macro of gather_scatter.cl */
	ocl_node *in, *row_map, *out;
	ocl_node *status_page; /* NULL if the indices are normalized already */
	size_t row_count; /* the number of rows that the kernel iterates over */
	size_t row_length;
	bool is_sequential; /* one work-item copies all rows */
	ocl_indexing_params params;
} indexing_args;

static void partition_into_tiles(ocl_indexing_params *params, size_t tile_size)
{
	params->tile_size = tile_size;
	params->task_count = ocl_ceil_div(params->count, tile_size);
}

/* Copies in the largest words that divide a row, so that one kernel serves several types. */
static bool copy_rows(indexing_args *args)
{
	size_t input_count = ocl_node_get_element_count(args->in);
	size_t output_count = ocl_node_get_element_count(args->out);

	if (input_count == 0 || output_count == 0) {
		return true;
	}

	ocl_queue *queue = args->out->queue;
	ocl_indexing_params *params = &args->params;
	size_t row_bytes = args->row_length * ocl_dtype_get_size(args->in->type);
	size_t word_size = MIN(row_bytes & -row_bytes, MAX_WORD_SIZE);
	size_t row_words = row_bytes / word_size;
	size_t short_row_words = row_words <= MAX_SHORT_ROW_WORDS ? row_words : 0;
	ocl_dtype index_type = ocl_get_index_type(MAX(input_count, output_count));
	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){queue,
			{ocl_kernel_source_indexing_params, ocl_kernel_source_bounds_check, ocl_kernel_source_indexing_common,
				ocl_kernel_source_gather_scatter},
			index_type, NULL, NULL},
		"#define %s\n#define WORD %s\n#define MAP_ENTRY %s\n#define SHORT_ROW_WORDS %zu\n#define HAS_OUTER_AXES %d\n"
		"#define UNSIGNED_ENTRY %s",
		args->mode, ocl_get_unsigned_type_name(word_size), ocl_get_storage_type_name(args->row_map->type),
		short_row_words, params->index_count > 0 && args->row_count > params->index_count,
		ocl_get_unsigned_type_name(MAX(ocl_dtype_get_size(args->row_map->type), ocl_dtype_get_size(index_type))));
	if (kernel == NULL) {
		return false;
	}

	/* The tiles of a single-item group must not split a short row */
	size_t tile_size = ocl_get_tile_size(kernel, ELEMENTS_PER_ITEM);
	if (kernel->group_size == 1 && row_words <= MAX_SHORT_ROW_WORDS) {
		size_t task_count = ocl_get_capabilities(queue)->compute_units * CPU_TASKS_PER_COMPUTE_UNIT;

		tile_size = MAX(tile_size, args->row_count / task_count) * row_words;
	}
	params->row_words = row_words;
	params->map_offset = args->row_map->layout.offset;
	params->count = args->row_count * row_words;
	params->row_words_reciprocal = index_type == OCL_INT ? ocl_compute_reciprocal(row_words) : 0;
	params->index_count_reciprocal = index_type == OCL_INT ? ocl_compute_reciprocal(MAX(params->index_count, 1)) : 0;
	partition_into_tiles(params, args->is_sequential ? params->count : tile_size);
	return OCL_LAUNCH_TEMPLATE(queue, kernel, *params, args->in, args->row_map, args->out, args->status_page);
}

static ocl_node *create_buffer_alias(const ocl_fusion_group *group, const ocl_instruction *instruction, ocl_dtype type)
{
	ocl_node *node = ocl_node_create_leaf(OCL_OP_BUFFER, type, &group->shape, group->queue);

	if (node != NULL) {
		node->buffer = ocl_node_buffer_retain(instruction->buffer);
		node->layout = instruction->layout;
	}
	return node;
}

static bool materialize_indices(indexing_args *args, ocl_fusion_group *prologue)
{
	args->row_map = ocl_node_allocate(ocl_get_output_instruction(prologue, 0)->type, &prologue->shape, prologue->queue);
	if (args->row_map == NULL) {
		return false;
	}
	prologue->outputs[0].buffer = args->row_map->buffer;
	return ocl_run_elementwise(prologue);
}

/* Sets `args->row_map` to the indices of `prologue`. Contiguous indices are read in place, and with `can_normalize`
 * the kernel also normalizes them. */
static bool acquire_indices(indexing_args *args, ocl_fusion_group *prologue, bool can_normalize)
{
	const ocl_instruction *raw = &prologue->instructions[0], *result = ocl_get_output_instruction(prologue, 0);
	bool needs_check = can_normalize && result->op == OCL_OP_NORMALIZE_INDEX;

	if (prologue->instruction_count != 1U + needs_check || raw->op != OCL_OP_BUFFER
		|| !ocl_layout_is_contiguous(&raw->layout, &prologue->shape)) {
		return materialize_indices(args, prologue);
	}
	args->params.status_offset = result->layout.offset;
	return (args->row_map = create_buffer_alias(prologue, raw, raw->type)) != NULL
		&& (!needs_check || (args->status_page = create_buffer_alias(prologue, result, OCL_UINT)) != NULL);
}

/* Releases what acquire_indices() has set, and moves `args->out` to the result of `call`. */
static bool finish_call(ocl_primitive_call *call, indexing_args *args, bool has_succeeded)
{
	call->results[0] = has_succeeded ? ocl_node_retain(args->out) : NULL;
	ocl_node_release(args->out);
	ocl_node_release(args->row_map);
	ocl_node_release(args->status_page);
	return has_succeeded;
}

bool ocl_prefers_gather_kernel(const ocl_node *node)
{
	const ocl_node *indices = node->inputs[0], *source = node->inputs[1];

	indices = indices->op == OCL_OP_VIEW ? indices->inputs[0] : indices;
	indices = indices->op == OCL_OP_NORMALIZE_INDEX ? indices->inputs[0] : indices;
	return node->op == OCL_OP_GATHER && ocl_node_is_contiguous(indices)
		&& (source->op == OCL_OP_BUFFER ? ocl_node_is_contiguous(source) && source->layout.offset == 0
										: source->op != OCL_OP_VIEW);
}

bool ocl_run_gather(ocl_primitive_call *call)
{
	const ocl_node *node = call->node;
	ocl_node *source = call->inputs[1];
	size_t row_length = ocl_shape_count_trailing_elements(&source->shape, node->attributes.axis + 1);
	indexing_args args = {.mode = "MODE_GATHER",
		.in = source,
		.row_count = ocl_node_get_element_count(node) / row_length,
		.row_length = row_length,
		.params = {.axis_length = source->shape.sizes[node->attributes.axis],
			.index_count = ocl_shape_get_element_count(&call->group->shape)}};

	return finish_call(call, &args,
		acquire_indices(&args, call->group, true) && ocl_node_make_contiguous(source)
			&& (args.out = ocl_node_allocate(node->type, &node->shape, node->queue)) != NULL && copy_rows(&args));
}

/* Launches scatter_resolve.cl, which also checks the bounds. `last_writers` must be zeroed. */
static bool resolve_last_writers(indexing_args *args, ocl_node *last_writers)
{
	ocl_indexing_params *params = &args->params;
	ocl_queue *queue = args->out->queue;
	ocl_cached_kernel *kernel =
		ocl_kernel_template_compile(&(ocl_kernel_template){queue,
										{ocl_kernel_source_indexing_params, ocl_kernel_source_bounds_check,
											ocl_kernel_source_indexing_common, ocl_kernel_source_scatter_resolve},
										ocl_get_index_type(MAX(args->row_count, params->axis_length)), NULL, NULL},
			"#define MAP_ENTRY %s", ocl_get_storage_type_name(args->row_map->type));

	if (kernel == NULL) {
		return false;
	}
	params->count = args->row_count;
	params->map_offset = args->row_map->layout.offset;
	partition_into_tiles(params, ocl_get_tile_size(kernel, ELEMENTS_PER_ITEM));
	return OCL_LAUNCH_TEMPLATE(queue, kernel, *params, args->row_map, last_writers, args->status_page);
}

/* Finds the last writer of each output row, and then copies the rows in parallel. */
static bool scatter_in_parallel(indexing_args *args)
{
	size_t row_count = args->params.axis_length;
	ocl_node *last_writers = ocl_node_allocate_zeros(OCL_UINT, &(ocl_shape){1, {row_count}}, args->out->queue);
	indexing_args resolved_args = {.mode = "MODE_RESOLVED_SCATTER",
		.in = args->in,
		.row_map = last_writers,
		.out = args->out,
		.row_count = row_count,
		.row_length = args->row_length};
	bool is_launched = last_writers != NULL && resolve_last_writers(args, last_writers) && copy_rows(&resolved_args);

	ocl_node_release(last_writers);
	return is_launched;
}

/* Returns the target of the scatter if nothing else refers to its elements, and otherwise a copy. Every allocation and
 * build precedes the first write to it, so the scatter can be repeated after their failure. */
static ocl_node *acquire_target(const ocl_primitive_call *call)
{
	ocl_node *target = call->inputs[1];
	/* The references of the scatter and of the call */
	bool is_exclusive = target == call->node->inputs[1] && target->refcount == 2 && target->buffer->refcount == 1;

	return is_exclusive && ocl_node_is_contiguous(target) && target->layout.offset == 0 ? ocl_node_retain(target)
																						: ocl_node_duplicate(target);
}

static indexing_args create_scatter_args(const ocl_node *target, size_t index_count, ocl_node *values)
{
	/* On a CPU, resolving duplicate indices would cost more than additional cores save */
	return (indexing_args){.mode = "MODE_SCATTER",
		.in = values,
		.row_count = index_count,
		.row_length = ocl_shape_count_trailing_elements(&target->shape, 1),
		.is_sequential = ocl_get_capabilities(target->queue)->is_cpu,
		.params = {.axis_length = target->shape.sizes[0]}};
}

static bool should_reduce(const indexing_args *args, ocl_op op)
{
	return op != OCL_SCATTER_ASSIGN
		|| (!args->is_sequential
			&& args->params.axis_length > MAX(args->row_count * MAX_ROWS_PER_RESOLVED_INDEX, MIN_SORTED_ROW_COUNT));
}

static bool launch_scatter(indexing_args *args, ocl_op op)
{
	return should_reduce(args, op)
		? ocl_scatter_reduce(args->out, args->row_map, args->in, op, args->status_page, args->params.status_offset)
		: args->is_sequential ? copy_rows(args)
							  : scatter_in_parallel(args);
}

bool ocl_run_scatter(ocl_primitive_call *call)
{
	ocl_op op = call->node->attributes.reducer.op;
	indexing_args args =
		create_scatter_args(call->node, ocl_shape_get_element_count(&call->group->shape), call->inputs[2]);

	return finish_call(call, &args,
		acquire_indices(&args, call->group, args.is_sequential || !should_reduce(&args, op))
			&& ocl_node_make_contiguous(args.in) && (args.out = acquire_target(call)) != NULL
			&& launch_scatter(&args, op));
}

bool ocl_scatter_in_place(ocl_node *target, ocl_node *indices, ocl_node *values)
{
	indexing_args args = create_scatter_args(target, ocl_node_get_element_count(indices), values);

	args.row_map = indices;
	args.out = target;
	return ocl_node_materialize(indices) && ocl_node_make_contiguous(values)
		&& launch_scatter(&args, OCL_SCATTER_ASSIGN);
}
