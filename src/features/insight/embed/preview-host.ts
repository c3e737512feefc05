import { computed, type ReadonlySignal } from '@preact/signals';
import { ApiError } from '#client/api-error.ts';
import type { Client } from '#client/client.ts';
import { textsIn } from '#client/texts.ts';
import type { Request } from '#client/transport.ts';
import type { Language } from '#contract/constants.ts';
import type { GuestOptions } from '#contract/schemas/auth.ts';
import type { Dashboard, News } from '#contract/schemas/dashboard.ts';
import type { GuestStep } from '#features/kit/host/guest-steps.ts';
import { type Host, showToast } from '#features/kit/host/host.ts';
import { type BrandDraft, cardsOf, usableAddress } from '#features/tenancy/index.ts';
import type { Settings } from './settings.ts';

function withDraftCards(path: string, reply: unknown, draft: BrandDraft): unknown {
  const { contact, help, social, downloads, releases, news } = cardsOf(draft);
  if (path === '/misc/news') return { releases, latest: news } satisfies News;
  if (path !== '/dashboard') return reply;
  return {
    ...(reply as Dashboard),
    contact,
    links: { application_downloads: downloads, help, social },
  } satisfies Dashboard;
}

function withDraftOptions(options: GuestOptions, draft: BrandDraft | undefined): GuestOptions {
  const drafted = draft && {
    registration: draft.open_signup,
    terms_url: usableAddress(draft.terms_url) ?? null,
    privacy_url: usableAddress(draft.privacy_url) ?? null,
  };
  return { ...options, ...drafted, recaptcha: null };
}

interface Ports {
  language: ReadonlySignal<Language>;
  showStep(step: GuestStep): void;
}

/** A host whose features read the account's real data under the unsaved brand, and can change nothing. */
export function createPreviewHost(host: Host, { branding, ownBrand }: Settings, { language, showStep }: Ports): Host {
  const real = host.client;
  const notice = (): string => textsIn(host.language.value)('embed.preview.inert');
  const explain = (): void => showToast(host, { tone: 'info', title: notice() });
  const refuse = (): Promise<never> => Promise.reject(new ApiError(409, { code: 'preview', message: notice() }));

  async function call<Reply>(path: string, request?: Request): Promise<Reply> {
    if ((request?.method ?? 'GET') !== 'GET') return refuse();
    const reply = await real.call<Reply>(path, request);
    return ownBrand.value ? (withDraftCards(path, reply, ownBrand.value) as Reply) : reply;
  }

  const options = computed(() => {
    const given = real.session.options.value;
    return given && withDraftOptions(given, ownBrand.value);
  });
  const client: Client = {
    ...real,
    call,
    post: refuse,
    session: { ...real.session, branding, options, call, advance: refuse, signOut: refuse },
  };

  return {
    client,
    language,
    toasts: host.toasts,
    // Keys and drops on the page around it are not the preview's.
    area: new EventTarget(),
    section: host.section,
    TakeoverDialog: host.TakeoverDialog,
    href: () => undefined,
    navigate: (destination) => (destination.name === 'guest' ? showStep(destination.step) : explain()),
    leave: explain,
    report() {},
  };
}
