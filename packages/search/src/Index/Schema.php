<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use OpenCL\Search\Metric;
use UnexpectedValueException;

/**
 * The file format of an index.
 *
 * @internal
 */
final class Schema
{
    private const VERSION = 1;

    /** "OCLS" */
    private const APPLICATION_ID = 0x4F434C53;

    /**
     * An item's key is the sequence number of its insertion, and its row never changes: replacing it is a deletion and
     * an insertion. A vector is little-endian floats. Attributes are the scalars of the metadata, for filters.
     */
    private const TABLES = <<<'SQL'
        CREATE TABLE settings (dimensions INTEGER NOT NULL, metric TEXT NOT NULL);
        CREATE TABLE commits (sequence INTEGER PRIMARY KEY, token INTEGER NOT NULL, item_count INTEGER NOT NULL);
        CREATE TABLE items (item INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, metadata TEXT NOT NULL);
        CREATE TABLE vectors (item INTEGER PRIMARY KEY, vector BLOB NOT NULL);
        CREATE TABLE deletions (sequence INTEGER PRIMARY KEY, item INTEGER NOT NULL);
        CREATE TABLE attributes (
            item INTEGER, field TEXT, value, is_parsed INTEGER, PRIMARY KEY (item, field, value, is_parsed)
        ) WITHOUT ROWID;
        CREATE INDEX attributes_by_value ON attributes (field, value);
        SQL;

    /** Creates the tables in an empty file, and checks that any other has this format and these settings. */
    public static function initialize(Connection $connection, string $path, int $dimensions, Metric $metric): void
    {
        if (self::isEmpty($connection)) {
            // The default page size would waste a quarter of the space on 384 dimensions
            $connection->executeScript('PRAGMA page_size = 8192');
            $connection->enableWriteAheadLog();
            $createTables = static fn () => self::createTables($connection, $dimensions, $metric);
            $connection->runTransaction('IMMEDIATE', $createTables);
        }

        if ($connection->fetchAll('PRAGMA application_id')[0][0] !== self::APPLICATION_ID) {
            throw new UnexpectedValueException("$path is a SQLite database, but not a vector index");
        }
        $version = $connection->fetchAll('PRAGMA user_version')[0][0];
        if ($version !== self::VERSION) {
            throw new UnexpectedValueException(
                sprintf('%s has format version %d, and this release reads version %d', $path, $version, self::VERSION),
            );
        }
        $settings = $connection->fetchAll('SELECT dimensions, metric FROM settings')[0];
        if ($settings !== [$dimensions, $metric->value]) {
            throw new UnexpectedValueException(
                "$path has $settings[0] dimensions and the metric $settings[1], not $dimensions and $metric->value",
            );
        }
        // A backup from VACUUM INTO has a rollback journal, with which searches and writes would block each other
        $connection->enableWriteAheadLog();
    }

    private static function isEmpty(Connection $connection): bool
    {
        return $connection->fetchAll('SELECT 1 FROM sqlite_master LIMIT 1') === [];
    }

    private static function createTables(Connection $connection, int $dimensions, Metric $metric): void
    {
        // Another process may have taken the write lock first
        if (!self::isEmpty($connection)) {
            return;
        }
        $connection->executeScript(self::TABLES);
        $connection->executeScript('PRAGMA application_id = ' . self::APPLICATION_ID);
        $connection->executeScript('PRAGMA user_version = ' . self::VERSION);
        $connection->execute('INSERT INTO settings VALUES (?, ?)', [$dimensions, $metric->value]);
        $connection->execute('INSERT INTO commits VALUES (0, random(), 0)');
    }
}
