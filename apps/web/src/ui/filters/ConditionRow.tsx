import {
  anniversaryPeriods,
  operatorsOf,
  takesDays,
  valuesOf,
  type Condition,
  type FilterField,
  type Operator,
} from '@balcao/contracts';
import { Box, Button, OutlinedInput, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { ActionIcon } from '../ActionIcon.tsx';
import { ChoiceMenu, type Choice } from '../ChoiceMenu.tsx';
import { Select } from '../form/Select.tsx';
import { phone } from '../theme/tokens.ts';
import { useTexts } from '../useTexts.ts';
import { NumberInput } from './NumberInput.tsx';
import { texts } from './texts.ts';

interface Props {
  condition: Condition;
  definition: FilterField;
  offered: { label: string; choices?: Choice[] };
  isAlternative: boolean;
  /** It was just added, so its value is asked for at once. */
  isNew: boolean;
  onChange: (condition: Condition) => void;
  onRemove: () => void;
  onOr: () => void;
}

const inTwoLines = {
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) auto auto',
  gridAutoFlow: 'dense',
  '& > p': { gridColumn: '1 / 3' },
  '& > div:first-of-type': { gridArea: '2 / 1' },
  '& > div:last-of-type': { gridArea: '2 / 2 / 3 / -1' },
};

const layout = {
  display: 'grid',
  gridTemplateColumns: 'minmax(104px, 22%) 136px minmax(0, 1fr) auto auto',
  alignItems: 'center',
  gap: 1.5,
  [phone]: inTwoLines,
  '@container sidePane (min-width: 0)': inTwoLines,
};

const takesNoValue = (op: Operator) => op === 'isEmpty' || op === 'isNotEmpty';

/** Operators of one kind share what was typed. */
const kindOf = (op: Operator) => (takesNoValue(op) || op === 'anniversary' ? op : takesDays(op));

export const newCondition = (field: string, { type }: FilterField, op: Operator): Condition => ({
  field,
  op,
  ...(type === 'flag' && { value: true }),
  ...(op === 'anniversary' && { value: 'week' }),
});

export function ConditionRow(props: Props) {
  const { condition, definition, offered, isAlternative, onChange, onRemove, onOr } = props;
  const { type } = definition;
  const t = useTexts(texts);
  const { field, op, value } = condition;

  function chooseOperator(next: Operator) {
    onChange(
      kindOf(op) === kindOf(next) ? { ...condition, op: next } : newCondition(field, definition, next),
    );
  }

  return (
    <Box role="group" aria-label={offered.label} sx={layout}>
      <Typography sx={{ fontWeight: 500, overflowWrap: 'anywhere' }}>
        {isAlternative && `${t('or')} `}
        {offered.label}
      </Typography>
      {type === 'flag' ? (
        <Select
          input={{ inputProps: { 'aria-label': t('value') } }}
          value={String(value)}
          options={[
            { value: 'true', label: t('yes') },
            { value: 'false', label: t('no') },
          ]}
          onChange={(chosen) => onChange({ field, op, value: chosen === 'true' })}
        />
      ) : (
        <Select
          input={{ inputProps: { 'aria-label': t('operator') } }}
          value={op}
          options={operatorsOf(definition).map((each) => ({ value: each, label: t(each) }))}
          onChange={(chosen) => chooseOperator(chosen as Operator)}
        />
      )}
      <Box sx={{ minWidth: 0 }}>{type !== 'flag' && !takesNoValue(op) && <Value {...props} />}</Box>
      <Button variant="text" size="small" aria-label={t('addOr', { field: offered.label })} onClick={onOr}>
        {t('or')}
      </Button>
      <ActionIcon label={t('remove', { field: offered.label })} icon={X} onClick={onRemove} />
    </Box>
  );
}

function Value({ condition, definition: { type }, offered, isNew, onChange }: Props) {
  const t = useTexts(texts);
  if (type === 'reference' || type === 'choice')
    return (
      <ChoiceMenu
        offered={offered.choices ?? []}
        chosen={valuesOf(condition) as Choice['id'][]}
        placeholder={t('choose')}
        startsOpen={isNew}
        onChange={(ids) => onChange({ ...condition, value: ids.length > 0 ? ids : undefined })}
      />
    );
  if (condition.op === 'anniversary')
    return (
      <Select
        input={{ fullWidth: true, inputProps: { 'aria-label': t('value') } }}
        value={String(condition.value)}
        options={anniversaryPeriods.map((period) => ({ value: period, label: t(period) }))}
        onChange={(period) => onChange({ ...condition, value: String(period) })}
      />
    );

  const isDays = takesDays(condition.op);
  const input = {
    fullWidth: true,
    autoFocus: isNew,
    inputProps: { 'aria-label': t('value'), maxLength: 200 },
  };
  return isDays || type === 'number' ? (
    <NumberInput
      {...input}
      value={condition.value}
      endAdornment={isDays && <Box sx={{ pr: 2.5, color: 'text.secondary' }}>{t('days')}</Box>}
      onChange={(value) => onChange({ ...condition, value })}
    />
  ) : (
    <OutlinedInput
      {...input}
      type={type === 'day' ? 'date' : type}
      value={condition.value ?? ''}
      onChange={({ target: { value } }) => onChange({ ...condition, value })}
    />
  );
}
