/* Precedes an outlined kernel. Its work-group has one work-item, so local memory is private and needs no barriers. */

#define local
#undef barrier
#define barrier(flags)
#define get_local_id(dimension) ((size_t) 0)
#define get_local_size(dimension) ((size_t) 1)

#define DEFINE_PRIVATE_ATOMIC(type, name, operator) \
	static type __attribute__((overloadable)) name(volatile private type *pointer, type operand) \
	{ \
		type old = *pointer; \
		*pointer = old operator operand; \
		return old; \
	}
#define DEFINE_PRIVATE_ATOMICS(type) \
	DEFINE_PRIVATE_ATOMIC(type, atomic_add, +) \
	DEFINE_PRIVATE_ATOMIC(type, atomic_xor, ^) \
	static type __attribute__((overloadable)) atomic_inc(volatile private type *pointer) \
	{ \
		return (*pointer)++; \
	}
DEFINE_PRIVATE_ATOMICS(int)
DEFINE_PRIVATE_ATOMICS(uint)
