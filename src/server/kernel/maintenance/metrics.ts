import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { type SelectQueryBuilder, sql } from 'kysely';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from '#contract/constants.ts';
import type { Tables } from '../database/tables.ts';
import { type Route, route } from '../gate/route.ts';
import { sendMail } from '../mail/delivery.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound, Refusal } from '../platform/refusal.ts';
import { sameSecret } from '../platform/secrets.ts';
import { diskSpace } from '../storage/reserve.ts';
import type { Outcome, Task } from '../tasks/task.ts';

export interface Metrics {
  route: Route;
  /** Counts an app's requests and sockets. */
  watch(app: FastifyInstance): void;
  jobFailed(job: Job): void;
  taskAttempted(task: Task, outcome: Outcome): void;
}

/** Not a number if the database fails or hangs, which is when the other metrics are needed most. */
function counted<Table extends keyof Tables>(rows: SelectQueryBuilder<Tables, Table, object>): Promise<number> {
  const counting = rows
    .select(sql<number>`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .executeTakeFirstOrThrow();
  return Promise.race([
    counting.then(
      ({ count }) => count,
      () => Number.NaN,
    ),
    setTimeout(3 * SECOND, Number.NaN, { ref: false }),
  ]);
}

/** For Prometheus. Without `METRICS_TOKEN` nothing is measured. */
export function createMetrics({ db, settings, dataFolder, leads, now, clock }: Platform): Metrics {
  const token = settings.METRICS_TOKEN;
  const registry = new Registry();
  const registers = [registry];
  if (token) collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, read: () => Promise<number> | number): void {
    const metric: Gauge = new Gauge({
      name: `placard_${name}`,
      help,
      registers,
      collect: async () => metric.set(await read()),
    });
  }
  gauge('leader', 'Whether this process runs the jobs that run once.', () => Number(leads()));
  gauge('clock_doubted_seconds', 'How far the clock has jumped ahead without being believed yet.', () =>
    Math.round((now() - clock.settled()) / SECOND),
  );
  gauge('database_up', 'Whether the database answers.', async () =>
    Number((await counted(db.selectFrom('key_checks'))) >= 0),
  );
  const space = (): ReturnType<typeof diskSpace> => diskSpace({ dataFolder, settings });
  gauge('disk_free_bytes', "Free on the data folder's disk.", async () => (await space()).free);
  gauge('disk_reserve_bytes', 'Files stop when no more than this is free.', async () => (await space()).reserve);
  gauge('disk_low', 'Whether less than twice the reserve is free.', async () => Number((await space()).low));
  gauge('devices_online', 'Devices that are online, in all accounts.', () =>
    counted(db.selectFrom('devices').where((eb) => eb('online', '=', eb.lit(1)))),
  );
  gauge('mail_waiting', 'Mails that have not been delivered yet.', () =>
    counted(db.selectFrom('tasks').where('name', '=', sendMail.name)),
  );
  gauge('tasks_due', 'Queued tasks whose time has come, and that no process is running.', () =>
    counted(db.selectFrom('tasks').where('due_at', '<=', now())),
  );
  gauge('services_failing', 'External services whose last fetch failed.', () =>
    counted(db.selectFrom('services').where('failures', '>', 0)),
  );
  gauge('webhook_deliveries_waiting', 'Deliveries to webhooks that are still to be sent or retried.', () =>
    counted(db.selectFrom('deliveries').where('status', '=', 'pending')),
  );
  const failures = new Counter({
    name: 'placard_job_failures_total',
    help: 'Runs of a job that failed.',
    labelNames: ['name'],
    registers,
  });
  const attempts = new Counter({
    name: 'placard_task_attempts_total',
    help: 'Attempts at queued tasks, by outcome: done, retry or failed.',
    labelNames: ['name', 'outcome'],
    registers,
  });
  const requests = new Histogram({
    name: 'placard_request_duration_seconds',
    help: "By the route's pattern.",
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });

  return {
    jobFailed: ({ name }) => failures.inc({ name }),
    taskAttempted: ({ name }, outcome) => attempts.inc({ name, outcome }),
    watch(app) {
      if (!token) return;
      gauge('sockets', 'Open sockets of screens and consoles.', () => app.websocketServer.clients.size);
      app.addHook('onResponse', async ({ method, routeOptions }, { statusCode: status, elapsedTime }) =>
        requests.observe({ method, route: routeOptions.url ?? '', status }, elapsedTime / SECOND),
      );
    },
    route: route({
      method: 'GET',
      path: '/healthz/metrics',
      summary: 'With `METRICS_TOKEN` as the bearer: the metrics of this process, for Prometheus',
      produces: ['text/plain'],
      access: 'open',
      async handle(_, { caller, reply }) {
        if (!token) throw notFound();
        if (!sameSecret(caller.bearer ?? '', token)) throw new Refusal(401, 'unauthenticated');
        return reply.type(registry.contentType).send(await registry.metrics());
      },
    }),
  };
}
