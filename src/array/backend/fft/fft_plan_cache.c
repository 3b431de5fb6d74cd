#include "array/backend/fft/fft_plan_cache.h"
#include "array/backend/fft/vkfft.h"
#include "runtime/object/driver_guard.h"

#define MAX_PLAN_COUNT 32

/* Tables grow with the length. Plans beyond the first MIN_PLAN_COUNT are evicted above this share of device memory. */
#define MAX_TABLE_SHARE 16
#define MIN_PLAN_COUNT 2

typedef struct ocl_fft_plan_cache {
	uint32_t count;
	ocl_fft_plan *plans[MAX_PLAN_COUNT + 1]; /* most recently used first */
} ocl_fft_plan_cache;

static void evict_from(ocl_fft_plan_cache *cache, uint32_t index)
{
	while (cache->count > index) {
		ocl_fft_plan_free(cache->plans[--cache->count]);
	}
}

static void free_cache(ocl_object *queue)
{
	ocl_fft_plan_cache *cache = ((ocl_queue_state *) queue->user_data)->fft_plans;

	evict_from(cache, 0);
	pefree(cache, true);
}

static ocl_fft_plan_cache *get_cache(ocl_queue *queue)
{
	ocl_queue_state *queue_state = ocl_get_queue_state(queue);

	if (queue_state->fft_plans == NULL) {
		queue_state->fft_plans = pecalloc(1, sizeof(ocl_fft_plan_cache), true);
		ocl_object_add_destructor(&queue->object, free_cache);
	}
	return queue_state->fft_plans;
}

static bool is_same_problem(const ocl_fft_problem *first, const ocl_fft_problem *second)
{
	return first->length == second->length && first->row_count == second->row_count
		&& first->column_count == second->column_count && first->is_double == second->is_double
		&& first->is_real == second->is_real && first->is_inverse == second->is_inverse
		&& first->divides_by_length == second->divides_by_length
		&& first->has_64_bit_indices == second->has_64_bit_indices
		&& first->has_volatile_indices == second->has_volatile_indices;
}

static void move_to_front(ocl_fft_plan_cache *cache, uint32_t index, ocl_fft_plan *plan)
{
	for (; index > 0; index--) {
		cache->plans[index] = cache->plans[index - 1];
	}
	cache->plans[0] = plan;
}

static void trim_cache(ocl_fft_plan_cache *cache, size_t max_table_bytes)
{
	size_t table_bytes = 0;

	for (uint32_t i = 0; i < cache->count; i++) {
		table_bytes += cache->plans[i]->table_bytes;
		if (i == MAX_PLAN_COUNT || (i >= MIN_PLAN_COUNT && table_bytes > max_table_bytes)) {
			evict_from(cache, i);
		}
	}
}

ocl_fft_plan *ocl_fft_plan_cache_find_or_create(ocl_queue *queue, const ocl_fft_problem *problem)
{
	ocl_fft_plan_cache *cache = get_cache(queue);

	for (uint32_t i = 0; i < cache->count; i++) {
		if (is_same_problem(&cache->plans[i]->problem, problem)) {
			move_to_front(cache, i, cache->plans[i]);
			return cache->plans[0];
		}
	}

	ocl_fft_plan *plan =
		ocl_process_check() && ocl_check_not_lost(queue) ? ocl_vkfft_create_plan(queue, problem) : NULL;
	if (plan != NULL) {
		move_to_front(cache, cache->count++, plan);
		trim_cache(cache, ocl_get_capabilities(queue)->global_memory_bytes / MAX_TABLE_SHARE);
	}
	return plan;
}
