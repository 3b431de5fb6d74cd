/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 0d90f640d3ea0534591b815a669eaddc904c65b3 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_OpenCL_DeviceArray___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_from, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Traversable, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_STRING, 1, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
	ZEND_ARG_TYPE_MASK(0, missing, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_fromGd, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, image, GdImage, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_toGd, 0, 0, GdImage, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_zeros, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_ones arginfo_class_OpenCL_DeviceArray_zeros

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_eye, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, rows, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, columns, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, k, IS_LONG, 0, "0")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_meshgrid, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, arrays, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, indexing, IS_STRING, 0, "\"xy\"")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_full, 0, 3, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_complex, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, real, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, imaginary, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_arange, 0, 4, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, start, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_MASK(0, stop, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_MASK(0, step, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_linspace, 0, 4, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, start, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_MASK(0, stop, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_INFO(0, count, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_uniform, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, seed, IS_LONG, 1, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_normal arginfo_class_OpenCL_DeviceArray_uniform

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_integers, 0, 4, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, low, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, high, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, seed, IS_LONG, 1, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_permutation, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, count, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, seed, IS_LONG, 1, "null")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_map, 0, 3, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, expression, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, inputs, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_concatenate, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, arrays, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_stack arginfo_class_OpenCL_DeviceArray_concatenate

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_toArray, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_toHost, 0, 0, OpenCL\\HostArray, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_to, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_INFO(0, queue)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_compute, 0, 0, IS_STATIC, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_computeAll, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, arrays, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_event arginfo_class_OpenCL_DeviceArray___construct

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_reshape, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_transpose, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axes, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_slice, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, step, IS_LONG, 0, "1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_broadcastTo arginfo_class_OpenCL_DeviceArray_reshape

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_expandDims, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_squeeze, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_flip arginfo_class_OpenCL_DeviceArray_squeeze

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_moveAxis, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, source, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, destination, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_diagonal, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis1, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis2, IS_LONG, 0, "1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_slidingWindow, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, length, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_split, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_MASK(0, sections, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_roll, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shift, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_tile, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, repetitions, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_repeat, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, repeats, OpenCL\\DeviceArray, MAY_BE_ARRAY|MAY_BE_LONG, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_pad, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, width, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mode, IS_STRING, 0, "\"constant\"")
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_ARRAY|MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_tril, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, k, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_triu arginfo_class_OpenCL_DeviceArray_tril

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_astype, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_clip, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, low, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING|MAY_BE_NULL, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, high, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING|MAY_BE_NULL, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_where, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, then, OpenCL\\DeviceArray, MAY_BE_ARRAY|MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, else, OpenCL\\DeviceArray, MAY_BE_ARRAY|MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_fma, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, c, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_add, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, OpenCL\\DeviceArray, MAY_BE_ARRAY|MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_sub arginfo_class_OpenCL_DeviceArray_add

#define arginfo_class_OpenCL_DeviceArray_mul arginfo_class_OpenCL_DeviceArray_add

#define arginfo_class_OpenCL_DeviceArray_div arginfo_class_OpenCL_DeviceArray_add

#define arginfo_class_OpenCL_DeviceArray_pow arginfo_class_OpenCL_DeviceArray_add

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_mod, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_floorDiv arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_floorMod arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_and arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_or arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_xor arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_shl arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_shr arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_eq arginfo_class_OpenCL_DeviceArray_add

#define arginfo_class_OpenCL_DeviceArray_ne arginfo_class_OpenCL_DeviceArray_add

#define arginfo_class_OpenCL_DeviceArray_lt arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_le arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_gt arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_ge arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_minimum arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_maximum arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_atan2 arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_atan2pi arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_copysign arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_fdim arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_fmax arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_fmin arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_fmod arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_hypot arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_logAddExp arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_nextAfter arginfo_class_OpenCL_DeviceArray_mod

#define arginfo_class_OpenCL_DeviceArray_remainder arginfo_class_OpenCL_DeviceArray_mod

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_not, 0, 0, OpenCL\\DeviceArray, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_abs arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_real arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_imag arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_conj arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_angle arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_sign arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_isnan arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_isinf arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_isfinite arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_signbit arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_ceil arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_floor arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_rint arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_round arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_trunc arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_cbrt arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_sqrt arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_rsqrt arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_degrees arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_radians arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_erf arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_erfc arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_exp arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_exp2 arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_exp10 arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_expm1 arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_log arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_log2 arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_log10 arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_log1p arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_logb arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_tgamma arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_lgamma arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_sin arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_sinh arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_sinpi arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_asin arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_asinh arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_asinpi arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_cos arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_cosh arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_cospi arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_acos arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_acosh arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_acospi arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_tan arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_tanh arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_tanpi arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_atan arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_atanh arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_atanpi arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_sigmoid arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_gelu arginfo_class_OpenCL_DeviceArray_not

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_softmax, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_logSoftmax arginfo_class_OpenCL_DeviceArray_softmax

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_layerNorm, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, weight, OpenCL\\DeviceArray, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, bias, OpenCL\\DeviceArray, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, epsilon, IS_DOUBLE, 0, "1.0E-5")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_sum, 0, 0, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_STRING)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_prod arginfo_class_OpenCL_DeviceArray_sum

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_mean, 0, 0, OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_var, 0, 0, OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, ddof, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_std arginfo_class_OpenCL_DeviceArray_var

#define arginfo_class_OpenCL_DeviceArray_norm arginfo_class_OpenCL_DeviceArray_mean

#define arginfo_class_OpenCL_DeviceArray_logSumExp arginfo_class_OpenCL_DeviceArray_mean

#define arginfo_class_OpenCL_DeviceArray_median arginfo_class_OpenCL_DeviceArray_mean

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_quantile, 0, 1, OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, q, MAY_BE_DOUBLE|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_min, 0, 0, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_max arginfo_class_OpenCL_DeviceArray_min

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_argmin, 0, 0, OpenCL\\DeviceArray, MAY_BE_LONG)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_argmax arginfo_class_OpenCL_DeviceArray_argmin

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_any, 0, 0, OpenCL\\DeviceArray, MAY_BE_BOOL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_all arginfo_class_OpenCL_DeviceArray_any

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_reduce, 0, 2, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING)
	ZEND_ARG_TYPE_INFO(0, expression, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, identity, IS_MIXED, 0)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_cov, 0, 0, OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, y, OpenCL\\DeviceArray, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rowVar, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, ddof, IS_LONG, 0, "1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_corrcoef, 0, 0, OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, y, OpenCL\\DeviceArray, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rowVar, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_outer, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, b, OpenCL\\DeviceArray, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_tensordot, 0, 1, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING)
	ZEND_ARG_OBJ_INFO(0, b, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, axes, MAY_BE_LONG|MAY_BE_ARRAY, "2")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_fromNpy, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mapped, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_fromNpz, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_fromSafetensors, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mapped, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_fromFile, 0, 3, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_INFO_WITH_DEFAULT_VALUE(0, queue, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_toNpy, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_toSafetensors, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, arrays, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_persistent, 0, 2, OpenCL\\DeviceArray, MAY_BE_ARRAY)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, make, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_forget, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_getStatistics, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_matmul, 0, 1, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING)
	ZEND_ARG_OBJ_INFO(0, b, OpenCL\\DeviceArray, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_dot arginfo_class_OpenCL_DeviceArray_matmul

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_attention, 0, 3, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, query, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, key, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, value, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, mask, OpenCL\\DeviceArray, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, causal, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, scale, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_cumsum arginfo_class_OpenCL_DeviceArray_softmax

#define arginfo_class_OpenCL_DeviceArray_cumprod arginfo_class_OpenCL_DeviceArray_softmax

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_diff, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, n, IS_LONG, 0, "1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_linearRecurrence, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, coefficient, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_scan, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, expression, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, identity, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_sort, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, descending, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_argsort arginfo_class_OpenCL_DeviceArray_sort

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_topK, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, k, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, largest, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_unique arginfo_class_OpenCL_DeviceArray_not

#define arginfo_class_OpenCL_DeviceArray_uniqueCounts arginfo_class_OpenCL_DeviceArray_getStatistics

#define arginfo_class_OpenCL_DeviceArray_uniqueInverse arginfo_class_OpenCL_DeviceArray_getStatistics

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_OpenCL_DeviceArray_searchSorted, 0, 1, OpenCL\\DeviceArray, MAY_BE_LONG)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, OpenCL\\DeviceArray, MAY_BE_ARRAY|MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, side, IS_STRING, 0, "\"left\"")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_isin, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, OpenCL\\DeviceArray, MAY_BE_ARRAY|MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_filter, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, mask, OpenCL\\DeviceArray, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_take, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, indices, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_put, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, indices, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, values, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_scatter, 0, 3, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, indices, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, values, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, reduce, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_takeAlongAxis, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, indices, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_nonzero arginfo_class_OpenCL_DeviceArray_getStatistics

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_bincount, 0, 0, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, weights, OpenCL\\DeviceArray, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, minLength, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_histogram, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, bins, OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_ARRAY, "10")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, range, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_append, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, rows, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_offsetExists, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_offsetGet, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_offsetSet, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_DeviceArray_offsetUnset, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_jsonSerialize arginfo_class_OpenCL_DeviceArray_toArray

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_convolve, 0, 1, OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, kernel, OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mode, IS_STRING, 0, "\"full\"")
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_DeviceArray_correlate arginfo_class_OpenCL_DeviceArray_convolve

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_DeviceArray_resize, 0, 2, OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, height, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, width, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, filter, IS_STRING, 0, "\"bilinear\"")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, alpha, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()


ZEND_METHOD(OpenCL_DeviceArray, __construct);
ZEND_METHOD(OpenCL_DeviceArray, from);
ZEND_METHOD(OpenCL_DeviceArray, fromGd);
ZEND_METHOD(OpenCL_DeviceArray, toGd);
ZEND_METHOD(OpenCL_DeviceArray, zeros);
ZEND_METHOD(OpenCL_DeviceArray, ones);
ZEND_METHOD(OpenCL_DeviceArray, eye);
ZEND_METHOD(OpenCL_DeviceArray, meshgrid);
ZEND_METHOD(OpenCL_DeviceArray, full);
ZEND_METHOD(OpenCL_DeviceArray, complex);
ZEND_METHOD(OpenCL_DeviceArray, arange);
ZEND_METHOD(OpenCL_DeviceArray, linspace);
ZEND_METHOD(OpenCL_DeviceArray, uniform);
ZEND_METHOD(OpenCL_DeviceArray, normal);
ZEND_METHOD(OpenCL_DeviceArray, integers);
ZEND_METHOD(OpenCL_DeviceArray, permutation);
ZEND_METHOD(OpenCL_DeviceArray, map);
ZEND_METHOD(OpenCL_DeviceArray, concatenate);
ZEND_METHOD(OpenCL_DeviceArray, stack);
ZEND_METHOD(OpenCL_DeviceArray, toArray);
ZEND_METHOD(OpenCL_DeviceArray, toHost);
ZEND_METHOD(OpenCL_DeviceArray, to);
ZEND_METHOD(OpenCL_DeviceArray, compute);
ZEND_METHOD(OpenCL_DeviceArray, computeAll);
ZEND_METHOD(OpenCL_DeviceArray, event);
ZEND_METHOD(OpenCL_DeviceArray, reshape);
ZEND_METHOD(OpenCL_DeviceArray, transpose);
ZEND_METHOD(OpenCL_DeviceArray, slice);
ZEND_METHOD(OpenCL_DeviceArray, broadcastTo);
ZEND_METHOD(OpenCL_DeviceArray, expandDims);
ZEND_METHOD(OpenCL_DeviceArray, squeeze);
ZEND_METHOD(OpenCL_DeviceArray, flip);
ZEND_METHOD(OpenCL_DeviceArray, moveAxis);
ZEND_METHOD(OpenCL_DeviceArray, diagonal);
ZEND_METHOD(OpenCL_DeviceArray, slidingWindow);
ZEND_METHOD(OpenCL_DeviceArray, split);
ZEND_METHOD(OpenCL_DeviceArray, roll);
ZEND_METHOD(OpenCL_DeviceArray, tile);
ZEND_METHOD(OpenCL_DeviceArray, repeat);
ZEND_METHOD(OpenCL_DeviceArray, pad);
ZEND_METHOD(OpenCL_DeviceArray, tril);
ZEND_METHOD(OpenCL_DeviceArray, triu);
ZEND_METHOD(OpenCL_DeviceArray, astype);
ZEND_METHOD(OpenCL_DeviceArray, clip);
ZEND_METHOD(OpenCL_DeviceArray, where);
ZEND_METHOD(OpenCL_DeviceArray, fma);
ZEND_METHOD(OpenCL_DeviceArray, add);
ZEND_METHOD(OpenCL_DeviceArray, sub);
ZEND_METHOD(OpenCL_DeviceArray, mul);
ZEND_METHOD(OpenCL_DeviceArray, div);
ZEND_METHOD(OpenCL_DeviceArray, pow);
ZEND_METHOD(OpenCL_DeviceArray, mod);
ZEND_METHOD(OpenCL_DeviceArray, floorDiv);
ZEND_METHOD(OpenCL_DeviceArray, floorMod);
ZEND_METHOD(OpenCL_DeviceArray, and);
ZEND_METHOD(OpenCL_DeviceArray, or);
ZEND_METHOD(OpenCL_DeviceArray, xor);
ZEND_METHOD(OpenCL_DeviceArray, shl);
ZEND_METHOD(OpenCL_DeviceArray, shr);
ZEND_METHOD(OpenCL_DeviceArray, eq);
ZEND_METHOD(OpenCL_DeviceArray, ne);
ZEND_METHOD(OpenCL_DeviceArray, lt);
ZEND_METHOD(OpenCL_DeviceArray, le);
ZEND_METHOD(OpenCL_DeviceArray, gt);
ZEND_METHOD(OpenCL_DeviceArray, ge);
ZEND_METHOD(OpenCL_DeviceArray, minimum);
ZEND_METHOD(OpenCL_DeviceArray, maximum);
ZEND_METHOD(OpenCL_DeviceArray, atan2);
ZEND_METHOD(OpenCL_DeviceArray, atan2pi);
ZEND_METHOD(OpenCL_DeviceArray, copysign);
ZEND_METHOD(OpenCL_DeviceArray, fdim);
ZEND_METHOD(OpenCL_DeviceArray, fmax);
ZEND_METHOD(OpenCL_DeviceArray, fmin);
ZEND_METHOD(OpenCL_DeviceArray, fmod);
ZEND_METHOD(OpenCL_DeviceArray, hypot);
ZEND_METHOD(OpenCL_DeviceArray, logAddExp);
ZEND_METHOD(OpenCL_DeviceArray, nextAfter);
ZEND_METHOD(OpenCL_DeviceArray, remainder);
ZEND_METHOD(OpenCL_DeviceArray, not);
ZEND_METHOD(OpenCL_DeviceArray, abs);
ZEND_METHOD(OpenCL_DeviceArray, real);
ZEND_METHOD(OpenCL_DeviceArray, imag);
ZEND_METHOD(OpenCL_DeviceArray, conj);
ZEND_METHOD(OpenCL_DeviceArray, angle);
ZEND_METHOD(OpenCL_DeviceArray, sign);
ZEND_METHOD(OpenCL_DeviceArray, isnan);
ZEND_METHOD(OpenCL_DeviceArray, isinf);
ZEND_METHOD(OpenCL_DeviceArray, isfinite);
ZEND_METHOD(OpenCL_DeviceArray, signbit);
ZEND_METHOD(OpenCL_DeviceArray, ceil);
ZEND_METHOD(OpenCL_DeviceArray, floor);
ZEND_METHOD(OpenCL_DeviceArray, rint);
ZEND_METHOD(OpenCL_DeviceArray, round);
ZEND_METHOD(OpenCL_DeviceArray, trunc);
ZEND_METHOD(OpenCL_DeviceArray, cbrt);
ZEND_METHOD(OpenCL_DeviceArray, sqrt);
ZEND_METHOD(OpenCL_DeviceArray, rsqrt);
ZEND_METHOD(OpenCL_DeviceArray, degrees);
ZEND_METHOD(OpenCL_DeviceArray, radians);
ZEND_METHOD(OpenCL_DeviceArray, erf);
ZEND_METHOD(OpenCL_DeviceArray, erfc);
ZEND_METHOD(OpenCL_DeviceArray, exp);
ZEND_METHOD(OpenCL_DeviceArray, exp2);
ZEND_METHOD(OpenCL_DeviceArray, exp10);
ZEND_METHOD(OpenCL_DeviceArray, expm1);
ZEND_METHOD(OpenCL_DeviceArray, log);
ZEND_METHOD(OpenCL_DeviceArray, log2);
ZEND_METHOD(OpenCL_DeviceArray, log10);
ZEND_METHOD(OpenCL_DeviceArray, log1p);
ZEND_METHOD(OpenCL_DeviceArray, logb);
ZEND_METHOD(OpenCL_DeviceArray, tgamma);
ZEND_METHOD(OpenCL_DeviceArray, lgamma);
ZEND_METHOD(OpenCL_DeviceArray, sin);
ZEND_METHOD(OpenCL_DeviceArray, sinh);
ZEND_METHOD(OpenCL_DeviceArray, sinpi);
ZEND_METHOD(OpenCL_DeviceArray, asin);
ZEND_METHOD(OpenCL_DeviceArray, asinh);
ZEND_METHOD(OpenCL_DeviceArray, asinpi);
ZEND_METHOD(OpenCL_DeviceArray, cos);
ZEND_METHOD(OpenCL_DeviceArray, cosh);
ZEND_METHOD(OpenCL_DeviceArray, cospi);
ZEND_METHOD(OpenCL_DeviceArray, acos);
ZEND_METHOD(OpenCL_DeviceArray, acosh);
ZEND_METHOD(OpenCL_DeviceArray, acospi);
ZEND_METHOD(OpenCL_DeviceArray, tan);
ZEND_METHOD(OpenCL_DeviceArray, tanh);
ZEND_METHOD(OpenCL_DeviceArray, tanpi);
ZEND_METHOD(OpenCL_DeviceArray, atan);
ZEND_METHOD(OpenCL_DeviceArray, atanh);
ZEND_METHOD(OpenCL_DeviceArray, atanpi);
ZEND_METHOD(OpenCL_DeviceArray, sigmoid);
ZEND_METHOD(OpenCL_DeviceArray, gelu);
ZEND_METHOD(OpenCL_DeviceArray, softmax);
ZEND_METHOD(OpenCL_DeviceArray, logSoftmax);
ZEND_METHOD(OpenCL_DeviceArray, layerNorm);
ZEND_METHOD(OpenCL_DeviceArray, sum);
ZEND_METHOD(OpenCL_DeviceArray, prod);
ZEND_METHOD(OpenCL_DeviceArray, mean);
ZEND_METHOD(OpenCL_DeviceArray, var);
ZEND_METHOD(OpenCL_DeviceArray, std);
ZEND_METHOD(OpenCL_DeviceArray, norm);
ZEND_METHOD(OpenCL_DeviceArray, logSumExp);
ZEND_METHOD(OpenCL_DeviceArray, median);
ZEND_METHOD(OpenCL_DeviceArray, quantile);
ZEND_METHOD(OpenCL_DeviceArray, min);
ZEND_METHOD(OpenCL_DeviceArray, max);
ZEND_METHOD(OpenCL_DeviceArray, argmin);
ZEND_METHOD(OpenCL_DeviceArray, argmax);
ZEND_METHOD(OpenCL_DeviceArray, any);
ZEND_METHOD(OpenCL_DeviceArray, all);
ZEND_METHOD(OpenCL_DeviceArray, reduce);
ZEND_METHOD(OpenCL_DeviceArray, cov);
ZEND_METHOD(OpenCL_DeviceArray, corrcoef);
ZEND_METHOD(OpenCL_DeviceArray, outer);
ZEND_METHOD(OpenCL_DeviceArray, tensordot);
ZEND_METHOD(OpenCL_DeviceArray, fromNpy);
ZEND_METHOD(OpenCL_DeviceArray, fromNpz);
ZEND_METHOD(OpenCL_DeviceArray, fromSafetensors);
ZEND_METHOD(OpenCL_DeviceArray, fromFile);
ZEND_METHOD(OpenCL_DeviceArray, toNpy);
ZEND_METHOD(OpenCL_DeviceArray, toSafetensors);
ZEND_METHOD(OpenCL_DeviceArray, persistent);
ZEND_METHOD(OpenCL_DeviceArray, forget);
ZEND_METHOD(OpenCL_DeviceArray, getStatistics);
ZEND_METHOD(OpenCL_DeviceArray, matmul);
ZEND_METHOD(OpenCL_DeviceArray, dot);
ZEND_METHOD(OpenCL_DeviceArray, attention);
ZEND_METHOD(OpenCL_DeviceArray, cumsum);
ZEND_METHOD(OpenCL_DeviceArray, cumprod);
ZEND_METHOD(OpenCL_DeviceArray, diff);
ZEND_METHOD(OpenCL_DeviceArray, linearRecurrence);
ZEND_METHOD(OpenCL_DeviceArray, scan);
ZEND_METHOD(OpenCL_DeviceArray, sort);
ZEND_METHOD(OpenCL_DeviceArray, argsort);
ZEND_METHOD(OpenCL_DeviceArray, topK);
ZEND_METHOD(OpenCL_DeviceArray, unique);
ZEND_METHOD(OpenCL_DeviceArray, uniqueCounts);
ZEND_METHOD(OpenCL_DeviceArray, uniqueInverse);
ZEND_METHOD(OpenCL_DeviceArray, searchSorted);
ZEND_METHOD(OpenCL_DeviceArray, isin);
ZEND_METHOD(OpenCL_DeviceArray, filter);
ZEND_METHOD(OpenCL_DeviceArray, take);
ZEND_METHOD(OpenCL_DeviceArray, put);
ZEND_METHOD(OpenCL_DeviceArray, scatter);
ZEND_METHOD(OpenCL_DeviceArray, takeAlongAxis);
ZEND_METHOD(OpenCL_DeviceArray, nonzero);
ZEND_METHOD(OpenCL_DeviceArray, bincount);
ZEND_METHOD(OpenCL_DeviceArray, histogram);
ZEND_METHOD(OpenCL_DeviceArray, append);
ZEND_METHOD(OpenCL_DeviceArray, count);
ZEND_METHOD(OpenCL_DeviceArray, getIterator);
ZEND_METHOD(OpenCL_DeviceArray, offsetExists);
ZEND_METHOD(OpenCL_DeviceArray, offsetGet);
ZEND_METHOD(OpenCL_DeviceArray, offsetSet);
ZEND_METHOD(OpenCL_DeviceArray, offsetUnset);
ZEND_METHOD(OpenCL_DeviceArray, convolve);
ZEND_METHOD(OpenCL_DeviceArray, correlate);
ZEND_METHOD(OpenCL_DeviceArray, resize);


static const zend_function_entry class_OpenCL_DeviceArray_methods[] = {
	ZEND_ME(OpenCL_DeviceArray, __construct, arginfo_class_OpenCL_DeviceArray___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(OpenCL_DeviceArray, from, arginfo_class_OpenCL_DeviceArray_from, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, fromGd, arginfo_class_OpenCL_DeviceArray_fromGd, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, toGd, arginfo_class_OpenCL_DeviceArray_toGd, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, zeros, arginfo_class_OpenCL_DeviceArray_zeros, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, ones, arginfo_class_OpenCL_DeviceArray_ones, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, eye, arginfo_class_OpenCL_DeviceArray_eye, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, meshgrid, arginfo_class_OpenCL_DeviceArray_meshgrid, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, full, arginfo_class_OpenCL_DeviceArray_full, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, complex, arginfo_class_OpenCL_DeviceArray_complex, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, arange, arginfo_class_OpenCL_DeviceArray_arange, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, linspace, arginfo_class_OpenCL_DeviceArray_linspace, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, uniform, arginfo_class_OpenCL_DeviceArray_uniform, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, normal, arginfo_class_OpenCL_DeviceArray_normal, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, integers, arginfo_class_OpenCL_DeviceArray_integers, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, permutation, arginfo_class_OpenCL_DeviceArray_permutation, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, map, arginfo_class_OpenCL_DeviceArray_map, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, concatenate, arginfo_class_OpenCL_DeviceArray_concatenate, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, stack, arginfo_class_OpenCL_DeviceArray_stack, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, toArray, arginfo_class_OpenCL_DeviceArray_toArray, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, toHost, arginfo_class_OpenCL_DeviceArray_toHost, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, to, arginfo_class_OpenCL_DeviceArray_to, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, compute, arginfo_class_OpenCL_DeviceArray_compute, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, computeAll, arginfo_class_OpenCL_DeviceArray_computeAll, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, event, arginfo_class_OpenCL_DeviceArray_event, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, reshape, arginfo_class_OpenCL_DeviceArray_reshape, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, transpose, arginfo_class_OpenCL_DeviceArray_transpose, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, slice, arginfo_class_OpenCL_DeviceArray_slice, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, broadcastTo, arginfo_class_OpenCL_DeviceArray_broadcastTo, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, expandDims, arginfo_class_OpenCL_DeviceArray_expandDims, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, squeeze, arginfo_class_OpenCL_DeviceArray_squeeze, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, flip, arginfo_class_OpenCL_DeviceArray_flip, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, moveAxis, arginfo_class_OpenCL_DeviceArray_moveAxis, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, diagonal, arginfo_class_OpenCL_DeviceArray_diagonal, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, slidingWindow, arginfo_class_OpenCL_DeviceArray_slidingWindow, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, split, arginfo_class_OpenCL_DeviceArray_split, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, roll, arginfo_class_OpenCL_DeviceArray_roll, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, tile, arginfo_class_OpenCL_DeviceArray_tile, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, repeat, arginfo_class_OpenCL_DeviceArray_repeat, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, pad, arginfo_class_OpenCL_DeviceArray_pad, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, tril, arginfo_class_OpenCL_DeviceArray_tril, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, triu, arginfo_class_OpenCL_DeviceArray_triu, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, astype, arginfo_class_OpenCL_DeviceArray_astype, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, clip, arginfo_class_OpenCL_DeviceArray_clip, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, where, arginfo_class_OpenCL_DeviceArray_where, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, fma, arginfo_class_OpenCL_DeviceArray_fma, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, add, arginfo_class_OpenCL_DeviceArray_add, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sub, arginfo_class_OpenCL_DeviceArray_sub, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, mul, arginfo_class_OpenCL_DeviceArray_mul, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, div, arginfo_class_OpenCL_DeviceArray_div, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, pow, arginfo_class_OpenCL_DeviceArray_pow, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, mod, arginfo_class_OpenCL_DeviceArray_mod, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, floorDiv, arginfo_class_OpenCL_DeviceArray_floorDiv, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, floorMod, arginfo_class_OpenCL_DeviceArray_floorMod, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, and, arginfo_class_OpenCL_DeviceArray_and, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, or, arginfo_class_OpenCL_DeviceArray_or, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, xor, arginfo_class_OpenCL_DeviceArray_xor, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, shl, arginfo_class_OpenCL_DeviceArray_shl, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, shr, arginfo_class_OpenCL_DeviceArray_shr, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, eq, arginfo_class_OpenCL_DeviceArray_eq, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, ne, arginfo_class_OpenCL_DeviceArray_ne, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, lt, arginfo_class_OpenCL_DeviceArray_lt, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, le, arginfo_class_OpenCL_DeviceArray_le, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, gt, arginfo_class_OpenCL_DeviceArray_gt, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, ge, arginfo_class_OpenCL_DeviceArray_ge, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, minimum, arginfo_class_OpenCL_DeviceArray_minimum, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, maximum, arginfo_class_OpenCL_DeviceArray_maximum, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, atan2, arginfo_class_OpenCL_DeviceArray_atan2, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, atan2pi, arginfo_class_OpenCL_DeviceArray_atan2pi, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, copysign, arginfo_class_OpenCL_DeviceArray_copysign, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, fdim, arginfo_class_OpenCL_DeviceArray_fdim, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, fmax, arginfo_class_OpenCL_DeviceArray_fmax, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, fmin, arginfo_class_OpenCL_DeviceArray_fmin, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, fmod, arginfo_class_OpenCL_DeviceArray_fmod, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, hypot, arginfo_class_OpenCL_DeviceArray_hypot, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, logAddExp, arginfo_class_OpenCL_DeviceArray_logAddExp, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, nextAfter, arginfo_class_OpenCL_DeviceArray_nextAfter, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, remainder, arginfo_class_OpenCL_DeviceArray_remainder, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, not, arginfo_class_OpenCL_DeviceArray_not, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, abs, arginfo_class_OpenCL_DeviceArray_abs, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, real, arginfo_class_OpenCL_DeviceArray_real, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, imag, arginfo_class_OpenCL_DeviceArray_imag, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, conj, arginfo_class_OpenCL_DeviceArray_conj, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, angle, arginfo_class_OpenCL_DeviceArray_angle, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sign, arginfo_class_OpenCL_DeviceArray_sign, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, isnan, arginfo_class_OpenCL_DeviceArray_isnan, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, isinf, arginfo_class_OpenCL_DeviceArray_isinf, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, isfinite, arginfo_class_OpenCL_DeviceArray_isfinite, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, signbit, arginfo_class_OpenCL_DeviceArray_signbit, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, ceil, arginfo_class_OpenCL_DeviceArray_ceil, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, floor, arginfo_class_OpenCL_DeviceArray_floor, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, rint, arginfo_class_OpenCL_DeviceArray_rint, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, round, arginfo_class_OpenCL_DeviceArray_round, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, trunc, arginfo_class_OpenCL_DeviceArray_trunc, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, cbrt, arginfo_class_OpenCL_DeviceArray_cbrt, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sqrt, arginfo_class_OpenCL_DeviceArray_sqrt, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, rsqrt, arginfo_class_OpenCL_DeviceArray_rsqrt, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, degrees, arginfo_class_OpenCL_DeviceArray_degrees, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, radians, arginfo_class_OpenCL_DeviceArray_radians, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, erf, arginfo_class_OpenCL_DeviceArray_erf, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, erfc, arginfo_class_OpenCL_DeviceArray_erfc, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, exp, arginfo_class_OpenCL_DeviceArray_exp, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, exp2, arginfo_class_OpenCL_DeviceArray_exp2, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, exp10, arginfo_class_OpenCL_DeviceArray_exp10, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, expm1, arginfo_class_OpenCL_DeviceArray_expm1, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, log, arginfo_class_OpenCL_DeviceArray_log, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, log2, arginfo_class_OpenCL_DeviceArray_log2, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, log10, arginfo_class_OpenCL_DeviceArray_log10, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, log1p, arginfo_class_OpenCL_DeviceArray_log1p, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, logb, arginfo_class_OpenCL_DeviceArray_logb, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, tgamma, arginfo_class_OpenCL_DeviceArray_tgamma, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, lgamma, arginfo_class_OpenCL_DeviceArray_lgamma, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sin, arginfo_class_OpenCL_DeviceArray_sin, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sinh, arginfo_class_OpenCL_DeviceArray_sinh, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sinpi, arginfo_class_OpenCL_DeviceArray_sinpi, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, asin, arginfo_class_OpenCL_DeviceArray_asin, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, asinh, arginfo_class_OpenCL_DeviceArray_asinh, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, asinpi, arginfo_class_OpenCL_DeviceArray_asinpi, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, cos, arginfo_class_OpenCL_DeviceArray_cos, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, cosh, arginfo_class_OpenCL_DeviceArray_cosh, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, cospi, arginfo_class_OpenCL_DeviceArray_cospi, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, acos, arginfo_class_OpenCL_DeviceArray_acos, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, acosh, arginfo_class_OpenCL_DeviceArray_acosh, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, acospi, arginfo_class_OpenCL_DeviceArray_acospi, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, tan, arginfo_class_OpenCL_DeviceArray_tan, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, tanh, arginfo_class_OpenCL_DeviceArray_tanh, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, tanpi, arginfo_class_OpenCL_DeviceArray_tanpi, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, atan, arginfo_class_OpenCL_DeviceArray_atan, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, atanh, arginfo_class_OpenCL_DeviceArray_atanh, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, atanpi, arginfo_class_OpenCL_DeviceArray_atanpi, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sigmoid, arginfo_class_OpenCL_DeviceArray_sigmoid, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, gelu, arginfo_class_OpenCL_DeviceArray_gelu, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, softmax, arginfo_class_OpenCL_DeviceArray_softmax, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, logSoftmax, arginfo_class_OpenCL_DeviceArray_logSoftmax, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, layerNorm, arginfo_class_OpenCL_DeviceArray_layerNorm, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sum, arginfo_class_OpenCL_DeviceArray_sum, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, prod, arginfo_class_OpenCL_DeviceArray_prod, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, mean, arginfo_class_OpenCL_DeviceArray_mean, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, var, arginfo_class_OpenCL_DeviceArray_var, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, std, arginfo_class_OpenCL_DeviceArray_std, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, norm, arginfo_class_OpenCL_DeviceArray_norm, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, logSumExp, arginfo_class_OpenCL_DeviceArray_logSumExp, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, median, arginfo_class_OpenCL_DeviceArray_median, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, quantile, arginfo_class_OpenCL_DeviceArray_quantile, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, min, arginfo_class_OpenCL_DeviceArray_min, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, max, arginfo_class_OpenCL_DeviceArray_max, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, argmin, arginfo_class_OpenCL_DeviceArray_argmin, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, argmax, arginfo_class_OpenCL_DeviceArray_argmax, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, any, arginfo_class_OpenCL_DeviceArray_any, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, all, arginfo_class_OpenCL_DeviceArray_all, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, reduce, arginfo_class_OpenCL_DeviceArray_reduce, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, cov, arginfo_class_OpenCL_DeviceArray_cov, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, corrcoef, arginfo_class_OpenCL_DeviceArray_corrcoef, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, outer, arginfo_class_OpenCL_DeviceArray_outer, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, tensordot, arginfo_class_OpenCL_DeviceArray_tensordot, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, fromNpy, arginfo_class_OpenCL_DeviceArray_fromNpy, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, fromNpz, arginfo_class_OpenCL_DeviceArray_fromNpz, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, fromSafetensors, arginfo_class_OpenCL_DeviceArray_fromSafetensors, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, fromFile, arginfo_class_OpenCL_DeviceArray_fromFile, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, toNpy, arginfo_class_OpenCL_DeviceArray_toNpy, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, toSafetensors, arginfo_class_OpenCL_DeviceArray_toSafetensors, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, persistent, arginfo_class_OpenCL_DeviceArray_persistent, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, forget, arginfo_class_OpenCL_DeviceArray_forget, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, getStatistics, arginfo_class_OpenCL_DeviceArray_getStatistics, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, matmul, arginfo_class_OpenCL_DeviceArray_matmul, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, dot, arginfo_class_OpenCL_DeviceArray_dot, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, attention, arginfo_class_OpenCL_DeviceArray_attention, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_DeviceArray, cumsum, arginfo_class_OpenCL_DeviceArray_cumsum, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, cumprod, arginfo_class_OpenCL_DeviceArray_cumprod, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, diff, arginfo_class_OpenCL_DeviceArray_diff, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, linearRecurrence, arginfo_class_OpenCL_DeviceArray_linearRecurrence, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, scan, arginfo_class_OpenCL_DeviceArray_scan, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, sort, arginfo_class_OpenCL_DeviceArray_sort, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, argsort, arginfo_class_OpenCL_DeviceArray_argsort, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, topK, arginfo_class_OpenCL_DeviceArray_topK, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, unique, arginfo_class_OpenCL_DeviceArray_unique, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, uniqueCounts, arginfo_class_OpenCL_DeviceArray_uniqueCounts, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, uniqueInverse, arginfo_class_OpenCL_DeviceArray_uniqueInverse, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, searchSorted, arginfo_class_OpenCL_DeviceArray_searchSorted, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, isin, arginfo_class_OpenCL_DeviceArray_isin, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, filter, arginfo_class_OpenCL_DeviceArray_filter, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, take, arginfo_class_OpenCL_DeviceArray_take, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, put, arginfo_class_OpenCL_DeviceArray_put, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, scatter, arginfo_class_OpenCL_DeviceArray_scatter, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, takeAlongAxis, arginfo_class_OpenCL_DeviceArray_takeAlongAxis, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, nonzero, arginfo_class_OpenCL_DeviceArray_nonzero, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, bincount, arginfo_class_OpenCL_DeviceArray_bincount, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, histogram, arginfo_class_OpenCL_DeviceArray_histogram, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, append, arginfo_class_OpenCL_DeviceArray_append, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, count, arginfo_class_OpenCL_DeviceArray_count, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, getIterator, arginfo_class_OpenCL_DeviceArray_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, offsetExists, arginfo_class_OpenCL_DeviceArray_offsetExists, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, offsetGet, arginfo_class_OpenCL_DeviceArray_offsetGet, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, offsetSet, arginfo_class_OpenCL_DeviceArray_offsetSet, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, offsetUnset, arginfo_class_OpenCL_DeviceArray_offsetUnset, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(OpenCL_DeviceArray, jsonSerialize, toArray, arginfo_class_OpenCL_DeviceArray_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, convolve, arginfo_class_OpenCL_DeviceArray_convolve, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, correlate, arginfo_class_OpenCL_DeviceArray_correlate, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_DeviceArray, resize, arginfo_class_OpenCL_DeviceArray_resize, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_OpenCL_DeviceArray(zend_class_entry *class_entry_ArrayAccess, zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "DeviceArray", class_OpenCL_DeviceArray_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 4, class_entry_ArrayAccess, class_entry_Countable, class_entry_IteratorAggregate, class_entry_JsonSerializable);

	zval property_shape_default_value;
	ZVAL_UNDEF(&property_shape_default_value);
	zend_string *property_shape_name = zend_string_init("shape", sizeof("shape") - 1, 1);
	zend_declare_typed_property(class_entry, property_shape_name, &property_shape_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ARRAY));
	zend_string_release(property_shape_name);

	zval property_ndim_default_value;
	ZVAL_UNDEF(&property_ndim_default_value);
	zend_string *property_ndim_name = zend_string_init("ndim", sizeof("ndim") - 1, 1);
	zend_declare_typed_property(class_entry, property_ndim_name, &property_ndim_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_ndim_name);

	zval property_size_default_value;
	ZVAL_UNDEF(&property_size_default_value);
	zend_string *property_size_name = zend_string_init("size", sizeof("size") - 1, 1);
	zend_declare_typed_property(class_entry, property_size_name, &property_size_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_size_name);

	zval property_type_default_value;
	ZVAL_UNDEF(&property_type_default_value);
	zend_string *property_type_name = zend_string_init("type", sizeof("type") - 1, 1);
	zend_declare_typed_property(class_entry, property_type_name, &property_type_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_type_name);

	zval property_queue_default_value;
	ZVAL_UNDEF(&property_queue_default_value);
	zend_string *property_queue_name = zend_string_init("queue", sizeof("queue") - 1, 1);
	zend_declare_typed_property(class_entry, property_queue_name, &property_queue_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_ANY));
	zend_string_release(property_queue_name);

	return class_entry;
}
