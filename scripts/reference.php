<?php

/**
 * Prints the function reference from the stubs given, and fails if a declaration lacks a description or a type.
 *
 * Usage: php scripts/reference.php STUB...
 */

declare(strict_types=1);

const INTRODUCTION = <<<'MD'
    # Reference

    `scripts/arginfo` writes this page from the `*.stub.php` files, which also give an
    [editor and PHPStan](editors.md) the types of array elements and callbacks.
    [constants.stub.php](../stubs/constants.stub.php) says where each `CL_*` constant is used; their values and
    meanings are OpenCL's.

    MD;

// A heading is a comment with a blank line after it
const DECLARATION = <<<'REGEX'
    ~^\ *(?:
        //\ (?<heading>[^\n]+)\n\n
        | (?:/\*\*(?<comment>(?:(?!\*/).)*)\*/\s*)?
          (?<code>(?:final|class|const|function|public|private)\ [^{;]*?)\s*[{;]
    )~msx
    REGEX;

function extractDescription(string $comment): ?string
{
    $first = trim(explode("\n", trim($comment))[0], ' *');
    return preg_match('/^[A-Z].*\.$/', $first) ? $first : null;
}

/** Returns the declaration on one line, with the types that PHP cannot declare taken from its comment. */
function formatSignature(string $code, string $comment): string
{
    $code = (string) preg_replace(['/\s+/', '/\( /', '/ \)/'], [' ', '(', ')'], $code);
    preg_match_all('/@param (\S+) \$(\w+)/', $comment, $parameters, PREG_SET_ORDER);
    foreach ($parameters as [, $type, $name]) {
        $code = (string) preg_replace("/(?<=\\(|, )&?\\\$$name\\b/", "$type $0", $code);
    }
    return $code . (preg_match('/@return (\S+)/', $comment, $return) ? ": $return[1]" : '');
}

function lacksType(string $signature): bool
{
    return (bool) preg_match('/(\(|, |public |readonly )(&|\.\.\.)?\$|function (?!__construct).*\)$/', $signature);
}

function formatEntry(string $signature, string $description): string
{
    if (preg_match('/class (\w+)/', $signature, $class)) {
        return "\n## OpenCL\\$class[1]\n\n`$signature`\n\n$description\n\n";
    }
    if (preg_match('/^(const|private) /', $signature)) {
        return '';
    }
    $short = preg_replace('/^public |function |OpenCL\\\\/', '', $signature);
    return "- `$short`\\\n  $description\n";
}

$page = INTRODUCTION;
$errors = [];
foreach (array_slice($argv, 1) as $stub) {
    $source = (string) file_get_contents($stub);
    preg_match_all(DECLARATION, $source, $declarations, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL)
        ?: throw new RuntimeException("$stub declares nothing");
    foreach ($declarations as ['heading' => $heading, 'comment' => $comment, 'code' => $code]) {
        if ($code === null) {
            $page .= "\n## $heading\n\n";
            continue;
        }
        $signature = formatSignature($code, $comment ?? '');
        $description = extractDescription($comment ?? '');
        if ($description === null) {
            $errors[] = "$stub: the comment must start with a sentence of one line: $signature";
        }
        if (lacksType($signature)) {
            $errors[] = "$stub: a type is missing: $signature";
        }
        $page .= formatEntry($signature, $description ?? '');
    }
}

echo preg_replace('/\n{3,}/', "\n\n", $page);
foreach ($errors as $error) {
    fwrite(STDERR, "$error\n");
}
exit($errors === [] ? 0 : 1);
