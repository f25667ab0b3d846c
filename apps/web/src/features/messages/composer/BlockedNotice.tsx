import { api, describeForeseen } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, useLanguage } from '../../../client/index.ts';
import { Notice, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function BlockedNotice({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { mutate, isPending } = useMutation({
    mutationFn: () => call(api.blocking.unblock, { params: { id: contactId } }),
    onError: toastError,
  });
  return (
    <Notice
      tone="warning"
      action={
        <Button loading={isPending} onClick={() => mutate()}>
          {t('unblock')}
        </Button>
      }
    >
      {describeForeseen('ERR_CONTACT_BLOCKED', language)}
    </Notice>
  );
}
