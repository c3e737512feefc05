import { outsideSite } from './outside-site.ts';

export const vast = (inner = '') => `<?xml version="1.0"?><VAST version="3.0">${inner}</VAST>`;

/** An ad server on loopback, with helpers for its documents. `counted()` gives what reached its tracking addresses. */
export async function adServer() {
  const site = await outsideSite();
  site.pages['/track'] = '';
  const track = (what: string) => `<![CDATA[${site.url}/track?${what}]]>`;
  const trackers = (name: string) =>
    `<Error>${track(`${name}-error=[ERRORCODE]`)}</Error><Impression>${track(`${name}-impression`)}</Impression>`;
  return {
    ...site,
    inline: (name: string, { file = '/ad.png', type = 'image/png', duration = '00:00:01', more = '' } = {}) =>
      vast(`<Ad><InLine>${trackers(name)}${more}<Creatives><Creative><Linear><Duration>${duration}</Duration>
        <TrackingEvents><Tracking event="complete">${track(`${name}-complete`)}</Tracking></TrackingEvents>
        <MediaFiles><MediaFile type="${type}" delivery="progressive">${site.url}${file}</MediaFile></MediaFiles>
        </Linear></Creative></Creatives></InLine></Ad>`),
    wrapper: (name: string, path: string, attributes = '') =>
      vast(
        `<Ad><Wrapper ${attributes}>${trackers(name)}<VASTAdTagURI>${site.url}${path}</VASTAdTagURI></Wrapper></Ad>`,
      ),
    counted: (name = '') =>
      site.requests
        .filter(({ url }) => url.startsWith(`/track?${name}`))
        .map(({ url }) => url.slice('/track?'.length))
        .sort(),
  };
}
