#include "array/ops/covariance.h"
#include "array/graph/view.h"
#include "array/ops/elementwise.h"
#include "array/ops/matmul.h"
#include "array/ops/reductions.h"
#include "array/ops/shape.h"
#include "array/ops/variance.h"

static ocl_node *center_rows(ocl_node *variables)
{
	ocl_node *input = ocl_to_floating_compute_type(variables);
	ocl_node *result = ocl_apply_reduction(ocl_reduce_mean, input, 1, true);

	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_sub, input, result));
	ocl_node_release(input);
	return result;
}

static ocl_node *compute_gram_matrix(ocl_node *rows)
{
	ocl_node *result = ocl_node_permute(rows, (uint32_t[]){1, 0});

	if (result != NULL && ocl_dtype_is_complex(result->type)) {
		ocl_node_assign(&result, ocl_apply_unary(OCL_OP_conj, result));
	}
	ocl_node_assign(&result, ocl_matmul(rows, result));
	return result;
}

ocl_node *ocl_cov(ocl_node *variables, size_t ddof)
{
	size_t observation_count = variables->shape.sizes[1];
	double divisor = (double) (observation_count - MIN(ddof, observation_count));
	ocl_node *result = center_rows(variables);

	ocl_node_assign(&result, compute_gram_matrix(result));
	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_div, result, ocl_operand_from_double(divisor)));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, variables));
	return result;
}

ocl_node *ocl_corrcoef(ocl_node *variables)
{
	size_t count = variables->shape.sizes[0];
	ocl_operand min = ocl_operand_from_integer(-1), max = ocl_operand_from_integer(1);
	ocl_autorelease_pool pool = {0};
	ocl_node *centered = ocl_autorelease(&pool, center_rows(variables));
	ocl_node *norms = ocl_autorelease(&pool, ocl_apply_reduction(ocl_reduce_norm, centered, 1, true));
	/* The products of unit vectors neither overflow nor underflow */
	ocl_node *unit_rows = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_div, centered, norms));
	ocl_node *products = ocl_autorelease(&pool, compute_gram_matrix(unit_rows));
	ocl_node *diagonal = products != NULL ? ocl_autorelease(&pool, ocl_diagonal(products, 0, 0, 1)) : NULL;

	/* Normalizing again cancels the rounding errors, so that equal variables have a coefficient of exactly 1 */
	ocl_node *result = ocl_node_reshape(diagonal, &(ocl_shape){2, {count, 1}});
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, diagonal));
	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_sqrt, result));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_div, products, result));
	if (!ocl_dtype_is_complex(variables->type)) {
		ocl_node_assign(&result, ocl_clip(result, &min, &max));
	}
	ocl_node_assign(&result, ocl_to_floating_type_of(result, variables));
	return ocl_autorelease_pool_drain(&pool, result);
}
