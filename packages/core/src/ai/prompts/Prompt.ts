import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { Queue } from '../../accounts/queues/index.ts';
import { CompanyRecord } from '../../infra/database/index.ts';

export type ChangeName = 'newTokenLimit' | 'noTemperature' | 'noReasoning' | 'noTools' | 'noPictures';

/** The changes with which a model last took a request. */
export interface Adaptation {
  target: string;
  changes: ChangeName[];
  at: number;
}

/** The last request for embeddings failed. */
export interface EmbeddingFailure {
  target: string;
  /** The server has none to give, as against being down. */
  isRefusal: boolean;
  at: number;
}

@Table({ tableName: 'prompts' })
export class Prompt extends CompanyRecord<Prompt> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare prompt: string;
  @Column(DataType.BLOB) declare sealedApiKey: Buffer;
  @Column(DataType.TEXT) declare baseUrl: string;
  @Column(DataType.TEXT) declare model: string;
  @Column(DataType.TEXT) declare transcriptionModel: string;
  @Column(DataType.TEXT) declare embeddingModel: string;
  @Column(DataType.INTEGER) declare maxTokens: number;
  @Column(DataType.DOUBLE) declare temperature: number;
  @Column(DataType.INTEGER) declare maxMessages: number;
  @Column(DataType.TEXT) declare voice: string;
  @Column(DataType.BLOB) declare sealedVoiceKey: Buffer | null;
  @Column(DataType.TEXT) declare voiceRegion: string;
  @Column(DataType.BIGINT) declare queueId: number | null;
  @Column(DataType.JSONB) declare adaptation: Adaptation | null;
  @Column(DataType.JSONB) declare embeddingFailure: EmbeddingFailure | null;
  @Column(DataType.BOOLEAN) declare seesPictures: boolean;
  @Column(DataType.BOOLEAN) declare handsOver: boolean;
  /** These two may name what has since been deleted. */
  @Column(DataType.JSONB) declare fieldKeys: string[];
  @Column(DataType.JSONB) declare tagIds: number[];
  @Column(DataType.BOOLEAN) declare opensDeals: boolean;
  @Column(DataType.BIGINT) declare followUpUserId: number | null;

  @BelongsTo(() => Queue, 'queueId') declare queue: Queue | null;
}
