import { Suspense, useState } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { Notice } from '../../../../ui/index.ts';
import { composerCommands } from '../slots.ts';

/** The command that the reply names, if it names one. */
export function useCommand(ticketId: number, text: string, onDone: () => void) {
  const language = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const [, name = '', argument = ''] = /^\s*\/(\p{L}+)(.*)$/su.exec(text) ?? [];
  const command = composerCommands.entries.find(({ names }) => names.includes(name.toLowerCase()));
  function finish() {
    setOpen(false);
    onDone();
  }
  return (
    command && {
      open: () => setOpen(true),
      view: (
        <>
          <Notice tone="info">{command.hint[language]}</Notice>
          <Suspense>
            {isOpen && (
              <command.dialog
                ticketId={ticketId}
                argument={argument.trim()}
                onDone={finish}
                onClose={() => setOpen(false)}
              />
            )}
          </Suspense>
        </>
      ),
    }
  );
}
