import { Job } from '../../server/src/base/job';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { Analysis } from '../../server/src/analysis/analysis';
import { serve } from '../../server/src/lsp/server';
import { connectClient } from './client';

/**
 * A server in this process, for one test. A claim about the graph `Slow` goes on searching until `release`, however
 * fast the machine is.
 */
export async function startHeldClient(capabilities: object) {
  let isHeld = true;
  function* held(job) {
    while (isHeld) yield;
    return yield* job.wait();
  }
  const { answer } = Analysis.prototype;
  const jobs = new WeakMap();
  const spy = vi.spyOn(Analysis.prototype, 'answer').mockImplementation(function (claim) {
    const job = answer.call(this, claim);
    if (claim.graphs[0]?.name !== 'Slow') return job;
    if (!jobs.has(job)) jobs.set(job, new Job(held(job)));
    return jobs.get(job);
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
