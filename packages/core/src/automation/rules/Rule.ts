import type {
  AutomaticAction,
  EventName,
  Filter,
  RuleOutcome,
  RuleTrigger,
  SkipReason,
  StoredFailure,
} from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'rules' })
export class Rule extends CompanyRecord<Rule> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.JSONB) declare trigger: RuleTrigger;
  @Column(DataType.ARRAY(DataType.TEXT)) declare eventNames: EventName[];
  @Column(DataType.JSONB) declare filter: Filter;
  @Column(DataType.DATE) declare filterSince: Date;
  @Column(DataType.JSONB) declare actions: AutomaticAction[];
  @Column(DataType.BOOLEAN) declare keepsHours: boolean;
  /** It heeds nothing that happened before this. Null while it is off. */
  @Column(DataType.DATE) declare onSince: Date | null;
  @Column(DataType.DATE) declare nextScanAt: Date | null;
  @Column(DataType.TEXT) declare hookToken: string | null;
  @Column(DataType.ARRAY(DataType.TEXT)) declare receivedFields: string[];
}

/** What a rule may fire for: something that happened to a contact, and when the rule is to look at it. */
export type Occasion = Pick<
  RuleRun,
  | 'contactId'
  | 'ticketId'
  | 'messageId'
  | 'dealId'
  | 'stageId'
  | 'chargeId'
  | 'occurredAt'
  | 'dueAt'
  | 'depth'
>;

/** One occasion of one rule: first its timer, and then its entry in the log. */
@Table({ tableName: 'rule_runs' })
export class RuleRun extends CompanyRecord<RuleRun> {
  @Column(DataType.BIGINT) declare ruleId: number;
  @Column(DataType.BIGINT) declare contactId: number;
  @Column(DataType.BIGINT) declare ticketId: number | null;
  @Column(DataType.BIGINT) declare messageId: number | null;
  @Column(DataType.BIGINT) declare dealId: number | null;
  @Column(DataType.BIGINT) declare stageId: number | null;
  @Column(DataType.BIGINT) declare chargeId: number | null;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.DATE) declare occurredAt: Date;
  @Column(DataType.DATE) declare dueAt: Date;
  @Column(DataType.DATE) declare decidedAt: Date | null;
  /** Of its event. */
  @Column(DataType.INTEGER) declare depth: number;
  @Column(DataType.BOOLEAN) declare isHeld: boolean;
  /** It has done all but write to the customer: its messages missed sending hours, or it is a call's, whose lead must not wait for them. */
  @Column(DataType.BOOLEAN) declare isRepeated: boolean;
  @Column(DataType.TEXT) declare outcome: RuleOutcome;
  @Column(DataType.TEXT) declare reason: SkipReason | null;
  @Column(DataType.JSONB) declare unmet: Filter | null;
  @Column(DataType.JSONB) declare failure: StoredFailure | null;
  /** What its actions use of the call that started it. */
  @Column(DataType.JSONB) declare variables: Record<string, string> | null;
  /** Tells a repeat of that call. */
  @Column(DataType.TEXT) declare callDigest: string | null;
  /** Tells the calls of one network. */
  @Column(DataType.TEXT) declare callerDigest: string | null;
  /** Its call came past a daily limit, so it writes nothing. */
  @Column(DataType.BOOLEAN) declare isOverLimit: boolean;
  /** What it wrote to the customer. */
  @Column(DataType.JSONB) declare messageIds: number[];
}
