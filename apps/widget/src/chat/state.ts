import {
  defaultLanguage,
  type Language,
  type VisitedPage,
  type VisitorMessage,
  type VisitorSession,
} from '@balcao/contracts';
import { useEffect, useReducer } from 'preact/hooks';
import { texts, type Texts } from './texts.ts';

/** What the visitor has sent, until the server has it. */
export interface Unsent {
  clientId: string;
  text: string;
  isChoice?: boolean;
  file?: File;
  refusal?: string;
}

export interface State {
  language: Language;
  session?: VisitorSession;
  /** Why the chat cannot go on. */
  refusal?: string;
  page?: VisitedPage;
  isOpen: boolean;
  isOffline: boolean;
  isAgentTyping: boolean;
  /** Oldest first. Missing until they are first read. */
  messages?: VisitorMessage[];
  hasMore: boolean;
  unsent: Unsent[];
}

export const state: State = {
  language: defaultLanguage,
  isOpen: false,
  isOffline: false,
  isAgentTyping: false,
  hasMore: false,
  unsent: [],
};

const listeners = new Set<() => void>();

export function change(changes: Partial<State>): void {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For the root, which draws everything again. */
export function useChanges(): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    redraw();
    return onChange(redraw);
  }, []);
}

export const t = (name: keyof Texts): string => texts[state.language][name];
