/* ZipArchive is called through its PHP methods, so the zip extension is not a build dependency. */

#include "array/io/npz.h"
#include "array/io/array_file.h"

#include "zend_interfaces.h"

#define MEMBER_SUFFIX ".npy"
#define ZIP_READ_ONLY 16 /* ZipArchive::RDONLY */

typedef struct {
	const ocl_stream *file;
	zend_object *zip;
} npz_archive;

typedef struct {
	zend_string *name; /* without MEMBER_SUFFIX */
	size_t size;
	zval resource;
	ocl_stream file;
	ocl_array_header header;
} npz_member;

static void call_with_index(const npz_archive *archive, const char *method, zend_long index, zval *result)
{
	zval argument;

	ZVAL_LONG(&argument, index);
	zend_call_method(archive->zip, NULL, NULL, method, strlen(method), result, 1, &argument, NULL);
}

static bool read_name_and_size(const npz_archive *archive, zend_long index, npz_member *member)
{
	zval status;

	call_with_index(archive, "statindex", index, &status);
	if (Z_TYPE(status) != IS_ARRAY) {
		return ocl_stream_throw_invalid(archive->file, "its ZIP directory is corrupt");
	}

	const zend_string *name = Z_STR_P(zend_hash_str_find(Z_ARRVAL(status), ZEND_STRL("name")));
	size_t stem_length = ZSTR_LEN(name) - MIN(ZSTR_LEN(name), strlen(MEMBER_SUFFIX));
	bool has_suffix = strcmp(ZSTR_VAL(name) + stem_length, MEMBER_SUFFIX) == 0;

	member->name = zend_string_init(ZSTR_VAL(name), has_suffix ? stem_length : ZSTR_LEN(name), false);
	member->size = Z_LVAL_P(zend_hash_str_find(Z_ARRVAL(status), ZEND_STRL("size")));
	zval_ptr_dtor(&status);
	return true;
}

/* Opens a member, and reads and validates its header. Call close_member() after a failure too. */
static bool open_member(const npz_archive *archive, zend_long index, npz_member *member)
{
	*member = (npz_member){0};
	if (!read_name_and_size(archive, index, member)) {
		return false;
	}
	member->file = ocl_stream_for_array(archive->file, member->name);
	call_with_index(archive, "getstreamindex", index, &member->resource);
	if (Z_TYPE(member->resource) != IS_RESOURCE) {
		return ocl_stream_throw_invalid(
			&member->file, "it is corrupt, encrypted, or compressed with an unsupported method");
	}
	ocl_stream_attach(&member->file, Z_RES_VAL(member->resource));
	return ocl_read_npy_header(&member->file, &member->header)
		&& ocl_check_data_size(&member->file, &member->header,
			member->size - MIN((size_t) php_stream_tell(member->file.stream), member->size));
}

/* The resource owns the stream, and closes it. */
static void close_member(npz_member *member)
{
	zval_ptr_dtor(&member->resource);
	if (member->name != NULL) {
		zend_string_release(member->name);
	}
}

static bool validate_member(const npz_archive *archive, zend_long index, HashTable *nodes)
{
	npz_member member;
	bool is_valid = open_member(archive, index, &member)
		&& (!zend_symtable_exists(nodes, member.name)
			|| ocl_stream_throw_invalid(&member.file, "the file has two arrays of that name"));

	if (is_valid) {
		ocl_node_table_set(nodes, member.name, NULL);
	}
	close_member(&member);
	return is_valid;
}

static bool load_member(const npz_archive *archive, zend_long index, ocl_queue *queue, HashTable *nodes)
{
	npz_member member;
	ocl_node *node =
		open_member(archive, index, &member) ? ocl_read_elements(&member.file, &member.header, queue) : NULL;

	if (node != NULL) {
		ocl_node_table_set(nodes, member.name, node);
	}

	bool is_loaded = node != NULL && ocl_stream_verify_checksum(&member.file);
	close_member(&member);
	return is_loaded;
}

/* Validates all headers before allocating the first array. */
static bool load_members(const npz_archive *archive, ocl_queue *queue, HashTable *nodes)
{
	zval count;
	bool is_valid = true;

	zend_call_method_with_0_params(archive->zip, NULL, NULL, "count", &count);
	for (zend_long i = 0; is_valid && i < Z_LVAL(count); i++) {
		is_valid = validate_member(archive, i, nodes);
	}
	for (zend_long i = 0; is_valid && i < Z_LVAL(count); i++) {
		is_valid = load_member(archive, i, queue, nodes);
	}
	return is_valid;
}

static bool open_archive(const npz_archive *archive, const char *local_path)
{
	zval path, flags, result;

	ZVAL_STRING(&path, local_path);
	ZVAL_LONG(&flags, ZIP_READ_ONLY);
	zend_call_method_with_2_params(archive->zip, NULL, NULL, "open", &result, &path, &flags);
	zval_ptr_dtor(&path);
	return Z_TYPE(result) == IS_TRUE
		|| ocl_stream_throw_invalid(archive->file, "it is not a .npz file, or it is truncated");
}

static bool create_zip_object(zval *zip)
{
	zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("ziparchive"));

	/* A script can define a class of that name, and disable_classes removes the methods */
	if (class == NULL || class->type != ZEND_INTERNAL_CLASS || zend_hash_num_elements(&class->function_table) == 0) {
		zend_throw_error(NULL, "Loading a .npz file needs the zip extension");
		return false;
	}
	return object_init_ex(zip, class) == SUCCESS;
}

bool ocl_load_npz(const char *path, ocl_queue *queue, HashTable *nodes)
{
	const char *local_path = ocl_get_local_path(path);
	ocl_stream file = {.path = path};
	zval zip;

	if (local_path == NULL) {
		return ocl_stream_throw_io_error(&file, "the zip extension opens only local files");
	}
	if (!create_zip_object(&zip)) {
		return false;
	}

	/* Opening the file as a stream first gives the cause of a failure, which ZipArchive does not */
	npz_archive archive = {&file, Z_OBJ(zip)};
	bool is_loaded =
		ocl_stream_open(&file, path) && open_archive(&archive, local_path) && load_members(&archive, queue, nodes);

	zval_ptr_dtor(&zip);
	return ocl_stream_close(&file) && is_loaded;
}
