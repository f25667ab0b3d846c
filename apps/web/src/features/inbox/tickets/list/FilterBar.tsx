import { can } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { ArrowDownWideNarrow, Check } from 'lucide-react';
import { useUser } from '../../../../client/index.ts';
import { hairline, useTexts } from '../../../../ui/index.ts';
import { useAllTags, useAllUsers } from '../directory.ts';
import { texts } from '../texts.ts';
import { ChoiceMenu } from './ChoiceMenu.tsx';
import type { Choices } from './listChoices.ts';

interface Props {
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
}

export function FilterBar({ choices, onChange }: Props) {
  const t = useTexts(texts);
  const user = useUser();
  const tags = useAllTags();
  const byWait = choices.sort === 'longestWait';
  return (
    <Stack direction="row" sx={{ alignItems: 'center', px: 2, py: 1, borderBottom: hairline }}>
      <ChoiceMenu
        offered={tags.data}
        error={tags.error}
        chosen={choices.tags}
        labels={{
          idle: t('tags'),
          none: t('anyTag'),
          several: t('someTags', { count: choices.tags.length }),
        }}
        onChange={(ids) => onChange({ tags: ids })}
      />
      {can(user, 'tickets:filterByUser') && <UserFilter choices={choices} onChange={onChange} />}
      <Button
        variant="text"
        color={byWait ? 'primary' : 'inherit'}
        aria-pressed={byWait}
        disabled={choices.tab === 'closed'}
        startIcon={byWait ? <Check /> : <ArrowDownWideNarrow />}
        onClick={() => onChange({ sort: byWait ? 'recent' : 'longestWait' })}
        sx={{ ml: 'auto', px: 2 }}
      >
        {t('longestWait')}
      </Button>
    </Stack>
  );
}

function UserFilter({ choices: { users: chosen }, onChange }: Props) {
  const t = useTexts(texts);
  const users = useAllUsers();
  return (
    <ChoiceMenu
      offered={users.data}
      error={users.error}
      chosen={chosen}
      labels={{ idle: t('users'), none: t('anyUser'), several: t('someUsers', { count: chosen.length }) }}
      onChange={(ids) => onChange({ users: ids })}
    />
  );
}
