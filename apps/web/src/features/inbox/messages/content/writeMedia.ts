import type { Language } from '@balcao/contracts';

const UNITS = ['B', 'kB', 'MB', 'GB'];

export function writeSize(bytes: number, language: Language): string {
  const step = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  const amount = (bytes / 1024 ** step).toLocaleString(language, { maximumFractionDigits: step < 2 ? 0 : 1 });
  return `${amount} ${UNITS[step]}`;
}

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');

export const writePlayTime = (seconds: number): string =>
  `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;

export const downloadUrlOf = (mediaUrl: string): string =>
  mediaUrl.startsWith('blob:') ? mediaUrl : `${mediaUrl}?download=true`;
