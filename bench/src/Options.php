<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use RuntimeException;

/** The command line of bench/run. bench/README.md describes it. */
final class Options
{
    private const NAMES = ['sweep', 'workloads', 'no-peers', 'module', 'peers', 'sizes', 'processes', 'rounds'];

    /** @var array<string, string> */
    private array $values = [];

    /** @var list<string> */
    private array $filters = [];

    /** @param list<string> $arguments */
    public function __construct(array $arguments)
    {
        foreach ($arguments as $argument) {
            if (!preg_match('/^--([^=]*)=?(.*)/', $argument, $match)) {
                $this->filters[] = $argument;
            } elseif (in_array($match[1], self::NAMES, true)) {
                $this->values[$match[1]] = $match[2];
            } else {
                throw new RuntimeException("unknown option $argument; expected --" . implode(', --', self::NAMES));
            }
        }
    }

    public function has(string $name): bool
    {
        return isset($this->values[$name]);
    }

    public function get(string $name, string $default = ''): string
    {
        return $this->values[$name] ?? $default;
    }

    public function needsPeers(): bool
    {
        return !$this->has('no-peers') && !$this->has('module');
    }

    public function isSelected(Row|SweepRow|Workload $row): bool
    {
        $isMatch = static fn (string $filter): bool => stripos($row->getName(), $filter) !== false;

        return $this->filters === [] || array_filter($this->filters, $isMatch) !== [];
    }
}
