/* Driver-specific bugs and features. A workaround that is safe on every driver needs no entry here. */

#ifndef OCL_RUNTIME_DRIVER_QUIRK_H
#define OCL_RUNTIME_DRIVER_QUIRK_H

#include "util/base.h"

typedef enum {
	/* PoCL drops argument info unless the link options request it too; Intel's runtime rejects the option there */
	OCL_QUIRK_LINK_NEEDS_ARG_INFO = 1 << 0,
	/* PoCL runs the system's linker when it first needs a kernel's code, and aborts if it cannot wait for it */
	OCL_QUIRK_RUNS_LINKER = 1 << 1,
	/* PoCL counts work-groups in 32 bits, and silently skips the rest */
	OCL_QUIRK_32_BIT_GROUP_COUNT = 1 << 2,
	/* PoCL and Oclgrind treat a typedef of sampler_t as an integer; the kernel crashes, or reads wrong pixels */
	OCL_QUIRK_NO_SAMPLER_TYPEDEF = 1 << 3,
	/* PoCL 7 allows program-scope variables without the option for OpenCL C 2.0 */
	OCL_QUIRK_LAX_PROGRAM_VARIABLES = 1 << 4,
	/* PoCL 3 crashes on a sub-buffer in a rectangle or image copy, and Rusticl adds its offset twice in a copy to an
	 * image, so the parent buffer is passed instead */
	OCL_QUIRK_CANNOT_COPY_SUB_BUFFERS = 1 << 5,
	/* PoCL 3 crashes when it fills a 1D image buffer, so the underlying buffer is filled instead */
	OCL_QUIRK_CANNOT_FILL_BUFFER_IMAGE = 1 << 6,
	/* PoCL allocates a buffer at its first use, and aborts if it cannot, unless CL_MEM_ALLOC_HOST_PTR is given */
	OCL_QUIRK_ALLOCATES_LAZILY = 1 << 7,
	/* Oclgrind's compiler shares its state with every other build and launch, so nothing builds in the background */
	OCL_QUIRK_NOT_THREAD_SAFE = 1 << 8,
	/* PoCL crashes in any command on an image, if the queue is that of a sub-device */
	OCL_QUIRK_NO_IMAGES_ON_SUB_DEVICES = 1 << 9,
	/* NVIDIA's compiler accepts inline PTX, the only access to warp-level instructions */
	OCL_QUIRK_SUPPORTS_INLINE_PTX = 1 << 10,
	/* NVIDIA and Oclgrind run each started work-group to completion, so a later work-group may wait for it */
	OCL_QUIRK_HAS_FORWARD_PROGRESS = 1 << 11,
	/* NVIDIA waits for all of the device's work when it frees a buffer or an image */
	OCL_QUIRK_SYNCHRONIZES_ON_FREE = 1 << 12,
	/* NVIDIA copies only the first layer of a 1D image array to or from a buffer, and copies the wrong layers between
	 * 2D image arrays unless the layer indices are equal */
	OCL_QUIRK_COPIES_ONE_LAYER = 1 << 13,
	/* Intel's CPU runtime reads freed memory when it rejects a link option */
	OCL_QUIRK_LIMITED_LINK_OPTIONS = 1 << 14,
	/* Oclgrind treats a positional argument in the options as its source file, and crashes */
	OCL_QUIRK_TREATS_OPTIONS_AS_PATHS = 1 << 15,
	/* In a few of PoCL 3's vector math functions, a lane of 0 or 1000 corrupts the other lanes. Others are slow. */
	OCL_QUIRK_FAULTY_VECTOR_MATH = 1 << 16,
	/* At exit, Intel's CPU runtime finishes its queues and Rusticl joins its threads, which hangs or crashes a forked
	 * child */
	OCL_QUIRK_FINISHES_AT_EXIT = 1 << 17,
	/* NVIDIA crashes in or after migrating a buffer that has sub-buffers. Memory still migrates on first use. */
	OCL_QUIRK_CANNOT_MIGRATE = 1 << 18,
	/* NVIDIA transfers pageable host memory at a sixth of the speed of pinned memory */
	OCL_QUIRK_SLOW_PAGEABLE_MEMORY = 1 << 19,
	/* NVIDIA crashes or loses data unless sub-buffers are freed with their parent, newest first. PoCL 7 crashes if one
	 * of its threads frees a sub-buffer while a command on the parent is being enqueued. */
	OCL_QUIRK_ORDERED_SUB_BUFFER_RELEASE = 1 << 20,
	/* PoCL stores program-scope variables in its cached shared object, so programs with equal source share them */
	OCL_QUIRK_SHARES_PROGRAM_VARIABLES = 1 << 21,
	/* PoCL compiles through files in its cache directory, and LLVM exits the process if a write there fails */
	OCL_QUIRK_NEEDS_CACHE_DIRECTORY = 1 << 22,
	/* PoCL and Intel's CPU runtime compile __builtin_prefetch; in Rusticl it makes the SPIR-V translator exit */
	OCL_QUIRK_HAS_PREFETCH_BUILTIN = 1 << 23,
	/* Rusticl runs a CPU as a GPU: it splits vectors into scalars and maps work-items to SIMD lanes. A kernel with wide
	 * vectors compiles for minutes, and a work-group of one work-item uses one lane. */
	OCL_QUIRK_SCALARIZES_VECTORS = 1 << 24,
	/* In copies with a buffer-backed image, Rusticl ignores the row pitch or pixel size, so the buffer is copied */
	OCL_QUIRK_MISCOPIES_BUFFER_IMAGES = 1 << 25,
	/* PoCL compiles each kernel for an unknown local size when its binary is queried, which launches do not reuse */
	OCL_QUIRK_COMPILES_ON_BINARY_QUERY = 1 << 26,
	/* Oclgrind quotes the source in its diagnostics, which a program from a binary lacks */
	OCL_QUIRK_NEEDS_SOURCE = 1 << 27,
	/* PoCL 3 parses 10,000 declarations of built-ins for each program, and compiles three copies of each kernel */
	OCL_QUIRK_SLOW_COMPILER = 1 << 28,
	/* PoCL wakes its workers while the calling thread still runs, so Linux often keeps two of them on one CPU */
	OCL_QUIRK_WORKERS_SHARE_CPUS = 1 << 29,
} ocl_quirk;

uint32_t ocl_detect_quirks(const char *platform_name, const char *platform_version);

#endif
