/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 57919456f795b24e46722bb3462c9163dcb00bdb */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_OpenCL_Linalg___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Linalg_solve, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_Linalg_lstsq, 0, 2, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rcond, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Linalg_inv, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Linalg_pinv, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rcond, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_Linalg_det, 0, 1, OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_Linalg_slogdet, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Linalg_cholesky, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, upper, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_Linalg_qr, 0, 1, OpenCL\\DeviceArray, MAY_BE_ARRAY)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mode, IS_STRING, 0, "\"reduced\"")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_Linalg_svd, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, fullMatrices, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_Linalg_svdvals arginfo_class_OpenCL_Linalg_inv

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_Linalg_eigh, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, upper, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_Linalg_eigvalsh arginfo_class_OpenCL_Linalg_cholesky

#define arginfo_class_OpenCL_Linalg_eig arginfo_class_OpenCL_Linalg_slogdet

#define arginfo_class_OpenCL_Linalg_eigvals arginfo_class_OpenCL_Linalg_inv

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_Linalg_matrixRank, 0, 1, OpenCL\\DeviceArray, MAY_BE_LONG)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, tol, IS_DOUBLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rtol, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Linalg_matrixPower, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_Linalg_trace, 0, 1, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_STRING)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_Linalg_cross, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()


ZEND_METHOD(OpenCL_Linalg, __construct);
ZEND_METHOD(OpenCL_Linalg, solve);
ZEND_METHOD(OpenCL_Linalg, lstsq);
ZEND_METHOD(OpenCL_Linalg, inv);
ZEND_METHOD(OpenCL_Linalg, pinv);
ZEND_METHOD(OpenCL_Linalg, det);
ZEND_METHOD(OpenCL_Linalg, slogdet);
ZEND_METHOD(OpenCL_Linalg, cholesky);
ZEND_METHOD(OpenCL_Linalg, qr);
ZEND_METHOD(OpenCL_Linalg, svd);
ZEND_METHOD(OpenCL_Linalg, svdvals);
ZEND_METHOD(OpenCL_Linalg, eigh);
ZEND_METHOD(OpenCL_Linalg, eigvalsh);
ZEND_METHOD(OpenCL_Linalg, eig);
ZEND_METHOD(OpenCL_Linalg, eigvals);
ZEND_METHOD(OpenCL_Linalg, matrixRank);
ZEND_METHOD(OpenCL_Linalg, matrixPower);
ZEND_METHOD(OpenCL_Linalg, trace);
ZEND_METHOD(OpenCL_Linalg, cross);


static const zend_function_entry class_OpenCL_LinalgError_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_OpenCL_Linalg_methods[] = {
	ZEND_ME(OpenCL_Linalg, __construct, arginfo_class_OpenCL_Linalg___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(OpenCL_Linalg, solve, arginfo_class_OpenCL_Linalg_solve, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, lstsq, arginfo_class_OpenCL_Linalg_lstsq, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, inv, arginfo_class_OpenCL_Linalg_inv, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, pinv, arginfo_class_OpenCL_Linalg_pinv, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, det, arginfo_class_OpenCL_Linalg_det, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, slogdet, arginfo_class_OpenCL_Linalg_slogdet, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, cholesky, arginfo_class_OpenCL_Linalg_cholesky, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, qr, arginfo_class_OpenCL_Linalg_qr, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, svd, arginfo_class_OpenCL_Linalg_svd, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, svdvals, arginfo_class_OpenCL_Linalg_svdvals, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, eigh, arginfo_class_OpenCL_Linalg_eigh, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, eigvalsh, arginfo_class_OpenCL_Linalg_eigvalsh, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, eig, arginfo_class_OpenCL_Linalg_eig, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, eigvals, arginfo_class_OpenCL_Linalg_eigvals, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, matrixRank, arginfo_class_OpenCL_Linalg_matrixRank, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, matrixPower, arginfo_class_OpenCL_Linalg_matrixPower, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, trace, arginfo_class_OpenCL_Linalg_trace, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_Linalg, cross, arginfo_class_OpenCL_Linalg_cross, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_OpenCL_LinalgError(zend_class_entry *class_entry_ValueError)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "LinalgError", class_OpenCL_LinalgError_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_ValueError);
	class_entry->ce_flags |= ZEND_ACC_FINAL;

	return class_entry;
}

static zend_class_entry *register_class_OpenCL_Linalg(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "Linalg", class_OpenCL_Linalg_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
