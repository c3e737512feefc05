const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** An instant as `yyyy-MM-dd HH:mm` in the reader's time zone. */
export function displayTime(instant: string | number): string {
  const time = new Date(instant);
  const date = `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
  return `${date} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
}
