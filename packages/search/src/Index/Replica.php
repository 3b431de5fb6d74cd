<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use OpenCL\DeviceArray;

/**
 * The device's copy of an index at one commit: a base segment, whose memory processes share if it is from a snapshot,
 * and a delta segment with the items inserted since.
 *
 * @internal
 */
final class Replica
{
    /** Of the arrays' names and meaning. Arrays of another version are ignored. */
    private const FORMAT_VERSION = 1;

    /** @param int $baseSequence the sequence number at which a snapshot was last written, or last failed to be */
    private function __construct(
        public Segment $base,
        public Segment $delta,
        public int $sequence,
        public int $token,
        public int $baseSequence,
    ) {
    }

    /**
     * Returns null unless $arrays are a replica that the log of $database can bring up to date.
     *
     * @param array<DeviceArray> $arrays
     */
    public static function fromArrays(array $arrays, Database $database, Commit $latest): ?self
    {
        $header = ($arrays['header.' . self::FORMAT_VERSION] ?? null)?->toArray();
        if ($header === null) {
            return null;
        }
        [$sequence, $token, $baseSequence] = $header;
        if ([$sequence, $token] !== [$latest->sequence, $latest->token] && !$database->hasCommit($sequence, $token)) {
            return null;
        }
        $getSegment = static fn (string $name): Segment => new Segment(
            ...array_map(static fn (string $column): DeviceArray => $arrays["$name.$column"], Segment::COLUMNS),
        );
        return new self($getSegment('base'), $getSegment('delta'), $sequence, $token, $baseSequence);
    }

    public static function createEmpty(int $dimensions): self
    {
        return new self(Segment::createEmpty($dimensions), Segment::createEmpty($dimensions), 0, 0, 0);
    }

    /** @return array<string, DeviceArray> */
    public function toArrays(): array
    {
        $header = DeviceArray::from([$this->sequence, $this->token, $this->baseSequence], 'long');
        $arrays = ['header.' . self::FORMAT_VERSION => $header];
        foreach (['base' => $this->base, 'delta' => $this->delta] as $name => $segment) {
            foreach ($segment->getColumns() as $index => $column) {
                $arrays["$name." . Segment::COLUMNS[$index]] = $column;
            }
        }
        return $arrays;
    }

    /** Applies the changes up to $latest, which must be the commit of the current read transaction. */
    public function update(Database $database, Commit $latest): void
    {
        $deletions = $database->readDeletions($this->sequence);
        if (count($deletions) > 0) {
            $this->base->delete($deletions);
            $this->delta->delete($deletions);
        }
        foreach ($database->readInsertions($this->sequence) as [$items, $vectors]) {
            $this->delta->append(Segment::quantize($items, $vectors, $database->metric));
        }
        [$this->sequence, $this->token] = [$latest->sequence, $latest->token];
    }

    /** Moves all items to the base segment, and frees the deleted ones. */
    public function compact(): void
    {
        $this->base = Segment::merge($this->base, $this->delta);
        $this->delta = Segment::createEmpty($this->base->codes->shape[1]);
        $this->baseSequence = $this->sequence;
    }
}
