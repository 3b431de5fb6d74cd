#include "runtime/object/driver_guard.h"

bool ocl_process_check(void)
{
	if (ocl_forked) {
		return ocl_throw(CL_INVALID_OPERATION,
			"this process was forked after OpenCL had started, which drivers do not support; "
			"fork before the first cl_* call");
	}
	if (CG(compiler_options) & ZEND_COMPILE_PRELOAD) {
		return ocl_throw(CL_INVALID_OPERATION, "OpenCL cannot start during preloading, since workers are forked later");
	}
	return true;
}

bool ocl_process_check_can_link(void)
{
	ocl_process_set_default_path();
	return !ocl_signals_is_sigchld_ignored()
		|| ocl_throw(CL_INVALID_OPERATION,
			"SIGCHLD is ignored, so the driver could not wait for its linker; set it to SIG_DFL or a handler");
}

bool ocl_object_is_on_lost_device(const ocl_object *object)
{
	bool is_remote = object->kind == OCL_DEVICE && ocl_remote_has_device(object->native);

	for (cl_uint i = 0; object->context != NULL && i < object->context->devices.count; i++) {
		is_remote |= ocl_remote_has_device(object->context->devices.natives[i]);
	}
	return is_remote && ocl_remote_is_any_lost();
}
