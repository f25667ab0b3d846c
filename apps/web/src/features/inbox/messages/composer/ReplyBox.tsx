import { unknownVariableIn, type Ticket } from '@balcao/contracts';
import { Box, Button, Stack, useMediaQuery } from '@mui/material';
import { Mic, SendHorizontal, X } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, useState, type ClipboardEvent, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { ActionIcon, Notice, sharedTexts, touch, useTexts } from '../../../../ui/index.ts';
import { useContactFields } from '../../../contacts/fields/index.ts';
import { Quote } from '../bubble/Quote.tsx';
import { DropZone } from './DropZone.tsx';
import { Frame, Toolbar } from './Frame.tsx';
import { ModeSwitch } from './ModeSwitch.tsx';
import { QuickMessageList } from './QuickMessageList.tsx';
import { ReplyTools } from './ReplyTools.tsx';
import { insertAtCaret, TextBox } from './TextBox.tsx';
import { texts } from './texts.ts';
import { useCommand } from './useCommand.tsx';
import { useQuickMessages } from './useQuickMessages.ts';
import { useReply } from './useReply.ts';

const AttachmentTray = lazy(() => import('./AttachmentTray.tsx'));
const Recipients = lazy(() => import('./Recipients.tsx'));
const Recorder = lazy(() => import('../recorder/Recorder.tsx'));

export function ReplyBox({ ticket, wasAskedFor }: { ticket: Ticket; wasAskedFor: boolean }) {
  const ticketId = ticket.id;
  const isLetter = Boolean(ticket.recipient);
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const reply = useReply(ticket, isLetter);
  const { text, quoted, attachments, problems } = reply;
  const { data: fields = [] } = useContactFields();
  const unknown = unknownVariableIn(
    text,
    fields.map(({ key }) => key),
  );
  const command = useCommand(ticketId, text, reply.write);
  const quick = useQuickMessages(text, reply.fillWith);
  // A quick message may have a command's name.
  const isOffering = quick.isOpen && (!command || quick.options.length > 0);
  const input = useRef<HTMLTextAreaElement>(null);
  const [isRecording, setIsRecording] = useState(false);
  const onTouchScreen = useMediaQuery(touch, { noSsr: true });
  const focus = () => input.current?.focus();

  const firstQuoted = useRef(quoted);
  useEffect(() => {
    if (quoted && quoted !== firstQuoted.current) input.current?.focus();
  }, [quoted]);

  function send() {
    if (command) return command.open();
    reply.send();
    focus();
  }

  function attach(files: File[]) {
    attachments.add(files);
    focus();
  }

  function attachPasted(event: ClipboardEvent) {
    const { files, types } = event.clipboardData;
    // Office programs copy a picture of the text along with it.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    attach([...files]);
  }

  function endRecording(problem?: string) {
    flushSync(() => setIsRecording(false));
    reply.reportTyping(null);
    attachments.change({ refusals: problem ? [problem] : [] });
    if (!onTouchScreen) focus();
  }

  function handleKey(event: KeyboardEvent) {
    if (isOffering) quick.onKeyDown(event);
    if (event.key !== 'Escape' || event.defaultPrevented || !quoted) return;
    event.stopPropagation();
    reply.stopQuoting();
  }

  const dismiss = attachments.refusals.length > 0 && (
    <ActionIcon
      label={shared('close')}
      icon={X}
      onClick={() => attachments.change({ refusals: [] })}
      sx={{ my: -1.5 }}
    />
  );
  return (
    <>
      {problems.length > 0 && (
        <Notice tone="error" action={dismiss}>
          {problems.join(' ')}
        </Notice>
      )}
      {unknown && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onClick={send}>
              {t('sendAsTyped')}
            </Button>
          }
        >
          {t('unknownVariable', { name: unknown })}
        </Notice>
      )}
      {command?.view}
      <Frame>
        {isOffering && <QuickMessageList {...quick} />}
        <Suspense>
          {reply.cc && <Recipients ticket={ticket} cc={reply.cc} onChoose={reply.chooseCc} />}
        </Suspense>
        {quoted && (
          <Stack direction="row" sx={{ alignItems: 'center', gap: 1, p: 1.5, pl: 3, pb: 0 }}>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Quote quoted={quoted} />
            </Box>
            <ActionIcon label={t('stopQuoting')} icon={X} onClick={reply.stopQuoting} />
          </Stack>
        )}
        <Suspense>
          {attachments.files.length > 0 && <AttachmentTray attachments={attachments} isLetter={isLetter} />}
        </Suspense>
        <Box sx={{ position: 'relative' }}>
          <div style={{ visibility: isRecording ? 'hidden' : undefined }}>
            <TextBox
              input={input}
              attributes={{
                'aria-label': t('replyLabel'),
                ...((isOffering || !command) && quick.attributes),
              }}
              wasAskedFor={wasAskedFor}
              placeholder={t(
                isLetter && !onTouchScreen
                  ? 'letterHint'
                  : attachments.files.length > 0
                    ? 'captionHint'
                    : 'replyHint',
              )}
              value={text}
              onChange={reply.write}
              onKeyDown={handleKey}
              onPaste={attachPasted}
              hasParagraphs={isLetter && !command}
              onEnter={unknown ? focus : send}
            />
            <Toolbar>
              <ModeSwitch ticketId={ticketId} mode="reply" />
              <ReplyTools
                ticketId={ticketId}
                onAttach={attach}
                onInsert={(words) => input.current && reply.write(insertAtCaret(input.current, words))}
                onLocation={(location) => reply.sendPart({ location })}
                onDone={focus}
              />
              <ActionIcon label={t('record')} icon={Mic} onClick={() => setIsRecording(true)} />
              <Button
                variant="contained"
                aria-label={t('send')}
                disabled={!reply.canSend || Boolean(unknown)}
                loading={reply.isFetchingFile}
                onClick={send}
                sx={{ ml: 1, px: 2, [touch]: { ml: 0, width: 44 } }}
              >
                <SendHorizontal />
              </Button>
            </Toolbar>
          </div>
          <Suspense>
            {isRecording && (
              <Recorder
                onRecording={() => reply.reportTyping('recording')}
                onSend={reply.sendPart}
                onEnd={endRecording}
                onCutOff={(file) => attachments.add([file])}
              />
            )}
          </Suspense>
        </Box>
      </Frame>
      <DropZone onDrop={attach} />
    </>
  );
}
