<?php

namespace OpenCL\Tests\Fuzz;

use Closure;
use OpenCL\DeviceArray;
use ReflectionExtension;
use ReflectionFunction;
use ReflectionFunctionAbstract;
use ReflectionMethod;

/** A function, method or operator of the extension. A method's receiver is the argument "this". */
final class Operation
{
    /** Selection weights, by the first pattern that matches the name. Operations that compile are rare, for speed. */
    private const WEIGHTS = [
        '/unload|^cl_create_context|sub_devices/' => 1,
        '/create_program|(build|compile|link)_program$|create_kernels/' => 3,
        '/_with_properties$|_info$|timer$|_ids$|pipe|default/' => 3,
        '/^cl_set_user_event_status$|^cl_enqueue_nd_range_kernel$|^cl_set_kernel_args$|toBytes$/' => 40,
        '/^cl_enqueue_(read|write|copy|command)_buffer$|unmap_mem|^cl_release$|^cl_set_event_callback$/' => 30,
        '/^cl_(enqueue|wait|finish)|^cl_create_(buffer|sub_buffer|image|user_event)$/' => 15,
        '/^cl_command_(nd_range_kernel|copy_buffer|fill_buffer)$|finalize/' => 25,
        '/^cl_/' => 8,
        '/^DeviceArray::(from|zeros|full|offsetSet|toHost|slice|to)$/' => 30,
        '/./' => 4,
    ];

    /** @var array<string, \ReflectionParameter> */
    public readonly array $parameters;

    public function __construct(
        public readonly string $name,
        private readonly ReflectionFunctionAbstract $reflection,
        public readonly ?string $class = null,
    ) {
        $this->parameters = array_column($reflection->getParameters(), null, 'name');
    }

    /** @return array<string, self> */
    public static function getAll(): array
    {
        $extension = new ReflectionExtension('opencl');
        foreach ($extension->getFunctions() as $name => $function) {
            $all[] = new self($name, $function);
        }
        foreach ($extension->getClasses() as $class) {
            if ($class->isSubclassOf(\Throwable::class)) {
                continue;
            }
            foreach ($class->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
                $object = $method->isStatic() || $method->isConstructor() ? null : $class->name;
                $all[] = new self("{$class->getShortName()}::$method->name", $method, $object);
            }
            // A class of static methods has no objects
            foreach ($class->implementsInterface(\Countable::class) ? self::getOperators() : [] as $name => $operator) {
                $all[] = new self("{$class->getShortName()} $name", new ReflectionFunction($operator), $class->name);
            }
        }
        foreach (self::getArrayOperators() as $name => $operator) {
            $all[] = new self("DeviceArray $name", new ReflectionFunction($operator));
        }
        return array_column($all, null, 'name');
    }

    /** @return array<string, Closure> */
    private static function getOperators(): array
    {
        return [
            'clone' => fn () => clone func_get_arg(0),
            'serialize' => fn () => unserialize(serialize(func_get_arg(0))),
            'dump' => fn () => [print_r(func_get_arg(0), true), json_encode(func_get_arg(0))],
            'foreach' => fn () => count([...func_get_arg(0)]),
            'compare' => fn () => func_get_arg(0) == clone func_get_arg(0),
        ];
    }

    /** @return array<string, Closure> */
    private static function getArrayOperators(): array
    {
        $operators = ['~' => fn (DeviceArray $a) => ~$a];
        foreach (['+', '-', '*', '/', '%', '**', '&', '|', '^', '<<', '>>'] as $symbol) {
            $operators[$symbol] = eval("return fn (OpenCL\DeviceArray \$a, \$b) => \$a $symbol \$b;");
            $operators["reversed $symbol"] = eval("return fn (OpenCL\DeviceArray \$a, \$b) => \$b $symbol \$a;");
        }
        return $operators;
    }

    public function getWeight(): int
    {
        $matches = fn ($pattern) => preg_match($pattern, $this->name);
        return current(array_filter(self::WEIGHTS, $matches, ARRAY_FILTER_USE_KEY));
    }

    /** Almost every operation on a DeviceArray compiles a kernel. */
    public function usesDeviceArrays(): bool
    {
        return !preg_match('/^(cl_|HostArray)/', $this->name);
    }

    /** $uses_result selects between two code paths: the extension creates no event if the result is unused. */
    public function call(array $arguments, bool $uses_result): mixed
    {
        $object = $arguments['this'] ?? null;
        $variadic_arguments = $this->reflection->isVariadic() ? (array) array_pop($arguments) : [];
        unset($arguments['this']);
        $arguments = $this->reflection->isVariadic()
            ? [...array_values($arguments), ...$variadic_arguments]
            : $arguments;

        if ($this->reflection instanceof ReflectionMethod) {
            [$class, $method] = [$this->reflection->class, $this->reflection->name];
            return $method === '__construct' ? new $class(...$arguments) : [$object ?? $class, $method](...$arguments);
        }
        if ($this->reflection->isClosure()) {
            return $this->reflection->invoke(...$object !== null ? [$object] : $arguments);
        }
        if ($uses_result) {
            return ($this->name)(...$arguments);
        }
        ($this->name)(...$arguments);
        return null;
    }

    /** Returns $arguments as the extension receives them: with defaults, and after PHP's type coercion. */
    public function normalizeArguments(array $arguments): array
    {
        foreach ($this->parameters as $name => $parameter) {
            $type = (string) $parameter->getType();
            $value = array_key_exists($name, $arguments) ? $arguments[$name] : $parameter->getDefaultValue();
            $value = $value instanceof ReentrantValue ? $value->text : $value;
            $is_coerced = is_scalar($value) || ($value === null && !$parameter->allowsNull());
            $arguments[$name] = match (true) {
                !$is_coerced || (is_int($value) && str_contains($type, 'int')) => $value,
                str_contains($type, 'string') => (string) $value,
                str_contains($type, 'int') => (int) $value,
                $type === 'bool' => (bool) $value,
                default => $value,
            };
        }
        return $arguments;
    }
}
