import { connections } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Inbox, SearchX, Smartphone } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useResourceList } from '../../../client/index.ts';
import { EmptyState, useTexts } from '../../../ui/index.ts';
import type { ListView } from '../cache/listRules.ts';
import { texts } from '../texts.ts';

export function NoTickets({
  view: { status, queueIds },
  onClearFilter,
}: {
  view: ListView;
  onClearFilter: () => void;
}) {
  const t = useTexts(texts);
  const { rows: numbers } = useResourceList(connections);
  if (queueIds.length > 0) {
    return (
      <EmptyState
        icon={<SearchX />}
        title={t('noMatch')}
        action={<Button onClick={onClearFilter}>{t('clearFilters')}</Button>}
      />
    );
  }
  if (numbers?.length === 0) {
    const connect = (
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
