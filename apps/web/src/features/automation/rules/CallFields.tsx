import type { Rule } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useId } from 'react';
import { FieldRow, SwitchField, TextField, useTexts } from '../../../ui/index.ts';
import { Address } from './AddressDialog.tsx';
import { callTexts } from './callTexts.ts';

export type SavedRule = Pick<Rule, 'id' | 'hookPath' | 'receivedFields'>;

/** How a call to the rule's address is read. */
export function CallFields({ saved }: { saved?: SavedRule }) {
  const t = useTexts(callTexts);
  const list = useId();
  const offering = { input: { list } };
  return (
    <>
      {saved?.hookPath ? (
        <Address {...saved} />
      ) : (
        <Typography color="textSecondary">{t('addressLater')}</Typography>
      )}
      <datalist id={list}>
        {saved?.receivedFields.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <FieldRow>
        {(['numberField', 'emailField', 'nameField'] as const).map((name) => (
          <TextField
            key={name}
            name={`trigger.${name}`}
            label={t(name)}
            placeholder={t('automatic')}
            slotProps={offering}
          />
        ))}
      </FieldRow>
      <FieldRow>
        <TextField
          name="trigger.onlyIfField"
          label={t('onlyIfField')}
          placeholder={t('optional')}
          slotProps={offering}
        />
        <TextField name="trigger.onlyIfValue" label={t('onlyIfValue')} />
        <TextField
          name="trigger.valueField"
          label={t('valueField')}
          placeholder={t('optional')}
          slotProps={offering}
        />
      </FieldRow>
      <FieldRow>
        <TextField
          name="trigger.callsPerDay"
          label={t('callsPerDay')}
          hint={t('callsPerDayHint')}
          type="number"
        />
        <TextField name="trigger.thanksUrl" label={t('thanksUrl')} placeholder="https://" type="url" />
      </FieldRow>
      <SwitchField name="trigger.isSecret" label={t('isSecret')} hint={t('isSecretHint')} />
    </>
  );
}
