#include "runtime/program/static_variables.h"
#include "util/base.h"

#include "zend_smart_str.h"

#define LABEL_FORMAT " __asm__(\"static.%zu\")"

/* A token is a comment, a literal, a word or any other character. */
static size_t get_token_length(const char *text)
{
	size_t length = 1;

	if (strncmp(text, "//", 2) == 0) {
		return strcspn(text, "\n");
	}
	if (strncmp(text, "/*", 2) == 0) {
		const char *end = strstr(text + 2, "*/");

		return end != NULL ? (size_t) (end + 2 - text) : strlen(text);
	}
	if (*text == '"' || *text == '\'') {
		while (text[length] != '\0' && text[length] != '\n' && text[length] != *text) {
			length += text[length] == '\\' && text[length + 1] != '\0' ? 2 : 1;
		}
		return length + (text[length] == *text);
	}
	return MAX(strspn(text, OCL_IDENTIFIER_CHARACTERS), length);
}

static bool is_keyword(const char *token, const char *keyword)
{
	return get_token_length(token) == strlen(keyword) && strncmp(token, keyword, strlen(keyword)) == 0;
}

static int get_depth_change(char token)
{
	return (strchr("([{", token) != NULL) - (strchr(")]}", token) != NULL);
}

/* Copies the declaration at `token` to `output`, up to its semicolon, and returns the end position. */
static const char *copy_declaration(smart_str *output, const char *token)
{
	bool is_const = false;
	bool is_pointer = false;
	bool is_in_initializer = false;

	for (int depth = 0; *token != '\0' && depth + get_depth_change(*token) >= 0; token += get_token_length(token)) {
		depth += get_depth_change(*token);
		is_const |= !is_in_initializer
			&& (is_keyword(token, "const") || is_keyword(token, "constant") || is_keyword(token, "__constant"));
		is_pointer |= !is_in_initializer && *token == '*';
		if (depth == 0 && strchr("=,;", *token) != NULL) {
			char label[sizeof(LABEL_FORMAT) + MAX_LENGTH_OF_LONG];

			if (!is_in_initializer && (is_pointer || !is_const)) {
				smart_str_appendl_ex(
					output, label, snprintf(label, sizeof(label), LABEL_FORMAT, smart_str_get_len(output)), true);
			}
			if (*token == ';') {
				break;
			}
			is_in_initializer = *token == '=';
		}
		smart_str_appendl_ex(output, token, get_token_length(token), true);
	}
	return token;
}

char *ocl_static_variables_add_labels(const char *source)
{
	smart_str output = {0};
	int brace_depth = 0;

	for (const char *token = source; *token != '\0';) {
		if (brace_depth > 0 && is_keyword(token, "static")) {
			token = copy_declaration(&output, token);
			continue;
		}
		brace_depth += (*token == '{') - (*token == '}');
		smart_str_appendl_ex(&output, token, get_token_length(token), true);
		token += get_token_length(token);
	}
	smart_str_0(&output);
	char *labeled = smart_str_get_len(&output) > strlen(source) ? pestrdup(ZSTR_VAL(output.s), true) : NULL;
	smart_str_free_ex(&output, true);
	return labeled;
}
