#include "array/ops/linalg.h"
#include "array/device/capabilities.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/matmul.h"
#include "array/graph/view.h"

/* The element types and sizes of one call. */
typedef struct {
	ocl_dtype type, real_type;
	size_t m, n, k; /* a matrix has m rows and n columns, and k is the smaller of both */
} linalg_problem;

ocl_dtype ocl_linalg_get_type(ocl_dtype type, const ocl_queue *queue)
{
	if (ocl_dtype_is_inexact(type)) {
		return ocl_dtype_get_compute_type(type);
	}
	return ocl_get_capabilities(queue)->has_double ? OCL_DOUBLE : OCL_FLOAT;
}

static linalg_problem describe_problem(const ocl_node *a, const ocl_node *b)
{
	ocl_dtype type = ocl_linalg_get_type(a->type, a->queue);
	size_t m = ocl_matrix_get_row_count(&a->shape), n = ocl_matrix_get_column_count(&a->shape);

	if (b != NULL) {
		type = ocl_dtype_promote(type, ocl_linalg_get_type(b->type, a->queue));
	}
	return (linalg_problem){type, ocl_dtype_get_part_type(type), m, n, MIN(m, n)};
}

/* Runs `call` on `a` and on `b`, which may be NULL, after converting them to their common type. */
static bool run_call(ocl_lapack_call *call, ocl_node *a, ocl_node *b, ocl_node **results)
{
	ocl_dtype type = describe_problem(a, b).type;
	bool has_succeeded =
		(b == NULL || (ocl_check_same_context(a, b) && (call->inputs[1] = ocl_astype(b, type)) != NULL))
		&& (call->inputs[0] = ocl_astype(a, type)) != NULL && ocl_lapack_run(call, results);

	ocl_node_release(call->inputs[0]);
	ocl_node_release(call->inputs[1]);
	return has_succeeded;
}

static ocl_node *compute_output(ocl_lapack_call call, ocl_node *a, ocl_node *b, ocl_lapack_output output)
{
	ocl_node *result;

	call.output_count = 1;
	call.outputs[0] = output;
	return run_call(&call, a, b, &result) ? result : NULL;
}

static ocl_shape get_solution_shape(const linalg_problem *problem, const ocl_node *b)
{
	return b->shape.rank == 1 ? (ocl_shape){1, {problem->n}}
							  : (ocl_shape){2, {problem->n, ocl_matrix_get_column_count(&b->shape)}};
}

ocl_node *ocl_solve(ocl_node *a, ocl_node *b)
{
	linalg_problem problem = describe_problem(a, b);

	return compute_output((ocl_lapack_call){.op = OCL_LAPACK_SOLVE}, a, b,
		(ocl_lapack_output){problem.type, get_solution_shape(&problem, b)});
}

bool ocl_lstsq(ocl_node *a, ocl_node *b, ocl_rank_tolerance tolerance, ocl_node **results)
{
	linalg_problem problem = describe_problem(a, b);
	size_t rhs_count = b->shape.rank == 1 ? 1 : ocl_matrix_get_column_count(&b->shape);
	ocl_lapack_call call = {
		.op = OCL_LAPACK_LSTSQ,
		.tolerance = tolerance,
		.output_count = 4,
		.outputs =
			{
				{problem.type, get_solution_shape(&problem, b)},
				{problem.real_type, {1, {problem.m > problem.n ? rhs_count : 0}}},
				{OCL_LONG, {0}},
				{problem.real_type, {1, {problem.k}}},
			},
	};

	if (!run_call(&call, a, b, results)) {
		return false;
	}

	/* NumPy's rule. Slicing a buffer node cannot fail. */
	if (call.has_deficient_rank) {
		ocl_node_assign(&results[1], ocl_node_slice(results[1], results[1]->shape.rank - 1, 0, 0, 1));
	}
	return true;
}

ocl_node *ocl_inv(ocl_node *a)
{
	linalg_problem problem = describe_problem(a, NULL);

	return compute_output((ocl_lapack_call){.op = OCL_LAPACK_INV}, a, NULL,
		(ocl_lapack_output){problem.type, {2, {problem.n, problem.n}}});
}

ocl_node *ocl_pinv(ocl_node *a, ocl_rank_tolerance tolerance)
{
	linalg_problem problem = describe_problem(a, NULL);

	return compute_output((ocl_lapack_call){.op = OCL_LAPACK_PINV, .tolerance = tolerance}, a, NULL,
		(ocl_lapack_output){problem.type, {2, {problem.n, problem.m}}});
}

ocl_node *ocl_matrix_rank(ocl_node *a, ocl_rank_tolerance tolerance)
{
	return compute_output(
		(ocl_lapack_call){.op = OCL_LAPACK_RANK, .tolerance = tolerance}, a, NULL, (ocl_lapack_output){OCL_LONG, {0}});
}

ocl_node *ocl_det(ocl_node *a)
{
	return compute_output(
		(ocl_lapack_call){.op = OCL_LAPACK_DET}, a, NULL, (ocl_lapack_output){describe_problem(a, NULL).type, {0}});
}

bool ocl_slogdet(ocl_node *a, ocl_node **results)
{
	linalg_problem problem = describe_problem(a, NULL);
	ocl_lapack_call call = {
		.op = OCL_LAPACK_SLOGDET,
		.output_count = 2,
		.outputs = {{problem.type, {0}}, {problem.real_type, {0}}},
	};

	return run_call(&call, a, NULL, results);
}

ocl_node *ocl_cholesky(ocl_node *a, bool is_upper)
{
	linalg_problem problem = describe_problem(a, NULL);

	return compute_output((ocl_lapack_call){.op = OCL_LAPACK_CHOLESKY, .is_upper = is_upper}, a, NULL,
		(ocl_lapack_output){problem.type, {2, {problem.n, problem.n}}});
}

bool ocl_qr(ocl_node *a, ocl_basis basis, ocl_node **results)
{
	linalg_problem problem = describe_problem(a, NULL);
	size_t vector_count = basis == OCL_BASIS_COMPLETE ? problem.m : problem.k;
	ocl_lapack_call call = {
		.op = OCL_LAPACK_QR,
		.output_count = basis == OCL_BASIS_NONE ? 1 : 2,
		.outputs = {{problem.type, {2, {vector_count, problem.n}}}, {problem.type, {2, {problem.m, vector_count}}}},
	};

	return run_call(&call, a, NULL, results);
}

bool ocl_svd(ocl_node *a, ocl_basis basis, ocl_node **results)
{
	linalg_problem problem = describe_problem(a, NULL);
	bool is_complete = basis == OCL_BASIS_COMPLETE;
	ocl_lapack_call call = {
		.op = OCL_LAPACK_SVD,
		.output_count = basis == OCL_BASIS_NONE ? 1 : 3,
		.outputs =
			{
				{problem.real_type, {1, {problem.k}}},
				{problem.type, {2, {problem.m, is_complete ? problem.m : problem.k}}},
				{problem.type, {2, {is_complete ? problem.n : problem.k, problem.n}}},
			},
	};

	return run_call(&call, a, NULL, results);
}

bool ocl_eigh(ocl_node *a, bool is_upper, bool has_vectors, ocl_node **results)
{
	linalg_problem problem = describe_problem(a, NULL);
	ocl_lapack_call call = {
		.op = OCL_LAPACK_EIGH,
		.is_upper = is_upper,
		.output_count = has_vectors ? 2 : 1,
		.outputs = {{problem.real_type, {1, {problem.n}}}, {problem.type, {2, {problem.n, problem.n}}}},
	};

	return run_call(&call, a, NULL, results);
}

bool ocl_eig(ocl_node *a, bool has_vectors, ocl_node **results)
{
	linalg_problem problem = describe_problem(a, NULL);
	ocl_dtype complex_type = ocl_dtype_to_complex(problem.type);
	ocl_lapack_call call = {
		.op = OCL_LAPACK_EIG,
		.output_count = has_vectors ? 2 : 1,
		.outputs = {{complex_type, {1, {problem.n}}}, {complex_type, {2, {problem.n, problem.n}}}},
	};

	return run_call(&call, a, NULL, results);
}
