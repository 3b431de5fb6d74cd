/* Jobs that set arguments and launch. */

#include "bench.h"
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void set_factor(job_data *data, float factor)
{
	data->factor = factor;
	CHECK(clSetKernelArg(data->kernel, 2, sizeof(factor), &factor));
}

static void set_args(job_data *data, float factor)
{
	cl_uint length = data->length;

	CHECK(clSetKernelArg(data->kernel, 0, sizeof(cl_mem), &data->y));
	CHECK(clSetKernelArg(data->kernel, 1, sizeof(cl_mem), &data->x));
	set_factor(data, factor);
	CHECK(clSetKernelArg(data->kernel, 3, sizeof(length), &length));
}

static void enqueue_kernel(const job_data *data, cl_event *event)
{
	CHECK(clEnqueueNDRangeKernel(queue, data->kernel, 1, NULL, &data->length, NULL, 0, NULL, event));
}

static void prepare_kernel(job_data *data)
{
	cl_int status;

	data->kernel = clCreateKernel(program, "scale", &status);
	check_status(status, "clCreateKernel");
	data->x = create_buffer(data, CL_MEM_COPY_HOST_PTR, data->input);
	data->y = create_buffer(data, CL_MEM_COPY_HOST_PTR, data->host);
	allocate_double_arrays(data);
	set_args(data, 1);
}

static void run_set_arg(job_data *data, size_t repeat_count)
{
	for (size_t i = 0; i < repeat_count; i++) {
		set_factor(data, (float) i + 0.5f);
	}
}

static bool check_by_launch(job_data *data)
{
	enqueue_kernel(data, NULL);
	return check_y(data);
}

static void run_launch(job_data *data, size_t repeat_count)
{
	for (size_t i = 0; i < repeat_count; i++) {
		set_args(data, (float) i + 0.5f);
		enqueue_kernel(data, NULL);
	}
}

static void run_launch_event(job_data *data, size_t repeat_count)
{
	for (size_t i = 0; i < repeat_count; i++) {
		cl_event event;

		set_args(data, (float) i + 0.5f);
		enqueue_kernel(data, &event);
		CHECK(clReleaseEvent(event));
	}
}

/* The launches that the extension records in a command buffer. Each has another factor. */
static void run_replay(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		for (int i = 0; i < 100; i++) {
			set_factor(data, (float) i + 0.5f);
			enqueue_kernel(data, NULL);
		}
	}
}

static void run_round_trip(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		write_array(data, data->x);
		set_args(data, 2.5f);
		enqueue_kernel(data, NULL);
		read_array(data, data->y);
	}
}

static void launch_with_callbacks(
	job_data *data, size_t repeat_count, void(CL_CALLBACK *callback)(cl_event, cl_int, void *), void *user_data)
{
	for (size_t i = 0; i < repeat_count; i++) {
		cl_event event;

		set_args(data, (float) i + 0.5f);
		enqueue_kernel(data, &event);
		CHECK(clSetEventCallback(event, CL_COMPLETE, callback, user_data));
		CHECK(clReleaseEvent(event));
	}
}

static void CL_CALLBACK decrement_counter(cl_event event, cl_int status, void *remaining)
{
	(void) event;
	check_status(status, "kernel launch");
	atomic_fetch_sub((atomic_size_t *) remaining, 1);
}

static void run_callback(job_data *data, size_t repeat_count)
{
	atomic_size_t remaining = repeat_count;

	launch_with_callbacks(data, repeat_count, decrement_counter, &remaining);
	CHECK(clFinish(queue));
	/* A driver may call back after clFinish() has returned */
	while (remaining > 0) {
		sched_yield();
	}
}

static ssize_t check_io(ssize_t result)
{
	if (result < 0) {
		perror("pipe");
		exit(EXIT_FAILURE);
	}
	return result;
}

static void CL_CALLBACK write_byte(cl_event event, cl_int status, void *descriptor)
{
	(void) event;
	check_status(status, "kernel launch");
	check_io(write(*(int *) descriptor, "", 1));
}

static void run_callback_stream(job_data *data, size_t repeat_count)
{
	int pipe_descriptors[2];
	char bytes[4096];

	check_io(pipe(pipe_descriptors));
	launch_with_callbacks(data, repeat_count, write_byte, &pipe_descriptors[1]);
	CHECK(clFlush(queue));
	while (repeat_count > 0) {
		repeat_count -= check_io(read(pipe_descriptors[0], bytes, sizeof(bytes)));
	}
	close(pipe_descriptors[0]);
	close(pipe_descriptors[1]);
}

job kernel_jobs[] = {
	{"set-arg", prepare_kernel, run_set_arg, check_by_launch, NULL},
	{"launch", prepare_kernel, run_launch, check_y, NULL},
	{"launch-event", prepare_kernel, run_launch_event, check_y, NULL},
	{"replay", prepare_kernel, run_replay, check_y, NULL},
	{"round-trip", prepare_kernel, run_round_trip, check_result, NULL},
	{"callback", prepare_kernel, run_callback, check_y, NULL},
	{"callback-stream", prepare_kernel, run_callback_stream, check_y, NULL},
	{0},
};
