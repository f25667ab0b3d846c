import { api, rules, type Rule } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call, replaceRow } from '../../../client/index.ts';
import {
  CodeBlock,
  ConfirmDialog,
  Modal,
  Notice,
  sharedTexts,
  toastError,
  useTexts,
} from '../../../ui/index.ts';
import { callTexts } from './callTexts.ts';

const FIELDS_SHOWN = 20;

export function Address({ hookPath, receivedFields }: Pick<Rule, 'hookPath' | 'receivedFields'>) {
  const t = useTexts(callTexts);
  const fields =
    receivedFields.slice(0, FIELDS_SHOWN).join(', ') + (receivedFields.length > FIELDS_SHOWN ? '…' : '');
  return (
    <>
      <CodeBlock name={t('address')}>{window.location.origin + hookPath}</CodeBlock>
      <Typography variant="caption" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {t('addressHint')} {fields ? t('received', { fields }) : t('nothingYet')}
      </Typography>
    </>
  );
}

/** Such a rule has no past to rehearse, so it is turned on from here. */
export function AddressDialog({ rule, onClose }: { rule: Rule; onClose: () => void }) {
  const [t, shared] = [useTexts(callTexts), useTexts(sharedTexts)];
  const [isRenewing, setRenewing] = useState(false);
  const params = { id: rule.id };
  const turningOn = useMutation({
    mutationFn: async () => replaceRow(rules, await call(api.rules.update, { params, body: { isOn: true } })),
    onSuccess: onClose,
    onError: toastError,
  });
  const form = `<form method="post" action="${window.location.origin}${rule.hookPath}">
  <input name="nome" placeholder="${t('formName')}" required>
  <input name="telefone" type="tel" placeholder="WhatsApp" required>
  <button>${t('send')}</button>
</form>`;

  return (
    <Modal title={t('addressOf', { name: rule.name })} width={680} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gap: 3 }}>
        {!rule.isOn && <Notice tone="warning">{t('isOff')}</Notice>}
        <Address {...rule} />
        <Typography>{t('ownForm')}</Typography>
        <CodeBlock name="HTML">{form}</CodeBlock>
      </DialogContent>
      <DialogActions>
        <Button onClick={() => setRenewing(true)} sx={{ mr: 'auto' }}>
          {t('renew')}
        </Button>
        <Button onClick={onClose}>{shared('close')}</Button>
        {!rule.isOn && (
          <Button variant="contained" loading={turningOn.isPending} onClick={() => turningOn.mutate()}>
            {t('turnOn')}
          </Button>
        )}
      </DialogActions>
      {isRenewing && (
        <ConfirmDialog
          title={t('renew')}
          text={t('renewWarning')}
          confirmLabel={t('renew')}
          onConfirm={async () => replaceRow(rules, await call(api.rules.renewHook, { params }))}
          onClose={() => setRenewing(false)}
        />
      )}
    </Modal>
  );
}
