/* Includes and configures the PHP and OpenCL headers for every file. */

#ifndef OCL_UTIL_BASE_H
#define OCL_UTIL_BASE_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#ifdef PHP_WIN32
#include "util/win32.h"
#endif

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#ifdef HAVE_OPENCL_FRAMEWORK
#define CL_SILENCE_DEPRECATION
#include <OpenCL/cl.h>
#include <OpenCL/cl_ext.h>
#else
#include <CL/cl.h>
#include <CL/cl_ext.h>
#endif

#include "util/opencl_constants.h"

#if SIZEOF_ZEND_LONG != 8 || defined(WORDS_BIGENDIAN)
#error "The opencl extension needs a 64-bit little-endian PHP"
#endif

#define OCL_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define OCL_CONTAINER(pointer, type, member) ((type *) ((char *) (pointer) - (offsetof(type, member))))
#define OCL_PRINTF(format, arguments) ZEND_ATTRIBUTE_FORMAT(printf, format, arguments)

/* For strspn() on OpenCL C */
#define OCL_IDENTIFIER_CHARACTERS "_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

/* The return type of an iterator's valid() handler. */
#if PHP_VERSION_ID >= 80400
typedef zend_result ocl_iterator_validity;
#else
typedef int ocl_iterator_validity;
#endif

/* Returns the HashTable key of `address`, without the alignment bits, which would put all keys in a few buckets. */
static zend_always_inline zend_ulong ocl_hash_address(const void *address)
{
	return (zend_ulong) (uintptr_t) address >> 4;
}

#endif
