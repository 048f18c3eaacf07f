import { directedCycles } from '../../graph/cycles';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Diagnostic } from '../../syntax/diagnostic';
import { iGraphOf } from '../named-i-graph';
import { asLmg, breakCycle } from './fixes';
import { capped, edgeLabels, lastEdgeSpan } from './spans';

export const directedCycle = (graph: DeclaredGraph, model: Model): Diagnostic[] =>
  capped(directedCycles(graph.structure.graph), (cycle) => ({
    code: 'directed-cycle',
    subject: iGraphOf(graph.structure).path(cycle).text,
    severity: 'information',
    span: lastEdgeSpan(graph, cycle),
    message: `feedback loop: ${iGraphOf(graph.structure).path(cycle).text}`,
    hint:
      graph.kind === 'lmg'
        ? 'An lmg is read by m-separation, which gives independencies only in some models with feedback, such as linear ones.'
        : 'It is read by σ-separation, which holds for feedback of any form. If all of it is linear, an lmg predicts more.',
    related: edgeLabels(graph, cycle),
    fixes: () => [...breakCycle(model, graph, cycle), ...(graph.kind === 'lmg' ? [] : asLmg(model, graph))],
  }));
