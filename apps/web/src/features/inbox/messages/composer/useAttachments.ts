import {
  channelAbilities,
  describeClientError,
  MAX_FILES_IN_A_MESSAGE,
  maxFileBytes,
  type Ticket,
} from '@balcao/contracts';
import { useEffect } from 'react';
import {
  createStore,
  draftStorage,
  onSessionEnd,
  useLanguage,
  useStore,
  useUser,
} from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';
import { useLimits } from './useLimits.ts';

interface Attached {
  files: File[];
  asDocument: boolean;
  /** Why the last files offered were not all taken. */
  refusals: string[];
  /** The quick message last picked, and its file once that has come. */
  quick?: { id: number; file?: File };
}

const NONE: Attached = { files: [], asDocument: false, refusals: [], quick: undefined };

/** By ticket. */
const attached = createStore<Record<number, Attached>>({});
onSessionEnd(() => attached.set({}));

export type Attachments = ReturnType<typeof useAttachments>;

/** The files that wait in a ticket's composer. */
export function useAttachments({ id: ticketId, channel }: Ticket) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { uploadBytes } = useLimits();
  const present = () => attached.get()[ticketId] ?? NONE;
  const key = `${useUser().id}:attached:${ticketId}`;

  function change(changes: Partial<Attached>) {
    const next = { ...present(), ...changes };
    attached.set({ ...attached.get(), [ticketId]: next });
    void draftStorage.files.set(key, next.files.length > 0 ? { ...next, refusals: [] } : null);
  }
  useEffect(() => {
    void draftStorage.files
      .get<Attached>(key)
      .then((kept) => kept && attached.set({ [ticketId]: kept, ...attached.get() }));
  }, [key, ticketId]);

  function refusalOf({ name, size, type }: File): string | undefined {
    if (size === 0) return describeClientError('ERR_FILE_EMPTY', language, { name });
    // Pictures and sound are converted to what the channel takes.
    const isSentAsItIs = channel && /^(application|text|video)\//.test(type);
    const most = Math.min(
      uploadBytes,
      isSentAsItIs ? maxFileBytes(channelAbilities[channel], type) : Infinity,
    );
    if (most === 0) return t('typeRefused', { name });
    const megabytes = Math.floor(most / 2 ** 20);
    return size > most
      ? `${name}: ${describeClientError('ERR_FILE_TOO_LARGE', language, { megabytes })}`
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
    /** A quick message's file goes with its text. Given nothing, that text is gone. */
    followQuickMessage(id?: number) {
      const { files, quick } = present();
      if (quick || id)
        change({ files: files.filter((file) => file !== quick?.file), quick: id ? { id } : undefined });
    },
    addFromQuickMessage(id: number, file: File) {
      const { quick } = present();
      if (quick?.id !== id || quick.file) return;
      change({ quick: { id, file } });
      add([file]);
    },
  };
}
