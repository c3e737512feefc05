import { SECOND } from '#contract/constants.ts';

const GIVE_UP_AFTER = 10 * SECOND;
const FRAME_SIDE = 640;

/** A server without ffmpeg can draw no thumbnail, and one with it may take a while over the rest. */
export interface Probe {
  facts: { duration?: number; width?: number; height?: number };
  frame?: Blob;
}

function frameOf(video: HTMLVideoElement): Promise<Blob | undefined> {
  const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: video.videoWidth * scale,
    height: video.videoHeight * scale,
  });
  canvas.getContext('2d')?.drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? undefined), 'image/jpeg', 0.85));
}

/** Tries any file as a video, since its name may not tell. The server ignores the result for what is not one. */
export function probeVideo(file: File): Promise<Probe> {
  const src = URL.createObjectURL(file);
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto', src });
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise<Probe>((resolve) => {
    const giveUp = (): void => resolve({ facts: {} });
    // A tab in the background may load no video at all.
    timer = setTimeout(giveUp, GIVE_UP_AFTER);
    video.onerror = giveUp;
    video.onloadeddata = () => {
      if (video.videoWidth === 0) return giveUp();
      // Many videos begin with black.
      video.currentTime = Math.min(1, video.duration / 2);
    };
    video.onseeked = async () => {
      const duration = Number.isFinite(video.duration) && video.duration > 0 ? video.duration : undefined;
      resolve({ facts: { duration, width: video.videoWidth, height: video.videoHeight }, frame: await frameOf(video) });
    };
  }).finally(() => {
    clearTimeout(timer);
    video.removeAttribute('src');
    video.load();
    URL.revokeObjectURL(src);
  });
}
