/* Implements graph/primitives/lapack.h: moves the operands between the device and the host. */

#include "array/backend/lapack/batch.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/transfer.h"

static const ocl_lapack_routine *const routines[OCL_LAPACK_OP_COUNT] = {
	[OCL_LAPACK_SOLVE] = &ocl_lapack_solve,
	[OCL_LAPACK_INV] = &ocl_lapack_inv,
	[OCL_LAPACK_DET] = &ocl_lapack_det,
	[OCL_LAPACK_SLOGDET] = &ocl_lapack_slogdet,
	[OCL_LAPACK_CHOLESKY] = &ocl_lapack_cholesky,
	[OCL_LAPACK_QR] = &ocl_lapack_qr,
	[OCL_LAPACK_SVD] = &ocl_lapack_svd,
	[OCL_LAPACK_RANK] = &ocl_lapack_rank,
	[OCL_LAPACK_PINV] = &ocl_lapack_pinv,
	[OCL_LAPACK_LSTSQ] = &ocl_lapack_lstsq,
	[OCL_LAPACK_EIGH] = &ocl_lapack_eigh,
	[OCL_LAPACK_EIG] = &ocl_lapack_eig,
};

static bool broadcast_batch_axes(ocl_lapack_batch *batch)
{
	ocl_node *const *inputs = batch->call->inputs;
	ocl_shape other_shape = ocl_lapack_get_batch_shape(inputs[ocl_lapack_count_inputs(batch->call) - 1]);

	batch->shape = ocl_lapack_get_batch_shape(inputs[0]);
	return ocl_shape_broadcast(&batch->shape, &other_shape);
}

/* A real scalar becomes a constant, so that the script reads it without two transfers. */
static ocl_node *create_result(const ocl_lapack_batch *batch, const ocl_lapack_output *output)
{
	ocl_queue *queue = batch->call->inputs[0]->queue;
	ocl_shape shape = batch->shape;

	for (uint32_t axis = 0; axis < output->shape.rank; axis++) {
		shape.sizes[shape.rank++] = output->shape.sizes[axis];
	}
	if (shape.rank == 0 && !ocl_dtype_is_complex(output->type)) {
		return ocl_node_create_constant(output->type, 0, NULL, queue);
	}
	return ocl_shape_check_element_count(&shape) ? ocl_node_allocate(output->type, &shape, queue) : NULL;
}

static bool acquire_in_place(ocl_lapack_batch *batch, ocl_node *result)
{
	if (!ocl_staging_acquire(&batch->outputs[0], result, true)) {
		return false;
	}
	batch->inputs[0].data = batch->outputs[0].data;
	return ocl_node_read_range(batch->call->inputs[0], 0, ocl_node_get_byte_size(result), batch->inputs[0].data);
}

static bool acquire_operands(ocl_lapack_batch *batch, ocl_node **results)
{
	const ocl_lapack_call *call = batch->call;

	if (batch->routine->is_in_place) {
		return acquire_in_place(batch, results[0]);
	}
	for (uint32_t i = 0; i < ocl_lapack_count_inputs(call); i++) {
		if (!ocl_staging_acquire(&batch->inputs[i], call->inputs[i], false)) {
			return false;
		}
	}
	for (uint32_t i = 0; i < call->output_count; i++) {
		if (!ocl_staging_acquire(&batch->outputs[i], results[i], true)) {
			return false;
		}
	}
	return true;
}

static bool compute_on_host(ocl_lapack_batch *batch, ocl_node **results)
{
	const ocl_lapack_call *call = batch->call;
	bool has_succeeded = acquire_operands(batch, results) && ocl_lapack_batch_run(batch);

	for (uint32_t i = 0; i < ocl_lapack_count_inputs(call); i++) {
		has_succeeded &= ocl_staging_release(&batch->inputs[i], call->inputs[i], false);
	}
	for (uint32_t i = 0; i < call->output_count; i++) {
		has_succeeded &= ocl_staging_release(&batch->outputs[i], results[i], has_succeeded);
	}
	return has_succeeded;
}

static bool compute_results(ocl_lapack_batch *batch, ocl_node **results)
{
	const ocl_lapack_call *call = batch->call;
	bool has_elements = false;

	if (!broadcast_batch_axes(batch) || !ocl_lapack_workspace_plan(&batch->workspace, batch->routine, call)
		|| !ocl_evaluate_nodes(call->inputs, ocl_lapack_count_inputs(call))) {
		return false;
	}
	for (uint32_t i = 0; i < call->output_count; i++) {
		if ((results[i] = create_result(batch, &call->outputs[i])) == NULL) {
			return false;
		}
		has_elements |= ocl_node_get_element_count(results[i]) > 0;
	}
	return !has_elements || compute_on_host(batch, results);
}

bool ocl_lapack_run(ocl_lapack_call *call, ocl_node **results)
{
	ocl_lapack_batch batch = {.call = call, .routine = routines[call->op]};

	for (uint32_t i = 0; i < call->output_count; i++) {
		results[i] = NULL;
	}

	/* A shutdown function runs between a fatal error and the request's end */
	ocl_staging_free_all();
	bool has_succeeded = compute_results(&batch, results);
	ocl_staging_free_all();

	for (uint32_t i = 0; !has_succeeded && i < call->output_count; i++) {
		ocl_node_assign(&results[i], NULL);
	}
	return has_succeeded;
}
