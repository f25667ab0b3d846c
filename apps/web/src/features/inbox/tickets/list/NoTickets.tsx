import { can, connections } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Inbox, SearchX, Smartphone } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useResourceList, useUser } from '../../../../client/index.ts';
import { EmptyState, sharedTexts, useTexts } from '../../../../ui/index.ts';
import { type ListView } from '../cache/listRules.ts';
import { texts } from '../texts.ts';

export function NoTickets({ view, onClearFilter }: { view: ListView; onClearFilter: () => void }) {
  const t = useTexts(texts);
  const { rows: numbers } = useResourceList(connections);
  const mayConnect = can(useUser(), 'connections.manage');
  const shared = useTexts(sharedTexts);
  const { searchParam: search, status = 'snoozed' } = view;
  if (search || view.filter) {
    return (
      <EmptyState
        icon={<SearchX />}
        title={search ? shared('noMatch', { search }) : t('noMatch')}
        action={view.filter && <Button onClick={onClearFilter}>{t('clearFilters')}</Button>}
      />
    );
  }
  if (numbers?.length === 0) {
    const connect = mayConnect && (
      <Button variant="contained" component={Link} to="/connections">
        {t('goToConnections')}
      </Button>
    );
    return (
      <EmptyState
        icon={<Smartphone />}
        title={t('connectFirst')}
        text={t('connectFirstText')}
        action={connect}
      />
    );
  }
  return <EmptyState icon={<Inbox />} title={t(`${status}Empty`)} text={t(`${status}EmptyText`)} />;
}
