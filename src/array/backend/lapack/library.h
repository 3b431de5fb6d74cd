/* The LAPACK functions inside OpenBLAS. */

#ifndef OCL_ARRAY_BACKEND_LAPACK_LIBRARY_H
#define OCL_ARRAY_BACKEND_LAPACK_LIBRARY_H

#include "array/graph/dtype.h"

/* The functions of one element type, with the names of the real ones. Fortran takes every argument by reference, and
 * then the length of each string. A `complex_` function has the additional workspace `rwork`. */
typedef struct {
	void (*gemm)(const char *transa, const char *transb, const int *m, const int *n, const int *k, const void *alpha,
		const void *a, const int *lda, const void *b, const int *ldb, const void *beta, void *c, const int *ldc, size_t,
		size_t);
	void (*getrf)(const int *m, const int *n, void *a, const int *lda, int *ipiv, int *info);
	void (*getrs)(const char *trans, const int *n, const int *nrhs, const void *a, const int *lda, const int *ipiv,
		void *b, const int *ldb, int *info, size_t);
	void (*getri)(const int *n, void *a, const int *lda, const int *ipiv, void *work, const int *lwork, int *info);
	void (*potrf)(const char *uplo, const int *n, void *a, const int *lda, int *info, size_t);
	void (*geqrf)(
		const int *m, const int *n, void *a, const int *lda, void *tau, void *work, const int *lwork, int *info);
	void (*orgqr)(const int *m, const int *n, const int *k, void *a, const int *lda, const void *tau, void *work,
		const int *lwork, int *info);
	void (*gesdd)(const char *jobz, const int *m, const int *n, void *a, const int *lda, void *s, void *u,
		const int *ldu, void *vt, const int *ldvt, void *work, const int *lwork, int *iwork, int *info, size_t);
	void (*complex_gesdd)(const char *jobz, const int *m, const int *n, void *a, const int *lda, void *s, void *u,
		const int *ldu, void *vt, const int *ldvt, void *work, const int *lwork, void *rwork, int *iwork, int *info,
		size_t);
	void (*gelsd)(const int *m, const int *n, const int *nrhs, void *a, const int *lda, void *b, const int *ldb,
		void *s, const void *rcond, int *rank, void *work, const int *lwork, int *iwork, int *info);
	void (*complex_gelsd)(const int *m, const int *n, const int *nrhs, void *a, const int *lda, void *b, const int *ldb,
		void *s, const void *rcond, int *rank, void *work, const int *lwork, void *rwork, int *iwork, int *info);
	void (*syevd)(const char *jobz, const char *uplo, const int *n, void *a, const int *lda, void *w, void *work,
		const int *lwork, int *iwork, const int *liwork, int *info, size_t, size_t);
	void (*complex_syevd)(const char *jobz, const char *uplo, const int *n, void *a, const int *lda, void *w,
		void *work, const int *lwork, void *rwork, const int *lrwork, int *iwork, const int *liwork, int *info, size_t,
		size_t);
	void (*geev)(const char *jobvl, const char *jobvr, const int *n, void *a, const int *lda, void *wr, void *wi,
		void *vl, const int *ldvl, void *vr, const int *ldvr, void *work, const int *lwork, int *info, size_t, size_t);
	void (*complex_geev)(const char *jobvl, const char *jobvr, const int *n, void *a, const int *lda, void *w, void *vl,
		const int *ldvl, void *vr, const int *ldvr, void *work, const int *lwork, void *rwork, int *info, size_t,
		size_t);
} ocl_lapack_functions;

/* Loads OpenBLAS, and returns its functions for `type`. Throws and returns NULL if it is missing or unusable. */
const ocl_lapack_functions *ocl_lapack_load(ocl_dtype type);

/* Returns how many threads may call single-threaded functions at once. Throws and returns 0 if the address space has no
 * room for any. */
size_t ocl_lapack_count_callers(size_t max_count);

/* Enclose the calls of the functions, and no use of Zend's API. With `is_single_threaded`, a function runs entirely on
 * the thread that calls it. */
void ocl_lapack_begin_calls(bool is_single_threaded);
void ocl_lapack_end_calls(void);

#endif
