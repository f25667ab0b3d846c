import { Button } from '@mui/material';
import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { EmptyState, useTexts } from '../ui/index.ts';
import { texts } from './texts.ts';

/** Keeps a fault in one screen from blanking the rest. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render() {
    return this.state.failed ? <Crash /> : this.props.children;
  }
}

/** The usual cause is a screen's script that an update has replaced, which only a reload fetches. */
function Crash() {
  const t = useTexts(texts);
  return (
    <EmptyState
      role="alert"
      icon={<CircleAlert />}
      title={t('crashed')}
      text={t('crashedText')}
      action={<Button onClick={() => location.reload()}>{t('reloadPage')}</Button>}
    />
  );
}
