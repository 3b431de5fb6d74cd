/* Creates, transfers, checks and frees the data of a job. */

#include "bench.h"
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check_status(cl_int status, const char *call)
{
	if (status != CL_SUCCESS) {
		fprintf(stderr, "%s failed with %d\n", call, status);
		exit(EXIT_FAILURE);
	}
}

void *check_allocation(void *memory)
{
	if (memory == NULL) {
		perror("malloc");
		exit(EXIT_FAILURE);
	}
	return memory;
}

job_data *job_data_create(size_t length)
{
	job_data *data = check_allocation(malloc(sizeof(*data)));
	/* An inline generator, because rand() takes a second for 256 MiB */
	uint64_t state = rand();

	*data = (job_data){.length = length, .size = length * sizeof(float), .factor = 1};
	data->input = check_allocation(malloc(data->size));
	data->host = check_allocation(calloc(length, sizeof(float)));
	for (size_t i = 0; i < length; i++) {
		state = state * 6364136223846793005u + 1;
		data->input[i] = 1 + (float) (state >> 41) * 0x1p-23f;
	}
	return data;
}

void job_data_free(job_data *data)
{
	if (data->pinned != NULL) {
		CHECK(clEnqueueUnmapMemObject(queue, data->pinned, data->host, 0, NULL, NULL));
		CHECK(clFinish(queue));
		CHECK(clReleaseMemObject(data->pinned));
	} else {
		free(data->host);
	}
	if (data->x != NULL) {
		CHECK(clReleaseMemObject(data->x));
	}
	if (data->y != NULL) {
		CHECK(clReleaseMemObject(data->y));
	}
	if (data->kernel != NULL) {
		CHECK(clReleaseKernel(data->kernel));
	}
	free(data->input);
	free(data->array);
	free(data->result);
	free(data);
}

cl_mem create_buffer(const job_data *data, cl_mem_flags flags, float *values)
{
	cl_int status;
	cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE | flags, data->size, values, &status);

	check_status(status, "clCreateBuffer");
	return buffer;
}

void write_buffer(const job_data *data, cl_mem buffer, const float *values)
{
	CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, data->size, values, 0, NULL, NULL));
}

void read_buffer(const job_data *data, cl_mem buffer, float *values)
{
	CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, data->size, values, 0, NULL, NULL));
}

void write_array(const job_data *data, cl_mem buffer)
{
	for (size_t i = 0; i < data->length; i++) {
		data->host[i] = (float) data->array[i];
	}
	write_buffer(data, buffer, data->host);
}

void read_array(const job_data *data, cl_mem buffer)
{
	read_buffer(data, buffer, data->host);
	for (size_t i = 0; i < data->length; i++) {
		data->result[i] = data->host[i];
	}
}

void allocate_double_arrays(job_data *data)
{
	data->array = check_allocation(malloc(data->length * sizeof(double)));
	data->result = check_allocation(calloc(data->length, sizeof(double)));
	for (size_t i = 0; i < data->length; i++) {
		data->array[i] = data->input[i];
	}
}

bool check_host(job_data *data)
{
	for (size_t i = 0; i < data->length; i++) {
		if (data->host[i] != (float) (data->factor * data->input[i])) {
			return false;
		}
	}
	return true;
}

bool check_y(job_data *data)
{
	memset(data->host, 0, data->size);
	read_buffer(data, data->y, data->host);
	return check_host(data);
}

bool check_result(job_data *data)
{
	for (size_t i = 0; i < data->length; i++) {
		data->host[i] = (float) data->result[i];
	}
	return check_host(data);
}
