import type { Campaign } from '#contract/schemas/campaign.ts';
import type { Namespace } from '#contract/texts.ts';
import { campaigns, campaignsSection } from '#features/publishing/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The campaigns with their calendar, and one's editor in their place.
 *
 * @tagname signage-campaigns
 */
export class SignageCampaigns extends ListElement<Campaign> {
  static override namespaces: Namespace[] = ['table', ...campaigns.texts];
  protected description = campaigns;
  protected table = campaignsSection;
}

defineElement('signage-campaigns', SignageCampaigns);
