<?php

declare(strict_types=1);

use OpenCL\HostArray;

$context = cl_get_default_context();
$queue = cl_get_default_queue();

$allocatePlain = static fn (int $length): HostArray => new HostArray($length, 'float');
$allocatePinned = static fn (int $length): HostArray => HostArray::pinned($context, $length, 'float');

$createWriteJob = static fn (Closure $allocate): Closure => static function (int $length) use (
    $allocate,
    $queue,
): array {
    $bytes = generateFloatBytes($length);
    $host = $allocate($length);
    cl_enqueue_read_buffer($queue, createBuffer($length, $bytes), $host);
    $buffer = createBuffer($length);

    return [
        createRepeatLoop(static function () use ($queue, $buffer, $host): void {
            cl_enqueue_write_buffer($queue, $buffer, $host);
        }),
        static fn (): bool => readBufferBytes($buffer) === $bytes,
    ];
};

$createReadJob = static fn (Closure $allocate): Closure => static function (int $length) use (
    $allocate,
    $queue,
): array {
    $bytes = generateFloatBytes($length);
    [$host, $buffer] = [$allocate($length), createBuffer($length, $bytes)];

    return [
        createRepeatLoop(static function () use ($queue, $buffer, $host): void {
            cl_enqueue_read_buffer($queue, $buffer, $host);
        }),
        static fn (): bool => $host->toBytes() === $bytes,
    ];
};

return [
    'write' => $createWriteJob($allocatePlain),
    'write-pinned' => $createWriteJob($allocatePinned),
    'read' => $createReadJob($allocatePlain),
    'read-pinned' => $createReadJob($allocatePinned),

    'array-up' => static function (int $length) use ($queue): array {
        [$values, $buffer] = [generateFloats($length), createBuffer($length)];

        return [
            createRepeatLoop(static function () use ($queue, $buffer, $values): void {
                cl_enqueue_write_buffer($queue, $buffer, HostArray::from($values, 'float'));
            }),
            static fn (): bool => readBufferBytes($buffer) === packFloats($values),
        ];
    },

    'array-down' => static function (int $length) use ($queue): array {
        $values = generateFloats($length);
        [$host, $buffer] = [new HostArray($length, 'float'), createBuffer($length, packFloats($values))];

        return createValueJob(
            static function () use ($queue, $buffer, $host): array {
                cl_enqueue_read_buffer($queue, $buffer, $host);
                return $host->toArray();
            },
            static fn (array $result): bool => $result === $values,
        );
    },

    'create' => static function (int $length) use ($context, $queue): array {
        $host = HostArray::fromBytes(generateFloatBytes($length), 'float');

        return createValueJob(
            static function () use ($context, $queue, $host): mixed {
                $buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, $host->byteSize);
                cl_enqueue_write_buffer($queue, $buffer, $host);
                return $buffer;
            },
            static fn ($buffer): bool => readBufferBytes($buffer) === $host->toBytes(),
        );
    },

    'map' => static function (int $length) use ($queue): array {
        $bytes = generateFloatBytes($length);
        $buffer = createBuffer($length, $bytes);

        return [
            createRepeatLoop(static function () use ($queue, $buffer): void {
                $mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ | CL_MAP_WRITE, 'float');
                $mapped[0] = $mapped[1];
                cl_enqueue_unmap_mem_object($queue, $mapped);
            }),
            static fn (): bool => readBufferBytes($buffer) === substr_replace($bytes, substr($bytes, 4, 4), 0, 4),
        ];
    },
];
