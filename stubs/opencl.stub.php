<?php

/** @generate-class-entries */

namespace {
    // Platforms and devices

    /**
     * Lists the installed drivers; the list is empty when there is none.
     * @phpstan-return list<resource>
     */
    function cl_get_platform_ids(): array {}

    /**
     * Reads one CL_PLATFORM_* value, or all values by key.
     * @param resource $platform
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_platform_info($platform, ?int $name = null): mixed {}

    /**
     * Lists the devices of one platform, or of every platform.
     * @param resource|null $platform
     * @phpstan-return list<resource>
     */
    function cl_get_device_ids($platform = null, int $type = CL_DEVICE_TYPE_ALL): array {}

    /**
     * Reads one CL_DEVICE_* value, or all values by key.
     * @param resource $device
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_device_info($device, ?int $name = null): mixed {}

    /**
     * Partitions a device, as in [CL_DEVICE_PARTITION_EQUALLY => 2] or [CL_DEVICE_PARTITION_BY_COUNTS => [1, 3]].
     * @param resource $device
     * @phpstan-param array<int, int|list<int>> $properties
     * @param int|null $errcode
     * @param-out int $errcode
     * @phpstan-return __benevolent<list<resource>|false>
     */
    function cl_create_sub_devices($device, array $properties, &$errcode = null): array|false {}

    /**
     * Returns the host timer value that the device uses, in nanoseconds.
     * @param resource $device
     */
    function cl_get_host_timer($device): int {}

    /**
     * Returns synchronized device and host timestamps, in nanoseconds.
     * @param resource $device
     * @phpstan-return array{int, int}
     */
    function cl_get_device_and_host_timer($device): array {}

    // Contexts and queues

    /**
     * Returns the context on the best device, or on the one that opencl.device names.
     * @return resource
     */
    function cl_get_default_context() {}

    /**
     * Returns an in-order queue of the default context.
     * @return resource
     */
    function cl_get_default_queue() {}

    /**
     * Creates a context on devices of one platform; the callback receives the driver's error messages.
     * @param resource|array $devices
     * @phpstan-param resource|array<resource> $devices
     * @phpstan-param array<int, mixed>|null $properties
     * @phpstan-param (callable(string, mixed): mixed)|null $callback
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_context(
        $devices,
        ?array $properties = null,
        ?callable $callback = null,
        mixed $user_data = null,
        &$errcode = null
    ) {}

    /**
     * Creates a context on the devices of a type; CL_CONTEXT_PLATFORM defaults to the best device's platform.
     * @phpstan-param array<int, mixed>|null $properties
     * @phpstan-param (callable(string, mixed): mixed)|null $callback
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_context_from_type(
        int $type,
        ?array $properties = null,
        ?callable $callback = null,
        mixed $user_data = null,
        &$errcode = null
    ) {}

    /**
     * Reads one CL_CONTEXT_* value, or all values by key.
     * @param resource $context
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_context_info($context, ?int $name = null): mixed {}

    /**
     * Registers a callback that runs once the context has been freed.
     * @param resource $context
     * @phpstan-param callable(mixed): mixed $callback
     */
    function cl_set_context_destructor_callback($context, callable $callback, mixed $user_data = null): void {}

    /**
     * Creates a queue, by default on the context's first device; the properties are flags, or values by name.
     * @param resource $context
     * @param resource|null $device
     * @phpstan-param int|array<int, int> $properties
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_command_queue($context, $device = null, int|array $properties = 0, &$errcode = null) {}

    /**
     * Equivalent to cl_create_command_queue().
     * @param resource $context
     * @param resource|null $device
     * @phpstan-param int|array<int, int> $properties
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     * @alias cl_create_command_queue
     */
    function cl_create_command_queue_with_properties(
        $context,
        $device = null,
        int|array $properties = 0,
        &$errcode = null
    ) {}

    /**
     * Replaces the on-device queue that kernels get from get_default_queue().
     * @param resource $context
     * @param resource $device
     * @param resource $queue
     */
    function cl_set_default_device_command_queue($context, $device, $queue): void {}

    /**
     * Reads one CL_QUEUE_* value, or all values by key.
     * @param resource $queue
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_command_queue_info($queue, ?int $name = null): mixed {}

    /**
     * Submits the queue's commands to the device without waiting for them.
     * @param resource $queue
     */
    function cl_flush($queue): void {}

    /**
     * Waits for the queue's commands and runs their callbacks.
     * @param resource $queue
     */
    function cl_finish($queue): void {}

    /**
     * Releases a handle immediately; the object stays alive while other objects or commands use it.
     * @param resource $handle
     */
    function cl_release($handle): void {}

    // Programs

    /**
     * Creates a program from OpenCL C; each of several sources starts on a new line.
     * @param resource $context
     * @phpstan-param string|array<string> $source
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_program_with_source($context, string|array $source, &$errcode = null) {}

    /**
     * Creates a program from one CL_PROGRAM_BINARIES entry for each device; null means the context's devices.
     * @param resource $context
     * @param resource|array|null $devices
     * @phpstan-param resource|array<resource>|null $devices
     * @phpstan-param string|array<string> $binaries
     * @param array|null $binary_status
     * @phpstan-param list<int>|null $binary_status
     * @param-out list<int> $binary_status
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_program_with_binary(
        $context,
        $devices,
        string|array $binaries,
        &$binary_status = null,
        &$errcode = null
    ) {}

    /**
     * Creates a program from the devices' built-in kernels; null means the context's devices.
     * @param resource $context
     * @param resource|array|null $devices
     * @phpstan-param resource|array<resource>|null $devices
     * @phpstan-param string|array<string> $kernel_names
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_program_with_built_in_kernels(
        $context,
        $devices,
        string|array $kernel_names,
        &$errcode = null
    ) {}

    /**
     * Creates a program from SPIR-V.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_program_with_il($context, string $il, &$errcode = null) {}

    /**
     * Sets a SPIR-V constant for the next build; the type is "bool" or a scalar type.
     * @param resource $program
     */
    function cl_set_program_specialization_constant($program, int $spec_id, mixed $value, string $type): void {}

    /**
     * Compiles and links a program; with a callback, in the background.
     * @param resource $program
     * @param resource|array|null $devices
     * @phpstan-param resource|array<resource>|null $devices
     * @phpstan-param (callable(resource, mixed): mixed)|null $callback
     */
    function cl_build_program(
        $program,
        $devices = null,
        ?string $options = null,
        ?callable $callback = null,
        mixed $user_data = null
    ): void {}

    /**
     * Compiles a program for linking; the headers are source programs by their #include name.
     * @param resource $program
     * @param resource|array|null $devices
     * @phpstan-param resource|array<resource>|null $devices
     * @phpstan-param array<string, resource> $headers
     * @phpstan-param (callable(resource, mixed): mixed)|null $callback
     */
    function cl_compile_program(
        $program,
        $devices = null,
        ?string $options = null,
        array $headers = [],
        ?callable $callback = null,
        mixed $user_data = null
    ): void {}

    /**
     * Links compiled programs and libraries into a new program; with a callback, in the background.
     * @param resource $context
     * @phpstan-param array<resource> $programs
     * @param resource|array|null $devices
     * @phpstan-param resource|array<resource>|null $devices
     * @phpstan-param (callable(resource, mixed): mixed)|null $callback
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_link_program(
        $context,
        array $programs,
        $devices = null,
        ?string $options = null,
        ?callable $callback = null,
        mixed $user_data = null,
        &$errcode = null
    ) {}

    /**
     * Lets the driver free its compiler until the next build.
     * @param resource $platform
     */
    function cl_unload_platform_compiler($platform): void {}

    /**
     * Reads one CL_PROGRAM_* value, or all but the binaries by key.
     * @param resource $program
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_program_info($program, ?int $name = null): mixed {}

    /**
     * Reads one CL_PROGRAM_BUILD_* value, or all values by key, by default for the program's first device.
     * @param resource $program
     * @param resource|null $device
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_program_build_info($program, $device = null, ?int $name = null): mixed {}

    /**
     * Registers a callback that runs once the program has been freed.
     * @param resource $program
     * @phpstan-param callable(mixed): mixed $callback
     */
    function cl_set_program_release_callback($program, callable $callback, mixed $user_data = null): void {}

    // Kernels

    /**
     * Creates one kernel of a built program.
     * @param resource $program
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_kernel($program, string $name, &$errcode = null) {}

    /**
     * Creates every kernel of a built program, by name.
     * @param resource $program
     * @param int|null $errcode
     * @param-out int $errcode
     * @phpstan-return __benevolent<array<string, resource>|false>
     */
    function cl_create_kernels_in_program($program, &$errcode = null): array|false {}

    /**
     * Clones a kernel with its arguments.
     * @param resource $kernel
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_clone_kernel($kernel, &$errcode = null) {}

    /**
     * Sets an argument by index or name, converted to its declared type; $type applies if the driver reports none.
     * @param resource $kernel
     */
    function cl_set_kernel_arg($kernel, int|string $arg, mixed $value, ?string $type = null): void {}

    /**
     * Sets arguments by position, or by the kernel's own parameter names.
     * @param resource $kernel
     */
    function cl_set_kernel_args($kernel, mixed ...$values): void {}

    /**
     * Sets a pointer argument to shared virtual memory, even if the driver reports no type.
     * @param resource $kernel
     */
    function cl_set_kernel_arg_svm_pointer($kernel, int|string $arg, ?OpenCL\HostArray $svm): void {}

    /**
     * Sets CL_KERNEL_EXEC_INFO_SVM_PTRS to a list of SVM arrays, or CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM.
     * @param resource $kernel
     * @phpstan-param array<OpenCL\HostArray>|bool $value
     */
    function cl_set_kernel_exec_info($kernel, int $name, array|bool $value): void {}

    /**
     * Reads one CL_KERNEL_* value, or all values by key.
     * @param resource $kernel
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_kernel_info($kernel, ?int $name = null): mixed {}

    /**
     * Reads one CL_KERNEL_ARG_* value of an argument, or all values by key.
     * @param resource $kernel
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_kernel_arg_info($kernel, int|string $arg, ?int $name = null): mixed {}

    /**
     * Reads one work-group value, or all values by key, by default for the program's first device.
     * @param resource $kernel
     * @param resource|null $device
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_kernel_work_group_info($kernel, $device = null, ?int $name = null): mixed {}

    /**
     * Reads one sub-group value, or all values by key; the input is a local size or a count of sub-groups.
     * @param resource $kernel
     * @param resource|null $device
     * @phpstan-param int|array<int>|null $input
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_kernel_sub_group_info(
        $kernel,
        $device = null,
        ?int $name = null,
        int|array|null $input = null
    ): mixed {}

    /**
     * Returns the local size that the driver would choose for a launch with the kernel's current arguments.
     * @param resource $queue
     * @param resource $kernel
     * @phpstan-param int|array<int> $global_size
     * @phpstan-param int|array<int>|null $global_offset
     * @phpstan-return list<int>
     */
    function cl_get_kernel_suggested_local_work_size(
        $queue,
        $kernel,
        int|array $global_size,
        int|array|null $global_offset = null
    ): array {}

    /**
     * Launches a kernel over one to three dimensions.
     * @param resource $queue
     * @param resource $kernel
     * @phpstan-param int|array<int> $global_size
     * @phpstan-param int|array<int>|null $local_size
     * @phpstan-param int|array<int>|null $global_offset
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_nd_range_kernel(
        $queue,
        $kernel,
        int|array $global_size,
        int|array|null $local_size = null,
        int|array|null $global_offset = null,
        array $wait_for = []
    ) {}

    // Buffers

    /**
     * Creates a buffer of $size bytes, by default the size of $data; bytes beyond $data are zero.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_buffer(
        $context,
        int $flags,
        ?int $size = null,
        string|OpenCL\HostArray|null $data = null,
        &$errcode = null
    ) {}

    /**
     * Creates a buffer as cl_create_buffer() does, with a property list.
     * @param resource $context
     * @phpstan-param array<int, int>|null $properties
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_buffer_with_properties(
        $context,
        ?array $properties,
        int $flags,
        ?int $size = null,
        string|OpenCL\HostArray|null $data = null,
        &$errcode = null
    ) {}

    /**
     * Creates a sub-buffer, by default up to the end of the parent buffer.
     * @param resource $buffer
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_sub_buffer($buffer, int $flags, int $offset, ?int $size = null, &$errcode = null) {}

    /**
     * Creates a pipe, through which kernels pass packets.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_pipe($context, int $flags, int $packet_size, int $max_packets, &$errcode = null) {}

    /**
     * Reads one CL_PIPE_* value, or all values by key.
     * @param resource $pipe
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_pipe_info($pipe, ?int $name = null): mixed {}

    /**
     * Reads one CL_MEM_* value of a buffer, image or pipe, or all values by key.
     * @param resource $mem_object
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_mem_object_info($mem_object, ?int $name = null): mixed {}

    /**
     * Registers a callback that runs once the driver has freed a buffer, image or pipe.
     * @param resource $mem_object
     * @phpstan-param callable(mixed): mixed $callback
     */
    function cl_set_mem_object_destructor_callback($mem_object, callable $callback, mixed $user_data = null): void {}

    /**
     * Writes all of $data to a buffer.
     * @param resource $queue
     * @param resource $buffer
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_write_buffer(
        $queue,
        $buffer,
        string|OpenCL\HostArray $data,
        int $offset = 0,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Reads from a buffer into an entire HostArray.
     * @param resource $queue
     * @param resource $buffer
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_read_buffer(
        $queue,
        $buffer,
        OpenCL\HostArray $into,
        int $offset = 0,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Copies between buffers, by default up to the end of the source.
     * @param resource $queue
     * @param resource $src_buffer
     * @param resource $dst_buffer
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_copy_buffer(
        $queue,
        $src_buffer,
        $dst_buffer,
        int $src_offset = 0,
        int $dst_offset = 0,
        ?int $size = null,
        array $wait_for = []
    ) {}

    /**
     * Fills a buffer with a pattern of 1, 2, 4 ... 128 bytes, by default up to its end.
     * @param resource $queue
     * @param resource $buffer
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_fill_buffer(
        $queue,
        $buffer,
        string|OpenCL\HostArray $pattern,
        int $offset = 0,
        ?int $size = null,
        array $wait_for = []
    ) {}

    /**
     * Copies a rectangle into a buffer; origins and the region are in [bytes, rows, slices].
     * @param resource $queue
     * @param resource $buffer
     * @phpstan-param array<int> $buffer_origin
     * @phpstan-param array<int> $host_origin
     * @phpstan-param array<int> $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_write_buffer_rect(
        $queue,
        $buffer,
        string|OpenCL\HostArray $data,
        array $buffer_origin,
        array $host_origin,
        array $region,
        int $buffer_row_pitch = 0,
        int $buffer_slice_pitch = 0,
        int $host_row_pitch = 0,
        int $host_slice_pitch = 0,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Copies a rectangle out of a buffer; origins and the region are in [bytes, rows, slices].
     * @param resource $queue
     * @param resource $buffer
     * @phpstan-param array<int> $buffer_origin
     * @phpstan-param array<int> $host_origin
     * @phpstan-param array<int> $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_read_buffer_rect(
        $queue,
        $buffer,
        OpenCL\HostArray $into,
        array $buffer_origin,
        array $host_origin,
        array $region,
        int $buffer_row_pitch = 0,
        int $buffer_slice_pitch = 0,
        int $host_row_pitch = 0,
        int $host_slice_pitch = 0,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Copies a rectangle between buffers; origins and the region are in [bytes, rows, slices].
     * @param resource $queue
     * @param resource $src_buffer
     * @param resource $dst_buffer
     * @phpstan-param array<int> $src_origin
     * @phpstan-param array<int> $dst_origin
     * @phpstan-param array<int> $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_copy_buffer_rect(
        $queue,
        $src_buffer,
        $dst_buffer,
        array $src_origin,
        array $dst_origin,
        array $region,
        int $src_row_pitch = 0,
        int $src_slice_pitch = 0,
        int $dst_row_pitch = 0,
        int $dst_slice_pitch = 0,
        array $wait_for = []
    ) {}

    /**
     * Waits for the queue and maps a buffer as a HostArray, by default up to its end.
     * @param resource $queue
     * @param resource $buffer
     * @phpstan-param string|array<string, mixed> $type
     * @phpstan-param array<resource> $wait_for
     */
    function cl_enqueue_map_buffer(
        $queue,
        $buffer,
        int $flags,
        string|array $type,
        int $offset = 0,
        ?int $size = null,
        array $wait_for = []
    ): OpenCL\HostArray {}

    /**
     * Unmaps a buffer or image; later access to the array or its views throws.
     * @param resource $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_unmap_mem_object($queue, OpenCL\HostArray $mapped, array $wait_for = []) {}

    /**
     * Migrates buffers and images to the queue's device, or to the host.
     * @param resource $queue
     * @phpstan-param array<resource> $mem_objects
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_migrate_mem_objects($queue, array $mem_objects, int $flags = 0, array $wait_for = []) {}

    // Images and samplers

    /**
     * Creates an image from a format (order, data_type) and a descriptor (width, height, depth, array_size ...).
     * @param resource $context
     * @phpstan-param array{order: int, data_type: int} $format
     * @phpstan-param array<string, mixed> $desc
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_image(
        $context,
        int $flags,
        array $format,
        array $desc,
        string|OpenCL\HostArray|null $data = null,
        &$errcode = null
    ) {}

    /**
     * Creates an image as cl_create_image() does, with a property list.
     * @param resource $context
     * @phpstan-param array<int, int>|null $properties
     * @phpstan-param array{order: int, data_type: int} $format
     * @phpstan-param array<string, mixed> $desc
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_image_with_properties(
        $context,
        ?array $properties,
        int $flags,
        array $format,
        array $desc,
        string|OpenCL\HostArray|null $data = null,
        &$errcode = null
    ) {}

    /**
     * Lists the formats that a context supports for one type of image.
     * @param resource $context
     * @phpstan-return list<array{order: int, data_type: int}>
     */
    function cl_get_supported_image_formats(
        $context,
        int $flags = CL_MEM_READ_WRITE,
        int $type = CL_MEM_OBJECT_IMAGE2D
    ): array {}

    /**
     * Reads one CL_IMAGE_* value, or all values by key.
     * @param resource $image
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_image_info($image, ?int $name = null): mixed {}

    /**
     * Copies pixels into an image, by default all of it.
     * @param resource $queue
     * @param resource $image
     * @phpstan-param array<int>|null $origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_write_image(
        $queue,
        $image,
        string|OpenCL\HostArray $data,
        ?array $origin = null,
        ?array $region = null,
        int $row_pitch = 0,
        int $slice_pitch = 0,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Copies pixels out of an image, by default all of it.
     * @param resource $queue
     * @param resource $image
     * @phpstan-param array<int>|null $origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_read_image(
        $queue,
        $image,
        OpenCL\HostArray $into,
        ?array $origin = null,
        ?array $region = null,
        int $row_pitch = 0,
        int $slice_pitch = 0,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Fills an image with [red, green, blue, alpha]: integers for an integer format, else floats.
     * @param resource $queue
     * @param resource $image
     * @phpstan-param array<int|float|string> $color
     * @phpstan-param array<int>|null $origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_fill_image(
        $queue,
        $image,
        array $color,
        ?array $origin = null,
        ?array $region = null,
        array $wait_for = []
    ) {}

    /**
     * Copies pixels between images of one format, by default up to the end of the source.
     * @param resource $queue
     * @param resource $src_image
     * @param resource $dst_image
     * @phpstan-param array<int>|null $src_origin
     * @phpstan-param array<int>|null $dst_origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_copy_image(
        $queue,
        $src_image,
        $dst_image,
        ?array $src_origin = null,
        ?array $dst_origin = null,
        ?array $region = null,
        array $wait_for = []
    ) {}

    /**
     * Copies pixels from an image into a buffer, with tightly packed rows.
     * @param resource $queue
     * @param resource $src_image
     * @param resource $dst_buffer
     * @phpstan-param array<int>|null $src_origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_copy_image_to_buffer(
        $queue,
        $src_image,
        $dst_buffer,
        ?array $src_origin = null,
        ?array $region = null,
        int $dst_offset = 0,
        array $wait_for = []
    ) {}

    /**
     * Copies pixels from a buffer with tightly packed rows into an image.
     * @param resource $queue
     * @param resource $src_buffer
     * @param resource $dst_image
     * @phpstan-param array<int>|null $dst_origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_copy_buffer_to_image(
        $queue,
        $src_buffer,
        $dst_image,
        int $src_offset = 0,
        ?array $dst_origin = null,
        ?array $region = null,
        array $wait_for = []
    ) {}

    /**
     * Waits for the queue and maps an image as a HostArray, with the returned row and slice pitches.
     * @param resource $queue
     * @param resource $image
     * @phpstan-param string|array<string, mixed> $type
     * @phpstan-param array<int>|null $origin
     * @phpstan-param array<int>|null $region
     * @param int|null $row_pitch
     * @param-out int $row_pitch
     * @param int|null $slice_pitch
     * @param-out int $slice_pitch
     * @phpstan-param array<resource> $wait_for
     */
    function cl_enqueue_map_image(
        $queue,
        $image,
        int $flags,
        string|array $type,
        ?array $origin = null,
        ?array $region = null,
        &$row_pitch = null,
        &$slice_pitch = null,
        array $wait_for = []
    ): OpenCL\HostArray {}

    /**
     * Creates a sampler, which defines how kernels read an image.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_sampler(
        $context,
        bool $normalized_coords,
        int $addressing_mode,
        int $filter_mode,
        &$errcode = null
    ) {}

    /**
     * Creates a sampler from CL_SAMPLER_* values by name.
     * @param resource $context
     * @phpstan-param array<int, int|bool> $properties
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_sampler_with_properties($context, array $properties = [], &$errcode = null) {}

    /**
     * Reads one CL_SAMPLER_* value, or all values by key.
     * @param resource $sampler
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_sampler_info($sampler, ?int $name = null): mixed {}

    // Shared virtual memory

    /**
     * Allocates $size zeroed bytes of shared virtual memory (SVM).
     * @param resource $context
     * @phpstan-param string|array<string, mixed> $type
     */
    function cl_svm_alloc($context, int $flags, int $size, string|array $type, int $alignment = 0): OpenCL\HostArray {}

    /**
     * Frees SVM once the commands that use it have completed; later access to the array or its views throws.
     * @param resource $context
     */
    function cl_svm_free($context, OpenCL\HostArray $svm): void {}

    /**
     * Frees SVM after a queue's earlier commands; later access to the arrays or their views throws.
     * @param resource $queue
     * @phpstan-param array<OpenCL\HostArray> $svm_arrays
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_svm_free($queue, array $svm_arrays, array $wait_for = []) {}

    /**
     * Copies all of the source to the start of the destination; either may be SVM or ordinary host memory.
     * @param resource $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_svm_memcpy(
        $queue,
        OpenCL\HostArray $dst,
        string|OpenCL\HostArray $src,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Fills SVM with a pattern of 1, 2, 4 ... 128 bytes.
     * @param resource $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_svm_mem_fill(
        $queue,
        OpenCL\HostArray $svm,
        string|OpenCL\HostArray $pattern,
        array $wait_for = []
    ) {}

    /**
     * Maps coarse-grained SVM for host access.
     * @param resource $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_svm_map(
        $queue,
        int $flags,
        OpenCL\HostArray $svm,
        bool $blocking = true,
        array $wait_for = []
    ) {}

    /**
     * Unmaps SVM, so that the device can access it.
     * @param resource $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_svm_unmap($queue, OpenCL\HostArray $svm, array $wait_for = []) {}

    /**
     * Migrates SVM to the queue's device, or to the host.
     * @param resource $queue
     * @phpstan-param array<OpenCL\HostArray> $svm_arrays
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_svm_migrate_mem($queue, array $svm_arrays, int $flags = 0, array $wait_for = []) {}

    // Command buffers

    /**
     * Creates a command buffer, which records commands for a queue's device until it is finalized.
     * @param resource $queue
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_command_buffer($queue, &$errcode = null) {}

    /**
     * Records a launch with the kernel's current arguments, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $kernel
     * @phpstan-param int|array<int> $global_size
     * @phpstan-param int|array<int>|null $local_size
     * @phpstan-param int|array<int>|null $global_offset
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_nd_range_kernel(
        $command_buffer,
        $kernel,
        int|array $global_size,
        int|array|null $local_size = null,
        int|array|null $global_offset = null,
        array $wait_for = []
    ): int {}

    /**
     * Records a copy between buffers, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $src_buffer
     * @param resource $dst_buffer
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_copy_buffer(
        $command_buffer,
        $src_buffer,
        $dst_buffer,
        int $src_offset = 0,
        int $dst_offset = 0,
        ?int $size = null,
        array $wait_for = []
    ): int {}

    /**
     * Records a copy of a rectangle between buffers, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $src_buffer
     * @param resource $dst_buffer
     * @phpstan-param array<int> $src_origin
     * @phpstan-param array<int> $dst_origin
     * @phpstan-param array<int> $region
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_copy_buffer_rect(
        $command_buffer,
        $src_buffer,
        $dst_buffer,
        array $src_origin,
        array $dst_origin,
        array $region,
        int $src_row_pitch = 0,
        int $src_slice_pitch = 0,
        int $dst_row_pitch = 0,
        int $dst_slice_pitch = 0,
        array $wait_for = []
    ): int {}

    /**
     * Records a fill of a buffer with the current bytes of $pattern, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $buffer
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_fill_buffer(
        $command_buffer,
        $buffer,
        string|OpenCL\HostArray $pattern,
        int $offset = 0,
        ?int $size = null,
        array $wait_for = []
    ): int {}

    /**
     * Records a copy between images, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $src_image
     * @param resource $dst_image
     * @phpstan-param array<int>|null $src_origin
     * @phpstan-param array<int>|null $dst_origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_copy_image(
        $command_buffer,
        $src_image,
        $dst_image,
        ?array $src_origin = null,
        ?array $dst_origin = null,
        ?array $region = null,
        array $wait_for = []
    ): int {}

    /**
     * Records a copy from an image into a buffer, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $src_image
     * @param resource $dst_buffer
     * @phpstan-param array<int>|null $src_origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_copy_image_to_buffer(
        $command_buffer,
        $src_image,
        $dst_buffer,
        ?array $src_origin = null,
        ?array $region = null,
        int $dst_offset = 0,
        array $wait_for = []
    ): int {}

    /**
     * Records a copy from a buffer into an image, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $src_buffer
     * @param resource $dst_image
     * @phpstan-param array<int>|null $dst_origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_copy_buffer_to_image(
        $command_buffer,
        $src_buffer,
        $dst_image,
        int $src_offset = 0,
        ?array $dst_origin = null,
        ?array $region = null,
        array $wait_for = []
    ): int {}

    /**
     * Records a fill of an image, and returns its sync point.
     * @param resource $command_buffer
     * @param resource $image
     * @phpstan-param array<int|float|string> $color
     * @phpstan-param array<int>|null $origin
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_fill_image(
        $command_buffer,
        $image,
        array $color,
        ?array $origin = null,
        ?array $region = null,
        array $wait_for = []
    ): int {}

    /**
     * Records a copy to or from SVM, which reads the source each time it runs, and returns its sync point.
     * @param resource $command_buffer
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_svm_memcpy(
        $command_buffer,
        OpenCL\HostArray $dst,
        string|OpenCL\HostArray $src,
        array $wait_for = []
    ): int {}

    /**
     * Records a fill of SVM, and returns its sync point.
     * @param resource $command_buffer
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_svm_mem_fill(
        $command_buffer,
        OpenCL\HostArray $svm,
        string|OpenCL\HostArray $pattern,
        array $wait_for = []
    ): int {}

    /**
     * Records a barrier, and returns its sync point.
     * @param resource $command_buffer
     * @phpstan-param array<int> $wait_for
     */
    function cl_command_barrier_with_wait_list($command_buffer, array $wait_for = []): int {}

    /**
     * Ends the recording of a command buffer, so that it can be enqueued.
     * @param resource $command_buffer
     */
    function cl_finalize_command_buffer($command_buffer): void {}

    /**
     * Enqueues the recorded commands, by default on the queue that the command buffer was created for.
     * @param resource $command_buffer
     * @param resource|null $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_command_buffer($command_buffer, $queue = null, array $wait_for = []) {}

    /**
     * Reads one CL_COMMAND_BUFFER_* value, or all values by key.
     * @param resource $command_buffer
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_command_buffer_info($command_buffer, ?int $name = null): mixed {}

    // OpenGL sharing

    /**
     * Reads which devices of a platform can share objects with the thread's current OpenGL context.
     * @param resource $platform
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_gl_context_info($platform, ?int $name = null): mixed {}

    /**
     * Creates a buffer that shares the data store of an OpenGL buffer object.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_from_gl_buffer($context, int $flags, int $buffer, &$errcode = null) {}

    /**
     * Creates an image that shares one mipmap level of an OpenGL texture.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_from_gl_texture(
        $context,
        int $flags,
        int $target,
        int $mip_level,
        int $texture,
        &$errcode = null
    ) {}

    /**
     * Creates a 2D image that shares an OpenGL renderbuffer.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_from_gl_renderbuffer($context, int $flags, int $renderbuffer, &$errcode = null) {}

    /**
     * Acquires shared objects from OpenGL, so that commands can use them.
     * @param resource $queue
     * @phpstan-param array<resource> $mem_objects
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_acquire_gl_objects($queue, array $mem_objects, array $wait_for = []) {}

    /**
     * Releases shared objects to OpenGL; a later command that uses one throws.
     * @param resource $queue
     * @phpstan-param array<resource> $mem_objects
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_release_gl_objects($queue, array $mem_objects, array $wait_for = []) {}

    /**
     * Returns the CL_GL_OBJECT_* type and the OpenGL name of a shared object.
     * @param resource $mem_object
     * @phpstan-return array{id: string, type: int, name: int}
     */
    function cl_get_gl_object_info($mem_object): array {}

    /**
     * Reads CL_GL_TEXTURE_TARGET or CL_GL_MIPMAP_LEVEL of a shared texture, or both by key.
     * @param resource $image
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_gl_texture_info($image, ?int $name = null): mixed {}

    // Events and callbacks

    /**
     * Waits for events and runs their callbacks; throws if one failed.
     * @phpstan-param array<resource> $events
     */
    function cl_wait_for_events(array $events): void {}

    /**
     * Reads one CL_EVENT_* value, or all values by key.
     * @param resource $event
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_event_info($event, ?int $name = null): mixed {}

    /**
     * Reads one CL_PROFILING_COMMAND_* timestamp in nanoseconds, or all values by key.
     * @param resource $event
     * @phpstan-return ($name is null ? array<string, mixed> : mixed)
     */
    function cl_get_event_profiling_info($event, ?int $name = null): mixed {}

    /**
     * Creates a user event, which the script completes.
     * @param resource $context
     * @param int|null $errcode
     * @param-out int $errcode
     * @return resource|false
     * @phpstan-return __benevolent<resource|false>
     */
    function cl_create_user_event($context, &$errcode = null) {}

    /**
     * Completes a user event with CL_COMPLETE, or fails it and its dependent commands with a negative code.
     * @param resource $event
     */
    function cl_set_user_event_status($event, int $status): void {}

    /**
     * Returns an event that completes after the wait list or, if that is empty, after all earlier commands.
     * @param resource $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_marker_with_wait_list($queue, array $wait_for = []) {}

    /**
     * Enqueues a marker that also blocks the queue's later commands until it completes.
     * @param resource $queue
     * @phpstan-param array<resource> $wait_for
     * @return resource
     */
    function cl_enqueue_barrier_with_wait_list($queue, array $wait_for = []) {}

    /**
     * Registers a callback that runs once an event reaches CL_SUBMITTED, CL_RUNNING or CL_COMPLETE, or fails.
     * @param resource $event
     * @phpstan-param callable(resource, int, mixed): mixed $callback
     */
    function cl_set_event_callback($event, int $status, callable $callback, mixed $user_data = null): void {}

    /** Runs the callbacks that are ready, without waiting, and returns their number. */
    function cl_dispatch_callbacks(): int {}

    /**
     * Returns a stream for stream_select() that is readable while a callback is ready.
     * @return resource
     */
    function cl_get_callback_stream() {}
}

namespace OpenCL {
    /** A failure of the driver or a limit of the device; the code is the CL_* value. */
    class OpenCLException extends \RuntimeException
    {
    }

    /** A program failed to compile or link. */
    final class BuildException extends OpenCLException
    {
        /** The build log. */
        public string $log = "";
    }
}
