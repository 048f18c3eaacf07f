import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each layer of `server/src` may import besides itself. docs/architecture.md says why. */
const LAYERS = {
  base: [],
  protocol: [],
  statistics: ['protocol', 'base'],
  graph: ['base'],
  theory: ['graph', 'protocol', 'base'],
  syntax: ['base'],
  model: ['formats', 'syntax', 'graph', 'protocol', 'base'],
  analysis: ['model', 'theory', 'statistics', 'syntax', 'graph', 'protocol', 'base'],
  render: ['graph', 'protocol', 'base'],
  formats: ['syntax', 'render', 'graph', 'protocol', 'base'],
  ide: ['library', 'analysis', 'formats', 'model', 'theory', 'syntax', 'graph', 'protocol', 'base'],
  lsp: ['ide', 'analysis', 'syntax', 'protocol', 'base'],
  library: ['ide/preview', 'analysis', 'theory/random', 'formats', 'model', 'syntax', 'protocol', 'base'],
  cli: ['lsp', 'library', 'analysis', 'formats', 'syntax', 'protocol', 'base', 'index'],
};
const SHELLS = ['lsp', 'cli'];
const ALL = [...Object.keys(LAYERS), 'index'];

const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

// The library draws its figures from the preview's scene, so the preview stands below it.
const PREVIEW = ['ide/preview', LAYERS.ide.filter((layer) => layer !== 'library')];

const layerRules = [...Object.entries(LAYERS), PREVIEW].map(([layer, allowed]) => {
  const others = ALL.filter((other) => other !== layer && !allowed.includes(other));
  const upwards = {
    regex: `^(\\.\\./)+(?!(${allowed.join('|')})/)(${others.join('|')})(/|$)`,
    message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`,
  };
  const outside = {
    regex: '^(node:|vscode$|vscode-languageserver(/|$))',
    message: 'Only lsp/ and cli/ touch a connection or a file.',
  };
  return forbid([`server/src/${layer}/**`], upwards, ...(SHELLS.includes(layer) ? [] : [outside]));
});

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/browser/**', 'bench/**'], languageOptions: { globals: globals.browser } },
  { files: ['test/editor/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['server/src/**/*.ts', 'client/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  layerRules,
  forbid(['client/src/**'], {
    regex: 'server/src/(?!protocol/)',
    message: 'Import only the protocol.',
  }),
  forbid(['client/{webview,page}/**'], {
    regex: 'server/src/(?!protocol/|render/)',
    message: 'Import only the protocol and render/.',
  }),
  forbid(['test/oracle/**'], { regex: 'server/', message: 'An oracle shares no code with the engine.' }),
);
