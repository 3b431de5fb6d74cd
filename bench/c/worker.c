/* Runs the jobs as plain OpenCL calls. bench/README.md has the protocol. */

#include "bench.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX_IDS 64

cl_context context;
cl_command_queue queue;
cl_program program;

static job *const job_lists[] = {kernel_jobs, memory_jobs, matmul_jobs, lapack_jobs, fft_jobs, NULL};

typedef struct {
	char name[1024], driver[1024];
	cl_device_type type;
} device_info;

static device_info query_device_info(cl_device_id device)
{
	device_info info;

	CHECK(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof(info.name), info.name, NULL));
	CHECK(clGetDeviceInfo(device, CL_DRIVER_VERSION, sizeof(info.driver), info.driver, NULL));
	CHECK(clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof(info.type), &info.type, NULL));
	return info;
}

static cl_device_id find_device(const char *name, const char *driver)
{
	cl_platform_id platforms[MAX_IDS];
	cl_uint platform_count;

	CHECK(clGetPlatformIDs(MAX_IDS, platforms, &platform_count));
	for (cl_uint p = 0; p < platform_count && p < MAX_IDS; p++) {
		cl_device_id devices[MAX_IDS];
		cl_uint count;

		if (clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, MAX_IDS, devices, &count) != CL_SUCCESS) {
			continue;
		}
		for (cl_uint d = 0; d < count && d < MAX_IDS; d++) {
			device_info info = query_device_info(devices[d]);

			if (strcmp(info.name, name) == 0 && strcmp(info.driver, driver) == 0) {
				return devices[d];
			}
		}
	}
	fprintf(stderr, "C worker: device %s with driver %s not found\n", name, driver);
	exit(EXIT_FAILURE);
}

static void initialize_opencl(cl_device_id device, const char *source)
{
	cl_int status;

	context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
	check_status(status, "clCreateContext");
	queue = clCreateCommandQueue(context, device, 0, &status);
	check_status(status, "clCreateCommandQueue");
	program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
	check_status(status, "clCreateProgramWithSource");
	CHECK(clBuildProgram(program, 1, &device, NULL, NULL, NULL));
}

static bool load_library(const job *list, bool is_on_cpu)
{
	return list == matmul_jobs ? load_blas_library(is_on_cpu) : list != lapack_jobs || load_lapack();
}

/* Returns NULL if there is no such job, or if its library is not installed. */
static job *find_job(const char *name, bool is_on_cpu)
{
	for (job *const *list = job_lists; *list != NULL; list++) {
		for (job *candidate = *list; candidate->name != NULL; candidate++) {
			if (strcmp(candidate->name, name) == 0) {
				return load_library(*list, is_on_cpu) ? candidate : NULL;
			}
		}
	}
	return NULL;
}

static long long get_time_ns(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void handle_request(const char *command, job *requested_job, size_t count)
{
	if (requested_job == NULL) {
		puts("absent");
	} else if (strcmp(command, "prepare") == 0) {
		requested_job->data = job_data_create(count);
		if (requested_job->prepare != NULL) {
			requested_job->prepare(requested_job->data);
		}
		puts("ok");
	} else if (strcmp(command, "run") == 0) {
		long long begin = get_time_ns();

		requested_job->run(requested_job->data, count);
		CHECK(clFinish(queue));
		printf("%lld\n", get_time_ns() - begin);
	} else {
		bool is_correct = requested_job->check(requested_job->data);

		job_data_free(requested_job->data);
		puts(is_correct ? "ok" : "incorrect result");
	}
}

int main(int argc, char **argv)
{
	char command[16], name[64];
	size_t count;

	if (argc != 4) {
		fprintf(stderr, "Usage: %s SOURCE DEVICE DRIVER\n", argv[0]);
		return EXIT_FAILURE;
	}
	setvbuf(stdout, NULL, _IOLBF, 0);
	srand(get_time_ns());

	cl_device_id device = find_device(argv[2], argv[3]);
	device_info info = query_device_info(device);
	initialize_opencl(device, argv[1]);
	printf("%s\t%s\t%s\tcc %s, -O2\n", info.name, info.driver, info.type & CL_DEVICE_TYPE_CPU ? "cpu" : "other",
		__VERSION__);
	while (scanf("%15s %63s %zu", command, name, &count) == 3) {
		handle_request(command, find_job(name, info.type & CL_DEVICE_TYPE_CPU), count);
	}
	return EXIT_SUCCESS;
}
