import type { FastifyReply } from 'fastify';
import type { Member } from './store.ts';

export class Html {
  constructor(readonly text: string) {}
}

type Value = Html | Html[] | string | number | false | null | undefined;

function render(value: Value): string {
  if (Array.isArray(value)) return value.map(render).join('');
  if (value instanceof Html) return value.text;
  return value || value === 0 ? String(value).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`) : '';
}

/** Escapes every value that is not itself made by `html`. */
export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
  return new Html(String.raw({ raw: parts }, ...values.map(render)));
}

export interface Page {
  title: string;
  lead: string;
  body: Html;
  member?: Member;
  /** Why the form that was just sent is back. */
  refusal?: string;
  /** Further controls for the masthead. */
  controls?: Html;
}

function navigation(member: Member | undefined): Html {
  if (!member)
    return html`<a href="/">With a login widget</a><a href="/signup">Sign up</a><a href="/signin">Sign in</a>`;
  return html`
    <a href="/members">Screens</a>
    <a href="/content/media">Content</a>
    <a href="/schedules">Schedules</a>
    <a href="/reports">Reports</a>
    <a href="/app">All in one</a>
    <a href="/team">Team</a>
    ${member.user.role === 'Administrator' && html`<a href="/billing">Billing</a>`}
    <form method="post" action="/signout"><button class="link">Sign out</button></form>`;
}

export function sendPage(reply: FastifyReply, { title, lead, body, member, refusal, controls }: Page): FastifyReply {
  const who = member && `${member.user.first_name} ${member.user.last_name} · ${member.company.name}`;
  const page = html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · Northlight</title>
    <link rel="icon" href="/icon.svg">
    <link rel="stylesheet" href="/portal.css">
  </head>
  <body class="compact">
    <header class="masthead">
      <a href="/"><img src="/logo.svg" alt="Northlight" width="164" height="36"></a>
      <nav aria-label="Sections">${navigation(member)}</nav>
      ${controls}
    </header>
    <main>
      <section class="hero">
        <div><p class="eyebrow">${who ?? 'No second login'}</p><h1>${title}</h1><p class="lead">${lead}</p></div>
      </section>
      ${refusal && html`<section><p role="alert" class="refusal">${refusal}</p></section>`}
      ${body}
    </main>
    <footer>Northlight is a made-up company, here to show the widgets on a reseller's own site.</footer>
  </body>
</html>`;
  return reply.type('text/html').header('cache-control', 'no-store').send(page.text);
}
