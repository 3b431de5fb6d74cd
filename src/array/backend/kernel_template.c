#include "array/backend/kernel_template.h"
#include "array/graph/materialize.h"
#include "runtime/driver/quirk.h"

#define MAX_NODE_ARGUMENTS 8
#define MAX_DEFINITIONS_LENGTH 1024

extern const char ocl_kernel_source_work_group[];

typedef struct {
	const ocl_kernel_template *kernel_template;
	const char *definitions;
	size_t group_size;
} specialization;

bool ocl_uses_inline_ptx(const ocl_queue *queue)
{
	return ocl_has_quirk(queue->context, OCL_QUIRK_SUPPORTS_INLINE_PTX);
}

static zend_string *generate_source(const void *context)
{
	const specialization *variant = context;
	const ocl_kernel_template *kernel_template = variant->kernel_template;
	const ocl_queue *queue = kernel_template->queue;
	const ocl_plan *plan = kernel_template->plan;
	bool uses_ptx = ocl_uses_inline_ptx(queue) && variant->group_size >= OCL_NVIDIA_WARP_SIZE;
	ocl_emitter emitter =
		ocl_emitter_create(queue, ocl_get_capabilities(queue)->width, kernel_template->index == OCL_LONG, uses_ptx);

	/* The plan comes first, so that the template's macros cannot replace names in a custom expression */
	if (plan != NULL) {
		ocl_emit_plan(&emitter, plan, ocl_kernel_source_fused_params, &(ocl_kernel_sources){0});
		ocl_emit(&emitter, "#define PACK_RESULT pack_%s\n",
			ocl_dtype_get_name(ocl_get_output_instruction(plan->group, 0)->type));
	}
	ocl_emit(&emitter, "#define HAS_PLAN %d\n#define GROUP_SIZE %zu\n%s\n", plan != NULL, variant->group_size,
		variant->definitions);
	if (kernel_template->combine != NULL) {
		ocl_emit_function(&emitter, "combine", kernel_template->combine);
	}
	smart_str_appends(&emitter.source, ocl_kernel_source_work_group);
	for (size_t i = 0; i < OCL_COUNT(kernel_template->sources) && kernel_template->sources[i] != NULL; i++) {
		smart_str_appends(&emitter.source, kernel_template->sources[i]);
	}
	return smart_str_extract(&emitter.source);
}

static ocl_cached_kernel *compile_specialization(void *context, size_t *group_size)
{
	specialization *variant = context;

	variant->group_size = *group_size;

	const ocl_kernel_template *kernel_template = variant->kernel_template;
	const ocl_function *combine = kernel_template->combine;
	const uint32_t header[] = {variant->group_size, kernel_template->index, combine != NULL ? combine->op : 0,
		combine != NULL ? combine->type : 0, kernel_template->plan != NULL};
	ocl_kernel_key key;

	ocl_kernel_key_init(&key, generate_source);
	ocl_kernel_key_append(&key, header, sizeof(header));
	/* The sources are static, so their addresses identify them */
	ocl_kernel_key_append(&key, kernel_template->sources, sizeof(kernel_template->sources));
	ocl_kernel_key_append_string(&key, combine != NULL ? combine->text : NULL);
	ocl_kernel_key_append(&key, variant->definitions, strlen(variant->definitions) + 1);
	if (kernel_template->plan == NULL) {
		return ocl_kernel_cache_find_or_build(kernel_template->queue, &key, variant);
	}
	ocl_plan_append_to_key(&key, kernel_template->plan);
	return ocl_plan_find_or_build_kernel(kernel_template->plan, &key, variant);
}

ocl_cached_kernel *ocl_kernel_template_compile(const ocl_kernel_template *kernel_template, const char *definitions, ...)
{
	char formatted[MAX_DEFINITIONS_LENGTH];
	specialization variant = {kernel_template, formatted, 0};
	va_list arguments;

	va_start(arguments, definitions);
	vsnprintf(formatted, sizeof(formatted), definitions, arguments);
	va_end(arguments);
	return ocl_compile_with_supported_group_size(kernel_template->queue, compile_specialization, &variant);
}

zend_ulong ocl_get_node_buffers(ocl_node *const *nodes, uint32_t node_count, ocl_device_buffer **buffers)
{
	zend_ulong size_hash = 0;

	for (uint32_t i = 0; i < node_count; i++) {
		buffers[i] = nodes[i] != NULL ? nodes[i]->buffer : NULL;
		size_hash = ocl_workload_add_size(size_hash, nodes[i] != NULL ? ocl_node_get_element_count(nodes[i]) : 0);
	}
	return size_hash;
}

bool ocl_kernel_template_launch_tasks(ocl_queue *queue, ocl_cached_kernel *cached_kernel, ocl_kernel_launch *launch)
{
	size_t task_count = *(const cl_ulong *) launch->params;

	if (cached_kernel == NULL) {
		return false;
	}
	launch->group_count = cached_kernel->group_size == 1 ? MIN(task_count, OCL_CPU_MAX_GROUP_COUNT) : task_count;
	launch->size_hash = ocl_workload_add_size(launch->size_hash, task_count);
	return task_count == 0 || ocl_launch_kernel(queue, cached_kernel, launch);
}

bool ocl_kernel_template_launch(ocl_queue *queue, ocl_cached_kernel *cached_kernel, const void *params,
	size_t params_size, ocl_node *const *nodes, uint32_t node_count)
{
	ocl_device_buffer *buffers[MAX_NODE_ARGUMENTS];
	zend_ulong size_hash = ocl_get_node_buffers(nodes, node_count, buffers);

	return ocl_kernel_template_launch_tasks(
		queue, cached_kernel, &(ocl_kernel_launch){params, params_size, buffers, node_count, 0, size_hash, 0});
}

ocl_node *ocl_node_allocate_zeros(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	ocl_node *zeros = ocl_node_create_constant(type, 0, shape, queue);

	if (!ocl_node_make_contiguous(zeros)) {
		ocl_node_release(zeros);
		return NULL;
	}
	return zeros;
}
