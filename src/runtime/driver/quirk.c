#include "runtime/driver/quirk.h"

static const struct {
	const char *platform_name;
	uint32_t quirks;
} drivers[] = {
	{"NVIDIA CUDA",
		OCL_QUIRK_SYNCHRONIZES_ON_FREE | OCL_QUIRK_CANNOT_MIGRATE | OCL_QUIRK_COPIES_ONE_LAYER
			| OCL_QUIRK_SUPPORTS_INLINE_PTX | OCL_QUIRK_HAS_FORWARD_PROGRESS | OCL_QUIRK_SLOW_PAGEABLE_MEMORY
			| OCL_QUIRK_ORDERED_SUB_BUFFER_RELEASE},
	{"Oclgrind",
		OCL_QUIRK_HAS_FORWARD_PROGRESS | OCL_QUIRK_NO_SAMPLER_TYPEDEF | OCL_QUIRK_NOT_THREAD_SAFE
			| OCL_QUIRK_TREATS_OPTIONS_AS_PATHS | OCL_QUIRK_NEEDS_SOURCE},
	{"Intel(R) OpenCL", OCL_QUIRK_LIMITED_LINK_OPTIONS | OCL_QUIRK_FINISHES_AT_EXIT | OCL_QUIRK_HAS_PREFETCH_BUILTIN},
	{"Portable Computing Language",
		OCL_QUIRK_LINK_NEEDS_ARG_INFO | OCL_QUIRK_RUNS_LINKER | OCL_QUIRK_32_BIT_GROUP_COUNT
			| OCL_QUIRK_NO_SAMPLER_TYPEDEF | OCL_QUIRK_LAX_PROGRAM_VARIABLES | OCL_QUIRK_CANNOT_COPY_SUB_BUFFERS
			| OCL_QUIRK_CANNOT_FILL_BUFFER_IMAGE | OCL_QUIRK_ALLOCATES_LAZILY | OCL_QUIRK_NO_IMAGES_ON_SUB_DEVICES
			| OCL_QUIRK_FAULTY_VECTOR_MATH | OCL_QUIRK_SHARES_PROGRAM_VARIABLES | OCL_QUIRK_NEEDS_CACHE_DIRECTORY
			| OCL_QUIRK_HAS_PREFETCH_BUILTIN | OCL_QUIRK_COMPILES_ON_BINARY_QUERY | OCL_QUIRK_WORKERS_SHARE_CPUS},
	{"rusticl",
		OCL_QUIRK_FINISHES_AT_EXIT | OCL_QUIRK_CANNOT_COPY_SUB_BUFFERS | OCL_QUIRK_SCALARIZES_VECTORS
			| OCL_QUIRK_MISCOPIES_BUFFER_IMAGES},
};

/* Returns 0 for another driver. */
static zend_long get_pocl_major_version(const char *platform_version)
{
	const char *release = strstr(platform_version, "PoCL ");

	return release != NULL ? ZEND_STRTOL(release + strlen("PoCL "), NULL, 10) : 0;
}

uint32_t ocl_detect_quirks(const char *platform_name, const char *platform_version)
{
	zend_long pocl_version = get_pocl_major_version(platform_version);
	uint32_t quirks = (pocl_version >= 7 ? OCL_QUIRK_ORDERED_SUB_BUFFER_RELEASE : 0)
		| (pocl_version == 3 ? OCL_QUIRK_SLOW_COMPILER : 0);

	for (size_t i = 0; i < OCL_COUNT(drivers); i++) {
		if (strcmp(platform_name, drivers[i].platform_name) == 0) {
			quirks |= drivers[i].quirks;
		}
	}
	return quirks;
}
