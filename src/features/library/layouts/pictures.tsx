import { loadTexts } from '#client/texts.ts';
import type { PictureLibrary } from '#features/kit/zones/zone-editor.ts';
import { ItemPicker } from '../content/item-picker.tsx';

export const PICTURES: PictureLibrary = {
  Picker: (props) => <ItemPicker section="media" only="kind eq image" {...props} />,

  async upload(host, file) {
    const loading = Promise.all([import('../media/sending.ts'), loadTexts(host.language.peek(), ['media', 'uploads'])]);
    host.showLoading?.(loading);
    const [{ uploadsOf }] = await loading;
    const uploads = uploadsOf(host);
    uploads.add([file], {});
    const own = uploads.list.peek().slice(-1);
    return new Promise((resolve, reject) => {
      const stop = own[0]?.state.subscribe((state) => {
        if (state.name === 'done') resolve(state.media);
        else if (state.name === 'failed') reject(state.error);
        else return;
        stop?.();
        uploads.remove(own);
      });
    });
  },
};
