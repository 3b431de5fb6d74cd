/* The array engine's state for one PHP thread. */

#ifndef OCL_ARRAY_GLOBALS_H
#define OCL_ARRAY_GLOBALS_H

#include "runtime/object/globals.h"

/* When schedule/retention.c next collects. All zeros mean at once. */
typedef struct {
	size_t min_used_bytes; /* since the last collection */
	size_t max_growth_bytes;
	uint64_t max_created_node_count;
} ocl_collection_trigger;

typedef struct {
	uint64_t launch_count; /* kernels, fills and library calls */
	uint64_t compile_count;
	uint64_t binary_cache_hit_count;
	uint64_t created_node_count;
	uint64_t schedule_count;
	HashTable call_sites; /* by hash; see schedule/loops.c */
	HashTable *dry_run_kernels; /* the kernel cache's misses, by key; NULL outside a dry run */
	ocl_collection_trigger collection_trigger;
	struct ocl_node *status_page; /* an owned reference to the page of the latest bounds check, or NULL */
	uint32_t used_status_slot_count;
	ocl_list nodes; /* all live nodes of the request */
	ocl_list queue_states; /* the default queue's outlives the request */
	HashTable persistent_arrays;
} ocl_array_globals;

#define OCL_ARRAY_G(name) (((ocl_array_globals *) OCL_G(user_data))->name)

#endif
