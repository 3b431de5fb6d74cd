#include "runtime/driver/loader.h"
#include "util/dynamic_library.h"

ocl_loader_functions ocl_loader;
static bool is_incomplete[OCL_V3_1 + 1];

void ocl_loader_resolve_functions(void)
{
#define RESOLVE(version, type, name, parameters) \
	ocl_loader.name = ocl_library_find_linked_symbol("OpenCL.dll", #name); \
	is_incomplete[version] |= ocl_loader.name == NULL;

	OCL_LOADER_FUNCTIONS(RESOLVE)
}

bool ocl_loader_has_functions(ocl_version version)
{
	return !is_incomplete[version];
}
