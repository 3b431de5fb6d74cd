/* The computation graph. Every operation adds a lazy node. A node's value never changes, though materializing it
 * replaces its inputs by a buffer.
 *
 * Ownership: node arguments are borrowed, and a returned node is a new reference.
 * Errors: a function that fails throws, and returns NULL or false. Graph builders and primitives also return NULL for
 * a NULL node argument, so that a chain of calls needs one check at its end. None of them runs PHP code. */

#ifndef OCL_ARRAY_GRAPH_NODE_H
#define OCL_ARRAY_GRAPH_NODE_H

#include "array/globals.h"
#include "array/device/capabilities.h"
#include "array/graph/primitive.h"
#include "array/graph/shape.h"

/* Of an element-wise node */
#define OCL_MAX_INPUTS 16

typedef struct ocl_bounds_check_set ocl_bounds_check_set;
typedef struct ocl_device_buffer ocl_device_buffer;
typedef struct ocl_node ocl_node;

/* What the scheduler remembers about a node. */
typedef struct {
	uint64_t schedule_id;
	struct ocl_vertex *vertex; /* valid while the schedule of `schedule_id` is being built */
	uint32_t call_site_order;
	bool was_computed; /* by a kernel that did not store it */
	bool ends_iteration; /* a loop carries its value to the next iteration */
	bool forbids_unrolling; /* must not share a kernel with another iteration */
	bool forbids_row_kernel;
	bool has_build_error; /* so only the script evaluates it again */
} ocl_scheduler_state;

/* Valid during one traversal of all nodes, by schedule/retention.c or schedule/readers.c. */
typedef struct {
	float byte_share, node_share; /* of the buffers and nodes that the node keeps alive */
	uint32_t use_count; /* by other nodes */
	bool is_marked;
} ocl_retention_state;

/* A node owns a reference to its queue, its buffer, its text, its bounds checks and each of its inputs. A large graph
 * is bound by cache misses, so the fields are ordered from the least used to the most. */
struct ocl_node {
	ocl_retention_state retention;
	ocl_attributes attributes;
	ocl_layout layout; /* of a leaf or a view */
	ocl_shape shape;
	ocl_list link; /* in OCL_ARRAY_G(nodes) */
	ocl_queue *queue;
	ocl_device_buffer *buffer; /* of OCL_OP_BUFFER */
	zend_string *text; /* the parameter list and function body of a custom operation or reducer */
	ocl_node *sibling; /* a weak reference to the other output of a primitive that has two */
	ocl_bounds_check_set *bounds_checks; /* that the value depends on, or NULL; materialization keeps them */
	uint64_t bits; /* the real value of a constant, the seed of OCL_OP_RANDOM, or the bound of OCL_OP_NORMALIZE_INDEX */
	uint32_t rng_subsequence; /* selects one of the seed's independent random sequences */
	uint8_t output_index;

	uint64_t sequence_number; /* the order of creation, which is a topological order */
	size_t source_element_count; /* of the largest array that the node is computed from element by element */
	uint32_t depth; /* an upper bound for the longest chain of lazy nodes that ends here */
	uint32_t call_site; /* a hash of the PHP call stack that created the node, or 0 for a temporary of a backend */
	ocl_scheduler_state scheduler;

	uint32_t refcount;
	ocl_op op;
	ocl_dtype type;
	uint32_t input_count;
	ocl_node *inputs[];
};

static inline ocl_node *ocl_node_from_link(const ocl_list *link)
{
	return OCL_CONTAINER(link, ocl_node, link);
}

static inline bool ocl_node_has_layout(const ocl_node *node)
{
	return node->op >= OCL_OP_BUFFER;
}

/* Returns true if `node` is a buffer with a contiguous row-major layout, at any offset. */
static inline bool ocl_node_is_contiguous(const ocl_node *node)
{
	return node->op == OCL_OP_BUFFER && ocl_layout_is_contiguous(&node->layout, &node->shape);
}

static inline size_t ocl_node_get_element_count(const ocl_node *node)
{
	return ocl_shape_get_element_count(&node->shape);
}

static inline size_t ocl_node_get_byte_size(const ocl_node *node)
{
	return ocl_node_get_element_count(node) * ocl_dtype_get_size(node->type);
}

/* Whether `node` is broadcast from smaller arrays, so that storing it would take more memory than they do. */
static inline bool ocl_node_is_expanded(const ocl_node *node)
{
	return ocl_node_get_element_count(node) > node->source_element_count;
}

static inline ocl_fusion_class ocl_node_get_fusion_class(const ocl_node *node)
{
	return ocl_get_primitive(node->op).fusion_class;
}

/* Creates a node without inputs, with a contiguous layout. Throws if the device does not support `type`. */
ocl_node *ocl_node_create_leaf(ocl_op op, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

/* Creates a lazy node on the queue of its first input. Throws if the device does not support `type`, or if `op` does
 * not support a complex input. */
ocl_node *ocl_node_create(
	ocl_op op, ocl_dtype type, const ocl_shape *shape, ocl_node *const *inputs, uint32_t input_count);

/* Sets the reducer of a new reduction or scan, and retains its text. Returns `node`, which may be NULL. */
ocl_node *ocl_node_set_reducer(ocl_node *node, const ocl_reducer *reducer);

/* Returns a copy of a leaf or view, with another `shape` and `layout`. */
ocl_node *ocl_node_copy_with_layout(const ocl_node *node, const ocl_shape *shape, const ocl_layout *layout);

/* Creates a contiguous buffer node with uninitialized elements. */
ocl_node *ocl_node_allocate(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

/* Returns the bytes of the contiguous buffer node `node` as an array of `type` and `shape`, which shares its buffer.
 * The byte offset of `node` must be a multiple of the size of `type`. */
ocl_node *ocl_node_reinterpret(const ocl_node *node, ocl_dtype type, const ocl_shape *shape);

/* Creates a node whose elements all equal `bits`, which for a complex `type` is the real part. A NULL `shape` creates a
 * scalar operand, which stays lazy. */
ocl_node *ocl_node_create_constant(ocl_dtype type, uint64_t bits, const ocl_shape *shape, ocl_queue *queue);

/* Turns `node` into a leaf that shares the buffer and layout of `source`, a buffer node of the same shape and type. */
void ocl_node_replace_with_buffer(ocl_node *node, const ocl_node *source);

/* Turns `node` into a leaf whose elements are those of `buffer` from `offset` on, in row-major order. */
void ocl_node_set_contiguous_buffer(ocl_node *node, ocl_device_buffer *buffer, int64_t offset);

/* Turns a view whose input has been materialized into a buffer node. No-op for any other node. */
void ocl_node_resolve_view(ocl_node *node);

/* Throws and returns false if the nodes belong to different contexts. */
bool ocl_check_same_context(const ocl_node *first, const ocl_node *second);

/* Throws a TypeError and returns false if `type` is complex. The message names the active method, or outside a method
 * `operator_name`, which is NULL for an operation without an operator. */
bool ocl_check_real_type(ocl_dtype type, const char *operator_name);

/* ocl_node_retain() and ocl_node_release() accept NULL. */
static inline ocl_node *ocl_node_retain(ocl_node *node)
{
	if (node != NULL) {
		node->refcount++;
	}
	return node;
}

void ocl_node_release(ocl_node *node);

/* Moves the reference to `node` into `*variable`, and releases the previous value. Either may be NULL. */
static inline void ocl_node_assign(ocl_node **variable, ocl_node *node)
{
	ocl_node_release(*variable);
	*variable = node;
}

/* Owns the intermediate nodes of one function. Must be zero-initialized. */
typedef struct {
	uint32_t count;
	ocl_node *nodes[48];
} ocl_autorelease_pool;

/* Moves the reference to `node`, which may be NULL, into `pool`, and returns it borrowed. */
ocl_node *ocl_autorelease(ocl_autorelease_pool *pool, ocl_node *node);

/* Releases the pool's references, and returns `result` unchanged. */
ocl_node *ocl_autorelease_pool_drain(ocl_autorelease_pool *pool, ocl_node *result);

/* Frees the nodes that a fatal error has leaked. */
void ocl_nodes_end_request(void);

#endif
