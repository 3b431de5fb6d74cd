/* The hashes that decide whether a cached binary is equivalent to a build from source. */

#ifndef OCL_RUNTIME_PROGRAM_BINARY_KEY_H
#define OCL_RUNTIME_PROGRAM_BINARY_KEY_H

#include "runtime/object/object.h"
#include "runtime/program/disk_cache.h"

/* Hashes everything that determines the binary: source, options, device, driver and the driver's environment variables.
 * Returns false if a query fails. Reads the environment, so call it on PHP's thread. */
bool ocl_binary_key_compute(const ocl_device *device, const char *source, const char *options, ocl_disk_cache_key *key);

/* Hashes the names, attributes and argument info of the kernels, which a driver may omit from binaries. */
bool ocl_program_hash_metadata(cl_program program, ocl_disk_cache_key *result);

#endif
