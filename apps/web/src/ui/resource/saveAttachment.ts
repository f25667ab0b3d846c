import type { Endpoint } from '@balcao/contracts';
import { callUnchecked } from '../../client/index.ts';
import type { ChosenFile } from '../form/FileField.tsx';

/** An `afterSave` for a form whose `FileField` is named `attachment`. */
export const saveAttachment =
  ({ attach, detach }: Record<'attach' | 'detach', Endpoint>) =>
  async ({ id, mediaName }: { id: number; mediaName: string | null }, values: object): Promise<void> => {
    const { attachment } = values as { attachment: ChosenFile };
    if (attachment instanceof File)
      await callUnchecked(attach, { params: { id }, upload: { files: [attachment] } });
    else if (attachment === null && mediaName) await callUnchecked(detach, { params: { id } });
  };
