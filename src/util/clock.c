#include "util/clock.h"

#if PHP_VERSION_ID >= 80300
#include "zend_hrtime.h"
#else
#include "ext/standard/hrtime.h"
#define zend_hrtime php_hrtime_current
#endif

uint64_t ocl_get_monotonic_time(void)
{
	return zend_hrtime();
}
