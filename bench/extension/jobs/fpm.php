<?php

declare(strict_types=1);

use OpenCL\Tests\FpmServer;

require __DIR__ . '/../../../tests/fpm/FastCgiRequest.inc';
require __DIR__ . '/../../../tests/fpm/FpmServer.inc';

// Creates a job that sends requests to a private server, which stops when the job's data is freed.
$createRequestJob = static function (string $code, string $expected): array {
    $server = new FpmServer((string) getenv('OPENCL_MODULE'));

    return createValueJob(
        static fn (): string => $server->run($code),
        static fn (string $response): bool => $response === $expected,
    );
};

$scale = <<<'PHP'
    $context = cl_get_default_context();
    $queue = cl_get_default_queue();
    $program = cl_create_program_with_source($context, $source);
    cl_build_program($program);
    $kernel = cl_create_kernel($program, 'scale');

    $values = OpenCL\HostArray::from(range(1, $length), 'float');
    $x = cl_create_buffer($context, CL_MEM_READ_ONLY, data: $values);
    $y = cl_create_buffer($context, CL_MEM_WRITE_ONLY, $values->byteSize);
    cl_set_kernel_args($kernel, $y, $x, 2, $length);
    cl_enqueue_nd_range_kernel($queue, $kernel, $length);
    cl_enqueue_read_buffer($queue, $y, $values);
    echo array_sum($values->toArray());
    PHP;

return FpmServer::findBinary() === null ? [] : [
    'fpm-empty' => static fn (): array => $createRequestJob('', ''),

    'fpm' => static function (int $length) use ($createRequestJob, $scale): array {
        $source = var_export(file_get_contents(__DIR__ . '/../../scale.cl'), true);

        $code = "\$source = $source; \$length = $length; $scale";

        return $createRequestJob($code, (string) ($length * ($length + 1)));
    },
];
