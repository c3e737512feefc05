import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sendPage } from './layout.ts';
import { signInPage, signUpPage, teamPage } from './pages.ts';
import { endSession, forMembers, memberOf, startSession } from './session.ts';
import type { Signage } from './signage.ts';
import type { Company, Store, User } from './store.ts';

const formOf = (request: FastifyRequest): URLSearchParams => new URLSearchParams(request.body as string);
const roleIn = (form: URLSearchParams): User['role'] => (form.get('role') === 'Viewer' ? 'Viewer' : 'Administrator');

function newUser(form: URLSearchParams, role: User['role']): User {
  const field = (name: string): string => form.get(name)?.trim() ?? '';
  return {
    id: `u_${randomUUID()}`,
    role,
    email: field('email').toLowerCase(),
    first_name: field('first_name'),
    last_name: field('last_name'),
  };
}

/** The portal's own sign-up and users. */
export function mountAccounts(app: FastifyInstance, store: Store, signage: Signage): void {
  /** Tells the signage server first, so that nothing is kept here which it refuses. Gives the reason, if it does. */
  async function saveUser(company: Company, user: User, request: FastifyRequest): Promise<string | undefined> {
    try {
      await signage.signIn(company, user, request.headers.origin);
    } catch (error) {
      return (error as Error).message;
    }
    const known = company.users.find(({ id }) => id === user.id);
    if (known) Object.assign(known, user);
    else company.users.push(user);
    store.save();
  }

  // All that the widgets need from this server.
  app.post('/signage-token', async (request, reply) => {
    const member = memberOf(store, request);
    if (!member) return reply.type('application/json').send('null');
    return signage.signIn(member.company, member.user, request.headers.origin);
  });

  app.get('/signup', (_, reply) => sendPage(reply, signUpPage(new URLSearchParams())));
  app.post('/signup', async (request, reply) => {
    const form = formOf(request);
    const user = newUser(form, 'Administrator');
    if (store.companies.some(({ users }) => users.some(({ email }) => email === user.email)))
      return sendPage(reply.status(409), signUpPage(form, 'This address has an account already. Sign in instead.'));

    // It is listed before the call, so a double click cannot make two.
    const company: Company = { id: `c_${randomUUID()}`, name: form.get('company')?.trim() ?? '', users: [user] };
    store.companies.push(company);
    const refusal = await saveUser(company, user, request);
    if (!refusal) return startSession(reply, user).redirect('/members', 303);
    store.companies = store.companies.filter((other) => other !== company);
    return sendPage(reply.status(400), signUpPage(form, refusal));
  });

  // The demo lets anyone be any user. Your own login goes here.
  app.get('/signin', (_, reply) => sendPage(reply, signInPage(store.companies, signage)));
  app.post('/signin', (request, reply) => {
    const member = store.findMember(formOf(request).get('user'));
    return member ? startSession(reply, member.user).redirect('/members', 303) : reply.redirect('/signin', 303);
  });
  app.post('/signout', (_, reply) => endSession(reply).redirect('/signin?left', 303));

  app.get(
    '/team',
    forMembers(store, (member, _, reply) => sendPage(reply, teamPage(member))),
  );
  app.post(
    '/team',
    forMembers(
      store,
      async (member, request, reply) => {
        const form = formOf(request);
        const known = member.company.users.find(({ id }) => id === form.get('user'));
        const user = known ? { ...known, role: roleIn(form) } : newUser(form, roleIn(form));
        const refusal = await saveUser(member.company, user, request);
        return refusal ? sendPage(reply.status(400), teamPage(member, form, refusal)) : reply.redirect('/team', 303);
      },
      'Administrator',
    ),
  );
}
