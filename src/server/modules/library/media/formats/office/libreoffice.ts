import { existsSync, realpathSync } from 'node:fs';
import { lstat, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { CONVERSION_LIMITS, LIMITS } from '#contract/limits.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import type { Settings } from '#server/kernel/platform/settings.ts';
import { findProgram } from '#server/kernel/workers/programs.ts';
import type { ProgramResult } from '#server/kernel/workers/run-program.ts';
import { runSandboxed, SANDBOX_HOME } from '#server/kernel/workers/sandbox.ts';
import { unplayable } from '../format.ts';
import { OFFICE_FORMATS, type OfficeFormat } from './formats.ts';
import { picturesIn } from './system-pictures.ts';

/** Where Linux distributions put the parts that are not in its own folder. */
const SHARED_PARTS = ['/etc/libreoffice', '/usr/share/libreoffice', '/var/lib/libreoffice', '/usr/share/liblangtag'];

/** No macros, and no links followed. LibreOffice overlooks some links all the same, which is why it needs the sandbox. */
const PROFILE: [path: string, name: string, value: boolean | number][] = [
  ['Common/Security/Scripting', 'DisableMacrosExecution', true],
  ['Common/Security/Scripting', 'MacroSecurityLevel', 3],
  ['Common/Security/Scripting', 'DisableActiveContent', true],
  ['Common/Security/Scripting', 'BlockUntrustedRefererLinks', true],
  ['Writer/Content/Update', 'Link', 2],
];

const EXPORT_OPTIONS = JSON.stringify({
  // One page more than is allowed is enough to tell that there are too many.
  PageRange: { type: 'string', value: `1-${LIMITS.pdfPages + 1}` },
  ExportHiddenSlides: { type: 'boolean', value: 'false' },
  ExportFormFields: { type: 'boolean', value: 'false' },
});

/** `lacks` is what to install before office files can be taken. */
export type OfficeSupport =
  { program: string; lacks?: undefined } | { lacks: 'libreoffice' } | { lacks: 'sandbox'; reason: string };

/** The folder that holds `program/soffice`. A script that stands for it has none. */
function homeOf(program: string): string | undefined {
  return basename(dirname(program)) === 'program' ? dirname(dirname(program)) : undefined;
}

function run(program: string, args: string[], folder: string, signal?: AbortSignal): Promise<ProgramResult> {
  const readable = [homeOf(program) ?? program, ...SHARED_PARTS];
  const common = ['--headless', '--norestore', `-env:UserInstallation=file://${SANDBOX_HOME}/profile`];
  return runSandboxed(program, [...common, ...args], {
    folder,
    readable,
    libraries: dirname(program),
    hide: picturesIn,
    signal,
    ...CONVERSION_LIMITS.office,
  });
}

async function tryInSandbox(program: string): Promise<OfficeSupport> {
  const folder = await mkdtemp(join(tmpdir(), 'placard-sandbox-'));
  try {
    const { outcome, stderr } = await run(program, ['--version'], folder);
    return outcome === 'ok' ? { program } : { lacks: 'sandbox', reason: stderr.trim().split('\n')[0] || outcome };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const tried = new WeakMap<Settings, Promise<OfficeSupport>>();

/** Whether this server can convert office files. It tries the sandbox once, because containers often forbid it. */
export async function officeSupport(settings: Settings): Promise<OfficeSupport> {
  const program = findProgram(settings, 'soffice');
  if (!program) return { lacks: 'libreoffice' };
  const support =
    tried.get(settings) ??
    tryInSandbox(realpathSync(program)).catch(
      (error: Error): OfficeSupport => ({ lacks: 'sandbox', reason: error.message }),
    );
  tried.set(settings, support);
  return support;
}

/** Gives the program that converts this format, or refuses it. */
export async function demandLibreOffice(settings: Settings, format: OfficeFormat): Promise<string> {
  const support = await officeSupport(settings);
  if (support.lacks === 'sandbox') throw unplayable('uploads.office_needs_sandbox');
  if (support.lacks) throw unplayable('uploads.office_needs_program', { program: 'LibreOffice' });
  // Distributions pack Writer and Impress apart.
  const { application } = OFFICE_FORMATS[format];
  const home = homeOf(support.program);
  if (home && !existsSync(join(home, 'share/registry', `${application.toLowerCase()}.xcd`)))
    throw unplayable('uploads.office_needs_program', { program: `LibreOffice ${application}` });
  return support.program;
}

async function writeProfile(folder: string): Promise<void> {
  const items = PROFILE.map(
    ([path, name, value]) =>
      `<item oor:path="/org.openoffice.Office.${path}"><prop oor:name="${name}" oor:op="fuse"><value>${value}</value></prop></item>`,
  );
  await mkdir(join(folder, 'profile/user'), { recursive: true });
  await writeFile(
    join(folder, 'profile/user/registrymodifications.xcu'),
    `<?xml version="1.0"?><oor:items xmlns:oor="http://openoffice.org/2001/registry">${items.join('')}</oor:items>`,
  );
}

/** Makes a PDF of `document` in `folder`, which is all that LibreOffice sees and holds its profile too. Gives the PDF's path. */
export async function exportPdf(
  program: string,
  folder: string,
  format: OfficeFormat,
  signal?: AbortSignal,
): Promise<string> {
  const { application, filter } = OFFICE_FORMATS[format];
  await writeProfile(folder);
  const target = `pdf:${application.toLowerCase()}_pdf_Export:${EXPORT_OPTIONS}`;
  // Without a filter, it would show the bytes of a damaged file as text.
  const { outcome, stderr } = await run(
    program,
    [`--infilter=${filter}`, '--convert-to', target, 'document'],
    folder,
    signal,
  );
  if (outcome === 'timeout' || /bad_alloc/.test(stderr)) throw unplayable('uploads.office_too_heavy');
  // As when the machine shuts down. That is worth another try.
  if (outcome === 'killed') throw new Error(`LibreOffice was killed. ${stderr.slice(-500)}`);
  if (/No space left|Class:Space/i.test(stderr)) throw new Refusal(507, 'disk_full');
  if (/^bwrap:/m.test(stderr)) throw new Error(stderr);

  // It reports success for a file that it could not read.
  const pdf = join(folder, 'document.pdf');
  if ((await lstat(pdf).catch(() => undefined))?.isFile()) return pdf;
  const readButEmpty = application === 'Impress' && stderr.includes('impl_store');
  throw unplayable(readButEmpty ? 'uploads.no_slides' : 'uploads.damaged');
}
