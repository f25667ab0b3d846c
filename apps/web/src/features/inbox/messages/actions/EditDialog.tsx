import { api, type Message } from '@balcao/contracts';
import { call } from '../../../../client/index.ts';
import { FormDialog, TextField, useTexts } from '../../../../ui/index.ts';
import { signatureOf } from '../signature.ts';
import { cacheMessage } from '../threadCache.ts';
import { texts } from './texts.ts';

export default function EditDialog({ message, onClose }: { message: Message; onClose: () => void }) {
  const t = useTexts(texts);
  const { id, user } = message;
  const signature = user && message.body.startsWith(signatureOf(user)) ? signatureOf(user) : '';

  async function save({ body }: { body: string }) {
    const edited = signature + body.trim();
    if (edited !== message.body)
      cacheMessage(await call(api.messages.edit, { params: { id }, body: { body: edited } }));
  }

  return (
    <FormDialog
      title={t('editTitle')}
      schema={api.messages.edit.body}
      initial={{ body: message.body.slice(signature.length) }}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="body"
        label={t('text')}
        hint={t('editHint')}
        multiline
        minRows={2}
        maxRows={10}
        autoFocus
        onFocus={({ target }) => target.setSelectionRange(target.value.length, target.value.length)}
      />
    </FormDialog>
  );
}
