import type { ExportParams } from '../../../server/src/protocol/protocol';

export const EXPORT_FORMATS: readonly { to: ExportParams['to']; label: string; extension: string }[] = [
  { to: 'dagitty', label: 'DAGitty', extension: '.dagitty' },
  { to: 'dot', label: 'Graphviz DOT', extension: '.dot' },
  { to: 'tetrad', label: 'Tetrad', extension: '.tetrad' },
  { to: 'mermaid', label: 'Mermaid', extension: '.mmd' },
  { to: 'lavaan', label: 'lavaan model syntax', extension: '.lav' },
  { to: 'csv', label: 'CSV edge list', extension: '.csv' },
  { to: 'json', label: 'JSON', extension: '.json' },
  { to: 'sif', label: 'SIF', extension: '.sif' },
  { to: 'graphml', label: 'GraphML', extension: '.graphml' },
  { to: 'node-link', label: 'NetworkX node-link JSON', extension: '.json' },
  { to: 'matrix', label: 'Matrix (the row causes the column)', extension: '.csv' },
  { to: 'lingam', label: 'LiNGAM matrix', extension: '.csv' },
  { to: 'pcalg-cpdag', label: 'pcalg amat.cpdag', extension: '.csv' },
  { to: 'pcalg-pag', label: 'pcalg amat.pag', extension: '.csv' },
  { to: 'causal-learn', label: 'causal-learn matrix', extension: '.csv' },
];
