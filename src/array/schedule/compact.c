#include "array/schedule/compact.h"
#include "array/graph/materialize.h"
#include "runtime/object/exception.h"

#include "zend_exceptions.h"

bool ocl_node_compact(ocl_node *node)
{
	return ocl_node_materialize(node)
		&& (node->buffer->size <= OCL_COMPACTION_RATIO * ocl_get_compact_size(node)
			|| ocl_node_copy_to_new_buffer(node));
}

/* Clears an OpenCLException, and returns its code. ocl_suppress_exceptions() would suspend the time limit, and would
 * not cover build errors. */
static cl_int clear_opencl_exception(void)
{
	cl_int code = EG(exception) != NULL ? ocl_get_exception_code() : CL_SUCCESS;

	if (code != CL_SUCCESS) {
		zend_clear_exception();
	}
	return code;
}

bool ocl_try_compact_nodes(const zend_ptr_stack *stack)
{
	ocl_node *const *nodes = (ocl_node *const *) stack->elements;
	uint32_t count = (uint32_t) stack->top;
	ocl_node **outputs = safe_emalloc(count, sizeof(ocl_node *), 0);
	uint32_t output_count = 0;
	cl_int last_error = OCL_G(last_error);

	for (uint32_t i = 0; i < count; i++) {
		ocl_node_retain(nodes[i]);
		/* One schedule would store the inputs of all views at the same time */
		if (nodes[i]->op != OCL_OP_VIEW && !nodes[i]->scheduler.has_build_error) {
			outputs[output_count++] = nodes[i];
		}
	}
	ocl_evaluate_nodes(outputs, output_count);
	clear_opencl_exception();
	efree(outputs);
	for (uint32_t i = 0; i < count; i++) {
		if (EG(exception) == NULL && nodes[i]->refcount > 1 && !nodes[i]->scheduler.has_build_error
			&& !ocl_node_compact(nodes[i])) {
			nodes[i]->scheduler.has_build_error = clear_opencl_exception() == CL_BUILD_PROGRAM_FAILURE;
		}
		ocl_node_release(nodes[i]);
	}
	OCL_G(last_error) = last_error;
	return EG(exception) == NULL;
}
