import { api, queueOptions, queues, type QueueOption } from '@balcao/contracts';
import { z } from 'zod';
import { callUnchecked, useResourceList } from '../../../../client/index.ts';
import {
  FileField,
  FormDialog,
  optionsOf,
  SelectField,
  TextField,
  useTexts,
  withAttachment,
  type ChosenFile,
} from '../../../../ui/index.ts';
import { texts } from './texts.ts';

/** An option, or the place of a new one. */
export type Editing = Partial<QueueOption> & Pick<QueueOption, 'queueId' | 'parentId'>;

interface Props {
  editing: Editing;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

/** One list says what follows: a queue's id, the end of the bot, or nothing. */
const schema = queueOptions.draft.extend({
  attachment: z.custom<ChosenFile>(),
  next: z.union([z.int(), z.literal('end')]).nullable(),
});

export function OptionDialog({ editing, onSaved, onClose }: Props) {
  const t = useTexts(texts);
  const {
    id,
    queueId,
    parentId,
    title = '',
    message = '',
    mediaName = null,
    transferQueueId,
    endsBot,
  } = editing;
  const others = useResourceList(queues).rows?.filter((queue) => queue.id !== queueId);

  async function save({ next, ...values }: z.input<typeof schema>) {
    const body = { ...values, transferQueueId: next === 'end' ? null : next, endsBot: next === 'end' };
    await callUnchecked(id ? api.queueOptions.update : api.queueOptions.create, {
      params: { id },
      ...withAttachment(body),
    });
    await onSaved();
  }

  return (
    <FormDialog
      title={t(id ? 'edit' : 'add')}
      schema={schema}
      initial={{
        queueId,
        parentId,
        title,
        message,
        attachment: mediaName,
        next: transferQueueId ?? (endsBot ? 'end' : null),
      }}
      onSubmit={save}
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
      <FileField name="attachment" label={t('attachment')} />
      <SelectField
        name="next"
        label={t('next')}
        options={[
          { value: null, label: t('goesOn') },
          { value: 'end', label: t('ends') },
          ...optionsOf(others).map(({ value, label }) => ({ value, label: t('transfers', { name: label }) })),
        ]}
      />
    </FormDialog>
  );
}
