#include "runtime/program/binary_header.h"
#include "runtime/program/program_cache.h"
#include "runtime/program/cache_directory.h"
#include "runtime/object/exception.h"
#include "runtime/program/pocl_binary.h"

#include "ext/standard/crc32.h"

#define MAGIC "// php-opencl binary "
#define MAGIC_AND_VERSION MAGIC "v1 "

/* Smaller than any driver's binary header; PoCL reads its header without a bounds check. */
#define MIN_BINARY_SIZE 32

static void format_header(char header[OCL_BINARY_HEADER_SIZE + 1], const zend_string *binary)
{
	size_t size = ZSTR_LEN(binary) - OCL_BINARY_HEADER_SIZE;
	uint32_t checksum = php_crc32_bulk_update(php_crc32_bulk_init(), ZSTR_VAL(binary) + OCL_BINARY_HEADER_SIZE, size);

	snprintf(header, OCL_BINARY_HEADER_SIZE + 1, MAGIC_AND_VERSION "size=%019zu crc32=%08x\n", size,
		php_crc32_bulk_end(checksum));
}

bool ocl_binary_write_header(zend_string *binary, ocl_context *context)
{
	ocl_byte_range raw = {ZSTR_VAL(binary) + OCL_BINARY_HEADER_SIZE, ZSTR_LEN(binary) - OCL_BINARY_HEADER_SIZE};
	char header[OCL_BINARY_HEADER_SIZE + 1];

	if (ocl_pocl_binary_lacks_bitcode(raw)) {
		/* Otherwise the next build would return the same native program */
		ocl_program_cache_clear(context);
		return ocl_throw(CL_INVALID_PROGRAM_EXECUTABLE,
			"the program's files were removed from PoCL's cache directory %s; build the program again",
			ocl_cache_directory_get_path());
	}
	format_header(header, binary);
	memcpy(ZSTR_VAL(binary), header, OCL_BINARY_HEADER_SIZE);
	return true;
}

/* Matching half of MAGIC suffices, so that a corrupted header is not mistaken for the start of a raw binary. */
static bool has_header(const zend_string *binary)
{
	size_t match_count = 0;

	for (size_t i = 0; i < strlen(MAGIC); i++) {
		match_count += ZSTR_VAL(binary)[i] == MAGIC[i];
	}
	return match_count > strlen(MAGIC) / 2;
}

bool ocl_binary_validate(const zend_string *binary, uint32_t index, size_t *offset)
{
	char expected[OCL_BINARY_HEADER_SIZE + 1];
	size_t size = ZSTR_LEN(binary);

	if (size == 0) {
		return ocl_throw(CL_INVALID_VALUE, "a binary is empty");
	}
	*offset = size >= MIN_BINARY_SIZE && has_header(binary) ? OCL_BINARY_HEADER_SIZE : 0;
	if (size < *offset + MIN_BINARY_SIZE) {
		return ocl_throw(CL_INVALID_BINARY, "binary %u is truncated: its size is %zu bytes", index, size);
	}
	if (*offset == 0) {
		return true;
	}
	if (!zend_string_starts_with_literal(binary, MAGIC_AND_VERSION)) {
		return ocl_throw(CL_INVALID_BINARY, "binary %u has a damaged header, or a format version other than 1", index);
	}
	format_header(expected, binary);
	return memcmp(expected, ZSTR_VAL(binary), OCL_BINARY_HEADER_SIZE) == 0
		|| ocl_throw(CL_INVALID_BINARY,
			"binary %u is truncated or damaged: its %zu bytes do not match the size and CRC-32 in its header", index,
			size);
}
