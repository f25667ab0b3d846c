import { api, type FullContact } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Ban } from 'lucide-react';
import { useState } from 'react';
import { call } from '../../../../client/index.ts';
import { ConfirmDialog, toastError, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { useContactName } from '../useContactName.ts';
import { cacheContact } from '../useFullContact.ts';

export function BlockButton({ contact }: { contact: FullContact }) {
  const t = useTexts(texts);
  const nameOf = useContactName();
  const [isAsking, setAsking] = useState(false);
  const change = async (verb: 'block' | 'unblock') =>
    cacheContact({ ...contact, ...(await call(api.blocking[verb], { params: { id: contact.id } })) });
  const unblock = useMutation({ mutationFn: () => change('unblock'), onError: toastError });
  return (
    <>
      <Button
        startIcon={<Ban />}
        loading={unblock.isPending}
        onClick={() => (contact.isBlocked ? unblock.mutate() : setAsking(true))}
      >
        {t(contact.isBlocked ? 'unblock' : 'block')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('blockNamed', { name: nameOf(contact) })}
          text={t('blockWarning')}
          confirmLabel={t('block')}
          onConfirm={() => change('block')}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
