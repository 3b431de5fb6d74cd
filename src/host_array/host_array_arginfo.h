/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: bb5a280de3c3331a8b4d244932266de1e04d078e */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_OpenCL_HostArray___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, length, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_from, 0, 2, OpenCL\\HostArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Traversable, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_fromBytes, 0, 2, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_STRING, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_pinned, 0, 3, OpenCL\\HostArray, 0)
	ZEND_ARG_INFO(0, context)
	ZEND_ARG_TYPE_INFO(0, length, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_fromGd, 0, 1, OpenCL\\HostArray, 0)
	ZEND_ARG_OBJ_INFO(0, image, GdImage, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_sizeOf, 0, 1, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_toArray, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_toBytes, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_toGd, 0, 1, GdImage, 0)
	ZEND_ARG_TYPE_INFO(0, width, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_fill, 0, 1, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_subarray, 0, 1, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_view, 0, 1, OpenCL\\HostArray, 0)
	ZEND_ARG_TYPE_MASK(0, type, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_OpenCL_HostArray_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_HostArray_jsonSerialize arginfo_class_OpenCL_HostArray_toArray

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_offsetExists, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_offsetGet, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_offsetSet, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray_offsetUnset, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_OpenCL_HostArray___serialize arginfo_class_OpenCL_HostArray_toArray

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_OpenCL_HostArray___unserialize, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(OpenCL_HostArray, __construct);
ZEND_METHOD(OpenCL_HostArray, from);
ZEND_METHOD(OpenCL_HostArray, fromBytes);
ZEND_METHOD(OpenCL_HostArray, pinned);
ZEND_METHOD(OpenCL_HostArray, fromGd);
ZEND_METHOD(OpenCL_HostArray, sizeOf);
ZEND_METHOD(OpenCL_HostArray, toArray);
ZEND_METHOD(OpenCL_HostArray, toBytes);
ZEND_METHOD(OpenCL_HostArray, toGd);
ZEND_METHOD(OpenCL_HostArray, fill);
ZEND_METHOD(OpenCL_HostArray, subarray);
ZEND_METHOD(OpenCL_HostArray, view);
ZEND_METHOD(OpenCL_HostArray, count);
ZEND_METHOD(OpenCL_HostArray, getIterator);
ZEND_METHOD(OpenCL_HostArray, offsetExists);
ZEND_METHOD(OpenCL_HostArray, offsetGet);
ZEND_METHOD(OpenCL_HostArray, offsetSet);
ZEND_METHOD(OpenCL_HostArray, offsetUnset);
ZEND_METHOD(OpenCL_HostArray, __serialize);
ZEND_METHOD(OpenCL_HostArray, __unserialize);


static const zend_function_entry class_OpenCL_HostArray_methods[] = {
	ZEND_ME(OpenCL_HostArray, __construct, arginfo_class_OpenCL_HostArray___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, from, arginfo_class_OpenCL_HostArray_from, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_HostArray, fromBytes, arginfo_class_OpenCL_HostArray_fromBytes, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_HostArray, pinned, arginfo_class_OpenCL_HostArray_pinned, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_HostArray, fromGd, arginfo_class_OpenCL_HostArray_fromGd, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_HostArray, sizeOf, arginfo_class_OpenCL_HostArray_sizeOf, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(OpenCL_HostArray, toArray, arginfo_class_OpenCL_HostArray_toArray, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, toBytes, arginfo_class_OpenCL_HostArray_toBytes, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, toGd, arginfo_class_OpenCL_HostArray_toGd, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, fill, arginfo_class_OpenCL_HostArray_fill, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, subarray, arginfo_class_OpenCL_HostArray_subarray, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, view, arginfo_class_OpenCL_HostArray_view, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, count, arginfo_class_OpenCL_HostArray_count, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, getIterator, arginfo_class_OpenCL_HostArray_getIterator, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(OpenCL_HostArray, jsonSerialize, toArray, arginfo_class_OpenCL_HostArray_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, offsetExists, arginfo_class_OpenCL_HostArray_offsetExists, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, offsetGet, arginfo_class_OpenCL_HostArray_offsetGet, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, offsetSet, arginfo_class_OpenCL_HostArray_offsetSet, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, offsetUnset, arginfo_class_OpenCL_HostArray_offsetUnset, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, __serialize, arginfo_class_OpenCL_HostArray___serialize, ZEND_ACC_PUBLIC)
	ZEND_ME(OpenCL_HostArray, __unserialize, arginfo_class_OpenCL_HostArray___unserialize, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_OpenCL_HostArray(zend_class_entry *class_entry_ArrayAccess, zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "OpenCL", "HostArray", class_OpenCL_HostArray_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES;
	zend_class_implements(class_entry, 4, class_entry_ArrayAccess, class_entry_Countable, class_entry_IteratorAggregate, class_entry_JsonSerializable);

	zval property_type_default_value;
	ZVAL_UNDEF(&property_type_default_value);
	zend_string *property_type_name = zend_string_init("type", sizeof("type") - 1, 1);
	zend_declare_typed_property(class_entry, property_type_name, &property_type_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING|MAY_BE_ARRAY));
	zend_string_release(property_type_name);

	zval property_byteSize_default_value;
	ZVAL_UNDEF(&property_byteSize_default_value);
	zend_string *property_byteSize_name = zend_string_init("byteSize", sizeof("byteSize") - 1, 1);
	zend_declare_typed_property(class_entry, property_byteSize_name, &property_byteSize_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_LONG));
	zend_string_release(property_byteSize_name);

	return class_entry;
}
