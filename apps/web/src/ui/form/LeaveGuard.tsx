import { useEffect, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { navigate } from '../../client/index.ts';
import { ConfirmDialog } from '../ConfirmDialog.tsx';
import { useTexts, type Texts } from '../useTexts.ts';

const texts = {
  title: { pt: 'Sair sem salvar?', en: 'Leave without saving?', es: '¿Salir sin guardar?' },
  text: {
    pt: 'As alterações serão perdidas.',
    en: 'Your changes will be lost.',
    es: 'Se perderán los cambios.',
  },
  leave: { pt: 'Sair sem salvar', en: 'Leave without saving', es: 'Salir sin guardar' },
} satisfies Texts;

export function LeaveQuestion({ onLeave, onStay }: { onLeave: () => void; onStay: () => void }) {
  const t = useTexts(texts);
  return (
    <ConfirmDialog
      title={t('title')}
      text={t('text')}
      confirmLabel={t('leave')}
      onConfirm={() => Promise.resolve(onLeave())}
      onClose={onStay}
    />
  );
}

/** Inside a form that fills a page: asks before a link or a reload drops its changes. */
export function LeaveGuard() {
  const { isDirty } = useFormState();
  const [destination, setDestination] = useState<string>();

  useEffect(() => {
    if (!isDirty) return undefined;
    function hold(event: MouseEvent) {
      const link = (event.target as Element).closest<HTMLAnchorElement>(
        'a[href^="/"]:not([target], [download])',
      );
      if (!link || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      setDestination(link.pathname + link.search);
    }
    const listening = new AbortController();
    addEventListener('click', hold, { capture: true, signal: listening.signal });
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, [isDirty]);

  return (
    destination && (
      <LeaveQuestion onLeave={() => navigate(destination)} onStay={() => setDestination(undefined)} />
    )
  );
}
