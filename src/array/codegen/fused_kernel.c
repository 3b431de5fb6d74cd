#include "array/codegen/fused_kernel.h"
#include "array/codegen/instructions.h"
#include "array/codegen/row_program.h"

/* Returns the instruction that evaluate_expression() computes for `output`. A reduction kernel needs its input. */
static uint32_t get_result_instruction(const ocl_plan *plan, uint32_t output)
{
	return ocl_plan_is_reduction(plan) ? ocl_get_output_instruction(plan->group, output)->inputs[0]
									   : plan->group->outputs[output].instruction;
}

/* Defines expression_results, which has the field v<i> for output i, and evaluate_expression(). */
static void emit_evaluate_function(ocl_emitter *emitter, const ocl_plan *plan)
{
	const ocl_fusion_group *group = plan->group;

	ocl_emit(emitter, "typedef struct {");
	for (uint32_t i = 0; i < group->output_count; i++) {
		ocl_emit(emitter, " VECTOR(%s) v%u;",
			ocl_get_compute_type_name(group->instructions[get_result_instruction(plan, i)].type), i);
	}
	ocl_emit(emitter,
		" } expression_results;\n"
		"INLINE expression_results evaluate_expression(const ocl_fused_params params, index row, index "
		"reduction_index, "
		"index column");
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		if (ocl_get_primitive(group->instructions[i].op).accepts_epilogue) {
			ocl_emit(emitter, ", VECTOR(%s) product", ocl_get_compute_type_name(group->instructions[i].type));
		}
	}
	ocl_emit(emitter, " INPUT_POINTERS() TILE_PARAMETERS)\n{\n\tCOORDINATES\n");
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		if (group->instructions[i].op != OCL_OP_REDUCE) {
			ocl_emit_instruction(emitter, plan, i);
		}
	}
	ocl_emit(emitter, "\treturn (expression_results){");
	for (uint32_t i = 0; i < group->output_count; i++) {
		ocl_emit(emitter, "v%u, ", get_result_instruction(plan, i));
	}
	ocl_emit(emitter, "};\n}\n");
}

static void emit_store_results_function(ocl_emitter *emitter, const ocl_plan *plan)
{
	ocl_emit(emitter,
		"INLINE void store_results(const ocl_fused_params params, index row, index column, expression_results results "
		"OUTPUT_POINTERS())\n{\n");
	for (uint32_t i = 0; i < plan->group->output_count; i++) {
		ocl_emit(emitter, "\tstore_output%u(params, row, 0, column, out%u, results.v%u);\n", i, i, i);
	}
	ocl_emit(emitter, "}\n");
	if (plan->is_interleaved) {
		ocl_emit_interleaved_store_function(emitter, plan);
	}
}

/* Names each reducer after its output, and defines EACH_REDUCER(f), which expands f(i) for each. */
static void emit_sibling_reducers(ocl_emitter *emitter, const ocl_plan *plan, const char *const *templates)
{
	for (uint32_t i = 0; i < plan->group->output_count; i++) {
		ocl_emit_reducer(emitter, plan, plan->group->outputs[i].instruction, i, templates);
	}
	ocl_emit(emitter, "#define EACH_REDUCER(f)");
	for (uint32_t i = 0; i < plan->group->output_count; i++) {
		ocl_emit(emitter, " f(%u)", i);
	}
	ocl_emit(emitter, "\n");
}

static void append_sources(ocl_emitter *emitter, const char *const *sources)
{
	for (; *sources != NULL; sources++) {
		smart_str_appends(&emitter->source, *sources);
	}
}

void ocl_emit_plan(
	ocl_emitter *emitter, const ocl_plan *plan, const char *params_source, const ocl_kernel_sources *sources)
{
	ocl_emit(emitter, "#define OCL_FUSED_WORD_COUNT %u\n%s",
		ocl_plan_get_instruction_word_index(plan, plan->group->instruction_count), params_source);
	ocl_emit_instruction_functions(emitter, plan);
	ocl_emit_access_macros(emitter, plan);
	for (uint32_t i = 0; i < plan->group->output_count; i++) {
		ocl_emit_store_function(emitter, plan, i);
	}
	append_sources(emitter, sources->headers);
	if (ocl_plan_is_row_kernel(plan)) {
		ocl_emit_row_program(emitter, plan, sources->reducer_templates);
	} else {
		emit_evaluate_function(emitter, plan);
		if (ocl_plan_is_reduction(plan)) {
			emit_sibling_reducers(emitter, plan, sources->reducer_templates);
		} else {
			emit_store_results_function(emitter, plan);
		}
	}
	append_sources(emitter, sources->bodies);
}
