import {
  conditionsIn,
  isSound,
  MOST_CONDITIONS,
  operatorsOf,
  type Condition,
  type Filter,
  type FilterField,
  type FilterFields,
} from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { Choice } from '../ChoiceMenu.tsx';
import { Select } from '../form/Select.tsx';
import { useTexts } from '../useTexts.ts';
import { ConditionRow, newCondition } from './ConditionRow.tsx';
import { texts } from './texts.ts';

export interface OfferedField {
  label: string;
  choices?: Choice[];
  /** It shows in a filter that has it, and cannot be added. */
  isHidden?: boolean;
}

interface Props {
  fields: FilterFields;
  offered: Record<string, OfferedField>;
  /** The fields that get a button. Without it, the first few do. */
  likeliest?: string[];
  /** It may hold conditions that are half written. */
  value: Filter;
  onChange: (filter: Filter) => void;
}

/** The fields after these are in a list. */
const MOST_BUTTONS = 22;
const TEXT: FilterField = { type: 'text' };

const groupsOf = ({ all }: Filter) => all.map((part) => conditionsIn({ all: [part] }));

const filterOf = (groups: Condition[][]): Filter => ({
  all: groups.flatMap((group): Filter['all'] => (group.length > 1 ? [{ any: group }] : group)),
});

/** What of it is complete, or nothing. */
export function soundPartOf(fields: FilterFields, draft: Filter): Filter | undefined {
  const sound = filterOf(
    groupsOf(draft).map((group) => group.filter((condition) => isSound(fields, condition))),
  );
  return sound.all.length > 0 ? sound : undefined;
}

/** The one editor of the filter language. */
export function FilterEditor({ fields, offered, likeliest, value, onChange }: Props) {
  const t = useTexts(texts);
  const groups = groupsOf(value);
  const [added, setAdded] = useState<Condition>();
  /** The group that the next condition joins, as an alternative. */
  const [joining, setJoining] = useState<number>();

  function add(field: string) {
    const definition = fields[field] ?? TEXT;
    const condition = newCondition(field, definition, operatorsOf(definition)[0]);
    const group = joining === undefined ? undefined : groups[joining];
    onChange(
      filterOf(group ? groups.with(joining as number, [...group, condition]) : [...groups, [condition]]),
    );
    setAdded(condition);
    setJoining(undefined);
  }

  const replace = (place: number, group: Condition[]) => onChange(filterOf(groups.with(place, group)));

  const addable = Object.entries(offered).flatMap(([field, { label, isHidden }]) =>
    isHidden ? [] : { value: field, label },
  );
  const withButton =
    likeliest?.flatMap((field) => addable.find((each) => each.value === field) ?? []) ??
    addable.slice(0, MOST_BUTTONS);
  const listed = addable.filter((field) => !withButton.includes(field));
  const picker = (label: string) =>
    conditionsIn(value).length < MOST_CONDITIONS && (
      <Stack
        role="group"
        aria-label={label}
        direction="row"
        sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}
      >
        <Typography color="textSecondary">{label}</Typography>
        {withButton.map((field) => (
          <Button key={field.value} size="small" onClick={() => add(field.value)} sx={{ maxWidth: '100%' }}>
            {field.label}
          </Button>
        ))}
        {listed.length > 0 && (
          <Select
            input={{ inputProps: { 'aria-label': t('more') }, sx: { width: 160 } }}
            value={null}
            options={[{ value: null, label: t('more') }, ...listed]}
            onChange={(field) => field && add(String(field))}
          />
        )}
      </Stack>
    );

  return (
    <Stack sx={{ gap: 2, minWidth: 0 }}>
      {groups.map((group, place) => (
        <Stack
          key={place}
          sx={{ gap: 2, ...(group.length > 1 && { pl: 2, borderLeft: 2, borderColor: 'divider' }) }}
        >
          {group.map((condition, index) => (
            <ConditionRow
              key={`${index} ${condition.field}`}
              condition={condition}
              definition={fields[condition.field] ?? TEXT}
              offered={offered[condition.field] ?? { label: condition.field }}
              isAlternative={index > 0}
              isNew={condition === added}
              onChange={(changed) => replace(place, group.with(index, changed))}
              onRemove={() => replace(place, group.toSpliced(index, 1))}
              onOr={() => setJoining(joining === place ? undefined : place)}
            />
          ))}
          {joining === place && picker(t('or'))}
        </Stack>
      ))}
      {(joining === undefined || joining >= groups.length) && picker(t(groups.length > 0 ? 'and' : 'add'))}
    </Stack>
  );
}
