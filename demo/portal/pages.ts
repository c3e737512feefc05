import { type Html, html, type Page } from './layout.ts';
import type { Signage } from './signage.ts';
import { type Company, type Member, ROLES, type User } from './store.ts';

const nameOf = ({ first_name, last_name }: User): string => `${first_name} ${last_name}`;

function field(form: URLSearchParams, name: string, label: string, type = 'text'): Html {
  return html`<label>${label}<input name="${name}" type="${type}" value="${form.get(name)}" maxlength="100" required></label>`;
}

function personFields(form: URLSearchParams): Html[] {
  return [
    field(form, 'first_name', 'First name'),
    field(form, 'last_name', 'Last name'),
    field(form, 'email', 'Email', 'email'),
  ];
}

function roleOptions(chosen: string): Html[] {
  return ROLES.map((role) => html`<option ${role === chosen && 'selected'}>${role}</option>`);
}

function userRow(user: User, role: Html | string): Html {
  return html`
    <li>
      <p><strong>${nameOf(user)}</strong><br>${user.email}</p>
      <div>${role}</div>
      <form method="post" action="/signin"><button name="user" value="${user.id}">Sign in as ${nameOf(user)}</button></form>
    </li>`;
}

export function signUpPage(form: URLSearchParams, refusal?: string): Page {
  const body = html`
    <section>
      <form method="post" action="/signup" class="card">
        ${field(form, 'company', 'Company')} ${personFields(form)}
        <button class="primary">Create account</button>
      </form>
    </section>`;
  return { title: 'Sign up', lead: 'Your first screen can be running in a minute.', body, refusal };
}

export function signInPage(companies: Company[], { server }: Signage): Page {
  const lists = companies.map(
    ({ name, users }) =>
      html`<section><h2>${name}</h2><ul class="people">${users.map((user) => userRow(user, user.role))}</ul></section>`,
  );
  const body = html`${lists}<script type="module" src="/signed-out.js" data-server="${server}"></script>`;
  return { title: 'Sign in', lead: "This stands for the portal's own login. In the demo, you may be anyone.", body };
}

export function teamPage(member: Member, form = new URLSearchParams(), refusal?: string): Page {
  const manages = member.user.role === 'Administrator';
  const roleForm = (user: User): Html => html`
    <form method="post" action="/team">
      <select name="role" aria-label="Role of ${nameOf(user)}">${roleOptions(user.role)}</select>
      <button name="user" value="${user.id}" aria-label="Save the role of ${nameOf(user)}">Save</button>
    </form>`;
  const adding = html`
    <section>
      <h2>Add a colleague</h2>
      <form method="post" action="/team" class="card">
        ${personFields(form)}
        <label>Role<select name="role">${roleOptions(form.get('role') ?? 'Viewer')}</select></label>
        <button class="primary">Add colleague</button>
      </form>
    </section>`;
  const rows = member.company.users.map((user) => userRow(user, manages ? roleForm(user) : user.role));
  const body = html`<section><ul class="people">${rows}</ul></section>${manages && adding}`;
  return { title: 'Team', lead: 'Nobody here gets a mail, or needs a second password.', member, body, refusal };
}
