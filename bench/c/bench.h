/* Declarations shared by the C worker and its jobs. */

#ifndef BENCH_H
#define BENCH_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdbool.h>

#define CHECK(call) check_status((call), #call)

/* The data of one job. Every array has `length` elements. job_data_free() frees each member that is not NULL. */
typedef struct {
	size_t length, size;
	float *input; /* random */
	float *host; /* initially zero */
	double *array, *result; /* the equivalent of PHP arrays */
	cl_mem x, y, pinned;
	cl_kernel kernel;
	float factor;
} job_data;

/* A job table is terminated by an entry whose `name` is NULL. */
typedef struct {
	const char *name;
	void (*prepare)(job_data *data);
	void (*run)(job_data *data, size_t repeat_count);
	bool (*check)(job_data *data);
	job_data *data; /* valid from the prepare request to the check request */
} job;

extern job kernel_jobs[], memory_jobs[], matmul_jobs[], lapack_jobs[], fft_jobs[];

/* Loads OpenBLAS if `is_on_cpu`, else CLBlast. Returns false if the library is not installed. */
bool load_blas_library(bool is_on_cpu);

/* Returns false if OpenBLAS is not installed. */
bool load_lapack(void);

extern cl_context context;
extern cl_command_queue queue;
extern cl_program program;

void check_status(cl_int status, const char *call);
void *check_allocation(void *memory);

job_data *job_data_create(size_t length);
void job_data_free(job_data *data);
cl_mem create_buffer(const job_data *data, cl_mem_flags flags, float *values);
void write_buffer(const job_data *data, cl_mem buffer, const float *values);
void read_buffer(const job_data *data, cl_mem buffer, float *values);
void allocate_double_arrays(job_data *data);
void write_array(const job_data *data, cl_mem buffer);
void read_array(const job_data *data, cl_mem buffer);

/* Each returns true if its member (`host`, `y` or `result`) equals `input` times `factor`. */
bool check_host(job_data *data);
bool check_y(job_data *data);
bool check_result(job_data *data);

#endif
