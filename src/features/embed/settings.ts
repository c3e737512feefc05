import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Transport } from '#client/transport.ts';
import type { Branding, BrandReply } from '#contract/schemas/brand.ts';
import type { AllowedOrigins } from '#contract/schemas/origins.ts';
import { type BrandDraft, brandingOf, draftOf } from '../brand/draft.ts';

export interface Saved {
  brand: BrandReply;
  origins: string[];
}

/** What the page saves: the brand and the allowed origins. Only edits are held, so saving overwrites nothing else. */
export interface Settings {
  saved: ReadonlySignal<Saved>;
  brand: ReadonlySignal<BrandDraft>;
  origins: ReadonlySignal<string[]>;
  /** The draft, if the account has a brand of its own or would have after saving. */
  ownBrand: ReadonlySignal<BrandDraft | undefined>;
  /** The look that saving would give. */
  branding: ReadonlySignal<Branding | null>;
  changed: ReadonlySignal<boolean>;
  editBrand(change: Partial<BrandDraft>): void;
  editOrigins(origins: string[]): void;
  revert(): void;
  save(): Promise<void>;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export async function fetchSaved(call: Transport): Promise<Saved> {
  const [brand, { origins }] = await Promise.all([call<BrandReply>('/brand'), call<AllowedOrigins>('/embed/origins')]);
  return { brand, origins };
}

export function createSettings(call: Transport, initial: Saved, companyName: string): Settings {
  const saved = signal(initial);
  const brandEdits = signal<Partial<BrandDraft>>({});
  const origins = signal(initial.origins);

  const base = computed(() => draftOf(saved.value.brand, companyName));
  const brand = computed(() => ({ ...base.value, ...brandEdits.value }));
  const brandChanged = computed(() => !same(brand.value, base.value));
  const originsChanged = computed(() => !same(origins.value, saved.value.origins));
  const ownBrand = computed(() => (saved.value.brand.resource || brandChanged.value ? brand.value : undefined));

  async function saveOrigins(): Promise<void> {
    const sent = origins.value;
    const reply = await call<AllowedOrigins>('/embed/origins', { method: 'PUT', body: { origins: sent } });
    batch(() => {
      saved.value = { ...saved.value, origins: reply.origins };
      if (origins.value === sent) origins.value = reply.origins;
    });
  }

  async function saveBrand(): Promise<void> {
    const sent = brandEdits.value;
    const reply = await call<BrandReply>('/brand', { method: 'PUT', body: sent });
    batch(() => {
      saved.value = { ...saved.value, brand: reply };
      if (brandEdits.value === sent) brandEdits.value = {};
    });
  }

  return {
    saved,
    brand,
    origins,
    ownBrand,
    branding: computed(() => {
      const { applied } = saved.value.brand;
      return ownBrand.value ? brandingOf(ownBrand.value, applied?.uuid ?? '') : applied;
    }),
    changed: computed(() => brandChanged.value || originsChanged.value),
    editBrand(change) {
      brandEdits.value = { ...brandEdits.value, ...change };
    },
    editOrigins(edited) {
      origins.value = edited;
    },
    revert: () =>
      batch(() => {
        brandEdits.value = {};
        origins.value = saved.value.origins;
      }),
    async save() {
      // The brand goes last: after new terms, the server takes no call until they are accepted.
      if (originsChanged.value) await saveOrigins();
      if (brandChanged.value) await saveBrand();
    },
  };
}
