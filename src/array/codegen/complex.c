#include "array/codegen/complex.h"
#include "array/codegen/kernel_sources.h"

static bool uses_math_function(const ocl_fusion_group *group, ocl_dtype type)
{
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		const ocl_instruction *instruction = &group->instructions[i];

		if (instruction->op < OCL_OPERATION_COUNT && ocl_complex_operations[instruction->op].is_math_function
			&& ocl_get_input_type(group, instruction) == type) {
			return true;
		}
	}
	return false;
}

static void emit_math_functions(ocl_emitter *emitter, ocl_dtype part_type)
{
	static const ocl_op real_functions[] = {
		OCL_OP_exp, OCL_OP_log, OCL_OP_sin, OCL_OP_cos, OCL_OP_sinh, OCL_OP_cosh, OCL_OP_atan2};

	for (size_t i = 0; i < OCL_COUNT(real_functions); i++) {
		const ocl_operation *operation = &ocl_operations[real_functions[i]];
		char name[64];

		snprintf(name, sizeof(name), "real_%s_%s", operation->name, ocl_dtype_get_name(part_type));
		ocl_emit_function(emitter, name,
			&(ocl_function){real_functions[i], part_type, NULL, operation->arity, (ocl_dtype[]){part_type, part_type}});
	}
	ocl_emit(emitter, "#define REAL_FUNCTION(name) PASTE(real_##name##_, PART)\n#define BY_PRECISION(a, b) %c\n",
		part_type == OCL_FLOAT ? 'a' : 'b');
	smart_str_appends(&emitter->source, ocl_kernel_source_complex_math);
	ocl_emit(emitter, "#undef BY_PRECISION\n");
}

void ocl_emit_complex_type(ocl_emitter *emitter, const ocl_fusion_group *group, ocl_dtype type)
{
	ocl_dtype part_type = ocl_dtype_get_part_type(type);

	ocl_emit(emitter, "#define PART %s\n#define PART_MASK %s\n", ocl_dtype_get_name(part_type),
		ocl_get_mask_type_name(type));
	smart_str_appends(&emitter->source, ocl_kernel_source_complex_vector);
	if (uses_math_function(group, type)) {
		emit_math_functions(emitter, part_type);
	}
	ocl_emit(emitter, "#undef PART\n#undef PART_MASK\n");
}

/* Returns the condition under which all lanes of a vector follow the `access` pattern. */
static const char *get_pattern_condition(uint8_t access)
{
	return (access & OCL_ACCESS_WRAPS) ? "is_within_axis" : "lane_count >= WIDTH";
}

void ocl_emit_complex_load(ocl_emitter *emitter, const ocl_plan *plan, uint32_t operand)
{
	const char *type = ocl_get_compute_type_name(plan->operands[operand].type);
	uint8_t access = plan->operands[operand].access;

	if (access & OCL_ACCESS_BROADCAST) {
		ocl_emit(emitter,
			"%s ? broadcast_%s(in%u[offset%u]) : ", (access & OCL_ACCESS_WRAPS) ? "is_within_axis" : "true", type,
			operand, operand);
	} else if ((access & OCL_ACCESS_CONTIGUOUS) && !plan->is_striped) {
		ocl_emit(emitter, "%s ? load_%s(in%u + offset%u, %s) : ", get_pattern_condition(access), type, operand, operand,
			(access & OCL_ACCESS_ALIGNED) ? "true" : "IS_ALIGNED");
	}
	ocl_emit(emitter, "gather_%s(in%u, lane_offsets%u)", type, operand, operand);
}

void ocl_emit_complex_store(ocl_emitter *emitter, const ocl_plan *plan, uint32_t output)
{
	const ocl_plan_operand *operand = &plan->operands[output];
	const char *type = ocl_get_compute_type_name(operand->type);

	if (operand->is_per_row && plan->kind != OCL_KERNEL_SHORT_ROW) {
		ocl_emit(emitter, "scatter_%s(out, base%u, 1, result);\n", type, output);
		return;
	}
	if ((operand->access & OCL_ACCESS_CONTIGUOUS) && !plan->is_striped) {
		ocl_emit(emitter, "if (%s) store_%s(out + offset%u, result); else ", get_pattern_condition(operand->access),
			type, output);
	}
	ocl_emit(emitter, "scatter_%s(out, lane_offsets%u, lane_count, result);\n", type, output);
}
