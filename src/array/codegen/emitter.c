#include "array/codegen/emitter.h"
#include "array/codegen/kernel_sources.h"
#include "array/codegen/math_fallback.h"
#include "runtime/driver/quirk.h"

ocl_emitter ocl_emitter_create(const ocl_queue *queue, uint32_t vector_width, bool uses_64bit_index, bool uses_ptx)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(queue);
	ocl_emitter emitter = {.capabilities = capabilities, .vector_width = vector_width};

	ocl_emit(&emitter, "#define WIDTH %u\n#define MAX_GROUP_SIZE %zu\n#define INDEX %s\n", vector_width,
		capabilities->max_group_size, uses_64bit_index ? "long" : "int");
	ocl_emit(&emitter, "#define HAS_PREFETCH_BUILTIN %d\n#define USES_PTX %d\n",
		ocl_has_quirk(queue->context, OCL_QUIRK_HAS_PREFETCH_BUILTIN), uses_ptx);
	smart_str_appends(&emitter.source, ocl_kernel_source_vendor);
	smart_str_appends(&emitter.source, ocl_kernel_source_prelude);
	return emitter;
}

const char *ocl_get_storage_type_name(ocl_dtype type)
{
	return ocl_type_get_name(ocl_dtype_get_storage_type(ocl_dtype_is_narrow_float(type) ? OCL_USHORT : type));
}

const char *ocl_get_compute_type_name(ocl_dtype type)
{
	if (ocl_dtype_is_complex(type)) {
		return type == OCL_COMPLEX64 ? "complex_float" : "complex_double";
	}
	return ocl_dtype_get_name(ocl_dtype_get_compute_type(type));
}

const char *ocl_get_mask_type_name(ocl_dtype type)
{
	static const char *const names_by_size[] = {[1] = "char", [2] = "short", [4] = "int", [8] = "long"};

	return names_by_size[ocl_dtype_get_size(ocl_dtype_get_compute_type(ocl_dtype_get_part_type(type)))];
}

void ocl_emit_packing(ocl_emitter *emitter, ocl_dtype type)
{
	const char *name = ocl_dtype_get_name(type);

	if (ocl_dtype_is_narrow_float(type)) {
		ocl_emit(emitter, "#define unpack_%s(x) %s_to_float(x)\n#define pack_%s(x) float_to_%s(x)\n", name, name, name,
			name);
		return;
	}
	/* A script's kernel may have written any byte value to a bool array */
	ocl_emit(emitter, "#define unpack_%s(x) %s\n#define pack_%s(x) (x)\n", name,
		type == OCL_BOOL ? "MASK_TO_BOOL((x) != (uchar) 0)" : "(x)", name);
}

void ocl_emit_constant(ocl_emitter *emitter, ocl_dtype type, const char *bits)
{
	const char *storage_type = ocl_get_storage_type_name(type);

	if (ocl_dtype_is_complex(type)) {
		ocl_emit(emitter, "create_%s(as_%s((u%s) %s), 0)", ocl_get_compute_type_name(type),
			ocl_dtype_get_name(ocl_dtype_get_part_type(type)), ocl_get_mask_type_name(type), bits);
		return;
	}
	ocl_emit(emitter, "unpack_%s((%s%u) (as_%s((u%s) %s)))", ocl_dtype_get_name(type), storage_type,
		emitter->vector_width, storage_type, ocl_dtype_is_narrow_float(type) ? "short" : ocl_get_mask_type_name(type),
		bits);
}

/* Expands the $ placeholders of `code`, which operations.h defines. */
static void emit_template(ocl_emitter *emitter, const char *code, ocl_dtype type)
{
	for (; *code != '\0'; code++) {
		if (*code != '$') {
			smart_str_appendc(&emitter->source, *code);
		} else if (*++code == 'B') {
			ocl_emit(emitter, "%zu", CHAR_BIT * ocl_dtype_get_size(type));
		} else if (*code == 'S') {
			smart_str_appends(&emitter->source, ocl_get_compute_type_name(type));
		} else if (*code == 'N') {
			smart_str_appends(&emitter->source, ocl_dtype_get_name(type));
		} else if (*code >= 'a') {
			ocl_emit(emitter, "x%d", *code - 'a');
		} else {
			ocl_emit(emitter, "%s%s%u", *code == 'U' ? "u" : "",
				*code == 'T' ? ocl_get_compute_type_name(type) : ocl_get_mask_type_name(type), emitter->vector_width);
		}
	}
}

static void emit_conversion(ocl_emitter *emitter, ocl_dtype from, ocl_dtype to)
{
	if (to == OCL_BOOL) {
		emit_template(emitter,
			ocl_dtype_is_complex(from) ? "MASK_TO_BOOL(($a.re != 0) | ($a.im != 0))" : "MASK_TO_BOOL($a != ($T) 0)",
			from);
	} else if (ocl_dtype_is_complex(to)) {
		emit_template(emitter,
			ocl_dtype_is_complex(from) ? "create_complex_$S(convert_$T($a.re), convert_$T($a.im))"
									   : "create_complex_$S(convert_$T($a), 0)",
			ocl_dtype_get_part_type(to));
	} else if (from == OCL_DOUBLE && to == OCL_HALF) {
		/* Converting through float would round twice */
		ocl_emit(emitter, "half_to_float(double_to_half(x0))");
	} else if (to == OCL_BFLOAT16 && from != OCL_FLOAT && ocl_dtype_get_size(from) >= sizeof(cl_float)) {
		ocl_emit(
			emitter, "ROUND_TO_ODD(%s, x0, convert_float%u_rtz(x0))", ocl_dtype_get_name(from), emitter->vector_width);
	} else if (ocl_dtype_is_floating(from) && !ocl_dtype_is_floating(to)) {
		/* Out-of-range conversion is implementation-defined, and some devices mishandle NaN even with _sat */
		ocl_emit(emitter, "convert_%s%u_sat", ocl_get_compute_type_name(to), emitter->vector_width);
		emit_template(emitter, "($a == $a ? $a : ($T) 0)", from);
	} else {
		ocl_emit(emitter, "convert_%s%u(x0)", ocl_get_compute_type_name(to), emitter->vector_width);
	}
}

static void emit_lane_calls(ocl_emitter *emitter, const char *name, const ocl_function *function)
{
	ocl_emit(emitter, "(%s%u) (", ocl_get_compute_type_name(function->type), emitter->vector_width);
	for (uint32_t lane = 0; lane < emitter->vector_width; lane++) {
		ocl_emit(emitter, "%s(%s) %s_lane(", lane > 0 ? ", " : "", ocl_get_compute_type_name(function->type), name);
		for (uint32_t i = 0; i < function->input_count; i++) {
			ocl_emit(emitter, "%sx%u.s%x", i > 0 ? ", " : "", i, lane);
		}
		ocl_emit(emitter, ")");
	}
	ocl_emit(emitter, ")");
}

/* Returns the source of `op`, or NULL for a conversion or custom function. Includes the .cl file that it needs. */
static const char *resolve_operation_source(ocl_emitter *emitter, ocl_op op, ocl_dtype type)
{
	const char *fallback = ocl_resolve_math_fallback(emitter, op, type);

	if (fallback != NULL) {
		return fallback;
	}
	if (op == OCL_OP_add_squares || op == OCL_OP_choose_scale) {
		ocl_emit_once(emitter, &emitter->has_sum_of_squares, ocl_kernel_source_sum_of_squares);
	}
	if (op == OCL_OP_nextAfter) {
		ocl_emit_once(emitter, &emitter->has_next_after, ocl_kernel_source_next_after);
	}
	return op < OCL_OPERATION_COUNT ? ocl_operation_get_source(op, type) : NULL;
}

static void emit_signature(ocl_emitter *emitter, const char *name, const ocl_function *function)
{
	ocl_emit(emitter, "INLINE %s%u %s(", ocl_get_compute_type_name(function->type), emitter->vector_width, name);
	for (uint32_t i = 0; i < function->input_count; i++) {
		ocl_emit(emitter, "%s%s%u x%u", i > 0 ? ", " : "", ocl_get_compute_type_name(function->input_types[i]),
			emitter->vector_width, i);
	}
	ocl_emit(emitter, ")");
}

/* Emits a function that needs no software arithmetic. */
static void emit_hardware_function(ocl_emitter *emitter, const char *name, const ocl_function *function)
{
	ocl_dtype operand_type = function->input_types[function->input_count - 1];
	const char *code = resolve_operation_source(emitter, function->op, operand_type);
	const char *compute_type = ocl_get_compute_type_name(function->type);
	/* The result is one of the operands, so it needs no rounding to a narrow float */
	bool selects_operand = ocl_op_is_extremum(function->op) || function->op == OCL_OP_where;
	bool is_scalar = function->op == OCL_OP_CUSTOM || (code != NULL && *code == '{');

	if (function->op == OCL_OP_CUSTOM) {
		ocl_emit(emitter, "INLINE %s %s_lane", function->type == OCL_BOOL ? "bool" : compute_type, name);
		smart_str_append(&emitter->source, function->text);
	} else if (is_scalar) {
		ocl_emit(emitter, "INLINE %s %s_lane(%s a, %s b) %s\n", compute_type, name, compute_type, compute_type, code);
	}

	emit_signature(emitter, name, function);
	bool rounds = ocl_dtype_is_narrow_float(function->type) && !selects_operand;
	ocl_emit(emitter, " { return %s%s((", rounds ? "round_to_" : "", rounds ? ocl_dtype_get_name(function->type) : "");
	if (is_scalar) {
		emit_lane_calls(emitter, name, function);
	} else if (code == NULL) {
		emit_conversion(emitter, operand_type, function->type);
	} else {
		ocl_emit(emitter, "%s(", ocl_operations[function->op].is_predicate ? "MASK_TO_BOOL" : "");
		emit_template(emitter, code, operand_type);
		ocl_emit(emitter, ")");
	}
	ocl_emit(emitter, ")); }\n");
}

static bool has_mixed_types(const ocl_function *function)
{
	bool is_mixed = false;

	for (uint32_t i = 0; i < function->input_count; i++) {
		is_mixed |= function->input_types[i] != function->type;
	}
	return is_mixed && function->op < OCL_OPERATION_COUNT && ocl_operations[function->op].exact_source != NULL;
}

/* Emits a floating operation with integer inputs. It runs in hardware, and again in software for each lane whose
 * integer the conversion may have rounded. */
static void emit_mixed_function(ocl_emitter *emitter, const char *name, const ocl_function *function)
{
	const ocl_dtype type = function->type, *input_types = function->input_types;
	const char *compute_type = ocl_get_compute_type_name(type), *mask_type = ocl_get_mask_type_name(type);
	char hardware_name[64];

	ZEND_ASSUME(function->op != OCL_OP_CUSTOM && function->input_count > 0 && function->input_count <= OCL_MAX_ARITY);
	snprintf(hardware_name, sizeof(hardware_name), "%s_in_hardware", name);
	emit_hardware_function(emitter, hardware_name,
		&(ocl_function){function->op, type, NULL, function->input_count, (ocl_dtype[]){type, type, type}});
	ocl_emit_once(emitter, &emitter->has_exact_arithmetic, ocl_kernel_source_exact_arithmetic);
	emit_signature(emitter, name, function);

	ocl_emit(emitter, "\n{\n\tVECTOR(%s) result = %s(", compute_type, hardware_name);
	for (uint32_t i = 0; i < function->input_count; i++) {
		ocl_emit(emitter, "%sCONVERT(%s)(x%u)", i > 0 ? ", " : "", compute_type, i);
	}
	ocl_emit(emitter, ");\n\tVECTOR(%s) is_rounded = 0;\n", mask_type);
	for (uint32_t i = 0; i < function->input_count; i++) {
		if (input_types[i] != type) {
			ocl_emit(emitter, "\tis_rounded |= fabs(CONVERT(%s)(x%u)) >= (%s) 0x1p%df;\n", compute_type, i,
				compute_type, type == OCL_DOUBLE ? DBL_MANT_DIG : FLT_MANT_DIG);
		}
	}
	ocl_emit(emitter,
		"\tis_rounded &= result == result;\n\tif (!ANY_LANE(is_rounded)) return result;\n"
		"\t%s results[WIDTH]; VSTORE(result, 0, results); "
		"%s rounded_lanes[WIDTH]; VSTORE(is_rounded, 0, rounded_lanes);\n",
		compute_type, mask_type);
	for (uint32_t i = 0; i < function->input_count; i++) {
		ocl_emit(emitter, "\t%s lanes%u[WIDTH]; VSTORE(x%u, 0, lanes%u);\n", ocl_get_compute_type_name(input_types[i]),
			i, i, i);
	}
	ocl_emit(emitter, "\tNOT_UNROLLED for (int i = 0; i < WIDTH; i++) if (rounded_lanes[i]) {\n");
	for (uint32_t i = 0; i < function->input_count; i++) {
		ocl_emit(
			emitter, "\t\texact x%u = exact_from_%s(lanes%u[i]);\n", i, ocl_get_compute_type_name(input_types[i]), i);
	}
	ocl_emit(emitter, "\t\tresults[i] = ");
	emit_template(emitter, ocl_operations[function->op].exact_source, type);
	ocl_emit(emitter, ";\n\t}\n\treturn VLOAD(0, results);\n}\n");
}

void ocl_emit_function(ocl_emitter *emitter, const char *name, const ocl_function *function)
{
	(has_mixed_types(function) ? emit_mixed_function : emit_hardware_function)(emitter, name, function);
}
