#!/usr/bin/env node
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { SECOND } from '#contract/constants.ts';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { StartError } from '#server/kernel/platform/start-error.ts';
import { findProgram } from '#server/kernel/workers/programs.ts';
import { type Flags, type Running, readCommandLine, USAGE } from './command-line.ts';

const MET_NORWAY = 'https://api.met.no/weatherapi/locationforecast/2.0/compact';

// The server takes a second to load, so a mistake in the command line or the settings is told before that.

async function serve(flags: Flags): Promise<Running> {
  // On a large machine V8 lets garbage grow to several times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  const settings = readSettings({ ...process.env, WEATHER_URL: process.env.WEATHER_URL || MET_NORWAY });
  const [{ startServer }, { nameOfDatabase }, { officeSupport }] = await Promise.all([
    import('./server.ts'),
    import('#server/kernel/database/open.ts'),
    import('#server/modules/library/index.ts'),
  ]);
  const [server, support] = await Promise.all([startServer({ ...flags, settings }), officeSupport(settings)]);
  const database = nameOfDatabase({ ...flags, url: settings.DATABASE_URL });
  const url = server.platform.publicUrl();
  const setup = server.setupLink ? `\nOpen this one-time link to create the owner:\n  ${server.setupLink}\n` : '';
  const mail = settings.SMTP_URL ? 'SMTP_URL' : `${join(flags.dataFolder, 'outbox')} (set SMTP_URL to send it)`;
  const video =
    findProgram(settings, 'ffmpeg') ?? 'not converted (install ffmpeg to take videos from phones and cameras)';
  const office =
    support.lacks === 'sandbox'
      ? `refused (install bubblewrap and allow user namespaces, so that LibreOffice can run in a sandbox): ${support.reason}`
      : support.lacks
        ? 'refused (install LibreOffice and bubblewrap to take PowerPoint and Word files)'
        : support.program;
  console.log(`
Placard is running.
  Database  ${database}
  Mail      ${mail}
  Videos    ${video}
  Office    ${office}
  Console   ${url}
  Player    ${url}/player
${setup}`);
  return server;
}

/** The demo is built as an entry of its own, so that the server holds no sample data. */
async function demo(flags: Flags): Promise<Running> {
  const entry = new URL('demo.js', import.meta.url).href;
  const { startDemo } = (await import(entry)) as { startDemo(flags: Flags): Promise<Running> };
  return startDemo(flags);
}

/** A database that hangs must not keep the process from ending. */
function shutDown(running: Running): void {
  setTimeout(() => process.exit(1), 25 * SECOND);
  void running.close().then(() => process.exit(0));
}

try {
  const line = readCommandLine(process.argv.slice(2));
  if (line.command === 'help') console.log(USAGE);
  else if (line.command === 'serve' || line.command === 'demo') {
    const running = await { serve, demo }[line.command](line.flags);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => shutDown(running));
  } else {
    const { runCommand } = await import('#server/kernel/maintenance/commands.ts');
    await runCommand(line.command, { ...line.flags, folder: line.folder });
  }
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
