import { useStore } from '../../../client/index.ts';
import { useDraftStore, type ComposerToolProps } from '../../inbox/messages/index.ts';

/** Keeps an inserted text from running into the agent's last word. */
export function useInsertOnNewLine({ ticketId, onInsert }: ComposerToolProps): (text: string) => void {
  const { reply } = useStore(useDraftStore(ticketId));
  return (text) => onInsert(/\S$/.test(reply) ? `\n${text}` : text);
}
