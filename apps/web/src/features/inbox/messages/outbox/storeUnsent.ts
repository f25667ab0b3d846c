import { draftStorage } from '../../../../client/index.ts';
import { uploadOf, type Unsent } from './unsent.ts';

const prefixOf = (userId?: number | null) => `${userId}:unsent:`;
const keyOf = ({ user, clientId }: Unsent) => prefixOf(user?.id) + clientId;

const keptFiles = new WeakSet<File>();

export const isFullyStored = ({ upload }: Unsent): boolean => !upload || keptFiles.has(upload.file);

/** Through a reload. */
export function storeUnsent({ upload, ...unsent }: Unsent, { withFile = false } = {}): void {
  const key = keyOf(unsent);
  draftStorage.set(key, { ...unsent, error: undefined, mediaUrl: null });
  if (upload && withFile)
    void draftStorage.files.set(key, upload.file).then((isKept) => isKept && keptFiles.add(upload.file));
}

export function removeStoredUnsent(unsent: Unsent): void {
  draftStorage.set(keyOf(unsent), null);
  if (unsent.details.media) void draftStorage.files.set(keyOf(unsent), null);
}

/** Oldest first. */
export async function readStoredUnsent(userId: number): Promise<Unsent[]> {
  const found = draftStorage
    .keys()
    .flatMap((key) => (key.startsWith(prefixOf(userId)) && draftStorage.get<Unsent>(key)) || [])
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  return Promise.all(found.map(withFile));
}

async function withFile(unsent: Unsent): Promise<Unsent> {
  if (!unsent.details.media) return unsent;
  const file = await draftStorage.files.get<File>(keyOf(unsent));
  // A caption must not leave by itself without its file.
  if (!file) return { ...unsent, mediaType: 'chat', details: {}, failure: 'ERR_NO_FILE_FOUND' };
  keptFiles.add(file);
  return { ...unsent, ...uploadOf(file) };
}
