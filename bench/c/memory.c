/* Transfer jobs. The host memory of a transfer is `host`, and the device memory is `y`. */

#include "bench.h"
#include <stdlib.h>
#include <string.h>

#define IMAGE_WIDTH 4096

static const size_t origin[3];

static float *map_buffer(const job_data *data, cl_mem buffer)
{
	cl_int status;
	float *mapped =
		clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, data->size, 0, NULL, NULL, &status);

	check_status(status, "clEnqueueMapBuffer");
	return mapped;
}

static void pin_host(job_data *data)
{
	free(data->host);
	data->pinned = create_buffer(data, CL_MEM_ALLOC_HOST_PTR, NULL);
	data->host = memset(map_buffer(data, data->pinned), 0, data->size);
}

static void prepare_write(job_data *data)
{
	data->y = create_buffer(data, CL_MEM_COPY_HOST_PTR, data->host);
	memcpy(data->host, data->input, data->size);
}

static void prepare_write_pinned(job_data *data)
{
	pin_host(data);
	prepare_write(data);
}

static void prepare_array_up(job_data *data)
{
	allocate_double_arrays(data);
	prepare_write(data);
}

static void prepare_read(job_data *data)
{
	data->y = create_buffer(data, CL_MEM_COPY_HOST_PTR, data->input);
}

static void prepare_read_pinned(job_data *data)
{
	pin_host(data);
	prepare_read(data);
}

static void prepare_array_down(job_data *data)
{
	allocate_double_arrays(data);
	prepare_read(data);
}

static void write_host(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		write_buffer(data, data->y, data->host);
	}
}

static void read_host(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		read_buffer(data, data->y, data->host);
	}
}

static void run_array_up(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		write_array(data, data->y);
	}
}

static void run_array_down(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		read_array(data, data->y);
	}
}

static void run_create(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		CHECK(clReleaseMemObject(data->y));
		data->y = create_buffer(data, 0, NULL);
		write_buffer(data, data->y, data->host);
	}
}

static void map_and_unmap(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		float *mapped = map_buffer(data, data->y);

		mapped[0] = mapped[1];
		CHECK(clEnqueueUnmapMemObject(queue, data->y, mapped, 0, NULL, NULL));
	}
}

static bool check_map(job_data *data)
{
	data->input[0] = data->input[1];
	return check_y(data);
}

static cl_mem create_image(const job_data *data, float *pixels)
{
	const cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
	const cl_image_desc desc = {
		.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = IMAGE_WIDTH, .image_height = data->length / IMAGE_WIDTH};
	cl_int status;
	cl_mem image = clCreateImage(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, &format, &desc, pixels, &status);

	check_status(status, "clCreateImage");
	return image;
}

static void prepare_image_write(job_data *data)
{
	data->y = create_image(data, data->host);
}

static void prepare_image_read(job_data *data)
{
	data->y = create_image(data, data->input);
}

static void run_image_write(job_data *data, size_t repeat_count)
{
	const size_t region[] = {IMAGE_WIDTH, data->length / IMAGE_WIDTH, 1};

	while (repeat_count--) {
		CHECK(clEnqueueWriteImage(queue, data->y, CL_TRUE, origin, region, 0, 0, data->input, 0, NULL, NULL));
	}
}

static void run_image_read(job_data *data, size_t repeat_count)
{
	const size_t region[] = {IMAGE_WIDTH, data->length / IMAGE_WIDTH, 1};

	while (repeat_count--) {
		CHECK(clEnqueueReadImage(queue, data->y, CL_TRUE, origin, region, 0, 0, data->host, 0, NULL, NULL));
	}
}

static bool check_image(job_data *data)
{
	run_image_read(data, 1);
	return check_host(data);
}

static void copy_into_used(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		memcpy(data->host, data->input, data->size);
	}
}

static void copy_into_new(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		free(data->host);
		data->host = memcpy(check_allocation(malloc(data->size)), data->input, data->size);
	}
}

job memory_jobs[] = {
	{"write", prepare_write, write_host, check_y, NULL},
	{"write-pinned", prepare_write_pinned, write_host, check_y, NULL},
	{"read", prepare_read, read_host, check_host, NULL},
	{"read-pinned", prepare_read_pinned, read_host, check_host, NULL},
	{"array-up", prepare_array_up, run_array_up, check_y, NULL},
	{"array-down", prepare_array_down, run_array_down, check_result, NULL},
	{"create", prepare_write, run_create, check_y, NULL},
	{"map", prepare_read, map_and_unmap, check_map, NULL},
	{"image-write", prepare_image_write, run_image_write, check_image, NULL},
	{"image-read", prepare_image_read, run_image_read, check_host, NULL},
	/* memcpy() is the lower bound for the GD conversions */
	{"from-gd", NULL, copy_into_new, check_host, NULL},
	{"to-gd", NULL, copy_into_new, check_host, NULL},
	{"memcpy", NULL, copy_into_used, check_host, NULL},
	{0},
};
