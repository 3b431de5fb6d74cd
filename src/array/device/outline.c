#include "array/device/outline.h"

#include "zend_smart_str.h"

#define DECLARATION "KERNEL void run("
#define WHITESPACE " \t\n"
#define MACRO_SUFFIX "_PARAMETERS"

extern const char ocl_kernel_source_outline_prelude[];

/* A helper function that precedes these macros calls the built-ins, which is correct but makes the driver inline it */
static const char body_format[] =
	"#define get_group_id(dimension) outlined_group_id\n"
	"#define get_global_id(dimension) outlined_group_id\n"
	"#define get_num_groups(dimension) outlined_group_count\n"
	"static __attribute__((noinline)) void run_outlined(size_t outlined_group_id, size_t outlined_group_count, %s\n";

static const char kernel_format[] = "#undef get_group_id\n#undef get_num_groups\n"
									"kernel void run(%.*s)\n{\n\trun_outlined(get_group_id(0), get_num_groups(0)";

static bool is_parameter_macro(const char *word, size_t length)
{
	return length > strlen(MACRO_SUFFIX) && strncmp(word + length - strlen(MACRO_SUFFIX), ZEND_STRL(MACRO_SUFFIX)) == 0;
}

/* Returns false if `source` does not define the macro. */
static bool append_argument_macro(smart_str *output, const char *word, size_t length, const char *source)
{
	zend_string *name = zend_strpprintf(0, "%.*s_ARGUMENTS", (int) (length - strlen(MACRO_SUFFIX)), word);
	bool is_defined = strstr(source, ZSTR_VAL(name)) != NULL;

	smart_str_append_printf(output, " %s", ZSTR_VAL(name));
	zend_string_release(name);
	return is_defined;
}

/* A parameter's name is the word before a comma, a macro or the closing parenthesis. */
static bool append_arguments(smart_str *output, const char *parameters, const char *source)
{
	for (const char *word = parameters; *(word += strspn(word, WHITESPACE "*,")) != ')';) {
		size_t length = strspn(word, OCL_IDENTIFIER_CHARACTERS);
		const char *next = word + length + strspn(word + length, WHITESPACE);

		if (length == 0) {
			return false;
		}
		if (is_parameter_macro(word, length)) {
			if (!append_argument_macro(output, word, length, source)) {
				return false;
			}
		} else if (*next == ',' || *next == ')' || is_parameter_macro(next, strspn(next, OCL_IDENTIFIER_CHARACTERS))) {
			smart_str_append_printf(output, ", %.*s", (int) length, word);
		}
		word = next;
	}
	return true;
}

zend_string *ocl_outline_kernel(const char *source)
{
	const char *declaration = strstr(source, DECLARATION);
	smart_str output = {0};

	/* The preprocessor may select one of several declarations */
	if (declaration == NULL || strstr(declaration + 1, DECLARATION) != NULL) {
		return NULL;
	}

	const char *parameters = declaration + strlen(DECLARATION);
	smart_str_appends(&output, ocl_kernel_source_outline_prelude);
	smart_str_appendl(&output, source, declaration - source);
	smart_str_append_printf(&output, body_format, parameters);
	smart_str_append_printf(&output, kernel_format, (int) strcspn(parameters, ")"), parameters);
	if (!append_arguments(&output, parameters, source)) {
		smart_str_free(&output);
		return NULL;
	}
	smart_str_appends(&output, ");\n}\n");
	return smart_str_extract(&output);
}
