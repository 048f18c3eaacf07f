import { JobCache } from '../../server/src/base/job-cache';
import { expect, it } from 'vitest';

function* step() {
  yield;
  return 1;
}

const whole = (jobs, key) => jobs.job(key, (parts) => parts.job('part', step).wait());

it('keeps the parts of a job that is kept, though nothing asks for them', () => {
  let jobs = new JobCache();
  whole(jobs, 'whole').finish();
  jobs.job('passing', step).finish();
  for (let version = 0; version < 10; version++) {
    jobs = new JobCache(jobs);
    expect(whole(jobs, 'whole').done).toBe(true);
    jobs.job(`passing ${version}`, step).finish();
  }
  jobs = new JobCache(jobs);
  expect(whole(jobs, 'successor').advance(1)).toBe(true);
  expect(jobs.job('passing', step).done).toBe(false);
});

it('keeps answers and a paused search through versions that ask for nothing', () => {
  let jobs = new JobCache();
  jobs.job('done', step).finish();
  jobs.job('paused', step).advance(1);
  for (let version = 0; version < 100; version++) jobs = new JobCache(jobs);
  expect(jobs.job('done', step).done).toBe(true);
  expect(jobs.job('paused', step).advance(1)).toBe(true);
});
