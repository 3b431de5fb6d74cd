<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use IntlChar;
use Normalizer;

/**
 * BertNormalizer and BertPreTokenizer, as in Hugging Face's `tokenizers`. That library has the general categories of
 * Unicode 8, so it treats a later punctuation mark or accent as a letter.
 *
 * @internal
 */
final readonly class WordSplitter
{
    private const UNICODE_VERSION = 8;

    private const WHITESPACE = '\t-\r\x{85}\p{Z}';
    private const CJK_IDEOGRAPHS = '\x{3400}-\x{4DBF}\x{4E00}-\x{9FFF}\x{F900}-\x{FAFF}\x{20000}-\x{2A6DF}'
        . '\x{2A700}-\x{2B81F}\x{2B920}-\x{2CEAF}\x{2F800}-\x{2FA1F}';
    private const CONTROL = '(?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\x{FFFD}]';

    /** The code points in these are those whose category has changed since Unicode 8. */
    private const PUNCTUATION = '[\p{P}$+<=>^`|~\x{166D}\x{111C9}]';
    private const ACCENT = '(?![\x{1885}\x{1886}\x{A9BD}\x{111C9}])[\p{Mn}\x{1734}\x{1171E}]';

    public function __construct(
        public bool $cleansText,
        public bool $splitsIdeographs,
        public bool $stripsAccents,
        public bool $lowercases,
    ) {
    }

    public function normalizeText(string $text): string
    {
        if ($this->cleansText) {
            $text = self::removeCharacters(self::CONTROL, $text);
            $text = (string) preg_replace('/(?! )[' . self::WHITESPACE . ']/u', ' ', $text);
        }
        if (mb_check_encoding($text, 'ASCII')) {
            return $this->lowercases ? strtolower($text) : $text;
        }
        if ($this->splitsIdeographs) {
            $text = (string) preg_replace('/[' . self::CJK_IDEOGRAPHS . ']/u', ' $0 ', $text);
        }
        if ($this->stripsAccents) {
            $text = self::removeCharacters(self::ACCENT, (string) Normalizer::normalize($text, Normalizer::NFD));
        }
        // `tokenizers` maps each character alone, so a final capital sigma is no special case
        return $this->lowercases ? mb_strtolower(str_replace('Σ', 'σ', $text), 'UTF-8') : $text;
    }

    /** @return list<string> the first $maxCount words and punctuation marks of $text */
    public function splitWords(string $text, int $maxCount): array
    {
        $isolate = static fn (array $match): string => self::isAssigned($match[0]) ? " $match[0] " : $match[0];
        $text = (string) preg_replace_callback('/' . self::PUNCTUATION . '/u', $isolate, $text);
        $words = preg_split('/[' . self::WHITESPACE . ']++/u', $text, $maxCount + 1, PREG_SPLIT_NO_EMPTY);
        return array_slice($words ?: [], 0, $maxCount);
    }

    private static function removeCharacters(string $pattern, string $text): string
    {
        $remove = static fn (array $match): string => self::isAssigned($match[0]) ? '' : $match[0];
        return (string) preg_replace_callback("/$pattern/u", $remove, $text);
    }

    private static function isAssigned(string $character): bool
    {
        $version = IntlChar::charAge((int) mb_ord($character, 'UTF-8'))[0] ?? 0;
        return $version > 0 && $version <= self::UNICODE_VERSION;
    }
}
