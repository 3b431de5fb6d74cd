/* Implements graph/materialize.h: copies, transfers and the buffers of nodes. */

#include "array/graph/materialize.h"
#include "array/codegen/plan.h"
#include "array/device/launch.h"
#include "array/graph/bounds_check.h"
#include "array/schedule/retention.h"

ocl_device_buffer *ocl_node_buffer_allocate(ocl_queue *queue, size_t byte_size)
{
	return ocl_device_buffer_allocate(queue, byte_size);
}

ocl_device_buffer *ocl_node_buffer_retain(ocl_device_buffer *buffer)
{
	buffer->refcount++;
	return buffer;
}

void ocl_node_buffer_release(ocl_device_buffer *buffer)
{
	ocl_device_buffer_release(buffer);
}

bool ocl_can_fit_in_kernel(const ocl_queue *queue, uint32_t constant_count, uint32_t operand_count, uint32_t rank)
{
	return ocl_plan_get_max_parameter_bytes(constant_count, operand_count, rank)
		<= ocl_get_capabilities(queue)->max_parameter_bytes;
}

ocl_node *ocl_node_duplicate(ocl_node *node)
{
	ocl_node *copy = node != NULL ? ocl_node_allocate(node->type, &node->shape, node->queue) : NULL;

	if (copy != NULL && !ocl_node_write(copy, node)) {
		ocl_node_release(copy);
		return NULL;
	}
	if (copy != NULL) {
		ocl_node_inherit_bounds_checks(copy, &(const ocl_node *){node}, 1);
	}
	return copy;
}

bool ocl_node_copy_to_new_buffer(ocl_node *node)
{
	ocl_node *copy = ocl_node_duplicate(node);

	if (copy == NULL) {
		return false;
	}
	ocl_node_replace_with_buffer(node, copy);
	ocl_node_release(copy);
	return true;
}

bool ocl_node_materialize(ocl_node *node)
{
	return ocl_evaluate_nodes(&node, 1);
}

bool ocl_node_make_contiguous(ocl_node *node)
{
	return ocl_node_materialize(node) && (ocl_node_starts_buffer(node) || ocl_node_copy_to_new_buffer(node));
}

bool ocl_node_read(ocl_node *node, const ocl_span *host)
{
	return ocl_node_materialize(node) && ocl_node_verify_bounds(node)
		&& ocl_device_buffer_transfer(
			node->queue, node->buffer, node->layout.offset * ocl_dtype_get_size(node->type), host, true);
}

ocl_node *ocl_node_upload(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue, const ocl_span *host)
{
	ocl_node *node = ocl_collect_retained_memory_if_needed(host->size) ? ocl_node_allocate(type, shape, queue) : NULL;

	if (node != NULL && !ocl_device_buffer_transfer(queue, node->buffer, 0, host, false)) {
		ocl_node_release(node);
		return NULL;
	}
	return node;
}

/* mean() ends in a division by a constant. Dividing on the host saves compiling and launching a second kernel. */
static bool should_divide_on_host(const ocl_node *node)
{
	return node->op == OCL_OP_div && (node->type == OCL_FLOAT || node->type == OCL_DOUBLE)
		&& node->inputs[1]->op == OCL_OP_CONSTANT;
}

static bool read_quotient(ocl_node *node, zval *number)
{
	ocl_node *dividend_node = node->inputs[0];
	zval dividend, divisor;

	/* The host also converts an integer sum */
	if (dividend_node->op == OCL_OP_CONVERT && dividend_node->inputs[0]->op == OCL_OP_REDUCE) {
		dividend_node = dividend_node->inputs[0];
	}
	if (!ocl_node_read_number(dividend_node, &dividend) || !ocl_node_read_number(node->inputs[1], &divisor)) {
		return false;
	}

	double value = zval_get_double(&dividend);
	ZVAL_DOUBLE(number, node->type == OCL_FLOAT ? (float) value / (float) Z_DVAL(divisor) : value / Z_DVAL(divisor));
	zval_ptr_dtor(&dividend);
	return true;
}

bool ocl_node_read_number(ocl_node *node, zval *number)
{
	if (node == NULL) {
		return false;
	}

	uint64_t bits[2] = {node->bits};

	if (should_divide_on_host(node)) {
		return read_quotient(node, number);
	}
	if (node->op != OCL_OP_CONSTANT
		&& !ocl_node_read(node, &(ocl_span){.data = (char *) bits, .size = ocl_dtype_get_size(node->type)})) {
		return false;
	}
	ocl_dtype_unpack(node->type, (const char *) bits, number);
	return true;
}
