import { useReactFlow } from '@xyflow/react';
import { useMemo, type RefObject } from 'react';
import type { Editor } from '../builder/editor.ts';
import { boundsOf, boxesOf, START, type Box, type Point } from '../graph/geometry.ts';

export const ZOOM = { least: 0.1, far: 0.25, readable: 0.9, most: 1.5 };
const MARGIN = 32;
/** Clear of the toolbar. */
const TOP = 88;

/** How far to move a span so that it lies between two edges, its beginning first. */
const shiftInto = (from: number, length: number, least: number, most: number) =>
  Math.max(least - from, Math.min(most - from - length, 0));

/** Moves what the canvas shows. */
export function useView(frame: RefObject<HTMLElement | null>, editor: Editor) {
  const flow = useReactFlow();

  return useMemo(() => {
    const size = () => frame.current?.getBoundingClientRect() ?? new DOMRect();
    const boxes = () => boxesOf(editor.state.get().graph);

    /** All of the flow if it fits at this zoom, or else its start. */
    function fit(least = ZOOM.least) {
      const [{ width, height }, all] = [size(), boxes()];
      const [bounds, start] = [boundsOf([...all.values()]), all.get(START) as Box];
      const room = height - TOP - MARGIN;
      const fitting = Math.min((width - 2 * MARGIN) / bounds.width, room / bounds.height);
      const zoom = Math.min(Math.max(fitting, least), 1);
      const across = bounds.width * zoom <= width ? bounds : start;
      const down = bounds.height * zoom <= room + 1 || start.y - bounds.y < room / 2 ? bounds : start;
      const y = TOP + Math.max(room - down.height * zoom, 0) / 3 - down.y * zoom;
      void flow.setViewport({ x: MARGIN - across.x * zoom, y, zoom });
    }

    function reveal(id: string) {
      const [{ width, height }, box, { x, y, zoom }] = [size(), boxes().get(id), flow.getViewport()];
      if (!box) return;
      void flow.setViewport({
        x: x + shiftInto(box.x * zoom + x, box.width * zoom, MARGIN, width - MARGIN),
        y: y + shiftInto(box.y * zoom + y, box.height * zoom, TOP, height - MARGIN),
        zoom,
      });
    }

    /** A place in sight, for what has no other. */
    function middle(): Point {
      const { left, top, width, height } = size();
      return flow.screenToFlowPosition({ x: left + width / 3, y: top + height / 3 });
    }

    return {
      fit,
      reveal,
      middle,
      zoomIn: () => void flow.zoomIn(),
      zoomOut: () => void flow.zoomOut(),
      at: flow.screenToFlowPosition,
    };
  }, [flow, frame, editor]);
}

export type View = ReturnType<typeof useView>;
