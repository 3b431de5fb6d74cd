#include "array/codegen/instructions.h"
#include "array/codegen/kernel_sources.h"
#include "array/codegen/complex.h"

#define CACHE_LINE_BYTES 64
#define PREFETCH_DISTANCE_BYTES 2048

uint32_t ocl_plan_get_instruction_word_index(const ocl_plan *plan, uint32_t index)
{
	uint32_t word_index = ocl_plan_get_operand_word_index(plan, plan->operand_count);

	for (uint32_t i = 0; i < index; i++) {
		word_index += ocl_instruction_has_word(&plan->group->instructions[i]);
	}
	return word_index;
}

void ocl_emit_instruction_functions(ocl_emitter *emitter, const ocl_plan *plan)
{
	const ocl_fusion_group *group = plan->group;
	uint32_t packed_types = 0;
	bool has_random = false, has_bounds_check = false;

	for (uint32_t i = 0; i < group->instruction_count; i++) {
		const ocl_instruction *instruction = &group->instructions[i];
		ocl_dtype types[OCL_MAX_INPUTS];
		char name[sizeof("compute_value4294967295")];

		if (!(packed_types & 1U << instruction->type)) {
			ocl_dtype_is_complex(instruction->type) ? ocl_emit_complex_type(emitter, group, instruction->type)
													: ocl_emit_packing(emitter, instruction->type);
		}
		packed_types |= 1U << instruction->type;
		has_random |= instruction->op == OCL_OP_RANDOM;
		has_bounds_check |= instruction->op == OCL_OP_NORMALIZE_INDEX;
		for (uint32_t input = 0; input < instruction->input_count; input++) {
			types[input] = group->instructions[instruction->inputs[input]].type;
		}
		if (ocl_get_primitive(instruction->op).fusion_class == OCL_FUSION_ELEMENTWISE) {
			snprintf(name, sizeof(name), "compute_value%u", i);
			ocl_emit_function(emitter, name,
				&(ocl_function){
					instruction->op, instruction->type, instruction->text, instruction->input_count, types});
		}
	}
	smart_str_appends(&emitter->source, has_random ? ocl_kernel_source_random : "");
	smart_str_appends(&emitter->source, has_bounds_check ? ocl_kernel_source_bounds_check : "");
}

static void emit_call(ocl_emitter *emitter, const ocl_fusion_group *group, uint32_t index)
{
	const ocl_instruction *instruction = &group->instructions[index];

	ocl_emit(emitter, "compute_value%u(", index);
	for (uint32_t i = 0; i < instruction->input_count; i++) {
		uint32_t input = instruction->inputs[i];
		ocl_dtype type = group->instructions[input].type;

		ocl_emit(emitter, "%s", i > 0 ? ", " : "");
		/* A custom expression must not receive values from past the end of its arrays */
		if (instruction->op == OCL_OP_CUSTOM) {
			ocl_emit(emitter,
				"lane_count >= WIDTH ? v%u : CONVERT(%s)(LANE_INDICES < lane_count) ? v%u : (VECTOR(%s)) (v%u.s0)",
				input, ocl_get_mask_type_name(type), input, ocl_get_compute_type_name(type), input);
		} else {
			ocl_emit(emitter, "v%u", input);
		}
	}
	ocl_emit(emitter, ")");
}

static void emit_word_as_vector(ocl_emitter *emitter, const ocl_plan *plan, uint32_t index, ocl_dtype type)
{
	char bits[sizeof("params.words[4294967295]")];

	snprintf(bits, sizeof(bits), "params.words[%u]", ocl_plan_get_instruction_word_index(plan, index));
	ocl_emit_constant(emitter, type, bits);
}

/* The check of a row's index is scalar, and the compiler can move it out of the loop over the columns. */
static void emit_index_normalization(ocl_emitter *emitter, const ocl_plan *plan, uint32_t index)
{
	const ocl_instruction *instruction = &plan->group->instructions[index];
	const char *type = ocl_get_compute_type_name(instruction->type);
	uint32_t input = instruction->inputs[0], operand = plan->operand_indices[index];
	uint8_t uniformity = plan->uniformity[input];
	char arguments[sizeof("1, params.words[4294967295], lane_count, in4294967295 + base4294967295")];

	snprintf(arguments, sizeof(arguments), "%d, params.words[%u], lane_count, in%u + base%u",
		ocl_dtype_is_signed(ocl_get_input_type(plan->group, instruction)),
		ocl_plan_get_instruction_word_index(plan, index), operand, operand);
	ocl_emit(emitter, "%s", (uniformity & OCL_ACCESS_WRAPS) ? "is_within_axis ? " : "");
	if (uniformity != 0) {
		ocl_emit(emitter, "(VECTOR(%s)) ((%s) normalize_uniform_index(v%u.s0, %s))%s", type, type, input, arguments,
			(uniformity & OCL_ACCESS_WRAPS) ? " : " : "");
	}
	if (uniformity != OCL_ACCESS_BROADCAST) {
		ocl_emit(emitter, "CONVERT(%s)(normalize_lane_indices(CONVERT(ulong)(v%u), %s))", type, input, arguments);
	}
}

/* Adds the scaled indices of a gather to the offsets of its operand. Lanes past the end may have any index. */
static void emit_indexed_offsets(ocl_emitter *emitter, const ocl_plan *plan, uint32_t index)
{
	uint32_t input = plan->group->instructions[index].inputs[0], operand = plan->operand_indices[index];
	uint32_t word_index = ocl_plan_get_instruction_word_index(plan, index);

	ocl_emit(emitter,
		"offset%u += (lane_count > 0 ? (index) v%u.s0 : 0) * WORD(%u); "
		"lane_offsets%u += (CONVERT(INDEX)(v%u) & (LANE_INDICES < lane_count)) * WORD(%u);\n",
		operand, input, word_index, operand, input, word_index);
}

void ocl_emit_instruction(ocl_emitter *emitter, const ocl_plan *plan, uint32_t index)
{
	const ocl_instruction *instruction = &plan->group->instructions[index];
	uint32_t operand = ocl_instruction_has_layout(instruction) ? plan->operand_indices[index] : 0;
	uint8_t access = plan->operands[operand].access;

	if (ocl_instruction_has_layout(instruction)) {
		ocl_emit_offsets(emitter, plan, operand);
	}
	if (instruction->op == OCL_OP_GATHER) {
		emit_indexed_offsets(emitter, plan, index);
	}
	if (instruction->op == OCL_OP_BUFFER && ocl_plan_is_reduction(plan) && (access & OCL_ACCESS_CONTIGUOUS)) {
		/* A CPU's hardware prefetcher restarts at each page boundary */
		for (size_t byte = 0; byte < plan->vector_width * ocl_dtype_get_size(instruction->type);
			 byte += CACHE_LINE_BYTES) {
			ocl_emit(emitter, "\tPREFETCH(in%u + offset%u, %zu);\n", operand, operand, PREFETCH_DISTANCE_BYTES + byte);
		}
	}
	ocl_emit(emitter, "\tconst VECTOR(%s) v%u = ", ocl_get_compute_type_name(instruction->type), index);
	if (instruction->op == OCL_OP_BUFFER || instruction->op == OCL_OP_GATHER) {
		ocl_emit_load(emitter, plan, operand);
	} else if (instruction->op == OCL_OP_NORMALIZE_INDEX) {
		emit_index_normalization(emitter, plan, index);
	} else if (instruction->op == OCL_OP_IOTA) {
		ocl_emit(emitter, "CONVERT(long)(lane_offsets%u)", operand);
	} else if (instruction->op == OCL_OP_RANDOM) {
		bool is_aligned = access & OCL_ACCESS_ALIGNED;

		ocl_emit(emitter, "%s(generate_random%s(params.words[%u], %u, %s%u))",
			instruction->type == OCL_FLOAT ? "convert_to_normal" : "", is_aligned ? "_aligned" : "",
			ocl_plan_get_instruction_word_index(plan, index), instruction->rng_subsequence,
			is_aligned ? "offset" : "lane_offsets", operand);
	} else if (instruction->op == OCL_OP_CONSTANT) {
		emit_word_as_vector(emitter, plan, index, instruction->type);
	} else if (ocl_get_primitive(instruction->op).accepts_epilogue) {
		ocl_emit(emitter, "product");
	} else {
		emit_call(emitter, plan->group, index);
	}
	ocl_emit(emitter, ";\n");
}

void ocl_emit_reducer(
	ocl_emitter *emitter, const ocl_plan *plan, uint32_t index, uint32_t suffix, const char *const *sources)
{
	const ocl_instruction *instruction = &plan->group->instructions[index];
	const ocl_reducer *reducer = instruction->reducer;
	ocl_dtype type = ocl_get_input_type(plan->group, instruction);
	char name[sizeof("combine_squares4294967295")];

	snprintf(name, sizeof(name), "combine%u", suffix);
	ocl_emit_function(emitter, name, &(ocl_function){reducer->op, type, reducer->text, 2, (ocl_dtype[]){type, type}});
	if (reducer->sums_squares) {
		snprintf(name, sizeof(name), "combine_squares%u", suffix);
		ocl_emit_function(emitter, name, &(ocl_function){OCL_OP_add_squares, type, NULL, 2, (ocl_dtype[]){type, type}});
	}
	if (reducer->finds_index) {
		ocl_emit(emitter, "#define ARG_COMPARE %s\n", reducer->op == OCL_OP_minimum ? "<=" : ">=");
	}
	ocl_emit(emitter,
		"#define REDUCER %u\n#define SCALAR %s\n#define MASK %s\n#define RESULT_SCALAR %s\n#define SUMS_SQUARES %d\n"
		"#define IS_ORDER_SENSITIVE %d\n#define COMPLEX_PART %s\n#define IS_COMPLEX %d\n#define IDENTITY ",
		suffix, ocl_get_compute_type_name(type), ocl_get_mask_type_name(type),
		ocl_get_compute_type_name(instruction->type), reducer->sums_squares, ocl_is_order_sensitive(instruction),
		ocl_get_compute_type_name(ocl_dtype_get_part_type(type)), ocl_dtype_is_complex(type));
	emit_word_as_vector(emitter, plan, index, type);
	ocl_emit(emitter, "\n");
	for (; *sources != NULL; sources++) {
		smart_str_appends(&emitter->source, *sources);
	}
	ocl_emit(emitter,
		"#undef REDUCER\n#undef SCALAR\n#undef MASK\n#undef RESULT_SCALAR\n#undef SUMS_SQUARES\n"
		"#undef IS_ORDER_SENSITIVE\n#undef COMPLEX_PART\n#undef IS_COMPLEX\n#undef IDENTITY\n");
}
