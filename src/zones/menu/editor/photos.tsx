import { ImagePlus, Images, Trash2, Upload } from 'lucide';
import { type DragEvent, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Preview } from '#contract/schemas/publication.ts';
import { describeFailure } from '#features/kit/host/failures.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { StoredImage } from '#features/kit/host/stored-image.tsx';
import type { PictureLibrary } from '#features/kit/zones/zone-editor.ts';
import { Button } from '#ui/button.tsx';
import { chooseFiles } from '#ui/file-input.ts';
import { Menu } from '#ui/menu.tsx';
import { Spinner } from '#ui/spinner.tsx';
import type { Notice } from './panel.tsx';
import { matchPhotos } from './photo-matching.ts';
import * as css from './sheet.css.ts';

/** Windows knows no media type for HEIC. */
const ACCEPTED = 'image/*,.heic,.heif,.hif';
const isPicture = ({ type, name }: File): boolean => type.startsWith('image/') || /\.(hei[cf]|hif)$/i.test(name);

/** An item that can have a photo. Its `key` stays the same while it is edited and moved. */
interface Subject<Key> {
  key: Key;
  name: string;
  hasPhoto: boolean;
}

interface Options<Key> {
  subjects: Subject<Key>[];
  pictures: PictureLibrary;
  preview: Preview | undefined;
  /** False if the item is no longer there. */
  assign(key: Key, id: number | null): boolean;
  notify(notice: Notice | undefined): void;
}

interface Photos<Key> {
  uploading: boolean;
  /** An item's photo, which opens the choices for it. */
  buttonFor(key: Key, id: number | null, label: string): ReactElement;
  /** For all items at once. */
  addButton: ReactNode;
  /** For an item's row, or with no key for the whole sheet. */
  dropOn(key?: Key): Record<'onDragOver' | 'onDragLeave' | 'onDrop', (event: DragEvent<HTMLElement>) => void>;
  /** The menu or the picker, while one is open. */
  overlay: ReactNode;
}

/** Gives items their photos: from the library, or uploaded by a file dialog or a drop. */
export function usePhotos<Key>(options: Options<Key>): Photos<Key> {
  const { subjects, pictures, preview, notify } = options;
  const [host, t] = [useHost(), useText()];
  const [mayUpload, mayPick] = [host.client.session.can('upload_media'), host.client.session.can('view_media')];
  const [open, setOpen] = useState<{ key?: Key; anchor?: Element }>();
  const [awaited, setAwaited] = useState<Key[]>([]);
  // An upload ends long after it began: by then the sheet has been drawn again, or closed.
  const latest = useRef<Options<Key> | undefined>(options);
  latest.current = options;
  useLayoutEffect(
    () => () => {
      latest.current = undefined;
    },
    [],
  );

  function match(names: string[], key: Key | undefined): (Subject<Key> | undefined)[] {
    const named = subjects
      .filter((subject) => subject.name.trim() || subject.key === key)
      .map((subject) => ({ ...subject, hasPhoto: subject.hasPhoto || awaited.includes(subject.key) }));
    const found = matchPhotos(
      names,
      named,
      named.find((subject) => subject.key === key),
    );
    const left = names.filter((_, index) => !found[index]?.item);
    const guesses = found.flatMap(({ item, guessed }) => (item && guessed ? item.name : []));
    const texts = [
      guesses.length > 0 && t('menu.photos.guessed', { names: guesses.join(', ') }),
      left.length > 0 && t('menu.photos.left_over', { names: left.join(', ') }),
    ].filter(Boolean);
    notify(texts.length > 0 ? { tone: 'warning', text: texts.join(' ') } : undefined);
    return found.map(({ item }) => item);
  }

  async function uploadFor(key: Key, file: File): Promise<void> {
    setAwaited((keys) => [...keys, key]);
    const fault = await pictures.upload(host, file).then(
      ({ id, kind }) => {
        if (kind !== 'image') return t('menu.photos.no_picture', { name: file.name });
        return latest.current?.assign(key, id) ? undefined : t('menu.photos.unplaced', { name: file.name });
      },
      (error) => `${file.name}: ${describeFailure(t, error).text}`,
    );
    setAwaited((keys) => keys.toSpliced(keys.indexOf(key), 1));
    if (fault && latest.current) notify({ tone: 'error', text: fault });
    else if (fault) showToast(host, { tone: 'error', title: fault });
  }

  function upload(files: File[], key: Key | undefined): void {
    const other = files.find((file) => !isPicture(file));
    if (!mayUpload) notify({ tone: 'error', text: t('menu.photos.not_permitted') });
    else if (other) notify({ tone: 'error', text: t('menu.photos.no_picture', { name: other.name }) });
    else {
      const found = match(
        files.map(({ name }) => name),
        key,
      );
      for (const [index, subject] of found.entries()) if (subject) void uploadFor(subject.key, files[index] as File);
    }
  }

  function pick(picked: { id: number; name: string }[], key: Key | undefined): void {
    const found = match(
      picked.map(({ name }) => name),
      key,
    );
    for (const [index, subject] of found.entries()) if (subject) options.assign(subject.key, picked[index]?.id ?? null);
  }

  function overlayFor({ key, anchor }: NonNullable<typeof open>): ReactElement {
    const several = key === undefined;
    const close = (): void => setOpen(undefined);
    if (!anchor) return <pictures.Picker several={several} onPick={(picked) => pick(picked, key)} onClose={close} />;
    const choose = async (): Promise<void> => upload(await chooseFiles({ accept: ACCEPTED, multiple: several }), key);
    const hasPhoto = subjects.some((subject) => subject.key === key && subject.hasPhoto);
    const items = [
      mayUpload && { label: t('menu.photos.upload'), icon: Upload, select: () => void choose() },
      mayPick && { label: t('menu.photos.pick'), icon: Images, select: () => setOpen({ key }) },
      hasPhoto && { label: t('menu.photos.remove'), icon: Trash2, select: () => void options.assign(key as Key, null) },
    ].filter((item) => item !== false);
    return <Menu label={t('menu.photos.title')} anchor={anchor} items={items} onClose={close} />;
  }

  return {
    uploading: awaited.length > 0,
    overlay: open && overlayFor(open),
    addButton: (mayUpload || mayPick) && (
      <Button
        variant="quiet"
        icon={Images}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setOpen({ anchor: currentTarget })}
      >
        {t('menu.photos.title')}
      </Button>
    ),
    buttonFor: (key, id, label) => (
      <button
        type="button"
        className={css.photo}
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        disabled={!mayUpload && !mayPick && id === null}
        onClick={({ currentTarget }) => setOpen({ key, anchor: currentTarget })}
      >
        {awaited.includes(key) ? (
          <Spinner />
        ) : (
          <StoredImage
            path={preview?.thumbnails[id ?? 0] ?? null}
            alt=""
            className={css.thumbnail}
            icon={ImagePlus}
            iconSize={16}
          />
        )}
      </button>
    ),
    dropOn(key) {
      function follow(event: DragEvent<HTMLElement>): void {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        event.currentTarget.toggleAttribute('data-over', event.type === 'dragover');
        if (event.type === 'drop') upload([...event.dataTransfer.files], key);
      }
      return { onDragOver: follow, onDragLeave: follow, onDrop: follow };
    },
  };
}
