import {
  isLessThan,
  paymentKindNames,
  paymentKinds,
  writeMoney,
  type QuoteTerms,
  type PaymentOption,
} from '@balcao/contracts';
import { Box, Checkbox, styled, Typography } from '@mui/material';
import { Fragment, type KeyboardEvent } from 'react';
import { color, hairline, onePane, phone, useField, useTexts } from '../../../../ui/index.ts';
import { keyOf } from './draft.ts';
import { texts } from './texts.ts';

const Choice = styled('label')({
  display: 'flex',
  alignItems: 'center',
  gap: 4,
  padding: '4px 8px 4px 0',
  borderRadius: 6,
  cursor: 'pointer',
  fontVariantNumeric: 'tabular-nums',
  '&:hover': { backgroundColor: color('action.hover') },
  '&:has(:checked)': { backgroundColor: color('action.selected') },
  '& .MuiCheckbox-root': { padding: 6, borderRadius: 6 },
});

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const columns = [...event.currentTarget.children]
    .map((column) => [...column.querySelectorAll('input')])
    .filter(({ length }) => length > 0);
  const focused = event.target as HTMLInputElement;
  const across = columns.findIndex((column) => column.includes(focused));
  const next = columns[across + step[0]] ?? [];
  next[Math.min((columns[across]?.indexOf(focused) ?? 0) + step[1], next.length - 1)]?.focus();
}

/** The ways to pay, side by side, each with a box to tick. */
export function Comparison({ options, deal }: { options: PaymentOption[]; deal: QuoteTerms }) {
  const t = useTexts(texts);
  const nameKind = useTexts(paymentKindNames);
  const { value: ticked, setValue } = useField<string[]>({ name: 'ticked', label: '' });
  const toggle = (key: string) =>
    setValue(ticked.includes(key) ? ticked.filter((other) => other !== key) : [...ticked, key]);

  return (
    <Box
      onKeyDown={moveFocus}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(4, 1fr)',
        gap: 2,
        [onePane]: { gridTemplateColumns: '1fr 1fr' },
        [phone]: { gridTemplateColumns: '1fr' },
      }}
    >
      {paymentKinds.map((kind) => {
        const ofKind = options.filter((option) => option.kind === kind);
        return (
          <Box
            key={kind}
            role="group"
            aria-label={nameKind(kind)}
            sx={{
              display: 'grid',
              alignContent: 'start',
              gap: 0.5,
              minWidth: 0,
              p: 2,
              border: hairline,
              borderRadius: '10px',
            }}
          >
            <Typography component="h3" sx={{ px: 2, py: 1, fontWeight: 600 }}>
              {nameKind(kind)}
            </Typography>
            {ofKind.length === 0 && (
              <Typography color="textSecondary" sx={{ px: 2 }}>
                {t(
                  kind === 'consortium' || isLessThan(deal.downPayment, deal.price)
                    ? 'noTable'
                    : 'nothingLeft',
                )}
              </Typography>
            )}
            {ofKind.map((option, place) => (
              <Fragment key={keyOf(option)}>
                {option.name !== (ofKind[place - 1]?.name ?? '') && (
                  <Typography
                    variant="caption"
                    color="textSecondary"
                    sx={{ px: 2, pt: 1, fontWeight: 500, overflowWrap: 'anywhere' }}
                  >
                    {option.name}
                  </Typography>
                )}
                <Choice>
                  <Checkbox
                    checked={ticked.includes(keyOf(option))}
                    onChange={() => toggle(keyOf(option))}
                    slotProps={{ input: { 'aria-description': option.name } }}
                  />
                  <Figures option={option} deal={deal} />
                </Choice>
              </Fragment>
            ))}
          </Box>
        );
      })}
    </Box>
  );
}

function Figures({ option, deal }: { option: PaymentOption; deal: QuoteTerms }) {
  const t = useTexts(texts);
  const { kind, installments: count, installment, downPayment, total, isAbsurd } = option;
  if (kind === 'cash') return <b>{writeMoney(total)}</b>;
  const warnings = [
    isLessThan(deal.downPayment, downPayment) && t('leastDown', { amount: writeMoney(downPayment) }),
    isAbsurd && t('absurd'),
  ];
  return (
    <Box component="span" sx={{ display: 'grid' }}>
      <b>{t('installments', { count, each: writeMoney(installment) })}</b>
      <Typography variant="caption" color="textSecondary">
        {t('total', { total: writeMoney(total) })}
      </Typography>
      <Typography variant="caption" color="warning">
        {warnings.filter(Boolean).join(' · ')}
      </Typography>
    </Box>
  );
}
