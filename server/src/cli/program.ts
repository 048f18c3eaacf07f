import { Argument, Command, Option } from 'commander';
import { version } from '../../../package.json';
import { QUERIES } from '../analysis/queries/queries';
import { SOURCE_NAMES, SOURCES } from '../formats/import/sources';
import { BLOCK_KINDS } from '../formats/shared/block-kind';
import { check } from './commands/check';
import { compare } from './commands/compare/compare';
import { design } from './commands/design';
import { EXPORT_FORMATS, exportView, parseClaim } from './commands/export';
import { fmt } from './commands/fmt';
import { importFile } from './commands/import';
import { addQueryFlags, list, parseCount } from './commands/list';
import { parseNodes } from './commands/node-lists';
import { addRandomFlags, writeRandom } from './commands/random';
import { report } from './commands/report';
import { simulate } from './commands/simulate';
import { printableLines } from './terminal';

const CHECK_EXAMPLES = [
  'cgraph check study.cgraph',
  'cgraph check models --json',
  'echo "a -> b -> c; check a _||_ c | b" | cgraph check -',
];
const EXPORT_EXAMPLES = [
  'cgraph export study.cgraph --graph G --view igraph -o figure.svg',
  'cgraph export study.cgraph --view igraph --under "<a>, <b>"',
  'cgraph export study.cgraph --graph G --against H -o rivals.pdf',
  'cgraph export study.cgraph --claim "G: a _||_ b | c" -o witness.png --dpi 600',
  'cgraph export study.cgraph --view do --nodes a',
  'cgraph export study.cgraph --view mag --to json',
  'cgraph export study.cgraph --to dagitty',
  'cgraph export study.cgraph -o study.html',
];
const IMPORT_EXAMPLES = [
  'cgraph import model.dagitty -o study.cgraph',
  'cgraph import amat.csv --from pcalg-cpdag',
];
const LIST_EXAMPLES = [
  'cgraph list independencies study.cgraph',
  'cgraph list separators study.cgraph --nodes smoking,cancer --json',
  'cgraph list adjustments study.cgraph --exposure smoking --outcome cancer',
  'cgraph list tests study.cgraph --graph G',
  'cgraph list factors study.cgraph --latex',
];
const DESIGN_EXAMPLES = [
  'cgraph design study.cgraph',
  'cgraph design study.cgraph --from Shelf --budget 5',
  'cgraph design study.cgraph --identify --graph G',
  'cgraph design study.cgraph G H --under "<>"',
];
const COMPARE_EXAMPLES = [
  'cgraph compare truth.cgraph pc-outputs --kind cpdag',
  'cgraph compare truth.cgraph amat.csv --from pcalg-pag --csv',
  'cgraph compare study.cgraph --graph G --under "<a>"',
];
const SIMULATE_EXAMPLES = ['cgraph simulate study.cgraph -n 500 --graph G --seed 7 -o cells.csv'];
const RANDOM_EXAMPLES = [
  'cgraph random --nodes 10 --degree 3 --seed 1 -o truth.cgraph',
  'cgraph random --nodes 8 --latents 2 --selection 1 --experiments 3 --count 50',
];
const FMT_EXAMPLES = ['cgraph fmt study.cgraph', 'cgraph fmt models --check'];
const EXIT_CODES = `
Exit codes:
  0  fine
  1  an error in a file, such as a failed or undecided assert, or an analysis that does not apply
  2  wrong usage, or a file that cannot be read or written`;

const examples = (lines: readonly string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

const table = (title: string, entries: Record<string, { readonly summary: string }>): string =>
  `\n${title}:\n${Object.entries(entries)
    .map(([name, { summary }]) => `  ${name.padEnd(16)}${summary}\n`)
    .join('')}`;

const FILE = 'a .cgraph file, or - for standard input';
const PATHS = 'files, folders to search for .cgraph files, or - for standard input';
const GRAPH = 'the graph (default: the first)';
const UNDER = "experiments or a setting, as after `under` in a claim (default: the graph's)";
const OUTPUT = 'write to this file, not to standard output';
const AS_JSON = 'print JSON for programs';

export function createProgram(): Command {
  const program = new Command('cgraph')
    .description(
      'Check causal graphs written as text, and decide whether they are equivalent under interventions.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
    .showHelpAfterError('Add --help for the usage and examples.')
    .addHelpText(
      'after',
      `${examples([...CHECK_EXAMPLES, ...IMPORT_EXAMPLES, ...EXPORT_EXAMPLES, ...LIST_EXAMPLES, ...DESIGN_EXAMPLES, ...COMPARE_EXAMPLES, ...SIMULATE_EXAMPLES, ...RANDOM_EXAMPLES, ...FMT_EXAMPLES])}\n${EXIT_CODES}`,
    );

  program
    .command('check')
    .description("show diagnostics, each claim's verdict, and how the graphs compare")
    .argument('<path...>', PATHS)
    .option('--json', AS_JSON)
    .addHelpText('after', `${examples(CHECK_EXAMPLES)}\n${EXIT_CODES}`)
    .action(check);

  program
    .command('import')
    .description("turn another tool's file into .cgraph text")
    .argument('<file>', 'the file, or - for standard input')
    .addOption(
      new Option(
        '--from <format>',
        'the format; by default told from the text, but not for a bare matrix',
      ).choices(SOURCE_NAMES),
    )
    .addOption(
      new Option('--kind <kind>', 'the kind of each block; by default the edges decide').choices(BLOCK_KINDS),
    )
    .option('-o, --output <file>', OUTPUT)
    .addHelpText('after', table('Formats', SOURCES) + examples(IMPORT_EXAMPLES))
    .action(importFile);

  program
    .command('export')
    .description('write one view of a graph, a figure, or the whole study as a web page')
    .argument('<file>', FILE)
    .option('--graph <name>', GRAPH)
    .addOption(
      new Option('--view <view>', 'what to show (default: graph, or igraph with --against or data)').choices(
        Object.keys(QUERIES.view),
      ),
    )
    .option('--nodes <a,b>', `for do: ${QUERIES.view.do.options.nodes.help}`, parseNodes)
    .option('--under <targets>', UNDER)
    .addOption(
      new Option('--to <format>', 'the format; by default that of -o, or cgraph').choices(EXPORT_FORMATS),
    )
    .option('-o, --output <file>', OUTPUT)
    .optionsGroup('For svg, tikz, png and pdf:')
    .option('--against <name>', 'draw a second graph too, with the edges that differ and the witness')
    .option('--claim <line or text>', "draw a claim's witness, path or hedge", parseClaim)
    .option('--around <node>', 'draw only the nodes within two edges of this one')
    .option('--districts', 'shade the districts')
    .option('--paths', 'colour the causal and biasing paths')
    .option('--data', 'join the pairs that the data refute')
    .option('--test <claim>', 'mark one test on the data')
    .option('--regime <regime>', "with --test: the test's regime (default: the worst)")
    .option('--plot', 'plot all tests on the data, or the one of --test or --claim')
    .option('--no-legend', 'leave out the legend')
    .addOption(
      new Option('--direction <way>', "where arrows point (default: the file's)").choices(['down', 'right']),
    )
    .option('--dpi <n>', 'for png: dots an inch (default: 384)', parseCount)
    .addHelpText('after', table('Views', QUERIES.view) + examples(EXPORT_EXAMPLES))
    .action(exportView);

  program
    .command('report')
    .description('write up the study as Markdown, for a methods section')
    .argument('<file>', FILE)
    .option('--graph <name>', 'the graph (default: the first that the data do not refute)')
    .option('-o, --output <file>', OUTPUT)
    .addHelpText('after', examples(['cgraph report study.cgraph -o methods.md']))
    .action(report);

  const listCommand = program
    .command('list')
    .description('print one analysis of one graph')
    .addArgument(new Argument('<what>', 'the analysis').choices(Object.keys(QUERIES.list)))
    .argument('<file>', FILE)
    .option('--graph <name>', GRAPH)
    .option('--under <targets>', UNDER);
  addQueryFlags(listCommand, QUERIES.list)
    .option('--json', AS_JSON)
    .addOption(
      new Option('--latex', `print the ${Object.keys(QUERIES.latex).join(' or ')} as LaTeX`).conflicts([
        'json',
        'limit',
      ]),
    )
    .addHelpText('after', table('Lists', QUERIES.list) + examples(LIST_EXAMPLES))
    .action(list);

  addQueryFlags(program.command('design'), QUERIES.design)
    .description('find experiments that tell equivalent graphs apart, or identify an effect')
    .argument('<file>', FILE)
    .argument('[graphs...]', 'two graphs (default: all in the file)')
    .option('--graph <name>', `with --identify: ${GRAPH}`)
    .option('--under <targets>', 'the experiments already done (default: the default targets)')
    .option('--json', AS_JSON)
    .addHelpText('after', examples(DESIGN_EXAMPLES))
    .action(design);

  program
    .command('compare')
    .description('score how far graphs are from a true one')
    .argument('<truth>', 'a .cgraph file, any file that import reads, or - for standard input')
    .argument('[guess...]', "more such files, or folders of them (default: the truth's other graphs)")
    .option('--graph <name>', 'the true graph (default: the first)')
    .option('--under <targets>', UNDER.replace("graph's", "truth's"))
    .addOption(
      new Option('--from <format>', 'the format of the guesses; by default told from the text').choices(
        SOURCE_NAMES,
      ),
    )
    .addOption(
      new Option('--kind <kind>', 'what the guesses are: cpdag for PC or GES, pag for FCI').choices(
        BLOCK_KINDS,
      ),
    )
    .option('--json', AS_JSON)
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .addHelpText('after', `${examples(COMPARE_EXAMPLES)}\n${EXIT_CODES}`)
    .action(compare);

  program
    .command('simulate')
    .description('write CSV from a random model of one graph')
    .argument('<file>', FILE)
    .requiredOption('-n, --rows <n>', 'the rows for observation, and for each experiment', parseCount)
    .option('--graph <name>', GRAPH)
    .option('--seed <n>', 'the same seed gives the same table (default: 1)', parseCount)
    .option('-o, --output <file>', OUTPUT)
    .addHelpText('after', examples(SIMULATE_EXAMPLES))
    .action(simulate);

  addRandomFlags(program.command('random'))
    .addHelpText('after', examples(RANDOM_EXAMPLES))
    .action(writeRandom);

  program
    .command('fmt')
    .description('tidy the layout of files, in place')
    .argument('<path...>', PATHS)
    .option('--check', 'change nothing: list the files that would change, and exit with 1 if there are any')
    .addHelpText('after', examples(FMT_EXAMPLES))
    .action(fmt);

  program
    .command('lsp')
    .description('run the language server, for any editor')
    .requiredOption('--stdio', 'talk over standard input and output')
    .option('--clientProcessId <id>', 'end when this process does')
    .addHelpText('after', examples(['cgraph lsp --stdio']))
    .action(async () => void (await import('../lsp/main')));

  return program;
}
