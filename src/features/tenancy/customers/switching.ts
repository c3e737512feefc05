import { textsIn } from '#client/texts.ts';
import { describeFailure } from '#features/kit/host/failures.ts';
import { type Destination, type Host, showToast } from '#features/kit/host/host.ts';

/**
 * Nothing of one account, its brand included, is left in the other: the console loads anew, and widgets start over.
 * With null for `to`, a widget stays on its own page.
 */
export async function enterAccount(
  { client, href, leave, navigate }: Host,
  id: number | 'home',
  to: Destination | null = { name: 'dashboard' },
): Promise<void> {
  await client.post(id === 'home' ? '/reseller/leave' : `/reseller/login/${id}`);
  const address = to && href(to);
  if (address) return leave(address);
  const started = client.session.startOver();
  if (to) navigate(to);
  await started;
}

/** The same from a button or a menu, once the open page has agreed. */
export function switchAccount(host: Host, id: number | 'home', to?: Destination | null): void {
  const enter = (): Promise<void> =>
    enterAccount(host, id, to).catch((error) =>
      showToast(host, { tone: 'error', title: describeFailure(textsIn(host.language.value), error).text }),
    );
  if (host.askToLeave) host.askToLeave(enter);
  else void enter();
}
