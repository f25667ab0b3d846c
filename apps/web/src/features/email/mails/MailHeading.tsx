import type { Message } from '@balcao/contracts';
import { Stack, Typography } from '@mui/material';
import { Notice, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** Who wrote a mail and who else got it, and what to know before trusting or answering it. */
export default function MailHeading({ message: { details } }: { message: Message }) {
  const t = useTexts(texts);
  const { mail, cc } = details;
  const isFromPerson = mail && !mail.isReturnedCopy;
  const sender = isFromPerson && [
    mail.replyTo ? t('through', { address: mail.replyTo, from: mail.from }) : mail.from,
    mail.sender === 'unchecked' && t('unchecked'),
  ];
  const lines = [
    sender && sender.filter(Boolean).join(' · '),
    cc && `Cc: ${cc.join(', ')}`,
    mail?.isAutomatic ? t('isAutomatic') : mail?.isLate && t('isLate'),
  ];
  return (
    <Stack sx={{ gap: 1.5, mb: 1.5 }}>
      <Typography variant="caption" component="div" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {lines.map((line) => line && <div key={line}>{line}</div>)}
      </Typography>
      {mail?.sender === 'failed' && <Notice tone="warning">{t('failed')}</Notice>}
      {mail?.isReturnedCopy && <Notice tone="warning">{t('returnedCopy')}</Notice>}
      {mail?.setAside && <Notice tone="warning">{t(mail.setAside)}</Notice>}
      {mail?.omittedFiles && (
        <Notice tone="warning">{t('omittedFiles', { count: mail.omittedFiles })}</Notice>
      )}
    </Stack>
  );
}
