--TEST--
scripts/reference.php fails for each declaration that lacks a description or a type
--FILE--
<?php

$stub = tempnam(sys_get_temp_dir(), 'stub');
file_put_contents($stub, <<<'PHP'
    <?php

    /**
     * Fully documented.
     * @param resource $handle
     * @return resource
     */
    function complete($handle, int $count = 0) {}

    function bare(): void {}

    /** Accepts any type. */
    function untyped_parameter(int $first, &$second): void {}

    /** Returns any type. */
    function untyped_result() {}

    /** @var int */
    const ONLY_TAGS = UNKNOWN;

    final class Unexplained
    {
        /** Stores any type. */
        public $untyped;

        public static function method(): int {}
    }
    PHP);

$command = implode(' ', array_map('escapeshellarg', [PHP_BINARY, '-n', __DIR__ . '/../../scripts/reference.php', $stub]));
exec("$command 2>&1 >/dev/null", $error_lines, $status);
unlink($stub);
echo str_replace("$stub: ", '', implode("\n", $error_lines)), "\nExit status $status\n";
?>
--EXPECT--
the comment must start with a sentence of one line: function bare(): void
a type is missing: function untyped_parameter(int $first, &$second): void
a type is missing: function untyped_result()
the comment must start with a sentence of one line: const ONLY_TAGS = UNKNOWN
the comment must start with a sentence of one line: final class Unexplained
a type is missing: public $untyped
the comment must start with a sentence of one line: public static function method(): int
Exit status 1
