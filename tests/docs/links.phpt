--TEST--
Each documentation link resolves to a file and a heading, and the README links to every page and example
--FILE--
<?php

function list_anchors($page)
{
    preg_match_all('/^#+ (.*)$/m', file_get_contents($page), $headings);
    return str_replace(' ', '-', preg_replace('/[^\w -]/', '', array_map('strtolower', $headings[1])));
}

chdir(dirname(__DIR__, 2));
$linked = [];
foreach ([...glob('*.md'), ...glob('docs/*.md'), 'bench/README.md'] as $page) {
    preg_match_all('/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/', file_get_contents($page), $links, PREG_SET_ORDER);
    foreach ($links as $link) {
        $target = realpath($link[1] === '' ? $page : dirname($page) . "/$link[1]");
        if ($target === false || (isset($link[2]) && !in_array($link[2], list_anchors($target)))) {
            echo "$page has a broken link: $link[0]\n";
        }
        $linked[$page][] = $target;
    }
}

$runnable = array_filter(glob('examples/*.php'), fn ($example) => is_file("tests/{$example}t"));
var_dump(array_diff(array_map('realpath', [...glob('docs/*.md'), ...$runnable]), $linked['README.md']));
?>
--EXPECT--
array(0) {
}
