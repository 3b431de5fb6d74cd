<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests;

use OpenCL\Search\Tests\Support\TestCase;
use OpenCL\Tests\FastCgiRequest;
use PHPUnit\Framework\Attributes\TestWith;

/** Runs what docs/search.md and the examples tell users to run. */
final class DocumentationTest extends TestCase
{
    public function testCodeBlocksPrintWhatTheirCommentsSpecify(): void
    {
        symlink(self::getModelPath(), "$this->directory/all-MiniLM-L6-v2");
        self::assertNotEmpty($blocks = self::readBlocks('php'));
        foreach ($blocks as $code) {
            preg_match_all('~; // (.*)$~m', $code, $comments);
            $output = $this->runCommand([PHP_BINARY, '-r', "require \$argv[1]; $code", self::getAutoloadPath()]);
            self::assertSame(implode("\n", $comments[1]), $output);
        }
    }

    #[TestWith([0], 'a local repository')]
    #[TestWith([1], 'an archive')]
    public function testInstallsIntoAnotherProject(int $blockIndex): void
    {
        symlink(realpath(self::PROJECT_DIRECTORY), "$this->directory/php-opencl");
        mkdir("$this->directory/project");
        file_put_contents("$this->directory/project/composer.json", '{"repositories": {"packagist.org": false}}');
        $environment = ['COMPOSER_HOME' => "$this->directory/home", 'COMPOSER_DISABLE_NETWORK' => '1'];
        $this->runCommand(['sh', '-ec', "cd project\n" . self::readBlocks('sh')[$blockIndex]], $environment);

        $code = 'require "project/vendor/autoload.php"; $index = new OpenCL\Search\VectorIndex("index", 1);
            $index->upsert(["a"], [[1]]); echo $index->search([1])[0]->id;';
        self::assertSame('a', $this->runCommand([PHP_BINARY, '-r', $code]));
    }

    public function testExamplePageSearchesWhatTheCommandIndexed(): void
    {
        $server = $this->startServer();
        mkdir("$this->directory/texts/nested", recursive: true);
        $files = [
            'first.txt' => "\u{FEFF}hello world\r\n\r\nthe <quick>\r\nbrown fox\r\n",
            'nested/latin.MD' => "caf\xE9 index",
            'wide.txt' => "\xFF\xFE" . mb_convert_encoding('über vector', 'UTF-16LE'),
            'long.txt' => str_repeat('search ', 200) . str_repeat('中', 700),
            'empty.txt' => '',
            'image.png' => 'hello',
        ];
        foreach ($files as $name => $contents) {
            file_put_contents("$this->directory/texts/$name", $contents);
        }
        $environment = [
            'SEARCH_AUTOLOAD' => self::getAutoloadPath(),
            'SEARCH_MODEL' => self::getModelPath(),
            'SEARCH_INDEX' => "$this->directory/index",
        ];
        $command = [PHP_BINARY, self::PROJECT_DIRECTORY . '/examples/search_indexer.php', self::getModelPath()];
        $requestPage = fn ($query) => (new FastCgiRequest(
            "$server->directory/socket",
            realpath(self::PROJECT_DIRECTORY . '/examples/search.php'),
            $environment + ['QUERY_STRING' => http_build_query(['q' => $query])],
        ))->readResponse();
        $findFirstResult = fn ($query) => preg_match('~<b>(.*?)</b>.*?<p>(.*?)</p>~s', $requestPage($query), $match)
            ? "$match[1]: $match[2]"
            : null;

        self::assertStringContainsString('Set SEARCH_MODEL', $requestPage('hello'));
        $output = $this->runCommand([...$command, 'texts/', 'index'], $environment);
        self::assertSame("Indexed 9 passages of 5 files\n", $output);
        self::assertSame('first.txt: the &lt;quick&gt; brown fox', $findFirstResult('the <quick> brown fox'));
        self::assertStringNotContainsString('<quick>', $requestPage('"><quick>'));
        self::assertSame('nested/latin.MD: café index', $findFirstResult('cafe index'));
        self::assertSame('wide.txt: über vector', $findFirstResult('uber vector'));
        self::assertNull($findFirstResult(['hello']));

        unlink("$this->directory/texts/wide.txt");
        // script(1) provides a terminal
        $shellCommand = implode(' ', array_map('escapeshellarg', [...$command, 'texts', 'index']));
        $output = $this->runCommand(['script', '-qec', $shellCommand, '/dev/null'], $environment);
        self::assertStringEndsWith("####] 100%\r\nIndexed 8 passages of 4 files\r\n", $output);
        self::assertStringNotContainsString('wide.txt', $requestPage('uber vector'));
        $output = $this->runCommand([...$command, 'absent', 'index'], $environment, 1);
        self::assertStringContainsString('absent', $output);
    }

    private static function readBlocks(string $language): array
    {
        $manual = file_get_contents(self::PROJECT_DIRECTORY . '/docs/search.md');
        preg_match_all("/^```$language\n(.*?)^```$/ms", $manual, $matches);
        return $matches[1];
    }
}
