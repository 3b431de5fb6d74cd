#include "array/backend/lapack/library.h"
#include "array/backend/gemm/blas_library.h"
#include "array/backend/gemm/openblas_runtime.h"
#include "runtime/object/exception.h"
#include "util/signals.h"

/* The value of openblas_get_parallel() for a build with its own threads. Other builds may not be thread-safe. */
#define OPENBLAS_THREAD 1

#define FUNCTION(member) offsetof(ocl_lapack_functions, member)

static const struct {
	size_t offset;
	const char *names[2]; /* for real and for complex types, without the prefix */
} symbols[] = {
	{FUNCTION(gemm), {"gemm", "gemm"}},
	{FUNCTION(getrf), {"getrf", "getrf"}},
	{FUNCTION(getrs), {"getrs", "getrs"}},
	{FUNCTION(getri), {"getri", "getri"}},
	{FUNCTION(potrf), {"potrf", "potrf"}},
	{FUNCTION(geqrf), {"geqrf", "geqrf"}},
	{FUNCTION(orgqr), {"orgqr", "ungqr"}},
	{FUNCTION(gesdd), {"gesdd", NULL}},
	{FUNCTION(complex_gesdd), {NULL, "gesdd"}},
	{FUNCTION(gelsd), {"gelsd", NULL}},
	{FUNCTION(complex_gelsd), {NULL, "gelsd"}},
	{FUNCTION(syevd), {"syevd", NULL}},
	{FUNCTION(complex_syevd), {NULL, "heevd"}},
	{FUNCTION(geev), {"geev", NULL}},
	{FUNCTION(complex_geev), {NULL, "geev"}},
};

/* The OpenBLAS lock guards all of these */
static struct {
	ocl_dtype type;
	char prefix;
	ocl_lapack_functions functions;
} variants[] = {
	{.type = OCL_FLOAT, .prefix = 's'},
	{.type = OCL_DOUBLE, .prefix = 'd'},
	{.type = OCL_COMPLEX64, .prefix = 'c'},
	{.type = OCL_COMPLEX128, .prefix = 'z'},
};
static int (*get_parallel)(void), (*get_num_threads)(void);
static void (*set_num_threads)(int count);
static bool is_resolved;
static int saved_thread_count;

static bool resolve_symbol(const char *name, void *pointer)
{
	void *address = ocl_library_find_loaded_symbol(OCL_OPENBLAS_FILE, name);

	memcpy(pointer, &address, sizeof(address));
	return address != NULL;
}

static bool resolve_symbols(void)
{
	for (size_t variant = 0; variant < OCL_COUNT(variants); variant++) {
		for (size_t i = 0; i < OCL_COUNT(symbols); i++) {
			const char *name = symbols[i].names[ocl_dtype_is_complex(variants[variant].type)];
			char full_name[sizeof("dgetrf_")];

			if (name == NULL) {
				continue;
			}
			snprintf(full_name, sizeof(full_name), "%c%s_", variants[variant].prefix, name);
			if (!resolve_symbol(full_name, (char *) &variants[variant].functions + symbols[i].offset)) {
				return false;
			}
		}
	}
	return resolve_symbol("openblas_get_parallel", (void *) &get_parallel)
		&& resolve_symbol("openblas_get_num_threads", (void *) &get_num_threads)
		&& resolve_symbol("openblas_set_num_threads", (void *) &set_num_threads);
}

static bool resolve_symbols_once(void)
{
	ocl_openblas_lock();
	bool has_symbols = is_resolved = is_resolved || resolve_symbols();
	ocl_openblas_unlock();
	return has_symbols;
}

static void throw_address_space_error(void)
{
	ocl_throw(CL_OUT_OF_HOST_MEMORY,
		"the address space has no room for the buffers of OpenBLAS; raise ulimit -v and -d, or lower "
		"OPENBLAS_NUM_THREADS");
}

const ocl_lapack_functions *ocl_lapack_load(ocl_dtype type)
{
	size_t variant = 0;

	if (ocl_blas_library_load(&ocl_openblas) && resolve_symbols_once()) {
		while (variants[variant].type != type) {
			variant++;
		}
		return &variants[variant].functions;
	}
	if (ocl_openblas.has_attempted_load) {
		zend_throw_error(NULL,
			"OpenCL\\Linalg needs " OCL_OPENBLAS_FILE ", with LAPACK and 32-bit integers; install OpenBLAS (Debian and "
			"Ubuntu: libopenblas0-pthread), and restart PHP");
	} else {
		throw_address_space_error();
	}
	return NULL;
}

size_t ocl_lapack_count_callers(size_t max_count)
{
	ocl_openblas_lock();
	size_t count = get_parallel() == OPENBLAS_THREAD ? MIN(max_count, (size_t) get_num_threads()) : 1;
	ocl_openblas_unlock();

	while (count > 0 && !ocl_openblas_can_call(count)) {
		count /= 2;
	}
	if (count == 0) {
		throw_address_space_error();
	}
	return count;
}

void ocl_lapack_begin_calls(bool is_single_threaded)
{
	ocl_signal_mask signals;

	ocl_openblas_lock();
	saved_thread_count = get_num_threads();

	/* Restarts OpenBLAS's threads after a fork, and they inherit the signal mask. The calls themselves run with signals
	 * unblocked, since one can take minutes. */
	ocl_signals_block(&signals);
	set_num_threads(is_single_threaded ? 1 : saved_thread_count);
	ocl_signals_unblock(&signals);
}

void ocl_lapack_end_calls(void)
{
	set_num_threads(saved_thread_count);
	ocl_openblas_unlock();
}
