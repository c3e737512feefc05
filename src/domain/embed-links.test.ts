import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embedOf, LINK_FAULTS, linkFaultOf } from './embed-links.ts';

const ID = 'aB3_dE6-hI9';
const LIST = 'PLa1b2c3d4e5f6g7h8';
const DECK = '1AbCdEfGhIjKlMnOp_q-r';
const [YOUTUBE, VIMEO, SLIDES, CANVA] = [
  'https://www.youtube-nocookie.com/embed',
  'https://player.vimeo.com/video',
  'https://docs.google.com/presentation',
  'https://www.canva.com/design',
];

const PLAYING: [link: string, player: string, parameters?: object][] = [
  [`https://www.youtube.com/watch?v=${ID}&ab_channel=Cafe`, `${YOUTUBE}/${ID}`, { playlist: ID }],
  [`http://m.youtube.com/watch?feature=share&v=${ID}#t=1h2m3s`, `${YOUTUBE}/${ID}`, { start: '3723' }],
  [`https://youtu.be/${ID}?si=tracking&t=90`, `${YOUTUBE}/${ID}`, { start: '90' }],
  [`https://youtube.com/shorts/${ID}?feature=share`, `${YOUTUBE}/${ID}`],
  [`https://www.youtube.com/live/${ID}`, `${YOUTUBE}/${ID}`],
  [`https://www.youtube.com/embed/${ID}?start=5&end=9&controls=1`, `${YOUTUBE}/${ID}`, { end: '9', controls: '0' }],
  [`https://www.youtube.com/playlist?list=${LIST}`, `${YOUTUBE}/videoseries`, { list: LIST }],
  [`https://www.youtube.com/embed/videoseries?list=${LIST}`, `${YOUTUBE}/videoseries`, { list: LIST }],
  [`https://www.youtube.com/watch?v=${ID}&list=${LIST}&index=3`, `${YOUTUBE}/${ID}`, { list: LIST }],
  [`https://www.youtube.com/watch?v=${ID}&list=RD${ID}`, `${YOUTUBE}/${ID}`, { playlist: ID }],
  ['https://www.youtube.com/channel/UCabc/live', `${YOUTUBE}/live_stream`, { channel: 'UCabc' }],
  ['https://vimeo.com/123456?share=copy', `${VIMEO}/123456`, { loop: '1', controls: '0', autopause: '0' }],
  ['https://vimeo.com/123456/0a1b2c3d4e#t=1m5s', `${VIMEO}/123456`, { h: '0a1b2c3d4e', '#': '#t=65s' }],
  ['https://player.vimeo.com/video/123456?h=0a1b2c3d4e', `${VIMEO}/123456`, { h: '0a1b2c3d4e' }],
  ['https://vimeo.com/manage/videos/123456/0a1b2c3d4e/privacy', `${VIMEO}/123456`, { h: '0a1b2c3d4e' }],
  ['https://vimeo.com/channels/staffpicks/123456', `${VIMEO}/123456`],
  ['https://vimeo.com/showcase/77/video/123456', `${VIMEO}/123456`],
  ['https://vimeo.com/showcase/77', 'https://vimeo.com/showcase/77/embed'],
  ['https://vimeo.com/event/88/0a1b2c3d4e', 'https://vimeo.com/event/88/embed/0a1b2c3d4e'],
  [`${SLIDES}/d/${DECK}/edit?usp=sharing`, `${SLIDES}/d/${DECK}/embed`, { start: 'true', loop: 'true', rm: 'minimal' }],
  [`${SLIDES}/u/1/d/${DECK}`, `${SLIDES}/d/${DECK}/embed`, { delayms: '5000' }],
  [`${SLIDES}/d/e/${DECK}/pub?start=false&delayms=15000`, `${SLIDES}/d/e/${DECK}/embed`, { delayms: '15000' }],
  [`${CANVA}/DAF1/k-e_y/view?utm_source=sharebutton#2`, `${CANVA}/DAF1/k-e_y/view`, { embed: '' }],
  [`${CANVA}/DAF1/watch`, `${CANVA}/DAF1/watch`, { embed: '' }],
];

test.each(PLAYING)('%s plays', (link, player, parameters = {}) => {
  const { origin, pathname, searchParams, hash } = new URL(embedOf(link).url);
  expect(origin + pathname).toBe(player);
  expect({ ...Object.fromEntries(searchParams), '#': hash }).toMatchObject(parameters);
});

test('a deck starts at its first slide, whichever was open in the editor', () => {
  expect(embedOf(`${SLIDES}/d/${DECK}/edit?slide=id.p7#slide=id.p7`).url).not.toContain('p7');
});

test.each([
  [`${CANVA}/DAF1/key/edit?utm_source=sharebutton`, 'canva'],
  ['https://canva.link/abc123', 'canva'],
  ['https://www.youtube.com/@cafe', 'youtube'],
  ['https://www.youtube.com/watch?v=cut', 'youtube'],
  ['https://www.youtube.com/playlist?list=WL', 'youtube'],
  ['https://vimeo.com/cafe', 'vimeo'],
  [`${SLIDES}/u/0/`, 'slides'],
  [`https://docs.google.com/spreadsheets/d/${DECK}/pubhtml`, undefined],
  ['https://www.youtube.com/embed?listType=user_uploads&list=cafe', undefined],
  [`https://youtube.com.example.com/watch?v=${ID}`, undefined],
  [`https://notyoutube.com/watch?v=${ID}`, undefined],
])('%s has no player, and the fault %s', (link, fault) => {
  expect([embedOf(link), linkFaultOf(link)]).toEqual([undefined, fault]);
});

const options = fc.record({ autoplay: fc.boolean(), muted: fc.boolean() });
const links = fc.constantFrom(...PLAYING.map(([link]) => link));

test("a player's own address gives the same player, and only the latest options count", () => {
  fc.assert(
    fc.property(links, options, options, (link, first, second) => {
      expect(embedOf(embedOf(link, first).url, second)).toEqual(embedOf(link, second));
    }),
  );
});

test('a video starts and sounds as it is told, whatever its link says', () => {
  fc.assert(
    fc.property(links, options, fc.constantFrom('0', '1'), (link, { autoplay, muted }, own) => {
      const told = new URL(link);
      for (const name of ['autoplay', 'mute', 'muted']) told.searchParams.set(name, own);
      const { url, kind } = embedOf(told.href, { autoplay, muted });
      fc.pre(kind === 'video');
      const query = new URL(url).searchParams;
      expect([query.get('autoplay'), query.get('mute') ?? query.get('muted')]).toEqual([`${+autoplay}`, `${+muted}`]);
    }),
  );
});

test('a link that is cut or added to leads to one of the players, or to none', () => {
  const origins = [YOUTUBE, VIMEO, SLIDES, CANVA, 'https://vimeo.com'].map((url) => new URL(url).origin);
  fc.assert(
    fc.property(links, fc.nat(60), fc.string(), (link, length, tail) => {
      const { origin, href } = new URL(link);
      const changed = href.slice(0, origin.length + 1 + length) + tail;
      const embed = embedOf(changed);
      if (embed) expect(origins).toContain(new URL(embed.url).origin);
      expect(embed ? [undefined] : [undefined, ...LINK_FAULTS]).toContain(linkFaultOf(changed));
    }),
    { numRuns: 500 },
  );
});
