<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use GdImage;
use OpenCL\HostArray;
use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;

/** The variables of bench/sweep/statements.php for one row, each created on first use. */
final class Variables
{
    private const STRUCT = ['x' => 'float', 'y' => 'float', 'z' => 'float', 'mass' => 'float'];

    /** The pack() format, the mask of random bits and the mask of set bits. Floats are in [1, 2). */
    private const SCALARS = [
        'char' => ['c', -1, 0],
        'uchar' => ['C', -1, 0],
        'short' => ['s', -1, 0],
        'ushort' => ['S', -1, 0],
        'int' => ['l', -1, 0],
        'uint' => ['L', -1, 0],
        'long' => ['q', -1, 0],
        'ulong' => ['Q', PHP_INT_MAX, 0],
        'half' => ['S', 0x3ff, 0x3c00],
        'float' => ['f', 0x7fffff, 0x3f800000],
        'double' => ['d', (1 << 52) - 1, 0x3ff << 52],
    ];

    /** @var array<string, string> the most recent input, keyed by type and size */
    private static array $inputCache = [];

    private readonly string $scalar;

    /** @var array<string, mixed> */
    private array $cache;

    /** @param resource $program bench/scale.cl, built */
    public function __construct(private readonly int $length, private readonly string $typeName, private $program)
    {
        $this->scalar = $typeName === 'struct' ? 'float' : rtrim($typeName, '0..9');
        $type = $typeName === 'struct' ? self::STRUCT : $typeName;
        for ($width = (int) sqrt($length); $length % $width !== 0;) {
            $width--;
        }
        $this->cache = [
            'context' => cl_get_default_context(),
            'queue' => cl_get_default_queue(),
            'type' => $type,
            'n' => $length,
            'size' => $length * HostArray::sizeOf($type),
            'width' => $width,
            'height' => intdiv($length, $width),
            'pitch' => $width * HostArray::sizeOf($type),
        ];
    }

    /** @param array<string> $names */
    public static function canCreate(array $names): bool
    {
        $info = cl_get_device_info(cl_get_command_queue_info(cl_get_default_queue(), CL_QUEUE_DEVICE));
        $lacks = static fn (string $pattern, mixed $feature): bool => !$feature && preg_grep($pattern, $names) !== [];

        return !$lacks('/image/i', $info['image_support']) && !$lacks('/svm/i', $info['svm_capabilities'] ?? 0)
            && !$lacks('/gd|opaque/', extension_loaded('gd'));
    }

    public function get(string $name): mixed
    {
        return $this->cache[$name] ??= $this->create($name);
    }

    /** Values are packed with pack(), so that no conversion is checked against its own inverse. */
    public function toBytes(mixed $value): string
    {
        if (is_string($value)) {
            return $value;
        }
        if ($value instanceof GdImage) {
            return HostArray::fromGd($value)->toBytes();
        }
        if (is_resource($value) || ($value instanceof HostArray && in_array($value, $this->getSvmArrays(), true))) {
            return $this->download($value)->toBytes();
        }
        if ($value instanceof HostArray) {
            return $value->toBytes();
        }
        $numbers = is_array($value) ? $value : [$value];
        $numbers = is_array($numbers[0]) ? array_merge(...array_map(array_values(...), $numbers)) : $numbers;
        if ($this->scalar === 'half') {
            $numbers = array_map(static fn (float $number): float => 0x3c00 + ($number - 1) * 1024, $numbers);
        }
        return pack(self::SCALARS[$this->scalar][0] . '*', ...$numbers);
    }

    private function create(string $name): mixed
    {
        ['context' => $context, 'queue' => $queue, 'type' => $type, 'size' => $size, 'pitch' => $pitch] = $this->cache;
        $buffer = static fn (int $size, ?string $bytes = null): mixed
            => cl_create_buffer($context, CL_MEM_READ_WRITE, $size, $bytes);
        $image = fn (?string $bytes = null): mixed => cl_create_image(
            $context,
            CL_MEM_READ_WRITE,
            ['order' => CL_RGBA, 'data_type' => CL_UNSIGNED_INT8],
            ['width' => $this->cache['width'], 'height' => $this->cache['height']],
            $bytes,
        );

        $value = match ($name) {
            'bytes' => $this->getSharedBytes($size),
            'zeros' => str_repeat("\0", $size),
            'pattern' => substr($this->get('bytes'), -HostArray::sizeOf($type)),
            'filled' => str_repeat($this->get('pattern'), $this->length),
            'spaced' => chunk_split($this->get('bytes'), $pitch, str_repeat("\0", $pitch)),
            'value' => $this->unpackValues($this->get('pattern'))[0],
            'list' => $this->unpackValues($this->get('bytes')),
            'keyed' => array_combine(preg_replace('/^/', 'key', array_keys($this->get('list'))), $this->get('list')),
            'gaps' => $this->insertKeyGaps($this->get('list')),
            'strings' => array_map($this->formatNumber(...), $this->get('list')),
            'json' => json_encode($this->get('list')),
            'doubles' => HostArray::fromBytes(pack('d*', ...$this->get('list')), 'double'),
            'host', 'other' => HostArray::fromBytes($this->get('bytes'), $type),
            'opaque' => HostArray::fromBytes($this->get('bytes') | str_repeat("\0\0\0\xff", $this->length), $type),
            'gd' => $this->get('opaque')->toGd($this->cache['width']),
            'toHost' => new HostArray($this->length, $type),
            'pinned', 'toPinned' => HostArray::pinned($context, $this->length, $type),
            'svm', 'toSvm' => cl_svm_alloc($context, CL_MEM_READ_WRITE, $size, $type),
            'buffer' => $buffer($size, $this->get('bytes')),
            'toBuffer' => $buffer($size),
            'spacedBuffer' => $buffer(2 * $size, $this->get('spaced')),
            'toSpaced' => $buffer(2 * $size),
            'image' => $image($this->get('bytes')),
            'toImage' => $image(),
            'kernel' => cl_create_kernel($this->program, 'scale'),
            default => throw new \RuntimeException("unknown variable \$$name"),
        };
        if ($name === 'pinned') {
            cl_enqueue_read_buffer($queue, $this->get('buffer'), $value);
        } elseif ($name === 'svm') {
            cl_enqueue_svm_memcpy($queue, $value, $this->get('bytes'));
        }
        return $value;
    }

    /** Consecutive rows share their input, since generating a large one takes longer than the measurement. */
    private function getSharedBytes(int $size): string
    {
        $key = "$this->scalar $size";
        self::$inputCache = [$key => self::$inputCache[$key] ?? $this->generateBytes($size)];
        return self::$inputCache[$key];
    }

    private function generateBytes(int $size): string
    {
        if ($this->scalar === 'float') {
            return generateFloatBytes($size >> 2);
        }
        [, $randomBits, $setBits] = self::SCALARS[$this->scalar];
        $bytes = (new Randomizer(new Xoshiro256StarStar()))->getBytes(max(1, $size));
        $elementSize = HostArray::sizeOf($this->scalar);
        $mask = static fn (int $bits): string
            => str_repeat(substr(pack('q', $bits), 0, $elementSize), intdiv($size, $elementSize));

        return $randomBits === -1 ? $bytes : $bytes & $mask($randomBits) | $mask($setBits);
    }

    /** @return list<mixed> */
    private function unpackValues(string $bytes): array
    {
        $numbers = array_values(unpack(self::SCALARS[$this->scalar][0] . '*', $bytes) ?: []);
        $components = max(1, intdiv(HostArray::sizeOf($this->cache['type']), HostArray::sizeOf($this->scalar)));
        $toFields = static fn (array $row): array => array_combine(array_keys(self::STRUCT), $row);

        return match (true) {
            $this->scalar === 'half' => array_map(static fn (int $bits): float => 1 + $bits % 1024 / 1024, $numbers),
            $this->typeName === 'struct' => array_map($toFields, array_chunk($numbers, $components)),
            $components > 1 => array_chunk($numbers, $components),
            default => $numbers,
        };
    }

    /**
     * @param list<mixed> $values
     * @return array<mixed>
     */
    private function insertKeyGaps(array $values): array
    {
        $sparse = [];
        foreach ($values as $value) {
            mt_rand(0, 1) ? array_push($sparse, null, $value) : $sparse[] = $value;
        }
        return array_filter($sparse, is_numeric(...));
    }

    /** Formats $number with enough digits to round-trip in the element type. */
    private function formatNumber(int|float $number): string
    {
        return is_int($number) ? "$number" : number_format($number, $this->scalar === 'double' ? 16 : 8);
    }

    /** @return list<mixed> */
    private function getSvmArrays(): array
    {
        return [$this->cache['svm'] ?? null, $this->cache['toSvm'] ?? null];
    }

    /** @param resource|HostArray $memory */
    private function download($memory): HostArray
    {
        $isBuffer = is_resource($memory) && cl_get_mem_object_info($memory, CL_MEM_TYPE) === CL_MEM_OBJECT_BUFFER;
        $size = $isBuffer ? cl_get_mem_object_info($memory, CL_MEM_SIZE) : $this->cache['size'];
        $host = new HostArray($size, 'uchar');

        match (true) {
            $memory instanceof HostArray => cl_enqueue_svm_memcpy($this->cache['queue'], $host, $memory),
            $isBuffer => cl_enqueue_read_buffer($this->cache['queue'], $memory, $host),
            default => cl_enqueue_read_image($this->cache['queue'], $memory, $host),
        };
        return $host;
    }
}
