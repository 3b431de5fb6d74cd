/* A mock of OpenBLAS. Prints the sizes of each call, and adds 1 to the last element of the result if the macro
 * IS_INCORRECT is true. */

#include <stdio.h>
#include <string.h>

#define TRANSPOSED 112

#define DEFINE_GEMM(name, scalar_type) \
	void name(int order, int a_transpose, int b_transpose, int m, int n, int k, scalar_type alpha, \
		const scalar_type *a, int lda, const scalar_type *b, int ldb, scalar_type beta, scalar_type c[], int ldc) \
	{ \
		dprintf(1, "  " #name " %d %d %d\n", m, n, k); \
		for (int column = 0; column < n; column++) { \
			memset(c + (size_t) column * ldc, 0, m * sizeof(*c)); \
			for (int i = 0; i < k; i++) { \
				scalar_type factor = b[b_transpose == TRANSPOSED ? i * ldb + column : column * ldb + i]; \
				for (int row = 0; row < m; row++) { \
					c[column * ldc + row] += a[a_transpose == TRANSPOSED ? row * lda + i : i * lda + row] * factor; \
				} \
			} \
		} \
		c[(n - 1) * ldc + m - 1] += (IS_INCORRECT); \
	}

#ifndef IS_INCORRECT
#define IS_INCORRECT 0
#endif
#ifndef CONFIG
#define CONFIG "OpenBLAS"
#endif

DEFINE_GEMM(cblas_sgemm, float)
DEFINE_GEMM(cblas_dgemm, double)

const char *openblas_get_config(void)
{
	return CONFIG;
}
