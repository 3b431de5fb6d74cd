/* nextafter() for each floating-point type, as a step in its bits. The built-in would step a narrow float as a float.
 */

#define DEFINE_NEXT_AFTER(name, type, bits_type, to_bits, from_bits) \
	INLINE VECTOR(type) name(VECTOR(type) from, VECTOR(type) toward) \
	{ \
		const VECTOR(type) start = from == 0 ? copysign(from, toward) : from; \
		const VECTOR(bits_type) shrinks = CONVERT(bits_type)((from != 0) & ((from < toward) == (from < 0))); \
		const VECTOR(type) next = from_bits(to_bits(start) + (shrinks | (bits_type) 1)); \
		return (from < toward) | (from > toward) ? next : from == from ? toward : from; \
	}

DEFINE_NEXT_AFTER(next_after_half, float, ushort, float_to_half, half_to_float)
DEFINE_NEXT_AFTER(next_after_bfloat16, float, ushort, float_to_bfloat16, bfloat16_to_float)
DEFINE_NEXT_AFTER(next_after_float, float, uint, AS(uint), AS(float))
#ifdef cl_khr_fp64
DEFINE_NEXT_AFTER(next_after_double, double, ulong, AS(ulong), AS(double))
#endif
