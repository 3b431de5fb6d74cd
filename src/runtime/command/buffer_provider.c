#include "runtime/command/buffer_provider.h"

static struct {
	const zend_class_entry *class;
	const ocl_buffer_provider *provider;
} providers[2];

void ocl_buffer_provider_register(const zend_class_entry *class, const ocl_buffer_provider *provider)
{
	size_t i = 0;

	while (providers[i].provider != NULL && providers[i].provider != provider) {
		i++;
		ZEND_ASSERT(i < OCL_COUNT(providers));
	}
	providers[i].class = class;
	providers[i].provider = provider;
}

const ocl_buffer_provider *ocl_buffer_provider_find(const zend_object *object)
{
	for (size_t i = 0; i < OCL_COUNT(providers); i++) {
		if (providers[i].class == object->ce) {
			return providers[i].provider;
		}
	}
	return NULL;
}
