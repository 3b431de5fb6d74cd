<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use BackedEnum;
use InvalidArgumentException;

/**
 * A filter, compiled to a query for the items that match it. Field names and operands are bound parameters.
 *
 * @internal
 */
final class Filter
{
    private const RANGE_OPERATORS = ['$gt' => '>', '$gte' => '>=', '$lt' => '<', '$lte' => '<='];
    private const NO_ITEMS = 'SELECT item FROM items WHERE 0';

    /** Within SQLite's limits for parameters, the terms of a compound query, and the depth of a query. */
    private const MAX_PARAMETER_COUNT = 32000;
    private const MAX_TERM_COUNT = 500;
    private const MAX_DEPTH = 16;

    /** Stands for the rows of `attributes` that a query reads. */
    private const SOURCE = '{source}';

    /** @var list<string> queries for the conditions that every match satisfies */
    public readonly array $conjuncts;

    private readonly string $query;

    /** @var list<int|float|string> */
    private array $parameters = [];

    /** @var list<string> */
    private array $tables = [];

    /** @param array<mixed> $conditions */
    public function __construct(array $conditions)
    {
        $this->conjuncts = $this->compileConjuncts($conditions, 0);
        $this->query = $this->combineQueries('INTERSECT', $this->conjuncts);
    }

    /**
     * Returns the SQL and the parameters of a query for the matching items, in any order and possibly repeated.
     *
     * @param ?list<int> $candidates the only items to examine
     * @param ?string $conjunct one of $conjuncts, instead of the whole filter
     * @return array{string, list<int|float|string>}
     */
    public function createQuery(?array $candidates = null, ?string $conjunct = null): array
    {
        // The unary plus makes SQLite read a candidate's values, rather than look up each operand of IN
        $source = $candidates === null
            ? 'attributes'
            : '(SELECT item, field, +value AS value, is_parsed FROM candidates CROSS JOIN attributes USING (item))';
        $tables = str_replace(self::SOURCE, $source, implode(', ', $this->tables));
        return [
            "WITH candidates AS (SELECT value AS item FROM json_each(?)), $tables " . ($conjunct ?? $this->query),
            [json_encode($candidates ?? [], JSON_THROW_ON_ERROR), ...$this->parameters],
        ];
    }

    /** @return list<string> */
    private function compileConjuncts(mixed $conditions, int $depth): array
    {
        if (!is_array($conditions) || array_is_list($conditions)) {
            throw new InvalidArgumentException('A filter must be a non-empty array of conditions by field name');
        }
        if ($depth > self::MAX_DEPTH) {
            throw new InvalidArgumentException('A filter may nest $and and $or ' . self::MAX_DEPTH . ' deep at most');
        }
        $queries = [];
        foreach ($conditions as $field => $condition) {
            if ($field === '$and' || $field === '$or') {
                array_push($queries, ...$this->compileCompound($field, $condition, $depth));
                continue;
            }
            if ($condition === []) {
                throw new InvalidArgumentException("The condition on \"$field\" must have an operator");
            }
            foreach (is_array($condition) ? $condition : ['$eq' => $condition] as $operator => $operand) {
                $queries[] = $this->compileComparison((string) $field, (string) $operator, $operand);
            }
        }
        return $queries;
    }

    /** @return list<string> conjuncts */
    private function compileCompound(string $operator, mixed $filters, int $depth): array
    {
        if (!is_array($filters) || $filters === []) {
            throw new InvalidArgumentException("$operator must have a non-empty list of filters");
        }
        $compileFilter = fn (mixed $filter): array => $this->compileConjuncts($filter, $depth + 1);
        $conjunctLists = array_map($compileFilter, array_values($filters));
        $intersect = fn (array $conjuncts): string => $this->combineQueries('INTERSECT', $conjuncts);
        return $operator === '$and'
            ? array_merge(...$conjunctLists)
            : [$this->combineQueries('UNION ALL', array_map($intersect, $conjunctLists))];
    }

    private function compileComparison(string $field, string $operator, mixed $operand): string
    {
        if (($operator === '$in' || $operator === '$nin') && !is_array($operand)) {
            throw new InvalidArgumentException("$operator on \"$field\" must have a list of values");
        }
        return match ($operator) {
            '$eq' => $this->compileMembership($field, [$operand]),
            '$in' => $this->compileMembership($field, $operand),
            '$ne' => $this->compileExclusion($field, [$operand]),
            '$nin' => $this->compileExclusion($field, $operand),
            '$gt', '$gte', '$lt', '$lte' => $this->compileRange($field, self::RANGE_OPERATORS[$operator], $operand),
            default => throw new InvalidArgumentException(
                "The operator on \"$field\" must be \$eq, \$ne, \$in, \$nin, \$gt, \$gte, \$lt or \$lte, not $operator",
            ),
        };
    }

    /**
     * A numeric string equals its number, but not another string for that number, as "1.10" is to "1.1".
     *
     * @param array<mixed> $operands
     */
    private function compileMembership(string $field, array $operands): string
    {
        $values = $parsedNumbers = [];
        foreach ($operands as $operand) {
            $operand = self::validateOperand($field, $operand);
            $values[] = Attribute::convertValue($operand);
            if (is_string($operand) && ($number = Attribute::parseNumber($operand)) !== null) {
                $parsedNumbers[] = $number;
            }
        }
        $queries = [];
        foreach (array_filter(['' => $values, ' AND NOT is_parsed' => $parsedNumbers]) as $restriction => $list) {
            $placeholders = implode(', ', array_map(Attribute::getPlaceholder(...), $list));
            $queries[] = $this->selectItems($field, " AND value IN ($placeholders)$restriction", $list);
        }
        return $queries === [] ? $this->defineTable(self::NO_ITEMS) : $this->combineQueries('UNION ALL', $queries);
    }

    /** @param array<mixed> $operands */
    private function compileExclusion(string $field, array $operands): string
    {
        $queries = [$this->selectItems($field), $this->compileMembership($field, $operands)];
        return $this->combineQueries('EXCEPT', $queries);
    }

    private function compileRange(string $field, string $operator, mixed $operand): string
    {
        $operand = self::validateOperand($field, $operand);
        if (is_string($operand) && strlen($operand) > Attribute::MAX_STRING_LENGTH) {
            throw new InvalidArgumentException(
                sprintf('The bound of a range on "%s" may have %d bytes at most', $field, Attribute::MAX_STRING_LENGTH),
            );
        }
        $value = Attribute::convertValue(is_string($operand) ? Attribute::parseNumber($operand) ?? $operand : $operand);
        // SQLite sorts all numbers before all strings
        $typeRestriction = is_string($value) ? "value >= ''" : "value < ''";
        $placeholder = Attribute::getPlaceholder($value);
        return $this->selectItems($field, " AND value $operator $placeholder AND $typeRestriction", [$value]);
    }

    /** @param list<int|float|string> $values */
    private function selectItems(string $field, string $restriction = '', array $values = []): string
    {
        if (array_push($this->parameters, $field, ...$values) > self::MAX_PARAMETER_COUNT) {
            throw new InvalidArgumentException('A filter may have ' . self::MAX_PARAMETER_COUNT . ' values at most');
        }
        return $this->defineTable('SELECT item FROM ' . self::SOURCE . " WHERE field = ?$restriction");
    }

    /** @param array<string> $queries */
    private function combineQueries(string $operator, array $queries): string
    {
        if (count($queries) > self::MAX_TERM_COUNT) {
            throw new InvalidArgumentException('A filter may join ' . self::MAX_TERM_COUNT . ' conditions at most');
        }
        return count($queries) === 1 ? reset($queries) : $this->defineTable(implode(" $operator ", $queries));
    }

    /** Names a query in the WITH clause, since a few nested subqueries overflow the stack of SQLite's parser. */
    private function defineTable(string $query): string
    {
        $name = 'matches' . count($this->tables);
        $this->tables[] = "$name AS ($query)";
        return "SELECT item FROM $name";
    }

    private static function validateOperand(string $field, mixed $operand): int|float|string|bool
    {
        $operand = $operand instanceof BackedEnum ? $operand->value : $operand;
        if (!is_scalar($operand) || (is_float($operand) && !is_finite($operand))) {
            throw new InvalidArgumentException(sprintf(
                'An operand on "%s" must be a string, a bool or a finite number, not %s',
                $field,
                is_float($operand) ? var_export($operand, true) : get_debug_type($operand),
            ));
        }
        return $operand;
    }
}
