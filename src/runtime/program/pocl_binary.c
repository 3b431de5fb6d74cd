#include "runtime/program/pocl_binary.h"
#include "runtime/program/cache_directory.h"

#define MAGIC "poclbin"
#define FORMAT_VERSION 9

/* Consumes `size` bytes of `input`. If `input` is shorter, both `input` and the result become null ranges. */
static ocl_byte_range read_bytes(ocl_byte_range *input, uint64_t size)
{
	if (input->data == NULL || size > input->size) {
		return *input = (ocl_byte_range){0};
	}
	ocl_byte_range bytes = {input->data, size};
	input->data += size;
	input->size -= size;
	return bytes;
}

/* Consumes a little-endian integer of `size` bytes. */
static uint64_t read_integer(ocl_byte_range *input, size_t size)
{
	ocl_byte_range bytes = read_bytes(input, size);
	uint64_t value = 0;

	while (bytes.size > 0) {
		value = value << 8 | (unsigned char) bytes.data[--bytes.size];
	}
	return value;
}

static bool visit_file_list(ocl_byte_range list, ocl_pocl_file_visitor *visit, void *argument)
{
	while (list.size > 0) {
		ocl_byte_range path = read_bytes(&list, read_integer(&list, 4));
		ocl_byte_range contents = read_bytes(&list, read_integer(&list, 4));

		if (list.data != NULL && path.size > 0) {
			visit(path, contents, argument);
		}
	}
	return list.data != NULL;
}

typedef struct {
	uint64_t version; /* 0 if the binary is not PoCL's */
	uint64_t kernel_count;
	uint64_t root_list_count; /* the number of lists of program-level files, such as the bitcode */
} binary_header;

static binary_header read_header(ocl_byte_range *binary)
{
	binary_header header;
	ocl_byte_range magic = read_bytes(binary, sizeof(MAGIC));

	read_bytes(binary, 8); /* the device's ID */
	header.version = read_integer(binary, 4);
	header.kernel_count = read_integer(binary, 4);
	read_bytes(binary, 8); /* flags */
	header.root_list_count = read_integer(binary, 4);
	read_bytes(binary, OCL_POCL_DIRECTORY_SIZE);
	bool has_magic = magic.data != NULL && memcmp(magic.data, MAGIC, sizeof(MAGIC)) == 0;
	return has_magic && binary->data != NULL ? header : (binary_header){0};
}

bool ocl_pocl_binary_lacks_bitcode(ocl_byte_range binary)
{
	binary_header header = read_header(&binary);

	/* Later versions omit an empty list */
	return header.version == FORMAT_VERSION ? read_integer(&binary, 8) == 0
											: header.version > FORMAT_VERSION && header.root_list_count == 0;
}

bool ocl_pocl_binary_visit_files(ocl_byte_range binary, ocl_pocl_file_visitor *visit, void *argument)
{
	binary_header header = read_header(&binary);
	bool is_valid = header.version == FORMAT_VERSION;

	for (uint64_t i = 0; is_valid && i < header.root_list_count; i++) {
		is_valid = visit_file_list(read_bytes(&binary, read_integer(&binary, 8)), visit, argument);
	}
	/* A kernel entry consists of its size, the size of its file list, metadata, and the file list */
	for (uint64_t i = 0; is_valid && i < header.kernel_count; i++) {
		ocl_byte_range kernel_entry = read_bytes(&binary, read_integer(&binary, 8) - 8);
		uint64_t list_size = read_integer(&kernel_entry, 8);

		read_bytes(&kernel_entry, kernel_entry.size - list_size);
		is_valid = visit_file_list(kernel_entry, visit, argument);
	}
	return is_valid;
}

static void link_generic_file(ocl_byte_range path, ocl_byte_range contents, void *program_directory)
{
#ifndef PHP_WIN32
	const char *end = path.data + path.size;
	const char *generic = zend_memnstr(path.data, ZEND_STRL(OCL_POCL_GENERIC_DIRECTORY), end);
	char target[MAXPATHLEN];
	char alias[MAXPATHLEN];

	if (generic == NULL) {
		return;
	}

	const char *name = generic + strlen(OCL_POCL_GENERIC_DIRECTORY);
	snprintf(target, sizeof(target), "%s%.*s", (char *) program_directory, (int) path.size, path.data);
	size_t length = slprintf(alias, sizeof(alias), "%s%.*s/1-1-1-goffs0-smallgrid", (char *) program_directory,
		(int) (generic - path.data), path.data);
	mkdir(alias, S_IRWXU);
	slprintf(alias + length, sizeof(alias) - length, "/%.*s", (int) (end - name), name);
	/* PoCL would abort on a dangling symbolic link */
	php_ignore_value(link(target, alias));
#endif
}

void ocl_pocl_binary_reuse_generic_code(ocl_byte_range binary)
{
	char program_directory[MAXPATHLEN];

	if (binary.size >= OCL_POCL_DIRECTORY_OFFSET + OCL_POCL_DIRECTORY_SIZE) {
		snprintf(program_directory, sizeof(program_directory), "%s/%.*s", ocl_cache_directory_get_path(),
			OCL_POCL_DIRECTORY_SIZE, binary.data + OCL_POCL_DIRECTORY_OFFSET);
		ocl_pocl_binary_visit_files(binary, link_generic_file, program_directory);
	}
}
