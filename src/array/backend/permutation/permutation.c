/* Derives the grid and the keys of permutation.cl, and launches it. */

#include "array/graph/primitives/permutation.h"
#include "array/backend/kernel_template.h"
#include "array/backend/permutation/permutation_params.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_permutation_params[];
extern const char ocl_kernel_source_permutation[];

/* A smaller grid would need too many rounds */
#define MIN_COLUMN_BITS 3

/* Two cells keep their difference through two rounds with a probability of about one over the grid's side. There are
 * enough rounds to bring that probability below 2^-40. */
#define DECORRELATION_BITS 40

_Static_assert(DECORRELATION_BITS / MIN_COLUMN_BITS + 2 <= OCL_MAX_PERMUTATION_KEY_COUNT, "the keys must fit");

/* SplitMix64, from Steele et al., "Fast splittable pseudorandom number generators" */
static uint64_t generate_key(uint64_t *state)
{
	uint64_t key = *state += UINT64_C(0x9e3779b97f4a7c15);

	key = (key ^ key >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	key = (key ^ key >> 27) * UINT64_C(0x94d049bb133111eb);
	return key ^ key >> 31;
}

static bool launch_kernel(ocl_node *result, uint64_t seed, size_t count)
{
	ocl_queue *queue = result->queue;
	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){queue, {ocl_kernel_source_permutation_params, ocl_kernel_source_permutation},
			ocl_get_index_type(count), NULL, NULL},
		"%s", "");
	ocl_permutation_params params = {.count = count, .column_bits = MAX(ocl_ceil_log2(count) / 2, MIN_COLUMN_BITS)};

	if (kernel == NULL) {
		return false;
	}
	params.tile_size = ocl_get_tile_size(kernel, ocl_get_capabilities(queue)->width);
	params.task_count = ocl_ceil_div(count, params.tile_size);
	params.row_count = MAX(ocl_ceil_div(count, (size_t) 1 << params.column_bits), (size_t) 1 << MIN_COLUMN_BITS);
	params.row_bits = ocl_ceil_log2(params.row_count);
	params.key_count = ocl_ceil_div(DECORRELATION_BITS, params.column_bits) + 1;
	for (size_t i = 0; i < params.key_count; i++) {
		params.keys[i] = generate_key(&seed);
	}
	return OCL_LAUNCH_TEMPLATE(queue, kernel, params, result);
}

ocl_node *ocl_generate_permutation(uint64_t seed, size_t count, ocl_queue *queue)
{
	ocl_node *result = ocl_node_allocate(OCL_LONG, &(ocl_shape){1, {count}}, queue);

	if (result != NULL && count > 0 && !launch_kernel(result, seed, count)) {
		ocl_node_assign(&result, NULL);
	}
	return result;
}
