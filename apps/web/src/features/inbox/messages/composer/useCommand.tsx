import { Suspense, useState } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { Notice } from '../../../../ui/index.ts';
import { composerCommands } from '../slots.ts';

/** The command that the reply names, if it names one. */
export function useCommand(ticketId: number, text: string, write: (text: string) => void) {
  const language = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const commandNamed = (name = '') =>
    composerCommands.entries.find(({ names }) => names.includes(name.toLowerCase()));
  const typed = [...text.matchAll(/(?<!\S)\/(\p{L}+):?/gu)].find(([, name]) => commandNamed(name));
  const command = commandNamed(typed?.[1]);
  const argument = typed ? text.slice(typed.index + typed[0].length) : '';
  function finish() {
    setOpen(false);
    write(text.slice(0, typed?.index).trim());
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
