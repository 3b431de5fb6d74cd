/* The method getStatistics(). */

#include "array/php/device_array.h"
#include "array/device/buffer_pool.h"
#include "array/globals.h"

ZEND_METHOD(OpenCL_DeviceArray, getStatistics)
{
	size_t idle_bytes = ocl_buffer_pools_get_idle_bytes();

	ZEND_PARSE_PARAMETERS_NONE();

	array_init(return_value);
	add_assoc_long(return_value, "launch_count", (zend_long) OCL_ARRAY_G(launch_count));
	add_assoc_long(return_value, "compile_count", (zend_long) OCL_ARRAY_G(compile_count));
	add_assoc_long(return_value, "binary_cache_hit_count", (zend_long) OCL_ARRAY_G(binary_cache_hit_count));
	add_assoc_long(return_value, "allocated_bytes", (zend_long) (ocl_buffer_pools_get_used_bytes() + idle_bytes));
	add_assoc_long(return_value, "idle_bytes", (zend_long) idle_bytes);
}
