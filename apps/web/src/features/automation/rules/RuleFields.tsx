import {
  answersCustomer,
  CALL_VARIABLE_PREFIX,
  MOST_RULE_ACTIONS,
  writesToCustomer,
  type Rule,
} from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import {
  ActionIcon,
  hairline,
  phone,
  sharedTexts,
  SwitchField,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { ActionFields, automaticActions, blankAction } from '../actions/index.ts';
import { RehearseButton } from '../runs/index.ts';
import type { SavedRule } from './CallFields.tsx';
import { ConditionFields } from './ConditionFields.tsx';
import { RuleRehearsal } from './RuleRehearsal.tsx';
import { texts } from './texts.ts';
import { TriggerFields } from './TriggerFields.tsx';

const clause = {
  display: 'grid',
  gridTemplateColumns: '72px minmax(0, 1fr)',
  gap: 3,
  pt: 4,
  borderTop: hairline,
  [phone]: { gridTemplateColumns: 'minmax(0, 1fr)' },
};

const Clause = ({ word, children }: { word: string; children: ReactNode }) => (
  <Box component="section" aria-label={word} sx={clause}>
    <Typography variant="h2" component="h3">
      {word}
    </Typography>
    <Stack sx={{ gap: 3 }}>{children}</Stack>
  </Box>
);

export function RuleFields({ row }: { row?: SavedRule }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { fields, append, remove, move } = useFieldArray({ name: 'actions' });
  const [trigger, actions] = useWatch<Rule, ['trigger', 'actions']>({ name: ['trigger', 'actions'] });
  const isCalled = trigger.type === 'webhook';
  const variables = (isCalled && row ? row.receivedFields : []).map((label) => ({
    key: CALL_VARIABLE_PREFIX + label,
    label,
  }));

  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <Clause word={t('when')}>
        <TriggerFields saved={row} />
      </Clause>
      <Clause word={t('if')}>
        <ConditionFields />
      </Clause>
      <Clause word={t('thenDo')}>
        {fields.map(({ id }, index) => (
          <Stack key={id} sx={{ gap: 3, p: 3, border: hairline, borderRadius: '10px' }}>
            <ActionFields
              name={`actions.${index}`}
              label={t('action', { number: index + 1 })}
              offered={automaticActions}
              variables={variables}
              tools={
                fields.length > 1 && (
                  <>
                    <ActionIcon
                      label={t('moveUp', { number: index + 1 })}
                      icon={ArrowUp}
                      disabled={index === 0}
                      onClick={() => move(index, index - 1)}
                    />
                    <ActionIcon
                      label={t('removeAction', { number: index + 1 })}
                      icon={X}
                      onClick={() => remove(index)}
                    />
                  </>
                )
              }
            />
          </Stack>
        ))}
        <Button
          startIcon={<Plus />}
          disabled={fields.length >= MOST_RULE_ACTIONS}
          onClick={() => append(blankAction('ticket.tag'))}
          sx={{ alignSelf: 'start' }}
        >
          {t('addAction')}
        </Button>
        {!answersCustomer(trigger) && actions.some(writesToCustomer) && (
          <SwitchField name="keepsHours" label={t('keepsHours')} hint={t('keepsHoursHint')} />
        )}
      </Clause>
      {!isCalled && (
        <Box sx={{ pt: 4, borderTop: hairline }}>
          <RehearseButton<Rule>>
            {(values, close) => <RuleRehearsal rule={{ ...values, id: row?.id }} onClose={close} />}
          </RehearseButton>
        </Box>
      )}
    </>
  );
}
