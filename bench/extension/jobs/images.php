<?php

declare(strict_types=1);

use OpenCL\HostArray;

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$device = cl_get_command_queue_info($queue, CL_QUEUE_DEVICE);

$createSquareImage = static function (int $pixels, ?string $bytes = null) use ($context): mixed {
    $format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];
    $width = (int) sqrt($pixels);

    return cl_create_image($context, CL_MEM_READ_WRITE, $format, ['width' => $width, 'height' => $width], $bytes);
};

return !cl_get_device_info($device, CL_DEVICE_IMAGE_SUPPORT) ? [] : [
    'image-write' => static function (int $pixels) use ($queue, $createSquareImage): array {
        [$host, $image] = [HostArray::fromBytes(generateFloatBytes($pixels), 'uchar4'), $createSquareImage($pixels)];

        return [
            createRepeatLoop(static function () use ($queue, $image, $host): void {
                cl_enqueue_write_image($queue, $image, $host);
            }),
            static function () use ($queue, $image, $host, $pixels): bool {
                $result = new HostArray($pixels, 'uchar4');
                cl_enqueue_read_image($queue, $image, $result);
                return $result->toBytes() === $host->toBytes();
            },
        ];
    },

    'image-read' => static function (int $pixels) use ($queue, $createSquareImage): array {
        $bytes = generateFloatBytes($pixels);
        [$host, $image] = [new HostArray($pixels, 'uchar4'), $createSquareImage($pixels, $bytes)];

        return [
            createRepeatLoop(static function () use ($queue, $image, $host): void {
                cl_enqueue_read_image($queue, $image, $host);
            }),
            static fn (): bool => $host->toBytes() === $bytes,
        ];
    },
];
