/* DeviceArray::cov() and corrcoef(). */

#include "array/graph/view.h"
#include "array/ops/concatenate.h"
#include "array/ops/covariance.h"
#include "array/php/device_array.h"
#include "runtime/object/validate.h"

/* Returns a matrix with a row for each variable of `node`. A vector is one variable. */
static ocl_node *reshape_to_variables(ocl_node *node, bool has_row_variables)
{
	if (node->shape.rank == 1) {
		return ocl_node_reshape(node, &(ocl_shape){2, {1, node->shape.sizes[0]}});
	}
	if (node->shape.rank != 2) {
		zend_value_error("Cannot compute the covariance of an array of the shape %s; it must be a vector or a matrix",
			ocl_shape_format(&node->shape).text);
		return NULL;
	}
	return has_row_variables ? ocl_node_retain(node) : ocl_node_permute(node, (uint32_t[]){1, 0});
}

/* Returns the variables of `node`, followed by those of the argument `$y` unless that is NULL. */
static ocl_node *parse_variables(ocl_node *node, const zval *y, bool has_row_variables)
{
	ocl_node *first = reshape_to_variables(node, has_row_variables);

	if (first == NULL || y == NULL) {
		return first;
	}

	ocl_node *variables = reshape_to_variables(ocl_node_from_zval(y), has_row_variables);
	if (variables != NULL && !ocl_can_concatenate(&first->shape, &variables->shape, 0)) {
		zend_argument_value_error(1, "must have %zu observations of each variable, %zu given", first->shape.sizes[1],
			variables->shape.sizes[1]);
		ocl_node_assign(&variables, NULL);
	}
	ocl_node_assign(&variables, variables != NULL ? ocl_concatenate((ocl_node *[]){first, variables}, 2, 0) : NULL);
	ocl_node_release(first);
	return variables;
}

/* Consumes the reference to `matrix`, and returns a PHP number if the only input is a vector. */
static void return_matrix(zval *return_value, ocl_node *matrix, const ocl_node *input, const zval *y)
{
	if (input->shape.rank == 1 && y == NULL) {
		ocl_node_assign(&matrix, ocl_node_reshape(matrix, &(ocl_shape){0}));
	}
	ocl_array_return_or_number(return_value, matrix);
}

OCL_ARRAY_METHOD(cov)
{
	zval *y = NULL;
	bool has_row_variables = true;
	zend_long ddof = 1;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|O!bl", &y, ocl_device_array_ce, &has_row_variables, &ddof) == FAILURE
		|| !ocl_check_minimum(ddof, 0, 3)) {
		RETURN_THROWS();
	}

	ocl_node *result = parse_variables(OCL_THIS_NODE, y, has_row_variables);
	ocl_node_assign(&result, result != NULL ? ocl_cov(result, ddof) : NULL);
	return_matrix(return_value, result, OCL_THIS_NODE, y);
}

OCL_ARRAY_METHOD(corrcoef)
{
	zval *y = NULL;
	bool has_row_variables = true;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|O!b", &y, ocl_device_array_ce, &has_row_variables) == FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *result = parse_variables(OCL_THIS_NODE, y, has_row_variables);
	ocl_node_assign(&result, result != NULL ? ocl_corrcoef(result) : NULL);
	return_matrix(return_value, result, OCL_THIS_NODE, y);
}
