<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\HostArray;
use WeakMap;

/** Models the effect of each call on memory. A call that is not listed here is assumed to write nothing. */
final class Model
{
    public readonly Timeline $timeline;
    public readonly ImageModel $images;
    public readonly KernelModel $kernels;
    private readonly MappingModel $mappings;
    private readonly CommandBufferModel $command_buffers;

    /** @var array<int, Region> by resource ID */
    private array $handles = [];

    /** @var WeakMap<HostArray, Region> */
    private WeakMap $arrays;

    public function __construct()
    {
        $this->timeline = new Timeline();
        $this->images = new ImageModel();
        $this->kernels = new KernelModel();
        $this->mappings = new MappingModel();
        $this->command_buffers = new CommandBufferModel();
        $this->arrays = new WeakMap();
    }

    public function getRegion(mixed $value): Region
    {
        return match (true) {
            is_string($value) => Region::fromBytes($value),
            $value instanceof HostArray => $this->arrays[$value] ??= Region::createOpaque($value->byteSize),
            default => $this->handles[(int) $value],
        };
    }

    public function isTracked(mixed $value): bool
    {
        return $value instanceof HostArray || (is_resource($value) && isset($this->handles[(int) $value]));
    }

    /** @return list<Region> every region that a call with $args could access */
    public function getRegions(array $args): array
    {
        $regions = array_map($this->getRegion(...), array_values(array_filter($args, $this->isTracked(...))));
        array_push($regions, ...$this->command_buffers->getRegions($args['command_buffer'] ?? null));
        return is_resource($args['kernel'] ?? null)
            ? [...$regions, ...$this->kernels->getRegions($args['kernel'])]
            : $regions;
    }

    /** Records a successful call. $may_fail is true while a user event is unresolved. */
    public function recordCall(string $call, string $name, array $args, mixed $result, bool $may_fail): void
    {
        if (str_starts_with($name, 'cl_command_')) {
            $this->modelRecording($call, substr($name, strlen('cl_command_')), $args);
            return;
        }
        if ($name === 'cl_enqueue_command_buffer') {
            $args['queue'] ??= cl_get_command_buffer_info($args['command_buffer'], CL_COMMAND_BUFFER_QUEUES_KHR)[0];
            foreach ($this->command_buffers->cloneAccesses($args['command_buffer']) as $index => $access) {
                $this->addAccess("$call, command $index", $access, $args, $result, $may_fail);
            }
            return;
        }
        $access = match (true) {
            $result === false => null,
            str_starts_with($name, 'cl_enqueue_map_') => $this->modelMap($args, $result),
            str_starts_with($name, 'cl_enqueue_') => $this->modelCommand(substr($name, strlen('cl_enqueue_')), $args),
            default => $this->modelCreation($name, $args, $result) ?? $this->modelHostAccess($name, $args, $result),
        };
        if ($access !== null) {
            $this->addAccess($call, $access, $args, $result, $may_fail);
        }
    }

    private function modelRecording(string $call, string $name, array $args): void
    {
        $access = $this->modelCommand($name, $args);
        if ($access === null) {
            return;
        }
        $this->mappings->recordAccess($access, $args + ['queue' => true]);
        // A fill copies its pattern when it is recorded
        if (isset($args['pattern'])) {
            $pattern = Region::createZeroed($access->from->size);
            $copy = new MemoryAccess($access->from, $pattern);
            $copy->has_race = $access->has_race;
            $this->timeline->addAccess($call, $copy);
            $access = new MemoryAccess($pattern, $access->to);
        }
        $this->command_buffers->addAccess($args['command_buffer'], $access);
    }

    private function addAccess(string $call, MemoryAccess $access, array $args, mixed $result, bool $may_fail): void
    {
        $this->mappings->recordAccess($access, $args);
        if (!isset($args['queue'])) {
            $this->timeline->addAccess($call, $access);
            return;
        }

        $access->queue_id = (int) $args['queue'];
        $access->event_id = is_resource($result) ? (int) $result : null;
        $access->event = $may_fail && is_resource($result) ? $result : null;
        $properties = cl_get_command_queue_info($args['queue'], CL_QUEUE_PROPERTIES);
        $is_in_order = !($properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
        $this->timeline->addAccess($call, $access, $is_in_order, array_map('intval', $args['wait_for']));

        // A blocking write may return once the driver has copied the source, before the command completes
        $access->is_complete = ($args['blocking'] ?? $result instanceof HostArray) && !isset($args['data']);
        if ($access->is_complete && $is_in_order) {
            $this->timeline->markQueueFinished($access->queue_id, $this->timeline->getAccessCount());
        }
        if ($result instanceof HostArray && $write_lock = $this->mappings->getWriteLock($result)) {
            $this->timeline->addAccess("$call, until its unmap", $write_lock);
        }
    }

    private function modelCreation(string $name, array $args, mixed $result): ?MemoryAccess
    {
        switch (str_replace('_with_properties', '', $name)) {
            case 'cl_create_buffer':
            case 'cl_create_image':
                return $this->createMemory($args, $result);
            case 'cl_create_from_gl_buffer':
            case 'cl_create_from_gl_texture':
            case 'cl_create_from_gl_renderbuffer':
                // Each acquire replaces the contents
                $this->handles[(int) $result] = Region::createOpaque($name === 'cl_create_from_gl_buffer'
                    ? cl_get_mem_object_info($result, CL_MEM_SIZE)
                    : $this->images->addImage($result, cl_get_image_info($result)));
                return null;
            case 'cl_create_sub_buffer':
                $parent = $this->getRegion($args['buffer']);
                $this->handles[(int) $result] = $parent->slice($args['offset'], $args['size']);
                return null;
            case 'cl_svm_alloc':
            case 'HostArray::__construct':
            case 'HostArray::pinned':
                $this->arrays[$result] = Region::createZeroed($result->byteSize);
                return null;
            case 'HostArray::fromBytes':
                $this->arrays[$result] = Region::fromBytes($args['bytes']);
                return null;
            case 'HostArray clone':
            case 'HostArray serialize':
                return new MemoryAccess(
                    $this->getRegion($args['this']),
                    $this->arrays[$result] = Region::createZeroed($result->byteSize),
                );
            case 'HostArray::subarray':
            case 'HostArray::view':
                $offset = ($args['offset'] ?? 0) * HostArray::sizeOf($result->type);
                $this->arrays[$result] = $this->getRegion($args['this'])->slice($offset, $result->byteSize);
                $this->mappings->addView($args['this'], $result);
        }
        return null;
    }

    private function createMemory(array $args, mixed $result): ?MemoryAccess
    {
        $data = $args['data'] !== null ? $this->getRegion($args['data']) : null;
        $size = $args['size'] ?? $data?->size;
        $shared = $args['flags'] & CL_MEM_USE_HOST_PTR ? $data : null;

        if (isset($args['desc'])) {
            $desc = array_map('intval', $args['desc']);
            $size = $this->images->addImage($result, $desc);
            $data = $data
                ? $this->images->getLinearRegion($result, $data, $this->images->getExtent($result), $desc)
                : null;
            $shared ??= isset($args['desc']['buffer']) ? $this->getRegion($args['desc']['buffer']) : null;
        }
        $region = $this->handles[(int) $result] = Region::createZeroed($size, is_on_host: false);
        if ($shared !== null) {
            $shared->memory->is_opaque = $region->memory->is_opaque = true;
        }
        return $data !== null ? new MemoryAccess($data, $region->slice(0, $data->getByteSize())) : null;
    }

    private function modelCommand(string $name, array $args): ?MemoryAccess
    {
        $region_of = fn (string $parameter) => $this->getRegion($args[$parameter]);
        $from = fn (string $side, ?int $size = null)
            => $region_of("{$side}buffer")->slice($args["{$side}offset"], $size);
        $copy = fn (Region $from, Region $to) => new MemoryAccess($from, $to->slice(0, $from->getByteSize()));
        $rectangle = fn (string $parameter, string $side) => $region_of($parameter)
            ->getRectangle(
                $args["{$side}_origin"],
                $args['region'],
                $args["{$side}_row_pitch"],
                $args["{$side}_slice_pitch"],
            );

        $prefix = isset($args['src_image']) ? 'src_' : (isset($args['dst_image']) ? 'dst_' : '');
        $extent = fn () => $this->images->getExtent($args["{$prefix}image"], $args["{$prefix}origin"], $args['region']);
        $pixels = fn (string $side) => $this->images
            ->getImageRegion($args["{$side}image"], $region_of("{$side}image"), $args["{$side}origin"], $extent());
        $rows = fn (string $parameter)
            => $this->images->getLinearRegion($args['image'], $region_of($parameter), $extent(), $args);

        return match ($name) {
            'write_buffer' => $copy($region_of('data'), $from('')),
            'read_buffer' => $copy($from('', $region_of('into')->size), $region_of('into')),
            'copy_buffer' => $copy($from('src_', $args['size']), $from('dst_')),
            'fill_buffer' => new MemoryAccess($region_of('pattern'), $from('', $args['size'])),
            'write_buffer_rect' => new MemoryAccess($rectangle('data', 'host'), $rectangle('buffer', 'buffer')),
            'read_buffer_rect' => new MemoryAccess($rectangle('buffer', 'buffer'), $rectangle('into', 'host')),
            'copy_buffer_rect' => new MemoryAccess($rectangle('src_buffer', 'src'), $rectangle('dst_buffer', 'dst')),
            'write_image' => new MemoryAccess($rows('data'), $pixels('')),
            'read_image' => new MemoryAccess($pixels(''), $rows('into')),
            'fill_image' => new MemoryAccess(Region::createOpaque(1), $pixels('')),
            'copy_image' => new MemoryAccess($pixels('src_'), $pixels('dst_')),
            'copy_image_to_buffer' => $copy($pixels('src_'), $from('dst_')),
            'copy_buffer_to_image' => new MemoryAccess($from('src_', $pixels('dst_')->getByteSize()), $pixels('dst_')),
            'svm_memcpy' => $copy($region_of('src'), $region_of('dst')),
            'svm_mem_fill' => new MemoryAccess($region_of('pattern'), $region_of('svm')),
            'unmap_mem_object' => $this->mappings->recordUnmap($args['mapped']),
            'nd_range_kernel' => $this->kernels->modelLaunch($args['kernel'], (array) $args['global_size']),
            default => null,
        };
    }

    private function modelHostAccess(string $name, array $args, mixed $result): ?MemoryAccess
    {
        if ($name === 'HostArray::toBytes') {
            return new MemoryAccess($this->getRegion($args['this']), observed: $result);
        }
        if ($name !== 'HostArray::fill' && $name !== 'HostArray::offsetSet') {
            return null;
        }
        $element = Region::fromBytes(HostArray::from([$args['value']], $args['this']->type)->toBytes());
        $all = $this->getRegion($args['this']);
        $target = $all->slice((int) ($args['offset'] ?? 0) * $element->size, $element->size);
        return new MemoryAccess($element, $name === 'HostArray::fill' ? $all : $target);
    }

    private function modelMap(array $args, HostArray $mapped): MemoryAccess
    {
        $is_for_writing = $args['flags'] !== CL_MAP_READ;
        if (isset($args['buffer'])) {
            $region = $this->arrays[$mapped] = $this->getRegion($args['buffer'])->slice($args['offset'], $args['size']);
        } else {
            // The mapped array stays opaque, since the driver chooses its pitches
            $region = $this->getRegion($args['image']);
            $region->memory->is_opaque = $region->memory->is_opaque || $is_for_writing;
        }
        return $this->mappings->recordMap($mapped, $region, $is_for_writing);
    }
}
