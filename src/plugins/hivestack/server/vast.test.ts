import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Inline, readVast } from './vast.ts';

const inline = (inner: string, attributes = '') => `<Ad ${attributes}><InLine>${inner}</InLine></Ad>`;
const vast = (inner: string) =>
  `<?xml version="1.0"?>\n<VAST version="4.2" xmlns="http://www.iab.com/VAST">${inner}</VAST>`;
const linear = (inner: string) => `<Creatives><Creative><Linear>${inner}</Linear></Creative></Creatives>`;

test('any address and length are read back, in CDATA or escaped, and no part of a document passes for the whole', () => {
  const urls = fc.webUrl({ withQueryParameters: true });
  fc.assert(
    fc.property(urls, fc.boolean(), fc.nat(86_399_999), fc.nat(), (url, cdata, duration, cut) => {
      const text = cdata ? `\n  <![CDATA[ ${url} ]]>\n` : url.replaceAll('&', '&amp;');
      const clock = new Date(duration).toISOString().slice(11, 23);
      const xml = vast(inline(`<Impression>${text}</Impression>${linear(`<Duration>${clock}</Duration>`)}`));
      expect(readVast(xml)).toMatchObject({ duration, trackers: { impressions: [url] } });
      expect(readVast(xml.slice(0, 1 + (cut % (xml.length - 1))))).toBeUndefined();
    }),
    { seed: 4 },
  );
});

test.each(['', 'null', '<VAST version="2.0"/>', vast(''), vast('<Ad/>')])('%j is no ad', (xml) => {
  expect(readVast(xml)?.kind).toBe('empty');
});

test('a page, JSON and endless nesting are no VAST', () => {
  for (const text of ['<html></html>', '{}']) expect(readVast(text)).toBeUndefined();
  expect(() => readVast(vast('<a>'.repeat(50_000)))).toThrow(expect.objectContaining({ code: 'ads.tags' }));
});

test('of a pod the first ad is read, without streams, scripts, other schemes and events that need a viewer', () => {
  const files = `<MediaFiles>
    <MediaFile delivery="streaming" type="video/mp4">https://a.example/stream</MediaFile>
    <MediaFile apiFramework="VPAID" type="video/mp4">https://a.example/script</MediaFile>
    <MediaFile type="video/mp4">ftp://a.example/old</MediaFile>
    <MediaFile apiFramework="VAST" type="Video/MP4" width="640" height="360">https://a.example/film</MediaFile></MediaFiles>`;
  const events = ['complete', 'skip', 'start'].map(
    (event) => `<Tracking event="${event}">https://a.example/${event}</Tracking>`,
  );
  const first = `<Expires>90</Expires>${linear(`<TrackingEvents>${events.join('')}</TrackingEvents>${files}`)}`;
  const ad = readVast(vast(inline('', 'sequence="2"') + inline(first, 'sequence="1"'))) as Inline;
  expect(ad.files).toEqual([{ url: 'https://a.example/film', type: 'video/mp4', width: 640, height: 360 }]);
  expect([ad.expires, ad.trackers.events.map(({ url }) => url)]).toEqual([
    90_000,
    ['https://a.example/start', 'https://a.example/complete'],
  ]);
});
