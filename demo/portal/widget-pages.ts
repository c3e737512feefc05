import type { FastifyInstance } from 'fastify';
import { type Html, html, type Page, sendPage } from './layout.ts';
import { forMembers } from './session.ts';
import type { Signage } from './signage.ts';
import type { Member, Store } from './store.ts';

const LANGUAGES = html`
  <select id="language" aria-label="Language of the widgets">
    <option value="en">English</option>
    <option value="de" lang="de">Deutsch</option>
    <option value="ru" lang="ru">Русский</option>
  </select>`;

const CONTENT = { media: 'Media', playlists: 'Playlists', layouts: 'Layouts' };

function screens({ user }: Member, { server, brand }: Signage): Page {
  const pairing = html`
    <div class="callout">
      <div>
        <h3>Just unboxed a display?</h3>
        <p><a href="${server}/player" target="_blank" rel="noopener">Open the player</a> on it, and enter the code that appears.</p>
      </div>
      <signage-register-devices brand="${brand}"></signage-register-devices>
    </div>`;
  const body = html`
    <section>
      <h2>Overview</h2>
      <signage-dashboard brand="${brand}" cards="devices licenses"></signage-dashboard>
    </section>
    <section>
      <h2>Your screens</h2>
      <signage-devices id="widget" brand="${brand}" columns="status tags channel address"></signage-devices>
      ${user.role === 'Administrator' && pairing}
    </section>`;
  return { title: 'Screens', lead: "The portal's server vouches for you, so the widgets ask for nothing.", body };
}

function contentTabs(open: string): Html {
  const links = Object.entries(CONTENT).map(
    ([name, label]) =>
      html`<a class="tab" href="/content/${name}" aria-current="${name === open ? 'page' : 'false'}">${label}</a>`,
  );
  return html`<nav class="tabs" aria-label="Content">${links}</nav>`;
}

/** The members' pages with widgets on them. */
export function mountWidgetPages(app: FastifyInstance, store: Store, signage: Signage): void {
  const widget = (name: string): Html => html`<signage-${name} id="widget" brand="${signage.brand}"></signage-${name}>`;

  /** `routing` is the script that ties the page's widget to its URL. */
  function serve(url: string, routing: string, pageFor: (member: Member) => Page): void {
    const scripts = html`
      <script type="module" src="/portal.js"></script>
      <script type="module" src="${routing}"></script>
      <script type="module" src="/signed-in.js" data-server="${signage.server}"></script>`;
    const show = forMembers(store, (member, _, reply) => {
      const page = pageFor(member);
      return sendPage(reply, { ...page, body: html`${page.body}${scripts}`, member, controls: LANGUAGES });
    });
    app.get(url, show);
  }

  serve('/members', '/section-routing.js', (member) => screens(member, signage));
  for (const name of Object.keys(CONTENT))
    serve(`/content/${name}`, '/section-routing.js', () => ({
      title: 'Content',
      lead: 'Upload pictures and videos, put them in order, and arrange them on the screen.',
      body: html`<section>${contentTabs(name)}${widget(name)}</section>`,
    }));
  serve('/schedules', '/section-routing.js', () => ({
    title: 'Schedules',
    lead: 'A channel says what your screens show, and when.',
    body: html`<section>${widget('channels')}</section><p><a href="/campaigns">Campaigns</a></p>`,
  }));
  serve('/campaigns', '/section-routing.js', () => ({
    title: 'Campaigns',
    lead: 'A promotion plays for some days on many screens, whatever their schedules.',
    body: html`<section>${widget('campaigns')}</section>`,
  }));
  serve('/reports', '/section-routing.js', () => ({
    title: 'Reports',
    lead: 'What has played, where and how often.',
    body: html`<section>${widget('analytics')}</section>`,
  }));
  for (const url of ['/app', '/app/*'])
    serve(url, '/app-routing.js', () => ({
      title: 'All in one',
      lead: "The whole product in one tag, tied to this page's address.",
      body: html`<section>${widget('app')}</section>`,
    }));
}
