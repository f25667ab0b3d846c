import { api, describeClientError } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, useLanguage } from '../../../../client/index.ts';
import { Notice, toastError, useTexts } from '../../../../ui/index.ts';
import { useFullContact } from '../../../contacts/records/index.ts';
import { texts } from './texts.ts';

export function BlockedNotice({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const mayUnblock = useFullContact(contactId).data?.hasHiddenTickets === false;
  const { mutate, isPending } = useMutation({
    mutationFn: () => call(api.blocking.unblock, { params: { id: contactId } }),
    onError: toastError,
  });
  return (
    <Notice
      tone="warning"
      action={
        mayUnblock && (
          <Button loading={isPending} onClick={() => mutate()}>
            {t('unblock')}
          </Button>
        )
      }
    >
      {describeClientError('ERR_CONTACT_BLOCKED', language)}
    </Notice>
  );
}
