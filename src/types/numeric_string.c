#include "types/numeric_string.h"

#include <float.h>
#include <math.h>

/* The characters that PHP allows before and after a numeric string */
#define WHITESPACE " \t\n\r\v\f"

/* 18 digits always fit in a zend_long, and 1e22 is the largest power of ten that a double represents exactly */
#define MAX_DIGITS 18
#define MAX_DECIMALS 22

#define HIDDEN_BIT ((uint64_t) 1 << (DBL_MANT_DIG - 1))
#define INTEGER_EXPONENT_BIAS (DBL_MAX_EXP - 1 + DBL_MANT_DIG - 1)

/* Sets `quotient` to digits / 10^decimal_count, correctly rounded. Returns false if that needs more than 64-bit
 * arithmetic. */
static zend_always_inline bool divide_by_power_of_ten(uint64_t digits, size_t decimal_count, double *quotient)
{
	static const double powers[MAX_DECIMALS + 1] = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12,
		1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
	uint64_t bits;

	*quotient = (double) (int64_t) digits / powers[decimal_count];
	if (digits <= 2 * HIDDEN_BIT) {
		return true;
	}

	/* `digits` was rounded to a double too, so the quotient may be off by 1 ULP. The remainder corrects it, and is
	 * small enough to be exact although both products wrap. 10^n is 5^n shifted left, and 5^n is odd, so no tie
	 * occurs. */
	memcpy(&bits, quotient, sizeof(bits));
	int shift = INTEGER_EXPONENT_BIAS - (int) (bits / HIDDEN_BIT) - (int) decimal_count;
	uint64_t fraction = bits % HIDDEN_BIT;
	if (shift < 0 || fraction < 2 || fraction > HIDDEN_BIT - 2) {
		return false;
	}
	int64_t divisor = (int64_t) (powers[decimal_count] / (double) (1 << decimal_count));
	int64_t twice_remainder = 2 * (int64_t) ((digits << shift) - (HIDDEN_BIT + fraction) * (uint64_t) divisor);
	bits += (twice_remainder > divisor) - (twice_remainder < -divisor);
	memcpy(quotient, &bits, sizeof(bits));
	return true;
}

static zend_always_inline const char *append_digits(const char *cursor, uint64_t *digits)
{
	for (unsigned digit; (digit = (unsigned char) *cursor - (unsigned) '0') <= 9; cursor++) {
		*digits = *digits * 10 + digit;
	}
	return cursor;
}

/* Fast path for the common format, such as -12.5, which executes 2 to 8 times fewer instructions than zend_strtod():
 * measured in from(), is_numeric_string() alone needs over 2 times as many for short decimals, and over 7 times for the
 * 17 digits of a double. */
static zend_always_inline bool parse_simple_decimal(const zend_string *text, zval *number)
{
	bool is_negative = ZSTR_VAL(text)[0] == '-';
	const char *start = ZSTR_VAL(text) + is_negative;
	uint64_t digits = 0;
	const char *point = append_digits(start, &digits);
	const char *end = *point == '.' ? append_digits(point + 1, &digits) : point;
	size_t decimal_count = end > point ? end - point - 1 : 0;
	size_t digit_count = point - start + decimal_count;
	double quotient;

	if (digit_count > MAX_DIGITS) {
		digit_count -=
			MIN(digit_count, strspn(start, "0") + (start[0] == '0' && start[1] == '.' ? strspn(start + 2, "0") : 0));
	}
	if (end != ZSTR_VAL(text) + ZSTR_LEN(text) || point == start || digit_count > MAX_DIGITS
		|| decimal_count > MAX_DECIMALS) {
		return false;
	}
	if (end == point) {
		ZVAL_LONG(number, is_negative ? -(zend_long) digits : (zend_long) digits);
		return true;
	}
	if (!divide_by_power_of_ten(digits, decimal_count, &quotient)) {
		return false;
	}
	ZVAL_DOUBLE(number, is_negative ? -quotient : quotient);
	return true;
}

bool ocl_numeric_string_parse_digits(const zend_string *text, zval *number)
{
	if (parse_simple_decimal(text, number)) {
		return true;
	}
	Z_TYPE_INFO_P(number) =
		is_numeric_string(ZSTR_VAL(text), ZSTR_LEN(text), &Z_LVAL_P(number), &Z_DVAL_P(number), false);
	return Z_TYPE_P(number) != IS_UNDEF;
}

bool ocl_numeric_string_parse_non_finite(const zend_string *text, zval *number)
{
	static const struct {
		const char *name;
		double value;
	} constants[] = {{"nan", NAN}, {"inf", INFINITY}, {"infinity", INFINITY}};
	const char *sign = ZSTR_VAL(text) + strspn(ZSTR_VAL(text), WHITESPACE);
	const char *name = sign + (*sign == '+' || *sign == '-');
	size_t length = strcspn(name, WHITESPACE);

	if (name + length + strspn(name + length, WHITESPACE) != ZSTR_VAL(text) + ZSTR_LEN(text)) {
		return false;
	}
	for (size_t i = 0; i < OCL_COUNT(constants); i++) {
		if (zend_binary_strcasecmp(name, length, constants[i].name, strlen(constants[i].name)) == 0) {
			ZVAL_DOUBLE(number, *sign == '-' ? -constants[i].value : constants[i].value);
			return true;
		}
	}
	return false;
}

bool ocl_numeric_string_pack(const ocl_scalar *scalar, const char *text, char *memory)
{
	const char *digits = text + strspn(text, WHITESPACE "+-0");
	bool is_negative = memchr(text, '-', digits - text) != NULL;
	const char *end = digits + strspn(digits, "0123456789.");
	const char *point = memchr(digits, '.', end - digits);
	zend_long exponent = *end == 'e' || *end == 'E' ? ZEND_STRTOL(end + 1, NULL, 10) : 0;
	zend_long integer_digit_count = (point != NULL ? point : end) - digits + MAX(MIN(exponent, INT32_MAX), INT32_MIN);
	uint64_t magnitude = 0;

	/* Accumulates the integer digits, then the zeros that the exponent appends; every fractional digit must be 0 */
	for (; digits < end || (integer_digit_count > 0 && magnitude > 0); digits += digits < end) {
		unsigned digit = digits < end ? *digits - '0' : 0;

		if (digits == point) {
			continue;
		}
		if (integer_digit_count-- > 0 ? magnitude > (UINT64_MAX - digit) / 10 : digit != 0) {
			return false;
		}
		magnitude = integer_digit_count >= 0 ? magnitude * 10 + digit : magnitude;
	}
	if (magnitude > (is_negative ? -(uint64_t) scalar->min_value : scalar->max_value)) {
		return false;
	}
	uint64_t bits = is_negative ? -magnitude : magnitude;
	memcpy(memory, &bits, scalar->size);
	return true;
}
