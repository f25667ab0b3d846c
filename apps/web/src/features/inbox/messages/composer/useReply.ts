import { describeClientError, type QuickMessage, type Ticket } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { useLanguage, useStore, useUser } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { useReportTyping } from '../../typing/index.ts';
import { changeDraft, useDraftStore } from '../drafts.ts';
import { sendReply, sendTogether } from '../outbox/outbox.ts';
import { kindOfFile, type Reply } from '../outbox/unsent.ts';
import { signatureOf, signatureOn } from '../signature.ts';
import { texts } from './texts.ts';
import { useAttachments } from './useAttachments.ts';
import { useLimits } from './useLimits.ts';
import { fileOf } from './useQuickMessages.ts';

/** The reply being written in a ticket: its text, quote and files, and the ways to send it. A letter's parts leave as one. */
export function useReply(ticket: Ticket, isLetter: boolean) {
  const ticketId = ticket.id;
  const t = useTexts(texts);
  const language = useLanguage();
  const me = useUser();
  const draft = useDraftStore(ticketId);
  const { reply: text, quoted, cc: chosen } = useStore(draft);
  const cc = isLetter ? ticket.cc.filter((address) => chosen?.includes(address) ?? true) : undefined;
  const attachments = useAttachments(ticket);
  const reportTyping = useReportTyping(ticketId);
  const limit = useLimits().messageLength;
  const signature = useStore(signatureOn) ? signatureOf(me) : '';

  const fetching = useMutation({
    mutationFn: fileOf,
    onSuccess: (file, { id }) => attachments.addFromQuickMessage(id, file),
    onError: (_error, { mediaName }) =>
      attachments.change({ refusals: [t('attachmentFailed', { name: mediaName ?? '' })] }),
  });

  const { files, asDocument } = attachments;
  const body = text.trim() && signature + text.trim();
  const tooLong = body.length > limit;
  const canSend = (body !== '' || files.length > 0) && !tooLong && !fetching.isPending;

  /** The quote goes with whatever leaves first. */
  function sendPart(part: Reply) {
    sendReply(ticketId, me, { ...part, cc, quoted: draft.get().quoted });
    changeDraft(draft, { quoted: null });
    reportTyping(null);
  }

  function send() {
    if (!canSend) return;
    const isCaption = files[0] && (isLetter || kindOfFile(files[0], asDocument) !== 'audio');
    if (body && !isCaption) sendPart({ body });
    const parts = files.map((file, index) => ({
      file,
      asDocument,
      body: isCaption && index === 0 ? body : '',
    }));
    if (isLetter && parts.length > 1)
      sendTogether(
        ticketId,
        me,
        parts.map((part, index) => (index === 0 ? { ...part, cc, quoted } : part)),
      );
    else parts.forEach(sendPart);
    changeDraft(draft, { reply: '', quoted: null, cc: undefined });
    attachments.clear();
  }

  function write(reply: string) {
    changeDraft(draft, { reply, cc: reply ? (chosen ?? cc) : undefined });
    if (!reply) attachments.followQuickMessage();
    reportTyping(reply ? 'typing' : null);
  }

  return {
    text,
    quoted,
    cc,
    attachments,
    canSend,
    isFetchingFile: fetching.isPending,
    problems: tooLong
      ? [describeClientError('ERR_MESSAGE_TOO_LONG', language, { limit })]
      : attachments.refusals,
    write,
    send,
    sendPart,
    reportTyping,
    chooseCc: (addresses: string[]) => changeDraft(draft, { cc: addresses }),
    stopQuoting: () => changeDraft(draft, { quoted: null }),
    fillWith(quick: QuickMessage) {
      write(quick.message);
      attachments.followQuickMessage(quick.id);
      if (quick.mediaPath) fetching.mutate(quick);
    },
  };
}
