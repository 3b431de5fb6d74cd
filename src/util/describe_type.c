#include "util/describe_type.h"

zend_string *ocl_describe_type(const zval *value)
{
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_RESOURCE) {
		const char *type = zend_rsrc_list_get_rsrc_type(Z_RES_P(value));

		return zend_strpprintf(0, "%s resource", type != NULL ? type : "released");
	}
	return zend_strpprintf(
		0, "%s", Z_TYPE_P(value) == IS_OBJECT ? ZSTR_VAL(Z_OBJCE_P(value)->name) : zend_zval_type_name(value));
}
