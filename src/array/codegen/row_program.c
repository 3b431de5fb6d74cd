#include "array/codegen/row_program.h"

/* The values that are kept in private arrays between stages. Further ones are recomputed. */
#define MAX_CACHED_VALUES 6

#define NO_STAGE UINT32_MAX

typedef struct {
	bool is_uniform; /* equal in all columns, so it is computed outside the loops */
	bool is_cached;
	uint32_t ready_stage; /* the first stage at which all reductions that it depends on are complete */
	uint32_t first_stage; /* that computes it, or NO_STAGE */
} value_info;

typedef struct {
	ocl_emitter *emitter;
	const ocl_plan *plan;
	const ocl_fusion_group *group;
	uint32_t output_stage;
	value_info values[OCL_MAX_INSTRUCTIONS];
} row_program;

static bool is_reduction_of_stage(const row_program *program, uint32_t index, uint32_t stage)
{
	return program->group->instructions[index].op == OCL_OP_REDUCE && program->values[index].ready_stage == stage + 1;
}

static void assign_stages(row_program *program)
{
	for (uint32_t i = 0; i < program->group->instruction_count; i++) {
		const ocl_instruction *instruction = &program->group->instructions[i];
		value_info *value = &program->values[i];

		/* A custom function's arguments depend on the lane count */
		*value =
			(value_info){.is_uniform = !ocl_instruction_has_layout(instruction) && instruction->op != OCL_OP_CUSTOM,
				.first_stage = NO_STAGE};
		for (uint32_t input = 0; input < instruction->input_count; input++) {
			value->is_uniform &= program->values[instruction->inputs[input]].is_uniform;
			value->ready_stage = MAX(value->ready_stage, program->values[instruction->inputs[input]].ready_stage);
		}
		if (instruction->op == OCL_OP_REDUCE) {
			value->is_uniform = true;
			value->ready_stage++;
			program->output_stage = MAX(program->output_stage, value->ready_stage);
		}
	}
}

static bool is_read_from_cache(const value_info *value, uint32_t stage)
{
	return value->is_cached && value->first_stage < stage;
}

/* Marks the values that the loop of `stage` needs. The stage after the output stage stores the per-row outputs. */
static void mark_needed_values(const row_program *program, uint32_t stage, bool *is_needed)
{
	const ocl_fusion_group *group = program->group;

	memset(is_needed, 0, group->instruction_count * sizeof(bool));
	for (uint32_t i = 0; i < group->output_count; i++) {
		is_needed[group->outputs[i].instruction] |= stage == program->output_stage + group->outputs[i].is_per_row;
	}
	for (uint32_t i = group->instruction_count; i-- > 0;) {
		const value_info *value = &program->values[i];

		is_needed[i] &= !value->is_uniform;
		if (is_reduction_of_stage(program, i, stage) || (is_needed[i] && !is_read_from_cache(value, stage))) {
			for (uint32_t input = 0; input < group->instructions[i].input_count; input++) {
				is_needed[group->instructions[i].inputs[input]] = true;
			}
		}
	}
}

/* A CPU reloads a contiguous operand from its cache as fast as from a private array. */
static bool is_worth_caching(const row_program *program, uint32_t index)
{
	return program->group->instructions[index].op != OCL_OP_BUFFER || !program->plan->capabilities->is_cpu
		|| program->plan->kind == OCL_KERNEL_SHORT_ROW;
}

/* Caches the values that a stage needs and an earlier stage has computed, starting with those nearest the outputs. */
static void choose_cached_values(row_program *program)
{
	uint32_t cached_count = 0;
	bool is_needed[OCL_MAX_INSTRUCTIONS];

	for (uint32_t stage = 0; stage <= program->output_stage; stage++) {
		mark_needed_values(program, stage, is_needed);
		for (uint32_t i = program->group->instruction_count; i-- > 0;) {
			value_info *value = &program->values[i];

			if (is_needed[i] && value->first_stage == NO_STAGE) {
				value->first_stage = stage;
			} else if (is_needed[i] && !value->is_cached && cached_count < MAX_CACHED_VALUES
				&& is_worth_caching(program, i)) {
				value->is_cached = true;
				cached_count++;
				mark_needed_values(program, stage, is_needed);
			}
		}
	}
}

static void emit_varying_values(const row_program *program, uint32_t stage)
{
	bool is_needed[OCL_MAX_INSTRUCTIONS];

	mark_needed_values(program, stage, is_needed);
	ocl_emit(program->emitter, "\tCOORDINATES\n");
	for (uint32_t i = 0; i < program->group->instruction_count; i++) {
		const value_info *value = &program->values[i];

		if (is_needed[i] && is_read_from_cache(value, stage)) {
			ocl_emit(program->emitter, "\tconst VECTOR(%s) v%u = cache%u[slot];\n",
				ocl_get_compute_type_name(program->group->instructions[i].type), i, i);
		} else if (is_needed[i]) {
			ocl_emit_instruction(program->emitter, program->plan, i);
			if (value->is_cached) {
				ocl_emit(program->emitter, "\tcache%u[slot] = v%u;\n", i, i);
			}
		}
	}
}

static void emit_uniform_values(const row_program *program, uint32_t stage)
{
	for (uint32_t i = 0; i < program->group->instruction_count; i++) {
		const ocl_instruction *instruction = &program->group->instructions[i];

		if (!program->values[i].is_uniform || program->values[i].ready_stage != stage) {
			continue;
		}
		if (instruction->op == OCL_OP_REDUCE) {
			ocl_emit(program->emitter, "\tconst VECTOR(%s) v%u = GET_ROW_RESULT(%u);\n",
				ocl_get_compute_type_name(instruction->type), i, i);
		} else {
			ocl_emit_instruction(program->emitter, program->plan, i);
		}
	}
}

/* Emits the macro `name` for each reduction of `stage`, with its index and that of its input. */
static void emit_for_reductions(const row_program *program, uint32_t stage, const char *name)
{
	for (uint32_t i = 0; i < program->group->instruction_count; i++) {
		if (is_reduction_of_stage(program, i, stage)) {
			ocl_emit(program->emitter, "\t%s(%u, v%u);\n", name, i, program->group->instructions[i].inputs[0]);
		}
	}
}

/* Prefetches a later row of each operand, so that memory traffic overlaps with arithmetic. A GPU does not read what it
 * overwrites. */
static void emit_prefetches(const row_program *program)
{
	const ocl_plan *plan = program->plan;

	for (uint32_t i = 0; plan->kind == OCL_KERNEL_ROW && i < plan->operand_count; i++) {
		const ocl_plan_operand *operand = &plan->operands[i];

		if (operand->op == OCL_OP_BUFFER && operand->access == OCL_ACCESS_CONTIGUOUS
			&& (plan->capabilities->is_cpu || !operand->is_output)) {
			ocl_emit(program->emitter, "\t{");
			ocl_emit_offsets(program->emitter, plan, i);
			ocl_emit(program->emitter, "PREFETCH_ROW(%s%u, offset%u, WORD(%u)); }\n", operand->is_output ? "out" : "in",
				i, i, ocl_plan_get_operand_word_index(plan, i) + plan->row_rank);
		}
	}
}

static void emit_reduction_stage(const row_program *program, uint32_t stage)
{
	emit_for_reductions(program, stage, "DECLARE_ROW_STATE");
	ocl_emit(program->emitter, "\tFOR_EACH_PASS {\n");
	emit_for_reductions(program, stage, "BEGIN_PASS");
	ocl_emit(program->emitter, "\tBEGIN_ROW_LOOP(%d)\n", stage == 0);
	emit_varying_values(program, stage);
	if (stage == (program->plan->capabilities->is_cpu ? program->output_stage - 1 : 0)) {
		emit_prefetches(program);
	}
	emit_for_reductions(program, stage, "ADD_TO_ROW");
	ocl_emit(program->emitter, "\tEND_BLOCK_LOOP\n");
	emit_for_reductions(program, stage, "END_BLOCK");
	ocl_emit(program->emitter, "\tEND_ROW_LOOP\n");
	emit_for_reductions(program, stage, "END_PASS");
	ocl_emit(program->emitter, "\t}\n");
}

static void emit_output_stage(const row_program *program, bool is_per_row)
{
	ocl_emit(program->emitter, "\tif (is_active) { %s\n", is_per_row ? "BEGIN_FIRST_COLUMN" : "BEGIN_ROW_LOOP(0)");
	emit_varying_values(program, program->output_stage + is_per_row);
	for (uint32_t i = 0; i < program->group->output_count; i++) {
		const ocl_group_output *output = &program->group->outputs[i];

		if (output->is_per_row == is_per_row) {
			ocl_emit(program->emitter, "\tstore_output%u(params, row, reduction_index, column, out%u, v%u);\n", i, i,
				output->instruction);
		}
	}
	ocl_emit(program->emitter, "\t%s }\n", is_per_row ? "END_FIRST_COLUMN" : "END_BLOCK_LOOP END_ROW_LOOP");
}

void ocl_emit_row_program(ocl_emitter *emitter, const ocl_plan *plan, const char *const *reducer_templates)
{
	const ocl_fusion_group *group = plan->group;
	row_program program = {.emitter = emitter, .plan = plan, .group = group};

	ocl_emit(emitter, "#define MAX_ROW_LENGTH %d\n", OCL_MAX_ON_CHIP_ROW_LENGTH);
	assign_stages(&program);
	choose_cached_values(&program);
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		if (group->instructions[i].op == OCL_OP_REDUCE) {
			ocl_emit_reducer(emitter, plan, i, i, reducer_templates);
		}
	}
	ocl_emit(emitter,
		"INLINE void process_row(const ocl_fused_params params, index row, index first_column, bool is_active, "
		"row_items *items "
		"OUTPUT_POINTERS() INPUT_POINTERS())\n{\n");
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		if (program.values[i].is_cached) {
			ocl_emit(emitter, "\tVECTOR(%s) cache%u[SLOT_COUNT];\n",
				ocl_get_compute_type_name(group->instructions[i].type), i);
		}
	}
	for (uint32_t stage = 0; stage < program.output_stage; stage++) {
		emit_uniform_values(&program, stage);
		emit_reduction_stage(&program, stage);
	}
	emit_uniform_values(&program, program.output_stage);
	emit_output_stage(&program, false);
	emit_output_stage(&program, true);
	ocl_emit(emitter, "}\n");
}
