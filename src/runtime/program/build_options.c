#include "runtime/program/build_options.h"
#include "runtime/object/exception.h"
#include "runtime/driver/quirk.h"

#define WHITESPACE " \t\r\n\v\f"

static bool is_in_list(const char *token, size_t length, const char *const *list)
{
	while (*list != NULL && (strlen(*list) != length || memcmp(*list, token, length) != 0)) {
		list++;
	}
	return *list != NULL;
}

/* The specification has used both spellings, and PoCL's linker rejects both. The option only permits an optimization,
 * so omitting it is safe. */
static bool is_omitted_from_link(const char *token, size_t length)
{
	static const char *const spellings[] = {"-cl-no-signed-zeros", "-cl-no-signed-zeroes", NULL};

	return is_in_list(token, length, spellings);
}

static bool check_option(const ocl_context *context, const char *token, size_t length, bool is_for_link)
{
	static const char *const link_options[] = {"-create-library", "-enable-link-options", "-cl-denorms-are-zero",
		"-cl-unsafe-math-optimizations", "-cl-finite-math-only", "-cl-fast-relaxed-math", NULL};
	bool is_unsupported = is_for_link ? ocl_has_quirk(context, OCL_QUIRK_LIMITED_LINK_OPTIONS)
			&& !is_in_list(token, length, link_options) && !is_omitted_from_link(token, length)
									  : ocl_has_quirk(context, OCL_QUIRK_TREATS_OPTIONS_AS_PATHS) && token[0] != '-';

	return !is_unsupported
		|| ocl_throw(is_for_link ? CL_INVALID_LINKER_OPTIONS : CL_INVALID_BUILD_OPTIONS,
			"the driver has no option \"%.*s\"", (int) MIN(length, 200), token);
}

static bool check_options(const ocl_context *context, const char *options, bool is_for_link, uint32_t arg_num)
{
	static const char *const options_with_values[] = {"-D", "-I", "-U", "-include", NULL};
	const char *option = NULL; /* the option whose value is the next token */
	size_t length = 0;

	for (const char *token = options; *(token += strspn(token, WHITESPACE)) != '\0'; token += length) {
		length = strcspn(token, WHITESPACE);
		if (option == NULL && !check_option(context, token, length, is_for_link)) {
			return false;
		}
		option = option == NULL && is_in_list(token, length, options_with_values) ? token : NULL;
	}
	/* PoCL crashes on an option that lacks its value */
	if (option != NULL) {
		zend_argument_value_error(arg_num, "must have a value after %.*s", (int) length, option);
	}
	return option == NULL;
}

char *ocl_build_options_translate(const ocl_context *context, const char *options, bool is_for_link, uint32_t arg_num)
{
	if (!check_options(context, options, is_for_link, arg_num)) {
		return NULL;
	}

	bool needs_arg_info = !is_for_link || ocl_has_quirk(context, OCL_QUIRK_LINK_NEEDS_ARG_INFO);
	size_t size = sizeof(OCL_ARG_INFO_OPTION " ") + strlen(options);
	char *translated = pemalloc(size, true);
	snprintf(translated, size, "%s%s", needs_arg_info ? OCL_ARG_INFO_OPTION " " : "", options);
	/* Drivers split options at spaces only */
	for (char *space = translated; (space = strpbrk(space, WHITESPACE)) != NULL; space++) {
		*space = ' ';
	}
	for (char *token = translated; is_for_link && *(token += strspn(token, " ")) != '\0';
		 token += strcspn(token, " ")) {
		if (is_omitted_from_link(token, strcspn(token, " "))) {
			memset(token, ' ', strcspn(token, " "));
		}
	}
	return translated;
}
