/* Imitates Apple's compiler: each vector type is a macro, reserved identifiers are declared, and compiler extensions
 * are unavailable. */

#define DECLARE_VECTORS(type) \
	typedef type##4 __##type##4; \
	typedef type##16 __##type##16; \
	typedef type##2 __##type##2;

DECLARE_VECTORS(char)
DECLARE_VECTORS(uchar)
DECLARE_VECTORS(short)
DECLARE_VECTORS(ushort)
DECLARE_VECTORS(int)
DECLARE_VECTORS(uint)
DECLARE_VECTORS(long)
DECLARE_VECTORS(ulong)
DECLARE_VECTORS(float)
DECLARE_VECTORS(double)

#define char2 __char2
#define char4 __char4
#define char16 __char16
#define uchar2 __uchar2
#define uchar4 __uchar4
#define uchar16 __uchar16
#define short2 __short2
#define short4 __short4
#define short16 __short16
#define ushort2 __ushort2
#define ushort4 __ushort4
#define ushort16 __ushort16
#define int2 __int2
#define int4 __int4
#define int16 __int16
#define uint2 __uint2
#define uint4 __uint4
#define uint16 __uint16
#define long2 __long2
#define long4 __long4
#define long16 __long16
#define ulong2 __ulong2
#define ulong4 __ulong4
#define ulong16 __ulong16
#define float2 __float2
#define float4 __float4
#define float16 __float16
#define double2 __double2
#define double4 __double4
#define double16 __double16

typedef struct reserved quad, complex, imaginary;

#pragma GCC poison __asm__ __builtin_prefetch
