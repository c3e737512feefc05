import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { QUARTERS } from './picture-files.ts';

export const fixture = (name: string) => readFileSync(`tests/fixtures/media/${name}`);

export function zipOf(parts: Record<string, string | Uint8Array>) {
  const entries = Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}

/** A zipped file with the text of some of its parts changed. */
export function edited(file: Buffer, changes: Record<string, (text: string) => string>) {
  const parts = unzipSync(file);
  for (const [name, change] of Object.entries(changes)) parts[name] = strToU8(change(strFromU8(parts[name])));
  return zipOf(parts);
}

const asSlideShow = (pptx: Buffer) =>
  edited(pptx, { '[Content_Types].xml': (types) => types.replace('presentation.main', 'slideshow.main') });

const NAMESPACES = [
  ...Object.entries({
    office: 'office',
    style: 'style',
    text: 'text',
    draw: 'drawing',
    svg: 'svg-compatible',
    fo: 'xsl-fo-compatible',
  }).map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`),
  'xmlns:xlink="http://www.w3.org/1999/xlink" office:version="1.2"',
].join(' ');

interface OpenDocumentOptions {
  pages?: number;
  /** Addresses of pictures that lie over the quarters, and are linked and not embedded. */
  links?: string[];
}

/** Pages of 16 by 9 centimetres in `QUARTERS`. */
export function openDocument(kind: 'presentation' | 'text', { pages = 1, links = [] }: OpenDocumentOptions = {}) {
  const place = (quarter: number) =>
    `draw:style-name="q${quarter}" text:anchor-type="page" text:anchor-page-number="1" svg:width="8cm" svg:height="4.5cm" svg:x="${[0, 8, 8, 0][quarter]}cm" svg:y="${quarter < 2 ? 0 : 4.5}cm"`;
  const shapes = [
    ...QUARTERS.map((_, quarter) => `<draw:rect ${place(quarter)} draw:z-index="${quarter}"/>`),
    ...links.map(
      (link, quarter) =>
        `<draw:frame ${place(quarter)} draw:z-index="${4 + quarter}"><draw:image xlink:href="${link}" xlink:type="simple"/></draw:frame>`,
    ),
  ].join('');
  const styles = QUARTERS.map(
    (colour, quarter) =>
      `<style:style style:name="q${quarter}" style:family="graphic"><style:graphic-properties draw:stroke="none" draw:fill="solid" draw:fill-color="#${Buffer.from(colour).toString('hex')}" style:wrap="run-through" style:run-through="foreground" style:vertical-pos="from-top" style:vertical-rel="page" style:horizontal-pos="from-left" style:horizontal-rel="page"/></style:style>`,
  ).join('');
  const body =
    kind === 'text'
      ? `${shapes}<text:p/>`
      : `<draw:page draw:master-page-name="Standard">${shapes}</draw:page>`.repeat(pages);
  const mimetype = `application/vnd.oasis.opendocument.${kind}`;
  const listed = [
    ['/', mimetype],
    ['content.xml', 'text/xml'],
    ['styles.xml', 'text/xml'],
  ].map(([path, type]) => `<manifest:file-entry manifest:full-path="${path}" manifest:media-type="${type}"/>`);
  return zipOf({
    mimetype,
    'META-INF/manifest.xml': `<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">${listed.join('')}</manifest:manifest>`,
    'styles.xml': `<office:document-styles ${NAMESPACES}><office:styles/><office:automatic-styles><style:page-layout style:name="wide"><style:page-layout-properties fo:page-width="16cm" fo:page-height="9cm" fo:margin="0cm" style:print-orientation="landscape"/></style:page-layout></office:automatic-styles><office:master-styles><style:master-page style:name="Standard" style:page-layout-name="wide"/></office:master-styles></office:document-styles>`,
    'content.xml': `<office:document-content ${NAMESPACES}><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });
}

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** In the 360,000ths of a centimetre that Office counts in. */
const [QUARTER_WIDTH, QUARTER_HEIGHT] = [2_880_000, 1_620_000];

/** The same as `openDocument` with `links`, as PowerPoint or Word saves it. */
export function linkingOfficeFile(format: 'pptx' | 'docx', links: string[]) {
  const each = (make: (index: number) => string) => links.map((_, index) => make(index)).join('');
  const size = `cx="${QUARTER_WIDTH}" cy="${QUARTER_HEIGHT}"`;
  const picture = (prefix: string, index: number) =>
    `<${prefix}:blipFill><a:blip r:link="link${index}"/><a:stretch><a:fillRect/></a:stretch></${prefix}:blipFill><${prefix}:spPr><a:xfrm><a:off x="${index * QUARTER_WIDTH}" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"/></${prefix}:spPr>`;
  const onSlide = (index: number) =>
    `<p:pic><p:nvPicPr><p:cNvPr id="${90 + index}" name=""/><p:cNvPicPr/><p:nvPr/></p:nvPicPr>${picture('p', index)}</p:pic>`;
  const drawing = 'http://schemas.openxmlformats.org/drawingml/2006';
  const onPage = (index: number) =>
    `<w:r><w:drawing><wp:anchor behindDoc="0" simplePos="0" relativeHeight="${90 + index}" allowOverlap="1"><wp:positionH relativeFrom="page"><wp:posOffset>${index * QUARTER_WIDTH}</wp:posOffset></wp:positionH><wp:positionV relativeFrom="page"><wp:posOffset>0</wp:posOffset></wp:positionV><wp:extent ${size}/><wp:wrapNone/><wp:docPr id="${90 + index}" name=""/><a:graphic xmlns:a="${drawing}/main"><a:graphicData uri="${drawing}/picture"><pic:pic xmlns:pic="${drawing}/picture">${picture('pic', index)}</pic:pic></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>`;
  const relation = (index: number) =>
    `<Relationship Id="link${index}" Type="${RELATIONS}/image" Target="${links[index]}" TargetMode="External"/>`;
  const before = (closing: string, make: typeof relation) => (text: string) =>
    text.replace(closing, each(make) + closing);
  const related = before('</Relationships>', relation);
  return edited(
    fixture(`quarters.${format}`),
    format === 'pptx'
      ? { 'ppt/slides/slide1.xml': before('</p:spTree>', onSlide), 'ppt/slides/_rels/slide1.xml.rels': related }
      : { 'word/document.xml': before('</w:p>', onPage), 'word/_rels/document.xml.rels': related },
  );
}

/** A macro that runs when the file is opened, takes away the first quarter, and makes the folder `marker`. */
export function withMacro(kind: 'presentation' | 'text', marker: string) {
  const page = kind === 'text' ? 'ThisComponent.DrawPage' : 'ThisComponent.DrawPages(0)';
  const library = 'xmlns:library="http://openoffice.org/2000/library"';
  const macro = {
    'Basic/script-lc.xml': `<library:libraries ${library}><library:library library:name="Standard" library:link="false"/></library:libraries>`,
    'Basic/Standard/script-lb.xml': `<library:library ${library} library:name="Standard" library:readonly="false" library:passwordprotected="false"><library:element library:name="Module1"/></library:library>`,
    'Basic/Standard/Module1.xml': `<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">Sub Main\npage = ${page}\npage.remove(page.getByIndex(0))\nMkDir "${marker}"\nEnd Sub</script:module>`,
  };
  const entries = Object.keys(macro).map(
    (path) => `<manifest:file-entry manifest:full-path="${path}" manifest:media-type="text/xml"/>`,
  );
  const listener = `<office:scripts><office:event-listeners><script:event-listener xmlns:script="urn:oasis:names:tc:opendocument:xmlns:script:1.0" xmlns:dom="http://www.w3.org/2001/xml-events" xmlns:ooo="http://openoffice.org/2004/office" script:language="ooo:script" script:event-name="dom:load" xlink:href="vnd.sun.star.script:Standard.Module1.Main?language=Basic&amp;location=document"/></office:event-listeners></office:scripts>`;
  const file = edited(openDocument(kind), {
    'content.xml': (text) => text.replace('<office:automatic-styles>', `${listener}$&`),
    'META-INF/manifest.xml': (text) => text.replace('</manifest:manifest>', `${entries.join('')}$&`),
  });
  return zipOf({ ...unzipSync(file), ...macro });
}

/** The links in `linking.doc.gz` and `linking.ppt.gz`. Each is 200 characters long, so another fits in its place. */
const placeholders = (format: 'doc' | 'ppt') =>
  ['a', 'b', 'c'].map((letter) =>
    ((format === 'doc' ? 'file:///tmp/' : 'http://links.invalid/') + letter).padEnd(200, 'x'),
  );

/** The same as `openDocument` with three `links`, in a format of Office 97. */
export function linkingCompoundFile(format: 'doc' | 'ppt', links: string[]) {
  const file = gunzipSync(fixture(`linking.${format}.gz`));
  for (const [index, placeholder] of placeholders(format).entries())
    file.write(links[index].padEnd(200, '\0'), file.indexOf(Buffer.from(placeholder, 'utf16le')), 'utf16le');
  return file;
}

/** Pictures by fields. With `inSvg`, each is an embedded SVG that links to one. */
export function linkingRichText(links: string[], inSvg = false) {
  const svg = (link: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="80" height="45"><image width="80" height="45" xlink:href="${link}"/></svg>`;
  const pictures = links.map((link) =>
    inSvg
      ? `{\\pict\\pngblip\\picw80\\pich45\\picwgoal2400\\pichgoal1350 ${Buffer.from(svg(link)).toString('hex')}}`
      : `{\\field{\\*\\fldinst INCLUDEPICTURE "${link}" \\\\d}{\\fldrslt }}`,
  );
  return Buffer.from(`{\\rtf1 ${pictures.join('')}\\par}`);
}

/** One page in `QUARTERS`, in each format. A .pps file is a .ppt file by another name. */
export function officeFiles() {
  const ppt = gunzipSync(fixture('quarters.ppt.gz'));
  return {
    pptx: fixture('quarters.pptx'),
    ppsx: asSlideShow(fixture('quarters.pptx')),
    ppt,
    odp: openDocument('presentation'),
    docx: fixture('quarters.docx'),
    doc: fixture('quarters.doc'),
    odt: openDocument('text'),
    rtf: fixture('quarters.rtf'),
  };
}
