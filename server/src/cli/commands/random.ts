import type { Command } from 'commander';
import { CgraphError, random, type RandomOptions } from '../../index';
import { CannotRun } from '../exit';
import { STANDARD_STREAM } from '../files';
import { writeResult } from '../output';
import { tell } from '../terminal';
import { parseCount } from './list';

/** An empty argument is no number, though `Number` reads it as 0. */
const parseDegree = (text: string): number => (text.trim() === '' ? NaN : Number(text));

export const addRandomFlags = (command: Command): Command =>
  command
    .description('write random acyclic graphs as .cgraph text')
    .requiredOption('--nodes <n>', 'the observed nodes', parseCount)
    .option('--edges <n>', 'the directed edges among them', parseCount)
    .option('--degree <d>', 'in place of --edges: those at a node, on average (default: 2)', parseDegree)
    .option('--bidirected <n>', 'bidirected edges', parseCount)
    .option('--latents <n>', 'latent nodes, each with two children', parseCount)
    .option('--selection <n>', 'selection nodes, each with two parents', parseCount)
    .option('--experiments <n>', 'experiments, each with another target', parseCount)
    .option('--target-size <n>', 'the nodes in each target (default: 1)', parseCount)
    .option('--perfect', 'make the experiments perfect, not soft')
    .option('--count <n>', 'how many graphs (default: 1)', parseCount)
    .option('--seed <n>', 'the same seed gives the same text (default: a new one)', parseCount)
    .option('-o, --output <file>', 'write to this file, not to standard output');

export async function writeRandom({
  output = STANDARD_STREAM,
  ...options
}: RandomOptions & { readonly output?: string }): Promise<void> {
  try {
    const { text, seed } = random(options);
    await writeResult(output, text);
    if (options.seed === undefined) tell('note', `Chose --seed ${seed}.`);
  } catch (error) {
    throw error instanceof CgraphError ? new CannotRun(error.message) : error;
  }
}
