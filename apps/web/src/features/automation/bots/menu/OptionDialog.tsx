import { api, queueOptions, type QueueOption } from '@balcao/contracts';
import { call } from '../../../../client/index.ts';
import { FormDialog, TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

/** An option, or the place of a new one. */
export type Editing = Partial<QueueOption> & Pick<QueueOption, 'queueId' | 'parentId'>;

interface Props {
  editing: Editing;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function OptionDialog({ editing, onSaved, onClose }: Props) {
  const t = useTexts(texts);
  const { id, queueId, parentId, title = '', message = '' } = editing;
  return (
    <FormDialog
      title={t(id ? 'edit' : 'add')}
      schema={queueOptions.draft}
      initial={{ queueId, parentId, title, message }}
      onSubmit={(body) =>
        (id
          ? call(api.queueOptions.update, { params: { id }, body })
          : call(api.queueOptions.create, { body })
        ).then(onSaved)
      }
      onClose={onClose}
    >
      <TextField name="title" label={t('optionTitle')} hint={t('optionTitleHint')} autoFocus />
      <TextField
        name="message"
        label={t('message')}
        hint={t('messageHint')}
        multiline
        minRows={3}
        maxRows={10}
      />
    </FormDialog>
  );
}
