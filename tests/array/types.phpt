--TEST--
The result type of each operation
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/reductions.inc';

// The arrays are empty, so no kernel runs
$arrays = array_map(fn ($type) => DeviceArray::zeros(0, $type), array_combine(array_keys(BITS), array_keys(BITS)));

function print_type_table($title, $arrays, $columns, $operation)
{
    $format_row = fn ($cells) => rtrim(implode(array_map(fn ($cell) => str_pad($cell, 7), $cells))) . "\n";
    echo $format_row([$title, ...array_keys($columns)]);
    foreach ($arrays as $type => $array) {
        echo $format_row([$type, ...array_map(function ($column) use ($array, $operation) {
            try {
                return $operation($array, $column)->type;
            } catch (\TypeError) {
                return '-';
            }
        }, array_values($columns))]);
    }
    echo "\n";
}

print_type_table('+', $arrays, $arrays + ['true' => true, '1' => 1, '1.5' => 1.5], fn ($a, $b) => $a + $b);
print_type_table('/', $arrays, $arrays + ['true' => true, '1' => 1, '1.5' => 1.5], fn ($a, $b) => $a / $b);
print_type_table('', $arrays, [
    '-a' => fn ($a) => -$a,
    '~a' => fn ($a) => ~$a,
    'a - a' => fn ($a) => $a - $a,
    'a % a' => fn ($a) => $a % $a,
    'a << 1' => fn ($a) => $a << 1,
    'a ** 2' => fn ($a) => $a ** 2,
    'abs' => fn ($a) => $a->abs(),
    'floor' => fn ($a) => $a->floor(),
    'sqrt' => fn ($a) => $a->sqrt(),
    'fma' => fn ($a) => $a->fma(2, 1),
    'lt' => fn ($a) => $a->lt(0.5),
    'where' => fn ($a) => $a->where(1, 0.5),
], fn ($a, $operation) => $operation($a));

$methods = array_combine(REDUCTIONS, REDUCTIONS);
print_type_table('', $arrays, $methods, fn ($a, $method) => $a->reshape([0, 1])->$method(1));

foreach ($arrays as $a) {
    foreach ($arrays as $b) {
        $types = [$a->minimum($b)->type, $arrays['bool']->where($a, $b)->type, DeviceArray::stack([$a, $b])->type];
        if (array_unique($types) !== [($a + $b)->type] || $a->hypot($b)->type !== ($a / $b)->type) {
            echo "$a->type and $b->type are promoted inconsistently\n";
        }
    }
}
?>
--EXPECT--
+      bool   char   uchar  short  ushort int    uint   long   ulong  half   float  double true   1      1.5
bool   bool   char   uchar  short  ushort int    uint   long   ulong  half   float  double bool   long   float
char   char   char   short  short  int    int    long   long   double half   float  double char   char   float
uchar  uchar  short  uchar  short  ushort int    uint   long   ulong  half   float  double uchar  uchar  float
short  short  short  short  short  int    int    long   long   double float  float  double short  short  float
ushort ushort int    ushort int    ushort int    uint   long   ulong  float  float  double ushort ushort float
int    int    int    int    int    int    int    long   long   double float  float  double int    int    double
uint   uint   long   uint   long   uint   long   uint   long   ulong  float  float  double uint   uint   double
long   long   long   long   long   long   long   long   long   double float  float  double long   long   double
ulong  ulong  double ulong  double ulong  double ulong  double ulong  float  float  double ulong  ulong  double
half   half   half   half   float  float  float  float  float  float  half   float  double half   half   half
float  float  float  float  float  float  float  float  float  float  float  float  double float  float  float
double double double double double double double double double double double double double double double double

/      bool   char   uchar  short  ushort int    uint   long   ulong  half   float  double true   1      1.5
bool   float  float  float  float  float  double double double double half   float  double float  float  float
char   float  float  float  float  float  double double double double half   float  double float  float  float
uchar  float  float  float  float  float  double double double double half   float  double float  float  float
short  float  float  float  float  float  double double double double float  float  double float  float  float
ushort float  float  float  float  float  double double double double float  float  double float  float  float
int    double double double double double double double double double float  float  double double double double
uint   double double double double double double double double double float  float  double double double double
long   double double double double double double double double double float  float  double double double double
ulong  double double double double double double double double double float  float  double double double double
half   half   half   half   float  float  float  float  float  float  half   float  double half   half   half
float  float  float  float  float  float  float  float  float  float  float  float  double float  float  float
double double double double double double double double double double double double double double double double

       -a     ~a     a - a  a % a  a << 1 a ** 2 abs    floor  sqrt   fma    lt     where
bool   long   bool   -      char   long   long   bool   bool   float  float  bool   float
char   char   char   char   char   char   char   char   char   float  float  bool   float
uchar  uchar  uchar  uchar  uchar  uchar  uchar  uchar  uchar  float  float  bool   float
short  short  short  short  short  short  short  short  short  float  float  bool   float
ushort ushort ushort ushort ushort ushort ushort ushort ushort float  float  bool   float
int    int    int    int    int    int    int    int    int    double double bool   float
uint   uint   uint   uint   uint   uint   uint   uint   uint   double double bool   float
long   long   long   long   long   long   long   long   long   double double bool   float
ulong  ulong  ulong  ulong  ulong  ulong  ulong  ulong  ulong  double double bool   float
half   half   -      half   half   -      half   half   half   half   half   bool   float
float  float  -      float  float  -      float  float  float  float  float  bool   float
double double -      double double -      double double double double double bool   float

       sum    prod   mean   var    std    norm   min    max    argmin argmax any    all
bool   long   long   float  float  float  float  bool   bool   long   long   bool   bool
char   long   long   float  float  float  float  char   char   long   long   bool   bool
uchar  ulong  ulong  float  float  float  float  uchar  uchar  long   long   bool   bool
short  long   long   float  float  float  float  short  short  long   long   bool   bool
ushort ulong  ulong  float  float  float  float  ushort ushort long   long   bool   bool
int    long   long   double double double double int    int    long   long   bool   bool
uint   ulong  ulong  double double double double uint   uint   long   long   bool   bool
long   long   long   double double double double long   long   long   long   bool   bool
ulong  ulong  ulong  double double double double ulong  ulong  long   long   bool   bool
half   half   half   half   half   half   half   half   half   long   long   bool   bool
float  float  float  float  float  float  float  float  float  long   long   bool   bool
double double double double double double double double double long   long   bool   bool

