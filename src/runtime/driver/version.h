/* The versions of OpenCL. */

#ifndef OCL_RUNTIME_DRIVER_VERSION_H
#define OCL_RUNTIME_DRIVER_VERSION_H

typedef enum {
	OCL_V1_0 = 10,
	OCL_V1_1 = 11,
	OCL_V1_2 = 12,
	OCL_V2_0 = 20,
	OCL_V2_1 = 21,
	OCL_V2_2 = 22,
	OCL_V3_0 = 30,
	OCL_V3_1 = 31,
} ocl_version;

#endif
