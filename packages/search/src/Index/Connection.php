<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use Closure;
use PDO;
use PDOException;
use PDOStatement;
use Throwable;

/**
 * A SQLite connection with typed parameters and cached statements.
 *
 * @internal
 */
final class Connection
{
    private const BUSY_TIMEOUT_SECONDS = 60;
    private const SQLITE_BUSY = 5;
    private const MAX_CACHED_STATEMENTS = 64;

    private readonly PDO $pdo;

    /** @var array<string, PDOStatement> */
    private array $statements = [];

    public function __construct(string $path)
    {
        $this->pdo = new PDO("sqlite:$path", options: [PDO::ATTR_TIMEOUT => self::BUSY_TIMEOUT_SECONDS]);
    }

    /** SQLite does not apply its busy timeout to this statement, so concurrent callers have to retry. */
    public function enableWriteAheadLog(): void
    {
        for ($deadline = time() + self::BUSY_TIMEOUT_SECONDS;; usleep(random_int(1000, 10000))) {
            try {
                $this->pdo->exec('PRAGMA journal_mode = WAL');
                return;
            } catch (PDOException $error) {
                if (($error->errorInfo[1] ?? null) !== self::SQLITE_BUSY || time() > $deadline) {
                    throw $error;
                }
            }
        }
    }

    public function executeScript(string $sql): void
    {
        $this->pdo->exec($sql);
    }

    public function prepare(string $sql): PDOStatement
    {
        if (count($this->statements) > self::MAX_CACHED_STATEMENTS) {
            $this->statements = [];
        }
        return $this->statements[$sql] ??= $this->pdo->prepare($sql);
    }

    /**
     * The caller must fetch all rows, since an unfinished statement keeps its transaction's view of the file.
     * PDO binds a float as text, so its placeholder must be `CAST(? AS REAL)`.
     *
     * @param list<int|float|string> $parameters
     */
    public function execute(string $sql, array $parameters = []): PDOStatement
    {
        $statement = $this->prepare($sql);
        foreach ($parameters as $index => $value) {
            $statement->bindValue(
                $index + 1,
                is_float($value) ? sprintf('%.16e', $value) : $value,
                is_int($value) ? PDO::PARAM_INT : PDO::PARAM_STR,
            );
        }
        $statement->execute();
        return $statement;
    }

    /**
     * @param list<int|float|string> $parameters
     * @return array<mixed>
     */
    public function fetchAll(string $sql, array $parameters = [], int $mode = PDO::FETCH_NUM): array
    {
        return $this->execute($sql, $parameters)->fetchAll($mode);
    }

    /**
     * @template T
     * @param 'DEFERRED'|'IMMEDIATE' $mode IMMEDIATE takes the write lock
     * @param Closure(): T $operation
     * @return T
     */
    public function runTransaction(string $mode, Closure $operation): mixed
    {
        $this->pdo->exec("BEGIN $mode");
        try {
            $result = $operation();
            $this->pdo->exec('COMMIT');
            return $result;
        } catch (Throwable $error) {
            $this->statements = [];
            try {
                $this->pdo->exec('ROLLBACK');
            } catch (PDOException) {
                // After some errors, such as a full disk, SQLite has already rolled back
            }
            throw $error;
        }
    }
}
