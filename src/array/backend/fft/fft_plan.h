/* The kernel launches that compute a one-dimensional transform of any number of batches. */

#ifndef OCL_ARRAY_BACKEND_FFT_FFT_PLAN_H
#define OCL_ARRAY_BACKEND_FFT_FFT_PLAN_H

#include "array/device/buffer_pool.h"

#define OCL_FFT_MAX_ARGUMENTS 8
#define OCL_FFT_MAX_PASSES 8

/* A batch is a contiguous array of the shape [row_count, length, column_count], and is transformed along its second
 * axis. At least one of the two counts is 1. */
typedef struct {
	size_t row_count, length, column_count;
	bool is_double;
	bool is_real; /* the signal is real, and the spectrum has length / 2 + 1 elements; there is one column */
	bool is_inverse;
	bool divides_by_length; /* only if `is_inverse` */
	bool has_64_bit_indices;
	bool has_volatile_indices; /* is slower, but avoids wrong code from PoCL 7 for some lengths, such as 67 and 135 */
} ocl_fft_problem;

typedef enum {
	OCL_FFT_INPUT,
	OCL_FFT_OUTPUT,
	OCL_FFT_SCRATCH,
	OCL_FFT_TABLE, /* constants, such as twiddle factors */
} ocl_fft_buffer_role;

/* One launch, with a work-group for each batch along its third dimension. Owns its kernel and its tables. */
typedef struct {
	cl_kernel kernel;
	size_t global_size[3], local_size[3];
	uint32_t argument_count;
	ocl_fft_buffer_role roles[OCL_FFT_MAX_ARGUMENTS];
	cl_mem tables[OCL_FFT_MAX_ARGUMENTS];
	size_t max_batch_count; /* of its launches so far; PoCL may recompile for a larger count */
} ocl_fft_pass;

typedef struct {
	ocl_fft_problem problem;
	ocl_fft_pass passes[OCL_FFT_MAX_PASSES];
	uint32_t pass_count;
	size_t scratch_bytes; /* for each batch; 0 if no pass uses OCL_FFT_SCRATCH */
	size_t table_bytes;
	bool overwrites_input;
	size_t tested_batch_count;
	bool has_wrong_result; /* in its test */
} ocl_fft_plan;

static inline size_t ocl_fft_get_complex_size(const ocl_fft_problem *problem)
{
	return problem->is_double ? sizeof(cl_double2) : sizeof(cl_float2);
}

static inline size_t ocl_fft_get_spectrum_length(const ocl_fft_problem *problem)
{
	return problem->is_real ? problem->length / 2 + 1 : problem->length;
}

/* Returns the size in bytes of one batch of OCL_FFT_INPUT or OCL_FFT_OUTPUT. */
size_t ocl_fft_get_batch_size(const ocl_fft_problem *problem, ocl_fft_buffer_role role);

/* `buffers` has an entry for each role before OCL_FFT_TABLE, which is NULL if `pass` does not use it. */
bool ocl_fft_pass_launch(ocl_fft_pass *pass, ocl_queue *queue, ocl_device_buffer *const *buffers, size_t batch_count);
void ocl_fft_pass_release(const ocl_fft_pass *pass);

bool ocl_fft_plan_run(
	ocl_fft_plan *plan, ocl_queue *queue, ocl_device_buffer *input, ocl_device_buffer *output, size_t batch_count);

/* Accepts NULL. */
void ocl_fft_plan_free(ocl_fft_plan *plan);

#endif
