import type { ReactElement } from 'react';
import { isPlugin, type PluginName } from '#contract/plugins.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import type { Layout } from '#contract/schemas/layout.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { Playlist } from '#contract/schemas/playlist.ts';
import { useSectionIcon } from '#features/kit/sections/icons.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import * as css from './content.css.ts';
import { MediaPicture } from './media-picture.tsx';
import { StageView, usePreview } from './stage-view.tsx';

/** What can be put into a playlist, a zone or a channel. */
export interface Pickable extends Record<PluginName, Filed> {
  media: Media;
  playlists: Playlist;
  layouts: Layout;
}

export function LayoutPicture({ item }: { item: Layout }): ReactElement {
  const { width, height, background, zones } = item;
  return (
    <StageView
      layout={{ width, height, background, zones }}
      preview={usePreview({ layouts: [item.id] })}
      mode="thumbnail"
      className={css.filling}
    />
  );
}

interface Props {
  section: keyof Pickable;
  item: Pickable[keyof Pickable];
  /** Gives the size. */
  className: string;
}

export function ItemPicture({ section, item, className }: Props): ReactElement {
  const iconOf = useSectionIcon();
  return (
    <span className={classes(css.picture, className)}>
      {section === 'media' && <MediaPicture item={item as Media} />}
      {(section === 'playlists' || isPlugin(section)) && <Icon of={iconOf(section)} />}
      {section === 'layouts' && <LayoutPicture item={item as Layout} />}
    </span>
  );
}
