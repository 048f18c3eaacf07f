import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import * as claims from '../../server/src/analysis/claims/claims';
import { serve } from '../../server/src/lsp/server';
import { connectClient } from './client';

/**
 * A server in this process, for one test. A claim about the graph `Slow` goes on searching until `release`, however
 * fast the machine is.
 */
export async function startHeldClient(capabilities: object) {
  let isHeld = true;
  const { answerClaim } = claims;
  const spy = vi.spyOn(claims, 'answerClaim').mockImplementation(function* (claim, jobs) {
    while (isHeld && claim.graphs[0]?.name === 'Slow') yield;
    return yield* answerClaim(claim, jobs);
  });

  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), setImmediate);
  const client = await connectClient(down, up, capabilities);
  onTestFinished(async () => {
    await client.connection.sendRequest('shutdown');
    spy.mockRestore();
    expect(client.logs).toEqual([]);
  });
  return { ...client, release: () => void (isHeld = false) };
}
