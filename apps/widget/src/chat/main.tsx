import { render } from 'preact';
import { Chat } from './Chat.tsx';
import { catchUp, giveUp, reportUnread } from './conversation.ts';
import { resumeOutbox } from './outbox.ts';
import { listenToPage, tellPage } from './page.ts';
import { startSession } from './session.ts';
import { change, state } from './state.ts';
import './chat.css';

listenToPage((message) => {
  if (message.type === 'view') {
    const isOpening = message.isOpen && !state.isOpen;
    change({ isOpen: message.isOpen, page: message.page });
    if (isOpening) onReturn();
    return;
  }
  document.documentElement.lang = message.language;
  change({ language: message.language });
  render(<Chat />, document.body);
  startSession(message).then(catchUp).then(resumeOutbox).catch(giveUp);
});

/** A phone freezes a page that is out of sight, and another tab may have written meanwhile. */
function onReturn(): void {
  if (document.hidden || !state.messages) return;
  reportUnread();
  catchUp().catch(giveUp);
}

document.addEventListener('visibilitychange', onReturn);
addEventListener('online', onReturn);
addEventListener('keydown', ({ key }) => key === 'Escape' && tellPage({ type: 'close' }));
