#include "runtime/program/ptx.h"
#include "runtime/driver/get_info.h"

/* The compiler's own read-only data: the tables of math functions, and the formats of printf() */
static const char *const compiler_symbols[] = {" __cudart_", " __internal_", " $str", " _$_str"};

static bool is_variable_declaration(const char *line)
{
	const char *state_space = strstr(line, ".global ");
	bool is_variable = line[0] == '.' && state_space != NULL;

	for (size_t i = 0; is_variable && i < OCL_COUNT(compiler_symbols); i++) {
		is_variable = strstr(state_space, compiler_symbols[i]) == NULL;
	}
	return is_variable;
}

bool ocl_ptx_may_have_variables(cl_program program)
{
	zend_string *text = ocl_driver_get_binary(program);
	bool has_variables = false;
	char *position;

	if (text == NULL) {
		return true;
	}
	for (char *line = php_strtok_r(ZSTR_VAL(text), "\n", &position); line != NULL && !has_variables;
		 line = php_strtok_r(NULL, "\n", &position)) {
		has_variables = is_variable_declaration(line);
	}
	zend_string_release(text);
	return has_variables;
}
