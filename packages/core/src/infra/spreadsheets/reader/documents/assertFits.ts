import type { DocumentTask } from '../protocol.ts';
import { Unreadable } from '../Unreadable.ts';

export function assertFits(length: number, { characters }: DocumentTask): void {
  if (length > characters) throw new Unreadable('ERR_DOCUMENT_TOO_LONG', { millions: characters / 1e6 });
}
