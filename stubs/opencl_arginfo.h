/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: e0e2952c5ea9c9c9441c4b581351f28aa92097d3 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_platform_ids, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_platform_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, platform)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_device_ids, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, platform, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_LONG, 0, "CL_DEVICE_TYPE_ALL")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_device_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, device)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_cl_create_sub_devices, 0, 2, MAY_BE_ARRAY|MAY_BE_FALSE)
	ZEND_ARG_INFO(0, device)
	ZEND_ARG_TYPE_INFO(0, properties, IS_ARRAY, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_host_timer, 0, 1, IS_LONG, 0)
	ZEND_ARG_INFO(0, device)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_device_and_host_timer, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, device)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_get_default_context, 0, 0, 0)
ZEND_END_ARG_INFO()

#define arginfo_cl_get_default_queue arginfo_cl_get_default_context

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_context, 0, 0, 1)
	ZEND_ARG_INFO(0, devices)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, properties, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_context_from_type, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, type, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, properties, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_context_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_context_destructor_callback, 0, 2, IS_VOID, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_command_queue, 0, 0, 1)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, device, "null")
	ZEND_ARG_TYPE_MASK(0, properties, MAY_BE_LONG|MAY_BE_ARRAY, "0")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

#define arginfo_cl_create_command_queue_with_properties arginfo_cl_create_command_queue

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_default_device_command_queue, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_INFO(0, device)
	ZEND_ARG_INFO(0, queue)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_command_queue_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_flush, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, queue)
ZEND_END_ARG_INFO()

#define arginfo_cl_finish arginfo_cl_flush

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_release, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, handle)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_program_with_source, 0, 0, 2)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_MASK(0, source, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_program_with_binary, 0, 0, 3)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_INFO(0, devices)
	ZEND_ARG_TYPE_MASK(0, binaries, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, binary_status, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_program_with_built_in_kernels, 0, 0, 3)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_INFO(0, devices)
	ZEND_ARG_TYPE_MASK(0, kernel_names, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_program_with_il, 0, 0, 2)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, il, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_program_specialization_constant, 0, 4, IS_VOID, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_TYPE_INFO(0, spec_id, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_build_program, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, devices, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_compile_program, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, devices, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, headers, IS_ARRAY, 0, "[]")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_link_program, 0, 0, 2)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, programs, IS_ARRAY, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, devices, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, callback, IS_CALLABLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_unload_platform_compiler, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, platform)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_program_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_program_build_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, device, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_program_release_callback, 0, 2, IS_VOID, 0)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_kernel, 0, 0, 2)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_cl_create_kernels_in_program, 0, 1, MAY_BE_ARRAY|MAY_BE_FALSE)
	ZEND_ARG_INFO(0, program)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_clone_kernel, 0, 0, 1)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_kernel_arg, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_MASK(0, arg, MAY_BE_LONG|MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_kernel_args, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, values, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_kernel_arg_svm_pointer, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_MASK(0, arg, MAY_BE_LONG|MAY_BE_STRING, NULL)
	ZEND_ARG_OBJ_INFO(0, svm, OpenCL\\HostArray, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_kernel_exec_info, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_INFO(0, name, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_ARRAY|MAY_BE_BOOL, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_kernel_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_kernel_arg_info, 0, 2, IS_MIXED, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_MASK(0, arg, MAY_BE_LONG|MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_kernel_work_group_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, device, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_kernel_sub_group_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, device, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_MASK(0, input, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_kernel_suggested_local_work_size, 0, 3, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_MASK(0, global_size, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, global_offset, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_nd_range_kernel, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_MASK(0, global_size, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, local_size, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, global_offset, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_buffer, 0, 0, 2)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_TYPE_MASK(0, data, OpenCL\\HostArray, MAY_BE_STRING|MAY_BE_NULL, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_buffer_with_properties, 0, 0, 3)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, properties, IS_ARRAY, 1)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_TYPE_MASK(0, data, OpenCL\\HostArray, MAY_BE_STRING|MAY_BE_NULL, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_sub_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_pipe, 0, 0, 4)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, packet_size, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, max_packets, IS_LONG, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_pipe_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, pipe)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_mem_object_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, mem_object)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_mem_object_destructor_callback, 0, 2, IS_VOID, 0)
	ZEND_ARG_INFO(0, mem_object)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_write_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_OBJ_TYPE_MASK(0, data, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_read_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_OBJ_INFO(0, into, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_copy_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, src_buffer)
	ZEND_ARG_INFO(0, dst_buffer)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_fill_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_OBJ_TYPE_MASK(0, pattern, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_write_buffer_rect, 0, 0, 6)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_OBJ_TYPE_MASK(0, data, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, buffer_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, host_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, region, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_read_buffer_rect, 0, 0, 6)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_OBJ_INFO(0, into, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO(0, buffer_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, host_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, region, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_copy_buffer_rect, 0, 0, 6)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, src_buffer)
	ZEND_ARG_INFO(0, dst_buffer)
	ZEND_ARG_TYPE_INFO(0, src_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, dst_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, region, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_cl_enqueue_map_buffer, 0, 4, OpenCL\\HostArray, 0)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_unmap_mem_object, 0, 0, 2)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_OBJ_INFO(0, mapped, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_migrate_mem_objects, 0, 0, 2)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_INFO(0, mem_objects, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_image, 0, 0, 4)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, format, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, desc, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, data, OpenCL\\HostArray, MAY_BE_STRING|MAY_BE_NULL, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_image_with_properties, 0, 0, 5)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, properties, IS_ARRAY, 1)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, format, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, desc, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, data, OpenCL\\HostArray, MAY_BE_STRING|MAY_BE_NULL, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_supported_image_formats, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "CL_MEM_READ_WRITE")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_LONG, 0, "CL_MEM_OBJECT_IMAGE2D")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_image_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, image)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_write_image, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, image)
	ZEND_ARG_OBJ_TYPE_MASK(0, data, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_read_image, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, image)
	ZEND_ARG_OBJ_INFO(0, into, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_fill_image, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, image)
	ZEND_ARG_TYPE_INFO(0, color, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_copy_image, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, src_image)
	ZEND_ARG_INFO(0, dst_image)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_copy_image_to_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, src_image)
	ZEND_ARG_INFO(0, dst_buffer)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_copy_buffer_to_image, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, src_buffer)
	ZEND_ARG_INFO(0, dst_image)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_cl_enqueue_map_image, 0, 4, OpenCL\\HostArray, 0)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO(0, image)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, row_pitch, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, slice_pitch, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_sampler, 0, 0, 4)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, normalized_coords, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, addressing_mode, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, filter_mode, IS_LONG, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_sampler_with_properties, 0, 0, 1)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, properties, IS_ARRAY, 0, "[]")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_sampler_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, sampler)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_cl_svm_alloc, 0, 4, OpenCL\\HostArray, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, alignment, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_svm_free, 0, 2, IS_VOID, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_OBJ_INFO(0, svm, OpenCL\\HostArray, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_svm_free, 0, 0, 2)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_INFO(0, svm_arrays, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_svm_memcpy, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_OBJ_INFO(0, dst, OpenCL\\HostArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, src, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_svm_mem_fill, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_OBJ_INFO(0, svm, OpenCL\\HostArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, pattern, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_svm_map, 0, 0, 3)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, svm, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_svm_unmap, 0, 0, 2)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_OBJ_INFO(0, svm, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_svm_migrate_mem, 0, 0, 2)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_INFO(0, svm_arrays, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_command_buffer, 0, 0, 1)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_nd_range_kernel, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, kernel)
	ZEND_ARG_TYPE_MASK(0, global_size, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, local_size, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, global_offset, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_copy_buffer, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, src_buffer)
	ZEND_ARG_INFO(0, dst_buffer)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_copy_buffer_rect, 0, 6, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, src_buffer)
	ZEND_ARG_INFO(0, dst_buffer)
	ZEND_ARG_TYPE_INFO(0, src_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, dst_origin, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, region, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_row_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_slice_pitch, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_fill_buffer, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, buffer)
	ZEND_ARG_OBJ_TYPE_MASK(0, pattern, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_copy_image, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, src_image)
	ZEND_ARG_INFO(0, dst_image)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_copy_image_to_buffer, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, src_image)
	ZEND_ARG_INFO(0, dst_buffer)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_copy_buffer_to_image, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, src_buffer)
	ZEND_ARG_INFO(0, dst_image)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_fill_image, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO(0, image)
	ZEND_ARG_TYPE_INFO(0, color, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_svm_memcpy, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_OBJ_INFO(0, dst, OpenCL\\HostArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, src, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_svm_mem_fill, 0, 3, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_OBJ_INFO(0, svm, OpenCL\\HostArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, pattern, OpenCL\\HostArray, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_command_barrier_with_wait_list, 0, 1, IS_LONG, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_finalize_command_buffer, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, command_buffer)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_command_buffer, 0, 0, 1)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_command_buffer_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, command_buffer)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_cl_get_gl_context_info arginfo_cl_get_platform_info

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_from_gl_buffer, 0, 0, 3)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, buffer, IS_LONG, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_from_gl_texture, 0, 0, 5)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, target, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, mip_level, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, texture, IS_LONG, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_from_gl_renderbuffer, 0, 0, 3)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, flags, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, renderbuffer, IS_LONG, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_acquire_gl_objects, 0, 0, 2)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_INFO(0, mem_objects, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

#define arginfo_cl_enqueue_release_gl_objects arginfo_cl_enqueue_acquire_gl_objects

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_gl_object_info, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, mem_object)
ZEND_END_ARG_INFO()

#define arginfo_cl_get_gl_texture_info arginfo_cl_get_image_info

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_wait_for_events, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, events, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_get_event_info, 0, 1, IS_MIXED, 0)
	ZEND_ARG_INFO(0, event)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, name, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_cl_get_event_profiling_info arginfo_cl_get_event_info

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_create_user_event, 0, 0, 1)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(1, errcode, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_user_event_status, 0, 2, IS_VOID, 0)
	ZEND_ARG_INFO(0, event)
	ZEND_ARG_TYPE_INFO(0, status, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_cl_enqueue_marker_with_wait_list, 0, 0, 1)
	ZEND_ARG_INFO(0, queue)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, wait_for, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

#define arginfo_cl_enqueue_barrier_with_wait_list arginfo_cl_enqueue_marker_with_wait_list

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_set_event_callback, 0, 3, IS_VOID, 0)
	ZEND_ARG_INFO(0, event)
	ZEND_ARG_TYPE_INFO(0, status, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, user_data, IS_MIXED, 0, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cl_dispatch_callbacks, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_cl_get_callback_stream arginfo_cl_get_default_context


ZEND_FUNCTION(cl_get_platform_ids);
ZEND_FUNCTION(cl_get_platform_info);
ZEND_FUNCTION(cl_get_device_ids);
ZEND_FUNCTION(cl_get_device_info);
ZEND_FUNCTION(cl_create_sub_devices);
ZEND_FUNCTION(cl_get_host_timer);
ZEND_FUNCTION(cl_get_device_and_host_timer);
ZEND_FUNCTION(cl_get_default_context);
ZEND_FUNCTION(cl_get_default_queue);
ZEND_FUNCTION(cl_create_context);
ZEND_FUNCTION(cl_create_context_from_type);
ZEND_FUNCTION(cl_get_context_info);
ZEND_FUNCTION(cl_set_context_destructor_callback);
ZEND_FUNCTION(cl_create_command_queue);
ZEND_FUNCTION(cl_set_default_device_command_queue);
ZEND_FUNCTION(cl_get_command_queue_info);
ZEND_FUNCTION(cl_flush);
ZEND_FUNCTION(cl_finish);
ZEND_FUNCTION(cl_release);
ZEND_FUNCTION(cl_create_program_with_source);
ZEND_FUNCTION(cl_create_program_with_binary);
ZEND_FUNCTION(cl_create_program_with_built_in_kernels);
ZEND_FUNCTION(cl_create_program_with_il);
ZEND_FUNCTION(cl_set_program_specialization_constant);
ZEND_FUNCTION(cl_build_program);
ZEND_FUNCTION(cl_compile_program);
ZEND_FUNCTION(cl_link_program);
ZEND_FUNCTION(cl_unload_platform_compiler);
ZEND_FUNCTION(cl_get_program_info);
ZEND_FUNCTION(cl_get_program_build_info);
ZEND_FUNCTION(cl_set_program_release_callback);
ZEND_FUNCTION(cl_create_kernel);
ZEND_FUNCTION(cl_create_kernels_in_program);
ZEND_FUNCTION(cl_clone_kernel);
ZEND_FUNCTION(cl_set_kernel_arg);
ZEND_FUNCTION(cl_set_kernel_args);
ZEND_FUNCTION(cl_set_kernel_arg_svm_pointer);
ZEND_FUNCTION(cl_set_kernel_exec_info);
ZEND_FUNCTION(cl_get_kernel_info);
ZEND_FUNCTION(cl_get_kernel_arg_info);
ZEND_FUNCTION(cl_get_kernel_work_group_info);
ZEND_FUNCTION(cl_get_kernel_sub_group_info);
ZEND_FUNCTION(cl_get_kernel_suggested_local_work_size);
ZEND_FUNCTION(cl_enqueue_nd_range_kernel);
ZEND_FUNCTION(cl_create_buffer);
ZEND_FUNCTION(cl_create_buffer_with_properties);
ZEND_FUNCTION(cl_create_sub_buffer);
ZEND_FUNCTION(cl_create_pipe);
ZEND_FUNCTION(cl_get_pipe_info);
ZEND_FUNCTION(cl_get_mem_object_info);
ZEND_FUNCTION(cl_set_mem_object_destructor_callback);
ZEND_FUNCTION(cl_enqueue_write_buffer);
ZEND_FUNCTION(cl_enqueue_read_buffer);
ZEND_FUNCTION(cl_enqueue_copy_buffer);
ZEND_FUNCTION(cl_enqueue_fill_buffer);
ZEND_FUNCTION(cl_enqueue_write_buffer_rect);
ZEND_FUNCTION(cl_enqueue_read_buffer_rect);
ZEND_FUNCTION(cl_enqueue_copy_buffer_rect);
ZEND_FUNCTION(cl_enqueue_map_buffer);
ZEND_FUNCTION(cl_enqueue_unmap_mem_object);
ZEND_FUNCTION(cl_enqueue_migrate_mem_objects);
ZEND_FUNCTION(cl_create_image);
ZEND_FUNCTION(cl_create_image_with_properties);
ZEND_FUNCTION(cl_get_supported_image_formats);
ZEND_FUNCTION(cl_get_image_info);
ZEND_FUNCTION(cl_enqueue_write_image);
ZEND_FUNCTION(cl_enqueue_read_image);
ZEND_FUNCTION(cl_enqueue_fill_image);
ZEND_FUNCTION(cl_enqueue_copy_image);
ZEND_FUNCTION(cl_enqueue_copy_image_to_buffer);
ZEND_FUNCTION(cl_enqueue_copy_buffer_to_image);
ZEND_FUNCTION(cl_enqueue_map_image);
ZEND_FUNCTION(cl_create_sampler);
ZEND_FUNCTION(cl_create_sampler_with_properties);
ZEND_FUNCTION(cl_get_sampler_info);
ZEND_FUNCTION(cl_svm_alloc);
ZEND_FUNCTION(cl_svm_free);
ZEND_FUNCTION(cl_enqueue_svm_free);
ZEND_FUNCTION(cl_enqueue_svm_memcpy);
ZEND_FUNCTION(cl_enqueue_svm_mem_fill);
ZEND_FUNCTION(cl_enqueue_svm_map);
ZEND_FUNCTION(cl_enqueue_svm_unmap);
ZEND_FUNCTION(cl_enqueue_svm_migrate_mem);
ZEND_FUNCTION(cl_create_command_buffer);
ZEND_FUNCTION(cl_command_nd_range_kernel);
ZEND_FUNCTION(cl_command_copy_buffer);
ZEND_FUNCTION(cl_command_copy_buffer_rect);
ZEND_FUNCTION(cl_command_fill_buffer);
ZEND_FUNCTION(cl_command_copy_image);
ZEND_FUNCTION(cl_command_copy_image_to_buffer);
ZEND_FUNCTION(cl_command_copy_buffer_to_image);
ZEND_FUNCTION(cl_command_fill_image);
ZEND_FUNCTION(cl_command_svm_memcpy);
ZEND_FUNCTION(cl_command_svm_mem_fill);
ZEND_FUNCTION(cl_command_barrier_with_wait_list);
ZEND_FUNCTION(cl_finalize_command_buffer);
ZEND_FUNCTION(cl_enqueue_command_buffer);
ZEND_FUNCTION(cl_get_command_buffer_info);
ZEND_FUNCTION(cl_get_gl_context_info);
ZEND_FUNCTION(cl_create_from_gl_buffer);
ZEND_FUNCTION(cl_create_from_gl_texture);
ZEND_FUNCTION(cl_create_from_gl_renderbuffer);
ZEND_FUNCTION(cl_enqueue_acquire_gl_objects);
ZEND_FUNCTION(cl_enqueue_release_gl_objects);
ZEND_FUNCTION(cl_get_gl_object_info);
ZEND_FUNCTION(cl_get_gl_texture_info);
ZEND_FUNCTION(cl_wait_for_events);
ZEND_FUNCTION(cl_get_event_info);
ZEND_FUNCTION(cl_get_event_profiling_info);
ZEND_FUNCTION(cl_create_user_event);
ZEND_FUNCTION(cl_set_user_event_status);
ZEND_FUNCTION(cl_enqueue_marker_with_wait_list);
ZEND_FUNCTION(cl_enqueue_barrier_with_wait_list);
ZEND_FUNCTION(cl_set_event_callback);
ZEND_FUNCTION(cl_dispatch_callbacks);
ZEND_FUNCTION(cl_get_callback_stream);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(cl_get_platform_ids, arginfo_cl_get_platform_ids)
	ZEND_FE(cl_get_platform_info, arginfo_cl_get_platform_info)
	ZEND_FE(cl_get_device_ids, arginfo_cl_get_device_ids)
	ZEND_FE(cl_get_device_info, arginfo_cl_get_device_info)
	ZEND_FE(cl_create_sub_devices, arginfo_cl_create_sub_devices)
	ZEND_FE(cl_get_host_timer, arginfo_cl_get_host_timer)
	ZEND_FE(cl_get_device_and_host_timer, arginfo_cl_get_device_and_host_timer)
	ZEND_FE(cl_get_default_context, arginfo_cl_get_default_context)
	ZEND_FE(cl_get_default_queue, arginfo_cl_get_default_queue)
	ZEND_FE(cl_create_context, arginfo_cl_create_context)
	ZEND_FE(cl_create_context_from_type, arginfo_cl_create_context_from_type)
	ZEND_FE(cl_get_context_info, arginfo_cl_get_context_info)
	ZEND_FE(cl_set_context_destructor_callback, arginfo_cl_set_context_destructor_callback)
	ZEND_FE(cl_create_command_queue, arginfo_cl_create_command_queue)
	ZEND_FALIAS(cl_create_command_queue_with_properties, cl_create_command_queue, arginfo_cl_create_command_queue_with_properties)
	ZEND_FE(cl_set_default_device_command_queue, arginfo_cl_set_default_device_command_queue)
	ZEND_FE(cl_get_command_queue_info, arginfo_cl_get_command_queue_info)
	ZEND_FE(cl_flush, arginfo_cl_flush)
	ZEND_FE(cl_finish, arginfo_cl_finish)
	ZEND_FE(cl_release, arginfo_cl_release)
	ZEND_FE(cl_create_program_with_source, arginfo_cl_create_program_with_source)
	ZEND_FE(cl_create_program_with_binary, arginfo_cl_create_program_with_binary)
	ZEND_FE(cl_create_program_with_built_in_kernels, arginfo_cl_create_program_with_built_in_kernels)
	ZEND_FE(cl_create_program_with_il, arginfo_cl_create_program_with_il)
	ZEND_FE(cl_set_program_specialization_constant, arginfo_cl_set_program_specialization_constant)
	ZEND_FE(cl_build_program, arginfo_cl_build_program)
	ZEND_FE(cl_compile_program, arginfo_cl_compile_program)
	ZEND_FE(cl_link_program, arginfo_cl_link_program)
	ZEND_FE(cl_unload_platform_compiler, arginfo_cl_unload_platform_compiler)
	ZEND_FE(cl_get_program_info, arginfo_cl_get_program_info)
	ZEND_FE(cl_get_program_build_info, arginfo_cl_get_program_build_info)
	ZEND_FE(cl_set_program_release_callback, arginfo_cl_set_program_release_callback)
	ZEND_FE(cl_create_kernel, arginfo_cl_create_kernel)
	ZEND_FE(cl_create_kernels_in_program, arginfo_cl_create_kernels_in_program)
	ZEND_FE(cl_clone_kernel, arginfo_cl_clone_kernel)
	ZEND_FE(cl_set_kernel_arg, arginfo_cl_set_kernel_arg)
	ZEND_FE(cl_set_kernel_args, arginfo_cl_set_kernel_args)
	ZEND_FE(cl_set_kernel_arg_svm_pointer, arginfo_cl_set_kernel_arg_svm_pointer)
	ZEND_FE(cl_set_kernel_exec_info, arginfo_cl_set_kernel_exec_info)
	ZEND_FE(cl_get_kernel_info, arginfo_cl_get_kernel_info)
	ZEND_FE(cl_get_kernel_arg_info, arginfo_cl_get_kernel_arg_info)
	ZEND_FE(cl_get_kernel_work_group_info, arginfo_cl_get_kernel_work_group_info)
	ZEND_FE(cl_get_kernel_sub_group_info, arginfo_cl_get_kernel_sub_group_info)
	ZEND_FE(cl_get_kernel_suggested_local_work_size, arginfo_cl_get_kernel_suggested_local_work_size)
	ZEND_FE(cl_enqueue_nd_range_kernel, arginfo_cl_enqueue_nd_range_kernel)
	ZEND_FE(cl_create_buffer, arginfo_cl_create_buffer)
	ZEND_FE(cl_create_buffer_with_properties, arginfo_cl_create_buffer_with_properties)
	ZEND_FE(cl_create_sub_buffer, arginfo_cl_create_sub_buffer)
	ZEND_FE(cl_create_pipe, arginfo_cl_create_pipe)
	ZEND_FE(cl_get_pipe_info, arginfo_cl_get_pipe_info)
	ZEND_FE(cl_get_mem_object_info, arginfo_cl_get_mem_object_info)
	ZEND_FE(cl_set_mem_object_destructor_callback, arginfo_cl_set_mem_object_destructor_callback)
	ZEND_FE(cl_enqueue_write_buffer, arginfo_cl_enqueue_write_buffer)
	ZEND_FE(cl_enqueue_read_buffer, arginfo_cl_enqueue_read_buffer)
	ZEND_FE(cl_enqueue_copy_buffer, arginfo_cl_enqueue_copy_buffer)
	ZEND_FE(cl_enqueue_fill_buffer, arginfo_cl_enqueue_fill_buffer)
	ZEND_FE(cl_enqueue_write_buffer_rect, arginfo_cl_enqueue_write_buffer_rect)
	ZEND_FE(cl_enqueue_read_buffer_rect, arginfo_cl_enqueue_read_buffer_rect)
	ZEND_FE(cl_enqueue_copy_buffer_rect, arginfo_cl_enqueue_copy_buffer_rect)
	ZEND_FE(cl_enqueue_map_buffer, arginfo_cl_enqueue_map_buffer)
	ZEND_FE(cl_enqueue_unmap_mem_object, arginfo_cl_enqueue_unmap_mem_object)
	ZEND_FE(cl_enqueue_migrate_mem_objects, arginfo_cl_enqueue_migrate_mem_objects)
	ZEND_FE(cl_create_image, arginfo_cl_create_image)
	ZEND_FE(cl_create_image_with_properties, arginfo_cl_create_image_with_properties)
	ZEND_FE(cl_get_supported_image_formats, arginfo_cl_get_supported_image_formats)
	ZEND_FE(cl_get_image_info, arginfo_cl_get_image_info)
	ZEND_FE(cl_enqueue_write_image, arginfo_cl_enqueue_write_image)
	ZEND_FE(cl_enqueue_read_image, arginfo_cl_enqueue_read_image)
	ZEND_FE(cl_enqueue_fill_image, arginfo_cl_enqueue_fill_image)
	ZEND_FE(cl_enqueue_copy_image, arginfo_cl_enqueue_copy_image)
	ZEND_FE(cl_enqueue_copy_image_to_buffer, arginfo_cl_enqueue_copy_image_to_buffer)
	ZEND_FE(cl_enqueue_copy_buffer_to_image, arginfo_cl_enqueue_copy_buffer_to_image)
	ZEND_FE(cl_enqueue_map_image, arginfo_cl_enqueue_map_image)
	ZEND_FE(cl_create_sampler, arginfo_cl_create_sampler)
	ZEND_FE(cl_create_sampler_with_properties, arginfo_cl_create_sampler_with_properties)
	ZEND_FE(cl_get_sampler_info, arginfo_cl_get_sampler_info)
	ZEND_FE(cl_svm_alloc, arginfo_cl_svm_alloc)
	ZEND_FE(cl_svm_free, arginfo_cl_svm_free)
	ZEND_FE(cl_enqueue_svm_free, arginfo_cl_enqueue_svm_free)
	ZEND_FE(cl_enqueue_svm_memcpy, arginfo_cl_enqueue_svm_memcpy)
	ZEND_FE(cl_enqueue_svm_mem_fill, arginfo_cl_enqueue_svm_mem_fill)
	ZEND_FE(cl_enqueue_svm_map, arginfo_cl_enqueue_svm_map)
	ZEND_FE(cl_enqueue_svm_unmap, arginfo_cl_enqueue_svm_unmap)
	ZEND_FE(cl_enqueue_svm_migrate_mem, arginfo_cl_enqueue_svm_migrate_mem)
	ZEND_FE(cl_create_command_buffer, arginfo_cl_create_command_buffer)
	ZEND_FE(cl_command_nd_range_kernel, arginfo_cl_command_nd_range_kernel)
	ZEND_FE(cl_command_copy_buffer, arginfo_cl_command_copy_buffer)
	ZEND_FE(cl_command_copy_buffer_rect, arginfo_cl_command_copy_buffer_rect)
	ZEND_FE(cl_command_fill_buffer, arginfo_cl_command_fill_buffer)
	ZEND_FE(cl_command_copy_image, arginfo_cl_command_copy_image)
	ZEND_FE(cl_command_copy_image_to_buffer, arginfo_cl_command_copy_image_to_buffer)
	ZEND_FE(cl_command_copy_buffer_to_image, arginfo_cl_command_copy_buffer_to_image)
	ZEND_FE(cl_command_fill_image, arginfo_cl_command_fill_image)
	ZEND_FE(cl_command_svm_memcpy, arginfo_cl_command_svm_memcpy)
	ZEND_FE(cl_command_svm_mem_fill, arginfo_cl_command_svm_mem_fill)
	ZEND_FE(cl_command_barrier_with_wait_list, arginfo_cl_command_barrier_with_wait_list)
	ZEND_FE(cl_finalize_command_buffer, arginfo_cl_finalize_command_buffer)
	ZEND_FE(cl_enqueue_command_buffer, arginfo_cl_enqueue_command_buffer)
	ZEND_FE(cl_get_command_buffer_info, arginfo_cl_get_command_buffer_info)
	ZEND_FE(cl_get_gl_context_info, arginfo_cl_get_gl_context_info)
	ZEND_FE(cl_create_from_gl_buffer, arginfo_cl_create_from_gl_buffer)
	ZEND_FE(cl_create_from_gl_texture, arginfo_cl_create_from_gl_texture)
	ZEND_FE(cl_create_from_gl_renderbuffer, arginfo_cl_create_from_gl_renderbuffer)
	ZEND_FE(cl_enqueue_acquire_gl_objects, arginfo_cl_enqueue_acquire_gl_objects)
	ZEND_FE(cl_enqueue_release_gl_objects, arginfo_cl_enqueue_release_gl_objects)
	ZEND_FE(cl_get_gl_object_info, arginfo_cl_get_gl_object_info)
	ZEND_FE(cl_get_gl_texture_info, arginfo_cl_get_gl_texture_info)
	ZEND_FE(cl_wait_for_events, arginfo_cl_wait_for_events)
	ZEND_FE(cl_get_event_info, arginfo_cl_get_event_info)
	ZEND_FE(cl_get_event_profiling_info, arginfo_cl_get_event_profiling_info)
	ZEND_FE(cl_create_user_event, arginfo_cl_create_user_event)
	ZEND_FE(cl_set_user_event_status, arginfo_cl_set_user_event_status)
	ZEND_FE(cl_enqueue_marker_with_wait_list, arginfo_cl_enqueue_marker_with_wait_list)
	ZEND_FE(cl_enqueue_barrier_with_wait_list, arginfo_cl_enqueue_barrier_with_wait_list)
	ZEND_FE(cl_set_event_callback, arginfo_cl_set_event_callback)
	ZEND_FE(cl_dispatch_callbacks, arginfo_cl_dispatch_callbacks)
	ZEND_FE(cl_get_callback_stream, arginfo_cl_get_callback_stream)
	ZEND_FE_END
};


static const zend_function_entry class_OpenCL_OpenCLException_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_OpenCL_BuildException_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_OpenCL_OpenCLException(zend_class_entry *class_entry_RuntimeException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "OpenCLException", class_OpenCL_OpenCLException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_RuntimeException);

	return class_entry;
}

static zend_class_entry *register_class_OpenCL_BuildException(zend_class_entry *class_entry_OpenCL_OpenCLException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "BuildException", class_OpenCL_BuildException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_OpenCL_OpenCLException);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	zval property_log_default_value;
	ZVAL_EMPTY_STRING(&property_log_default_value);
	zend_string *property_log_name = zend_string_init("log", sizeof("log") - 1, 1);
	zend_declare_typed_property(class_entry, property_log_name, &property_log_default_value, ZEND_ACC_PUBLIC, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_log_name);

	return class_entry;
}
