import { Agent } from '../../support/agent.ts';
import { outsideSite } from '../../support/outside-site.ts';
import { heavyThings, type Round } from './heavy-things.ts';

// The heavy account's own machine. It is told which thing to prepare, and then for how long to repeat it.

const [url, holdings] = process.argv.slice(2);
const admin = await new Agent(url).signIn('admin@example.com');
const things = await heavyThings(admin, JSON.parse(holdings), await outsideSite());
let round: Round;
/** It goes on when a thing is measured again, so that each round changes something. */
let count = 0;

async function repeatFor(milliseconds: number) {
  const signal = AbortSignal.timeout(milliseconds);
  for (; !signal.aborted; count++)
    await round(count, signal).catch((error) => error === signal.reason || Promise.reject(error));
}

process.on('message', async (message: { prepare: number } | { repeatFor: number }) => {
  if ('prepare' in message) [round, count] = [await things[message.prepare].prepare(), 0];
  else await repeatFor(message.repeatFor);
  process.send('done');
});
process.on('disconnect', () => process.exit());
process.send(things.map(({ name }) => name));
