import {
  isLessThan,
  payByConsortium,
  readMoney,
  writeMoney,
  type ConsortiumDeadline,
} from '@balcao/contracts';
import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { Field, FieldRow, MoneyField, TextField, useTexts } from '../../../../ui/index.ts';
import { asPercentage } from '../figures.ts';
import { texts } from './texts.ts';

type Values = { baseValue: string | number; deadlines: { id: number; value: string | number }[] };

/** The values of a link. Only the ticked terms are in the form. */
export function LinkFields({ offered }: { offered?: ConsortiumDeadline[] }) {
  const t = useTexts(texts);
  const { setValue, clearErrors } = useFormContext<Values>();
  const ticked = useWatch<Values, 'deadlines'>({ name: 'deadlines' });

  const baseValue = readMoney(useWatch<Values, 'baseValue'>({ name: 'baseValue' })) ?? 0;

  function tick(id: number, isTicked: boolean) {
    clearErrors('deadlines');
    setValue('deadlines', isTicked ? [...ticked, { id, value: '' }] : ticked.filter((one) => one.id !== id));
  }

  return (
    <>
      <FieldRow>
        <MoneyField name="baseValue" label={t('baseValue')} />
        <TextField name="porcentagem" label={t('percentage')} {...asPercentage} />
      </FieldRow>
      {offered && (
        <Field id="deadlines" label={t('terms')} group>
          {offered.length === 0 && <Typography color="textSecondary">{t('noTerms')}</Typography>}
          {offered.map(({ id, term }) => {
            const place = ticked.findIndex((one) => one.id === id);
            const value = readMoney(ticked[place]?.value ?? '');
            const { total, isAbsurd } = payByConsortium({ term, value: value ?? 0, baseValue });
            const isShort = value && isAbsurd && isLessThan(total, baseValue);
            return (
              <Box
                key={id}
                sx={{
                  display: 'grid',
                  gridTemplateColumns: '128px 1fr',
                  alignItems: 'start',
                  mb: place < 0 ? 0 : 2,
                }}
              >
                <FormControlLabel
                  label={t('months', { term })}
                  control={<Checkbox checked={place >= 0} onChange={(_event, isOn) => tick(id, isOn)} />}
                />
                {place >= 0 && (
                  <MoneyField
                    key={place}
                    name={`deadlines.${place}.value`}
                    label={t('monthly', { term })}
                    hint={t(isShort ? 'underCredit' : 'total', { total: writeMoney(total) })}
                  />
                )}
              </Box>
            );
          })}
        </Field>
      )}
    </>
  );
}
