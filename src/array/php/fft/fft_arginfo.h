/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 1da419cb4c520569c01d489dd543314de28d85ce */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_OpenCL_Fft___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Fft_fft, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, array, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, norm, IS_STRING, 0, "\"backward\"")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_Fft_ifft arginfo_class_OpenCL_Fft_fft

#define arginfo_class_OpenCL_Fft_rfft arginfo_class_OpenCL_Fft_fft

#define arginfo_class_OpenCL_Fft_irfft arginfo_class_OpenCL_Fft_fft

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Fft_fftn, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, array, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, shape, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_MASK(0, axes, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, norm, IS_STRING, 0, "\"backward\"")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_Fft_ifftn arginfo_class_OpenCL_Fft_fftn

#define arginfo_class_OpenCL_Fft_rfftn arginfo_class_OpenCL_Fft_fftn

#define arginfo_class_OpenCL_Fft_irfftn arginfo_class_OpenCL_Fft_fftn

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Fft_fftFreq, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, length, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, spacing, IS_DOUBLE, 0, "1.0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_STRING, 0, "\"float\"")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_Fft_rfftFreq arginfo_class_OpenCL_Fft_fftFreq

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Fft_fftShift, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, array, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axes, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_Fft_ifftShift arginfo_class_OpenCL_Fft_fftShift


ZEND_METHOD(OpenCL_Fft, __construct);
ZEND_METHOD(OpenCL_Fft, fft);
ZEND_METHOD(OpenCL_Fft, ifft);
ZEND_METHOD(OpenCL_Fft, rfft);
ZEND_METHOD(OpenCL_Fft, irfft);
ZEND_METHOD(OpenCL_Fft, fftn);
ZEND_METHOD(OpenCL_Fft, ifftn);
ZEND_METHOD(OpenCL_Fft, rfftn);
ZEND_METHOD(OpenCL_Fft, irfftn);
ZEND_METHOD(OpenCL_Fft, fftFreq);
ZEND_METHOD(OpenCL_Fft, rfftFreq);
ZEND_METHOD(OpenCL_Fft, fftShift);
ZEND_METHOD(OpenCL_Fft, ifftShift);


static const zend_function_entry class_OpenCL_Fft_methods[] = {
	ZEND_ME(OpenCL_Fft, __construct, arginfo_class_OpenCL_Fft___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(OpenCL_Fft, fft, arginfo_class_OpenCL_Fft_fft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, ifft, arginfo_class_OpenCL_Fft_ifft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, rfft, arginfo_class_OpenCL_Fft_rfft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, irfft, arginfo_class_OpenCL_Fft_irfft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, fftn, arginfo_class_OpenCL_Fft_fftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, ifftn, arginfo_class_OpenCL_Fft_ifftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, rfftn, arginfo_class_OpenCL_Fft_rfftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, irfftn, arginfo_class_OpenCL_Fft_irfftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, fftFreq, arginfo_class_OpenCL_Fft_fftFreq, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, rfftFreq, arginfo_class_OpenCL_Fft_rfftFreq, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, fftShift, arginfo_class_OpenCL_Fft_fftShift, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Fft, ifftShift, arginfo_class_OpenCL_Fft_ifftShift, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_OpenCL_Fft(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "Fft", class_OpenCL_Fft_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
