#include "array/php/linalg/linalg.h"
#include "array/graph/view.h"
#include "array/ops/linalg.h"
#include "array/ops/matrix_functions.h"
#include "array/ops/shape.h"
#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "array/php/linalg/operands.h"

#include "zend_exceptions.h"

#include "array/php/linalg/linalg_arginfo.h"

#define DEFAULT_TOLERANCE ((ocl_rank_tolerance){.relative = -1})

/* Defines a method as OCL_ARRAY_METHOD() does. Its body has the parameter `operands`, which is released afterwards. */
#define LINALG_METHOD(name) \
	static void name##_body(INTERNAL_FUNCTION_PARAMETERS, ocl_linalg_operands *operands); \
	static ZEND_NAMED_FUNCTION(name##_method) \
	{ \
		ocl_linalg_operands operands = {0}; \
		name##_body(INTERNAL_FUNCTION_PARAM_PASSTHRU, &operands); \
		ocl_node_release(operands.a); \
		ocl_node_release(operands.b); \
	} \
	ZEND_METHOD(OpenCL_Linalg, name) \
	{ \
		ocl_array_call_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, name##_method); \
	} \
	static void name##_body(INTERNAL_FUNCTION_PARAMETERS, ocl_linalg_operands *operands)

void ocl_linalg_register(void)
{
	ocl_linalg_error_ce = register_class_OpenCL_LinalgError(zend_ce_value_error);
	register_class_OpenCL_Linalg();
}

ZEND_METHOD(OpenCL_Linalg, __construct)
{
	ZEND_PARSE_PARAMETERS_NONE();
}

/* Parses the arguments of a method whose parameters are $a and, unless `flag` is NULL, an optional bool. */
static bool parse_matrix(
	zend_execute_data *execute_data, ocl_linalg_operands *operands, ocl_operand_rule rule, bool *flag)
{
	zval *a;

	return zend_parse_parameters(ZEND_NUM_ARGS(), flag != NULL ? "z|b" : "z", &a, flag) == SUCCESS
		&& ocl_linalg_operands_parse(operands, a, NULL, rule);
}

/* Sets `tolerance` to a `?float` argument, unless that is null. */
static bool parse_tolerance(double value, bool is_null, uint32_t arg_num, double *tolerance)
{
	if (is_null) {
		return true;
	}
	if (!zend_finite(value) || value < 0) {
		zend_argument_value_error(arg_num, "must be a finite number greater than or equal to 0");
		return false;
	}
	*tolerance = value;
	return true;
}

/* Moves `nodes` into a list. Those without axes become numbers. */
static void return_list(zval *return_value, ocl_node *const *nodes, uint32_t count)
{
	array_init_size(return_value, count);
	for (uint32_t i = 0; i < count; i++) {
		zval element;

		ZVAL_NULL(&element);
		if (EG(exception) == NULL) {
			ocl_array_return_or_number(&element, nodes[i]);
		} else {
			ocl_node_release(nodes[i]);
		}
		add_next_index_zval(return_value, &element);
	}
	if (EG(exception) != NULL) {
		zval_ptr_dtor(return_value);
		ZVAL_NULL(return_value);
	}
}

LINALG_METHOD(solve)
{
	zval *a, *b;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zz", &a, &b) == SUCCESS
		&& ocl_linalg_operands_parse(operands, a, b, OCL_OPERAND_SQUARE_MATRIX)) {
		ocl_array_return(return_value, ocl_solve(operands->a, operands->b));
	}
}

LINALG_METHOD(lstsq)
{
	zval *a, *b;
	double rcond = 0;
	bool is_rcond_null = true;
	ocl_rank_tolerance tolerance = DEFAULT_TOLERANCE;
	ocl_node *results[4];

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zz|d!", &a, &b, &rcond, &is_rcond_null) == SUCCESS
		&& parse_tolerance(rcond, is_rcond_null, 3, &tolerance.relative)
		&& ocl_linalg_operands_parse(operands, a, b, OCL_OPERAND_MATRIX)
		&& ocl_lstsq(operands->a, operands->b, tolerance, results)) {
		return_list(return_value, results, OCL_COUNT(results));
	}
}

LINALG_METHOD(inv)
{
	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, NULL)) {
		ocl_array_return(return_value, ocl_inv(operands->a));
	}
}

LINALG_METHOD(pinv)
{
	zval *a;
	double rcond = 0;
	bool is_rcond_null = true;
	ocl_rank_tolerance tolerance = DEFAULT_TOLERANCE;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|d!", &a, &rcond, &is_rcond_null) == SUCCESS
		&& parse_tolerance(rcond, is_rcond_null, 2, &tolerance.relative)
		&& ocl_linalg_operands_parse(operands, a, NULL, OCL_OPERAND_MATRIX)) {
		ocl_array_return(return_value, ocl_pinv(operands->a, tolerance));
	}
}

LINALG_METHOD(det)
{
	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, NULL)) {
		ocl_array_return_or_number(return_value, ocl_det(operands->a));
	}
}

LINALG_METHOD(slogdet)
{
	ocl_node *results[2];

	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, NULL) && ocl_slogdet(operands->a, results)) {
		return_list(return_value, results, OCL_COUNT(results));
	}
}

LINALG_METHOD(cholesky)
{
	bool is_upper = false;

	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, &is_upper)) {
		ocl_array_return(return_value, ocl_cholesky(operands->a, is_upper));
	}
}

static bool parse_qr_mode(const zend_string *mode, ocl_basis *basis)
{
	static const char *const names[] = {
		[OCL_BASIS_NONE] = "r", [OCL_BASIS_REDUCED] = "reduced", [OCL_BASIS_COMPLETE] = "complete"};

	*basis = mode != NULL ? (ocl_basis) ocl_find_name(mode, names, OCL_COUNT(names)) : OCL_BASIS_REDUCED;
	if (*basis == OCL_COUNT(names)) {
		zend_argument_value_error(2, "must be \"reduced\", \"complete\" or \"r\", \"%.40s\" given", ZSTR_VAL(mode));
		return false;
	}
	return true;
}

LINALG_METHOD(qr)
{
	zval *a;
	zend_string *mode = NULL;
	ocl_basis basis;
	ocl_node *results[2];

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|S", &a, &mode) == FAILURE || !parse_qr_mode(mode, &basis)
		|| !ocl_linalg_operands_parse(operands, a, NULL, OCL_OPERAND_MATRIX) || !ocl_qr(operands->a, basis, results)) {
		RETURN_THROWS();
	}
	if (basis == OCL_BASIS_NONE) {
		ocl_array_return(return_value, results[0]);
	} else {
		ocl_array_return_pair(return_value, results[1], results[0]);
	}
}

LINALG_METHOD(svd)
{
	bool is_full = true;
	ocl_node *results[3];

	if (parse_matrix(execute_data, operands, OCL_OPERAND_MATRIX, &is_full)
		&& ocl_svd(operands->a, is_full ? OCL_BASIS_COMPLETE : OCL_BASIS_REDUCED, results)) {
		return_list(return_value, (ocl_node *[]){results[1], results[0], results[2]}, OCL_COUNT(results));
	}
}

LINALG_METHOD(svdvals)
{
	ocl_node *values;

	if (parse_matrix(execute_data, operands, OCL_OPERAND_MATRIX, NULL)
		&& ocl_svd(operands->a, OCL_BASIS_NONE, &values)) {
		ocl_array_return(return_value, values);
	}
}

LINALG_METHOD(eigh)
{
	bool is_upper = false;
	ocl_node *results[2];

	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, &is_upper)
		&& ocl_eigh(operands->a, is_upper, true, results)) {
		return_list(return_value, results, OCL_COUNT(results));
	}
}

LINALG_METHOD(eigvalsh)
{
	bool is_upper = false;
	ocl_node *values;

	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, &is_upper)
		&& ocl_eigh(operands->a, is_upper, false, &values)) {
		ocl_array_return(return_value, values);
	}
}

LINALG_METHOD(eig)
{
	ocl_node *results[2];

	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, NULL) && ocl_eig(operands->a, true, results)) {
		return_list(return_value, results, OCL_COUNT(results));
	}
}

LINALG_METHOD(eigvals)
{
	ocl_node *values;

	if (parse_matrix(execute_data, operands, OCL_OPERAND_SQUARE_MATRIX, NULL) && ocl_eig(operands->a, false, &values)) {
		ocl_array_return(return_value, values);
	}
}

LINALG_METHOD(matrixRank)
{
	zval *a;
	double tol = 0, rtol = 0;
	bool is_tol_null = true, is_rtol_null = true;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|d!d!", &a, &tol, &is_tol_null, &rtol, &is_rtol_null) == FAILURE) {
		RETURN_THROWS();
	}
	if (!is_tol_null && !is_rtol_null) {
		zend_argument_value_error(3, "must be null if argument #2 ($tol) is given");
		RETURN_THROWS();
	}

	ocl_rank_tolerance tolerance = is_tol_null ? DEFAULT_TOLERANCE : (ocl_rank_tolerance){0};
	if (!parse_tolerance(tol, is_tol_null, 2, &tolerance.absolute)
		|| !parse_tolerance(rtol, is_rtol_null, 3, &tolerance.relative)
		|| !ocl_linalg_operands_parse(operands, a, NULL, OCL_OPERAND_ANY)) {
		RETURN_THROWS();
	}
	if (operands->a->shape.rank < 2) {
		ocl_node_assign(
			&operands->a, ocl_node_reshape(operands->a, &(ocl_shape){2, {ocl_node_get_element_count(operands->a), 1}}));
	}
	ocl_array_return_or_number(return_value, operands->a != NULL ? ocl_matrix_rank(operands->a, tolerance) : NULL);
}

LINALG_METHOD(matrixPower)
{
	zval *a;
	zend_long exponent;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zl", &a, &exponent) == FAILURE
		|| !ocl_linalg_operands_parse(operands, a, NULL, OCL_OPERAND_SQUARE_MATRIX)) {
		RETURN_THROWS();
	}
	if (exponent < 0) {
		ocl_node_assign(&operands->a, ocl_inv(operands->a));
	}
	if (operands->a != NULL) {
		ocl_array_return(
			return_value, ocl_matrix_power(operands->a, exponent < 0 ? -(uint64_t) exponent : (uint64_t) exponent));
	}
}

LINALG_METHOD(trace)
{
	zval *a;
	zend_long offset = 0;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|l", &a, &offset) == SUCCESS
		&& ocl_linalg_operands_parse(operands, a, NULL, OCL_OPERAND_MATRIX)) {
		ocl_array_return_or_number(return_value, ocl_trace(operands->a, offset));
	}
}

/* Makes the axis of the components the last one of `*operand`, which is argument `arg_num`. */
static bool move_components_last(ocl_node **operand, zend_long axis_argument, uint32_t arg_num)
{
	const ocl_shape *shape = &(*operand)->shape;
	uint32_t axis, last_axis = shape->rank - 1;

	if (!ocl_axis_parse(axis_argument, shape->rank, 3, &axis)) {
		return false;
	}
	if (shape->sizes[axis] != 3) {
		zend_argument_value_error(
			arg_num, "must have 3 elements along axis %u, the shape %s given", axis, ocl_shape_format(shape).text);
		return false;
	}
	ocl_node_assign(operand, ocl_move_axes(*operand, &axis, &last_axis, 1));
	return *operand != NULL;
}

LINALG_METHOD(cross)
{
	zval *a, *b;
	zend_long axis_argument = -1;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zz|l", &a, &b, &axis_argument) == FAILURE
		|| !ocl_linalg_operands_parse(operands, a, b, OCL_OPERAND_ANY)
		|| !move_components_last(&operands->a, axis_argument, 1)
		|| !move_components_last(&operands->b, axis_argument, 2)) {
		RETURN_THROWS();
	}

	ocl_node *result = ocl_cross(operands->a, operands->b);
	if (result != NULL && ocl_axis_parse(axis_argument, result->shape.rank, 3, &axis)) {
		ocl_node_assign(&result, ocl_move_axes(result, &(uint32_t){result->shape.rank - 1}, &axis, 1));
	}
	ocl_array_return(return_value, result);
}
