import { BaseEdge, getBezierPath, getSmoothStepPath, type Edge, type EdgeProps } from '@xyflow/react';
import { SIZES } from '../graph/geometry.ts';

/** `drop` is how far its exit lies below the top of its step. */
export type CanvasEdge = Edge<{ drop: number }>;

const CLEARANCE = 28;

/** One that goes back passes over both steps, where it is not taken for one of their exits. */
export function JoinEdge(edge: EdgeProps<CanvasEdge>) {
  if (edge.targetX >= edge.sourceX) return <BaseEdge path={getBezierPath(edge)[0]} />;
  const top = Math.min(edge.sourceY - (edge.data?.drop ?? 0), edge.targetY - SIZES.header / 2);
  const [path] = getSmoothStepPath({ ...edge, centerY: top - CLEARANCE, borderRadius: 12 });
  return <BaseEdge path={path} />;
}
