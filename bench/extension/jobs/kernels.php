<?php

declare(strict_types=1);

use OpenCL\HostArray;

$queue = cl_get_default_queue();
$program = require __DIR__ . '/../scale.php';

// Creates a job from $loop, which returns the last factor that it passed to the kernel
$createScaleJob = static fn (Closure $loop, bool $launches = true): Closure =>
    static function (int $length) use ($loop, $launches, $program, $queue): array {
        $values = generateFloats($length);
        $kernel = cl_create_kernel($program, 'scale');
        [$y, $x] = [createBuffer($length), createBuffer($length, packFloats($values))];
        cl_set_kernel_args($kernel, $y, $x, 0.0, $length);
        $factor = NAN;

        return [
            static function (int $repeatCount) use ($loop, $kernel, $y, $x, $length, &$factor): void {
                $factor = $loop($repeatCount, $kernel, $y, $x, $length);
            },
            static function () use ($launches, $queue, $kernel, $y, $length, $values, &$factor): bool {
                if (!$launches) {
                    cl_enqueue_nd_range_kernel($queue, $kernel, $length);
                }
                return readBufferBytes($y) === packFloats($values, $factor);
            },
        ];
    };

$createSetArgJob = static fn (int|string $arg): Closure => $createScaleJob(
    static function (int $repeatCount, $kernel) use ($arg): float {
        for ($factor = 0.5; $factor < $repeatCount; $factor++) {
            cl_set_kernel_arg($kernel, $arg, $factor);
        }
        return $factor - 1;
    },
    launches: false,
);

// Creates a job that sets a callback on each launch; one call of $dispatch must run all callbacks
$createCallbackJob = static fn (Closure $dispatch): Closure => $createScaleJob(
    static function (int $repeatCount, $kernel, $y, $x, int $length) use ($queue, $dispatch): float {
        $remaining = $repeatCount;
        $callback = static function () use (&$remaining): void {
            $remaining--;
        };
        for ($factor = 0.5; $factor < $repeatCount; $factor++) {
            cl_set_kernel_args($kernel, $y, $x, $factor, $length);
            cl_set_event_callback(cl_enqueue_nd_range_kernel($queue, $kernel, $length), CL_COMPLETE, $callback);
        }
        $dispatch($repeatCount);
        return $remaining === 0 ? $factor - 1 : throw new RuntimeException("$remaining callbacks did not run");
    },
);

return [
    'set-arg' => $createSetArgJob(2),
    'set-arg-by-name' => $createSetArgJob('factor'),

    'launch' => $createScaleJob(static function (int $count, $kernel, $y, $x, int $length) use ($queue): float {
        for ($factor = 0.5; $factor < $count; $factor++) {
            cl_set_kernel_args($kernel, $y, $x, $factor, $length);
            cl_enqueue_nd_range_kernel($queue, $kernel, $length);
        }
        return $factor - 1;
    }),

    'launch-event' => $createScaleJob(static function (int $count, $kernel, $y, $x, int $length) use ($queue): float {
        $factor = 0.5;
        do {
            cl_set_kernel_args($kernel, $y, $x, $factor, $length);
            $event = cl_enqueue_nd_range_kernel($queue, $kernel, $length);
        } while (++$factor < $count);
        cl_wait_for_events([$event]);
        return $factor - 1;
    }),

    'replay' => static function (int $length) use ($program, $queue): array {
        $values = generateFloats($length);
        $kernel = cl_create_kernel($program, 'scale');
        [$y, $x] = [createBuffer($length), createBuffer($length, packFloats($values))];
        $commandBuffer = cl_create_command_buffer($queue);
        for ($factor = 0.5; $factor < 100; $factor++) {
            cl_set_kernel_args($kernel, $y, $x, $factor, $length);
            cl_command_nd_range_kernel($commandBuffer, $kernel, $length);
        }
        cl_finalize_command_buffer($commandBuffer);

        return [
            static function (int $repeatCount) use ($commandBuffer): void {
                for ($i = 0; $i < $repeatCount; $i++) {
                    cl_enqueue_command_buffer($commandBuffer);
                }
            },
            static fn (): bool => readBufferBytes($y) === packFloats($values, $factor - 1),
        ];
    },

    'callback' => $createCallbackJob(static fn () => cl_finish($queue)),

    'callback-stream' => $createCallbackJob(static function (int $count): void {
        $stream = cl_get_callback_stream();
        do {
            [$read, $write, $except] = [[$stream], null, null];
        } while (stream_select($read, $write, $except, 10) && ($count -= cl_dispatch_callbacks()) > 0);
    }),

    'round-trip' => static function (int $length) use ($program, $queue): array {
        $values = generateFloats($length);
        $kernel = cl_create_kernel($program, 'scale');
        [$y, $x, $host] = [createBuffer($length), createBuffer($length), new HostArray($length, 'float')];

        return createValueJob(
            static function () use ($queue, $kernel, $y, $x, $host, $values, $length): array {
                cl_enqueue_write_buffer($queue, $x, HostArray::from($values, 'float'));
                cl_set_kernel_args($kernel, $y, $x, 2.5, $length);
                cl_enqueue_nd_range_kernel($queue, $kernel, $length);
                cl_enqueue_read_buffer($queue, $y, $host);
                return $host->toArray();
            },
            static fn (array $result): bool => packFloats($result) === packFloats($values, 2.5),
        );
    },
];
