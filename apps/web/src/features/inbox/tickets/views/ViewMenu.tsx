import { seesColleagues } from '@balcao/contracts';
import { Divider, Menu, MenuItem, Typography } from '@mui/material';
import { useUser } from '../../../../client/index.ts';
import { Pill, useTexts, type Action } from '../../../../ui/index.ts';
import { useSavedViews } from '../directory.ts';
import { choose, unfiltered, type Choices } from '../list/listChoices.ts';
import { Check } from '../row/rowLayout.ts';
import { texts as ticketTexts } from '../texts.ts';
import { texts } from './texts.ts';

interface Props {
  anchor: HTMLElement;
  choices: Choices;
  selecting: Action;
  onClose: () => void;
}

export default function ViewMenu({ anchor, choices, selecting, onClose }: Props) {
  const t = useTexts(texts);
  const list = useTexts(ticketTexts);
  const user = useUser();
  const { data: views, error } = useSavedViews();

  const item = (
    key: string | number,
    name: string,
    isChosen: boolean,
    changes: Partial<Choices>,
    isShared = false,
  ) => (
    <MenuItem key={key} role="menuitemradio" aria-checked={isChosen} onClick={() => choose(changes)}>
      <Check style={{ opacity: Number(isChosen) }} />
      <Typography component="span" noWrap>
        {name}
      </Typography>
      {isShared && <Pill sx={{ ml: 'auto' }}>{t('shared')}</Pill>}
    </MenuItem>
  );
  const isSaved = views?.some(({ id }) => id === choices.viewId);
  const builtIn = (showAll: boolean) =>
    item(
      String(showAll),
      list(showAll ? 'allTickets' : 'myTickets'),
      !isSaved && choices.showAll === showAll,
      { ...unfiltered, showAll, sort: 'recent' },
    );

  return (
    <Menu
      open
      anchorEl={anchor}
      onClose={onClose}
      onClick={onClose}
      slotProps={{ list: { sx: { minWidth: 220, maxWidth: 320 } } }}
    >
      {builtIn(false)}
      {seesColleagues(user) && builtIn(true)}
      {views?.map(({ id, name, filter, sort, isShared }) =>
        item(
          id,
          name,
          id === choices.viewId,
          {
            viewId: id,
            filter: filter.all.length > 0 ? filter : undefined,
            sort,
            showAll: seesColleagues(user),
          },
          isShared,
        ),
      )}
      {!views?.length && (
        <MenuItem
          disabled
          sx={{ whiteSpace: 'normal', '&.Mui-disabled': { opacity: 1, color: 'text.secondary' } }}
        >
          {error?.message ?? t('howTo')}
        </MenuItem>
      )}
      <Divider />
      <MenuItem onClick={selecting.run}>
        <selecting.icon /> {selecting.label}
      </MenuItem>
    </Menu>
  );
}
