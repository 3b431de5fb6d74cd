--TEST--
from() reads a PDOStatement, and what fetchAll() returns, in each fetch mode
--EXTENSIONS--
opencl
pdo
pdo_sqlite
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

class Sale
{
    public $price;
    public $count;
    protected $table = 'sales';
}

$pdo = new PDO('sqlite::memory:');
$pdo->exec("CREATE TABLE sales (price, count); INSERT INTO sales VALUES (2.5, 3), (NULL, '4'), (7, '')");
$query = fn (...$mode) => $pdo->query('SELECT * FROM sales', ...$mode);
$upload = fn ($rows) => json_encode(DeviceArray::from($rows, 'float', missing: -1));

$modes = [
    'default' => [],
    'assoc' => [PDO::FETCH_ASSOC],
    'num' => [PDO::FETCH_NUM],
    'named' => [PDO::FETCH_NAMED],
    'obj' => [PDO::FETCH_OBJ],
    'class' => [PDO::FETCH_CLASS, Sale::class],
    'column' => [PDO::FETCH_COLUMN, 1],
];
foreach ($modes as $name => $mode) {
    $result = $upload($query(...$mode));
    $is_consistent = $result === $upload($query(...$mode)->fetchAll())
        && $result === $upload((fn () => yield from $query(...$mode))());
    echo "$name: $result", $is_consistent ? '' : ' differs from fetchAll()', "\n";
}
echo 'into: ', $upload($query(PDO::FETCH_INTO, new Sale())), "\n";
echo 'lazy: ', $upload($query(PDO::FETCH_LAZY)), "\n";
echo 'no rows: ', $upload($pdo->query('SELECT * FROM sales WHERE 0')), "\n";
echo 'numeric names: ', $upload($pdo->query('SELECT count AS "2024", price FROM sales', PDO::FETCH_ASSOC)), "\n";

print_exception(fn () => DeviceArray::from($query(), 'float'));
foreach (['price AS x, count AS x', '1, price', 'price, 0', '1, 2'] as $columns) {
    print_exception(fn () => $upload($pdo->query("SELECT $columns FROM sales")));
}
?>
--EXPECT--
default: [[2.5,3],[-1,4],[7,-1]]
assoc: [[2.5,3],[-1,4],[7,-1]]
num: [[2.5,3],[-1,4],[7,-1]]
named: [[2.5,3],[-1,4],[7,-1]]
obj: [[2.5,3],[-1,4],[7,-1]]
class: [[2.5,3],[-1,4],[7,-1]]
column: [3,4,-1]
into: [[2.5,3],[-1,4],[7,-1]]
lazy: [[2.5,3],[-1,4],[7,-1]]
no rows: []
numeric names: [[3,2.5],[4,-1],[-1,7]]
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1]["price"] must be a number for float, null given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) has more values in a row than columns; give the columns distinct names that are not numbers, or fetch with PDO::FETCH_NUM
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) has more values in a row than columns; give the columns distinct names that are not numbers, or fetch with PDO::FETCH_NUM
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) has more values in a row than columns; give the columns distinct names that are not numbers, or fetch with PDO::FETCH_NUM
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) has more values in a row than columns; give the columns distinct names that are not numbers, or fetch with PDO::FETCH_NUM
