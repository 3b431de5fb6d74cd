#include "array/graph/operations.h"

#define OPERATION_ROW(method, ...) {#method, __VA_ARGS__},

const ocl_operation ocl_operations[OCL_OPERATION_COUNT] = {
	OCL_OPERATIONS(OPERATION_ROW) OCL_INTERNAL_OPERATIONS(OPERATION_ROW)};

#define MATH_FUNCTION(call) .source = (call), .is_math_function = true

const ocl_complex_operation ocl_complex_operations[OCL_OPERATION_COUNT] = {
	[OCL_OP_add] = {"create_$S($a.re + $b.re, $a.im + $b.im)"},
	[OCL_OP_sub] = {"create_$S($a.re - $b.re, $a.im - $b.im)"},
	[OCL_OP_mul] = {"multiply_$S($a, $b)"},
	[OCL_OP_negate] = {"create_$S(-$a.re, -$a.im)"},
	[OCL_OP_conj] = {"create_$S($a.re, -$a.im)"},
	[OCL_OP_rint] = {"create_$S(rint($a.re), rint($a.im))"},
	[OCL_OP_round] = {"create_$S(round($a.re), round($a.im))"},
	[OCL_OP_real] = {"$a.re", .has_real_result = true},
	[OCL_OP_imag] = {"$a.im", .has_real_result = true},
	[OCL_OP_where] = {"select_$S(convert_$I($a) != ($I) 0, $b, $c)"},
	[OCL_OP_eq] = {"($a.re == $b.re) & ($a.im == $b.im)"},
	[OCL_OP_ne] = {"($a.re != $b.re) | ($a.im != $b.im)"},
	[OCL_OP_isnan] = {"($a.re != $a.re) | ($a.im != $a.im)"},
	[OCL_OP_isinf] = {"isinf($a.re) | isinf($a.im)"},
	[OCL_OP_isfinite] = {"isfinite($a.re) & isfinite($a.im)"},
	[OCL_OP_abs] = {MATH_FUNCTION("abs_$S($a)"), .has_real_result = true},
	[OCL_OP_angle] = {MATH_FUNCTION("angle_$S($a)"), .has_real_result = true},
	[OCL_OP_sign] = {MATH_FUNCTION("sign_$S($a)")},
	[OCL_OP_div] = {MATH_FUNCTION("divide_$S($a, $b)")},
	[OCL_OP_pow] = {MATH_FUNCTION("pow_$S($a, $b)")},
	[OCL_OP_sqrt] = {MATH_FUNCTION("sqrt_$S($a)")},
	[OCL_OP_exp] = {MATH_FUNCTION("exp_$S($a)")},
	[OCL_OP_log] = {MATH_FUNCTION("log_$S($a)")},
	[OCL_OP_log2] = {MATH_FUNCTION("log2_$S($a)")},
	[OCL_OP_log10] = {MATH_FUNCTION("log10_$S($a)")},
	[OCL_OP_sinh] = {MATH_FUNCTION("sinh_$S($a)")},
	[OCL_OP_cosh] = {MATH_FUNCTION("cosh_$S($a)")},
	[OCL_OP_tanh] = {MATH_FUNCTION("tanh_$S($a)")},
	[OCL_OP_sin] = {MATH_FUNCTION("swap_parts_$S(sinh_$S(swap_parts_$S($a)))")},
	[OCL_OP_cos] = {MATH_FUNCTION("cosh_$S(create_$S(-$a.im, $a.re))")},
	[OCL_OP_tan] = {MATH_FUNCTION("swap_parts_$S(tanh_$S(swap_parts_$S($a)))")},
};

const char *ocl_operation_get_source(ocl_op op, ocl_dtype type)
{
	const ocl_operation *operation = &ocl_operations[op];

	if (ocl_dtype_is_complex(type)) {
		return ocl_complex_operations[op].source;
	}
	if (type == OCL_BOOL) {
		return operation->bool_source;
	}
	if (ocl_dtype_is_floating(type)) {
		return operation->float_source;
	}
	return !ocl_dtype_is_signed(type) && operation->unsigned_source != NULL ? operation->unsigned_source
																			: operation->integer_source;
}

ocl_dtype ocl_operation_get_result_type(ocl_op op, ocl_dtype type)
{
	if (ocl_operations[op].is_predicate) {
		return OCL_BOOL;
	}
	if (op == OCL_OP_complex) {
		return ocl_dtype_to_complex(type);
	}
	return ocl_complex_operations[op].has_real_result ? ocl_dtype_get_part_type(type) : type;
}
