import { KeyRound, Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { ApiToken } from '#contract/schemas/token.ts';
import { displayTime } from '#domain/time-display.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { showToast, useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { muted } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import { CreateDialog } from './create-dialog.tsx';
import * as css from './tokens.css.ts';

function Row({ token, onRevoke }: { token: ApiToken; onRevoke?(): void }): ReactElement {
  const t = useText();
  const facts = [
    [t('embed.tokens.role'), token.role?.name ?? t('embed.tokens.no_role')],
    [t('embed.tokens.created_by'), token.created_by],
    [t('embed.tokens.created_at'), displayTime(token.created_at)],
    [t('embed.tokens.last_used'), token.last_used_at ? displayTime(token.last_used_at) : t('embed.tokens.never')],
  ];
  return (
    <li className={css.token}>
      <div>
        <p className={css.name}>{token.name}</p>
        <p className={css.hint}>…{token.hint}</p>
        {token.provider && <Badge>SCIM · {t(`embed.tokens.providers.${token.provider}`)}</Badge>}
      </div>
      <dl className={css.facts}>
        {facts.map(([term, fact]) => (
          <div key={term}>
            <dt className={css.term}>{term}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      {onRevoke && (
        <Button aria-label={t('embed.tokens.revoke_named', { name: token.name })} onClick={onRevoke}>
          {t('embed.tokens.revoke')}
        </Button>
      )}
    </li>
  );
}

/** The account's API tokens, for a user with `manage_tokens`. */
export function Tokens(): ReactElement {
  const host = useHost();
  const t = useText();
  const { data, error, retry } = useWatched<{ resources: ApiToken[] }>({ path: '/tokens', section: 'tokens' });
  const [task, setTask] = useState<'create' | { revoke: ApiToken }>();
  const close = (): void => setTask(undefined);
  const tokens = data.value?.resources;
  const { account, home, minted } = useIdentity();
  const editable = !minted && account.id === home.id;

  async function revoke({ id }: ApiToken): Promise<void> {
    await host.client.call(`/tokens/${id}`, { method: 'DELETE' });
    await retry();
    showToast(host, { tone: 'success', title: t('embed.tokens.revoked') });
  }

  const create = editable && (
    <Button icon={Plus} onClick={() => setTask('create')}>
      {t('embed.tokens.create')}
    </Button>
  );
  return (
    <Card title={t('embed.tokens.title')} text={t('embed.tokens.text')} action={create}>
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {!tokens && !error.value && <Loading label={t('common.loading')} />}
      {tokens?.length === 0 && editable && (
        <EmptyState icon={KeyRound} title={t('embed.tokens.empty.title')}>
          {t('embed.tokens.empty.text')}
        </EmptyState>
      )}
      {tokens && tokens.length > 0 && (
        <ul className={css.list}>
          {tokens.map((token) => (
            <Row key={token.id} token={token} onRevoke={editable ? () => setTask({ revoke: token }) : undefined} />
          ))}
        </ul>
      )}
      {!editable && <p className={muted}>{t(minted ? 'shell.minted' : 'embed.tokens.own_users_only')}</p>}
      {task === 'create' && <CreateDialog onClose={close} />}
      {typeof task === 'object' && (
        <FormDialog
          title={t('embed.tokens.revoke_named', { name: task.revoke.name })}
          submitLabel={t('embed.tokens.revoke')}
          destructive
          onSubmit={() => revoke(task.revoke)}
          onClose={close}
        >
          <p>{t('embed.tokens.revoke_text')}</p>
        </FormDialog>
      )}
    </Card>
  );
}
