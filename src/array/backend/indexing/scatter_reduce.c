#include "array/backend/indexing/scatter_reduce.h"
#include "array/backend/indexing/indexing_params.h"
#include "array/backend/kernel_template.h"
#include "array/codegen/kernel_sources.h"
#include "array/graph/expression.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/indexing.h"
#include "array/graph/primitives/sort.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_indexing_params[];
extern const char ocl_kernel_source_indexing_common[];
extern const char ocl_kernel_source_scatter_reduce[];
extern const char ocl_kernel_source_scatter_atomic[];

/* Each core of a CPU visits all indices, which only rows of this many bytes amortize */
#define MIN_PARALLEL_ROW_BYTES 128

#define ATOMIC_ELEMENTS_PER_ITEM 32

static ocl_dtype get_kernel_index_type(const ocl_node *target, const ocl_node *values)
{
	return ocl_get_index_type(MAX(ocl_node_get_element_count(target), ocl_node_get_element_count(values)));
}

/* Whether the intermediate results of `op` need more precision than `type` has. */
static bool should_widen(ocl_dtype type, ocl_op op)
{
	return ocl_dtype_is_narrow_float(type) && !ocl_op_is_extremum(op);
}

static ocl_cached_kernel *compile_kernel(
	const ocl_node *target, const ocl_node *indices, const ocl_node *values, ocl_op op, bool is_sorted)
{
	ocl_dtype type = target->type, function_type = type == OCL_BOOL ? type : ocl_dtype_get_compute_type(type);
	ocl_function combine = {op, function_type, NULL, 2, (ocl_dtype[]){function_type, function_type}};
	ocl_emitter packing = {0};

	ocl_emit_packing(&packing, type);
	smart_str_0(&packing.source);

	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){target->queue,
			{ocl_kernel_source_indexing_params, ocl_kernel_source_bounds_check, ocl_kernel_source_indexing_common,
				ocl_kernel_source_scatter_reduce},
			get_kernel_index_type(target, values), op != OCL_SCATTER_ASSIGN ? &combine : NULL, NULL},
		"%s#define UNPACK unpack_%s\n#define PACK pack_%s\n#define ELEMENT %s\n#define ACCUMULATOR %s\n"
		"#define MAP_ENTRY %s\n#define IS_ASSIGNMENT %d\n#define IS_SORTED %d\n#define HAS_SINGLE_COLUMN %d\n#define "
		"WIDENS %d",
		ZSTR_VAL(packing.source.s), ocl_dtype_get_name(type), ocl_dtype_get_name(type), ocl_get_storage_type_name(type),
		ocl_get_compute_type_name(type), ocl_get_storage_type_name(indices->type), op == OCL_SCATTER_ASSIGN, is_sorted,
		ocl_shape_count_trailing_elements(&target->shape, 1) == 1, should_widen(type, op));
	smart_str_free(&packing.source);
	return kernel;
}

static ocl_node *allocate_partials(const ocl_node *target, const ocl_node *values)
{
	return ocl_node_allocate(ocl_dtype_get_compute_type(values->type), &values->shape, target->queue);
}

static ocl_indexing_params create_params(const ocl_node *target, const ocl_node *indices)
{
	return (ocl_indexing_params){.axis_length = target->shape.sizes[0],
		.count = ocl_node_get_element_count(indices),
		.row_words = ocl_shape_count_trailing_elements(&target->shape, 1)};
}

static bool reduce_in_order(
	ocl_node *target, ocl_node *indices, ocl_node *values, ocl_op op, ocl_node *status_page, size_t status_offset)
{
	ocl_indexing_params params = create_params(target, indices);
	size_t core_count = ocl_get_capabilities(target->queue)->compute_units;
	size_t tile_count = ocl_ceil_div(ocl_node_get_element_count(values), OCL_SINGLE_ITEM_TILE_SIZE);
	bool is_parallel = params.row_words * ocl_dtype_get_size(target->type) >= MIN_PARALLEL_ROW_BYTES;

	params.task_count = is_parallel ? (size_t) 1 << ocl_ceil_log2(MIN(core_count, tile_count)) : 1;
	params.map_offset = indices->layout.offset;
	params.status_offset = status_offset;

	bool widens = should_widen(target->type, op);
	ocl_node *partials = widens ? allocate_partials(target, values) : NULL;
	ocl_node *first_positions = partials != NULL
		? ocl_node_allocate(get_kernel_index_type(target, values), &(ocl_shape){1, {params.axis_length}}, target->queue)
		: NULL;
	bool is_launched = (!widens || first_positions != NULL)
		&& OCL_LAUNCH_TEMPLATE(target->queue, compile_kernel(target, indices, values, op, false), params, indices,
			values, target, status_page, first_positions, partials);

	ocl_node_release(first_positions);
	ocl_node_release(partials);
	return is_launched;
}

/* Returns how many work-items a pass of the sorted kernel has for each column. */
static size_t count_slots(const ocl_indexing_params *params)
{
	if (params->step > 1) {
		return 2 * ocl_ceil_div(params->count, params->step);
	}
	return params->row_words > 1 ? ocl_ceil_div(params->count, OCL_SCATTER_FAN_IN) : params->count;
}

/* Each byte of a key costs one radix pass. */
static ocl_dtype get_key_type(size_t row_count)
{
	return row_count <= 1 << 8 ? OCL_UCHAR : row_count <= 1 << 16 ? OCL_USHORT : ocl_get_index_type(row_count);
}

bool ocl_scatter_reduce_sorted(ocl_node *target, ocl_node *indices, ocl_node *values, ocl_op op)
{
	ocl_autorelease_pool pool = {0};
	ocl_indexing_params params = create_params(target, indices);
	ocl_dtype row_type = get_key_type(params.axis_length);
	ocl_node *order;
	ocl_node *keys = ocl_autorelease(
		&pool, ocl_astype(ocl_autorelease(&pool, ocl_merge_rows(indices, indices->shape.rank)), row_type));
	ocl_node *rows = ocl_autorelease(
		&pool, ocl_partial_sort_rows(keys, OCL_MAX_ELEMENTS, false, get_kernel_index_type(target, values), &order));
	bool is_sorted = ocl_node_make_contiguous(ocl_autorelease(&pool, order)) && ocl_node_make_contiguous(rows);
	ocl_node *partials = is_sorted ? ocl_autorelease(&pool, allocate_partials(target, values)) : NULL;
	ocl_cached_kernel *kernel = partials != NULL ? compile_kernel(target, rows, values, op, true) : NULL;
	bool is_launched = kernel != NULL;

	for (params.step = 1; is_launched && params.step < MAX(params.count, 2); params.step *= OCL_SCATTER_FAN_IN) {
		params.task_count = ocl_ceil_div(count_slots(&params) * params.row_words, kernel->group_size);
		is_launched = OCL_LAUNCH_TEMPLATE(target->queue, kernel, params, rows, order, values, target, partials);
	}
	ocl_autorelease_pool_drain(&pool, NULL);
	return is_launched;
}

/* OpenCL C 1.2 has only 32-bit atomics, which scatter_atomic.cl also needs for its offsets. */
static bool can_use_atomics(const ocl_node *target, const ocl_node *values, ocl_op op)
{
	return op != OCL_SCATTER_ASSIGN && (target->type == OCL_INT || target->type == OCL_UINT)
		&& get_kernel_index_type(target, values) == OCL_INT;
}

static bool reduce_atomically(ocl_node *target, ocl_node *indices, ocl_node *values, ocl_op op)
{
	ocl_indexing_params params = create_params(target, indices);
	const char *function = op == OCL_OP_add ? "add" : op == OCL_OP_minimum ? "min" : "max";
	cl_uint identity = op == OCL_OP_add ? 0 : ocl_dtype_get_extreme_bits(target->type, op == OCL_OP_minimum);
	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){
			target->queue, {ocl_kernel_source_indexing_params, ocl_kernel_source_scatter_atomic}, OCL_INT, NULL, NULL},
		"#define ATOMIC atomic_%s\n#define IDENTITY %uU\n#define ELEMENT %s\n#define MAP_ENTRY %s", function, identity,
		ocl_dtype_get_name(target->type), ocl_get_storage_type_name(indices->type));

	if (kernel == NULL) {
		return false;
	}
	params.map_offset = indices->layout.offset;
	params.tile_size = ocl_get_tile_size(kernel, ATOMIC_ELEMENTS_PER_ITEM);
	params.task_count = ocl_ceil_div(ocl_node_get_element_count(values), params.tile_size);
	return OCL_LAUNCH_TEMPLATE(target->queue, kernel, params, indices, values, target);
}

/* Returns the real array of the parts of `node`, with `row_count` rows. */
static ocl_node *view_parts(const ocl_node *node, size_t row_count)
{
	ocl_shape shape = {2, {row_count, 2 * ocl_node_get_element_count(node) / row_count}};

	return ocl_node_reinterpret(node, ocl_dtype_get_part_type(node->type), &shape);
}

bool ocl_scatter_reduce(
	ocl_node *target, ocl_node *indices, ocl_node *values, ocl_op op, ocl_node *status_page, size_t status_offset)
{
	/* An addition or assignment treats each part alike */
	if (ocl_dtype_is_complex(target->type)) {
		ocl_autorelease_pool pool = {0};
		ocl_node *target_parts = ocl_autorelease(&pool, view_parts(target, target->shape.sizes[0]));
		ocl_node *value_parts = ocl_autorelease(&pool, view_parts(values, ocl_node_get_element_count(indices)));
		bool is_launched = target_parts != NULL && value_parts != NULL
			&& ocl_scatter_reduce(target_parts, indices, value_parts, op, status_page, status_offset);

		ocl_autorelease_pool_drain(&pool, NULL);
		return is_launched;
	}
	if (ocl_get_capabilities(target->queue)->is_cpu) {
		return reduce_in_order(target, indices, values, op, status_page, status_offset);
	}
	return (can_use_atomics(target, values, op) ? reduce_atomically : ocl_scatter_reduce_sorted)(
		target, indices, values, op);
}
