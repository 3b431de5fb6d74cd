/* The class OpenCL\Linalg. */

#ifndef OCL_ARRAY_PHP_LINALG_LINALG_H
#define OCL_ARRAY_PHP_LINALG_LINALG_H

void ocl_linalg_register(void);

#endif
