#include "array/backend/gemm/gemm_kernel.h"
#include "array/backend/gemm/gemm_config.h"
#include "array/backend/gemm/gemm_layout.h"
#include "array/backend/kernel_template.h"
#include "array/backend/operand_template.h"
#include "array/device/dry_run.h"
#include "array/device/launch.h"
#include "array/device/queue_state.h"
#include "array/graph/primitives/matmul.h"
#include "runtime/object/exception.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_work_group[];
extern const char ocl_kernel_source_gemm_params[];
extern const char ocl_kernel_source_gemm_task[];
extern const char ocl_kernel_source_gemm_pack[];
extern const char ocl_kernel_source_gemm_cpu[];
extern const char ocl_kernel_source_gemm_tile_loader[];
extern const char ocl_kernel_source_gemm_tiled[];

typedef struct {
	const ocl_node *product;
	const ocl_plan *epilogue;
	ocl_gemm_config config;
	bool uses_mma;
	bool is_k_major[2]; /* with `uses_mma` */
} kernel_variant;

static void emit_operand(ocl_emitter *emitter, const ocl_node *product, uint32_t input, const char *source)
{
	ocl_emit(emitter, "#undef ROWS\n#define ROWS TILE_%c\n", input == 0 ? 'M' : 'N');
	ocl_emit_operand_template(emitter, input == 0 ? "a" : "b", product->inputs[input]->type,
		ocl_dtype_get_name(ocl_gemm_get_sum_type(product)), source);
}

static zend_string *generate_source(const void *context)
{
	const kernel_variant *variant = context;
	const ocl_node *product = variant->product;
	const ocl_gemm_config *config = &variant->config;
	const ocl_plan *plan = variant->epilogue;
	ocl_dtype sum_type = ocl_gemm_get_sum_type(product);
	ocl_emitter emitter =
		ocl_emitter_create(product->queue, plan->vector_width, plan->uses_64bit_index, variant->uses_mma);

	/* The plan comes first, so that the macros cannot replace names in a custom expression */
	ocl_emit_plan(&emitter, plan, ocl_kernel_source_fused_params, &(ocl_kernel_sources){0});
	ocl_emit(&emitter,
		"#define ELEMENT %s\n#define PRODUCT %s\n#define GROUP_SIZE %u\n"
		"#define TILE_M %u\n#define TILE_N %u\n#define TILE_K %u\n"
		"#define BLOCKS_M %u\n#define BLOCKS_N %u\n#define BUFFER_COUNT %u\n#define USES_WARPGROUPS %u\n%s%s%s",
		ocl_dtype_get_name(sum_type), ocl_dtype_get_name(product->type), config->group_size, config->tile_m,
		config->tile_n, config->tile_k, config->blocks_m, config->blocks_n, config->buffer_count,
		config->uses_warpgroups, ocl_kernel_source_work_group, ocl_kernel_source_gemm_params,
		ocl_kernel_source_gemm_task);

	if (variant->uses_mma) {
		ocl_gemm_emit_mma(&emitter, product, config, variant->is_k_major);
	} else if (plan->capabilities->is_cpu) {
		emit_operand(&emitter, product, 0, "");
		emit_operand(&emitter, product, 1, "");
		ocl_emit(&emitter,
			"#define STRIP_WIDTH %zu\n#define IS_INTEGER %d\n#define WIDENS_A %d\n"
			"#define A_STORAGE %s\n#define B_STORAGE %s\n%s%s",
			OCL_GEMM_STRIP_BYTES / ocl_dtype_get_size(sum_type), product->type != sum_type,
			product->inputs[0]->type != sum_type, ocl_get_storage_type_name(product->inputs[0]->type),
			ocl_get_storage_type_name(product->inputs[1]->type), ocl_kernel_source_gemm_pack,
			ocl_kernel_source_gemm_cpu);
	} else {
		emit_operand(&emitter, product, 0, ocl_kernel_source_gemm_tile_loader);
		emit_operand(&emitter, product, 1, ocl_kernel_source_gemm_tile_loader);
		smart_str_appends(&emitter.source, ocl_kernel_source_gemm_tiled);
	}
	return smart_str_extract(&emitter.source);
}

static ocl_cached_kernel *compile_variant(const kernel_variant *variant)
{
	ocl_node *const *inputs = variant->product->inputs;
	const uint8_t options[] = {
		inputs[0]->type, inputs[1]->type, variant->uses_mma, variant->is_k_major[0], variant->is_k_major[1]};
	ocl_kernel_key key;

	/* The epilogue's key includes the product's type */
	ocl_kernel_key_init(&key, generate_source);
	ocl_kernel_key_append(&key, options, sizeof(options));
	ocl_kernel_key_append(&key, &variant->config, sizeof(variant->config));
	ocl_plan_append_to_key(&key, variant->epilogue);
	return ocl_plan_find_or_build_kernel(variant->epilogue, &key, variant);
}

static ocl_cached_kernel *compile_tiled_kernel(void *context, size_t *group_size)
{
	kernel_variant *variant = context;

	variant->config = ocl_gemm_configure_tiled(variant->product, *group_size);
	*group_size = variant->config.group_size;
	return compile_variant(variant);
}

static ocl_cached_kernel *compile_mma_kernel(kernel_variant *variant)
{
	variant->config = ocl_gemm_configure_mma(variant->product);
	if (!variant->config.uses_warpgroups || variant->epilogue->group->requires_cached_kernel || ocl_is_dry_run()) {
		return compile_variant(variant);
	}

	ocl_suppress_exceptions(true);
	ocl_cached_kernel *cached_kernel = compile_variant(variant);
	ocl_suppress_exceptions(false);

	/* Retargeting is the cause only if the kernel builds without it */
	if (cached_kernel == NULL) {
		ocl_queue_state *queue_state = ocl_get_queue_state(variant->product->queue);

		queue_state->retargeting_has_failed = true;
		variant->config = ocl_gemm_configure_mma(variant->product);
		cached_kernel = compile_variant(variant);
		queue_state->retargeting_has_failed = cached_kernel != NULL;
	}
	return cached_kernel;
}

static bool is_k_major(const ocl_gemm_operand *operand)
{
	return operand->k_stride == 1 || operand->row_stride != 1;
}

/* Sets the sizes of the tasks in `params`. */
static ocl_cached_kernel *prepare_gpu_kernel(kernel_variant *variant, ocl_gemm_params *params)
{
	variant->uses_mma = ocl_gemm_should_use_mma(variant->product);
	variant->is_k_major[0] = variant->uses_mma && is_k_major(&params->a);
	variant->is_k_major[1] = variant->uses_mma && is_k_major(&params->b);

	ocl_cached_kernel *cached_kernel = variant->uses_mma
		? compile_mma_kernel(variant)
		: ocl_compile_with_supported_group_size(variant->product->queue, compile_tiled_kernel, variant);
	if (cached_kernel != NULL) {
		cached_kernel->group_size = variant->config.group_size;
	}
	params->rows_per_task = variant->config.tile_m;
	params->columns_per_task = variant->config.tile_n;
	return cached_kernel;
}

static bool needs_64bit_index(const ocl_node *operand)
{
	size_t buffer_length = operand->buffer->size / ocl_dtype_get_size(operand->type);

	return ocl_get_index_type(MAX(buffer_length, ocl_node_get_element_count(operand))) == OCL_LONG;
}

bool ocl_gemm_run_with_epilogue(const ocl_node *product, ocl_node *const *operands, ocl_fusion_group *epilogue)
{
	ocl_device_buffer *buffers[OCL_MAX_KERNEL_BUFFERS];
	ocl_gemm_kernel_params kernel_params;
	ocl_gemm_params *params = &kernel_params.product;
	ocl_plan plan;

	ocl_plan_init(&plan, OCL_KERNEL_EMBEDDED, epilogue);
	plan.uses_64bit_index |= needs_64bit_index(operands[0]) || needs_64bit_index(operands[1]);
	*params = ocl_gemm_describe_operands(operands[0], operands[1], &product->shape);
	params->k_per_task = ocl_gemm_get_k_per_task(product);
	buffers[0] = operands[0]->buffer;
	buffers[1] = operands[1]->buffer;

	uint32_t buffer_count = 2 + ocl_plan_get_buffers(&plan, buffers + 2);
	size_t matrix_count = plan.row_count / params->m, local_size = 0;
	bool is_cpu = plan.capabilities->is_cpu;
	kernel_variant variant = {.product = product, .epilogue = &plan};

	if (is_cpu) {
		variant.config = ocl_gemm_configure_cpu(product, matrix_count, params, &local_size);
	}

	ocl_cached_kernel *cached_kernel = is_cpu ? compile_variant(&variant) : prepare_gpu_kernel(&variant, params);
	if (cached_kernel == NULL) {
		return false;
	}

	params->row_task_count = ocl_ceil_div(params->m, params->rows_per_task);
	params->column_task_count = ocl_ceil_div(params->n, params->columns_per_task);
	params->task_count = matrix_count * params->row_task_count * params->column_task_count;
	return ocl_launch_kernel(product->queue, cached_kernel,
		&(ocl_kernel_launch){
			.params = &kernel_params,
			.params_size = sizeof(*params) + ocl_plan_set_params(&plan, &kernel_params.epilogue),
			.buffers = buffers,
			.buffer_count = buffer_count,
			.group_count = is_cpu ? MIN(params->task_count, OCL_CPU_MAX_GROUP_COUNT) : params->task_count,
			.size_hash =
				ocl_workload_add_size(ocl_workload_add_size(0, ocl_node_get_element_count(product)), params->k),
			.local_size = local_size,
		});
}

ocl_node *ocl_gemm_run(const ocl_node *product, ocl_node *const *operands)
{
	size_t n = ocl_matrix_get_column_count(&product->shape);
	ocl_shape shape = {3, {ocl_gemm_count_partitions(product), ocl_node_get_element_count(product) / n, n}};
	ocl_node *partials = ocl_node_allocate(product->type, &shape, product->queue), *result = NULL;
	ocl_fusion_group store;

	if (partials == NULL) {
		return NULL;
	}
	ocl_fusion_group_init(&store, product->queue, &shape, OCL_NO_AXIS);
	store.instructions[store.instruction_count++] = (ocl_instruction){.op = OCL_OP_MATMUL, .type = product->type};
	store.outputs[store.output_count++] = (ocl_group_output){.buffer = partials->buffer, .layout = partials->layout};
	if (ocl_gemm_run_with_epilogue(product, operands, &store)) {
		result =
			shape.sizes[0] > 1 ? ocl_reduce(partials, 0, &(ocl_reducer){.op = OCL_OP_add}) : ocl_node_retain(partials);
	}
	ocl_node_release(partials);
	return result;
}
