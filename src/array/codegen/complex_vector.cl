/* A template for one complex type, whose parts have the type PART: its vector, memory access and arithmetic. Memory has
 * interleaved parts, and registers have one vector for each part. */

/* Appends the name of the type, as in add_complex_float */
#define COMPLEX_NAME(name) PASTE(name##_complex_, PART)
#define COMPLEX_VECTOR VECTOR(PASTE(complex_, PART))
#define COMPLEX_ELEMENT PASTE(PART, 2)
#define PART_VECTOR VECTOR(PART)
#define CREATE_COMPLEX COMPLEX_NAME(create)

typedef struct {
	PART_VECTOR re, im;
} COMPLEX_VECTOR;

INLINE COMPLEX_VECTOR COMPLEX_NAME(create)(PART_VECTOR re, PART_VECTOR im)
{
	return (COMPLEX_VECTOR){re, im};
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(broadcast)(COMPLEX_ELEMENT element)
{
	return CREATE_COMPLEX(element.x, element.y);
}

/* `is_aligned` means that the index of the first element is a multiple of WIDTH. */
INLINE COMPLEX_VECTOR COMPLEX_NAME(load)(global const COMPLEX_ELEMENT *elements, bool is_aligned)
{
#if MAX_GROUP_SIZE > 1
	global const PART_VECTOR *vectors = (global const PART_VECTOR *) elements;
	const PART_VECTOR low = is_aligned ? vectors[0] : (PART_VECTOR) (elements[0], elements[1]);
	const PART_VECTOR high = is_aligned ? vectors[1] : (PART_VECTOR) (elements[2], elements[3]);
#else
	const PART_VECTOR low = LOAD(PART, (global const PART *) elements);
	const PART_VECTOR high = LOAD(PART, (global const PART *) elements + WIDTH);
#endif

	return CREATE_COMPLEX((PART_VECTOR) (low.even, high.even), (PART_VECTOR) (low.odd, high.odd));
}

#define GET_LANE_PART(lanes, part, lane_index, component) lanes[lane_index].part

INLINE COMPLEX_VECTOR COMPLEX_NAME(gather)(global const COMPLEX_ELEMENT *elements, indices offsets)
{
	const COMPLEX_ELEMENT lanes[WIDTH] = {EACH_LANE(GATHER_LANE, elements, offsets)};

	return CREATE_COMPLEX(
		(PART_VECTOR) (EACH_LANE(GET_LANE_PART, lanes, x)), (PART_VECTOR) (EACH_LANE(GET_LANE_PART, lanes, y)));
}

#define GET_LANE_ELEMENT(z, unused, lane_index, component) (COMPLEX_ELEMENT)(z.re.component, z.im.component)

INLINE void COMPLEX_NAME(store)(global COMPLEX_ELEMENT *elements, COMPLEX_VECTOR z)
{
#if MAX_GROUP_SIZE > 1
	const COMPLEX_ELEMENT lanes[WIDTH] = {EACH_LANE(GET_LANE_ELEMENT, z, )};

	UNROLLED for (int i = 0; i < WIDTH; i++)
	{
		elements[i] = lanes[i];
	}
#else
	PART_VECTOR low = z.re, high = z.im;

	low.even = z.re.lo;
	low.odd = z.im.lo;
	high.even = z.re.hi;
	high.odd = z.im.hi;
	STORE(PART, (global PART *) elements, low);
	STORE(PART, (global PART *) elements + WIDTH, high);
#endif
}

#define SCATTER_COMPLEX_LANE(z, offsets, lane_index, component) \
	(lane_index < lane_count ? (void) (elements[offsets.component] = GET_LANE_ELEMENT(z, , , component)) : (void) 0)

/* Stores the first `lane_count` lanes. */
INLINE void COMPLEX_NAME(scatter)(global COMPLEX_ELEMENT *elements, indices offsets, index lane_count, COMPLEX_VECTOR z)
{
	EACH_LANE(SCATTER_COMPLEX_LANE, z, offsets);
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(select)(VECTOR(PART_MASK) mask, COMPLEX_VECTOR a, COMPLEX_VECTOR b)
{
	return CREATE_COMPLEX(mask ? a.re : b.re, mask ? a.im : b.im);
}

/* Without fma(), the product is commutative, and that of conjugates is real. */
INLINE COMPLEX_VECTOR COMPLEX_NAME(multiply)(COMPLEX_VECTOR a, COMPLEX_VECTOR b)
{
	return CREATE_COMPLEX(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);
}
