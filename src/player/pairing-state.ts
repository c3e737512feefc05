import type { CommandResult } from '#contract/schemas/command.ts';
import type { Manifest, NewPairing } from '#contract/schemas/screen.ts';

/** What a screen knows about itself. All of it survives a reload. */
export type PairingState = (Unpaired & ({ name: 'new' } | ({ name: 'pairing' } & NewPairing))) | Paired;

interface Unpaired {
  /** The secret that was refused. It is good again if the device is restored from the trash. */
  former?: string;
}

export interface Paired {
  name: 'paired';
  secret: string;
  manifest?: Manifest;
  /** The last run whose sync was answered. */
  run?: string;
  /** They go with the next sync, which after a reboot is the first. */
  results?: CommandResult[];
}

/** The account's brand, or before there is an account that of the domain on which the screen was opened. */
export function brandingIn(pairingState: PairingState): Manifest['branding'] | undefined {
  if (pairingState.name === 'new') return undefined;
  return pairingState.name === 'pairing' ? pairingState.branding : pairingState.manifest?.branding;
}

export function credentialOf(pairingState: PairingState): string | undefined {
  if (pairingState.name === 'new') return undefined;
  return pairingState.name === 'pairing' ? pairingState.token : pairingState.secret;
}
