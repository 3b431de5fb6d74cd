/* Tasks, the units of a schedule. A task is one fusion group or one primitive, and stores at least one result. */

#ifndef OCL_ARRAY_SCHEDULE_TASK_H
#define OCL_ARRAY_SCHEDULE_TASK_H

#include "array/codegen/fusion_group.h"
#include "array/schedule/analysis.h"

typedef struct ocl_task ocl_task;

/* A task's use of a node's elements, which it either computes or loads. */
typedef struct ocl_value {
	ocl_node *node;
	ocl_task *task;
	/* Maps the task's indices to row-major indices of the node. NULL if the task needs only the node's buffer. */
	const ocl_layout *map;
	struct ocl_value *next; /* of the same node */
	struct ocl_value *next_computed; /* of the same task */
	struct ocl_value *original; /* the equal value of a merged task, which replaces this one */
	struct ocl_value **inputs; /* of a computed value */
	uint8_t input_count;
	bool is_computed;
	uint8_t instruction_number; /* the index plus 1, once it is lowered */
} ocl_value;

/* A result that goes to a new buffer for `node`, to a slice of the result of `concatenation`, or to `buffer`. */
typedef struct ocl_task_output {
	struct ocl_task_output *next;
	ocl_value *value;
	ocl_node *node;
	ocl_task *concatenation;
	ocl_device_buffer *buffer;
	const ocl_layout *layout;
	bool is_per_row;
} ocl_task_output;

typedef struct ocl_dependency {
	struct ocl_dependency *next;
	ocl_task *producer;
} ocl_dependency;

typedef enum {
	OCL_TASK_ELEMENTWISE,
	OCL_TASK_ROW, /* element-wise nodes and reductions along rows that fit on chip */
	OCL_TASK_EPILOGUE, /* a product and the element-wise nodes after it */
	OCL_TASK_REDUCE, /* sibling reductions and their prologue */
	OCL_TASK_OPAQUE, /* a primitive and its prologue, which is the only output */
	OCL_TASK_CONCATENATE, /* launches nothing; other tasks have written its slices */
	OCL_TASK_EMPTY, /* allocates an array without elements */
} ocl_task_kind;

/* The size of one iteration of the loop that a task unrolls, measured between the nodes of one call site. */
typedef struct {
	uint32_t call_site_order;
	const ocl_node *last_node; /* that was checked, since a node may be checked twice */
	uint32_t start_instruction_count, start_operand_count; /* of the task, where the iteration starts */
	uint32_t instruction_count;
	uint32_t count; /* of iterations so far */
	bool is_irregular;
} ocl_loop_period;

struct ocl_task {
	ocl_task_kind kind;
	ocl_node *primitive; /* the node that determines a kind other than element-wise or row */
	ocl_queue *queue;
	ocl_shape shape;
	size_t element_count;
	const ocl_layout *identity_map;
	ocl_task_output *outputs;
	ocl_value *computed_values;
	ocl_device_buffer *buffer; /* of a concatenation; an owned reference */

	uint32_t output_count, instruction_count;
	uint32_t operand_count; /* the outputs, and the values that are not computed, or not yet */
	uint32_t operation_count; /* the instructions that need no parameter */
	uint32_t reserved_count; /* of values that are being checked together */
	size_t input_bytes; /* of the lazy primitives that it reads, which all exist at the same time */
	uint64_t sources; /* of its outputs; see ocl_vertex */

	ocl_loop_period period;
	bool is_closed; /* it has no room for another iteration of a loop */
	bool forbids_unrolling;

	/* A task has a higher level than each of its consumers, so there is no path between tasks of equal level */
	uint32_t level, min_producer_level;
	ocl_dependency *dependencies;
	ocl_task *merged_into;

	ocl_task *next; /* in program order */
	ocl_task *waiting_consumer;
	bool is_started;
};

typedef struct {
	ocl_analysis analysis;
	ocl_task *tasks;
} ocl_schedule;

static inline void *ocl_schedule_allocate(ocl_schedule *schedule, size_t size)
{
	return zend_arena_alloc(&schedule->analysis.arena, size);
}

const ocl_layout *ocl_schedule_copy_layout(ocl_schedule *schedule, const ocl_layout *layout);

/* Creates a task before all others in program order. */
ocl_task *ocl_task_create(ocl_schedule *schedule, ocl_task_kind kind, ocl_queue *queue, const ocl_shape *shape);
void ocl_task_set_shape(ocl_schedule *schedule, ocl_task *task, const ocl_shape *shape);

/* Follows merges. */
static inline ocl_task *ocl_task_resolve(ocl_task *task)
{
	while (task->merged_into != NULL) {
		task = task->merged_into;
	}
	return task;
}

void ocl_task_add_output(ocl_schedule *schedule, ocl_task *task, ocl_task_output output);

/* Raises the level of `producer`, which must not have producers of a lower level, above that of `consumer`. */
void ocl_task_add_dependency(ocl_schedule *schedule, ocl_task *consumer, ocl_task *producer);

/* Whether `task`, as a task of `kind`, has room for that many more instructions and operands. */
bool ocl_task_has_room(const ocl_task *task, ocl_task_kind kind, uint32_t instruction_count, uint32_t operand_count);

/* Merges the tasks that use `vertex` in the same way and can share a kernel, and removes duplicate values. Returns the
 * number of values that remain. */
uint32_t ocl_merge_consumers(ocl_vertex *vertex);

/* Returns the value of `node` in `task`, which is loaded until the scheduler reaches the node. */
ocl_value *ocl_task_use_node(ocl_schedule *schedule, ocl_task *task, ocl_node *node, const ocl_layout *map);

/* Sets `*map` and `*node`, an input of a node of `shape` that has the map `*map`, to the map and node that its task
 * reads: it applies broadcasting, and looks through a view. Returns false if strides cannot express the map. */
bool ocl_task_map_input(
	ocl_schedule *schedule, const ocl_task *task, const ocl_shape *shape, ocl_node **node, const ocl_layout **map);

#endif
