#include "array/codegen/math_fallback.h"
#include "array/codegen/kernel_sources.h"

#define UNARY(name) [OCL_OP_##name] = "math_" #name "_$S($a)"
#define BINARY(name) [OCL_OP_##name] = "math_" #name "_$S($a, $b)"

/* In PoCL 3's sin(), cos(), tan(), pow() and remainders, one lane can corrupt another. The rest are slow. */
static const char *const floating_fallbacks[OCL_OPERATION_COUNT] = {
	UNARY(rint),
	UNARY(floor),
	UNARY(trunc),
	UNARY(round),
	UNARY(exp),
	UNARY(expm1),
	UNARY(sinh),
	UNARY(cosh),
	UNARY(tanh),
	UNARY(erf),
	UNARY(erfc),
	UNARY(log),
	UNARY(log2),
	UNARY(log10),
	UNARY(log1p),
	UNARY(asinh),
	UNARY(acosh),
	UNARY(atanh),
	UNARY(sin),
	UNARY(cos),
	UNARY(tan),
	BINARY(atan2),
	BINARY(hypot),
	BINARY(pow),
	[OCL_OP_ceil] = "-math_floor_$S(-$a)",
	[OCL_OP_atan] = "math_atan2_$S($a, 1)",
	[OCL_OP_mod] = "math_remainder_$S($a, $b, false)",
	[OCL_OP_fmod] = "math_remainder_$S($a, $b, false)",
	[OCL_OP_remainder] = "math_remainder_$S($a, $b, true)",
	[OCL_OP_logAddExp] = OCL_LOG_ADD_EXP("math_log1p_$S", "math_exp_$S"),
	[OCL_OP_floor_quotient] = OCL_FLOATING_FLOOR_DIV("math_rint_$S"),
};

/* The integers of up to 32 bits */
enum {
	NARROW_TYPES = 1 << OCL_CHAR | 1 << OCL_SHORT | 1 << OCL_INT | 1 << OCL_UCHAR | 1 << OCL_USHORT | 1 << OCL_UINT,
};

static const struct {
	ocl_op op;
	uint32_t type_mask;
	const char *source;
	bool uses_double;
} integer_fallbacks[] = {
	{OCL_OP_mod, NARROW_TYPES, "convert_$T(mod_doubles(TO_DOUBLE($a), TO_DOUBLE($b)))", true},
	{OCL_OP_mod, 1 << OCL_LONG, "are_small_longs($a, $b) ? CALL_ON_SMALL_LONGS(mod_doubles, $a, $b) : " OCL_SIGNED_MOD,
		true},
	{OCL_OP_floor_quotient, NARROW_TYPES, "convert_$T(floor_divide_doubles(TO_DOUBLE($a), TO_DOUBLE($b)))", true},
	{OCL_OP_floor_quotient, 1 << OCL_LONG,
		"are_small_longs($a, $b) ? CALL_ON_SMALL_LONGS(floor_divide_doubles, $a, $b) : " OCL_SIGNED_FLOOR_DIV, true},
	{OCL_OP_pow, NARROW_TYPES, "convert_$T(pow_uint(CONVERT(uint)($a), CONVERT(uint)($b)))", false},
};

/* Undefines the macros of `source`, which would conflict with its next instance or with a script's OpenCL C. */
static void emit_undefinitions(ocl_emitter *emitter, const char *source)
{
	while ((source = strstr(source, "#define ")) != NULL) {
		source += strlen("#define ");
		ocl_emit(emitter, "#undef %.*s\n", (int) strspn(source, OCL_IDENTIFIER_CHARACTERS), source);
	}
}

static void emit_floating_math(ocl_emitter *emitter, bool is_double)
{
	const char *const sources[] = {is_double ? "#define REAL_IS_DOUBLE 1\n" : "#define REAL_IS_DOUBLE 0\n",
		ocl_kernel_source_math_basic, ocl_kernel_source_math_exponential, ocl_kernel_source_math_logarithm,
		ocl_kernel_source_math_trigonometric};
	bool *is_included = is_double ? &emitter->has_double_math : &emitter->has_float_math;

	if (*is_included) {
		return;
	}
	for (size_t i = 0; i < OCL_COUNT(sources); i++) {
		smart_str_appends(&emitter->source, sources[i]);
	}
	for (size_t i = 0; i < OCL_COUNT(sources); i++) {
		emit_undefinitions(emitter, sources[i]);
	}
	*is_included = true;
}

const char *ocl_resolve_math_fallback(ocl_emitter *emitter, ocl_op op, ocl_dtype type)
{
	if (!emitter->capabilities->has_faulty_vector_math || op >= OCL_OPERATION_COUNT) {
		return NULL;
	}
	if (ocl_dtype_is_floating(type) && floating_fallbacks[op] != NULL) {
		emit_floating_math(emitter, type == OCL_DOUBLE);
		return floating_fallbacks[op];
	}
	for (size_t i = 0; i < OCL_COUNT(integer_fallbacks); i++) {
		if (integer_fallbacks[i].op == op && (integer_fallbacks[i].type_mask & 1U << type)
			&& (!integer_fallbacks[i].uses_double || emitter->capabilities->has_double)) {
			ocl_emit_once(emitter, &emitter->has_integer_math, ocl_kernel_source_math_integer);
			return integer_fallbacks[i].source;
		}
	}
	return NULL;
}
