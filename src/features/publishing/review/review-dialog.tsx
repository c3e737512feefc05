import { Send } from 'lucide';
import { type ReactElement, type ReactNode, useContext, useRef, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import { storeOf } from '#client/data/store.ts';
import type { Channel } from '#contract/schemas/channel.ts';
import type { Usage } from '#contract/schemas/filed.ts';
import type { Review, ReviewSummary } from '#contract/schemas/review.ts';
import { Form, type FormValues, SubmitButton } from '#features/kit/forms/form.tsx';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { type ReviewProps, showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { operate } from '#features/kit/operations/operate.ts';
import { type Table, TableContext } from '#features/kit/table/table.ts';
import { publishedToast } from '#features/library/index.ts';
import { Button } from '#ui/button.tsx';
import { DialogActions } from '#ui/dialog.tsx';
import { Loading } from '#ui/spinner.tsx';
import { NoteField } from '../approvals/note-field.tsx';
import { ChannelChoice } from './channel-choice.tsx';
import * as css from './review.css.ts';
import { ReviewView } from './review-view.tsx';
import { type Answer, useAnswer } from './use-answer.ts';

/** Of more channels than this, only the first starts unfolded. */
const FEW = 3;

interface FrameProps {
  title: string;
  answer: Answer<unknown>;
  /** What Publish publishes. */
  reviewed: { id: number; token: string | null }[];
  onPublished?(): void;
  onClose(): void;
  children: ReactNode;
}

/** Publishes what was reviewed, or asks for its approval. If that has changed meanwhile, it says so, shows the new state, and asks again. */
function Frame({ title, answer, reviewed, onPublished, onClose, children }: FrameProps): ReactElement {
  const host = useHost();
  const t = useText();
  const { reply, error, reload } = answer;
  const publishes = host.client.session.can('publish_channels');
  /** So that a second try, after one of several was refused, tells nobody twice. */
  const asked = useRef(new Set<string>()).current;

  async function ask(note?: string): Promise<void> {
    for (const { id, token } of reviewed) {
      if (asked.has(`${id} ${token}`)) continue;
      await host.client.post('/approvals', { channel_id: id, note, reviewed: token });
      asked.add(`${id} ${token}`);
    }
    storeOf(host.client).refresh('approvals');
    showToast(host, { tone: 'success', title: t('review.asked'), text: t('review.asked_text') });
  }

  async function publish(): Promise<void> {
    const data = { tokens: reviewed.map(({ token }) => token) };
    const request = { operation: 'publishReviewed', resources: reviewed.map(({ id }) => id), data };
    const channels: Channel[] = [];
    const count = await operate(host.client, { name: 'channels', path: '/channels' }, request, {
      onDone: (items) => channels.push(...(items as Channel[])),
    });
    showToast(host, publishedToast(t, count, channels));
  }

  async function submit({ note }: FormValues): Promise<void> {
    if (reviewed.length === 0) throw new ApiError(400, { message: t('review.none_ticked') });
    try {
      await (publishes ? publish() : ask(note));
    } catch (failure) {
      if ((failure as ApiError).status === 409) reload();
      throw failure;
    }
    onClose();
    onPublished?.();
  }

  return (
    <Modal title={title} width="wide" onClose={onClose}>
      <Form onSubmit={submit}>
        {reply ? (
          children
        ) : error ? (
          <ErrorCard error={error} onRetry={reload} />
        ) : (
          <Loading label={t('common.loading')} />
        )}
        {!publishes && !error && <NoteField label={t('review.note')} />}
        <DialogActions>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          {reply !== undefined && (
            <SubmitButton icon={Send}>{t(publishes ? 'review.publish' : 'review.ask')}</SubmitButton>
          )}
        </DialogActions>
      </Form>
    </Modal>
  );
}

type Props = ReviewProps & Pick<FrameProps, 'onPublished'>;

function OneChannel({ channel, ...props }: Props & { channel: { id: number; name: string } }): ReactElement {
  const { client } = useHost();
  const t = useText();
  const answer = useAnswer(() => client.call<Review>(`/channels/${channel.id}/changes`));
  const { reply } = answer;
  const reviewed = reply ? [{ id: channel.id, token: reply.token }] : [];
  return (
    <Frame {...props} title={t('review.title_of', { name: channel.name })} answer={answer} reviewed={reviewed}>
      {reply && <ReviewView channel={channel} review={reply} />}
    </Frame>
  );
}

function SeveralChannels(props: Props): ReactElement {
  const { channels, offered } = props;
  const { client } = useHost();
  const t = useText();
  const publishes = client.session.can('publish_channels');
  const [chosen, setChosen] = useState<Record<number, boolean>>({});

  /** The channels that start ticked, where that is not all of them. */
  async function suggested(): Promise<number[] | undefined> {
    if (!offered?.changed?.ids.length) return offered && [];
    const { section, ids } = offered.changed;
    // If an item has been deleted since, the choice is the user's.
    const usage = await client.post<Usage>(`/${section}/usage`, { resources: ids }).catch(() => undefined);
    return usage?.resources.filter((user) => user.section === 'channels').map(({ id }) => id) ?? [];
  }
  const answer = useAnswer(() =>
    Promise.all([client.post<{ resources: ReviewSummary[] }>('/channels/changes', channels), suggested()]),
  );
  const [{ resources = [] } = {}, ids] = answer.reply ?? [];
  const isTicked = ({ id, token }: ReviewSummary): boolean =>
    token !== null && (chosen[id] ?? ids?.includes(id) ?? true);
  const ticked = resources.filter(isTicked);
  const unfolded = ticked.slice(0, ticked.length > FEW ? 1 : FEW);

  return (
    <Frame {...props} title={t(publishes ? 'review.title' : 'review.title_ask')} answer={answer} reviewed={ticked}>
      <p>{t(publishes ? 'review.several' : 'review.several_ask')}</p>
      <ul className={css.list} aria-label={t('shell.pages.channels')}>
        {resources.map((channel) => (
          <ChannelChoice
            key={channel.id}
            channel={channel}
            ticked={isTicked(channel)}
            startsOpen={unfolded.includes(channel)}
            onTick={(value) => setChosen({ ...chosen, [channel.id]: value })}
          />
        ))}
      </ul>
    </Frame>
  );
}

/** The one way in which the console publishes a channel's draft, or asks for that. */
export function ReviewDialog(props: ReviewProps): ReactElement {
  const table = useContext(TableContext) as Table | undefined;
  const { only, channels, offered } = props;

  function onPublished(): void {
    if (!table || offered) return;
    if (channels.resources?.every(table.selection.has) !== false) table.selection.clear();
    // Once the dialog has gone: the button that opened it may go with the selection.
    setTimeout(() => table.focus());
  }
  const own = { ...props, onPublished };
  return only ? <OneChannel {...own} channel={only} /> : <SeveralChannels {...own} />;
}
