import { MonitorOff, MonitorX } from 'lucide';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Claim } from '#domain/timeline.ts';
import { dateOf, wallClock } from '#domain/wall-clock.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { AsDevice, hoursSummary, StageView } from '#features/library/index.ts';
import { TakeoverText } from '#stage/takeover-text.tsx';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { Icon } from '#ui/icon.tsx';
import { timeOf } from '../calendar/week.ts';
import { claimText } from '../calendar/wording.ts';
import * as css from '../channels.css.ts';
import { ruleIn } from '../rules/named.ts';
import type { Plan } from './plan.ts';
import { type Verdict, verdictOn } from './verdict.ts';

interface Props {
  plan: Plan;
  /** Undefined follows the present. */
  instant: number | undefined;
  /** Names what a rule shows. */
  showing(claim: Claim): ReactNode;
  /** Says why a rule that wins leaves the screen idle. */
  idleText(winner: Claim | undefined): string;
}

type PartProps = Props & { verdict: Verdict; instant: number };

function Picture({ plan, instant, idleText, verdict }: PartProps): ReactElement {
  const t = useText();
  const { layers, winner, scene, takeovers, leftOut, outsideHours } = verdict;
  if (scene) {
    return (
      <div role="img" aria-label={scene.layout.name}>
        <StageView
          // A still picture chooses its items once.
          key={JSON.stringify([layers[0], leftOut.map(({ media }) => media.id), outsideHours])}
          layout={scene.layout}
          preview={scene.content}
          mode="still"
          className={css.stage}
          now={() => instant}
          timezone={plan.timezone}
          allows={scene.allows}
        />
      </div>
    );
  }
  const takeover = takeovers.find(({ state }) => state === 'showing')?.takeover;
  if (takeover?.text) {
    return (
      <div role="img" aria-label={takeover.text} className={css.screen}>
        <TakeoverText text={takeover.text} design={takeover.design} />
      </div>
    );
  }
  const off = layers[0] === 'timer' || layers[0] === 'rule';
  return (
    <div className={css.screen}>
      <Icon of={off ? MonitorOff : MonitorX} size={22} />
      {off ? t('channels.screen_off') : plan.licensed ? idleText(winner) : t('channels.moment.unlicensed')}
    </div>
  );
}

function Line({ name, notes, wins }: { name: string; notes: ReactNode[]; wins?: boolean }): ReactElement {
  const t = useText();
  return (
    <li className={css.line}>
      <span className={css.lineText}>
        {name}
        {notes.filter(Boolean).map((note, place) => (
          <span key={place} className={css.small}>
            {note}
          </span>
        ))}
      </span>
      {wins && <Badge type="active">{t('channels.moment.wins')}</Badge>}
    </li>
  );
}

function Group({ title, children }: { title: string; children: ReactElement[] }): ReactNode {
  return (
    children.length > 0 && (
      <div className={css.group}>
        <h3 className={css.subheading}>{title}</h3>
        <ul className={css.rows} aria-label={title}>
          {children}
        </ul>
      </div>
    )
  );
}

/** The takeovers that run, and then the channel's rules. */
function Claims({ plan, showing, verdict: { layers, takeovers, claims, winner } }: PartProps): ReactNode {
  const t = useText();
  const clock = wallClock(plan.timezone);
  const [layer] = layers;
  function whyBeaten(claim: Claim): string | undefined {
    const { source } = claim;
    if (claim === winner)
      return layer === 'takeover' || layer === 'interruption' ? t(`channels.moment.beaten.${layer}`) : undefined;
    if (winner && claims.indexOf(claim) < claims.indexOf(winner)) return t('channels.moment.beaten.dry');
    if (source === 'default') return t('channels.moment.beaten.default');
    return t(source === winner?.source ? 'channels.moment.beaten.order' : 'channels.moment.beaten.override');
  }
  function untilText(until: string): string {
    const reading = clock.readingAt(Date.parse(until));
    return t('channels.moment.until', { time: `${dateOf(reading)} ${timeOf(reading)}` });
  }

  if (takeovers.length + claims.length === 0) return null;
  return (
    <ol className={css.rows} aria-label={t('channels.moment.rules')}>
      {takeovers.map(({ takeover, name, state }) => (
        <Line
          key={takeover.id}
          name={t('channels.moment.takeover', { name })}
          notes={[untilText(takeover.until), state !== 'showing' && t(`channels.moment.states.${state}`)]}
          wins={state === 'showing'}
        />
      ))}
      {claims.map((claim) => (
        <Line
          key={`${claim.source} ${claim.source_id}`}
          name={claimText(t, plan.channel && ruleIn(plan.channel, claim))}
          notes={[showing(claim), whyBeaten(claim)]}
          wins={!whyBeaten(claim)}
        />
      ))}
    </ol>
  );
}

function Campaigns({ verdict: { campaigns, layers } }: PartProps): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const hidden = !['interruption', 'channel', 'idle'].includes(layers[0]);
  function stateText({ campaign, state }: Verdict['campaigns'][number]): string {
    if (state === 'rotation' || state === 'interrupt')
      return hidden
        ? t('channels.moment.states.hidden')
        : t(`channels.moment.states.${state}`, { count: campaign.every });
    const date = state === 'early' ? campaign.start_date : campaign.end_date;
    return t(`channels.moment.states.${state}`, { date });
  }
  return (
    <Group title={t('channels.moment.campaigns')}>
      {campaigns.map((one) => (
        <Line
          key={one.campaign.id}
          name={one.campaign.name}
          notes={[stateText(one), hoursSummary(language, one.campaign)]}
          wins={one.state === 'turn'}
        />
      ))}
    </Group>
  );
}

/** What a screen shows at an instant, and all the reasons. */
export function VerdictView(props: Props): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const [turns, setTurns] = useState(0);
  const instant = props.instant ?? Date.now();
  const verdict = verdictOn(props.plan, instant);
  const { layers, until, leftOut, outsideHours } = verdict;
  useEffect(() => {
    if (props.instant !== undefined) return;
    const timer = setTimeout(() => setTurns(turns + 1), until - Date.now());
    return () => clearTimeout(timer);
  }, [props.instant, until, turns]);

  const parts = { ...props, instant, verdict };
  return (
    <>
      {props.plan.device ? (
        <AsDevice device={props.plan.device}>
          <Picture {...parts} />
        </AsDevice>
      ) : (
        <Picture {...parts} />
      )}
      {props.plan.withheld && <Alert tone="info">{t('channels.moment.withheld')}</Alert>}
      {layers[0] === 'timer' && <Alert tone="info">{t('channels.moment.timer_off')}</Alert>}
      <Claims {...parts} />
      <Campaigns {...parts} />
      <Group title={t('channels.moment.outside_hours')}>
        {outsideHours.map(({ name, within, hours }, place) => (
          <Line key={place} name={name} notes={[`${within} · ${hoursSummary(language, hours)}`]} />
        ))}
      </Group>
      <Group title={t('channels.moment.left_out.title')}>
        {leftOut.map(({ media, cause }) => {
          const date = (cause === 'early' ? media.valid_from : media.valid_until) ?? '';
          return <Line key={media.id} name={media.name} notes={[t(`channels.moment.left_out.${cause}`, { date })]} />;
        })}
      </Group>
    </>
  );
}
