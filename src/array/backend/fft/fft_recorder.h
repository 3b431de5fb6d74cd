/* Replacements for the OpenCL functions that VkFFT calls. They record its launches as the passes of a plan, take its
 * kernels from the kernel cache, and make it use the array's queue.
 *
 * VkFFT leaks and frees memory twice after an error, so it sees none: a function that fails throws and sets
 * `has_failed`, which makes the later ones no-ops. */

#ifndef OCL_ARRAY_BACKEND_FFT_FFT_RECORDER_H
#define OCL_ARRAY_BACKEND_FFT_FFT_RECORDER_H

#include "array/backend/fft/fft_plan.h"

typedef struct {
	ocl_queue *queue;
	const ocl_fft_problem *problem;
	ocl_fft_plan *plan; /* NULL while VkFFT computes its tables, whose launches run at once */
	cl_mem placeholders[OCL_FFT_TABLE]; /* VkFFT's buffer for each role; only their addresses are used */
	ocl_fft_pass next_pass; /* has the arguments that were set so far, borrowed */
	zend_llist programs, buffers; /* all that VkFFT has created */
	ocl_list allocations; /* that VkFFT has not freed, as after a fatal error */
	bool has_failed;
} ocl_fft_recorder;

void ocl_fft_recorder_init(ocl_fft_recorder *recorder, ocl_queue *queue, const ocl_fft_problem *problem);
void ocl_fft_recorder_destroy(ocl_fft_recorder *recorder);

/* Returns zeroed memory, or NULL without throwing. ocl_fft_recorder_free() accepts NULL. */
void *ocl_fft_recorder_allocate(ocl_fft_recorder *recorder, size_t size);
void ocl_fft_recorder_free(void *memory);

/* On a CPU, reports less local memory than there is, which makes VkFFT choose faster passes. This one returns its
 * error, since VkFFT cannot continue without the value, and has allocated little so far. */
cl_int ocl_fft_recorder_get_device_info(
	const ocl_fft_recorder *recorder, cl_device_info name, size_t size, void *value);

/* A program or kernel handle of VkFFT is a copy of its source. Only a kernel that it launches is compiled. */
cl_program ocl_fft_recorder_create_program(ocl_fft_recorder *recorder, const char *source);

cl_mem ocl_fft_recorder_create_buffer(ocl_fft_recorder *recorder, cl_mem_flags flags, size_t size, void *data);

/* Blocks, and copies the first `size` bytes of `buffer`. */
void ocl_fft_recorder_transfer(ocl_fft_recorder *recorder, cl_mem buffer, size_t size, void *data, bool is_read);

void ocl_fft_recorder_set_argument(ocl_fft_recorder *recorder, cl_uint index, size_t size, const void *value);
void ocl_fft_recorder_enqueue(
	ocl_fft_recorder *recorder, cl_kernel kernel, const size_t *global_size, const size_t *local_size);

#endif
