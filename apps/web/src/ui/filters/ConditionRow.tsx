import { operatorsFor, valuesOf, type Condition, type FilterField, type Operator } from '@balcao/contracts';
import { Box, Button, OutlinedInput, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { ActionIcon } from '../ActionIcon.tsx';
import { ChoiceMenu, type Choice } from '../ChoiceMenu.tsx';
import { Select } from '../form/Select.tsx';
import { phone } from '../theme/tokens.ts';
import { useTexts } from '../useTexts.ts';
import { texts } from './texts.ts';

interface Props {
  condition: Condition;
  type: FilterField['type'];
  offered: { label: string; choices?: Choice[] };
  isAlternative: boolean;
  /** It was just added, so its value is asked for at once. */
  isNew: boolean;
  onChange: (condition: Condition) => void;
  onRemove: () => void;
  onOr: () => void;
}

const layout = {
  display: 'grid',
  gridTemplateColumns: '104px 120px minmax(0, 1fr) auto auto',
  alignItems: 'center',
  gap: 1.5,
  [phone]: { gridTemplateColumns: '128px minmax(0, 1fr) auto auto', '& > p': { gridColumn: '1 / -1' } },
};

const takesNoValue = (op: Operator) => op === 'isEmpty' || op === 'isNotEmpty';

export function ConditionRow(props: Props) {
  const { condition, type, offered, isAlternative, onChange, onRemove, onOr } = props;
  const t = useTexts(texts);
  const { field, op, value } = condition;

  function chooseOperator(next: Operator) {
    const keepsValue = !takesNoValue(next) && (op === 'inLastDays') === (next === 'inLastDays');
    onChange({ field, op: next, ...(keepsValue && { value }) });
  }

  return (
    <Box role="group" aria-label={offered.label} sx={layout}>
      <Typography sx={{ fontWeight: 500 }}>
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
          options={operatorsFor[type].map((each) => ({ value: each, label: t(each) }))}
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

function Value({ condition, type, offered, isNew, onChange }: Props) {
  const t = useTexts(texts);
  if (type === 'reference' || type === 'choice')
    return (
      <ChoiceMenu
        offered={offered.choices ?? []}
        chosen={valuesOf(condition) as Choice['id'][]}
        placeholder={t('choose')}
        startsOpen={isNew}
        onChange={(ids) => onChange({ ...condition, value: ids })}
      />
    );

  const isDays = condition.op === 'inLastDays';
  const kind = isDays ? 'number' : type;
  return (
    <OutlinedInput
      fullWidth
      autoFocus={isNew}
      type={kind}
      value={condition.value ?? ''}
      endAdornment={isDays && <Box sx={{ pr: 2.5, color: 'text.secondary' }}>{t('days')}</Box>}
      inputProps={{ 'aria-label': t('value'), maxLength: 200 }}
      onChange={({ target: { value } }) =>
        onChange({ ...condition, value: kind === 'number' && value !== '' ? Number(value) : value })
      }
    />
  );
}
