import type { ReactElement } from 'react';
import type { Campaign } from '#contract/schemas/campaign.ts';
import type { Namespace } from '#contract/texts.ts';
import { CampaignCalendar, campaigns, campaignsSection } from '#features/publishing/index.ts';
import { stack } from '#ui/layout.css.ts';
import { ListElement } from '../list-element.tsx';
import { Permitted } from '../permitted.tsx';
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

  /** A read-only table leaves out what is above it, but the calendar changes nothing. */
  protected override ownView(path: string): ReactElement {
    const table = super.ownView(path);
    if (!this.readonly) return table;
    return (
      <Permitted permission={campaigns.permission}>
        <div className={stack}>
          <CampaignCalendar />
          {table}
        </div>
      </Permitted>
    );
  }
}

defineElement('signage-campaigns', SignageCampaigns);
