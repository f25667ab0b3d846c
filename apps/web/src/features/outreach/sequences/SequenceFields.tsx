import {
  connections,
  MOST_SEQUENCE_STEPS,
  sequenceStops,
  type Sequence,
  type SequenceStop,
} from '@balcao/contracts';
import { Button, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { ArrowUp, Plus, X } from 'lucide-react';
import { Suspense } from 'react';
import { useFieldArray } from 'react-hook-form';
import { useResourceList } from '../../../client/index.ts';
import {
  ActionIcon,
  Field,
  hairline,
  Notice,
  sharedTexts,
  TextField,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { VariableField, WaitField } from '../../automation/actions/index.ts';
import { RehearseButton } from '../../automation/runs/index.ts';
import { TemplateField } from '../../whatsapp/templates/index.ts';
import { blankStep } from './blankStep.ts';
import { SequenceRehearsal } from './SequenceRehearsal.tsx';
import { StepFile } from './StepFile.tsx';
import { texts } from './texts.ts';

export function SequenceFields({ row }: { row?: { id: number } }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { fields, append, remove, move } = useFieldArray({ name: 'steps' });
  const withTemplates = useResourceList(connections).rows?.find(({ abilities }) => abilities.templates);

  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      {withTemplates && <Notice tone="info">{t('whenTemplate')}</Notice>}
      {fields.map(({ id }, index) => {
        const [at, place] = [`steps.${index}`, { number: index + 1 }];
        return (
          <Stack
            key={id}
            role="group"
            aria-label={t('step', place)}
            sx={{ gap: 3, p: 3, border: hairline, borderRadius: '10px' }}
          >
            <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
              <Typography component="h3" sx={{ flex: 1, fontWeight: 600 }}>
                {t('step', place)}
              </Typography>
              {index > 0 && (
                <ActionIcon
                  label={t('moveUp', place)}
                  icon={ArrowUp}
                  onClick={() => move(index, index - 1)}
                />
              )}
              {fields.length > 1 && (
                <ActionIcon label={t('removeStep', place)} icon={X} onClick={() => remove(index)} />
              )}
            </Stack>
            <WaitField name={`${at}.afterSeconds`} label={t(index === 0 ? 'afterStart' : 'afterPrevious')} />
            <VariableField name={`${at}.text`} label={t('text')} minRows={2} />
            <StepFile name={`${at}.file`} />
            {withTemplates && (
              <Suspense>
                <TemplateField
                  name={`${at}.template`}
                  connectionId={withTemplates.id}
                  variables="{{firstName}}, {{name}}"
                  noneLabel={t('noTemplate')}
                />
              </Suspense>
            )}
          </Stack>
        );
      })}
      <Button
        startIcon={<Plus />}
        disabled={fields.length >= MOST_SEQUENCE_STEPS}
        onClick={() => append(blankStep(), { focusName: `steps.${fields.length}.text` })}
        sx={{ justifySelf: 'start' }}
      >
        {t('addStep')}
      </Button>
      <StopsField />
      <RehearseButton<Sequence>>
        {(values, close) => <SequenceRehearsal sequence={{ ...values, id: row?.id }} onClose={close} />}
      </RehearseButton>
    </>
  );
}

function StopsField() {
  const t = useTexts(texts);
  const { value, setValue, frame } = useField<SequenceStop[]>({
    name: 'stopsOn',
    label: t('stopsOn'),
    hint: t('stopsHint'),
  });
  return (
    <Field {...frame} group>
      {sequenceStops.map((stop) => (
        <FormControlLabel
          key={stop}
          label={t(stop)}
          control={<Checkbox size="small" />}
          checked={value.includes(stop)}
          onChange={(_event, isChecked) =>
            setValue(isChecked ? [...value, stop] : value.filter((other) => other !== stop))
          }
        />
      ))}
    </Field>
  );
}
