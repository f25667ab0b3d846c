import { api, externalUrl, knowledgeLimits, knowledgeSources } from '@balcao/contracts';
import { z } from 'zod';
import { call, refetchResource } from '../../../../client/index.ts';
import { FormDialog, TextField, useTexts } from '../../../../ui/index.ts';
import { AudienceField, chosenAudience } from '../AudienceField.tsx';
import { texts } from './texts.ts';

const withScheme = (typed: string) => (typed.includes('://') ? typed : `https://${typed}`);

const form = z.object({
  url: z.string().trim().min(1).transform(withScheme).pipe(externalUrl),
  ...chosenAudience,
});

export function SiteDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  return (
    <FormDialog
      title={t('addSite')}
      width={560}
      submitLabel={t('add')}
      schema={form}
      initial={{ url: '', audience: '' }}
      onSubmit={async (values) => {
        await call(api.knowledgeSources.createSite, { body: form.parse(values) });
        await refetchResource(knowledgeSources);
      }}
      onClose={onClose}
    >
      <TextField
        name="url"
        label={t('address')}
        hint={t('addressHint', { pages: knowledgeLimits.sitePages })}
        inputMode="url"
        autoFocus
      />
      <AudienceField />
    </FormDialog>
  );
}
