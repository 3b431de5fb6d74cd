#include "array/backend/signal/filter_kernel.h"
#include "array/backend/operand_template.h"
#include "array/graph/materialize.h"
#include "array/graph/view.h"
#include "util/integer_math.h"

#define MAX_DEFINITIONS_LENGTH 256
/* For a kernel's few local variables besides its tiles */
#define RESERVED_LOCAL_BYTES 256

extern const char ocl_kernel_source_filter_common[];

bool ocl_filter_kernel_init(ocl_filter_kernel *filter, const ocl_primitive_call *call, const ocl_shape *input_shape)
{
	ocl_node *input = filter->input = ocl_node_reshape(call->inputs[0], input_shape);

	filter->node = call->node;
	if (input == NULL) {
		return false;
	}
	bool has_contiguous_rows = input->op == OCL_OP_BUFFER && input->layout.strides[input_shape->rank - 1] == 1;
	if (!has_contiguous_rows && !ocl_node_materialize(input)) {
		return false;
	}
	ocl_plan_init(&filter->epilogue, OCL_KERNEL_EMBEDDED, call->group);
	filter->epilogue.uses_64bit_index |=
		ocl_get_index_type(MAX(ocl_get_buffer_length(input), ocl_node_get_element_count(input))) == OCL_LONG;
	return true;
}

size_t ocl_get_local_memory_divisor(const ocl_queue *queue, size_t local_bytes)
{
	return (size_t) 1 << ocl_ceil_log2(ocl_ceil_div(local_bytes, queue->device->local_memory - RESERVED_LOCAL_BYTES));
}

ocl_cached_kernel *ocl_filter_kernel_compile(
	ocl_filter_kernel *filter, const char *params_source, const char *source, const char *definitions, ...)
{
	char formatted[MAX_DEFINITIONS_LENGTH];
	ocl_emitter input_functions = {0};
	va_list arguments;

	va_start(arguments, definitions);
	vsnprintf(formatted, sizeof(formatted), definitions, arguments);
	va_end(arguments);
	ocl_emit_operand_template(&input_functions, "input", filter->input->type, "SUM", "");
	smart_str_0(&input_functions.source);

	ocl_cached_kernel *cached_kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){filter->node->queue, {params_source, ocl_kernel_source_filter_common, source},
			filter->epilogue.uses_64bit_index ? OCL_LONG : OCL_INT, NULL, &filter->epilogue},
		"#define INPUT %s\n#define RESULT %s\n#define IS_INTEGER %d\n%s\n%s",
		ocl_get_storage_type_name(filter->input->type), ocl_get_compute_type_name(filter->node->type),
		!ocl_dtype_is_floating(filter->node->type), formatted, ZSTR_VAL(input_functions.source.s));
	smart_str_free(&input_functions.source);
	return cached_kernel;
}

bool ocl_filter_kernel_launch(const ocl_filter_kernel *filter, ocl_cached_kernel *cached_kernel, const void *params,
	ocl_fused_params *epilogue_params, ocl_node *const nodes[2])
{
	ocl_node *const arguments[] = {filter->input, nodes[0], nodes[1]};
	ocl_device_buffer *buffers[OCL_MAX_KERNEL_BUFFERS];
	ocl_kernel_launch launch = {
		.params = params,
		.params_size = (const char *) epilogue_params - (const char *) params
			+ ocl_plan_set_params(&filter->epilogue, epilogue_params),
		.buffers = buffers,
		.buffer_count = OCL_COUNT(arguments) + ocl_plan_get_buffers(&filter->epilogue, buffers + OCL_COUNT(arguments)),
		.size_hash = ocl_get_node_buffers(arguments, OCL_COUNT(arguments), buffers),
	};

	return ocl_kernel_template_launch_tasks(filter->node->queue, cached_kernel, &launch);
}
