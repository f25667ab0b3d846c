import { CopyCheck, List, Search, X } from 'lucide-react';
import { memo, useEffect, useMemo, useRef } from 'react';
import { useStore, useUser } from '../../../../client/index.ts';
import { EmptyState, useActions, useTexts, type Action } from '../../../../ui/index.ts';
import { useAcceptNext } from '../actions/useAcceptNext.ts';
import { endSelection, selection } from '../bulk/selection.ts';
import { useTicketCounts } from '../cache/counts.ts';
import { texts } from '../texts.ts';
import { choose, listTabs, unfiltered, useChoices, viewOf } from './listChoices.ts';
import { ListToolbar } from './ListToolbar.tsx';
import { SearchField } from './SearchField.tsx';
import { StatusTabs } from './StatusTabs.tsx';
import { TicketList } from './TicketList.tsx';

export const TicketsPanel = memo(function TicketsPanel() {
  const t = useTexts(texts);
  const user = useUser();
  const choices = useChoices(user);
  const { tab, showAll, filter } = choices;
  const view = useMemo(() => viewOf(choices, user.id), [choices, user.id]);
  const counts = useTicketCounts({ showAll, filter });
  const searchInput = useRef<HTMLInputElement>(null);

  useEffect(() => endSelection, [tab]);

  function search() {
    choose({ tab: 'search' });
    searchInput.current?.select();
  }
  const selecting: Action = useStore(selection)
    ? { id: 'cancel', label: t('cancelSelection'), icon: X, group: 'inbox', run: endSelection }
    : {
        id: 'select',
        label: t('selectMany'),
        icon: CopyCheck,
        group: 'inbox',
        run: () => selection.set(new Set()),
      };
  useActions([
    useAcceptNext(choices),
    ...listTabs.map((name): Action =>
      name === 'search'
        ? { id: name, label: t('searchTickets'), icon: Search, group: 'inbox', run: search }
        : {
            id: name,
            label: t('show', { list: t(name) }),
            icon: List,
            group: 'inbox',
            run: () => choose({ tab: name }),
          },
    ),
    selecting,
  ]);

  return (
    <>
      <ListToolbar choices={choices} selecting={selecting} />
      <StatusTabs tab={tab} counts={counts} />
      {tab === 'search' && <SearchField initial={choices.search} inputRef={searchInput} />}
      {tab === 'search' && !view.searchParam && !filter ? (
        <EmptyState icon={<Search />} title={t('searchEmpty')} text={t('searchEmptyText')} />
      ) : (
        <TicketList
          key={JSON.stringify(view)}
          label={t(tab)}
          view={view}
          onClearFilter={() => choose(unfiltered)}
        />
      )}
    </>
  );
});
