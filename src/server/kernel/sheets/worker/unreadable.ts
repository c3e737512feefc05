import type { TextKey, TextValues } from '#contract/texts.ts';
import { Refusal } from '../../platform/refusal.ts';

/** Why a file cannot be read, as a text for whoever sent it. */
export class Unreadable extends Refusal {
  constructor(text: TextKey, values?: TextValues) {
    super(400, 'invalid', { text, values });
  }
}
