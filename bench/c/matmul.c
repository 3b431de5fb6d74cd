/* Square matmul, with the BLAS library that the extension uses for the device type. */

#include "bench.h"
#include <dlfcn.h>
#include <math.h>

#define ROW_MAJOR 101
#define NOT_TRANSPOSED 111

static int (*clblast)(int, int, int, size_t, size_t, size_t, float, cl_mem, size_t, size_t, cl_mem, size_t, size_t,
	float, cl_mem, size_t, size_t, cl_command_queue *, cl_event *);
static void (*openblas)(
	int, int, int, int, int, int, float, const float *, int, const float *, int, float, float *, int);

static size_t get_matrix_size(const job_data *data)
{
	return (size_t) sqrt((double) data->length);
}

bool load_blas_library(bool is_on_cpu)
{
	void *library = dlopen(is_on_cpu ? "libopenblas.so.0" : "libclblast.so.1", RTLD_NOW);

	if (library != NULL && is_on_cpu) {
		*(void **) &openblas = dlsym(library, "cblas_sgemm");
	} else if (library != NULL) {
		*(void **) &clblast = dlsym(library, "CLBlastSgemm");
	}
	return library != NULL;
}

static void prepare_matmul(job_data *data)
{
	data->x = create_buffer(data, CL_MEM_COPY_HOST_PTR, data->input);
	data->y = create_buffer(data, CL_MEM_COPY_HOST_PTR, data->host);
}

static void run_matmul(job_data *data, size_t repeat_count)
{
	int n = (int) get_matrix_size(data);

	while (repeat_count--) {
		if (openblas != NULL) {
			openblas(ROW_MAJOR, NOT_TRANSPOSED, NOT_TRANSPOSED, n, n, n, 1, data->input, n, data->input, n, 0,
				data->host, n);
		} else {
			CHECK(clblast(ROW_MAJOR, NOT_TRANSPOSED, NOT_TRANSPOSED, n, n, n, 1, data->x, 0, n, data->x, 0, n, 0,
				data->y, 0, n, &queue, NULL));
		}
	}
}

static bool check_matmul(job_data *data)
{
	size_t n = get_matrix_size(data);
	double last = 0;

	if (openblas == NULL) {
		read_buffer(data, data->y, data->host);
	}
	for (size_t i = 0; i < n; i++) {
		last += data->input[(n - 1) * n + i] * data->input[i * n + n - 1];
	}
	return fabs(data->host[n * n - 1] / last - 1) < 1e-4;
}

job matmul_jobs[] = {
	{"device-matmul", prepare_matmul, run_matmul, check_matmul, NULL},
	{0},
};
