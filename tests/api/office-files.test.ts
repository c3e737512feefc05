import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CFB } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { runProgram } from '#server/kernel/workers/run-program.ts';
import { officeConverter } from '#server/modules/library/media/formats/office/converter.ts';
import type { Agent } from '../support/agent.ts';
import { converted, countFiles } from '../support/converted.ts';
import { LIBREOFFICE } from '../support/converters.ts';
import { picture } from '../support/media-files.ts';
import {
  edited,
  fixture,
  linkingCompoundFile,
  linkingOfficeFile,
  linkingRichText,
  officeFiles,
  openDocument,
  withMacro,
  zipOf,
} from '../support/office-files.ts';
import { outsideSite } from '../support/outside-site.ts';
import { QUARTERS, quartersNear, type Rgb } from '../support/picture-files.ts';
import { scratchFolder } from '../support/scratch.ts';
import { useServer } from '../support/test-server.ts';

const FILES = officeFiles();
const matching = (causes: RegExp[]) => causes.map((cause) => expect.stringMatching(cause));
const half = (file: Buffer) => file.subarray(0, file.length / 2);

function compoundOf(name: string) {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, name, Buffer.alloc(100));
  return CFB.write(container, { type: 'buffer' });
}

function lockedPpt() {
  const file = Buffer.from(FILES.ppt);
  file.writeUInt32LE(0xf3d1c4df, file.indexOf(Buffer.from('5fc091e3', 'hex')));
  return file;
}

/** Its list of parts says that one unpacks to 2 GB. */
function zipBomb() {
  const file = zipOf({ 'ppt/presentation.xml': 'x' });
  file.writeUInt32LE(2 ** 31 - 1, file.indexOf('PK\x01\x02') + 24);
  return file;
}

describe('without LibreOffice', () => {
  const world = useServer({ env: { LIBREOFFICE_PATH: 'none' } });

  test.each([
    ['a presentation', [FILES.pptx], /LibreOffice is not installed/],
    ['a password', [...['docx', 'doc', 'odt'].map((format) => fixture(`locked.${format}`)), lockedPpt()], /password/],
    ['a cut', [FILES.pptx, FILES.odt, FILES.doc, FILES.ppt, FILES.rtf].map(half), /cut short/],
    [
      'a spreadsheet',
      [
        zipOf({ 'xl/workbook.xml': '' }),
        zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }),
        compoundOf('Workbook'),
      ],
      /spreadsheet/,
    ],
    ['an archive', [zipOf({ 'photo.jpg': '' })], /cannot show ZIP/],
    ['another file in the old container', [compoundOf('Mail')], /whatever its name says/],
    ['a zip bomb', [zipBomb()], /unpacks to more than 500 MB/],
  ])('%s is refused with its cause, and leaves nothing', async (_, files, cause) => {
    const admin = await world.as('admin');
    const before = countFiles(world);
    const causes = [];
    for (const file of files) causes.push((await converted(world, admin, file, 'talk.pptx')).cause);
    expect(causes).toEqual(matching(files.map(() => new RegExp(`^415 .*${cause.source}`))));
    expect(countFiles(world)).toBe(before);
  });
});

describe.runIf(LIBREOFFICE)('without a sandbox', () => {
  const world = useServer({ env: { LIBREOFFICE_PATH: LIBREOFFICE } });

  test('a document is refused, and LibreOffice never opens it', async () => {
    const [admin, programs] = [await world.as('admin'), scratchFolder()];
    onTestFinished(() => {
      vi.unstubAllEnvs();
      programs.remove();
    });
    const forbidden = '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2; exit 1';
    writeFileSync(join(programs.path, 'bwrap'), forbidden, { mode: 0o755 });
    vi.stubEnv('PATH', `${programs.path}:${process.env.PATH}`);
    expect((await converted(world, admin, FILES.docx)).cause).toMatch(/^415 .*no sandbox \(bubblewrap\)/);
  });
});

describe.runIf(LIBREOFFICE)('with LibreOffice', { timeout: 240_000 }, () => {
  const world = useServer({ env: { LIBREOFFICE_PATH: LIBREOFFICE } });
  let admin: Agent;
  let site: Awaited<ReturnType<typeof outsideSite>>;
  beforeAll(async () => {
    [admin, site] = [await world.as('admin'), await outsideSite()];
  });
  afterAll(() => site.close());

  test('two accounts convert at once, whatever the files are named, and a hidden slide is left out', async () => {
    const slides = fixture('slides.pptx');
    const hiding = edited(slides, { 'ppt/slides/slide1.xml': (slide) => slide.replace('<p:sld ', '<p:sld show="0" ') });
    const other = await world.as('other');
    const [whole, shortened] = await Promise.all([
      converted(world, admin, slides, 'letter.docx'),
      converted(world, other, hiding, 'photo.jpg'),
    ]);
    expect(whole).toMatchObject({
      first: { status: 'converting' },
      kind: 'pdf',
      pages: 2,
      width: 2560,
      height: 1440,
      thumbnail: expect.any(String),
    });
    expect(whole.files[0].equals(whole.files[1])).toBe(false);
    expect(shortened.files.map((page) => page.equals(whole.files[1]))).toEqual([true]);
  });

  test('what LibreOffice cannot read, or makes too many pages of, fails with its cause and leaves nothing', async () => {
    await world.finishTasks();
    const before = countFiles(world);
    const hidden = edited(FILES.pptx, {
      'ppt/slides/slide1.xml': (slide) => slide.replace('<p:sld ', '<p:sld show="0" '),
    });
    const causes = [];
    for (const file of [
      edited(FILES.docx, { 'word/document.xml': () => 'Just text' }),
      hidden,
      openDocument('presentation', { pages: 201 }),
    ])
      causes.push((await converted(world, admin, file)).cause);
    expect(causes).toEqual(matching([/^failed .*damaged/, /^failed .*hidden/, /^failed .*more than 200 pages/]));
    await world.finishTasks();
    expect(countFiles(world)).toBe(before);
  });

  /** Starts LibreOffice on some files with no sandbox, and set to trust macros. */
  function bareLibreOffice(files: [name: string, content: Buffer][], options: string[] = []) {
    const folder = scratchFolder();
    mkdirSync(join(folder.path, 'user'));
    const trusting = `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Office.Common/Security/Scripting"><prop oor:name="MacroSecurityLevel"><value>0</value></prop></item></oor:items>`;
    writeFileSync(join(folder.path, 'user/registrymodifications.xcu'), trusting);
    for (const [name, content] of files) writeFileSync(join(folder.path, name), content);
    const args = [`-env:UserInstallation=${pathToFileURL(folder.path)}`, '--headless', ...options];
    const stopping = new AbortController();
    const bounds = { folder: folder.path, seconds: 200, megabytes: 4096, signal: stopping.signal };
    const ended = runProgram(LIBREOFFICE, [...args, ...files.map(([name]) => name)], bounds).catch(() => {});
    onTestFinished(async () => {
      stopping.abort();
      await ended;
      folder.remove();
    });
    return ended.then(() => files.map(([name]) => join(folder.path, name.replace(/\w+$/, 'pdf'))));
  }

  /** The PDF from which the server draws the pages. */
  async function ownPdf(content: Buffer) {
    const path = join(mkdtempSync(join(world.folder.path, 'job-')), 'file');
    writeFileSync(path, content);
    await officeConverter.convert({ path, account: 1, settings: world.server.platform.settings }, () => {});
    return `${path}.pdf`;
  }

  test('no format gets a neighbouring picture, one of the system or an address, though LibreOffice alone gives them', async () => {
    const neighbour = join(world.folder.path, 'neighbour.png');
    writeFileSync(neighbour, await picture('#f0f').png().toBuffer());
    site.pages['/secret.png'] = await picture('#0ff').png().toBuffer();
    const ofSystem = join(dirname(realpathSync(LIBREOFFICE)), 'intro.png');
    const links = [pathToFileURL(neighbour).href, pathToFileURL(ofSystem).href, `${site.url}/secret.png`];
    const files = Object.entries({
      'pptx.pptx': linkingOfficeFile('pptx', links),
      'docx.docx': linkingOfficeFile('docx', links),
      'ppt.ppt': linkingCompoundFile('ppt', links),
      'doc.doc': linkingCompoundFile('doc', links),
      'odp.odp': openDocument('presentation', { links }),
      'odt.odt': openDocument('text', { links }),
      'svg.rtf': linkingRichText(links, true),
    });
    const picturesIn = (pdf: string) => readFileSync(pdf, 'latin1').split('/Subtype/Image').length - 1;

    for (const [name, file] of files) expect(picturesIn(await ownPdf(file)), name).toBe(0);
    // A hidden picture is an empty file, and LibreOffice may give up an RTF whose field names one.
    const fields = linkingRichText(links);
    expect([0, 'unplayable']).toContain(await ownPdf(fields).then(picturesIn, ({ code }) => code));
    expect(picturesIn(await ownPdf(linkingRichText([links[0], links[2]])))).toBe(0);
    expect(site.requests).toHaveLength(0);
    for (const pdf of await bareLibreOffice([...files, ['field.rtf', fields]], ['--convert-to', 'pdf']))
      expect(picturesIn(pdf), pdf).toBeGreaterThanOrEqual(2);
    expect(site.requests.length).toBeGreaterThan(0);
  });

  test.each([
    ['odp', 'presentation'],
    ['odt', 'text'],
  ] as const)('the macro of an %s does not run, though LibreOffice alone can run it', async (format, kind) => {
    const marker = join(world.folder.path, `ran-${format}`);
    const file = withMacro(kind, marker);
    expect(await quartersNear((await converted(world, admin, file)).files[0])).toEqual(QUARTERS);
    expect(existsSync(marker)).toBe(false);
    void bareLibreOffice([[`macro.${format}`, file]]);
    await expect.poll(() => existsSync(marker), { timeout: 120_000 }).toBe(true);
  });

  test('hyperlinks refuse nothing, and an embedded picture is shown', async () => {
    const link = `<text:p><text:a xlink:href="${site.url}/menu" xlink:type="simple">Menu</text:a></text:p>`;
    const document = edited(openDocument('text', { links: ['Pictures/a.png'] }), {
      'content.xml': (text) => text.replace('<text:p/>', link),
      'META-INF/manifest.xml': (text) =>
        text.replace(
          '</manifest:manifest>',
          '<manifest:file-entry manifest:full-path="Pictures/a.png" manifest:media-type="image/png"/>$&',
        ),
    });
    const file = zipOf({ ...unzipSync(document), 'Pictures/a.png': await picture('#f0f').png().toBuffer() });
    const expected: Rgb[] = [[255, 0, 255], ...QUARTERS.slice(1)];
    expect(await quartersNear((await converted(world, admin, file)).files[0], expected)).toEqual(expected);
  });
});
