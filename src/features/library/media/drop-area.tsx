import { Upload } from 'lucide';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { useHost, useText } from '#features/kit/host/host.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import * as css from './media.css.ts';

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  // Systems leave files such as .DS_Store in every folder.
  if (/^\.|^(thumbs\.db|desktop\.ini)$/i.test(entry.name)) return [];
  if (entry.isFile)
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];

  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const read = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const files: File[] = [];
  for (let some = await read(); some.length > 0; some = await read())
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  return files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** A dropped folder gives the files in it and below. */
async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const itself = file ? [file] : [];
    return entry?.isDirectory ? filesIn(entry).catch(() => itself) : itself;
  });
  return (await Promise.all(lists)).flat();
}

/** In the top layer, over as much of the area as is in view. */
function Overlay(): ReactElement {
  const { area } = useHost();
  const t = useText();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const overlay = ref.current as HTMLDivElement;
    if (area instanceof Element) {
      const { top, right, bottom, left } = area.getBoundingClientRect();
      const gaps = [top, document.documentElement.clientWidth - right, innerHeight - bottom, left];
      overlay.style.inset = gaps.map((gap) => `${Math.max(0, gap)}px`).join(' ');
    }
    overlay.showPopover();
  }, []);

  return (
    <div ref={ref} popover="manual" className={css.dropArea}>
      <EmptyState icon={Upload} title={t('media.drop')}>
        {t('media.drop_text')}
      </EmptyState>
    </div>
  );
}

/** Makes the host's area take dropped files, and says so while some are held over it. */
export function DropArea({ onFiles }: { onFiles(files: File[]): void }): ReactElement | null {
  const { area } = useHost();
  const [over, setOver] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;

  useLayoutEffect(() => {
    const listening = new AbortController();
    let depth = 0;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      depth = { dragenter: depth + 1, dragleave: Math.max(0, depth - 1), drop: 0 }[event.type] ?? depth;
      setOver(depth > 0);
      if (event.type === 'drop') void droppedFiles(event.dataTransfer).then(latest.current);
    }
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'])
      area.addEventListener(type, follow as EventListener, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return over ? <Overlay /> : null;
}
