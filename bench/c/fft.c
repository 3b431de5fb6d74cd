/* Out-of-place Fourier transforms of rows, with VkFFT. */

#include "bench.h"
#include <math.h>

/* The planner takes minutes to optimize, and is not timed */
#pragma GCC optimize("O0")
#define VKFFT_BACKEND 3
#include <vkFFT.h>

/* Of the current job. VkFFT keeps pointers to the device and the sizes. */
static VkFFTApplication application;
static cl_device_id device;
static uint64_t input_size, output_size;
static size_t signal_length, scalars_per_element;

/* Has the extension's two settings that affect accuracy, and otherwise VkFFT's defaults. */
static void plan_transform(job_data *data, size_t length, bool is_real)
{
	signal_length = length;
	scalars_per_element = is_real ? 1 : 2;

	size_t row_count = data->length / (length * scalars_per_element);
	cl_int status;

	input_size = data->size;
	output_size = row_count * (is_real ? length / 2 + 1 : length) * 2 * sizeof(float);
	data->x = create_buffer(data, CL_MEM_COPY_HOST_PTR, data->input);
	data->y = clCreateBuffer(context, CL_MEM_READ_WRITE, output_size, NULL, &status);
	check_status(status, "clCreateBuffer");
	CHECK(clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL));

	VkFFTConfiguration configuration = {
		.device = &device,
		.context = &context,
		.FFTdim = 1,
		.size = {length},
		.numberBatches = row_count,
		.performR2C = is_real,
		.makeForwardPlanOnly = true,
		.isInputFormatted = true,
		.inputBufferStride = {length},
		.inputBuffer = &data->x,
		.inputBufferSize = &input_size,
		.buffer = &data->y,
		.bufferSize = &output_size,
		.disableMergeSequencesR2C = true,
		.useLUT = true,
	};
	application = (VkFFTApplication){0};
	CHECK(initializeVkFFT(&application, configuration));
}

static void prepare_rows(job_data *data)
{
	plan_transform(data, 1024, false);
}

static void prepare_prime_rows(job_data *data)
{
	plan_transform(data, 1009, false);
}

static void prepare_real_rows(job_data *data)
{
	plan_transform(data, 1024, true);
}

static void prepare_signal(job_data *data)
{
	plan_transform(data, data->length / 2, false);
}

static void run_transform(job_data *data, size_t repeat_count)
{
	(void) data;
	while (repeat_count--) {
		CHECK(VkFFTAppend(&application, -1, &(VkFFTLaunchParams){.commandQueue = &queue}));
	}
}

/* The first element of a spectrum is the sum of its signal. */
static bool check_transform(job_data *data)
{
	float first;
	double sum = 0;

	CHECK(clEnqueueReadBuffer(queue, data->y, CL_TRUE, 0, sizeof(first), &first, 0, NULL, NULL));
	deleteVkFFT(&application);
	for (size_t i = 0; i < signal_length; i++) {
		sum += data->input[i * scalars_per_element];
	}
	return fabs(first / sum - 1) < 1e-4;
}

job fft_jobs[] = {
	{"device-fft-rows", prepare_rows, run_transform, check_transform, NULL},
	{"device-fft-prime", prepare_prime_rows, run_transform, check_transform, NULL},
	{"device-fft-real", prepare_real_rows, run_transform, check_transform, NULL},
	{"device-fft-signal", prepare_signal, run_transform, check_transform, NULL},
	{0},
};
