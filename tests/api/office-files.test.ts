import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { CFB } from '@e965/xlsx';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { preparePdf } from '#server/modules/library/media/formats/pdf.ts';
import type { Agent } from '../support/agent.ts';
import { converted, countFiles } from '../support/converted.ts';
import { LIBREOFFICE } from '../support/converters.ts';
import { picture } from '../support/media-files.ts';
import { edited, fixture, linkingOfficeFile, officeFiles, openDocument, zipOf } from '../support/office-files.ts';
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

  test.each([
    ['pptx', (links) => linkingOfficeFile('pptx', links)],
    ['docx', (links) => linkingOfficeFile('docx', links)],
    ['odp', (links) => openDocument('presentation', { links })],
    ['odt', (links) => openDocument('text', { links })],
  ])(
    'a %s gets neither the file nor the address that it links, though LibreOffice alone gives it both',
    async (format, linking) => {
      const secret = await picture('#f0f').png().toBuffer();
      const neighbour = join(world.folder.path, 'neighbour.png');
      writeFileSync(neighbour, secret);
      site.pages['/secret.png'] = secret;
      site.requests.length = 0;
      const file = linking([pathToFileURL(neighbour).href, `${site.url}/secret.png`]);

      const { cause, files } = await converted(world, admin, file);
      expect([cause, site.requests.length]).toEqual([undefined, 0]);
      const leaked: Rgb[] = [[255, 0, 255], [255, 0, 255], ...QUARTERS.slice(2)];
      const shown = await quartersNear(files[0], leaked);
      expect(shown.map((colour, quarter) => String(colour) === String(leaked[quarter]))).toEqual([
        false,
        false,
        true,
        true,
      ]);

      const bare = scratchFolder();
      onTestFinished(bare.remove);
      writeFileSync(join(bare.path, `bare.${format}`), file);
      const profile = `-env:UserInstallation=${pathToFileURL(join(world.folder.path, 'profile'))}`;
      await promisify(execFile)(LIBREOFFICE, [profile, '--headless', '--convert-to', 'pdf', `bare.${format}`], {
        cwd: bare.path,
        env: { PATH: process.env.PATH },
      });
      const [page] = (await preparePdf({ path: join(bare.path, 'bare.pdf'), account: 1 })).files;
      expect(await quartersNear(readFileSync(page.path), leaked)).toEqual(leaked);
    },
  );
});
