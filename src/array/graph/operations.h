/* The table of element-wise operations, which defines the PHP methods, the operators and the generated OpenCL C. */

#ifndef OCL_ARRAY_GRAPH_OPERATIONS_H
#define OCL_ARRAY_GRAPH_OPERATIONS_H

#include "array/globals.h"
#include "array/graph/dtype.h"

#define OCL_MAX_ARITY 3

/* A source is an OpenCL C expression on vectors: $a, $b and $c are the operands, $T their type, $S its scalar type, $U
 * and $I the unsigned and signed types of that size, $B its bit width, and $N the name of the array type. A source in
 * braces is the body of a scalar function of a and b. No source selects an integer 1 with ?:, which can compile to a
 * widened mask that Oclgrind evaluates as 255. */
typedef struct {
	const char *name;
	uint32_t arity;
	zend_uchar opcode; /* of the PHP operator, or 0 */
	bool is_predicate; /* the source evaluates to a mask, and the result type is bool */
	bool is_comparison;
	const char *float_source;
	const char *integer_source; /* NULL promotes integers to floating point */
	const char *unsigned_source; /* NULL selects `integer_source` */
	const char *bool_source; /* NULL promotes bool to char or floating point; "" makes bool a TypeError */
	/* Scalar source on the numbers of exact_arithmetic.cl, for integers that the floating-point type would round */
	const char *exact_source;
} ocl_operation;

/* Signed overflow is undefined, so integer arithmetic is unsigned. So is abs, since NVIDIA's abs() does not wrap. */
#define OCL_WRAPPING(operator) \
	.float_source = "$a " operator" $b", .integer_source = "as_$T(as_$U($a) " operator" as_$U($b))"
#define OCL_ALL_TYPES(source) .float_source = (source), .integer_source = (source), .bool_source = (source)
#define OCL_BITWISE(operator) .integer_source = "$a " operator" $b", .bool_source = "$a " operator" $b"
#define OCL_COMPARISON(operator) .is_predicate = true, .is_comparison = true, OCL_ALL_TYPES("$a " operator" $b")
#define OCL_UNARY_MATH(ROW, name) ROW(name, 1, .float_source = #name "($a)")
#define OCL_BINARY_MATH(ROW, name) ROW(name, 2, .float_source = #name "($a, $b)")
#define OCL_EXACT(source) .exact_source = "exact_to_$S(exact_" source ")"
#define OCL_ROUNDING(ROW, name) ROW(name, 1, .float_source = #name "($a)", .integer_source = "$a", .bool_source = "$a")

/* Dividing a signed integer by 0, or its minimum by -1, may trap. */
#define OCL_IS_UNSAFE_DIVISOR "($b == ($T) 0) | ($b == ($T) -1)"
#define OCL_SIGNED_MOD "$a % select($b, ($T) 1, " OCL_IS_UNSAFE_DIVISOR ")"
/* Whether a truncated division by $b with this `remainder` has rounded up */
#define OCL_ROUNDED_UP(remainder) "(" remainder " != ($T) 0) & ((" remainder " < ($T) 0) != ($b < ($T) 0))"
#define OCL_SIGNED_FLOOR_DIV \
	OCL_IS_UNSAFE_DIVISOR " ? as_$T(as_$U($a) * as_$U($b)) : $a / select($b, ($T) 1, " OCL_IS_UNSAFE_DIVISOR \
						  ") + (" OCL_ROUNDED_UP("(" OCL_SIGNED_MOD ")") ")"

/* These two take the names of the functions that they call. Equal infinities have no difference, and a product gives
 * the sign of $a / $b, and its value for $b == 0, without a second division. */
#define OCL_LOG_ADD_EXP(log1p, exp) "fmax($a, $b) + " log1p "(" exp "($a == $b ? ($T) 0 : -fabs($a - $b)))"
#define OCL_FLOATING_FLOOR_DIV(rint) \
	"$b == ($T) 0 ? $a * copysign(($T) INFINITY, $b) : copysign(" rint \
	"(($a - $c) / $b) - (" OCL_ROUNDED_UP("$c") " ? ($T) 1 : ($T) 0), $a * copysign(($T) 1, $b))"

/* clang-format off */
#define OCL_OPERATIONS(ROW) \
	ROW(add, 2, .opcode = ZEND_ADD, OCL_WRAPPING("+"), .bool_source = "$a | $b", OCL_EXACT("add($a, $b)")) \
	ROW(sub, 2, .opcode = ZEND_SUB, OCL_WRAPPING("-"), .bool_source = "", OCL_EXACT("sub($a, $b)")) \
	ROW(mul, 2, .opcode = ZEND_MUL, OCL_WRAPPING("*"), .bool_source = "$a & $b", OCL_EXACT("mul($a, $b)")) \
	ROW(div, 2, .opcode = ZEND_DIV, .float_source = "$a / $b", OCL_EXACT("div($a, $b)")) \
	ROW(pow, 2, .opcode = ZEND_POW, .float_source = "pow($a, $b)", .integer_source = "{ return integer_pow(a, b); }", \
		.exact_source = "exact_pow_$S($a, $b)") \
	ROW(mod, 2, .opcode = ZEND_MOD, .float_source = "fmod($a, $b)", .unsigned_source = "$a % max($b, ($T) 1)", \
		.integer_source = OCL_SIGNED_MOD, \
		OCL_EXACT("remainder($a, $b, false)")) \
	ROW(and, 2, .opcode = ZEND_BW_AND, OCL_BITWISE("&")) \
	ROW(or, 2, .opcode = ZEND_BW_OR, OCL_BITWISE("|")) \
	ROW(xor, 2, .opcode = ZEND_BW_XOR, OCL_BITWISE("^")) \
	ROW(not, 1, .opcode = ZEND_BW_NOT, .integer_source = "~$a", .bool_source = "$a ^ ($T) 1") \
	ROW(shl, 2, .opcode = ZEND_SL, .integer_source = "as_$U($b) < ($U) $B ? as_$T(as_$U($a) << as_$U($b)) : ($T) 0") \
	ROW(shr, 2, .opcode = ZEND_SR, .unsigned_source = "$b < ($T) $B ? $a >> $b : ($T) 0", \
		.integer_source = "$a >> (as_$U($b) < ($U) $B ? $b : ($T) ($B - 1))") \
	ROW(eq, 2, OCL_COMPARISON("==")) \
	ROW(ne, 2, OCL_COMPARISON("!=")) \
	ROW(lt, 2, OCL_COMPARISON("<")) \
	ROW(le, 2, OCL_COMPARISON("<=")) \
	ROW(gt, 2, OCL_COMPARISON(">")) \
	ROW(ge, 2, OCL_COMPARISON(">=")) \
	ROW(minimum, 2, OCL_ALL_TYPES("($a < $b) | ($a != $a) ? $a : $b")) \
	ROW(maximum, 2, OCL_ALL_TYPES("($a > $b) | ($a != $a) ? $a : $b")) \
	ROW(where, 3, OCL_ALL_TYPES("convert_$I($a) != ($I) 0 ? $b : $c")) \
	ROW(abs, 1, .float_source = "fabs($a)", .unsigned_source = "$a", .bool_source = "$a", \
		.integer_source = "as_$T(min(as_$U($a), ($U) 0 - as_$U($a)))") \
	ROW(sign, 1, .float_source = "$a > ($T) 0 ? ($T) 1 : $a < ($T) 0 ? ($T) -1 : $a", \
		.integer_source = "clamp($a, ($T) -1, ($T) 1)", .unsigned_source = "min($a, ($T) 1)", .bool_source = "$a") \
	ROW(real, 1, OCL_ALL_TYPES("$a")) \
	ROW(imag, 1, OCL_ALL_TYPES("($T) 0")) \
	ROW(conj, 1, OCL_ALL_TYPES("$a")) \
	ROW(angle, 1, .float_source = "atan2(($T) 0, $a)") \
	ROW(isnan, 1, .is_predicate = true, OCL_ALL_TYPES("$a != $a")) \
	ROW(isinf, 1, .is_predicate = true, .float_source = "isinf($a)", .integer_source = "$a != $a", \
		.bool_source = "$a != $a") \
	ROW(isfinite, 1, .is_predicate = true, .float_source = "isfinite($a)", .integer_source = "$a == $a", \
		.bool_source = "$a == $a") \
	ROW(signbit, 1, .is_predicate = true, .float_source = "as_$I($a) < ($I) 0", .integer_source = "$a < ($T) 0", \
		.bool_source = "$a != $a") \
	ROW(fma, 3, .float_source = "fma($a, $b, $c)", OCL_EXACT("fma($a, $b, $c)")) \
	ROW(fmod, 2, .float_source = "fmod($a, $b)", OCL_EXACT("remainder($a, $b, false)")) \
	ROW(remainder, 2, .float_source = "remainder($a, $b)", OCL_EXACT("remainder($a, $b, true)")) \
	ROW(logAddExp, 2, .float_source = OCL_LOG_ADD_EXP("log1p", "exp")) \
	ROW(nextAfter, 2, .float_source = "next_after_$N($a, $b)") \
	OCL_ROUNDING(ROW, ceil) OCL_ROUNDING(ROW, floor) OCL_ROUNDING(ROW, rint) OCL_ROUNDING(ROW, round) \
	OCL_ROUNDING(ROW, trunc) \
	OCL_UNARY_MATH(ROW, acos) OCL_UNARY_MATH(ROW, acosh) OCL_UNARY_MATH(ROW, acospi) OCL_UNARY_MATH(ROW, asin) \
	OCL_UNARY_MATH(ROW, asinh) OCL_UNARY_MATH(ROW, asinpi) OCL_UNARY_MATH(ROW, atan) OCL_UNARY_MATH(ROW, atanh) \
	OCL_UNARY_MATH(ROW, atanpi) OCL_UNARY_MATH(ROW, cbrt) OCL_UNARY_MATH(ROW, cos) OCL_UNARY_MATH(ROW, cosh) \
	OCL_UNARY_MATH(ROW, cospi) OCL_UNARY_MATH(ROW, degrees) OCL_UNARY_MATH(ROW, erf) OCL_UNARY_MATH(ROW, erfc) \
	OCL_UNARY_MATH(ROW, exp) OCL_UNARY_MATH(ROW, exp10) OCL_UNARY_MATH(ROW, exp2) OCL_UNARY_MATH(ROW, expm1) \
	OCL_UNARY_MATH(ROW, lgamma) OCL_UNARY_MATH(ROW, log) OCL_UNARY_MATH(ROW, log10) OCL_UNARY_MATH(ROW, log1p) \
	OCL_UNARY_MATH(ROW, log2) OCL_UNARY_MATH(ROW, logb) OCL_UNARY_MATH(ROW, radians) OCL_UNARY_MATH(ROW, rsqrt) \
	OCL_UNARY_MATH(ROW, sin) OCL_UNARY_MATH(ROW, sinh) OCL_UNARY_MATH(ROW, sinpi) OCL_UNARY_MATH(ROW, sqrt) \
	OCL_UNARY_MATH(ROW, tan) OCL_UNARY_MATH(ROW, tanh) OCL_UNARY_MATH(ROW, tanpi) OCL_UNARY_MATH(ROW, tgamma) \
	OCL_BINARY_MATH(ROW, atan2) OCL_BINARY_MATH(ROW, atan2pi) OCL_BINARY_MATH(ROW, copysign) \
	OCL_BINARY_MATH(ROW, fdim) OCL_BINARY_MATH(ROW, fmax) OCL_BINARY_MATH(ROW, fmin) OCL_BINARY_MATH(ROW, hypot)

/* Operations without a PHP method: the steps from the result of mod to floorMod() and floorDiv(), which is $a and $c
 * respectively, the functions of sum_of_squares.cl, the complex number of two parts, and negation. */
#define OCL_INTERNAL_OPERATIONS(ROW) \
	ROW(floor_remainder, 2, .integer_source = OCL_ROUNDED_UP("$a") " ? as_$T(as_$U($a) + as_$U($b)) : $a", \
		.float_source = "copysign(" OCL_ROUNDED_UP("$a") " ? $a + $b : $a, $b)") \
	ROW(floor_quotient, 3, .unsigned_source = "$b != ($T) 0 ? $a / max($b, ($T) 1) : $b", \
		.integer_source = OCL_SIGNED_FLOOR_DIV, .float_source = OCL_FLOATING_FLOOR_DIV("rint")) \
	ROW(add_squares, 2, .float_source = "add_squares_$S($a, $b)") \
	ROW(choose_scale, 1, .float_source = "choose_scale_$S($a)") \
	ROW(complex, 2, .float_source = "create_complex_$S($a, $b)") \
	ROW(negate, 1, .float_source = "-$a", .integer_source = "as_$T(($U) 0 - as_$U($a))")
/* clang-format on */

#define OCL_OPERATION_ID(name, ...) OCL_OP_##name,
typedef enum {
	OCL_OPERATIONS(OCL_OPERATION_ID) OCL_INTERNAL_OPERATIONS(OCL_OPERATION_ID) OCL_OPERATION_COUNT,

	/* Nodes without a row in ocl_operations[] */
	OCL_OP_CONVERT = OCL_OPERATION_COUNT,
	OCL_OP_CUSTOM, /* user-supplied OpenCL C */

	/* The primitives of primitive.h that are not element-wise */
	OCL_OP_VIEW, /* the element of the input whose row-major index is the offset of the node's layout */
	OCL_OP_NORMALIZE_INDEX, /* of indices and a page of status slots; see bounds_check.h */
	OCL_OP_GATHER, /* of normalized indices and a source */
	OCL_OP_SCATTER, /* of normalized indices, a target and values */
	OCL_OP_REDUCE,
	OCL_OP_MATMUL,
	OCL_OP_ATTENTION, /* of a query, a key, a value and an optional mask */
	OCL_OP_FFT, /* along one axis; a real input or result is the signal of a real transform */
	OCL_OP_SCAN,
	OCL_OP_SORT,
	OCL_OP_QUANTILE, /* of the rows of a matrix and a table of probabilities; see ops/quantile.c */
	OCL_OP_SEARCH, /* of values and a sorted vector; a result of type bool tests membership */
	OCL_OP_RECURRENCE, /* of terms and broadcastable coefficients, along the last axis */
	OCL_OP_CONVOLVE, /* see primitives/convolve.h */
	OCL_OP_RESIZE, /* see primitives/resize.h */
	OCL_OP_CONCATENATE,

	OCL_OP_CONSTANT,

	/* Leaves with a layout, which maps each index to an offset */
	OCL_OP_BUFFER, /* the buffer element at the offset */
	OCL_OP_IOTA, /* the offset itself */
	OCL_OP_RANDOM, /* a uniform uint or a normal float, with the offset as the generator's counter */
} ocl_op;

extern const ocl_operation ocl_operations[OCL_OPERATION_COUNT];

/* An operation on complex operands, whose vectors have the fields `re` and `im`. */
typedef struct {
	const char *source; /* NULL makes complex operands a TypeError */
	bool is_math_function; /* the source needs complex_math.cl */
	bool has_real_result;
} ocl_complex_operation;

extern const ocl_complex_operation ocl_complex_operations[OCL_OPERATION_COUNT];

/* Whether `op` calls a math function or a custom one, which takes many instructions. */
static inline bool ocl_op_is_function(ocl_op op)
{
	return op == OCL_OP_CUSTOM || op == OCL_OP_pow || op == OCL_OP_mod
		|| (op < OCL_OPERATION_COUNT && op != OCL_OP_div && op != OCL_OP_complex
			&& ocl_operations[op].integer_source == NULL);
}

static inline bool ocl_op_is_extremum(ocl_op op)
{
	return op == OCL_OP_minimum || op == OCL_OP_maximum || op == OCL_OP_fmin || op == OCL_OP_fmax;
}

/* Returns the source of `op` for operands of `type`, or NULL if it has none. */
const char *ocl_operation_get_source(ocl_op op, ocl_dtype type);

/* Returns the result type of `op` for operands of `type`. */
ocl_dtype ocl_operation_get_result_type(ocl_op op, ocl_dtype type);

#endif
