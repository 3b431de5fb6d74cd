/* Records: the forms in which database drivers return a row, and their conversion to an array of its columns. */

#ifndef OCL_TYPES_RECORD_H
#define OCL_TYPES_RECORD_H

#include "util/base.h"

typedef enum {
	OCL_RECORD_PLAIN, /* needs no conversion, or has none */
	OCL_RECORD_DOUBLED, /* each column under its name and under its index, as from PDO::FETCH_BOTH or MYSQLI_BOTH */
	OCL_RECORD_OBJECT, /* a PDORow, a stdClass or an object of the script, whose public properties are the columns */
} ocl_record_kind;

ocl_record_kind ocl_record_classify(const zval *value);

/* Sets `columns` to a new array by column name if `value` is a record of `kind`, and to a copy of `value` otherwise.
 * An object's handler can run PHP code. */
void ocl_record_get_columns(zval *columns, zval *value, ocl_record_kind kind);

#endif
