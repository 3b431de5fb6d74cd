/* A snapshot of the writable data of an ELF shared object. */

#ifndef OCL_RUNTIME_PROGRAM_DATA_SEGMENT_H
#define OCL_RUNTIME_PROGRAM_DATA_SEGMENT_H

#include "util/base.h"

typedef struct ocl_data_segment ocl_data_segment;

/* Loads the shared object at `path` if necessary, and copies its data segment. Returns NULL on failure. */
ocl_data_segment *ocl_data_segment_save(const char *path);

/* Restores the data from `segment` and frees it. No code of the shared object may be running. Accepts NULL. */
void ocl_data_segment_restore(ocl_data_segment *segment);

#endif
