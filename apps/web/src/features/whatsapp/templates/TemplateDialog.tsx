import { api, variablesOf, type TemplateChoice } from '@balcao/contracts';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { call, randomId } from '../../../client/index.ts';
import { FileField, FormDialog, Notice, useTexts, type ChosenFile } from '../../../ui/index.ts';
import { cacheMessage } from '../../inbox/messages/index.ts';
import TemplateField from './TemplateField.tsx';
import { texts } from './texts.ts';
import { chosenIn, useTemplates } from './useTemplates.ts';

const ACCEPTED = { image: '.png,.jpg,.jpeg', video: '.mp4', document: '.pdf' };

interface Props {
  ticketId: number;
  connectionId: number;
  refusesMarketing: boolean;
  onClose: () => void;
}

export default function TemplateDialog({ ticketId, connectionId, refusesMarketing, onClose }: Props) {
  const t = useTexts(texts);
  const [clientId] = useState(randomId);
  const { data: templates } = useTemplates(connectionId).query;
  function isFilled(choice: TemplateChoice | null) {
    const template = chosenIn(templates, choice);
    return !template || variablesOf(template).every((variable) => choice?.values[variable]?.trim());
  }
  const schema = z.object({
    template: z.custom<TemplateChoice | null>(Boolean, t('choose')).refine(isFilled, t('unfilled')),
    file: z.custom<ChosenFile>(),
  });

  async function send({ template, file }: z.input<typeof schema>) {
    const upload =
      file instanceof File && chosenIn(templates, template)?.headerFile ? { files: [file] } : undefined;
    const body = { clientId, template: JSON.stringify(template) };
    cacheMessage(await call(api.messages.send, { params: { ticketId }, body, upload }));
  }

  return (
    <FormDialog
      title={t('sendTemplate')}
      submitLabel={t('send')}
      schema={schema}
      initial={{ template: null, file: null }}
      onSubmit={send}
      onClose={onClose}
    >
      {refusesMarketing && <Notice tone="info">{t('refusesMarketing')}</Notice>}
      <TemplateField
        connectionId={connectionId}
        variables="{{firstName}}, {{name}}, {{protocol}}"
        withoutMarketing={refusesMarketing}
      />
      <HeaderFile connectionId={connectionId} />
    </FormDialog>
  );
}

function HeaderFile({ connectionId }: Pick<Props, 'connectionId'>) {
  const t = useTexts(texts);
  const choice = useWatch({ name: 'template' }) as TemplateChoice | null;
  const kind = chosenIn(useTemplates(connectionId).query.data, choice)?.headerFile;
  return kind && <FileField name="file" label={t('file')} accept={ACCEPTED[kind]} />;
}
