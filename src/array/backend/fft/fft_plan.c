#include "array/backend/fft/fft_plan.h"
#include "array/device/launch.h"
#include "runtime/command/command.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/exception.h"
#include "runtime/program/compiler.h"

size_t ocl_fft_get_batch_size(const ocl_fft_problem *problem, ocl_fft_buffer_role role)
{
	bool is_real_signal = problem->is_real && problem->is_inverse == (role == OCL_FFT_OUTPUT);
	size_t scalar_count = is_real_signal ? problem->length : 2 * ocl_fft_get_spectrum_length(problem);

	return problem->row_count * scalar_count * problem->column_count * ocl_fft_get_complex_size(problem) / 2;
}

static bool set_arguments(const ocl_fft_pass *pass, ocl_device_buffer *const *buffers)
{
	cl_int error = CL_SUCCESS;

	for (uint32_t i = 0; i < pass->argument_count && error == CL_SUCCESS; i++) {
		error = clSetKernelArg(pass->kernel, i, sizeof(cl_mem),
			pass->roles[i] == OCL_FFT_TABLE ? &pass->tables[i] : &buffers[pass->roles[i]]->native);
	}
	return ocl_check(error);
}

bool ocl_fft_pass_launch(ocl_fft_pass *pass, ocl_queue *queue, ocl_device_buffer *const *buffers, size_t batch_count)
{
	bool may_compile = batch_count > pass->max_batch_count;
	ocl_command command;

	if (!ocl_launch_prepare(queue, buffers, OCL_FFT_TABLE) || (may_compile && !ocl_check_can_compile(queue->context))
		|| !set_arguments(pass, buffers)) {
		return false;
	}
	ocl_command_begin(&command, queue, NULL, 0, NULL);
	command.is_in_backlog = true;
	if (may_compile && ocl_has_quirk(queue->context, OCL_QUIRK_RUNS_LINKER)) {
		ocl_command_track_status(&command);
	}
	pass->max_batch_count = MAX(pass->max_batch_count, batch_count);
	return ocl_command_submit(&command,
		&(ocl_enqueue_args){
			.type = CL_COMMAND_NDRANGE_KERNEL,
			.kernel = pass->kernel,
			.count = 3,
			.region = {pass->global_size[0], pass->global_size[1], batch_count},
			.local = OCL_TRIPLE(pass->local_size),
		});
}

void ocl_fft_pass_release(const ocl_fft_pass *pass)
{
	ocl_release_deferred((ocl_deferred_release){.kernel = pass->kernel});
	for (uint32_t i = 0; i < pass->argument_count; i++) {
		if (pass->roles[i] == OCL_FFT_TABLE) {
			ocl_release_deferred((ocl_deferred_release){.mem = pass->tables[i]});
		}
	}
}

bool ocl_fft_plan_run(
	ocl_fft_plan *plan, ocl_queue *queue, ocl_device_buffer *input, ocl_device_buffer *output, size_t batch_count)
{
	ocl_device_buffer *scratch = NULL;
	bool has_succeeded = plan->scratch_bytes == 0
		|| (scratch = ocl_device_buffer_allocate(queue, plan->scratch_bytes * batch_count)) != NULL;

	for (uint32_t i = 0; i < plan->pass_count && has_succeeded; i++) {
		has_succeeded =
			ocl_fft_pass_launch(&plan->passes[i], queue, (ocl_device_buffer *[]){input, output, scratch}, batch_count);
	}
	if (scratch != NULL) {
		ocl_device_buffer_release(scratch);
	}
	return has_succeeded;
}

void ocl_fft_plan_free(ocl_fft_plan *plan)
{
	for (uint32_t i = 0; plan != NULL && i < plan->pass_count; i++) {
		ocl_fft_pass_release(&plan->passes[i]);
	}
	pefree(plan, true);
}
