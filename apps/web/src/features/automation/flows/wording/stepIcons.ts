import type { StepType } from '@balcao/contracts';
import {
  CalendarClock,
  Dices,
  Globe,
  Headset,
  Hourglass,
  ListChecks,
  MessageCircleQuestionMark,
  MessageSquareReply,
  MessageSquareText,
  Play,
  ScanText,
  Signpost,
  Sparkles,
  Split,
  Waypoints,
  Zap,
  type LucideIcon,
} from 'lucide-react';

export type NodeKind = StepType | 'start';

export const stepIcons: Record<NodeKind, LucideIcon> = {
  start: Play,
  message: MessageSquareText,
  choice: ListChecks,
  question: MessageCircleQuestionMark,
  condition: Split,
  hours: CalendarClock,
  wait: Hourglass,
  waitForReply: MessageSquareReply,
  split: Dices,
  request: Globe,
  aiAnswer: Sparkles,
  aiClassify: Signpost,
  aiExtract: ScanText,
  flow: Waypoints,
  action: Zap,
  handOver: Headset,
};
