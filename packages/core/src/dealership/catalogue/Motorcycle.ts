import { BelongsTo, Column, DataType, HasMany, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { Consortium } from './PaymentMethod.ts';

@Table({ tableName: 'consortium_motorcycles' })
export class ConsortiumLink extends CompanyRecord<ConsortiumLink> {
  @Column(DataType.BIGINT) declare consortiumId: number;
  @Column(DataType.BIGINT) declare motorcycleId: number;
  @Column(DataType.DECIMAL) declare baseValue: string;
  @Column(DataType.DECIMAL) declare porcentagem: string | null;
  @Column(DataType.BOOLEAN) declare needsReview: boolean;

  @BelongsTo(() => Consortium, 'consortiumId') declare consortium: Consortium;
}

@Table({ tableName: 'motorcycles' })
export class Motorcycle extends CompanyRecord<Motorcycle> {
  @Column(DataType.TEXT) declare crmId: string;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.DECIMAL) declare value: string;
  @Column(DataType.DECIMAL) declare minValue: string | null;
  @Column(DataType.BOOLEAN) declare useMinValue: boolean;
  @Column(DataType.TEXT) declare description: string;
  @Column(DataType.TEXT) declare fullDescription: string;
  @Column(DataType.BOOLEAN) declare active: boolean;

  @HasMany(() => ConsortiumLink, 'motorcycleId') declare links: ConsortiumLink[];
}

@Table({ tableName: 'motorcycle_promotions' })
export class Promotion extends CompanyRecord<Promotion> {
  @Column(DataType.BIGINT) declare motorcycleId: number;
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.TEXT) declare description: string;
  @Column(DataType.TEXT) declare descriptioSight: string;
  @Column(DataType.TEXT) declare imageUrl: string;
  @Column(DataType.DATEONLY) declare startDate: string;
  @Column(DataType.DATEONLY) declare endDate: string;
  @Column(DataType.BOOLEAN) declare active: boolean;

  @BelongsTo(() => Motorcycle, 'motorcycleId') declare motorcycle: Motorcycle;
}
