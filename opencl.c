/* The module's life cycle and ini settings. */

#include "array/backend/gemm/blas.h"
#include "array/globals.h"
#include "array/graph/primitives/lapack.h"
#include "array/php/device_array.h"
#include "array/php/fft/fft_class.h"
#include "array/php/linalg/linalg.h"
#include "array/php/persistent.h"
#include "host_array/host_array.h"
#include "php_opencl.h"
#include "runtime/command/default_context.h"
#include "runtime/command/request.h"
#include "runtime/driver/loader.h"
#include "runtime/driver/mailbox.h"
#include "runtime/object/exception.h"
#include "runtime/object/globals.h"
#include "runtime/object/platform.h"
#include "runtime/object/resource.h"
#include "runtime/program/cache_directory.h"
#include "runtime/program/program_instance.h"
#include "types/type.h"
#include "util/describe_type.h"
#include "util/heap.h"

#include "ext/spl/spl_exceptions.h"
#include "ext/standard/info.h"

#include "stubs/constants_arginfo.h"
#include "stubs/opencl_arginfo.h"

ZEND_DECLARE_MODULE_GLOBALS(opencl)

PHP_FUNCTION(cl_release)
{
	zval *handle;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &handle) == FAILURE) {
		RETURN_THROWS();
	}
	for (int kind = 0; kind < OCL_HANDLE_KIND_COUNT; kind++) {
		if (ocl_handle_peek(handle, kind) != NULL) {
			zend_list_close(Z_RES_P(handle));
			return;
		}
	}
	zend_string *given = ocl_describe_type(handle);
	zend_argument_type_error(1, "must be an OpenCL resource, %s given", ZSTR_VAL(given));
	zend_string_release(given);
}

static PHP_INI_MH(on_update_device)
{
	if (stage == ZEND_INI_STAGE_RUNTIME && OCL_G(is_default_selected)) {
		php_error_docref(NULL, E_WARNING, "opencl.device cannot change once the default context is in use");
		return FAILURE;
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static PHP_INI_MH(on_update_cache_dir)
{
	const char *path = new_value != NULL ? ZSTR_VAL(new_value) : "";
	bool is_path = path[0] != '\0' && strcmp(path, "0") != 0;

	if (is_path && (!IS_ABSOLUTE_PATH(path, ZSTR_LEN(new_value)) || zend_str_has_nul_byte(new_value))) {
		php_error_docref(NULL, E_WARNING, "opencl.cache_dir must be an absolute path, \"0\" or empty");
		return FAILURE;
	}
	if (is_path && (stage == ZEND_INI_STAGE_RUNTIME || stage == ZEND_INI_STAGE_HTACCESS)
		&& php_check_open_basedir(path) != 0) {
		return FAILURE;
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

PHP_INI_BEGIN()
	STD_PHP_INI_ENTRY(
		"opencl.device", "", PHP_INI_ALL, on_update_device, device_setting, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.cache_dir", "", PHP_INI_ALL, on_update_cache_dir, cache_directory_setting,
		zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.cache_size", "128M", PHP_INI_ALL, OnUpdateLongGEZero, cache_size_setting,
		zend_opencl_globals, opencl_globals)
PHP_INI_END()

static PHP_GINIT_FUNCTION(opencl)
{
#if defined(ZTS) && defined(COMPILE_DL_OPENCL)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	ocl_globals_init(opencl_globals);

	ocl_array_globals *array_globals = opencl_globals->user_data = pecalloc(1, sizeof(*array_globals), true);
	ocl_list_init(&array_globals->nodes);
	zend_hash_init(&array_globals->call_sites, 0, NULL, NULL, true);
	ocl_list_init(&array_globals->queue_states);
	ocl_persistent_arrays_init(&array_globals->persistent_arrays);
}

static PHP_GSHUTDOWN_FUNCTION(opencl)
{
	ocl_array_globals *array_globals = opencl_globals->user_data;

	zend_hash_destroy(&array_globals->persistent_arrays);
	zend_hash_destroy(&array_globals->call_sites);
	ocl_release(opencl_globals->default_queue);
	pefree(array_globals, true);
}

static PHP_MINIT_FUNCTION(opencl)
{
	/* Prevents unloading, since a driver's thread may call back after the last request */
	EG(current_module)->handle = NULL;

	REGISTER_INI_ENTRIES();
	ocl_loader_resolve_functions();
	register_constants_symbols(module_number);
	ocl_exception_ce = register_class_OpenCL_OpenCLException(spl_ce_RuntimeException);
	ocl_build_exception_ce = register_class_OpenCL_BuildException(ocl_exception_ce);
	ocl_resource_types_register(module_number);
	ocl_platforms_set_startup_handler(ocl_cache_directory_select);
	ocl_types_startup();
	ocl_host_array_register();
	ocl_device_array_register();
	ocl_linalg_register();
	ocl_fft_register();
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(opencl)
{
	zend_hash_clean(&OCL_ARRAY_G(persistent_arrays));
	ocl_default_context_shutdown();
	ocl_program_instances_shutdown();
	ocl_platforms_shutdown();
	ocl_mailbox_shutdown();
	ocl_types_shutdown();
	UNREGISTER_INI_ENTRIES();
	return SUCCESS;
}

static PHP_RINIT_FUNCTION(opencl)
{
#if defined(ZTS) && defined(COMPILE_DL_OPENCL)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	ocl_request_start();
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(opencl)
{
	ocl_request_stop();
	return SUCCESS;
}

static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(opencl)
{
	ocl_request_free();
	ocl_device_arrays_end_request();
	ocl_default_context_end_request();
	ocl_persistent_arrays_end_request();
	ocl_lapack_end_request();
	ocl_heap_end_request();
	return SUCCESS;
}

/* Lists no devices, since enumerating them would start the drivers. */
static PHP_MINFO_FUNCTION(opencl)
{
	php_info_print_table_start();
	php_info_print_table_row(2, "OpenCL support", "enabled");
	php_info_print_table_row(2, "Version", PHP_OPENCL_VERSION);
	php_info_print_table_row(2, "OpenCL API", "3.1");
	ocl_blas_print_info();
	ocl_fft_print_info();
	php_info_print_table_row(2, "GD", zend_hash_str_exists(&module_registry, ZEND_STRL("gd")) ? "found" : "not found");
	php_info_print_table_end();
	DISPLAY_INI_ENTRIES();
}

static const zend_module_dep dependencies[] = {ZEND_MOD_REQUIRED("hash") ZEND_MOD_REQUIRED("json")
		ZEND_MOD_REQUIRED("random") ZEND_MOD_REQUIRED("spl") ZEND_MOD_END};

zend_module_entry opencl_module_entry = {
	STANDARD_MODULE_HEADER_EX,
	NULL,
	dependencies,
	"opencl",
	ext_functions,
	PHP_MINIT(opencl),
	PHP_MSHUTDOWN(opencl),
	PHP_RINIT(opencl),
	PHP_RSHUTDOWN(opencl),
	PHP_MINFO(opencl),
	PHP_OPENCL_VERSION,
	PHP_MODULE_GLOBALS(opencl),
	PHP_GINIT(opencl),
	PHP_GSHUTDOWN(opencl),
	ZEND_MODULE_POST_ZEND_DEACTIVATE_N(opencl),
	STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_OPENCL
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(opencl)
#endif
