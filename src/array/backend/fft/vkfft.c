/* The only file that includes VkFFT. Its 30,000 lines take minutes to optimize or analyze, and run once for a plan. */

#include "array/backend/fft/vkfft.h"
#include "array/backend/fft/fft_recorder.h"
#include "runtime/object/exception.h"

#if !defined(HAVE_VKFFT) || defined(__clang_analyzer__)

ocl_vkfft_version ocl_vkfft_get_version(void)
{
	return (ocl_vkfft_version){""};
}

ocl_fft_plan *ocl_vkfft_create_plan(ocl_queue *queue, const ocl_fft_problem *problem)
{
	ocl_throw_code(CL_INVALID_OPERATION);
	return NULL;
}

#else

/* The headers of VkFFT, which the macros below must not affect */
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <memory.h>
#ifdef __APPLE__
#include <OpenCL/opencl.h>
#include <xlocale.h>
#endif

#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif

ZEND_TLS ocl_fft_recorder recorder;

#define clGetDeviceInfo(device, name, size, value, ...) ocl_fft_recorder_get_device_info(&recorder, name, size, value)
#define clCreateProgramWithSource(context, count, sources, lengths, error) \
	((void) (lengths), *(error) = CL_SUCCESS, ocl_fft_recorder_create_program(&recorder, (sources)[0]))
#define clBuildProgram(...) CL_SUCCESS
#define clCreateKernel(program, name, error) (*(error) = CL_SUCCESS, (cl_kernel) (program))
#define clCreateBuffer(context, flags, size, data, error) \
	(*(error) = CL_SUCCESS, ocl_fft_recorder_create_buffer(&recorder, flags, size, data))
#define clCreateCommandQueue(context, device, properties, error) (*(error) = CL_SUCCESS, recorder.queue->native)
#define clEnqueueWriteBuffer(queue, buffer, is_blocking, offset, size, data, ...) \
	(ocl_fft_recorder_transfer(&recorder, buffer, size, data, false), CL_SUCCESS)
#define clEnqueueReadBuffer(queue, buffer, is_blocking, offset, size, data, ...) \
	(ocl_fft_recorder_transfer(&recorder, buffer, size, data, true), CL_SUCCESS)
#define clSetKernelArg(kernel, ...) (ocl_fft_recorder_set_argument(&recorder, __VA_ARGS__), CL_SUCCESS)
#define clEnqueueNDRangeKernel(queue, kernel, rank, offset, global_size, local_size, ...) \
	(ocl_fft_recorder_enqueue(&recorder, kernel, global_size, local_size), CL_SUCCESS)

/* The recorder orders the commands, and releases the objects */
#define clFinish(queue) CL_SUCCESS
#define clReleaseCommandQueue(queue) ((void) (queue), CL_SUCCESS)
#define clReleaseKernel(kernel) CL_SUCCESS
#define clReleaseMemObject(buffer) CL_SUCCESS
#define clReleaseProgram(program) CL_SUCCESS

#define malloc(size) ocl_fft_recorder_allocate(&recorder, size)
#define calloc(count, size) ocl_fft_recorder_allocate(&recorder, (count) * (size))
#define free ocl_fft_recorder_free

/* VkFFT would change the locale of all threads, and restore it from freed memory */
#define setlocale(category, name) NULL

/* VkFFT rounds its limit of 2^64 - 1 work-groups to a power of two, which would overflow */
#define log2(value) fmin(log2(value), 60)

#define VKFFT_BACKEND 3
#include <vkFFT.h>

ocl_vkfft_version ocl_vkfft_get_version(void)
{
	int number = VkFFTGetVersion();
	ocl_vkfft_version version;

	snprintf(version.text, sizeof(version.text), "%d.%d.%d", number / 10000, number / 100 % 100, number % 100);
	return version;
}

static VkFFTConfiguration create_configuration(const ocl_fft_problem *problem, uint64_t *max_scratch_bytes)
{
	bool has_columns = problem->column_count > 1;
	/* VkFFT 1.3 ignores sizes beyond FFTdim, and in 1.2 an inverse that omits the last axis reads the wrong buffer */
	bool omits_rows = problem->row_count > 1 && VkFFTGetVersion() >= 10300;
	/* Only the spectrum can be in the main buffer of a real transform */
	bool swaps_buffers = problem->is_real && problem->is_inverse;

	return (VkFFTConfiguration){
		.device = (cl_device_id *) &recorder.queue->device->native,
		.context = (cl_context *) &recorder.queue->context->native,
		.FFTdim = has_columns || omits_rows ? 2 : 1,
		.size = {has_columns ? problem->column_count : problem->length,
			has_columns ? problem->length : problem->row_count},
		.omitDimension = {has_columns, omits_rows},
		/* With both above 1, a kernel finds its batch by the third dimension, and does not depend on their number */
		.coordinateFeatures = 2,
		.numberBatches = 2,

		.isInputFormatted = true,
		.inverseReturnToInputBuffer = swaps_buffers,
		.inputBufferStride = {has_columns ? problem->column_count : problem->length},
		.inputBuffer = &recorder.placeholders[swaps_buffers ? OCL_FFT_OUTPUT : OCL_FFT_INPUT],
		.buffer = &recorder.placeholders[swaps_buffers ? OCL_FFT_INPUT : OCL_FFT_OUTPUT],
		.userTempBuffer = true,
		.tempBuffer = &recorder.placeholders[OCL_FFT_SCRATCH],
		.tempBufferSize = max_scratch_bytes,
		.useUint64 = problem->has_64_bit_indices,

		.doublePrecision = problem->is_double,
		.performR2C = problem->is_real,
		.makeForwardPlanOnly = !problem->is_inverse,
		.makeInversePlanOnly = problem->is_inverse,
		.normalize = problem->divides_by_length,
		/* Two real rows in one complex row would share their rounding errors and NaNs */
		.disableMergeSequencesR2C = true,
		/* The alternative is native_sin(), whose accuracy is not specified */
		.useLUT = true,
		/* A CPU has no registers to spare for more local memory; 0 is the default of the vendor */
		.registerBoost = ocl_get_capabilities(recorder.queue)->is_cpu ? 1 : 0,
	};
}

static bool uses_role(const ocl_fft_plan *plan, uint32_t argument_index, ocl_fft_buffer_role role)
{
	for (uint32_t i = 0; i < plan->pass_count; i++) {
		if (plan->passes[i].roles[argument_index] == role) {
			return true;
		}
	}
	return false;
}

static VkFFTResult record_passes(VkFFTApplication *application, ocl_fft_plan *plan)
{
	const ocl_fft_problem *problem = &plan->problem;
	const VkFFTPlan *layout = problem->is_inverse ? application->localFFTPlan_inverse : application->localFFTPlan;
	uint32_t axis = problem->column_count > 1;
	size_t padded_length = MAX(layout->actualFFTSizePerAxis[axis][axis], ocl_fft_get_spectrum_length(problem));

	recorder.plan = plan;

	VkFFTResult result = VkFFTAppend(application, problem->is_inverse ? 1 : -1,
		&(VkFFTLaunchParams){.commandQueue = (cl_command_queue *) &recorder.queue->native});
	/* A kernel's second argument is its destination */
	plan->overwrites_input = uses_role(plan, 1, OCL_FFT_INPUT);
	if (uses_role(plan, 1, OCL_FFT_SCRATCH)) {
		plan->scratch_bytes =
			problem->row_count * padded_length * problem->column_count * ocl_fft_get_complex_size(problem);
	}
	return result;
}

static VkFFTResult run_planner(ocl_fft_plan *plan)
{
	uint64_t max_scratch_bytes = (uint64_t) 1 << 60;
	VkFFTApplication application = {0};
	VkFFTResult result = initializeVkFFT(&application, create_configuration(&plan->problem, &max_scratch_bytes));

	if (result == VKFFT_SUCCESS) {
		result = record_passes(&application, plan);
		deleteVkFFT(&application);
	}
	return result;
}

/* VkFFT formats the constants of its kernels with sprintf(), which must not write a decimal comma. */
static VkFFTResult run_planner_in_c_locale(ocl_fft_plan *plan, ocl_queue *queue)
{
	locale_t c_locale = newlocale(LC_ALL_MASK, "C", (locale_t) 0);
	volatile VkFFTResult result = VKFFT_ERROR_MALLOC_FAILED;
	volatile bool has_bailed_out = false;

	if (c_locale == (locale_t) 0) {
		return result;
	}

	locale_t previous_locale = uselocale(c_locale);
	ocl_fft_recorder_init(&recorder, queue, &plan->problem);
	/* clang-format off */
	zend_try {
		result = run_planner(plan);
	} zend_catch {
		has_bailed_out = true;
	} zend_end_try();
	/* clang-format on */
	ocl_fft_recorder_destroy(&recorder);
	uselocale(previous_locale);
	freelocale(c_locale);
	if (has_bailed_out) {
		ocl_fft_plan_free(plan);
		zend_bailout();
	}
	return result;
}

ocl_fft_plan *ocl_vkfft_create_plan(ocl_queue *queue, const ocl_fft_problem *problem)
{
	ocl_fft_plan *plan = pecalloc(1, sizeof(*plan), true);

	plan->problem = *problem;

	VkFFTResult result = run_planner_in_c_locale(plan, queue);
	if (result == VKFFT_SUCCESS && !recorder.has_failed) {
		return plan;
	}
	if (result != VKFFT_SUCCESS && EG(exception) == NULL) {
		ocl_throw(result == VKFFT_ERROR_MALLOC_FAILED ? CL_OUT_OF_HOST_MEMORY : CL_INVALID_OPERATION,
			"VkFFT cannot plan a transform of length %zu on this device: VkFFTResult %d", problem->length, result);
	}
	ocl_fft_plan_free(plan);
	return NULL;
}

#endif
