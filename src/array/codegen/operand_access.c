#include "array/codegen/operand_access.h"
#include "array/codegen/kernel_sources.h"
#include "array/codegen/complex.h"

/* Unravels `flat_index` into the variables <name><axis>, for the axes from `first` to `end` - 1. */
static void emit_unravel_index(
	ocl_emitter *emitter, const char *name, const char *flat_index, uint32_t first, uint32_t end, bool is_vector)
{
	const char *type = is_vector ? "indices" : "index";

	if (first == end) {
		return;
	}
	ocl_emit(emitter, "%s %s%u = %s; ", type, name, end - 1, flat_index);
	for (uint32_t axis = end - 1; axis > first; axis--) {
		uint32_t word_index = ocl_plan_get_axis_word_index(axis);

		ocl_emit(emitter, "%s %s%u = %s(%s%u, params.words[%u], params.words[%u]); %s%u -= %s%u * WORD(%u); ", type,
			name, axis - 1, is_vector ? "fast_divide_lanes" : "fast_divide", name, axis, word_index, word_index + 1,
			name, axis, name, axis - 1, word_index);
	}
}

/* Defines COORDINATES, which declares the coordinates of the first lane and of every lane; the compiler eliminates
 * the unused ones. Lanes past the end repeat the last column. */
static void emit_coordinates(ocl_emitter *emitter, const ocl_plan *plan)
{
	ocl_emit(emitter,
		"#define IS_TRANSPOSED %d\n"
		"#define HAS_WARP_STRIPES %d\n"
		"#define LANE_STRIDE_LOG2 %s\n"
		"#define LANE_STRIDE ((index) 1 << LANE_STRIDE_LOG2)\n"
		"#define COORDINATES "
		"index lane_count = ((index) params.column_count - column + LANE_STRIDE - 1) >> LANE_STRIDE_LOG2; "
		"indices lane_columns = "
		"column + (LANE_INDICES < lane_count ? LANE_INDICES : (indices) (lane_count - 1)) * LANE_STRIDE; ",
		plan->kind == OCL_KERNEL_ROW_REDUCE && plan->is_transposed, plan->has_warp_stripes,
		plan->has_warp_stripes ? ZEND_TOSTR(OCL_WARP_STRIPE_LOG2)
			: plan->is_striped ? "((uint) params.items_per_row_log2)"
							   : "0");
	emit_unravel_index(emitter, "coordinate", "row", 0, plan->row_rank, false);
	emit_unravel_index(emitter, "coordinate", "column", plan->row_rank, plan->rank, false);
	emit_unravel_index(emitter, "lane_coordinates", "lane_columns", plan->row_rank, plan->rank, true);
	ocl_emit(emitter, "bool is_within_axis = coordinate%u + (WIDTH - 1) * LANE_STRIDE < WORD(%u);\n", plan->rank - 1,
		ocl_plan_get_axis_word_index(plan->rank - 1));
}

void ocl_emit_offsets(ocl_emitter *emitter, const ocl_plan *plan, uint32_t operand)
{
	uint32_t word_index = ocl_plan_get_operand_word_index(plan, operand);
	uint32_t last_axis = plan->rank - 1;
	uint8_t access = plan->operands[operand].access;
	char stride[sizeof("WORD(4294967295)")];

	ocl_emit(emitter, "\tindex base%u = WORD(%u)", operand, word_index);
	for (uint32_t axis = 0; axis < plan->row_rank; axis++) {
		ocl_emit(emitter, " + coordinate%u * WORD(%u)", axis, word_index + 1 + axis);
	}
	if (ocl_plan_has_reduction_index(plan)) {
		ocl_emit(emitter, " + reduction_index * WORD(%u)", word_index + 1 + plan->rank);
	}
	snprintf(stride, sizeof(stride), (access & OCL_ACCESS_CONTIGUOUS) ? "1" : "WORD(%u)", word_index + 1 + last_axis);
	for (int is_vector = 0; is_vector < 2; is_vector++) {
		const char *name = is_vector ? "lane_coordinates" : "coordinate";

		ocl_emit(emitter, "; %s%u = base%u", is_vector ? "indices lane_offsets" : "index offset", operand, operand);
		if (!(access & OCL_ACCESS_WRAPS)) {
			ocl_emit(emitter, " + %s * %s", is_vector ? "lane_columns" : "column", stride);
			continue;
		}
		for (uint32_t axis = plan->row_rank; axis <= last_axis; axis++) {
			ocl_emit(emitter, " + %s%u * WORD(%u)", name, axis, word_index + 1 + axis);
		}
	}
	ocl_emit(emitter, "; ");
}

/* Shuffles the lanes out of consecutive vectors that start at the first lane, or for `stride` -1 end at it. */
static void emit_small_stride_load(ocl_emitter *emitter, const char *storage_type, uint32_t operand, int stride)
{
	int width = (int) emitter->vector_width;

	ocl_emit(emitter, "(VECTOR(%s)) (", storage_type);
	for (int lane = 0; lane < width; lane++) {
		int element = stride < 0 ? width - 1 - lane : lane * stride;

		ocl_emit(emitter, "%sLOAD(%s, in%u + offset%u + %d).s%x", lane > 0 ? ", " : "", storage_type, operand, operand,
			stride < 0 ? 1 - width : element / width * width, element % width);
	}
	ocl_emit(emitter, ")");
}

static bool is_warp_stripe(const ocl_plan *plan, uint8_t access)
{
	return plan->has_warp_stripes && access == OCL_ACCESS_CONTIGUOUS;
}

void ocl_emit_load(ocl_emitter *emitter, const ocl_plan *plan, uint32_t operand)
{
	ocl_dtype type = plan->operands[operand].type;
	const char *storage_type = ocl_get_storage_type_name(type);
	uint8_t access = plan->operands[operand].access;
	bool is_contiguous = (access & OCL_ACCESS_CONTIGUOUS) && !plan->is_striped;
	bool is_single_load = is_contiguous || (access & OCL_ACCESS_BROADCAST);
	bool may_gather = (!is_single_load && access != OCL_ACCESS_TRANSPOSED) || (access & OCL_ACCESS_WRAPS);

	if (ocl_dtype_is_complex(type)) {
		ocl_emit_complex_load(emitter, plan, operand);
		return;
	}
	ocl_emit(emitter, "unpack_%s(", ocl_dtype_get_name(type));
	if (access & OCL_ACCESS_INDEXED) {
		ocl_emit(emitter, "GATHER(%s, in%u, lane_offsets%u))", storage_type, operand, operand);
		return;
	}
	if (is_warp_stripe(plan, access)) {
		ocl_emit(emitter, "LOAD_STRIPE(%s, in%u + offset%u))", storage_type, operand, operand);
		return;
	}
	if (access == OCL_ACCESS_SMALL_STRIDE && plan->operands[operand].strides[plan->rank - 1] < 0) {
		/* The vector may start before a short row, if it stays within the buffer */
		ocl_emit(emitter, "offset%u >= WIDTH - 1 ? ", operand);
	} else if (may_gather) {
		ocl_emit(emitter, "%s ? ", (access & OCL_ACCESS_WRAPS) ? "is_within_axis" : "lane_count >= WIDTH");
	}
	if (access == OCL_ACCESS_TRANSPOSED) {
		ocl_emit(emitter, "tile%u[row %% ROWS_PER_ITEM]", operand);
	} else if (access & OCL_ACCESS_ALIGNED) {
		ocl_emit(emitter, "*(global const VECTOR(%s) *) (in%u + offset%u)", storage_type, operand, operand);
	} else if (is_contiguous) {
		ocl_emit(emitter, "LOAD_CONTIGUOUS(%s, in%u + offset%u)", storage_type, operand, operand);
	} else if (access & OCL_ACCESS_BROADCAST) {
		ocl_emit(emitter, "(VECTOR(%s)) (in%u[offset%u])", storage_type, operand, operand);
	} else if (access & OCL_ACCESS_SMALL_STRIDE) {
		emit_small_stride_load(emitter, storage_type, operand, (int) plan->operands[operand].strides[plan->rank - 1]);
	} else {
		ocl_emit(emitter, "LOAD_STRIDED(%s, in%u + offset%u, (long) WORD(%u) * LANE_STRIDE)", storage_type, operand,
			operand, ocl_plan_get_operand_word_index(plan, operand) + plan->rank);
	}
	if (may_gather) {
		ocl_emit(emitter, " : GATHER(%s, in%u, lane_offsets%u)", storage_type, operand, operand);
	}
	ocl_emit(emitter, ")");
}

void ocl_emit_store_function(ocl_emitter *emitter, const ocl_plan *plan, uint32_t output)
{
	const ocl_plan_operand *operand = &plan->operands[output];
	const char *storage_type = ocl_get_storage_type_name(operand->type);

	ocl_emit(emitter,
		"INLINE void store_output%u(const ocl_fused_params params, index row, index reduction_index, index column, "
		"global %s *out, VECTOR(%s) result)\n{\n\tCOORDINATES\n",
		output, storage_type, ocl_get_compute_type_name(operand->type));
	ocl_emit_offsets(emitter, plan, output);
	if (ocl_dtype_is_complex(operand->type)) {
		ocl_emit_complex_store(emitter, plan, output);
		ocl_emit(emitter, "}\n");
		return;
	}
	ocl_emit(emitter, "VECTOR(%s) vector = pack_%s(result);\n", storage_type, ocl_dtype_get_name(operand->type));
	if (operand->is_per_row && plan->kind != OCL_KERNEL_SHORT_ROW) {
		ocl_emit(emitter, "out[base%u] = vector.s0;\n}\n", output);
		return;
	}
	if (is_warp_stripe(plan, operand->access)) {
		ocl_emit(emitter, "\tSTORE_STRIPE(out + offset%u);\n}\n", output);
		return;
	}
	if ((operand->access & OCL_ACCESS_CONTIGUOUS) && !plan->is_striped) {
		/* A reduction's rows of partial results may start at any offset */
		bool is_aligned = (operand->access & OCL_ACCESS_ALIGNED) && plan->kind == OCL_KERNEL_ELEMENTWISE;
		const char *is_complete = (operand->access & OCL_ACCESS_WRAPS) ? "is_within_axis" : "lane_count >= WIDTH";

		ocl_emit(emitter,
			"\tif (%s) *(global VECTOR(%s) *) (out + offset%u) = vector; else if (%s) STORE(%s, out + offset%u, "
			"vector); else\n",
			is_aligned ? is_complete : "IS_ALIGNED", storage_type, output, is_complete, storage_type, output);
		if (plan->vector_width == 16 && plan->capabilities->is_cpu && !(operand->access & OCL_ACCESS_WRAPS)) {
			ocl_emit(emitter, "\t{ STORE_FIRST_LANES(%s, out + offset%u) }\n}\n", storage_type, output);
			return;
		}
	} else if (plan->kind == OCL_KERNEL_SHORT_ROW && !(operand->access & OCL_ACCESS_WRAPS)) {
		ocl_emit(emitter, "\tif (lane_count >= WIDTH) STORE_STRIDED(out + offset%u, WORD(%u)); else\n", output,
			ocl_plan_get_operand_word_index(plan, output) + plan->rank);
	}
	ocl_emit(emitter, "\tSCATTER(out, lane_offsets%u);\n}\n", output);
}

void ocl_emit_interleaved_store_function(ocl_emitter *emitter, const ocl_plan *plan)
{
	ocl_dtype type = plan->operands[0].type;
	const char *storage_type = ocl_get_storage_type_name(type);

	ocl_emit(emitter,
		"#define IS_INTERLEAVED\n"
		"INLINE void store_interleaved(const ocl_fused_params params, index row, index column, "
		"const expression_results *results OUTPUT_POINTERS())\n"
		"{\n\tCOORDINATES\n");
	ocl_emit_offsets(emitter, plan, 0);
	for (uint32_t row = 0; row < plan->rows_per_item; row++) {
		ocl_emit(emitter, "\n\tVECTOR(%s) row%u = pack_%s(results[%u].v0);", storage_type, row,
			ocl_dtype_get_name(type), row);
	}
	for (uint32_t first = 0; first < plan->rows_per_item * plan->vector_width; first += plan->vector_width) {
		ocl_emit(emitter, "\n\tSTORE(%s, out0 + offset0 + %u, ((VECTOR(%s)) (", storage_type, first, storage_type);
		for (uint32_t element = first; element < first + plan->vector_width; element++) {
			ocl_emit(emitter, "%srow%u.s%x", element > first ? ", " : "", element % plan->rows_per_item,
				element / plan->rows_per_item);
		}
		ocl_emit(emitter, ")));");
	}
	ocl_emit(emitter, "\n}\n");
}

/* Defines <group>_POINTERS(qualifier), which declares the buffers of the outputs or inputs, <group>_PARAMETERS for a
 * kernel, and <group>_ARGUMENTS. Only a kernel's pointers are restrict: Oclgrind cannot run the code that inlining
 * generates for others. */
static void emit_pointer_macros(ocl_emitter *emitter, const ocl_plan *plan, bool is_output)
{
	const char *group = is_output ? "OUTPUT" : "INPUT", *name = is_output ? "out" : "in";

	ocl_emit(emitter, "#define %s_PARAMETERS %s_POINTERS(restrict)\n", group, group);
	for (int is_parameter = 0; is_parameter < 2; is_parameter++) {
		ocl_emit(emitter, "#define %s_%s ", group, is_parameter ? "POINTERS(qualifier)" : "ARGUMENTS");
		for (uint32_t i = 0; i < plan->operand_count; i++) {
			const ocl_plan_operand *operand = &plan->operands[i];

			if (!ocl_op_has_buffer(operand->op) || operand->is_output != is_output) {
				continue;
			}
			if (is_parameter) {
				ocl_emit(emitter, ", global %s %s *qualifier %s%u",
					is_output || operand->op == OCL_OP_NORMALIZE_INDEX ? "" : "const",
					ocl_get_storage_type_name(operand->type), name, i);
			} else {
				ocl_emit(emitter, ", %s%u", name, i);
			}
		}
		ocl_emit(emitter, "\n");
	}
}

/* Defines LOAD_TRANSPOSED_TILES, which loads `rows_per_item` rows of each transposed operand, and TILE_PARAMETERS and
 * TILE_ARGUMENTS, which pass the tiles to evaluate_expression(). */
static void emit_transposed_tiles(ocl_emitter *emitter, const ocl_plan *plan)
{
	static const char *const macros[] = {"TILE_PARAMETERS", "TILE_ARGUMENTS", "LOAD_TRANSPOSED_TILES"};
	bool has_tiles = plan->rows_per_item > 1 && !plan->is_interleaved;

	smart_str_appends(&emitter->source, has_tiles ? ocl_kernel_source_transpose_tile : "");
	ocl_emit(emitter, "#define ROWS_PER_ITEM %u", plan->rows_per_item);
	for (size_t macro = 0; macro < OCL_COUNT(macros); macro++) {
		ocl_emit(emitter, "\n#define %s %s", macros[macro], macro == 2 && has_tiles ? "COORDINATES" : "");
		for (uint32_t i = 1; i < plan->operand_count; i++) {
			const char *storage_type = ocl_get_storage_type_name(plan->operands[i].type);

			if (plan->operands[i].access != OCL_ACCESS_TRANSPOSED) {
				continue;
			}
			if (macro == 0) {
				ocl_emit(emitter, ", const VECTOR(%s) *tile%u", storage_type, i);
			} else if (macro == 1) {
				ocl_emit(emitter, ", tile%u", i);
			} else {
				ocl_emit_offsets(emitter, plan, i);
				ocl_emit(emitter, "LOAD_TRANSPOSED_TILE(%s, tile%u, in%u, lane_offsets%u)", storage_type, i, i, i);
			}
		}
	}
	ocl_emit(emitter, "\n");
}

void ocl_emit_access_macros(ocl_emitter *emitter, const ocl_plan *plan)
{
	ocl_emit(emitter, "#define WORD(i) ((index) params.words[i])\n#define HAS_ROWS %d\n#define IS_ALIGNED %s\n",
		plan->row_rank > 0, ocl_plan_has_one_variant(plan) && !plan->capabilities->is_cpu ? "params.is_aligned" : "0");
	emit_pointer_macros(emitter, plan, true);
	emit_pointer_macros(emitter, plan, false);
	emit_coordinates(emitter, plan);
	emit_transposed_tiles(emitter, plan);
}
