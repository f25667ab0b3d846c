import type { FlowGraph } from '@balcao/contracts';
import { createStore } from '../../../../client/index.ts';
import { START } from '../graph/geometry.ts';

const MOST_UNDONE = 100;
const SAME_EDIT_MS = 1500;

export interface EditorState {
  graph: FlowGraph;
  past: FlowGraph[];
  future: FlowGraph[];
  /** Ids of steps and of joins. */
  selected: string[];
  /** The step whose panel shows, and whether its first field takes the focus. */
  opened?: { id: string; takesFocus?: boolean };
  /** Grows when the graph is replaced, so that the open panel reads its step again. */
  replacements: number;
}

/** The draft that is being edited, with its history and what is selected in it. */
export function createEditor(graph: FlowGraph, onChange: (graph: FlowGraph) => void) {
  const opened = graph.steps.length === 0 ? { id: START } : undefined;
  const state = createStore<EditorState>({
    graph,
    past: [],
    future: [],
    selected: [],
    opened,
    replacements: 0,
  });
  let last: { kind?: string; at: number } | undefined;

  function set(changes: Partial<EditorState>) {
    state.set({ ...state.get(), ...changes });
    if (changes.graph) onChange(changes.graph);
  }

  /** Edits of one `kind` that follow each other closely, such as typing, are undone together. */
  function edit(change: (graph: FlowGraph) => FlowGraph, kind?: string) {
    const { graph: before, past } = state.get();
    const continues = kind && last?.kind === kind && performance.now() - last.at < SAME_EDIT_MS;
    last = { kind, at: performance.now() };
    set({
      graph: change(before),
      past: continues ? past : [...past, before].slice(-MOST_UNDONE),
      future: [],
    });
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future') {
    const now = state.get();
    const reached = now[from].at(-1);
    if (!reached) return;
    last = undefined;
    set({
      graph: reached,
      [from]: now[from].slice(0, -1),
      [to]: [...now[to], now.graph],
      opened: now.opened && { id: now.opened.id },
      replacements: now.replacements + 1,
    });
  }

  return {
    state,
    edit,
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    replace(other: FlowGraph) {
      edit(() => other);
      set({ selected: [], opened: undefined });
    },
    select: (selected: string[]) => set({ selected }),
    open: (id: string, takesFocus = false) => set({ selected: [id], opened: { id, takesFocus } }),
    close: () => set({ opened: undefined }),
  };
}

export type Editor = ReturnType<typeof createEditor>;
