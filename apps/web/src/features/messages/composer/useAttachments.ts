import { describeForeseen, MAX_FILES_IN_A_MESSAGE } from '@balcao/contracts';
import { createStore, onSessionEnd, useLanguage, useStore } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { useLimits } from './useLimits.ts';

interface Attached {
  files: File[];
  asDocument: boolean;
  /** Why the last files offered were not all taken. */
  refusals: string[];
}

const NONE: Attached = { files: [], asDocument: false, refusals: [] };

/** By ticket. They outlive a switch of ticket, but not a reload. */
const attached = createStore<Record<number, Attached>>({});
onSessionEnd(() => attached.set({}));

export type Attachments = ReturnType<typeof useAttachments>;

/** The files that wait in a ticket's composer. */
export function useAttachments(ticketId: number) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { uploadBytes } = useLimits();
  const present = () => attached.get()[ticketId] ?? NONE;
  const change = (changes: Partial<Attached>) =>
    attached.set({ ...attached.get(), [ticketId]: { ...present(), ...changes } });

  function refusalOf({ name, size }: File): string | undefined {
    if (size === 0) return describeForeseen('ERR_FILE_EMPTY', language, { name });
    const megabytes = Math.floor(uploadBytes / 2 ** 20);
    return size > uploadBytes
      ? `${name}: ${describeForeseen('ERR_FILE_TOO_LARGE', language, { megabytes })}`
      : undefined;
  }

  function add(offered: File[]) {
    const refusals = offered.flatMap((file) => refusalOf(file) ?? []);
    const files = [...present().files, ...offered.filter((file) => !refusalOf(file))];
    if (files.length > MAX_FILES_IN_A_MESSAGE)
      refusals.push(t('tooManyFiles', { limit: MAX_FILES_IN_A_MESSAGE }));
    change({ files: files.slice(0, MAX_FILES_IN_A_MESSAGE), refusals });
  }

  return {
    ...(useStore(attached)[ticketId] ?? NONE),
    add,
    change,
    remove: (file: File) =>
      change({ files: present().files.filter((other) => other !== file), refusals: [] }),
    clear: () => change(NONE),
  };
}
