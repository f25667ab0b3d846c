import { MOST_STEPS, writeDuration, type MacroStep } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { ArrowUp, Plus, X } from 'lucide-react';
import { useFieldArray, useWatch } from 'react-hook-form';
import {
  ActionIcon,
  FieldRow,
  hairline,
  optionsOf,
  SelectField,
  sharedTexts,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { useStepChoices } from './useStepWords.ts';

/** Every kind of step, with the input that it starts from. */
const BLANK: Record<MacroStep['action'], object> = {
  'message.send': { text: '' },
  'ticket.note': { text: '' },
  'ticket.tag': { tagId: '' },
  'ticket.untag': { tagId: '' },
  'ticket.accept': {},
  'ticket.assign': { queueId: null, userId: null },
  'ticket.return': {},
  'ticket.snooze': {},
  'ticket.resolve': { closingReasonId: null },
};
const ACTIONS = Object.keys(BLANK) as MacroStep['action'][];
const SNOOZE_MINUTES = [60, 180, 1440, 4320, 10_080];

export function MacroFields() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { fields, append, remove, move, update } = useFieldArray({ name: 'steps' });
  const blank = (action: MacroStep['action']) => ({ action, input: BLANK[action] });

  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      {fields.map(({ id }, index) => (
        <Stack key={id} sx={{ gap: 3, p: 3, border: hairline, borderRadius: '10px' }}>
          <Stack direction="row" sx={{ alignItems: 'end', gap: 1 }}>
            <SelectField
              name={`steps.${index}.action`}
              label={t('step', { number: index + 1 })}
              options={ACTIONS.map((value) => ({ value, label: t(value) }))}
              onChosen={(action) => update(index, blank(action as MacroStep['action']))}
            />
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
          </Stack>
          <StepInput name={`steps.${index}`} />
        </Stack>
      ))}
      <Button
        startIcon={<Plus />}
        disabled={fields.length >= MOST_STEPS}
        onClick={() => append(blank('ticket.tag'))}
        sx={{ justifySelf: 'start' }}
      >
        {t('addStep')}
      </Button>
    </>
  );
}

function StepInput({ name }: { name: string }) {
  const t = useTexts(texts);
  const { tags, users, queues: allQueues, reasons } = useStepChoices();
  const action = useWatch({ name: `${name}.action` }) as MacroStep['action'];
  const input = (field: string) => `${name}.input.${field}`;

  switch (action) {
    case 'message.send':
    case 'ticket.note':
      return (
        <TextField
          name={input('text')}
          label={t('text')}
          hint={action === 'message.send' ? t('textHint') : undefined}
          multiline
          minRows={2}
          maxRows={6}
        />
      );
    case 'ticket.tag':
    case 'ticket.untag':
      return (
        <SelectField
          name={input('tagId')}
          label={t('tag')}
          options={[{ value: '', label: t('choose') }, ...optionsOf(tags)]}
        />
      );
    case 'ticket.assign':
      return (
        <FieldRow>
          <SelectField
            name={input('queueId')}
            label={t('queue')}
            options={optionsOf(allQueues, t('sameQueue'))}
          />
          <SelectField
            name={input('userId')}
            label={t('user')}
            options={optionsOf(
              users?.filter(({ active }) => active),
              t('nobody'),
            )}
          />
        </FieldRow>
      );
    case 'ticket.snooze':
      return (
        <SelectField
          name={input('minutes')}
          label={t('until')}
          options={[
            { value: null, label: t('untilReply') },
            ...SNOOZE_MINUTES.map((value) => ({ value, label: writeDuration(value * 60) })),
          ]}
        />
      );
    case 'ticket.resolve':
      return (
        <SelectField
          name={input('closingReasonId')}
          label={t('reason')}
          options={optionsOf(reasons, t('nobody'))}
        />
      );
    default:
      return null;
  }
}
