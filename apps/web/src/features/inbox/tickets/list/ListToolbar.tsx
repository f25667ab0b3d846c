import { can } from '@balcao/contracts';
import { Box, FormControlLabel, Stack, Switch } from '@mui/material';
import { SlidersHorizontal } from 'lucide-react';
import { useUser } from '../../../../client/index.ts';
import { ActionButton, ActionIcon, hairline, HEADER_HEIGHT, useTexts } from '../../../../ui/index.ts';
import { useNewTicketAction } from '../actions/useNewTicketAction.ts';
import { useOwnQueues } from '../directory.ts';
import { texts } from '../texts.ts';
import { ChoiceMenu } from './ChoiceMenu.tsx';
import type { Choices } from './listChoices.ts';

interface Props {
  choices: Choices;
  filtersShown: boolean;
  onChange: (changes: Partial<Choices>) => void;
  onToggleFilters: () => void;
}

export function ListToolbar({ choices, filtersShown, onChange, onToggleFilters }: Props) {
  const t = useTexts(texts);
  const user = useUser();
  const { queueIds, showAll, tags, users, sort } = choices;
  const filtering = tags.length + users.length > 0 || sort !== 'recent';
  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', height: HEADER_HEIGHT, flexShrink: 0, px: 2, borderBottom: hairline }}
    >
      <ChoiceMenu
        offered={useOwnQueues()}
        chosen={queueIds}
        labels={{
          idle: t('allQueues'),
          none: t('allQueues'),
          several: t('someQueues', { count: queueIds.length }),
        }}
        onChange={(ids) => onChange({ queueIds: ids })}
      />
      <Box sx={{ flex: 1 }} />
      {can(user, 'tickets:showAll') && (
        <FormControlLabel
          label={t('showAll')}
          labelPlacement="start"
          title={t('showAllHint')}
          sx={{ gap: 1, ml: 1, mr: 2, height: '100%', color: 'text.secondary' }}
          control={
            <Switch checked={showAll} onChange={(_event, checked) => onChange({ showAll: checked })} />
          }
        />
      )}
      <ActionIcon
        label={t('filters')}
        icon={SlidersHorizontal}
        aria-expanded={filtersShown}
        disabled={choices.tab === 'search'}
        color={filtering ? 'primary' : 'default'}
        onClick={onToggleFilters}
        sx={{ bgcolor: filtering ? 'action.selected' : undefined }}
      />
      <ActionButton action={useNewTicketAction()} color="primary" />
    </Stack>
  );
}
