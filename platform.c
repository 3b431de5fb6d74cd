/* The cl_* functions on platforms. */

#include "runtime/command/task.h"
#include "runtime/object/exception.h"
#include "runtime/object/platform.h"
#include "runtime/object/resource.h"

PHP_FUNCTION(cl_get_platform_ids)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (!ocl_platforms_load()) {
		RETURN_THROWS();
	}
	array_init(return_value);
	for (cl_uint i = 0; ocl_platform_get_by_index(i) != NULL; i++) {
		ocl_handle_append(return_value, ocl_platform_get_by_index(i));
	}
}

PHP_FUNCTION(cl_unload_platform_compiler)
{
	const ocl_platform *platform = ocl_handle_parse_single_arg(execute_data, OCL_PLATFORM);

	if (platform != NULL) {
		/* A background build of this request may be using the compiler */
		ocl_tasks_join(true);
		ocl_check(clUnloadPlatformCompiler(platform->native));
	}
}
