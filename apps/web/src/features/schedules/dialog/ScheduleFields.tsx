import { connections, type Contact } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useResourceList } from '../../../client/index.ts';
import {
  FieldRow,
  FileField,
  optionsOf,
  SelectField,
  TextField,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { ContactPicker } from '../../contacts/index.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';

const VARIABLES = '{{firstName}}, {{name}}, {{ms}}, {{protocol}}, {{hora}}';

export function ScheduleFields({ contact, isSent }: { contact?: Contact; isSent: boolean }) {
  const t = useTexts(texts);
  const { zoneName } = useCompanyClock();
  const [picked, setPicked] = useState(contact ?? null);
  const contactField = useField<number | ''>({ name: 'contactId', label: t('contact') });
  const { rows } = useResourceList(connections);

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
      <TextField
        name="body"
        label={t('message')}
        hint={t('messageHint', { variables: VARIABLES })}
        autoFocus={Boolean(contact)}
        multiline
        minRows={4}
        maxRows={10}
      />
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
