/* Compiles and launches kernel templates: fixed OpenCL C sources, specialized by macro definitions, that operate on
 * materialized arrays. */

#ifndef OCL_ARRAY_BACKEND_KERNEL_TEMPLATE_H
#define OCL_ARRAY_BACKEND_KERNEL_TEMPLATE_H

#include "array/backend/fused/fused_launch.h"
#include "array/device/buffer_pool.h"
#include "array/device/launch.h"
#include "array/graph/node.h"

typedef struct {
	ocl_queue *queue;
	const char *sources[4]; /* embedded sources, appended after work_group.cl; unused entries are NULL */
	ocl_dtype index; /* OCL_INT or OCL_LONG */
	const ocl_function *combine; /* defined as combine() on two vectors, or NULL */
	/* A prologue or epilogue, or NULL. With HAS_PLAN, the sources can call its evaluate_expression() and
	 * store_results(), and PACK_RESULT() converts its first result to the storage type. */
	const ocl_plan *plan;
} ocl_kernel_template;

/* Finds or builds the kernel. `definitions` is a printf format for the lines that precede the sources. The result's
 * `group_size` equals the kernel's GROUP_SIZE. Throws and returns NULL on failure. */
ocl_cached_kernel *ocl_kernel_template_compile(const ocl_kernel_template *kernel_template, const char *definitions, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* Launches a template's kernel. Its arguments are `params`, a struct whose first cl_ulong is the task count, and a
 * pointer for each node. A node is contiguous at offset 0, or NULL for a null pointer. Throws and returns false on
 * failure. Returns false without throwing if `cached_kernel` is NULL, the result of a failed compilation. */
bool ocl_kernel_template_launch(ocl_queue *queue, ocl_cached_kernel *cached_kernel, const void *params,
	size_t params_size, ocl_node *const *nodes, uint32_t node_count);

#define OCL_LAUNCH_TEMPLATE(queue, cached_kernel, params, ...) \
	ocl_kernel_template_launch(queue, cached_kernel, &(params), sizeof(params), (ocl_node *[]){__VA_ARGS__}, \
		sizeof((ocl_node *[]){__VA_ARGS__}) / sizeof(ocl_node *))

/* Writes the buffer of each node, or NULL, to `buffers`, and returns a `size_hash` of the nodes. */
zend_ulong ocl_get_node_buffers(ocl_node *const *nodes, uint32_t node_count, ocl_device_buffer **buffers);

/* Like ocl_kernel_template_launch(), for any arguments. Sets the group count of `launch` from its task count. */
bool ocl_kernel_template_launch_tasks(ocl_queue *queue, ocl_cached_kernel *cached_kernel, ocl_kernel_launch *launch);

/* Returns a contiguous buffer node filled with zeros. */
ocl_node *ocl_node_allocate_zeros(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

/* Elements per task if the group size is 1. Fewer do not amortize waking another core. */
#define OCL_SINGLE_ITEM_TILE_SIZE 16384

/* Returns the number of elements in one task of a work-group of `group_size`. */
static inline size_t ocl_get_group_tile_size(size_t group_size, size_t elements_per_item)
{
	return group_size > 1 ? group_size * elements_per_item : OCL_SINGLE_ITEM_TILE_SIZE;
}

static inline size_t ocl_get_tile_size(const ocl_cached_kernel *cached_kernel, size_t elements_per_item)
{
	return ocl_get_group_tile_size(cached_kernel->group_size, elements_per_item);
}

/* Returns a type that can index `element_count` elements and a tile past their end. */
static inline ocl_dtype ocl_get_index_type(size_t element_count)
{
	return element_count < (size_t) 1 << 30 ? OCL_INT : OCL_LONG;
}

/* Returns the unsigned OpenCL C type of `size` bytes, a power of two up to 16. */
static inline const char *ocl_get_unsigned_type_name(size_t size)
{
	static const char *const names[] = {[1] = "uchar", [2] = "ushort", [4] = "uint", [8] = "ulong", [16] = "uint4"};

	return names[size];
}

/* Returns the size of the last axis, along which scans and sorts run. */
static inline size_t ocl_get_row_length(const ocl_node *node)
{
	return node->shape.sizes[node->shape.rank - 1];
}

#define OCL_NVIDIA_WARP_SIZE 32

/* Whether templates on `queue` use the inline PTX of vendor.cl. */
bool ocl_uses_inline_ptx(const ocl_queue *queue);

#endif
