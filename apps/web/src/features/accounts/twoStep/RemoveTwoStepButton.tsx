import { api, users, type User } from '@balcao/contracts';
import { Button } from '@mui/material';
import { ShieldOff } from 'lucide-react';
import { useState } from 'react';
import { call, replaceRow } from '../../../client/index.ts';
import { ConfirmDialog, toast, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** For an admin whose colleague has lost both the phone and the recovery codes. */
export default function RemoveTwoStepButton({ user: { id, name } }: { user: User }) {
  const t = useTexts(texts);
  const [state, setState] = useState<'asking' | 'removed'>();

  async function remove() {
    replaceRow(users, await call(api.users.removeTwoStep, { params: { id } }));
    toast(t('removed'));
    setState('removed');
  }

  if (state === 'removed') return null;
  return (
    <>
      <Button startIcon={<ShieldOff />} onClick={() => setState('asking')} sx={{ justifySelf: 'start' }}>
        {t('remove')}
      </Button>
      {state === 'asking' && (
        <ConfirmDialog
          title={t('remove')}
          text={t('removeWarning', { name })}
          confirmLabel={t('turnOff')}
          onConfirm={remove}
          onClose={() => setState((present) => (present === 'asking' ? undefined : present))}
        />
      )}
    </>
  );
}
