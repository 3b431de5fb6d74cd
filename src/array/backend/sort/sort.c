/* Chooses and launches the sort kernels: selection to shorten rows for top-k, then a network, rank or radix sort. */

#include "array/graph/primitives/sort.h"
#include "array/backend/primitives.h"
#include "array/backend/row_input.h"
#include "array/backend/sort/sort_params.h"
#include "array/graph/primitives/scan.h"
#include "array/graph/materialize.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_sort_params[];
extern const char ocl_kernel_source_radix_key[];
extern const char ocl_kernel_source_radix_histogram[];
extern const char ocl_kernel_source_radix_scatter[];
extern const char ocl_kernel_source_radix_select[];
extern const char ocl_kernel_source_rank_sort[];
extern const char ocl_kernel_source_network_sort[];
extern const char ocl_kernel_source_block_select[];

#define RADIX_BITS 8

/* For long rows of 32- or 64-bit keys, a CPU gains more from fewer passes than it loses to more output streams */
#define CPU_LONG_ROW_RADIX_BITS 11

/* Up to this row length, comparing all pairs is faster than radix sort. On a CPU the limit scales with the key size. */
#define MAX_RANK_SORT_LENGTH 256
#define CPU_RANK_SORT_LENGTH_PER_KEY_BYTE 64

/* A work-item's share of a tile is limited by local memory, some of which warp_match_byte() needs without PTX */
#define MAX_ELEMENTS_PER_ITEM 24
#define LOCAL_BYTES_PER_ITEM 48
#define LOCAL_BYTES_PER_ITEM_WITH_PTX 128

/* A short row gets a smaller share, so that more work-groups fit a compute unit */
#define MIN_ELEMENTS_PER_ITEM 4

/* From this row length, a CPU uses CPU_LONG_ROW_RADIX_BITS, and a GPU pads the last tile to full size if it also moves
 * indices. Without indices the padding is slower. */
#define MIN_LONG_ROW_LENGTH 65536

#define MIN_CHUNKS_PER_COMPUTE_UNIT 8
#define MAX_CHUNK_LENGTH ((size_t) 1 << 29)

/* A pass of radix select or block select keeps at most one element in this many */
#define MIN_SELECT_RATIO 16
#define MIN_BLOCK_SELECT_RATIO 8
#define SELECT_ELEMENTS_PER_ITEM 16

/* At the first level of block select, whose selected blocks are read again */
#define BLOCKS_PER_SELECTED_BLOCK 4

/* A CPU sorts rows up to this length without selecting first */
#define CPU_MAX_FULL_SORT_LENGTH 96

/* For a larger k, chunks are so long that selection pays only if there is one for every compute unit */
#define MAX_SMALL_K 4096

/* Keeps the digit counts of a chunk within a uint */
#define MAX_SELECT_K ((size_t) 1 << 24)

typedef struct {
	ocl_row_input values;
	ocl_node *indices; /* owned; NULL until the first pass */
	bool has_indices;
	bool is_last_pass; /* set before that pass is launched */
	bool runs_all_passes; /* the radix sort takes one launch */
	size_t k; /* the length of the result's rows */
	ocl_dtype result_index_type;
	ocl_queue *queue;
	ocl_dtype type;
	ocl_dtype index_type; /* stays the same when selection shortens the rows */
	size_t row_count;
	size_t max_rank_sort_length;
	uint32_t radix_bits;
	ocl_sort_params params;
} sort_state;

/* Runs one or more passes. */
typedef bool (*sort_algorithm)(sort_state *state);

static uint32_t get_elements_per_item(const sort_state *state)
{
	size_t element_size =
		ocl_dtype_get_size(state->type) + (state->has_indices ? ocl_dtype_get_size(state->index_type) : 0);
	size_t local_bytes = ocl_uses_inline_ptx(state->queue) ? LOCAL_BYTES_PER_ITEM_WITH_PTX : LOCAL_BYTES_PER_ITEM;
	size_t row_share = ocl_ceil_div(state->params.row_length, ocl_get_capabilities(state->queue)->max_group_size);
	size_t max_share = MAX((size_t) 1 << ocl_ceil_log2(row_share), MIN_ELEMENTS_PER_ITEM);

	return MIN(MIN(local_bytes / element_size, MAX_ELEMENTS_PER_ITEM), max_share);
}

static ocl_cached_kernel *compile_sort_kernel(const sort_state *state, const char *source)
{
	/* Only radix_scatter.cl depends on these settings, so the other kernels are compiled once for all of them */
	bool is_scatter = source == ocl_kernel_source_radix_scatter;
	bool has_indices = is_scatter && state->has_indices;
	bool converts_output = !is_scatter
		|| (has_indices && state->is_last_pass
			&& (state->k < state->params.row_length || state->result_index_type != state->index_type));
	bool is_long_row =
		has_indices && !ocl_get_capabilities(state->queue)->is_cpu && state->params.row_length >= MIN_LONG_ROW_LENGTH;

	return ocl_kernel_template_compile(
		&(ocl_kernel_template){state->queue,
			{ocl_kernel_source_row_input, ocl_kernel_source_sort_params, ocl_kernel_source_radix_key, source},
			state->index_type, NULL, state->values.plan},
		"#define INPUT BITS\n#define BITS %s\n#define IS_FLOATING %d\n#define IS_BOOL %d\n#define HAS_INDICES %d\n"
		"#define ELEMENTS_PER_ITEM %u\n#define IS_LONG_ROW %d\n#define CONVERTS_OUTPUT %d\n#define RADIX %d\n"
		"#define RUNS_ALL_PASSES %d",
		ocl_get_unsigned_type_name(ocl_dtype_get_size(state->type)), ocl_dtype_is_floating(state->type),
		state->type == OCL_BOOL, has_indices, is_scatter ? get_elements_per_item(state) : 0, is_long_row,
		converts_output, 1 << state->radix_bits, state->runs_all_passes);
}

static void partition_into_chunks(sort_state *state, size_t chunk_length)
{
	state->params.chunk_length = chunk_length;
	state->params.chunks_per_row = ocl_ceil_div(state->params.row_length, chunk_length);
	state->params.task_count = state->row_count * state->params.chunks_per_row;
}

/* Launches `kernel`, and replaces the values and indices of `state` by its outputs, with rows of `output_length`. */
static bool launch_pass(sort_state *state, ocl_cached_kernel *kernel, size_t output_length, ocl_node *bucket_ends)
{
	ocl_shape shape = {2, {state->row_count, output_length}};
	ocl_dtype index_type = state->is_last_pass ? state->result_index_type : state->index_type;

	state->params.output_length = output_length;
	state->params.has_long_indices = index_type == OCL_LONG;

	ocl_node *values = ocl_node_allocate(state->type, &shape, state->queue);
	ocl_node *indices =
		values != NULL && state->has_indices ? ocl_node_allocate(index_type, &shape, state->queue) : NULL;
	bool is_launched = values != NULL && (indices != NULL || !state->has_indices)
		&& OCL_LAUNCH_ON_ROWS(&state->values, kernel, state->params, state->indices, values, indices, bucket_ends);

	ocl_node_release(state->values.node);
	ocl_node_release(state->indices);
	state->values = (ocl_row_input){.node = values};
	state->indices = indices;
	state->params.row_length = output_length;
	return is_launched;
}

static bool run_rank_sort(sort_state *state)
{
	ocl_cached_kernel *kernel = compile_sort_kernel(state, ocl_kernel_source_rank_sort);
	ocl_sort_params *params = &state->params;

	if (kernel == NULL) {
		return false;
	}

	size_t vectors_per_task = MAX(kernel->group_size, OCL_MIN_RANK_SORT_VECTORS_PER_TASK);
	size_t vectors_per_row = ocl_ceil_div(params->row_length, ocl_get_capabilities(state->queue)->width);

	params->row_count = state->row_count;
	params->rows_per_task = vectors_per_task / vectors_per_row;
	params->task_count = ocl_ceil_div(state->row_count, params->rows_per_task);
	state->is_last_pass = true;
	return launch_pass(state, kernel, state->k, NULL);
}

static bool run_network_sort(sort_state *state)
{
	ocl_cached_kernel *kernel = compile_sort_kernel(state, ocl_kernel_source_network_sort);
	ocl_sort_params *params = &state->params;

	params->row_count = state->row_count;
	params->rows_per_task = ocl_round_up(
		ocl_ceil_div(OCL_SINGLE_ITEM_TILE_SIZE, params->row_length), ocl_get_capabilities(state->queue)->width);
	params->task_count = ocl_ceil_div(state->row_count, params->rows_per_task);
	state->is_last_pass = true;
	return kernel != NULL && launch_pass(state, kernel, state->k, NULL);
}

/* Returns, for each row, digit and chunk, the end offset of that bucket in the output of the current radix pass. */
static ocl_node *compute_bucket_ends(sort_state *state)
{
	ocl_cached_kernel *kernel = compile_sort_kernel(state, ocl_kernel_source_radix_histogram);
	ocl_shape shape = {2, {state->row_count, state->params.chunks_per_row << state->radix_bits}};
	ocl_node *counts = kernel != NULL ? ocl_node_allocate(state->index_type, &shape, state->queue) : NULL;
	ocl_node *bucket_ends = NULL;

	if (counts != NULL && OCL_LAUNCH_ON_ROWS(&state->values, kernel, state->params, counts)) {
		bucket_ends = ocl_cumsum_rows(counts, state->index_type);
	}
	ocl_node_release(counts);
	if (!ocl_node_make_contiguous(bucket_ends)) {
		ocl_node_assign(&bucket_ends, NULL);
	}
	return bucket_ends;
}

static bool run_radix_pass(sort_state *state)
{
	ocl_cached_kernel *kernel = compile_sort_kernel(state, ocl_kernel_source_radix_scatter);
	size_t compute_units = ocl_get_capabilities(state->queue)->compute_units;
	ocl_sort_params *params = &state->params;

	if (kernel == NULL) {
		return false;
	}

	/* More chunks balance the load, but each adds a histogram, which costs a smaller work-group relatively more. With a
	 * work-item for each digit, a chunk is one tile, so that the kernel has no loop to hold registers. */
	size_t tile_size = ocl_get_tile_size(kernel, get_elements_per_item(state));
	size_t tile_count = state->row_count * ocl_ceil_div(params->row_length, tile_size);
	size_t tiles_per_chunk = kernel->group_size >= 1U << state->radix_bits
		? 1
		: ocl_ceil_div(tile_count, compute_units * MAX(kernel->group_size, MIN_CHUNKS_PER_COMPUTE_UNIT));
	partition_into_chunks(state, MIN(tile_size * tiles_per_chunk, MAX_CHUNK_LENGTH));

	bool needs_histogram = params->row_length > tile_size;
	ocl_node *bucket_ends = needs_histogram ? compute_bucket_ends(state) : NULL;
	bool is_launched = (bucket_ends != NULL || !needs_histogram)
		&& launch_pass(state, kernel, state->is_last_pass ? state->k : params->row_length, bucket_ends);

	ocl_node_release(bucket_ends);
	return is_launched;
}

static bool run_radix_sort(sort_state *state)
{
	if (ocl_get_capabilities(state->queue)->is_cpu && state->params.row_length >= MIN_LONG_ROW_LENGTH
		&& ocl_dtype_get_size(state->type) >= sizeof(cl_int)) {
		state->radix_bits = CPU_LONG_ROW_RADIX_BITS;
	}
	for (state->params.shift = 0; !state->is_last_pass; state->params.shift += state->radix_bits) {
		state->is_last_pass = state->params.shift + state->radix_bits >= CHAR_BIT * ocl_dtype_get_size(state->type);
		if (!run_radix_pass(state)) {
			return false;
		}
	}
	return true;
}

static bool fits_one_tile(const sort_state *state, size_t group_size)
{
	return group_size > 1 && state->params.row_length <= group_size * get_elements_per_item(state);
}

static bool run_radix_sort_in_tiles(sort_state *state)
{
	state->runs_all_passes = state->is_last_pass = true;

	ocl_cached_kernel *kernel = compile_sort_kernel(state, ocl_kernel_source_radix_scatter);
	if (kernel == NULL) {
		return false;
	}
	if (!fits_one_tile(state, kernel->group_size)) {
		state->runs_all_passes = state->is_last_pass = false;
		return run_radix_sort(state);
	}
	partition_into_chunks(state, state->params.row_length);
	return launch_pass(state, kernel, state->k, NULL);
}

/* Shortens each row to the `k` elements of each of its chunks that sort first. */
static bool launch_selection(sort_state *state, ocl_cached_kernel *kernel)
{
	size_t last_chunk = state->params.chunks_per_row - 1;
	size_t last_chunk_length = state->params.row_length - last_chunk * state->params.chunk_length;

	state->params.k = state->k;
	return launch_pass(state, kernel, last_chunk * state->k + MIN(state->k, last_chunk_length), NULL);
}

static bool run_radix_select(sort_state *state)
{
	ocl_cached_kernel *kernel = compile_sort_kernel(state, ocl_kernel_source_radix_select);

	if (kernel == NULL) {
		return false;
	}
	partition_into_chunks(state, MAX(ocl_get_tile_size(kernel, SELECT_ELEMENTS_PER_ITEM), state->k * MIN_SELECT_RATIO));
	return launch_selection(state, kernel);
}

static bool run_block_select(sort_state *state)
{
	ocl_cached_kernel *kernel = compile_sort_kernel(state, ocl_kernel_source_block_select);
	ocl_sort_params *params = &state->params;

	if (kernel == NULL) {
		return false;
	}

	/* A row is split only to occupy every compute unit, since its chunks need another pass */
	size_t min_chunk_count = ocl_get_capabilities(state->queue)->compute_units * MIN_CHUNKS_PER_COMPUTE_UNIT;
	size_t tile_size = MAX(ocl_get_tile_size(kernel, SELECT_ELEMENTS_PER_ITEM), state->k * MIN_SELECT_RATIO);
	size_t tiles_per_chunk =
		ocl_ceil_div(ocl_ceil_div(params->row_length, tile_size), ocl_ceil_div(min_chunk_count, state->row_count));
	partition_into_chunks(state, tiles_per_chunk * tile_size);

	size_t max_block_count = BLOCKS_PER_SELECTED_BLOCK * MAX(state->k, OCL_MAX_BLOCK_SELECT_K);
	params->block_length = OCL_BLOCK_FAN_OUT;
	while (params->block_length * max_block_count < MIN(params->chunk_length, params->row_length)) {
		params->block_length *= 2;
	}
	state->is_last_pass = params->chunks_per_row == 1;
	return launch_selection(state, kernel);
}

static bool should_use_network(const sort_state *state)
{
	/* By key size. Radix sort is faster for longer rows. */
	static const size_t max_lengths[sizeof(cl_long) + 1] = {[1] = 128, [2] = 256, [4] = OCL_MAX_NETWORK_SORT_LENGTH};
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(state->queue);

	return capabilities->is_cpu && state->row_count >= capabilities->width
		&& state->params.row_length <= max_lengths[ocl_dtype_get_size(state->type)];
}

static bool should_use_block_select(const sort_state *state)
{
	size_t row_length = state->params.row_length, k = state->k;

	if (k <= OCL_MAX_BLOCK_SELECT_K) {
		return row_length >= k * MIN_BLOCK_SELECT_RATIO;
	}
	/* Its insertion sorts must cost less than the additional passes of radix select */
	return ocl_get_capabilities(state->queue)->is_cpu && k <= OCL_MAX_CPU_BLOCK_SELECT_K && row_length >= k * k / 3;
}

static sort_algorithm choose_algorithm(const sort_state *state)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(state->queue);
	size_t row_length = state->params.row_length, k = state->k;
	size_t chunks_per_row = row_length / (k * MIN_SELECT_RATIO);

	if (row_length > (capabilities->is_cpu ? CPU_MAX_FULL_SORT_LENGTH : MAX_RANK_SORT_LENGTH)) {
		if (should_use_block_select(state)) {
			return run_block_select;
		}
		if (chunks_per_row > 0 && k <= MAX_SELECT_K
			&& (k <= MAX_SMALL_K || state->row_count * chunks_per_row >= capabilities->compute_units)) {
			return run_radix_select;
		}
	}
	if (should_use_network(state)) {
		return run_network_sort;
	}
	if (row_length <= state->max_rank_sort_length) {
		return run_rank_sort;
	}
	return fits_one_tile(state, capabilities->max_group_size) ? run_radix_sort_in_tiles : run_radix_sort;
}

static sort_state create_sort_state(const ocl_primitive_call *call)
{
	const ocl_fusion_group *prologue = call->group;
	ocl_dtype type = ocl_get_output_instruction(prologue, 0)->type;
	size_t key_size = ocl_dtype_get_size(type);
	uint64_t sign_bit = ocl_dtype_is_signed(type) ? (uint64_t) 1 << (CHAR_BIT * key_size - 1) : 0;
	size_t element_count = ocl_shape_get_element_count(&prologue->shape);
	size_t row_length = prologue->shape.sizes[prologue->shape.rank - 1], k = ocl_get_row_length(call->node);
	size_t row_count = element_count / row_length;
	size_t max_rank_sort_length = ocl_get_capabilities(prologue->queue)->is_cpu
		? MIN(CPU_RANK_SORT_LENGTH_PER_KEY_BYTE * key_size, MAX_RANK_SORT_LENGTH)
		: MAX_RANK_SORT_LENGTH;
	size_t bucket_count = row_length > max_rank_sort_length ? row_count << RADIX_BITS : 0;

	return (sort_state){
		.has_indices = call->outputs[1] != NULL || k < row_length,
		.k = k,
		.result_index_type = call->outputs[1] != NULL ? call->outputs[1]->type : OCL_LONG,
		.queue = prologue->queue,
		.type = type,
		.index_type = ocl_get_index_type(MAX(element_count, bucket_count)),
		.row_count = row_count,
		.max_rank_sort_length = max_rank_sort_length,
		.radix_bits = RADIX_BITS,
		.params = {.row_length = row_length,
			.key_xor_mask = call->node->attributes.is_descending ? ~sign_bit : sign_bit,
			.infinity_bits = ocl_dtype_get_extreme_bits(type, true)},
	};
}

bool ocl_run_sort(ocl_primitive_call *call)
{
	sort_state state = create_sort_state(call);
	sort_algorithm first_algorithm = choose_algorithm(&state);
	ocl_plan plan;

	bool may_reread = first_algorithm == run_radix_sort || first_algorithm == run_radix_sort_in_tiles
		|| first_algorithm == run_radix_select;
	bool has_succeeded = ocl_row_input_init(&state.values, call->group, &plan, may_reread);
	state.index_type = ocl_row_input_choose_index_type(&state.values, state.index_type);
	while (has_succeeded && !state.is_last_pass) {
		has_succeeded = choose_algorithm(&state)(&state);
	}

	ocl_node *results[] = {state.values.node, state.indices};
	for (size_t i = 0; i < OCL_COUNT(results); i++) {
		if (has_succeeded && call->outputs[i] != NULL) {
			call->results[i] = results[i];
		} else {
			ocl_node_release(results[i]);
		}
	}
	return has_succeeded;
}
