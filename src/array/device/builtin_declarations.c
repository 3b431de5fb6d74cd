#include "array/device/builtin_declarations.h"

#ifdef PHP_WIN32

zend_string *ocl_prepend_builtin_declarations(const ocl_device *device, const char *source)
{
	return NULL;
}

#else

#include "zend_smart_str.h"

#include <dlfcn.h>

#define MAX_NAME_SIZE 64

/* PoCL installs the header relative to its library, with or without a multiarch directory. */
static FILE *open_header(const ocl_device *device)
{
	static const char *const prefixes[] = {"../..", ".."};
	const void *dispatch_table = *(void **) device->native;
	char directory[MAXPATHLEN];
	char path[MAXPATHLEN];
	Dl_info library;
	FILE *file = NULL;

	if (dladdr(dispatch_table, &library) == 0) {
		return NULL;
	}
	strlcpy(directory, library.dli_fname, sizeof(directory));
	zend_dirname(directory, strlen(directory));
	for (size_t i = 0; i < OCL_COUNT(prefixes) && file == NULL; i++) {
		snprintf(path, sizeof(path), "%s/%s/share/pocl/include/opencl-c.h", directory, prefixes[i]);
		file = fopen(path, "re");
	}
	return file;
}

static bool is_identifier_character(char character)
{
	return isalnum((unsigned char) character) || character == '_';
}

/* Returns false unless `line` is one whole declaration, such as "float __ovld __cnfn sin(float);". */
static bool parse_function_name(const char *line, char name[MAX_NAME_SIZE])
{
	const char *end = strchr(line, '(');
	const char *start = end;

	if (end == NULL || strstr(line, " __ovld ") == NULL || strstr(line, ");\n") == NULL) {
		return false;
	}
	while (start > line && is_identifier_character(start[-1])) {
		start--;
	}
	strlcpy(name, start, MIN(end - start + 1, MAX_NAME_SIZE));
	return true;
}

static void collect_identifiers(const char *source, HashTable *identifiers)
{
	while (*source != '\0') {
		size_t length = 0;

		while (is_identifier_character(source[length])) {
			length++;
		}
		zend_hash_str_add_empty_element(identifiers, source, length);
		source += MAX(length, 1);
	}
}

/* Returns true if kernels form `name` by token pasting. */
static bool is_pasted(const char *name)
{
	const char *end = name + strlen(name);

	if (end - name < 2 || ((end[-1] == '2' || end[-1] == '3') && islower((unsigned char) end[-2]))) {
		return false;
	}
	if (strncmp(name, ZEND_STRL("convert_")) == 0) {
		return strchr(name + strlen("convert_"), '_') == NULL;
	}
	if (strncmp(name, ZEND_STRL("vstore")) == 0) {
		const char *rounding = strstr(name, "_rt");

		return rounding == NULL || (strncmp(name, ZEND_STRL("vstore_half")) == 0 && strcmp(rounding, "_rte") == 0);
	}
	return strncmp(name, ZEND_STRL("vload")) == 0;
}

zend_string *ocl_prepend_builtin_declarations(const ocl_device *device, const char *source)
{
	FILE *header = open_header(device);
	smart_str output = {0};
	HashTable identifiers;
	char previous_name[MAX_NAME_SIZE] = "";
	char name[MAX_NAME_SIZE];
	bool is_needed = true;
	char *line = NULL;
	size_t capacity = 0;

	if (header == NULL) {
		return NULL;
	}
	zend_hash_init(&identifiers, 0, NULL, NULL, true);
	collect_identifiers(source, &identifiers);
	smart_str_appendl_ex(&output, ZEND_STRL("#undef _OPENCL_H_\n"), true);
	while (getline(&line, &capacity, header) > 0) {
		bool is_declaration = parse_function_name(line, name);

		/* All overloads of a name are kept or dropped together, so overload resolution is unchanged */
		if (is_declaration && strcmp(name, previous_name) != 0) {
			is_needed = is_pasted(name) || zend_hash_str_exists(&identifiers, name, strlen(name));
			memcpy(previous_name, name, sizeof(name));
		}
		if (is_declaration ? is_needed : strncmp(line, ZEND_STRL("#include")) != 0) {
			smart_str_appendl_ex(&output, line, strlen(line), true);
		}
	}
	zend_hash_destroy(&identifiers);
	free(line);
	fclose(header);
	smart_str_appendl_ex(&output, source, strlen(source), true);
	smart_str_0(&output);
	return output.s;
}

#endif
