import { variants } from '@balcao/contracts';
import { Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { hairline, TextField, useTexts } from '../../../../ui/index.ts';
import { useConnectionWith } from '../../../channels/connections/index.ts';
import { audienceOf, type CampaignValues } from './campaignValues.ts';
import { Preview } from './Preview.tsx';
import { texts } from './texts.ts';
import { useVariableNames } from './useVariableNames.ts';

export function Variants({ isReadOnly, hasStarted }: { isReadOnly: boolean; hasStarted: boolean }) {
  const t = useTexts(texts);
  const values = useWatch<Omit<CampaignValues, 'attachment'>>();
  const { errors } = useFormState();
  const [chosen, setChosen] = useState<(typeof variants)[number]>(1);
  // An error must not hide behind another tab.
  const n = variants.find((one) => errors[`message${one}`] ?? errors[`confirmationMessage${one}`]) ?? chosen;
  const names = useVariableNames();
  const area = { multiline: true, maxRows: 10, readOnly: isReadOnly };
  const { whatsappId, fileListId } = values;
  // There a template takes the place of the first text.
  const withTemplates = useConnectionWith('templates', whatsappId);
  const audience = audienceOf({
    ...(values as CampaignValues),
    template: withTemplates ? values.template : null,
  });
  if (withTemplates && !values.confirmation) return <Preview draft={audience} withForecast={!hasStarted} />;

  return (
    <>
      <div>
        <Tabs
          value={n}
          aria-label={t('variants')}
          variant="scrollable"
          scrollButtons={false}
          onChange={(_event, next: typeof chosen) => setChosen(next)}
          sx={{ borderBottom: hairline }}
        >
          {variants.map((one) => (
            <Tab
              key={one}
              value={one}
              label={t('variant', { n: one }) + (values[`message${one}`] ? ' ✓' : '')}
            />
          ))}
        </Tabs>
      </div>
      {values.confirmation && !withTemplates && (
        <TextField
          key={`asking${n}`}
          name={`confirmationMessage${n}`}
          label={t('confirmationMessage', { n })}
          minRows={2}
          {...area}
        />
      )}
      <TextField
        key={n}
        name={`message${n}`}
        label={t('message', { n })}
        hint={t('messageHint', { names })}
        minRows={4}
        {...area}
      />
      <Preview draft={{ ...audience, fileListId, text: values[`message${n}`] }} withForecast={!hasStarted} />
    </>
  );
}
