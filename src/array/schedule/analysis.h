/* Sorts the lazy part of a graph, and derives the facts about each node that fusion depends on. */

#ifndef OCL_ARRAY_SCHEDULE_ANALYSIS_H
#define OCL_ARRAY_SCHEDULE_ANALYSIS_H

#include "array/graph/node.h"

#include "zend_arena.h"

/* One schedule's view of a node. A node's "expression" is the node and the element-wise nodes and views below it that a
 * kernel could compute with it. */
typedef struct ocl_vertex {
	ocl_node *node;
	size_t element_count;
	struct ocl_vertex *previous, *next; /* in topological order; while sorting, the children in a heap */
	struct ocl_value *values; /* the uses by tasks, most recent first */
	uint32_t use_count; /* by nodes of this schedule */

	bool is_output;
	bool is_referenced; /* from outside the schedule, directly or through a view */
	bool needs_buffer; /* it is an output, or an input of a primitive with its own kernels */
	bool must_store; /* it needs a buffer, or would be too costly to compute again for a later schedule */

	/* Of the expression */
	uint32_t load_count; /* an upper bound for the full-size arrays that it reads */
	uint32_t cost; /* an upper bound for its arithmetic, in additions */
	uint64_t sources; /* a Bloom filter of the full-size arrays that it derives from element by element */
	bool was_computed; /* in part, by an earlier schedule */
	bool reads_product;
	bool reads_row_reduction;
	bool has_strided_rows;
} ocl_vertex;

typedef struct {
	zend_arena *arena;
	uint64_t id;
	uint32_t vertex_count;
	bool is_memory_full; /* an allocation has failed, so nothing is stored only for reuse */
	bool stores_for_reuse;
	ocl_vertex *heap;
	ocl_vertex *leaves; /* linked by `previous` */
	ocl_vertex *first, *last; /* of the other vertices */
} ocl_analysis;

void ocl_analysis_init(ocl_analysis *analysis, bool is_memory_full);

/* Adds a node to start from. An output is materialized; any other root is only read. */
void ocl_analysis_add_root(ocl_analysis *analysis, ocl_node *node, bool is_output);

void ocl_analysis_run(ocl_analysis *analysis);

static inline ocl_vertex *ocl_get_vertex(const ocl_node *node)
{
	return node->scheduler.vertex;
}

/* The largest node that is stored only to be reused takes this share of the device's memory */
#define OCL_REUSE_MEMORY_DIVISOR 16

/* Whether `node` takes at most 1/`divisor` of the device's memory. */
static inline bool ocl_fits_memory_share(const ocl_node *node, size_t divisor)
{
	return ocl_node_get_byte_size(node) <= ocl_get_capabilities(node->queue)->global_memory_bytes / divisor;
}

/* Whether `node` is a reduction that a row kernel can compute. */
bool ocl_is_row_reduction(const ocl_node *node);

/* The cost of a division or a math function */
#define OCL_FUNCTION_COST 4

/* An expression of at most this cost is bound by memory bandwidth. */
#define OCL_MAX_CHEAP_COST 12

#endif
