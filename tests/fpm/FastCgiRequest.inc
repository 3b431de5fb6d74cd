<?php

declare(strict_types=1);

namespace OpenCL\Tests;

use RuntimeException;

/** A GET request to a FastCGI server, sent by the constructor. */
final class FastCgiRequest
{
    private const BEGIN = 1;
    private const END = 3;
    private const PARAMS = 4;
    private const STDIN = 5;
    private const STDOUT = 6;
    private const RESPONDER = 1;
    private const TIMEOUT_SECONDS = 50;

    /** @var resource */
    private $connection;

    /** @param array<string, string> $parameters */
    public function __construct(string $socket, string $script, array $parameters = [])
    {
        $parameters += ['REQUEST_METHOD' => 'GET', 'SCRIPT_FILENAME' => $script];
        $this->connection = stream_socket_client("unix://$socket")
            ?: throw new RuntimeException("cannot connect to $socket");
        stream_set_timeout($this->connection, self::TIMEOUT_SECONDS);
        $pairs = array_map(self::encodePair(...), array_keys($parameters), $parameters);
        fwrite($this->connection, implode([
            self::encodeRecord(self::BEGIN, pack('nx6', self::RESPONDER)),
            self::encodeRecord(self::PARAMS, implode($pairs)),
            self::encodeRecord(self::PARAMS, ''),
            self::encodeRecord(self::STDIN, ''),
        ]));
    }

    /** Waits for the response, and returns its body. */
    public function readResponse(): string
    {
        $output = '';
        do {
            ['type' => $type, 'size' => $size, 'padding' => $padding] =
                (array) unpack('x/Ctype/x2/nsize/Cpadding', $this->readBytes(8));
            $content = substr($this->readBytes($size + $padding), 0, $size);
            $output .= $type === self::STDOUT ? $content : '';
        } while ($type !== self::END);

        return explode("\r\n\r\n", $output, 2)[1];
    }

    private function readBytes(int $size): string
    {
        $bytes = (string) stream_get_contents($this->connection, $size);
        if (strlen($bytes) < $size) {
            throw new RuntimeException(feof($this->connection) ? 'the worker died' : 'the request timed out');
        }
        return $bytes;
    }

    private static function encodeRecord(int $type, string $content): string
    {
        [$version, $requestId] = [1, 1];

        return pack('CCnnx2', $version, $type, $requestId, strlen($content)) . $content;
    }

    private static function encodePair(string $name, string $value): string
    {
        // The high bit marks a four-byte length
        return pack('NN', strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
    }
}
