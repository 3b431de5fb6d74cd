/* Implements the attention primitive: compiles a form of its kernel, divides the work into tasks, and launches it. */

#include "array/backend/attention/attention_form.h"
#include "array/backend/attention/attention_layout.h"
#include "array/backend/kernel_template.h"
#include "array/backend/primitives.h"
#include "array/device/buffer_pool.h"
#include "array/graph/primitives/attention.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_work_group[];
extern const char ocl_kernel_source_attention_params[];
extern const char ocl_kernel_source_attention_task[];
extern const char ocl_kernel_source_attention_merge[];

/* The keys are partitioned until each compute unit has this many tasks on a CPU, or work-items on a GPU */
#define CPU_TASKS_PER_COMPUTE_UNIT 4
#define GPU_ITEMS_PER_COMPUTE_UNIT 512
/* Fewer keys would not pay for the launch that merges the partitions */
#define MIN_PARTITIONED_KEY_COUNT 513
#define MAX_PARTITION_COUNT 256
#define KEY_GRANULARITY 128
/* A work-group with scratch memory runs several tasks, so that this memory does not grow with the task count */
#define SCRATCH_GROUPS_PER_COMPUTE_UNIT 8

/* Its bytes are the kernel's key, so it has no padding. */
typedef struct {
	const ocl_queue *queue;
	const ocl_attention_form *form;
	ocl_attention_config config;
	ocl_dtype type, mask_type; /* the latter is OCL_NO_DTYPE without a mask */
	uint64_t uses_64bit_index;
} kernel_variant;

static zend_string *generate_source(const void *context)
{
	const kernel_variant *variant = context;
	const ocl_queue *queue = variant->queue;
	ocl_dtype compute_type = ocl_dtype_get_compute_type(variant->type);
	ocl_emitter emitter = ocl_emitter_create(queue, ocl_get_capabilities(queue)->width, variant->uses_64bit_index,
		ocl_uses_inline_ptx(queue) && variant->config.group_size >= OCL_NVIDIA_WARP_SIZE);

	ocl_emit(&emitter,
		"#define GROUP_SIZE %u\n#define TILE_SIZE %u\n#define REAL %s\n#define REAL_BITS u%s\n#define REAL_SIZE %zu\n",
		variant->config.group_size, variant->config.tile_size, ocl_dtype_get_name(compute_type),
		ocl_get_mask_type_name(compute_type), ocl_dtype_get_size(compute_type));
	ocl_emit(&emitter, "#define ELEMENT %s\n#define unpack_elements unpack_%s\n#define pack_elements pack_%s\n",
		ocl_get_storage_type_name(variant->type), ocl_dtype_get_name(variant->type), ocl_dtype_get_name(variant->type));
	ocl_emit_packing(&emitter, variant->type);

	ocl_dtype mask_type = variant->mask_type != OCL_NO_DTYPE ? variant->mask_type : OCL_BOOL;
	ocl_emit(&emitter,
		"#define HAS_MASK %d\n#define IS_BOOL_MASK %d\n#define MASK_ELEMENT %s\n#define unpack_mask unpack_%s\n",
		variant->mask_type != OCL_NO_DTYPE, mask_type == OCL_BOOL, ocl_get_storage_type_name(mask_type),
		ocl_dtype_get_name(mask_type));
	if (mask_type != variant->type) {
		ocl_emit_packing(&emitter, mask_type);
	}
	ocl_emit(&emitter, "%s%s%s", ocl_kernel_source_work_group, ocl_kernel_source_attention_params,
		ocl_kernel_source_attention_task);
	if (variant->form->emit_dependencies != NULL) {
		variant->form->emit_dependencies(&emitter, variant->type, &variant->config);
	}
	smart_str_appends(&emitter.source, variant->form->source);
	return smart_str_extract(&emitter.source);
}

typedef struct {
	const ocl_node *node;
	kernel_variant *variant;
	ocl_attention_params *params;
} compiler_args;

static ocl_cached_kernel *compile_variant(void *context, size_t *group_size)
{
	const compiler_args *args = context;
	kernel_variant *variant = args->variant;
	ocl_kernel_key key;

	variant->config = variant->form->configure(args->node, *group_size, args->params);
	*group_size = variant->config.group_size;
	ocl_kernel_key_init(&key, generate_source);
	ocl_kernel_key_append(&key, variant, sizeof(*variant));
	return ocl_kernel_cache_find_or_build(args->node->queue, &key, variant);
}

/* Returns the kernel of `form`, and lets the form size the tasks in `params`. */
static ocl_cached_kernel *prepare_kernel(
	const ocl_attention_form *form, const ocl_node *node, kernel_variant variant, ocl_attention_params *params)
{
	variant.form = form;
	return ocl_compile_with_supported_group_size(
		node->queue, compile_variant, &(compiler_args){node, &variant, params});
}

static void count_tasks(const ocl_device_capabilities *capabilities, size_t group_size, ocl_attention_params *params)
{
	params->row_task_count = ocl_ceil_div(params->row_count, params->rows_per_task);
	params->column_task_count = ocl_ceil_div(params->value_size, params->columns_per_task);

	size_t block_count = params->matrix_count * params->row_task_count * params->column_task_count;
	size_t max_task_count = capabilities->compute_units
		* (capabilities->is_cpu ? CPU_TASKS_PER_COMPUTE_UNIT : GPU_ITEMS_PER_COMPUTE_UNIT / group_size);
	size_t partition_count =
		params->key_count >= MIN_PARTITIONED_KEY_COUNT ? MIN(max_task_count / block_count, MAX_PARTITION_COUNT) : 1;

	params->keys_per_task =
		ocl_ceil_div(params->key_count, MAX(partition_count, 1) * KEY_GRANULARITY) * KEY_GRANULARITY;
	params->partition_count = ocl_ceil_div(params->key_count, params->keys_per_task);
	params->task_count = block_count * params->partition_count;
}

static bool needs_64bit_index(const ocl_node *node, ocl_node *const *inputs)
{
	size_t length = ocl_node_get_element_count(node);

	for (uint32_t i = 0; i < node->input_count; i++) {
		length = MAX(length, inputs[i]->buffer->size / ocl_dtype_get_size(inputs[i]->type));
		length = MAX(length, ocl_shape_get_extent(&inputs[i]->shape));
	}
	return ocl_get_capabilities(node->queue)->is_cpu || ocl_get_index_type(length) == OCL_LONG;
}

/* The kernels' pointer arguments, after those of the inputs */
enum {
	RESULT = OCL_ATTENTION_INPUT_COUNT,
	PARTIALS,
	SCRATCH,
	ARGUMENT_COUNT
};

static bool launch_kernel(ocl_queue *queue, ocl_cached_kernel *cached_kernel, const ocl_attention_params *params,
	ocl_node *const *arguments, size_t group_count)
{
	ocl_device_buffer *buffers[ARGUMENT_COUNT];
	zend_ulong size_hash = ocl_get_node_buffers(arguments, ARGUMENT_COUNT, buffers);

	return ocl_launch_kernel(queue, cached_kernel,
		&(ocl_kernel_launch){params, sizeof(*params), buffers, ARGUMENT_COUNT, group_count, size_hash, 0});
}

static ocl_attention_config configure_merge(const ocl_node *node, size_t max_group_size, ocl_attention_params *params)
{
	size_t vectors_per_row = ocl_ceil_div(params->value_size, ocl_get_capabilities(node->queue)->width);

	params->task_count = ocl_ceil_div(params->matrix_count * params->row_count * vectors_per_row, max_group_size);
	return (ocl_attention_config){max_group_size, 0};
}

static bool merge_partitions(
	const ocl_node *node, kernel_variant variant, ocl_attention_params *params, ocl_node *const *arguments)
{
	static const ocl_attention_form form = {.source = ocl_kernel_source_attention_merge, .configure = configure_merge};

	variant.mask_type = OCL_NO_DTYPE;

	ocl_cached_kernel *cached_kernel = prepare_kernel(&form, node, variant, params);
	return cached_kernel != NULL
		&& launch_kernel(
			node->queue, cached_kernel, params, arguments, MIN(params->task_count, OCL_CPU_MAX_GROUP_COUNT));
}

/* Sets `*buffer` to a buffer node of `count` elements of the compute type of `node`, unless `count` is 0. */
static bool allocate_temporary(const ocl_node *node, size_t count, ocl_node **buffer)
{
	return count == 0
		|| (*buffer = ocl_node_allocate(ocl_dtype_get_compute_type(node->type), &(ocl_shape){1, {count}}, node->queue))
		!= NULL;
}

bool ocl_run_attention(ocl_primitive_call *call)
{
	const ocl_node *node = call->node, *mask = call->inputs[OCL_ATTENTION_MASK];
	ocl_queue *queue = node->queue;
	ocl_attention_params params = ocl_attention_describe_operands(node, call->inputs);
	const kernel_variant variant = {
		.queue = queue,
		.type = node->type,
		.mask_type = mask != NULL ? mask->type : OCL_NO_DTYPE,
		.uses_64bit_index = needs_64bit_index(node, call->inputs),
	};
	ocl_cached_kernel *cached_kernel = prepare_kernel(ocl_attention_select_form(node, &params), node, variant, &params);

	if (cached_kernel == NULL) {
		return false;
	}
	count_tasks(ocl_get_capabilities(queue), cached_kernel->group_size, &params);

	size_t max_group_count = ocl_get_capabilities(queue)->compute_units * SCRATCH_GROUPS_PER_COMPUTE_UNIT;
	size_t group_count = params.scratch_size > 0 ? MIN(params.task_count, max_group_count) : params.task_count;
	size_t partial_count = params.matrix_count * params.row_count * params.partition_count
		* (params.value_size + OCL_ATTENTION_STATISTIC_COUNT);
	bool has_partitions = params.partition_count > 1;
	ocl_node *arguments[ARGUMENT_COUNT] = {0};

	memcpy(arguments, call->inputs, node->input_count * sizeof(ocl_node *));

	bool has_succeeded = (arguments[RESULT] = ocl_node_allocate(node->type, &node->shape, queue)) != NULL
		&& allocate_temporary(node, has_partitions ? partial_count : 0, &arguments[PARTIALS])
		&& allocate_temporary(node, group_count * params.scratch_size, &arguments[SCRATCH])
		&& launch_kernel(queue, cached_kernel, &params, arguments, group_count)
		&& (!has_partitions || merge_partitions(node, variant, &params, arguments));

	call->results[0] = has_succeeded ? ocl_node_retain(arguments[RESULT]) : NULL;
	for (uint32_t i = RESULT; i < ARGUMENT_COUNT; i++) {
		ocl_node_release(arguments[i]);
	}
	return has_succeeded;
}
