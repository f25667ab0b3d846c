import { Button } from '@mui/material';
import { Compass, Lock } from 'lucide-react';
import { Link } from 'react-router-dom';
import { EmptyState, PageTitle, useTexts } from '../ui/index.ts';
import { texts } from './texts.ts';

export function DeadEnd({ reason }: { reason: 'notFound' | 'forbidden' }) {
  const t = useTexts(texts);
  return (
    <>
      <PageTitle>{t(reason)}</PageTitle>
      <EmptyState
        icon={reason === 'notFound' ? <Compass /> : <Lock />}
        title={t(reason)}
        text={t(`${reason}Text`)}
        action={
          <Button component={Link} to="/tickets">
            {t('goToTickets')}
          </Button>
        }
      />
    </>
  );
}
