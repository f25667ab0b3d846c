import { MOST_STEPS, type MacroStep } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { ArrowUp, Plus, X } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { ActionIcon, hairline, sharedTexts, TextField, useTexts } from '../../../ui/index.ts';
import { ActionFields, blankAction } from '../actions/index.ts';
import { texts } from './texts.ts';

const OFFERED: MacroStep['action'][] = [
  'message.send',
  'ticket.note',
  'ticket.tag',
  'ticket.untag',
  'ticket.accept',
  'ticket.assign',
  'ticket.return',
  'ticket.snooze',
  'ticket.resolve',
];

export function MacroFields() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { fields, append, remove, move } = useFieldArray({ name: 'steps' });

  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      {fields.map(({ id }, index) => (
        <Stack key={id} sx={{ gap: 3, p: 3, border: hairline, borderRadius: '10px' }}>
          <ActionFields
            name={`steps.${index}`}
            label={t('step', { number: index + 1 })}
            offered={OFFERED}
            tools={
              <>
                <ActionIcon
                  label={t('moveUp', { number: index + 1 })}
                  icon={ArrowUp}
                  disabled={index === 0}
                  onClick={() => move(index, index - 1)}
                />
                <ActionIcon
                  label={t('removeStep', { number: index + 1 })}
                  icon={X}
                  disabled={fields.length === 1}
                  onClick={() => remove(index)}
                />
              </>
            }
          />
        </Stack>
      ))}
      <Button
        startIcon={<Plus />}
        disabled={fields.length >= MOST_STEPS}
        onClick={() => append(blankAction('ticket.tag'))}
        sx={{ justifySelf: 'start' }}
      >
        {t('addStep')}
      </Button>
    </>
  );
}
