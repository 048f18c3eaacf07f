// Colours the text by the extension's own TextMate grammar.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { createJavaScriptRegexEngine } from '@shikijs/engine-javascript';
import { INITIAL, type IRawGrammar, type IToken, Registry, type StateStack } from '@shikijs/vscode-textmate';
import configuration from '../../../syntaxes/language-configuration.json';
import rules from '../../../syntaxes/cgraph.tmLanguage.json';

/** The start of a scope's name, and the tag that it gets. The first that fits counts. */
const TAGS = [
  ['comment', 'comment'],
  ['keyword.operator', 'operator'],
  ['keyword', 'keyword'],
  ['storage', 'keyword'],
  ['entity.name.type', 'typeName'],
  ['entity.name.function', 'atom'],
  ['constant.other.target', 'atom'],
  ['variable.other.constant.target', 'atom'],
  ['string', 'string'],
] as const;

const STYLE = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--vscode-charts-green)' },
  { tag: tags.keyword, color: 'var(--vscode-charts-blue)' },
  { tag: tags.operator, color: 'var(--muted)', fontWeight: 'bold' },
  { tag: tags.typeName, fontWeight: 'bold' },
  { tag: tags.atom, color: 'var(--vscode-charts-purple)' },
  { tag: tags.string, color: 'var(--vscode-editorWarning-foreground)' },
]);

const engine = createJavaScriptRegexEngine();
const grammar = new Registry({
  onigLib: {
    createOnigScanner: (sources) => engine.createScanner(sources),
    createOnigString: (text) => engine.createString(text),
  },
  loadGrammar: () => rules as unknown as IRawGrammar,
}).loadGrammar(rules.scopeName)!;

/** A longer line stays plain, as it does in VS Code. */
const LONGEST_LINE = 5000;

interface State {
  stack: StateStack;
  /** The rest of the line, last first. */
  tokens: IToken[];
}

const MOST_REMEMBERED = 5000;
const known = new WeakMap<StateStack, Map<string, State>>();

/** An edit has the lines below it read again, so each is remembered. That takes the same stack after the edited line. */
function tokenize(line: string, before: StateStack): State {
  const lines = known.get(before) ?? known.set(before, new Map()).get(before)!;
  if (!lines.has(line)) {
    if (lines.size === MOST_REMEMBERED) lines.clear();
    const { ruleStack, tokens } = grammar.tokenizeLine(line, before);
    lines.set(line, { stack: ruleStack.equals(before) ? before : ruleStack, tokens: tokens.reverse() });
  }
  return lines.get(line)!;
}

const opens = new RegExp(configuration.indentationRules.increaseIndentPattern);
const closes = new RegExp(configuration.indentationRules.decreaseIndentPattern);

const language = StreamLanguage.define<State & { depth: number }>({
  name: 'cgraph',
  startState: () => ({ stack: INITIAL, tokens: [], depth: 0 }),
  token(stream, state) {
    const line = stream.string;
    if (stream.sol() && line.length <= LONGEST_LINE) {
      const { stack, tokens } = tokenize(line, state.stack);
      state.stack = stack;
      state.tokens = [...tokens];
      state.depth = stream.indentation() + (opens.test(line) ? stream.indentUnit : 0);
    }
    const token = line.length <= LONGEST_LINE ? state.tokens.pop() : undefined;
    stream.pos = Math.min(token?.endIndex ?? Infinity, line.length);
    const scope = token?.scopes.at(-1) ?? '';
    return TAGS.find(([start]) => scope.startsWith(start))?.[1] ?? null;
  },
  indent: ({ depth }, line, { unit }) => Math.max(0, depth - (closes.test(line) ? unit : 0)),
  languageData: {
    commentTokens: { line: configuration.comments.lineComment },
    indentOnInput: closes,
  },
});

export const highlighting: Extension = [language, syntaxHighlighting(STYLE)];
