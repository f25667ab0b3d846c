import { connections, type Contact } from '@balcao/contracts';
import { Box } from '@mui/material';
import { Suspense, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useResourceList } from '../../../client/index.ts';
import {
  FieldRow,
  FileField,
  Notice,
  optionsOf,
  SelectField,
  TextField,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { useOfficial } from '../../official/index.ts';
import { ContactPicker } from '../../contacts/index.ts';
import { TemplateField } from '../../templates/index.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';

const VARIABLES = '{{firstName}}, {{name}}, {{ms}}, {{protocol}}, {{hora}}';

export function ScheduleFields({ contact, isSent }: { contact?: Contact; isSent: boolean }) {
  const t = useTexts(texts);
  const { zoneName } = useCompanyClock();
  const [picked, setPicked] = useState(contact ?? null);
  const contactField = useField<number | ''>({ name: 'contactId', label: t('contact') });
  const { rows } = useResourceList(connections);
  const { whatsappId, template } = useWatch<{ whatsappId: number | null; template: object | null }>();
  const official = useOfficial(whatsappId);
  const hasTemplate = Boolean(official && template);
  const mayBeOfficial = Boolean(official) || (!whatsappId && rows?.some(({ isOfficial }) => isOfficial));

  function pick(chosen: Contact | null) {
    setPicked(chosen);
    contactField.setValue(chosen?.id ?? '');
  }

  return (
    <Box
      component="fieldset"
      disabled={isSent}
      sx={{ display: 'contents', '&:disabled > *': { pointerEvents: 'none' } }}
    >
      <ContactPicker
        label={t('contact')}
        error={contactField.frame.error}
        value={picked}
        onChange={pick}
        autoFocus={!contact}
      />
      <Suspense>
        {official && (
          <TemplateField connectionId={official.id} variables={VARIABLES} noneLabel={t('noTemplate')} />
        )}
      </Suspense>
      {!hasTemplate && (
        <TextField
          name="body"
          label={t('message')}
          hint={t('messageHint', { variables: VARIABLES })}
          autoFocus={Boolean(contact)}
          multiline
          minRows={4}
          maxRows={10}
        />
      )}
      {!hasTemplate && mayBeOfficial && !isSent && (
        <Notice tone="warning">{t(official ? 'mayBeShut' : 'mayBeOfficial')}</Notice>
      )}
      <FieldRow>
        <TextField
          name="sendAt"
          type="datetime-local"
          label={t('sendAt')}
          hint={t('zoneHint', { zone: zoneName })}
        />
        <SelectField
          name="whatsappId"
          label={t('connection')}
          options={optionsOf(rows, t('usualConnection'))}
        />
      </FieldRow>
      <FileField name="file" label={t('picture')} accept=".png,.jpg,.jpeg" />
    </Box>
  );
}
