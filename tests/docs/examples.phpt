--TEST--
Each PHP block in the README and docs/ prints or throws what its comments specify
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

function run_block($code, &$variables)
{
    extract($variables);
    ob_start();
    try {
        eval($code);
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', preg_replace('/\s+/', ' ', $thrown->getMessage());
    }
    $variables = array_diff_key(get_defined_vars(), array_flip(['code', 'variables', 'thrown']));
    return rtrim(ob_get_clean());
}

// In $code, a comment after a statement is a line of output, and trailing comment lines are the exception
function parse_expected_output($code)
{
    preg_match_all('~; // (.*)$~m', $code, $lines);
    if (preg_match('~(^// .*\n)+\z~m', $code, $exception)) {
        $lines[1][] = trim(preg_replace('~\s*^// ~m', ' ', $exception[0]));
    }
    return implode("\n", $lines[1]);
}

$root = dirname(__DIR__, 2);
$pass_count = $block_count = 0;
// The tests of packages/search run its page
foreach (array_diff(["$root/README.md", ...glob("$root/docs/*.md")], ["$root/docs/search.md"]) as $page) {
    $block_count += substr_count($text = file_get_contents($page), '```php');
    preg_match_all('/^```php( continued)?\n(.*?)^```$/ms', $text, $blocks, PREG_SET_ORDER);
    foreach ($blocks as [, $is_continued, $code]) {
        $variables = $is_continued ? $variables : [];
        $output = run_block($code, $variables);
        if (preg_match('/\A' . str_replace('…', '.*', preg_quote(parse_expected_output($code), '/')) . '\z/', $output)) {
            $pass_count++;
        } else {
            echo basename($page), ":\n$code\nprinted:\n$output\n\n";
        }
    }
}
echo "$pass_count blocks passed, and ", $block_count - $pass_count, " did not\n";
?>
--EXPECTF--
%r[1-9]\d+%r blocks passed, and 0 did not
