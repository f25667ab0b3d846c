import { api, type Rule, type RuleLogEntry, type RuleOutcome } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { useState } from 'react';
import { call, useFailureText } from '../../../client/index.ts';
import { Select, useTexts } from '../../../ui/index.ts';
import { LogDialog, RunRow, runTexts, useReasonWords } from '../runs/index.ts';
import { outcomes, texts } from './texts.ts';

const OFFERED: RuleOutcome[] = ['fired', 'skipped', 'failed', 'waiting'];
const COLORS: Partial<Record<RuleOutcome, string>> = {
  fired: 'success',
  failed: 'error',
  withdrawn: 'warning',
};

export function RuleLog({
  rule: { id, name },
  onClose,
}: {
  rule: Pick<Rule, 'id' | 'name'>;
  onClose: () => void;
}) {
  const [t, nameOf, run] = [useTexts(texts), useTexts(outcomes), useTexts(runTexts)];
  const reasonOf = useReasonWords();
  const [outcome, setOutcome] = useState<RuleOutcome>();

  function whyOf({ outcome: result, reason, unmet }: RuleLogEntry) {
    const why = reason && reasonOf(reason, unmet);
    return why && result === 'fired' ? run('wroteNothing', { reason: why }) : why;
  }

  return (
    <LogDialog
      name={name}
      about={['rule', id, outcome]}
      fetchPage={(pageNumber) => call(api.rules.log, { params: { id }, query: { outcome, pageNumber } })}
      onClose={onClose}
      tools={
        <Box sx={{ px: 5, pb: 2 }}>
          <Select
            input={{ inputProps: { 'aria-label': t('show') } }}
            value={outcome ?? null}
            options={[
              { value: null, label: t('all') },
              ...OFFERED.map((value) => ({ value, label: nameOf(value) })),
            ]}
            onChange={(chosen) => setOutcome((chosen as RuleOutcome | null) ?? undefined)}
          />
        </Box>
      }
    >
      {(entry) => <Entry entry={entry} why={whyOf(entry)} />}
    </LogDialog>
  );
}

function Entry({
  entry: { at, contact, outcome, failure },
  why,
}: {
  entry: RuleLogEntry;
  why: string | null;
}) {
  const nameOf = useTexts(outcomes);
  const cause = useFailureText(failure) ?? why;
  return (
    <RunRow at={at} contact={contact}>
      <Typography component="span" color={COLORS[outcome]}>
        {nameOf(outcome)}
      </Typography>
      {cause && (
        <Typography component="span" color="textSecondary">
          {' · '}
          {cause}
        </Typography>
      )}
    </RunRow>
  );
}
