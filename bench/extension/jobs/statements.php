<?php

// Runs any statement of bench/sweep/statements.php.

declare(strict_types=1);

use OpenCL\Bench\Variables;

require __DIR__ . '/../Variables.php';

$program = require __DIR__ . '/../scale.php';

return [
    'statement' => static function (int $length, string $type, string $check, string $code) use ($program): array {
        preg_match_all('/\$(\w+)/', $code, $matches);
        $names = array_diff(array_unique($matches[1]), ['result', 'mapped', 'rowPitch', 'i']);
        if (!Variables::canCreate($names)) {
            return [null, null];
        }
        $variables = new Variables($length, $type, $program);
        $values = array_map($variables->get(...), $names);
        $parameters = implode(array_map(static fn (string $name): string => "\$$name, ", $names));
        $result = null;

        // Generated with eval(), so that the timed loop has no closure call
        $run = eval(<<<PHP
            use OpenCL\\HostArray;

            return static function (\$repeatCount, $parameters) {
                while (\$repeatCount-- > 0) {
                    \$result = null;
                    $code;
                }
                return \$result;
            };
            PHP);

        return [
            static function (int $repeatCount) use ($run, &$result, $values): void {
                $result = null;
                $result = $run($repeatCount, ...$values);
            },
            static function () use (&$result, $variables, $check, $code): array|false {
                [$actual, $expected] = array_map(
                    static fn (string $name): string
                        => $variables->toBytes($name === 'result' ? $result : $variables->get($name)),
                    explode(' ', $check),
                );
                // A map or a migration may transfer no data, and a fill reads nothing
                $passCount = preg_match('/map_|_map|migrate/', $code)
                    ? 0
                    : (preg_match('/filled|zeros/', $check) ? 1 : 2);
                return $actual === $expected ? ['bytes' => $passCount * $variables->get('size')] : false;
            },
        ];
    },
];
