/* Reads settings from an override file or the environment. A test cannot change the environment once the wrapped driver
 * has started, because the driver's threads read it. */

#include "icd.h"

#include <fcntl.h>
#include <unistd.h>

static char path[] = P_tmpdir "/opencl-faults-XXXXXX";
static int file = -1;

const char *get_settings_path(void)
{
	if (file < 0) {
		file = mkostemp(path, O_CLOEXEC);
	}
	return path;
}

void remove_settings_file(void)
{
	if (file >= 0) {
		unlink(path);
	}
}

void read_setting_string(const char *name, char value[SETTING_SIZE])
{
	char lines[512] = "";
	char start[SETTING_SIZE];

	snprintf(start, sizeof(start), "%s=", name);
	const char *line = file >= 0 && pread(file, lines, sizeof(lines) - 1, 0) > 0 ? strstr(lines, start) : NULL;
	const char *text = line != NULL ? line + strlen(start) : getenv(name);
	snprintf(value, SETTING_SIZE, "%.*s", text != NULL ? (int) strcspn(text, "\n") : 0, text != NULL ? text : "");
}

long get_setting(const char *name)
{
	char value[SETTING_SIZE];

	read_setting_string(name, value);
	return strtol(value, NULL, 0);
}
