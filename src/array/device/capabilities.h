/* What code generation and kernel selection need to know about a queue's device. */

#ifndef OCL_ARRAY_DEVICE_CAPABILITIES_H
#define OCL_ARRAY_DEVICE_CAPABILITIES_H

#include "runtime/object/object.h"

typedef struct {
	/* Selects wide vectors in few long-running work-items, rather than work-groups with coalesced accesses */
	bool is_cpu;
	uint32_t width; /* lanes per vector; only exact kernels use another width, since math results may depend on it */
	size_t native_vector_bytes; /* of a register of floats */
	size_t max_group_size;
	size_t compute_units;
	size_t max_parameter_bytes; /* CL_DEVICE_MAX_PARAMETER_SIZE */
	size_t global_memory_bytes; /* CL_DEVICE_GLOBAL_MEM_SIZE */
	uint32_t nvidia_compute_capability; /* such as 90 for 9.0; 0 on other drivers */
	bool has_double;
	bool has_faulty_vector_math; /* see OCL_QUIRK_FAULTY_VECTOR_MATH */
	const char *build_options;
} ocl_device_capabilities;

/* Creates the array state of `queue`. Throws and returns false if a device query fails. */
bool ocl_queue_state_create(ocl_queue *queue);

static zend_always_inline bool ocl_prepare_queue(ocl_queue *queue)
{
	return EXPECTED(queue->object.user_data != NULL) || ocl_queue_state_create(queue);
}

/* `queue` must have passed ocl_prepare_queue(), as every node's queue has. ocl_queue_state starts with this struct. */
static zend_always_inline const ocl_device_capabilities *ocl_get_capabilities(const ocl_queue *queue)
{
	return queue->object.user_data;
}

#endif
