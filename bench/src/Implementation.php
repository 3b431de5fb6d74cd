<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/**
 * The source of a measured time. OtherModule is another build of the extension, PHP is plain PHP, and Baseline is
 * another job that a row is compared with.
 */
enum Implementation
{
    case Extension;
    case OtherModule;
    case C;
    case PyOpenCL;
    case NumPy;
    case CuPy;
    case PyTorch;
    case TorchCompile;
    case Jax;
    case PHP;
    case BestPeer;
    case Baseline;

    public function isExtension(): bool
    {
        return $this === self::Extension || $this === self::OtherModule;
    }

    /** Returns the name by which --peers selects this implementation. */
    public function getOptionName(): string
    {
        return $this === self::TorchCompile ? 'torch.compile' : strtolower($this->name);
    }

    public function getLabel(): string
    {
        return match ($this) {
            self::OtherModule => 'Other module',
            self::TorchCompile => '`torch.compile`',
            self::Jax => '`jax.jit`',
            default => $this->name,
        };
    }
}
