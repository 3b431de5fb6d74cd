#include "array/graph/node.h"
#include "array/graph/bounds_check.h"
#include "array/graph/materialize.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/driver/process.h"

static ocl_node *allocate_node(
	ocl_op op, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue, ocl_node *const *inputs, uint32_t input_count)
{
	ocl_node *node = ecalloc(1, sizeof(*node) + input_count * sizeof(ocl_node *));
	uint32_t depth = 0;
	size_t source_element_count = 0;
	bool has_bounds_checks = false;

	for (uint32_t i = 0; i < input_count; i++) {
		node->inputs[i] = ocl_node_retain(inputs[i]);
		depth = MAX(depth, inputs[i]->depth + 1);
		source_element_count = MAX(source_element_count, inputs[i]->source_element_count);
		has_bounds_checks |= inputs[i]->bounds_checks != NULL;
	}
	node->refcount = 1;
	node->op = op;
	node->type = type;
	node->queue = ocl_retain(queue);
	node->shape = *shape;
	node->sequence_number = OCL_ARRAY_G(created_node_count)++;
	node->source_element_count = ocl_get_primitive(op).fusion_class == OCL_FUSION_ELEMENTWISE
		? source_element_count
		: ocl_shape_get_element_count(shape);
	node->depth = depth;
	node->input_count = input_count;
	if (has_bounds_checks) {
		ocl_node_inherit_bounds_checks(node, (const ocl_node *const *) inputs, input_count);
	}
	ocl_list_append(&OCL_ARRAY_G(nodes), &node->link);
	return node;
}

static bool check_queue_supports(ocl_queue *queue, ocl_dtype type)
{
	if ((ocl_forked && !ocl_process_check()) || !ocl_prepare_queue(queue)) {
		return false;
	}
	return ocl_dtype_get_part_type(type) != OCL_DOUBLE || ocl_get_capabilities(queue)->has_double
		|| ocl_throw(CL_INVALID_OPERATION,
			"the device has no double, which is also the floating type for 32- and 64-bit integers; "
			"convert with astype('float') first");
}

ocl_node *ocl_node_create_leaf(ocl_op op, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	ocl_node *node = check_queue_supports(queue, type) ? allocate_node(op, type, shape, queue, NULL, 0) : NULL;

	if (node != NULL) {
		node->layout = ocl_get_contiguous_layout(shape);
	}
	return node;
}

bool ocl_check_real_type(ocl_dtype type, const char *operator_name)
{
	if (ocl_dtype_is_complex(type)) {
		bool is_operator = operator_name != NULL && ZEND_USER_CODE(EG(current_execute_data)->func->type);

		zend_type_error("Cannot apply %s() to %s values; use real(), imag() or abs()",
			is_operator ? operator_name : get_active_function_name(), ocl_dtype_get_name(type));
	}
	return !ocl_dtype_is_complex(type);
}

static bool accepts_complex(ocl_op op)
{
	return op < OCL_OPERATION_COUNT ? ocl_complex_operations[op].source != NULL
									: op == OCL_OP_CONVERT || ocl_get_primitive(op).accepts_complex;
}

ocl_node *ocl_node_create(
	ocl_op op, ocl_dtype type, const ocl_shape *shape, ocl_node *const *inputs, uint32_t input_count)
{
	for (uint32_t i = 0; i < input_count; i++) {
		if (inputs[i] == NULL
			|| (ocl_dtype_is_complex(inputs[i]->type) && !accepts_complex(op)
				&& !ocl_check_real_type(inputs[i]->type, NULL))) {
			return NULL;
		}
	}

	ocl_queue *queue = inputs[0]->queue;
	return check_queue_supports(queue, type) ? allocate_node(op, type, shape, queue, inputs, input_count) : NULL;
}

ocl_node *ocl_node_set_reducer(ocl_node *node, const ocl_reducer *reducer)
{
	if (node != NULL) {
		node->attributes.reducer = *reducer;
		node->text = reducer->text != NULL ? zend_string_copy(reducer->text) : NULL;
	}
	return node;
}

ocl_node *ocl_node_copy_with_layout(const ocl_node *node, const ocl_shape *shape, const ocl_layout *layout)
{
	ocl_node *copy = allocate_node(node->op, node->type, shape, node->queue, node->inputs, node->input_count);

	copy->layout = *layout;
	copy->source_element_count = MIN(copy->source_element_count, node->source_element_count);
	copy->bits = node->bits;
	copy->rng_subsequence = node->rng_subsequence;
	copy->buffer = node->buffer != NULL ? ocl_node_buffer_retain(node->buffer) : NULL;
	ocl_node_inherit_bounds_checks(copy, &node, 1);
	return copy;
}

ocl_node *ocl_node_allocate(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	ocl_node *node = ocl_node_create_leaf(OCL_OP_BUFFER, type, shape, queue);

	if (node != NULL && (node->buffer = ocl_node_buffer_allocate(queue, ocl_node_get_byte_size(node))) == NULL) {
		ocl_node_release(node);
		return NULL;
	}
	return node;
}

ocl_node *ocl_node_reinterpret(const ocl_node *node, ocl_dtype type, const ocl_shape *shape)
{
	ocl_node *alias = node != NULL ? ocl_node_create_leaf(OCL_OP_BUFFER, type, shape, node->queue) : NULL;

	if (alias != NULL) {
		alias->buffer = ocl_node_buffer_retain(node->buffer);
		alias->layout.offset =
			node->layout.offset * (int64_t) ocl_dtype_get_size(node->type) / (int64_t) ocl_dtype_get_size(type);
		ocl_node_inherit_bounds_checks(alias, &node, 1);
	}
	return alias;
}

ocl_node *ocl_node_create_constant(ocl_dtype type, uint64_t bits, const ocl_shape *shape, ocl_queue *queue)
{
	ocl_node *node = ocl_node_create_leaf(OCL_OP_CONSTANT, type, shape != NULL ? shape : &(ocl_shape){0}, queue);

	if (node != NULL) {
		node->bits = bits;
	}
	return node;
}

/* Releases everything but the queue. Inputs that become unreferenced move to the list `unreferenced`. */
static void release_contents(ocl_node *node, ocl_list *unreferenced)
{
	while (node->input_count > 0) {
		ocl_node *input = node->inputs[--node->input_count];

		if (--input->refcount == 0) {
			ocl_list_remove(&input->link);
			ocl_list_append(unreferenced, &input->link);
		}
	}
	if (node->sibling != NULL) {
		node->sibling = node->sibling->sibling = NULL;
	}
	if (node->text != NULL) {
		zend_string_release(node->text);
		node->text = NULL;
	}
	if (node->buffer != NULL) {
		ocl_node_buffer_release(node->buffer);
	}
}

/* Frees a list of nodes and what only they refer to. Recursion could overflow the stack of a fiber. */
static void free_nodes(ocl_list *nodes)
{
	while (!ocl_list_is_empty(nodes)) {
		ocl_node *node = OCL_CONTAINER(ocl_list_shift(nodes), ocl_node, link);

		release_contents(node, nodes);
		ocl_bounds_check_set_release(node->bounds_checks);
		ocl_release(node->queue);
		efree(node);
	}
}

static void set_buffer(ocl_node *node, ocl_device_buffer *buffer, ocl_layout layout)
{
	ocl_list unreferenced;

	ocl_list_init(&unreferenced);
	ocl_node_buffer_retain(buffer);
	release_contents(node, &unreferenced);
	node->op = OCL_OP_BUFFER;
	node->buffer = buffer;
	node->layout = layout;
	node->depth = 0;
	free_nodes(&unreferenced);
}

void ocl_node_replace_with_buffer(ocl_node *node, const ocl_node *source)
{
	node->source_element_count = source->source_element_count;
	set_buffer(node, source->buffer, source->layout);
}

void ocl_node_set_contiguous_buffer(ocl_node *node, ocl_device_buffer *buffer, int64_t offset)
{
	ocl_layout layout = ocl_get_contiguous_layout(&node->shape);

	layout.offset = offset;
	node->source_element_count = ocl_node_get_element_count(node);
	set_buffer(node, buffer, layout);
}

void ocl_node_resolve_view(ocl_node *node)
{
	if (node->op == OCL_OP_VIEW && node->inputs[0]->op == OCL_OP_BUFFER) {
		ocl_layout layout = node->layout;

		/* A lazy node is always materialized contiguously */
		layout.offset += node->inputs[0]->layout.offset;
		set_buffer(node, node->inputs[0]->buffer, layout);
	}
}

bool ocl_check_same_context(const ocl_node *first, const ocl_node *second)
{
	bool is_same = ocl_is_same_context(first->queue->context, second->queue->context);

	/* ocl_is_same_context() has already thrown if a device fault caused the mismatch */
	if (!is_same && EG(exception) == NULL) {
		zend_value_error("Cannot mix arrays of different contexts; move one with to()");
	}
	return is_same;
}

void ocl_node_release(ocl_node *node)
{
	if (node != NULL && --node->refcount == 0) {
		ocl_list unreferenced;

		ocl_list_init(&unreferenced);
		ocl_list_remove(&node->link);
		ocl_list_append(&unreferenced, &node->link);
		free_nodes(&unreferenced);
	}
}

ocl_node *ocl_autorelease(ocl_autorelease_pool *pool, ocl_node *node)
{
	if (node != NULL) {
		ZEND_ASSERT(pool->count < OCL_COUNT(pool->nodes));
		pool->nodes[pool->count++] = node;
	}
	return node;
}

ocl_node *ocl_autorelease_pool_drain(ocl_autorelease_pool *pool, ocl_node *result)
{
	while (pool->count > 0) {
		ocl_node_release(pool->nodes[--pool->count]);
	}
	return result;
}

void ocl_nodes_end_request(void)
{
	/* The inputs are in the list too */
	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(nodes)) {
		OCL_CONTAINER(link, ocl_node, link)->input_count = 0;
		OCL_CONTAINER(link, ocl_node, link)->refcount = UINT32_MAX;
	}
	/* So are the status pages, which must outlive the checks */
	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(nodes)) {
		ocl_node *node = OCL_CONTAINER(link, ocl_node, link);

		ocl_bounds_check_set_release(node->bounds_checks);
		node->bounds_checks = NULL;
	}
	OCL_ARRAY_G(status_page) = NULL;
	free_nodes(&OCL_ARRAY_G(nodes));
}
