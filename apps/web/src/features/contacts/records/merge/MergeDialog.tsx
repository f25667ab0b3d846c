import { api, contacts, type Contact } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { ArrowLeftRight } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource } from '../../../../client/index.ts';
import { ActionIcon, Modal, Notice, phone, sharedTexts, toast, useTexts } from '../../../../ui/index.ts';
import ContactPicker from '../ContactPicker.tsx';
import { cacheContact, useFullContact } from '../useFullContact.ts';
import { MergePreview } from './MergePreview.tsx';
import { Suggestions } from './Suggestions.tsx';
import { texts } from './texts.ts';

type Pair = Record<'kept' | 'absorbed', Contact | null>;

const mergeableWith = (other: Contact | null) => (contact: Contact) =>
  contact.id !== other?.id && !contact.isGroup && !contact.isBlocked;

export default function MergeDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const [{ kept, absorbed }, setPair] = useState<Pair>({ kept: null, absorbed: null });
  const isRefused = [useFullContact(kept?.id), useFullContact(absorbed?.id)].some(
    ({ data }) => data?.hasHiddenTickets,
  );
  const merging = useMutation({
    mutationFn: ({ id, absorbedId }: { id: number; absorbedId: number }) =>
      call(api.contacts.merge, { params: { id }, body: { absorbedId } }),
    async onSuccess(merged) {
      cacheContact(merged);
      await refetchResource(contacts);
      toast(t('merged'));
      onClose();
    },
  });

  function choose(pair: Pair) {
    merging.reset();
    setPair(pair);
  }

  return (
    <Modal title={t('title')} width={720} onClose={onClose} ignoreBackdrop>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: 'minmax(0, 1fr) auto minmax(0, 1fr)',
            alignItems: 'end',
            gap: 2,
            [phone]: { gridTemplateColumns: 'minmax(0, 1fr) auto' },
          }}
        >
          <ContactPicker
            label={t('kept')}
            value={kept}
            only={mergeableWith(absorbed)}
            onChange={(contact) => choose({ kept: contact, absorbed })}
          />
          <ActionIcon
            label={t('swap')}
            icon={ArrowLeftRight}
            onClick={() => choose({ kept: absorbed, absorbed: kept })}
          />
          <ContactPicker
            label={t('absorbed')}
            value={absorbed}
            only={mergeableWith(kept)}
            onChange={(contact) => choose({ kept, absorbed: contact })}
          />
        </Box>
        {kept && absorbed ? (
          <MergePreview keptId={kept.id} absorbedId={absorbed.id} />
        ) : (
          <Suggestions onChoose={choose} />
        )}
      </DialogContent>
      {merging.error && (
        <Box sx={{ px: 5, pb: 3 }}>
          <Notice tone="error">{merging.error.message}</Notice>
        </Box>
      )}
      <DialogActions>
        <Button onClick={onClose}>{shared('cancel')}</Button>
        <Button
          variant="contained"
          disabled={!kept || !absorbed || isRefused}
          loading={merging.isPending}
          onClick={() => kept && absorbed && merging.mutate({ id: kept.id, absorbedId: absorbed.id })}
        >
          {t('merge')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
