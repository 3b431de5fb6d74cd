<?php

/** @generate-class-entries */

/**
 * The code of a call that succeeded.
 * @var int
 * @cvalue CL_SUCCESS
 */
const CL_SUCCESS = UNKNOWN;
/**
 * Error: there is no such device.
 * @var int
 * @cvalue CL_DEVICE_NOT_FOUND
 */
const CL_DEVICE_NOT_FOUND = UNKNOWN;
/**
 * Error: the device is not available now.
 * @var int
 * @cvalue CL_DEVICE_NOT_AVAILABLE
 */
const CL_DEVICE_NOT_AVAILABLE = UNKNOWN;
/**
 * Error: the device has no compiler.
 * @var int
 * @cvalue CL_COMPILER_NOT_AVAILABLE
 */
const CL_COMPILER_NOT_AVAILABLE = UNKNOWN;
/**
 * Error: the device is out of memory.
 * @var int
 * @cvalue CL_MEM_OBJECT_ALLOCATION_FAILURE
 */
const CL_MEM_OBJECT_ALLOCATION_FAILURE = UNKNOWN;
/**
 * Error: the device ran out of resources, or a kernel faulted.
 * @var int
 * @cvalue CL_OUT_OF_RESOURCES
 */
const CL_OUT_OF_RESOURCES = UNKNOWN;
/**
 * Error: the driver is out of host memory.
 * @var int
 * @cvalue CL_OUT_OF_HOST_MEMORY
 */
const CL_OUT_OF_HOST_MEMORY = UNKNOWN;
/**
 * Error: timestamps exist only for completed commands of a queue with CL_QUEUE_PROFILING_ENABLE.
 * @var int
 * @cvalue CL_PROFILING_INFO_NOT_AVAILABLE
 */
const CL_PROFILING_INFO_NOT_AVAILABLE = UNKNOWN;
/**
 * Error: the source and the destination overlap.
 * @var int
 * @cvalue CL_MEM_COPY_OVERLAP
 */
const CL_MEM_COPY_OVERLAP = UNKNOWN;
/**
 * Error: the images have different formats.
 * @var int
 * @cvalue CL_IMAGE_FORMAT_MISMATCH
 */
const CL_IMAGE_FORMAT_MISMATCH = UNKNOWN;
/**
 * Error: the device does not support this format; see cl_get_supported_image_formats().
 * @var int
 * @cvalue CL_IMAGE_FORMAT_NOT_SUPPORTED
 */
const CL_IMAGE_FORMAT_NOT_SUPPORTED = UNKNOWN;
/**
 * Error: the program did not build.
 * @var int
 * @cvalue CL_BUILD_PROGRAM_FAILURE
 */
const CL_BUILD_PROGRAM_FAILURE = UNKNOWN;
/**
 * Error: the memory could not be mapped.
 * @var int
 * @cvalue CL_MAP_FAILURE
 */
const CL_MAP_FAILURE = UNKNOWN;
/**
 * Error: the offset is not aligned to CL_DEVICE_MEM_BASE_ADDR_ALIGN.
 * @var int
 * @cvalue CL_MISALIGNED_SUB_BUFFER_OFFSET
 */
const CL_MISALIGNED_SUB_BUFFER_OFFSET = UNKNOWN;
/**
 * Error: an awaited event failed.
 * @var int
 * @cvalue CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
 */
const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST = UNKNOWN;
/**
 * Error: the program did not compile.
 * @var int
 * @cvalue CL_COMPILE_PROGRAM_FAILURE
 */
const CL_COMPILE_PROGRAM_FAILURE = UNKNOWN;
/**
 * Error: the device has no linker.
 * @var int
 * @cvalue CL_LINKER_NOT_AVAILABLE
 */
const CL_LINKER_NOT_AVAILABLE = UNKNOWN;
/**
 * Error: the programs did not link.
 * @var int
 * @cvalue CL_LINK_PROGRAM_FAILURE
 */
const CL_LINK_PROGRAM_FAILURE = UNKNOWN;
/**
 * Error: the device does not support this partitioning.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_FAILED
 */
const CL_DEVICE_PARTITION_FAILED = UNKNOWN;
/**
 * Error: the driver has no information on this kernel's arguments.
 * @var int
 * @cvalue CL_KERNEL_ARG_INFO_NOT_AVAILABLE
 */
const CL_KERNEL_ARG_INFO_NOT_AVAILABLE = UNKNOWN;
/**
 * Error: the driver rejected the value of an argument.
 * @var int
 * @cvalue CL_INVALID_VALUE
 */
const CL_INVALID_VALUE = UNKNOWN;
/**
 * Error: the device type is unknown.
 * @var int
 * @cvalue CL_INVALID_DEVICE_TYPE
 */
const CL_INVALID_DEVICE_TYPE = UNKNOWN;
/**
 * Error: the platform is not valid.
 * @var int
 * @cvalue CL_INVALID_PLATFORM
 */
const CL_INVALID_PLATFORM = UNKNOWN;
/**
 * Error: the device cannot be used here.
 * @var int
 * @cvalue CL_INVALID_DEVICE
 */
const CL_INVALID_DEVICE = UNKNOWN;
/**
 * Error: the context is not valid.
 * @var int
 * @cvalue CL_INVALID_CONTEXT
 */
const CL_INVALID_CONTEXT = UNKNOWN;
/**
 * Error: the device does not support these queue properties.
 * @var int
 * @cvalue CL_INVALID_QUEUE_PROPERTIES
 */
const CL_INVALID_QUEUE_PROPERTIES = UNKNOWN;
/**
 * Error: the queue is not valid, which can follow a kernel's fault.
 * @var int
 * @cvalue CL_INVALID_COMMAND_QUEUE
 */
const CL_INVALID_COMMAND_QUEUE = UNKNOWN;
/**
 * Error: the host memory does not match the flags.
 * @var int
 * @cvalue CL_INVALID_HOST_PTR
 */
const CL_INVALID_HOST_PTR = UNKNOWN;
/**
 * Error: the memory object cannot be used here.
 * @var int
 * @cvalue CL_INVALID_MEM_OBJECT
 */
const CL_INVALID_MEM_OBJECT = UNKNOWN;
/**
 * Error: the image format is not valid.
 * @var int
 * @cvalue CL_INVALID_IMAGE_FORMAT_DESCRIPTOR
 */
const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR = UNKNOWN;
/**
 * Error: the image is larger than the device allows.
 * @var int
 * @cvalue CL_INVALID_IMAGE_SIZE
 */
const CL_INVALID_IMAGE_SIZE = UNKNOWN;
/**
 * Error: the sampler is not valid.
 * @var int
 * @cvalue CL_INVALID_SAMPLER
 */
const CL_INVALID_SAMPLER = UNKNOWN;
/**
 * Error: the binary is not one for this device and driver.
 * @var int
 * @cvalue CL_INVALID_BINARY
 */
const CL_INVALID_BINARY = UNKNOWN;
/**
 * Error: the compiler rejected the options.
 * @var int
 * @cvalue CL_INVALID_BUILD_OPTIONS
 */
const CL_INVALID_BUILD_OPTIONS = UNKNOWN;
/**
 * Error: the program cannot be used here.
 * @var int
 * @cvalue CL_INVALID_PROGRAM
 */
const CL_INVALID_PROGRAM = UNKNOWN;
/**
 * Error: the program has not been built for the device.
 * @var int
 * @cvalue CL_INVALID_PROGRAM_EXECUTABLE
 */
const CL_INVALID_PROGRAM_EXECUTABLE = UNKNOWN;
/**
 * Error: the program has no such kernel.
 * @var int
 * @cvalue CL_INVALID_KERNEL_NAME
 */
const CL_INVALID_KERNEL_NAME = UNKNOWN;
/**
 * Error: the kernel's parameters differ between devices.
 * @var int
 * @cvalue CL_INVALID_KERNEL_DEFINITION
 */
const CL_INVALID_KERNEL_DEFINITION = UNKNOWN;
/**
 * Error: the kernel is not valid.
 * @var int
 * @cvalue CL_INVALID_KERNEL
 */
const CL_INVALID_KERNEL = UNKNOWN;
/**
 * Error: the kernel has no such argument.
 * @var int
 * @cvalue CL_INVALID_ARG_INDEX
 */
const CL_INVALID_ARG_INDEX = UNKNOWN;
/**
 * Error: the value does not match the kernel's parameter.
 * @var int
 * @cvalue CL_INVALID_ARG_VALUE
 */
const CL_INVALID_ARG_VALUE = UNKNOWN;
/**
 * Error: the value's size is not that of the kernel's parameter.
 * @var int
 * @cvalue CL_INVALID_ARG_SIZE
 */
const CL_INVALID_ARG_SIZE = UNKNOWN;
/**
 * Error: an argument of the kernel is not set.
 * @var int
 * @cvalue CL_INVALID_KERNEL_ARGS
 */
const CL_INVALID_KERNEL_ARGS = UNKNOWN;
/**
 * Error: the device does not support this number of dimensions.
 * @var int
 * @cvalue CL_INVALID_WORK_DIMENSION
 */
const CL_INVALID_WORK_DIMENSION = UNKNOWN;
/**
 * Error: the local size is not valid for the kernel.
 * @var int
 * @cvalue CL_INVALID_WORK_GROUP_SIZE
 */
const CL_INVALID_WORK_GROUP_SIZE = UNKNOWN;
/**
 * Error: the local size exceeds CL_DEVICE_MAX_WORK_ITEM_SIZES.
 * @var int
 * @cvalue CL_INVALID_WORK_ITEM_SIZE
 */
const CL_INVALID_WORK_ITEM_SIZE = UNKNOWN;
/**
 * Error: the global offset is too large for the device.
 * @var int
 * @cvalue CL_INVALID_GLOBAL_OFFSET
 */
const CL_INVALID_GLOBAL_OFFSET = UNKNOWN;
/**
 * Error: the wait list is not valid.
 * @var int
 * @cvalue CL_INVALID_EVENT_WAIT_LIST
 */
const CL_INVALID_EVENT_WAIT_LIST = UNKNOWN;
/**
 * Error: the event cannot be used here.
 * @var int
 * @cvalue CL_INVALID_EVENT
 */
const CL_INVALID_EVENT = UNKNOWN;
/**
 * Error: the device or the object's state does not allow this.
 * @var int
 * @cvalue CL_INVALID_OPERATION
 */
const CL_INVALID_OPERATION = UNKNOWN;
/**
 * Error: the OpenGL object is not valid.
 * @var int
 * @cvalue CL_INVALID_GL_OBJECT
 */
const CL_INVALID_GL_OBJECT = UNKNOWN;
/**
 * Error: the size is more than the device can allocate.
 * @var int
 * @cvalue CL_INVALID_BUFFER_SIZE
 */
const CL_INVALID_BUFFER_SIZE = UNKNOWN;
/**
 * Error: the mip level is not valid.
 * @var int
 * @cvalue CL_INVALID_MIP_LEVEL
 */
const CL_INVALID_MIP_LEVEL = UNKNOWN;
/**
 * Error: the global size is too large for the device.
 * @var int
 * @cvalue CL_INVALID_GLOBAL_WORK_SIZE
 */
const CL_INVALID_GLOBAL_WORK_SIZE = UNKNOWN;
/**
 * Error: the driver rejected a property.
 * @var int
 * @cvalue CL_INVALID_PROPERTY
 */
const CL_INVALID_PROPERTY = UNKNOWN;
/**
 * Error: the driver rejected the image descriptor.
 * @var int
 * @cvalue CL_INVALID_IMAGE_DESCRIPTOR
 */
const CL_INVALID_IMAGE_DESCRIPTOR = UNKNOWN;
/**
 * Error: the compiler rejected the options.
 * @var int
 * @cvalue CL_INVALID_COMPILER_OPTIONS
 */
const CL_INVALID_COMPILER_OPTIONS = UNKNOWN;
/**
 * Error: the linker rejected the options.
 * @var int
 * @cvalue CL_INVALID_LINKER_OPTIONS
 */
const CL_INVALID_LINKER_OPTIONS = UNKNOWN;
/**
 * Error: the device has too few compute units for these sub-devices.
 * @var int
 * @cvalue CL_INVALID_DEVICE_PARTITION_COUNT
 */
const CL_INVALID_DEVICE_PARTITION_COUNT = UNKNOWN;
/**
 * The C API's false; the PHP functions take a bool.
 * @var int
 * @cvalue CL_FALSE
 */
const CL_FALSE = UNKNOWN;
/**
 * The C API's true; the PHP functions take a bool.
 * @var int
 * @cvalue CL_TRUE
 */
const CL_TRUE = UNKNOWN;
/**
 * The C API's true; the PHP functions take a bool.
 * @var int
 * @cvalue CL_BLOCKING
 */
const CL_BLOCKING = UNKNOWN;
/**
 * The C API's false; the PHP functions take a bool.
 * @var int
 * @cvalue CL_NON_BLOCKING
 */
const CL_NON_BLOCKING = UNKNOWN;
/**
 * A query of cl_get_platform_info() that returns a string.
 * @var int
 * @cvalue CL_PLATFORM_PROFILE
 */
const CL_PLATFORM_PROFILE = UNKNOWN;
/**
 * A query of cl_get_platform_info() that returns a string.
 * @var int
 * @cvalue CL_PLATFORM_VERSION
 */
const CL_PLATFORM_VERSION = UNKNOWN;
/**
 * A query of cl_get_platform_info() that returns a string.
 * @var int
 * @cvalue CL_PLATFORM_NAME
 */
const CL_PLATFORM_NAME = UNKNOWN;
/**
 * A query of cl_get_platform_info() that returns a string.
 * @var int
 * @cvalue CL_PLATFORM_VENDOR
 */
const CL_PLATFORM_VENDOR = UNKNOWN;
/**
 * A query of cl_get_platform_info() that returns a string.
 * @var int
 * @cvalue CL_PLATFORM_EXTENSIONS
 */
const CL_PLATFORM_EXTENSIONS = UNKNOWN;
/**
 * A device type: each platform's first device.
 * @var int
 * @cvalue CL_DEVICE_TYPE_DEFAULT
 */
const CL_DEVICE_TYPE_DEFAULT = UNKNOWN;
/**
 * A device type: the host's processor.
 * @var int
 * @cvalue CL_DEVICE_TYPE_CPU
 */
const CL_DEVICE_TYPE_CPU = UNKNOWN;
/**
 * A device type: a graphics processor.
 * @var int
 * @cvalue CL_DEVICE_TYPE_GPU
 */
const CL_DEVICE_TYPE_GPU = UNKNOWN;
/**
 * A device type: a dedicated accelerator.
 * @var int
 * @cvalue CL_DEVICE_TYPE_ACCELERATOR
 */
const CL_DEVICE_TYPE_ACCELERATOR = UNKNOWN;
/**
 * A device type: one that runs only its built-in kernels.
 * @var int
 * @cvalue CL_DEVICE_TYPE_CUSTOM
 */
const CL_DEVICE_TYPE_CUSTOM = UNKNOWN;
/**
 * Matches every device type.
 * @var int
 * @cvalue CL_DEVICE_TYPE_ALL
 */
const CL_DEVICE_TYPE_ALL = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_TYPE
 */
const CL_DEVICE_TYPE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_VENDOR_ID
 */
const CL_DEVICE_VENDOR_ID = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_COMPUTE_UNITS
 */
const CL_DEVICE_MAX_COMPUTE_UNITS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS
 */
const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_WORK_GROUP_SIZE
 */
const CL_DEVICE_MAX_WORK_GROUP_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of ints.
 * @var int
 * @cvalue CL_DEVICE_MAX_WORK_ITEM_SIZES
 */
const CL_DEVICE_MAX_WORK_ITEM_SIZES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR
 */
const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT
 */
const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT
 */
const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG
 */
const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT
 */
const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE
 */
const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_CLOCK_FREQUENCY
 */
const CL_DEVICE_MAX_CLOCK_FREQUENCY = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_ADDRESS_BITS
 */
const CL_DEVICE_ADDRESS_BITS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_READ_IMAGE_ARGS
 */
const CL_DEVICE_MAX_READ_IMAGE_ARGS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_WRITE_IMAGE_ARGS
 */
const CL_DEVICE_MAX_WRITE_IMAGE_ARGS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_MEM_ALLOC_SIZE
 */
const CL_DEVICE_MAX_MEM_ALLOC_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_IMAGE2D_MAX_WIDTH
 */
const CL_DEVICE_IMAGE2D_MAX_WIDTH = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_IMAGE2D_MAX_HEIGHT
 */
const CL_DEVICE_IMAGE2D_MAX_HEIGHT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_IMAGE3D_MAX_WIDTH
 */
const CL_DEVICE_IMAGE3D_MAX_WIDTH = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_IMAGE3D_MAX_HEIGHT
 */
const CL_DEVICE_IMAGE3D_MAX_HEIGHT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_IMAGE3D_MAX_DEPTH
 */
const CL_DEVICE_IMAGE3D_MAX_DEPTH = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_IMAGE_SUPPORT
 */
const CL_DEVICE_IMAGE_SUPPORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_PARAMETER_SIZE
 */
const CL_DEVICE_MAX_PARAMETER_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_SAMPLERS
 */
const CL_DEVICE_MAX_SAMPLERS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MEM_BASE_ADDR_ALIGN
 */
const CL_DEVICE_MEM_BASE_ADDR_ALIGN = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE
 */
const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_SINGLE_FP_CONFIG
 */
const CL_DEVICE_SINGLE_FP_CONFIG = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_MEM_CACHE_TYPE
 */
const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE
 */
const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_MEM_CACHE_SIZE
 */
const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_MEM_SIZE
 */
const CL_DEVICE_GLOBAL_MEM_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE
 */
const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_MAX_CONSTANT_ARGS
 */
const CL_DEVICE_MAX_CONSTANT_ARGS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_LOCAL_MEM_TYPE
 */
const CL_DEVICE_LOCAL_MEM_TYPE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_LOCAL_MEM_SIZE
 */
const CL_DEVICE_LOCAL_MEM_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_ERROR_CORRECTION_SUPPORT
 */
const CL_DEVICE_ERROR_CORRECTION_SUPPORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PROFILING_TIMER_RESOLUTION
 */
const CL_DEVICE_PROFILING_TIMER_RESOLUTION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_ENDIAN_LITTLE
 */
const CL_DEVICE_ENDIAN_LITTLE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_AVAILABLE
 */
const CL_DEVICE_AVAILABLE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_COMPILER_AVAILABLE
 */
const CL_DEVICE_COMPILER_AVAILABLE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_EXECUTION_CAPABILITIES
 */
const CL_DEVICE_EXECUTION_CAPABILITIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_PROPERTIES
 */
const CL_DEVICE_QUEUE_PROPERTIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DEVICE_NAME
 */
const CL_DEVICE_NAME = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DEVICE_VENDOR
 */
const CL_DEVICE_VENDOR = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DRIVER_VERSION
 */
const CL_DRIVER_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DEVICE_PROFILE
 */
const CL_DEVICE_PROFILE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DEVICE_VERSION
 */
const CL_DEVICE_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DEVICE_EXTENSIONS
 */
const CL_DEVICE_EXTENSIONS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a resource or null.
 * @var int
 * @cvalue CL_DEVICE_PLATFORM
 */
const CL_DEVICE_PLATFORM = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_DOUBLE_FP_CONFIG
 */
const CL_DEVICE_DOUBLE_FP_CONFIG = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF
 */
const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_HOST_UNIFIED_MEMORY
 */
const CL_DEVICE_HOST_UNIFIED_MEMORY = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR
 */
const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT
 */
const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_NATIVE_VECTOR_WIDTH_INT
 */
const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG
 */
const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT
 */
const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE
 */
const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF
 */
const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DEVICE_OPENCL_C_VERSION
 */
const CL_DEVICE_OPENCL_C_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_LINKER_AVAILABLE
 */
const CL_DEVICE_LINKER_AVAILABLE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string.
 * @var int
 * @cvalue CL_DEVICE_BUILT_IN_KERNELS
 */
const CL_DEVICE_BUILT_IN_KERNELS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_IMAGE_MAX_BUFFER_SIZE
 */
const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_IMAGE_MAX_ARRAY_SIZE
 */
const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a resource or null.
 * @var int
 * @cvalue CL_DEVICE_PARENT_DEVICE
 */
const CL_DEVICE_PARENT_DEVICE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_MAX_SUB_DEVICES
 */
const CL_DEVICE_PARTITION_MAX_SUB_DEVICES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of constants.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_PROPERTIES
 */
const CL_DEVICE_PARTITION_PROPERTIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_AFFINITY_DOMAIN
 */
const CL_DEVICE_PARTITION_AFFINITY_DOMAIN = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an array keyed by constant.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_TYPE
 */
const CL_DEVICE_PARTITION_TYPE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_REFERENCE_COUNT
 */
const CL_DEVICE_REFERENCE_COUNT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_INTEROP_USER_SYNC
 */
const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_PRINTF_BUFFER_SIZE
 */
const CL_DEVICE_PRINTF_BUFFER_SIZE = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_DENORM
 */
const CL_FP_DENORM = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_INF_NAN
 */
const CL_FP_INF_NAN = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_ROUND_TO_NEAREST
 */
const CL_FP_ROUND_TO_NEAREST = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_ROUND_TO_ZERO
 */
const CL_FP_ROUND_TO_ZERO = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_ROUND_TO_INF
 */
const CL_FP_ROUND_TO_INF = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_FMA
 */
const CL_FP_FMA = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_SOFT_FLOAT
 */
const CL_FP_SOFT_FLOAT = UNKNOWN;
/**
 * A bit of CL_DEVICE_SINGLE_FP_CONFIG, and of its double and half equivalents.
 * @var int
 * @cvalue CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
 */
const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = UNKNOWN;
/**
 * A value of CL_DEVICE_GLOBAL_MEM_CACHE_TYPE.
 * @var int
 * @cvalue CL_NONE
 */
const CL_NONE = UNKNOWN;
/**
 * A value of CL_DEVICE_GLOBAL_MEM_CACHE_TYPE.
 * @var int
 * @cvalue CL_READ_ONLY_CACHE
 */
const CL_READ_ONLY_CACHE = UNKNOWN;
/**
 * A value of CL_DEVICE_GLOBAL_MEM_CACHE_TYPE.
 * @var int
 * @cvalue CL_READ_WRITE_CACHE
 */
const CL_READ_WRITE_CACHE = UNKNOWN;
/**
 * A value of CL_DEVICE_LOCAL_MEM_TYPE.
 * @var int
 * @cvalue CL_LOCAL
 */
const CL_LOCAL = UNKNOWN;
/**
 * A value of CL_DEVICE_LOCAL_MEM_TYPE.
 * @var int
 * @cvalue CL_GLOBAL
 */
const CL_GLOBAL = UNKNOWN;
/**
 * A bit of CL_DEVICE_EXECUTION_CAPABILITIES.
 * @var int
 * @cvalue CL_EXEC_KERNEL
 */
const CL_EXEC_KERNEL = UNKNOWN;
/**
 * A bit of CL_DEVICE_EXECUTION_CAPABILITIES.
 * @var int
 * @cvalue CL_EXEC_NATIVE_KERNEL
 */
const CL_EXEC_NATIVE_KERNEL = UNKNOWN;
/**
 * A queue flag: only wait lists and barriers order the commands.
 * @var int
 * @cvalue CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
 */
const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = UNKNOWN;
/**
 * A queue flag: events record timestamps for cl_get_event_profiling_info().
 * @var int
 * @cvalue CL_QUEUE_PROFILING_ENABLE
 */
const CL_QUEUE_PROFILING_ENABLE = UNKNOWN;
/**
 * A query of cl_get_context_info() that returns an int.
 * @var int
 * @cvalue CL_CONTEXT_REFERENCE_COUNT
 */
const CL_CONTEXT_REFERENCE_COUNT = UNKNOWN;
/**
 * A query of cl_get_context_info() that returns a list of resources.
 * @var int
 * @cvalue CL_CONTEXT_DEVICES
 */
const CL_CONTEXT_DEVICES = UNKNOWN;
/**
 * A query of cl_get_context_info() that returns an array keyed by constant.
 * @var int
 * @cvalue CL_CONTEXT_PROPERTIES
 */
const CL_CONTEXT_PROPERTIES = UNKNOWN;
/**
 * A query of cl_get_context_info() that returns an int.
 * @var int
 * @cvalue CL_CONTEXT_NUM_DEVICES
 */
const CL_CONTEXT_NUM_DEVICES = UNKNOWN;
/**
 * A context property: its platform.
 * @var int
 * @cvalue CL_CONTEXT_PLATFORM
 */
const CL_CONTEXT_PLATFORM = UNKNOWN;
/**
 * A context property: the script synchronizes the objects that it shares with other APIs.
 * @var int
 * @cvalue CL_CONTEXT_INTEROP_USER_SYNC
 */
const CL_CONTEXT_INTEROP_USER_SYNC = UNKNOWN;
/**
 * For cl_create_sub_devices(): as many sub-devices as fit, each of this number of compute units.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_EQUALLY
 */
const CL_DEVICE_PARTITION_EQUALLY = UNKNOWN;
/**
 * For cl_create_sub_devices(): one sub-device for each number of compute units in a list.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_BY_COUNTS
 */
const CL_DEVICE_PARTITION_BY_COUNTS = UNKNOWN;
/**
 * Terminates a list of counts in C; a PHP list needs no terminator.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_BY_COUNTS_LIST_END
 */
const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END = UNKNOWN;
/**
 * For cl_create_sub_devices(): one sub-device for each cache or NUMA node.
 * @var int
 * @cvalue CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN
 */
const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN = UNKNOWN;
/**
 * A value of CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.
 * @var int
 * @cvalue CL_DEVICE_AFFINITY_DOMAIN_NUMA
 */
const CL_DEVICE_AFFINITY_DOMAIN_NUMA = UNKNOWN;
/**
 * A value of CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.
 * @var int
 * @cvalue CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE
 */
const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE = UNKNOWN;
/**
 * A value of CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.
 * @var int
 * @cvalue CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE
 */
const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE = UNKNOWN;
/**
 * A value of CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.
 * @var int
 * @cvalue CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE
 */
const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE = UNKNOWN;
/**
 * A value of CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.
 * @var int
 * @cvalue CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE
 */
const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE = UNKNOWN;
/**
 * A value of CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.
 * @var int
 * @cvalue CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE
 */
const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE = UNKNOWN;
/**
 * A query of cl_get_command_queue_info() that returns a resource or null.
 * @var int
 * @cvalue CL_QUEUE_CONTEXT
 */
const CL_QUEUE_CONTEXT = UNKNOWN;
/**
 * A query of cl_get_command_queue_info() that returns a resource or null.
 * @var int
 * @cvalue CL_QUEUE_DEVICE
 */
const CL_QUEUE_DEVICE = UNKNOWN;
/**
 * A query of cl_get_command_queue_info() that returns an int.
 * @var int
 * @cvalue CL_QUEUE_REFERENCE_COUNT
 */
const CL_QUEUE_REFERENCE_COUNT = UNKNOWN;
/**
 * A queue property. A query of cl_get_command_queue_info() that returns an int.
 * @var int
 * @cvalue CL_QUEUE_PROPERTIES
 */
const CL_QUEUE_PROPERTIES = UNKNOWN;
/**
 * A memory flag: kernels read and write it.
 * @var int
 * @cvalue CL_MEM_READ_WRITE
 */
const CL_MEM_READ_WRITE = UNKNOWN;
/**
 * A memory flag: kernels only write it.
 * @var int
 * @cvalue CL_MEM_WRITE_ONLY
 */
const CL_MEM_WRITE_ONLY = UNKNOWN;
/**
 * A memory flag: kernels only read it.
 * @var int
 * @cvalue CL_MEM_READ_ONLY
 */
const CL_MEM_READ_ONLY = UNKNOWN;
/**
 * A memory flag: it uses the HostArray given as $data in place.
 * @var int
 * @cvalue CL_MEM_USE_HOST_PTR
 */
const CL_MEM_USE_HOST_PTR = UNKNOWN;
/**
 * A memory flag: the driver allocates it in host-accessible memory.
 * @var int
 * @cvalue CL_MEM_ALLOC_HOST_PTR
 */
const CL_MEM_ALLOC_HOST_PTR = UNKNOWN;
/**
 * A memory flag: it starts as a copy of $data, as it does without this flag.
 * @var int
 * @cvalue CL_MEM_COPY_HOST_PTR
 */
const CL_MEM_COPY_HOST_PTR = UNKNOWN;
/**
 * A memory flag: the script only writes it.
 * @var int
 * @cvalue CL_MEM_HOST_WRITE_ONLY
 */
const CL_MEM_HOST_WRITE_ONLY = UNKNOWN;
/**
 * A memory flag: the script only reads it.
 * @var int
 * @cvalue CL_MEM_HOST_READ_ONLY
 */
const CL_MEM_HOST_READ_ONLY = UNKNOWN;
/**
 * A memory flag: the script neither reads nor writes it.
 * @var int
 * @cvalue CL_MEM_HOST_NO_ACCESS
 */
const CL_MEM_HOST_NO_ACCESS = UNKNOWN;
/**
 * A migration flag: to the host, and not to the queue's device.
 * @var int
 * @cvalue CL_MIGRATE_MEM_OBJECT_HOST
 */
const CL_MIGRATE_MEM_OBJECT_HOST = UNKNOWN;
/**
 * A migration flag that is accepted; the contents are preserved.
 * @var int
 * @cvalue CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED
 */
const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_R
 */
const CL_R = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_A
 */
const CL_A = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_RG
 */
const CL_RG = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_RA
 */
const CL_RA = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_RGB
 */
const CL_RGB = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_RGBA
 */
const CL_RGBA = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_BGRA
 */
const CL_BGRA = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_ARGB
 */
const CL_ARGB = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_INTENSITY
 */
const CL_INTENSITY = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_LUMINANCE
 */
const CL_LUMINANCE = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_Rx
 */
const CL_Rx = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_RGx
 */
const CL_RGx = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_RGBx
 */
const CL_RGBx = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from -1 to 1.
 * @var int
 * @cvalue CL_SNORM_INT8
 */
const CL_SNORM_INT8 = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from -1 to 1.
 * @var int
 * @cvalue CL_SNORM_INT16
 */
const CL_SNORM_INT16 = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from 0 to 1.
 * @var int
 * @cvalue CL_UNORM_INT8
 */
const CL_UNORM_INT8 = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from 0 to 1.
 * @var int
 * @cvalue CL_UNORM_INT16
 */
const CL_UNORM_INT16 = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from 0 to 1.
 * @var int
 * @cvalue CL_UNORM_SHORT_565
 */
const CL_UNORM_SHORT_565 = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from 0 to 1.
 * @var int
 * @cvalue CL_UNORM_SHORT_555
 */
const CL_UNORM_SHORT_555 = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from 0 to 1.
 * @var int
 * @cvalue CL_UNORM_INT_101010
 */
const CL_UNORM_INT_101010 = UNKNOWN;
/**
 * An image format's "data_type": unnormalized integers.
 * @var int
 * @cvalue CL_SIGNED_INT8
 */
const CL_SIGNED_INT8 = UNKNOWN;
/**
 * An image format's "data_type": unnormalized integers.
 * @var int
 * @cvalue CL_SIGNED_INT16
 */
const CL_SIGNED_INT16 = UNKNOWN;
/**
 * An image format's "data_type": unnormalized integers.
 * @var int
 * @cvalue CL_SIGNED_INT32
 */
const CL_SIGNED_INT32 = UNKNOWN;
/**
 * An image format's "data_type": unnormalized integers.
 * @var int
 * @cvalue CL_UNSIGNED_INT8
 */
const CL_UNSIGNED_INT8 = UNKNOWN;
/**
 * An image format's "data_type": unnormalized integers.
 * @var int
 * @cvalue CL_UNSIGNED_INT16
 */
const CL_UNSIGNED_INT16 = UNKNOWN;
/**
 * An image format's "data_type": unnormalized integers.
 * @var int
 * @cvalue CL_UNSIGNED_INT32
 */
const CL_UNSIGNED_INT32 = UNKNOWN;
/**
 * An image format's "data_type": floating-point numbers.
 * @var int
 * @cvalue CL_HALF_FLOAT
 */
const CL_HALF_FLOAT = UNKNOWN;
/**
 * An image format's "data_type": floating-point numbers.
 * @var int
 * @cvalue CL_FLOAT
 */
const CL_FLOAT = UNKNOWN;
/**
 * A value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_BUFFER
 */
const CL_MEM_OBJECT_BUFFER = UNKNOWN;
/**
 * An image descriptor's "type", and a value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_IMAGE2D
 */
const CL_MEM_OBJECT_IMAGE2D = UNKNOWN;
/**
 * An image descriptor's "type", and a value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_IMAGE3D
 */
const CL_MEM_OBJECT_IMAGE3D = UNKNOWN;
/**
 * An image descriptor's "type", and a value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_IMAGE2D_ARRAY
 */
const CL_MEM_OBJECT_IMAGE2D_ARRAY = UNKNOWN;
/**
 * An image descriptor's "type", and a value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_IMAGE1D
 */
const CL_MEM_OBJECT_IMAGE1D = UNKNOWN;
/**
 * An image descriptor's "type", and a value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_IMAGE1D_ARRAY
 */
const CL_MEM_OBJECT_IMAGE1D_ARRAY = UNKNOWN;
/**
 * An image descriptor's "type", and a value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_IMAGE1D_BUFFER
 */
const CL_MEM_OBJECT_IMAGE1D_BUFFER = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns an int.
 * @var int
 * @cvalue CL_MEM_TYPE
 */
const CL_MEM_TYPE = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns an int.
 * @var int
 * @cvalue CL_MEM_FLAGS
 */
const CL_MEM_FLAGS = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns an int.
 * @var int
 * @cvalue CL_MEM_SIZE
 */
const CL_MEM_SIZE = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns a HostArray or null.
 * @var int
 * @cvalue CL_MEM_HOST_PTR
 */
const CL_MEM_HOST_PTR = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns an int.
 * @var int
 * @cvalue CL_MEM_MAP_COUNT
 */
const CL_MEM_MAP_COUNT = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns an int.
 * @var int
 * @cvalue CL_MEM_REFERENCE_COUNT
 */
const CL_MEM_REFERENCE_COUNT = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns a resource or null.
 * @var int
 * @cvalue CL_MEM_CONTEXT
 */
const CL_MEM_CONTEXT = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns a resource or null.
 * @var int
 * @cvalue CL_MEM_ASSOCIATED_MEMOBJECT
 */
const CL_MEM_ASSOCIATED_MEMOBJECT = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns an int.
 * @var int
 * @cvalue CL_MEM_OFFSET
 */
const CL_MEM_OFFSET = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an array of order and data_type.
 * @var int
 * @cvalue CL_IMAGE_FORMAT
 */
const CL_IMAGE_FORMAT = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_ELEMENT_SIZE
 */
const CL_IMAGE_ELEMENT_SIZE = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_ROW_PITCH
 */
const CL_IMAGE_ROW_PITCH = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_SLICE_PITCH
 */
const CL_IMAGE_SLICE_PITCH = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_WIDTH
 */
const CL_IMAGE_WIDTH = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_HEIGHT
 */
const CL_IMAGE_HEIGHT = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_DEPTH
 */
const CL_IMAGE_DEPTH = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_ARRAY_SIZE
 */
const CL_IMAGE_ARRAY_SIZE = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns a resource or null.
 * @var int
 * @cvalue CL_IMAGE_BUFFER
 */
const CL_IMAGE_BUFFER = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_NUM_MIP_LEVELS
 */
const CL_IMAGE_NUM_MIP_LEVELS = UNKNOWN;
/**
 * A query of cl_get_image_info() that returns an int.
 * @var int
 * @cvalue CL_IMAGE_NUM_SAMPLES
 */
const CL_IMAGE_NUM_SAMPLES = UNKNOWN;
/**
 * A sampler's addressing mode: coordinates must be inside the image.
 * @var int
 * @cvalue CL_ADDRESS_NONE
 */
const CL_ADDRESS_NONE = UNKNOWN;
/**
 * A sampler's addressing mode: out-of-range coordinates are clamped to the edge.
 * @var int
 * @cvalue CL_ADDRESS_CLAMP_TO_EDGE
 */
const CL_ADDRESS_CLAMP_TO_EDGE = UNKNOWN;
/**
 * A sampler's addressing mode: out-of-range coordinates return the border color.
 * @var int
 * @cvalue CL_ADDRESS_CLAMP
 */
const CL_ADDRESS_CLAMP = UNKNOWN;
/**
 * A sampler's addressing mode: the image repeats.
 * @var int
 * @cvalue CL_ADDRESS_REPEAT
 */
const CL_ADDRESS_REPEAT = UNKNOWN;
/**
 * A sampler's addressing mode: the image repeats, mirrored every other time.
 * @var int
 * @cvalue CL_ADDRESS_MIRRORED_REPEAT
 */
const CL_ADDRESS_MIRRORED_REPEAT = UNKNOWN;
/**
 * A sampler's filter: the nearest pixel.
 * @var int
 * @cvalue CL_FILTER_NEAREST
 */
const CL_FILTER_NEAREST = UNKNOWN;
/**
 * A sampler's filter: linear interpolation of the nearest pixels.
 * @var int
 * @cvalue CL_FILTER_LINEAR
 */
const CL_FILTER_LINEAR = UNKNOWN;
/**
 * A query of cl_get_sampler_info() that returns an int.
 * @var int
 * @cvalue CL_SAMPLER_REFERENCE_COUNT
 */
const CL_SAMPLER_REFERENCE_COUNT = UNKNOWN;
/**
 * A query of cl_get_sampler_info() that returns a resource or null.
 * @var int
 * @cvalue CL_SAMPLER_CONTEXT
 */
const CL_SAMPLER_CONTEXT = UNKNOWN;
/**
 * A sampler property. A query of cl_get_sampler_info() that returns a bool.
 * @var int
 * @cvalue CL_SAMPLER_NORMALIZED_COORDS
 */
const CL_SAMPLER_NORMALIZED_COORDS = UNKNOWN;
/**
 * A sampler property. A query of cl_get_sampler_info() that returns an int.
 * @var int
 * @cvalue CL_SAMPLER_ADDRESSING_MODE
 */
const CL_SAMPLER_ADDRESSING_MODE = UNKNOWN;
/**
 * A sampler property. A query of cl_get_sampler_info() that returns an int.
 * @var int
 * @cvalue CL_SAMPLER_FILTER_MODE
 */
const CL_SAMPLER_FILTER_MODE = UNKNOWN;
/**
 * A map flag: the script reads the memory.
 * @var int
 * @cvalue CL_MAP_READ
 */
const CL_MAP_READ = UNKNOWN;
/**
 * A map flag: the script writes the memory.
 * @var int
 * @cvalue CL_MAP_WRITE
 */
const CL_MAP_WRITE = UNKNOWN;
/**
 * A map flag: the script replaces the memory, whose contents are still preserved.
 * @var int
 * @cvalue CL_MAP_WRITE_INVALIDATE_REGION
 */
const CL_MAP_WRITE_INVALIDATE_REGION = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns an int.
 * @var int
 * @cvalue CL_PROGRAM_REFERENCE_COUNT
 */
const CL_PROGRAM_REFERENCE_COUNT = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a resource or null.
 * @var int
 * @cvalue CL_PROGRAM_CONTEXT
 */
const CL_PROGRAM_CONTEXT = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns an int.
 * @var int
 * @cvalue CL_PROGRAM_NUM_DEVICES
 */
const CL_PROGRAM_NUM_DEVICES = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a list of resources.
 * @var int
 * @cvalue CL_PROGRAM_DEVICES
 */
const CL_PROGRAM_DEVICES = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a string.
 * @var int
 * @cvalue CL_PROGRAM_SOURCE
 */
const CL_PROGRAM_SOURCE = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a list of ints.
 * @var int
 * @cvalue CL_PROGRAM_BINARY_SIZES
 */
const CL_PROGRAM_BINARY_SIZES = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a list of strings.
 * @var int
 * @cvalue CL_PROGRAM_BINARIES
 */
const CL_PROGRAM_BINARIES = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns an int.
 * @var int
 * @cvalue CL_PROGRAM_NUM_KERNELS
 */
const CL_PROGRAM_NUM_KERNELS = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a string.
 * @var int
 * @cvalue CL_PROGRAM_KERNEL_NAMES
 */
const CL_PROGRAM_KERNEL_NAMES = UNKNOWN;
/**
 * A query of cl_get_program_build_info() that returns an int.
 * @var int
 * @cvalue CL_PROGRAM_BUILD_STATUS
 */
const CL_PROGRAM_BUILD_STATUS = UNKNOWN;
/**
 * A query of cl_get_program_build_info() that returns a string.
 * @var int
 * @cvalue CL_PROGRAM_BUILD_OPTIONS
 */
const CL_PROGRAM_BUILD_OPTIONS = UNKNOWN;
/**
 * A query of cl_get_program_build_info() that returns a string.
 * @var int
 * @cvalue CL_PROGRAM_BUILD_LOG
 */
const CL_PROGRAM_BUILD_LOG = UNKNOWN;
/**
 * A query of cl_get_program_build_info() that returns an int.
 * @var int
 * @cvalue CL_PROGRAM_BINARY_TYPE
 */
const CL_PROGRAM_BINARY_TYPE = UNKNOWN;
/**
 * A value of CL_PROGRAM_BINARY_TYPE.
 * @var int
 * @cvalue CL_PROGRAM_BINARY_TYPE_NONE
 */
const CL_PROGRAM_BINARY_TYPE_NONE = UNKNOWN;
/**
 * A value of CL_PROGRAM_BINARY_TYPE.
 * @var int
 * @cvalue CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT
 */
const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT = UNKNOWN;
/**
 * A value of CL_PROGRAM_BINARY_TYPE.
 * @var int
 * @cvalue CL_PROGRAM_BINARY_TYPE_LIBRARY
 */
const CL_PROGRAM_BINARY_TYPE_LIBRARY = UNKNOWN;
/**
 * A value of CL_PROGRAM_BINARY_TYPE.
 * @var int
 * @cvalue CL_PROGRAM_BINARY_TYPE_EXECUTABLE
 */
const CL_PROGRAM_BINARY_TYPE_EXECUTABLE = UNKNOWN;
/**
 * A value of CL_PROGRAM_BUILD_STATUS.
 * @var int
 * @cvalue CL_BUILD_SUCCESS
 */
const CL_BUILD_SUCCESS = UNKNOWN;
/**
 * A value of CL_PROGRAM_BUILD_STATUS.
 * @var int
 * @cvalue CL_BUILD_NONE
 */
const CL_BUILD_NONE = UNKNOWN;
/**
 * A value of CL_PROGRAM_BUILD_STATUS.
 * @var int
 * @cvalue CL_BUILD_ERROR
 */
const CL_BUILD_ERROR = UNKNOWN;
/**
 * A value of CL_PROGRAM_BUILD_STATUS.
 * @var int
 * @cvalue CL_BUILD_IN_PROGRESS
 */
const CL_BUILD_IN_PROGRESS = UNKNOWN;
/**
 * A query of cl_get_kernel_info() that returns a string.
 * @var int
 * @cvalue CL_KERNEL_FUNCTION_NAME
 */
const CL_KERNEL_FUNCTION_NAME = UNKNOWN;
/**
 * A query of cl_get_kernel_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_NUM_ARGS
 */
const CL_KERNEL_NUM_ARGS = UNKNOWN;
/**
 * A query of cl_get_kernel_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_REFERENCE_COUNT
 */
const CL_KERNEL_REFERENCE_COUNT = UNKNOWN;
/**
 * A query of cl_get_kernel_info() that returns a resource or null.
 * @var int
 * @cvalue CL_KERNEL_CONTEXT
 */
const CL_KERNEL_CONTEXT = UNKNOWN;
/**
 * A query of cl_get_kernel_info() that returns a resource or null.
 * @var int
 * @cvalue CL_KERNEL_PROGRAM
 */
const CL_KERNEL_PROGRAM = UNKNOWN;
/**
 * A query of cl_get_kernel_info() that returns a string.
 * @var int
 * @cvalue CL_KERNEL_ATTRIBUTES
 */
const CL_KERNEL_ATTRIBUTES = UNKNOWN;
/**
 * A query of cl_get_kernel_arg_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_ARG_ADDRESS_QUALIFIER
 */
const CL_KERNEL_ARG_ADDRESS_QUALIFIER = UNKNOWN;
/**
 * A query of cl_get_kernel_arg_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_ARG_ACCESS_QUALIFIER
 */
const CL_KERNEL_ARG_ACCESS_QUALIFIER = UNKNOWN;
/**
 * A query of cl_get_kernel_arg_info() that returns a string.
 * @var int
 * @cvalue CL_KERNEL_ARG_TYPE_NAME
 */
const CL_KERNEL_ARG_TYPE_NAME = UNKNOWN;
/**
 * A query of cl_get_kernel_arg_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_ARG_TYPE_QUALIFIER
 */
const CL_KERNEL_ARG_TYPE_QUALIFIER = UNKNOWN;
/**
 * A query of cl_get_kernel_arg_info() that returns a string.
 * @var int
 * @cvalue CL_KERNEL_ARG_NAME
 */
const CL_KERNEL_ARG_NAME = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ADDRESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ADDRESS_GLOBAL
 */
const CL_KERNEL_ARG_ADDRESS_GLOBAL = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ADDRESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ADDRESS_LOCAL
 */
const CL_KERNEL_ARG_ADDRESS_LOCAL = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ADDRESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ADDRESS_CONSTANT
 */
const CL_KERNEL_ARG_ADDRESS_CONSTANT = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ADDRESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ADDRESS_PRIVATE
 */
const CL_KERNEL_ARG_ADDRESS_PRIVATE = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ACCESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ACCESS_READ_ONLY
 */
const CL_KERNEL_ARG_ACCESS_READ_ONLY = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ACCESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ACCESS_WRITE_ONLY
 */
const CL_KERNEL_ARG_ACCESS_WRITE_ONLY = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ACCESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ACCESS_READ_WRITE
 */
const CL_KERNEL_ARG_ACCESS_READ_WRITE = UNKNOWN;
/**
 * A value of CL_KERNEL_ARG_ACCESS_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_ACCESS_NONE
 */
const CL_KERNEL_ARG_ACCESS_NONE = UNKNOWN;
/**
 * The value of CL_KERNEL_ARG_TYPE_QUALIFIER with no bit set.
 * @var int
 * @cvalue CL_KERNEL_ARG_TYPE_NONE
 */
const CL_KERNEL_ARG_TYPE_NONE = UNKNOWN;
/**
 * A bit of CL_KERNEL_ARG_TYPE_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_TYPE_CONST
 */
const CL_KERNEL_ARG_TYPE_CONST = UNKNOWN;
/**
 * A bit of CL_KERNEL_ARG_TYPE_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_TYPE_RESTRICT
 */
const CL_KERNEL_ARG_TYPE_RESTRICT = UNKNOWN;
/**
 * A bit of CL_KERNEL_ARG_TYPE_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_TYPE_VOLATILE
 */
const CL_KERNEL_ARG_TYPE_VOLATILE = UNKNOWN;
/**
 * A query of cl_get_kernel_work_group_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_WORK_GROUP_SIZE
 */
const CL_KERNEL_WORK_GROUP_SIZE = UNKNOWN;
/**
 * A query of cl_get_kernel_work_group_info() that returns a list of ints.
 * @var int
 * @cvalue CL_KERNEL_COMPILE_WORK_GROUP_SIZE
 */
const CL_KERNEL_COMPILE_WORK_GROUP_SIZE = UNKNOWN;
/**
 * A query of cl_get_kernel_work_group_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_LOCAL_MEM_SIZE
 */
const CL_KERNEL_LOCAL_MEM_SIZE = UNKNOWN;
/**
 * A query of cl_get_kernel_work_group_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE
 */
const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = UNKNOWN;
/**
 * A query of cl_get_kernel_work_group_info() that returns an int.
 * @var int
 * @cvalue CL_KERNEL_PRIVATE_MEM_SIZE
 */
const CL_KERNEL_PRIVATE_MEM_SIZE = UNKNOWN;
/**
 * A query of cl_get_kernel_work_group_info() that returns a list of ints.
 * @var int
 * @cvalue CL_KERNEL_GLOBAL_WORK_SIZE
 */
const CL_KERNEL_GLOBAL_WORK_SIZE = UNKNOWN;
/**
 * A query of cl_get_event_info() that returns a resource or null.
 * @var int
 * @cvalue CL_EVENT_COMMAND_QUEUE
 */
const CL_EVENT_COMMAND_QUEUE = UNKNOWN;
/**
 * A query of cl_get_event_info() that returns an int.
 * @var int
 * @cvalue CL_EVENT_COMMAND_TYPE
 */
const CL_EVENT_COMMAND_TYPE = UNKNOWN;
/**
 * A query of cl_get_event_info() that returns an int.
 * @var int
 * @cvalue CL_EVENT_REFERENCE_COUNT
 */
const CL_EVENT_REFERENCE_COUNT = UNKNOWN;
/**
 * A query of cl_get_event_info() that returns an int.
 * @var int
 * @cvalue CL_EVENT_COMMAND_EXECUTION_STATUS
 */
const CL_EVENT_COMMAND_EXECUTION_STATUS = UNKNOWN;
/**
 * A query of cl_get_event_info() that returns a resource.
 * @var int
 * @cvalue CL_EVENT_CONTEXT
 */
const CL_EVENT_CONTEXT = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_NDRANGE_KERNEL
 */
const CL_COMMAND_NDRANGE_KERNEL = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_TASK
 */
const CL_COMMAND_TASK = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_NATIVE_KERNEL
 */
const CL_COMMAND_NATIVE_KERNEL = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_READ_BUFFER
 */
const CL_COMMAND_READ_BUFFER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_WRITE_BUFFER
 */
const CL_COMMAND_WRITE_BUFFER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_COPY_BUFFER
 */
const CL_COMMAND_COPY_BUFFER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_READ_IMAGE
 */
const CL_COMMAND_READ_IMAGE = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_WRITE_IMAGE
 */
const CL_COMMAND_WRITE_IMAGE = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_COPY_IMAGE
 */
const CL_COMMAND_COPY_IMAGE = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_COPY_IMAGE_TO_BUFFER
 */
const CL_COMMAND_COPY_IMAGE_TO_BUFFER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_COPY_BUFFER_TO_IMAGE
 */
const CL_COMMAND_COPY_BUFFER_TO_IMAGE = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_MAP_BUFFER
 */
const CL_COMMAND_MAP_BUFFER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_MAP_IMAGE
 */
const CL_COMMAND_MAP_IMAGE = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_UNMAP_MEM_OBJECT
 */
const CL_COMMAND_UNMAP_MEM_OBJECT = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_MARKER
 */
const CL_COMMAND_MARKER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_ACQUIRE_GL_OBJECTS
 */
const CL_COMMAND_ACQUIRE_GL_OBJECTS = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_RELEASE_GL_OBJECTS
 */
const CL_COMMAND_RELEASE_GL_OBJECTS = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_READ_BUFFER_RECT
 */
const CL_COMMAND_READ_BUFFER_RECT = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_WRITE_BUFFER_RECT
 */
const CL_COMMAND_WRITE_BUFFER_RECT = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_COPY_BUFFER_RECT
 */
const CL_COMMAND_COPY_BUFFER_RECT = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_USER
 */
const CL_COMMAND_USER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_BARRIER
 */
const CL_COMMAND_BARRIER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_MIGRATE_MEM_OBJECTS
 */
const CL_COMMAND_MIGRATE_MEM_OBJECTS = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_FILL_BUFFER
 */
const CL_COMMAND_FILL_BUFFER = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_FILL_IMAGE
 */
const CL_COMMAND_FILL_IMAGE = UNKNOWN;
/**
 * An event's status: the command has completed.
 * @var int
 * @cvalue CL_COMPLETE
 */
const CL_COMPLETE = UNKNOWN;
/**
 * An event's status: the device is running the command.
 * @var int
 * @cvalue CL_RUNNING
 */
const CL_RUNNING = UNKNOWN;
/**
 * An event's status: the command was submitted to the device, or a user event is still unset.
 * @var int
 * @cvalue CL_SUBMITTED
 */
const CL_SUBMITTED = UNKNOWN;
/**
 * An event's status: the command is in its queue.
 * @var int
 * @cvalue CL_QUEUED
 */
const CL_QUEUED = UNKNOWN;
/**
 * The C API's only sub-buffer type; cl_create_sub_buffer() has no parameter for it.
 * @var int
 * @cvalue CL_BUFFER_CREATE_TYPE_REGION
 */
const CL_BUFFER_CREATE_TYPE_REGION = UNKNOWN;
/**
 * A query of cl_get_event_profiling_info() that returns an int.
 * @var int
 * @cvalue CL_PROFILING_COMMAND_QUEUED
 */
const CL_PROFILING_COMMAND_QUEUED = UNKNOWN;
/**
 * A query of cl_get_event_profiling_info() that returns an int.
 * @var int
 * @cvalue CL_PROFILING_COMMAND_SUBMIT
 */
const CL_PROFILING_COMMAND_SUBMIT = UNKNOWN;
/**
 * A query of cl_get_event_profiling_info() that returns an int.
 * @var int
 * @cvalue CL_PROFILING_COMMAND_START
 */
const CL_PROFILING_COMMAND_START = UNKNOWN;
/**
 * A query of cl_get_event_profiling_info() that returns an int.
 * @var int
 * @cvalue CL_PROFILING_COMMAND_END
 */
const CL_PROFILING_COMMAND_END = UNKNOWN;

/**
 * Error: the pipe is larger than the device allows.
 * @var int
 * @cvalue CL_INVALID_PIPE_SIZE
 */
const CL_INVALID_PIPE_SIZE = UNKNOWN;
/**
 * Error: the queue is not an on-device queue.
 * @var int
 * @cvalue CL_INVALID_DEVICE_QUEUE
 */
const CL_INVALID_DEVICE_QUEUE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_ON_HOST_PROPERTIES
 */
const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_IMAGE_PITCH_ALIGNMENT
 */
const CL_DEVICE_IMAGE_PITCH_ALIGNMENT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT
 */
const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS
 */
const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE
 */
const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES
 */
const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE
 */
const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE
 */
const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_MAX_ON_DEVICE_QUEUES
 */
const CL_DEVICE_MAX_ON_DEVICE_QUEUES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_MAX_ON_DEVICE_EVENTS
 */
const CL_DEVICE_MAX_ON_DEVICE_EVENTS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_SVM_CAPABILITIES
 */
const CL_DEVICE_SVM_CAPABILITIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE
 */
const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_MAX_PIPE_ARGS
 */
const CL_DEVICE_MAX_PIPE_ARGS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS
 */
const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_PIPE_MAX_PACKET_SIZE
 */
const CL_DEVICE_PIPE_MAX_PACKET_SIZE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT
 */
const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT
 */
const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT
 */
const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT = UNKNOWN;
/**
 * A queue flag: kernels enqueue on it, and the host cannot.
 * @var int
 * @cvalue CL_QUEUE_ON_DEVICE
 */
const CL_QUEUE_ON_DEVICE = UNKNOWN;
/**
 * A queue flag: it is the on-device queue that get_default_queue() returns.
 * @var int
 * @cvalue CL_QUEUE_ON_DEVICE_DEFAULT
 */
const CL_QUEUE_ON_DEVICE_DEFAULT = UNKNOWN;
/**
 * A bit of CL_DEVICE_SVM_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_SVM_COARSE_GRAIN_BUFFER
 */
const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER = UNKNOWN;
/**
 * A bit of CL_DEVICE_SVM_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_SVM_FINE_GRAIN_BUFFER
 */
const CL_DEVICE_SVM_FINE_GRAIN_BUFFER = UNKNOWN;
/**
 * A bit of CL_DEVICE_SVM_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_SVM_FINE_GRAIN_SYSTEM
 */
const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM = UNKNOWN;
/**
 * A bit of CL_DEVICE_SVM_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_SVM_ATOMICS
 */
const CL_DEVICE_SVM_ATOMICS = UNKNOWN;
/**
 * A queue property. A query of cl_get_command_queue_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_QUEUE_SIZE
 */
const CL_QUEUE_SIZE = UNKNOWN;
/**
 * For cl_svm_alloc(): the script can use the memory without mapping it.
 * @var int
 * @cvalue CL_MEM_SVM_FINE_GRAIN_BUFFER
 */
const CL_MEM_SVM_FINE_GRAIN_BUFFER = UNKNOWN;
/**
 * For cl_svm_alloc(): atomic operations on fine-grained memory are visible to host and device.
 * @var int
 * @cvalue CL_MEM_SVM_ATOMICS
 */
const CL_MEM_SVM_ATOMICS = UNKNOWN;
/**
 * For cl_get_supported_image_formats(): formats that one kernel can both read and write.
 * @var int
 * @cvalue CL_MEM_KERNEL_READ_AND_WRITE
 */
const CL_MEM_KERNEL_READ_AND_WRITE = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_sRGB
 */
const CL_sRGB = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_sRGBx
 */
const CL_sRGBx = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_sRGBA
 */
const CL_sRGBA = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_sBGRA
 */
const CL_sBGRA = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_ABGR
 */
const CL_ABGR = UNKNOWN;
/**
 * A value of CL_MEM_TYPE.
 * @var int
 * @cvalue CL_MEM_OBJECT_PIPE
 */
const CL_MEM_OBJECT_PIPE = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns a bool. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_MEM_USES_SVM_POINTER
 */
const CL_MEM_USES_SVM_POINTER = UNKNOWN;
/**
 * A query of cl_get_pipe_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_PIPE_PACKET_SIZE
 */
const CL_PIPE_PACKET_SIZE = UNKNOWN;
/**
 * A query of cl_get_pipe_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_PIPE_MAX_PACKETS
 */
const CL_PIPE_MAX_PACKETS = UNKNOWN;
/**
 * A query of cl_get_sampler_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_SAMPLER_MIP_FILTER_MODE
 */
const CL_SAMPLER_MIP_FILTER_MODE = UNKNOWN;
/**
 * A query of cl_get_sampler_info() that returns a float. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_SAMPLER_LOD_MIN
 */
const CL_SAMPLER_LOD_MIN = UNKNOWN;
/**
 * A query of cl_get_sampler_info() that returns a float. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_SAMPLER_LOD_MAX
 */
const CL_SAMPLER_LOD_MAX = UNKNOWN;
/**
 * A query of cl_get_program_build_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE
 */
const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE = UNKNOWN;
/**
 * A bit of CL_KERNEL_ARG_TYPE_QUALIFIER.
 * @var int
 * @cvalue CL_KERNEL_ARG_TYPE_PIPE
 */
const CL_KERNEL_ARG_TYPE_PIPE = UNKNOWN;
/**
 * For cl_set_kernel_exec_info(): the SVM that a kernel accesses indirectly, through pointers.
 * @var int
 * @cvalue CL_KERNEL_EXEC_INFO_SVM_PTRS
 */
const CL_KERNEL_EXEC_INFO_SVM_PTRS = UNKNOWN;
/**
 * For cl_set_kernel_exec_info(): whether a kernel uses pointers to any host memory.
 * @var int
 * @cvalue CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM
 */
const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_SVM_FREE
 */
const CL_COMMAND_SVM_FREE = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_SVM_MEMCPY
 */
const CL_COMMAND_SVM_MEMCPY = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_SVM_MEMFILL
 */
const CL_COMMAND_SVM_MEMFILL = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_SVM_MAP
 */
const CL_COMMAND_SVM_MAP = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_SVM_UNMAP
 */
const CL_COMMAND_SVM_UNMAP = UNKNOWN;
/**
 * A query of cl_get_event_profiling_info() that returns an int. Needs OpenCL 2.0.
 * @var int
 * @cvalue CL_PROFILING_COMMAND_COMPLETE
 */
const CL_PROFILING_COMMAND_COMPLETE = UNKNOWN;

/**
 * A query of cl_get_platform_info() that returns an int. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_PLATFORM_HOST_TIMER_RESOLUTION
 */
const CL_PLATFORM_HOST_TIMER_RESOLUTION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_DEVICE_IL_VERSION
 */
const CL_DEVICE_IL_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_DEVICE_MAX_NUM_SUB_GROUPS
 */
const CL_DEVICE_MAX_NUM_SUB_GROUPS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
 */
const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = UNKNOWN;
/**
 * A query of cl_get_command_queue_info() that returns a resource or null. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_QUEUE_DEVICE_DEFAULT
 */
const CL_QUEUE_DEVICE_DEFAULT = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from 0 to 1.
 * @var int
 * @cvalue CL_UNORM_INT_101010_2
 */
const CL_UNORM_INT_101010_2 = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a string of bytes. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_PROGRAM_IL
 */
const CL_PROGRAM_IL = UNKNOWN;
/**
 * A query of cl_get_kernel_sub_group_info() that returns an int. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE
 */
const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE = UNKNOWN;
/**
 * A query of cl_get_kernel_sub_group_info() that returns an int. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE
 */
const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE = UNKNOWN;
/**
 * A query of cl_get_kernel_sub_group_info() that returns a list of ints. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT
 */
const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT = UNKNOWN;
/**
 * A query of cl_get_kernel_sub_group_info() that returns an int. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_KERNEL_MAX_NUM_SUB_GROUPS
 */
const CL_KERNEL_MAX_NUM_SUB_GROUPS = UNKNOWN;
/**
 * A query of cl_get_kernel_sub_group_info() that returns an int. Needs OpenCL 2.1.
 * @var int
 * @cvalue CL_KERNEL_COMPILE_NUM_SUB_GROUPS
 */
const CL_KERNEL_COMPILE_NUM_SUB_GROUPS = UNKNOWN;

/**
 * Error: the program has no specialization constant with this ID.
 * @var int
 * @cvalue CL_INVALID_SPEC_ID
 */
const CL_INVALID_SPEC_ID = UNKNOWN;
/**
 * Error: the memory is larger than the kernel's parameter allows.
 * @var int
 * @cvalue CL_MAX_SIZE_RESTRICTION_EXCEEDED
 */
const CL_MAX_SIZE_RESTRICTION_EXCEEDED = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a bool. Needs OpenCL 2.2.
 * @var int
 * @cvalue CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT
 */
const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT = UNKNOWN;
/**
 * A query of cl_get_program_info() that returns a bool. Needs OpenCL 2.2.
 * @var int
 * @cvalue CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT
 */
const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT = UNKNOWN;

/**
 * The size in bytes of the name field of cl_name_version.
 * @var int
 * @cvalue CL_NAME_VERSION_MAX_NAME_SIZE
 */
const CL_NAME_VERSION_MAX_NAME_SIZE = UNKNOWN;
/**
 * A query of cl_get_platform_info() that returns an int. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_PLATFORM_NUMERIC_VERSION
 */
const CL_PLATFORM_NUMERIC_VERSION = UNKNOWN;
/**
 * A query of cl_get_platform_info() that returns a list of names with versions. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_PLATFORM_EXTENSIONS_WITH_VERSION
 */
const CL_PLATFORM_EXTENSIONS_WITH_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_NUMERIC_VERSION
 */
const CL_DEVICE_NUMERIC_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of names with versions. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_EXTENSIONS_WITH_VERSION
 */
const CL_DEVICE_EXTENSIONS_WITH_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of names with versions. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_ILS_WITH_VERSION
 */
const CL_DEVICE_ILS_WITH_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of names with versions. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION
 */
const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
 */
const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_FENCE_CAPABILITIES
 */
const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT
 */
const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of names with versions. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_OPENCL_C_ALL_VERSIONS
 */
const CL_DEVICE_OPENCL_C_ALL_VERSIONS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE
 */
const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT
 */
const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT
 */
const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of names with versions. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_OPENCL_C_FEATURES
 */
const CL_DEVICE_OPENCL_C_FEATURES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES
 */
const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_PIPE_SUPPORT
 */
const CL_DEVICE_PIPE_SUPPORT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED
 */
const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED = UNKNOWN;
/**
 * A query of cl_get_command_queue_info() that returns an array keyed by constant. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_QUEUE_PROPERTIES_ARRAY
 */
const CL_QUEUE_PROPERTIES_ARRAY = UNKNOWN;
/**
 * A query of cl_get_mem_object_info() that returns an array keyed by constant. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_MEM_PROPERTIES
 */
const CL_MEM_PROPERTIES = UNKNOWN;
/**
 * A query of cl_get_pipe_info() that returns an array keyed by constant. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_PIPE_PROPERTIES
 */
const CL_PIPE_PROPERTIES = UNKNOWN;
/**
 * A query of cl_get_sampler_info() that returns an array keyed by constant. Needs OpenCL 3.0.
 * @var int
 * @cvalue CL_SAMPLER_PROPERTIES
 */
const CL_SAMPLER_PROPERTIES = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_SVM_MIGRATE_MEM
 */
const CL_COMMAND_SVM_MIGRATE_MEM = UNKNOWN;
/**
 * A bit of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_ORDER_RELAXED
 */
const CL_DEVICE_ATOMIC_ORDER_RELAXED = UNKNOWN;
/**
 * A bit of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_ORDER_ACQ_REL
 */
const CL_DEVICE_ATOMIC_ORDER_ACQ_REL = UNKNOWN;
/**
 * A bit of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_ORDER_SEQ_CST
 */
const CL_DEVICE_ATOMIC_ORDER_SEQ_CST = UNKNOWN;
/**
 * A bit of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM
 */
const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM = UNKNOWN;
/**
 * A bit of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP
 */
const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP = UNKNOWN;
/**
 * A bit of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_SCOPE_DEVICE
 */
const CL_DEVICE_ATOMIC_SCOPE_DEVICE = UNKNOWN;
/**
 * A bit of CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES and CL_DEVICE_ATOMIC_FENCE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES
 */
const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES = UNKNOWN;
/**
 * A bit of CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_SUPPORTED
 */
const CL_DEVICE_QUEUE_SUPPORTED = UNKNOWN;
/**
 * A bit of CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT
 */
const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT = UNKNOWN;
/**
 * The bit width of one field of a numeric version: major, minor or patch, from the most significant bit.
 * @var int
 * @cvalue CL_VERSION_MAJOR_BITS
 */
const CL_VERSION_MAJOR_BITS = UNKNOWN;
/**
 * The bit width of one field of a numeric version: major, minor or patch, from the most significant bit.
 * @var int
 * @cvalue CL_VERSION_MINOR_BITS
 */
const CL_VERSION_MINOR_BITS = UNKNOWN;
/**
 * The bit width of one field of a numeric version: major, minor or patch, from the most significant bit.
 * @var int
 * @cvalue CL_VERSION_PATCH_BITS
 */
const CL_VERSION_PATCH_BITS = UNKNOWN;
/**
 * The mask of one field of a numeric version, after a right shift.
 * @var int
 * @cvalue CL_VERSION_MAJOR_MASK
 */
const CL_VERSION_MAJOR_MASK = UNKNOWN;
/**
 * The mask of one field of a numeric version, after a right shift.
 * @var int
 * @cvalue CL_VERSION_MINOR_MASK
 */
const CL_VERSION_MINOR_MASK = UNKNOWN;
/**
 * The mask of one field of a numeric version, after a right shift.
 * @var int
 * @cvalue CL_VERSION_PATCH_MASK
 */
const CL_VERSION_PATCH_MASK = UNKNOWN;

/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_DEPTH
 */
const CL_DEPTH = UNKNOWN;
/**
 * An image format's "order" of channels.
 * @var int
 * @cvalue CL_DEPTH_STENCIL
 */
const CL_DEPTH_STENCIL = UNKNOWN;
/**
 * An image format's "data_type": integers that kernels read as floats from 0 to 1.
 * @var int
 * @cvalue CL_UNORM_INT24
 */
const CL_UNORM_INT24 = UNKNOWN;
/**
 * A value of CL_DEVICE_VENDOR_ID.
 * @var int
 * @cvalue CL_KHRONOS_VENDOR_ID_CODEPLAY
 */
const CL_KHRONOS_VENDOR_ID_CODEPLAY = UNKNOWN;

/**
 * A query of cl_get_device_info() that returns a list of ints. Named CL_DEVICE_MAX_WORK_ITEM_SIZES before OpenCL 3.1.
 * @var int
 * @cvalue CL_DEVICE_MAX_WORK_GROUP_SIZES
 */
const CL_DEVICE_MAX_WORK_GROUP_SIZES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string in hexadecimal. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_UUID
 */
const CL_DEVICE_UUID = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string in hexadecimal. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DRIVER_UUID
 */
const CL_DRIVER_UUID = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a bool. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_LUID_VALID
 */
const CL_DEVICE_LUID_VALID = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a string in hexadecimal. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_LUID
 */
const CL_DEVICE_LUID = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_NODE_MASK
 */
const CL_DEVICE_NODE_MASK = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.1 or cl_khr_integer_dot_product.
 * @var int
 * @cvalue CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES
 */
const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns bools by key. Needs OpenCL 3.1 or cl_khr_integer_dot_product.
 * @var int
 * @cvalue CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT
 */
const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns bools by key. Needs OpenCL 3.1 or cl_khr_integer_dot_product.
 * @var int
 * @cvalue CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED
 */
const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of strings. Needs OpenCL 3.1 or cl_khr_spirv_queries.
 * @var int
 * @cvalue CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS
 */
const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of strings. Needs OpenCL 3.1 or cl_khr_spirv_queries.
 * @var int
 * @cvalue CL_DEVICE_SPIRV_EXTENSIONS
 */
const CL_DEVICE_SPIRV_EXTENSIONS = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns a list of ints. Needs OpenCL 3.1 or cl_khr_spirv_queries.
 * @var int
 * @cvalue CL_DEVICE_SPIRV_CAPABILITIES
 */
const CL_DEVICE_SPIRV_CAPABILITIES = UNKNOWN;
/**
 * The size of a UUID in bytes.
 * @var int
 * @cvalue CL_UUID_SIZE
 */
const CL_UUID_SIZE = UNKNOWN;
/**
 * The size of a LUID in bytes.
 * @var int
 * @cvalue CL_LUID_SIZE
 */
const CL_LUID_SIZE = UNKNOWN;
/**
 * A bit of CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED
 */
const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED = UNKNOWN;
/**
 * A bit of CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES.
 * @var int
 * @cvalue CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT
 */
const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT = UNKNOWN;

/**
 * A query of cl_get_device_info() that returns an int. Needs cl_khr_command_buffer.
 * @var int
 * @cvalue CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR
 */
const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_khr_command_buffer.
 * @var int
 * @cvalue CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR
 */
const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR = UNKNOWN;
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_khr_command_buffer.
 * @var int
 * @cvalue CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR
 */
const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR = UNKNOWN;
/**
 * A bit of CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR
 */
const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR = UNKNOWN;
/**
 * A bit of CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR
 */
const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR = UNKNOWN;
/**
 * Error: the command buffer is not valid.
 * @var int
 * @cvalue CL_INVALID_COMMAND_BUFFER_KHR
 */
const CL_INVALID_COMMAND_BUFFER_KHR = UNKNOWN;
/**
 * Error: the list of sync points is not valid.
 * @var int
 * @cvalue CL_INVALID_SYNC_POINT_WAIT_LIST_KHR
 */
const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR = UNKNOWN;
/**
 * Error: the queue is incompatible with the command buffer.
 * @var int
 * @cvalue CL_INCOMPATIBLE_COMMAND_QUEUE_KHR
 */
const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR = UNKNOWN;
/**
 * A query of cl_get_command_buffer_info() that returns a list of resources.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_QUEUES_KHR
 */
const CL_COMMAND_BUFFER_QUEUES_KHR = UNKNOWN;
/**
 * A query of cl_get_command_buffer_info() that returns an int.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_NUM_QUEUES_KHR
 */
const CL_COMMAND_BUFFER_NUM_QUEUES_KHR = UNKNOWN;
/**
 * A query of cl_get_command_buffer_info() that returns an int.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR
 */
const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR = UNKNOWN;
/**
 * A query of cl_get_command_buffer_info() that returns an int.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_STATE_KHR
 */
const CL_COMMAND_BUFFER_STATE_KHR = UNKNOWN;
/**
 * A query of cl_get_command_buffer_info() that returns an empty array.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR
 */
const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR = UNKNOWN;
/**
 * A query of cl_get_command_buffer_info() that returns a resource.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_CONTEXT_KHR
 */
const CL_COMMAND_BUFFER_CONTEXT_KHR = UNKNOWN;
/**
 * A value of CL_COMMAND_BUFFER_STATE_KHR.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_STATE_RECORDING_KHR
 */
const CL_COMMAND_BUFFER_STATE_RECORDING_KHR = UNKNOWN;
/**
 * A value of CL_COMMAND_BUFFER_STATE_KHR.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR
 */
const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR = UNKNOWN;
/**
 * A value of CL_EVENT_COMMAND_TYPE.
 * @var int
 * @cvalue CL_COMMAND_COMMAND_BUFFER_KHR
 */
const CL_COMMAND_COMMAND_BUFFER_KHR = UNKNOWN;
/**
 * A bit of CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR.
 * @var int
 * @cvalue CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR
 */
const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR = UNKNOWN;

/**
 * Error: the OpenGL context is missing, or the device cannot share objects with it.
 * @var int
 * @cvalue CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR
 */
const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR = UNKNOWN;
/**
 * A query of cl_get_gl_context_info() that returns a resource or null.
 * @var int
 * @cvalue CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR
 */
const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR = UNKNOWN;
/**
 * A query of cl_get_gl_context_info() that returns a list of resources.
 * @var int
 * @cvalue CL_DEVICES_FOR_GL_CONTEXT_KHR
 */
const CL_DEVICES_FOR_GL_CONTEXT_KHR = UNKNOWN;
/**
 * A property of cl_create_context(); true shares objects with the thread's current OpenGL context.
 * @var int
 * @cvalue CL_GL_CONTEXT_KHR
 */
const CL_GL_CONTEXT_KHR = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_BUFFER
 */
const CL_GL_OBJECT_BUFFER = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_TEXTURE2D
 */
const CL_GL_OBJECT_TEXTURE2D = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_TEXTURE3D
 */
const CL_GL_OBJECT_TEXTURE3D = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_RENDERBUFFER
 */
const CL_GL_OBJECT_RENDERBUFFER = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_TEXTURE2D_ARRAY
 */
const CL_GL_OBJECT_TEXTURE2D_ARRAY = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_TEXTURE1D
 */
const CL_GL_OBJECT_TEXTURE1D = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_TEXTURE1D_ARRAY
 */
const CL_GL_OBJECT_TEXTURE1D_ARRAY = UNKNOWN;
/**
 * A value of "type" in cl_get_gl_object_info().
 * @var int
 * @cvalue CL_GL_OBJECT_TEXTURE_BUFFER
 */
const CL_GL_OBJECT_TEXTURE_BUFFER = UNKNOWN;
/**
 * A query of cl_get_gl_texture_info() that returns an int.
 * @var int
 * @cvalue CL_GL_TEXTURE_TARGET
 */
const CL_GL_TEXTURE_TARGET = UNKNOWN;
/**
 * A query of cl_get_gl_texture_info() that returns an int.
 * @var int
 * @cvalue CL_GL_MIPMAP_LEVEL
 */
const CL_GL_MIPMAP_LEVEL = UNKNOWN;

// Older OpenCL headers do not define all of the following constants
#ifdef CL_PLATFORM_NOT_FOUND_KHR
/**
 * The loader's code for no driver, where cl_get_platform_ids() returns an empty list.
 * @var int
 * @cvalue CL_PLATFORM_NOT_FOUND_KHR
 */
const CL_PLATFORM_NOT_FOUND_KHR = UNKNOWN;
#endif
#ifdef CL_PLATFORM_ICD_SUFFIX_KHR
/**
 * A query of cl_get_platform_info() that returns a string. Needs cl_khr_icd.
 * @var int
 * @cvalue CL_PLATFORM_ICD_SUFFIX_KHR
 */
const CL_PLATFORM_ICD_SUFFIX_KHR = UNKNOWN;
#endif
#ifdef CL_DEVICE_HALF_FP_CONFIG
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_khr_fp16.
 * @var int
 * @cvalue CL_DEVICE_HALF_FP_CONFIG
 */
const CL_DEVICE_HALF_FP_CONFIG = UNKNOWN;
#endif
#ifdef CL_DEVICE_SPIR_VERSIONS
/**
 * A query of cl_get_device_info() that returns a string. Needs cl_khr_spir.
 * @var int
 * @cvalue CL_DEVICE_SPIR_VERSIONS
 */
const CL_DEVICE_SPIR_VERSIONS = UNKNOWN;
#endif
#ifdef CL_DEVICE_UUID_KHR
/**
 * A query of cl_get_device_info() that returns a string in hexadecimal. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_UUID_KHR
 */
const CL_DEVICE_UUID_KHR = UNKNOWN;
#endif
#ifdef CL_DRIVER_UUID_KHR
/**
 * A query of cl_get_device_info() that returns a string in hexadecimal. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DRIVER_UUID_KHR
 */
const CL_DRIVER_UUID_KHR = UNKNOWN;
#endif
#ifdef CL_DEVICE_LUID_VALID_KHR
/**
 * A query of cl_get_device_info() that returns a bool. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_LUID_VALID_KHR
 */
const CL_DEVICE_LUID_VALID_KHR = UNKNOWN;
#endif
#ifdef CL_DEVICE_LUID_KHR
/**
 * A query of cl_get_device_info() that returns a string in hexadecimal. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_LUID_KHR
 */
const CL_DEVICE_LUID_KHR = UNKNOWN;
#endif
#ifdef CL_DEVICE_NODE_MASK_KHR
/**
 * A query of cl_get_device_info() that returns an int. Needs OpenCL 3.1 or cl_khr_device_uuid.
 * @var int
 * @cvalue CL_DEVICE_NODE_MASK_KHR
 */
const CL_DEVICE_NODE_MASK_KHR = UNKNOWN;
#endif
#ifdef CL_DEVICE_PCI_BUS_INFO_KHR
/**
 * A query of cl_get_device_info() that returns an array keyed by field. Needs cl_khr_pci_bus_info.
 * @var int
 * @cvalue CL_DEVICE_PCI_BUS_INFO_KHR
 */
const CL_DEVICE_PCI_BUS_INFO_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_PRIORITY_KHR
/**
 * A queue property: its priority, on a device with cl_khr_priority_hints.
 * @var int
 * @cvalue CL_QUEUE_PRIORITY_KHR
 */
const CL_QUEUE_PRIORITY_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_PRIORITY_HIGH_KHR
/**
 * A value of CL_QUEUE_PRIORITY_KHR.
 * @var int
 * @cvalue CL_QUEUE_PRIORITY_HIGH_KHR
 */
const CL_QUEUE_PRIORITY_HIGH_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_PRIORITY_MED_KHR
/**
 * A value of CL_QUEUE_PRIORITY_KHR.
 * @var int
 * @cvalue CL_QUEUE_PRIORITY_MED_KHR
 */
const CL_QUEUE_PRIORITY_MED_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_PRIORITY_LOW_KHR
/**
 * A value of CL_QUEUE_PRIORITY_KHR.
 * @var int
 * @cvalue CL_QUEUE_PRIORITY_LOW_KHR
 */
const CL_QUEUE_PRIORITY_LOW_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_THROTTLE_KHR
/**
 * A queue property: its energy throttling, on a device with cl_khr_throttle_hints.
 * @var int
 * @cvalue CL_QUEUE_THROTTLE_KHR
 */
const CL_QUEUE_THROTTLE_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_THROTTLE_HIGH_KHR
/**
 * A value of CL_QUEUE_THROTTLE_KHR.
 * @var int
 * @cvalue CL_QUEUE_THROTTLE_HIGH_KHR
 */
const CL_QUEUE_THROTTLE_HIGH_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_THROTTLE_MED_KHR
/**
 * A value of CL_QUEUE_THROTTLE_KHR.
 * @var int
 * @cvalue CL_QUEUE_THROTTLE_MED_KHR
 */
const CL_QUEUE_THROTTLE_MED_KHR = UNKNOWN;
#endif
#ifdef CL_QUEUE_THROTTLE_LOW_KHR
/**
 * A value of CL_QUEUE_THROTTLE_KHR.
 * @var int
 * @cvalue CL_QUEUE_THROTTLE_LOW_KHR
 */
const CL_QUEUE_THROTTLE_LOW_KHR = UNKNOWN;
#endif
#ifdef CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_nv_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV
 */
const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = UNKNOWN;
#endif
#ifdef CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_nv_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV
 */
const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV = UNKNOWN;
#endif
#ifdef CL_DEVICE_REGISTERS_PER_BLOCK_NV
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_nv_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_REGISTERS_PER_BLOCK_NV
 */
const CL_DEVICE_REGISTERS_PER_BLOCK_NV = UNKNOWN;
#endif
#ifdef CL_DEVICE_WARP_SIZE_NV
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_nv_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_WARP_SIZE_NV
 */
const CL_DEVICE_WARP_SIZE_NV = UNKNOWN;
#endif
#ifdef CL_DEVICE_GPU_OVERLAP_NV
/**
 * A query of cl_get_device_info() that returns a bool. Needs cl_nv_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_GPU_OVERLAP_NV
 */
const CL_DEVICE_GPU_OVERLAP_NV = UNKNOWN;
#endif
#ifdef CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV
/**
 * A query of cl_get_device_info() that returns a bool. Needs cl_nv_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV
 */
const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV = UNKNOWN;
#endif
#ifdef CL_DEVICE_INTEGRATED_MEMORY_NV
/**
 * A query of cl_get_device_info() that returns a bool. Needs cl_nv_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_INTEGRATED_MEMORY_NV
 */
const CL_DEVICE_INTEGRATED_MEMORY_NV = UNKNOWN;
#endif
#ifdef CL_DEVICE_PROFILING_TIMER_OFFSET_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_PROFILING_TIMER_OFFSET_AMD
 */
const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_TOPOLOGY_AMD
/**
 * A query of cl_get_device_info() that returns an array keyed by field. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_TOPOLOGY_AMD
 */
const CL_DEVICE_TOPOLOGY_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_BOARD_NAME_AMD
/**
 * A query of cl_get_device_info() that returns a string. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_BOARD_NAME_AMD
 */
const CL_DEVICE_BOARD_NAME_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_GLOBAL_FREE_MEMORY_AMD
/**
 * A query of cl_get_device_info() that returns a list of ints. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_FREE_MEMORY_AMD
 */
const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD
 */
const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_SIMD_WIDTH_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_SIMD_WIDTH_AMD
 */
const CL_DEVICE_SIMD_WIDTH_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD
 */
const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_WAVEFRONT_WIDTH_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_WAVEFRONT_WIDTH_AMD
 */
const CL_DEVICE_WAVEFRONT_WIDTH_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD
 */
const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD
 */
const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD
 */
const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD
 */
const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_LOCAL_MEM_BANKS_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_LOCAL_MEM_BANKS_AMD
 */
const CL_DEVICE_LOCAL_MEM_BANKS_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD
/**
 * A query of cl_get_device_info() that returns a bool. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD
 */
const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_GFXIP_MAJOR_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_GFXIP_MAJOR_AMD
 */
const CL_DEVICE_GFXIP_MAJOR_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_GFXIP_MINOR_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_GFXIP_MINOR_AMD
 */
const CL_DEVICE_GFXIP_MINOR_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD
 */
const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD
 */
const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD
 */
const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD
 */
const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_PCIE_ID_AMD
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_amd_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_PCIE_ID_AMD
 */
const CL_DEVICE_PCIE_ID_AMD = UNKNOWN;
#endif
#ifdef CL_DEVICE_IP_VERSION_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_IP_VERSION_INTEL
 */
const CL_DEVICE_IP_VERSION_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_ID_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_ID_INTEL
 */
const CL_DEVICE_ID_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_NUM_SLICES_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_NUM_SLICES_INTEL
 */
const CL_DEVICE_NUM_SLICES_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL
 */
const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL
 */
const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_NUM_THREADS_PER_EU_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_NUM_THREADS_PER_EU_INTEL
 */
const CL_DEVICE_NUM_THREADS_PER_EU_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_FEATURE_CAPABILITIES_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_attribute_query.
 * @var int
 * @cvalue CL_DEVICE_FEATURE_CAPABILITIES_INTEL
 */
const CL_DEVICE_FEATURE_CAPABILITIES_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_ME_VERSION_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_advanced_motion_estimation.
 * @var int
 * @cvalue CL_DEVICE_ME_VERSION_INTEL
 */
const CL_DEVICE_ME_VERSION_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL
/**
 * A query of cl_get_device_info() that returns a list of ints. Needs cl_intel_simultaneous_sharing.
 * @var int
 * @cvalue CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL
 */
const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_simultaneous_sharing.
 * @var int
 * @cvalue CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL
 */
const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_SUB_GROUP_SIZES_INTEL
/**
 * A query of cl_get_device_info() that returns a list of ints. Needs cl_intel_required_subgroup_size.
 * @var int
 * @cvalue CL_DEVICE_SUB_GROUP_SIZES_INTEL
 */
const CL_DEVICE_SUB_GROUP_SIZES_INTEL = UNKNOWN;
#endif
#ifdef CL_KERNEL_SPILL_MEM_SIZE_INTEL
/**
 * A query of cl_get_kernel_work_group_info() that returns an int. Needs cl_intel_required_subgroup_size.
 * @var int
 * @cvalue CL_KERNEL_SPILL_MEM_SIZE_INTEL
 */
const CL_KERNEL_SPILL_MEM_SIZE_INTEL = UNKNOWN;
#endif
#ifdef CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL
/**
 * A query of cl_get_kernel_sub_group_info() that returns an int. Needs cl_intel_required_subgroup_size.
 * @var int
 * @cvalue CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL
 */
const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_planar_yuv.
 * @var int
 * @cvalue CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL
 */
const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_planar_yuv.
 * @var int
 * @cvalue CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL
 */
const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_AVC_ME_VERSION_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_device_side_avc_motion_estimation.
 * @var int
 * @cvalue CL_DEVICE_AVC_ME_VERSION_INTEL
 */
const CL_DEVICE_AVC_ME_VERSION_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL
/**
 * A query of cl_get_device_info() that returns a bool. Needs cl_intel_device_side_avc_motion_estimation.
 * @var int
 * @cvalue CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL
 */
const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL
/**
 * A query of cl_get_device_info() that returns a bool. Needs cl_intel_device_side_avc_motion_estimation.
 * @var int
 * @cvalue CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL
 */
const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_unified_shared_memory.
 * @var int
 * @cvalue CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL
 */
const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_unified_shared_memory.
 * @var int
 * @cvalue CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL
 */
const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_unified_shared_memory.
 * @var int
 * @cvalue CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
 */
const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_unified_shared_memory.
 * @var int
 * @cvalue CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
 */
const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL
/**
 * A query of cl_get_device_info() that returns an int. Needs cl_intel_unified_shared_memory.
 * @var int
 * @cvalue CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL
 */
const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL = UNKNOWN;
#endif
#ifdef CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL
/**
 * A query of cl_get_device_info() that returns a list of arrays. Needs cl_intel_command_queue_families.
 * @var int
 * @cvalue CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL
 */
const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL = UNKNOWN;
#endif
