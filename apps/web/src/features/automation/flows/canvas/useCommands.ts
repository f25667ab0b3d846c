import { FLOW_LIMITS, flowStep, type FlowStep } from '@balcao/contracts';
import { ClipboardPaste, Copy, CopyPlus, Redo2, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { draftStorage, useStore, useUser } from '../../../../client/index.ts';
import { toast, useTexts } from '../../../../ui/index.ts';
import type { Editor } from '../builder/editor.ts';
import { copiesFor, idOfExit, joinsOf, remove } from '../graph/edits.ts';
import { START, type Point } from '../graph/geometry.ts';
import { focusStep } from './focusStep.ts';
import { texts } from './texts.ts';
import type { View } from './useView.ts';

export interface Command {
  id: 'undo' | 'redo' | 'copy' | 'paste' | 'duplicate' | 'delete';
  icon: LucideIcon;
  isOff: boolean;
  run: () => void;
}

/** Where keys are for typing, or belong to a dialog or a menu. */
const ELSEWHERE = 'input, textarea, select, .MuiModal-root, [role=log]';

/** What the toolbar and the keyboard do to the graph. */
export function useCommands(editor: Editor, view: View): Command[] {
  const t = useTexts(texts);
  const { graph, selected, past, future } = useStore(editor.state);
  // In the browser's storage, so that they can be pasted in another flow or tab.
  const copiedKey = `${useUser().id}:copiedSteps`;
  const steps = graph.steps.filter(({ id }) => selected.includes(id));
  const joins = joinsOf(graph);

  function copy() {
    if (steps.length === 0) return;
    draftStorage.set(copiedKey, steps);
    toast(t('copied'));
  }

  function addCopies(originals: FlowStep[], at?: Point) {
    if (graph.steps.length + originals.length > FLOW_LIMITS.steps)
      return toast(t('tooMany', { limit: FLOW_LIMITS.steps }), 'error');
    const copies = copiesFor(graph, originals, at);
    if (!copies[0]) return;
    editor.edit((before) => ({ ...before, steps: [...before.steps, ...copies] }));
    editor.close();
    editor.select(copies.map(({ id }) => id));
    view.reveal(copies[0].id);
    focusStep(copies[0].id);
  }

  function paste() {
    const { data } = flowStep.array().safeParse(draftStorage.get(copiedKey));
    if (data) addCopies(data, view.middle());
    else toast(t('nothingCopied'), 'info');
  }

  const canDelete = steps.length > 0 || joins.some((join) => selected.includes(idOfExit(join)));
  function deleteSelected() {
    if (!canDelete) return;
    const before = joins.find(
      ({ stepId, target }) => selected.includes(target) && !selected.includes(stepId),
    );
    editor.edit((whole) => remove(whole, selected));
    editor.select([]);
    editor.close();
    // Else the keyboard would be left nowhere.
    if (steps.length > 0) focusStep(before?.stepId ?? START);
  }

  const duplicate = () => addCopies(steps);
  const withMod: Record<string, (event: KeyboardEvent) => void> = {
    z: ({ shiftKey }) => (shiftKey ? editor.redo() : editor.undo()),
    y: editor.redo,
    c: copy,
    x: () => [copy, deleteSelected].forEach((run) => run()),
    v: paste,
    d: duplicate,
    a: () => editor.select([START, ...graph.steps.map(({ id }) => id)]),
  };
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.target instanceof Element) || event.target.closest(ELSEWHERE)) return;
    const hasMod = (event.ctrlKey || event.metaKey) && !event.altKey;
    const key = event.key.toLowerCase();
    // Text that is marked on the page is copied as usual.
    if (hasMod && key === 'c' && getSelection()?.toString()) return;
    const deletes = ['delete', 'backspace'].includes(key) && !event.target.closest('section');
    const run = hasMod ? withMod[key] : deletes && deleteSelected;
    if (!run) return;
    event.preventDefault();
    run(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return [
    { id: 'undo', icon: Undo2, isOff: past.length === 0, run: editor.undo },
    { id: 'redo', icon: Redo2, isOff: future.length === 0, run: editor.redo },
    { id: 'copy', icon: Copy, isOff: steps.length === 0, run: copy },
    { id: 'paste', icon: ClipboardPaste, isOff: false, run: paste },
    { id: 'duplicate', icon: CopyPlus, isOff: steps.length === 0, run: duplicate },
    { id: 'delete', icon: Trash2, isOff: !canDelete, run: deleteSelected },
  ];
}
