import type { Model as BareModel } from 'sequelize';
import { Column, DataType, HasMany, Model, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

/** A card brand, a consortium or a financing: a name with a table of terms. */
abstract class PaymentMethod<Self extends BareModel> extends CompanyRecord<Self> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare description: string;
  @Column(DataType.BOOLEAN) declare active: boolean;
}

@Table({ tableName: 'taxes' })
export class Tax extends CompanyRecord<Tax> {
  @Column(DataType.BIGINT) declare cardBrandId: number;
  @Column(DataType.INTEGER) declare installmentCount: number;
  @Column(DataType.DECIMAL) declare rate: string;
  @Column(DataType.DECIMAL) declare coeficiente: string;
}

@Table({ tableName: 'card_brands' })
export class CardBrand extends PaymentMethod<CardBrand> {
  @HasMany(() => Tax, 'cardBrandId') declare taxes: Tax[];
}

@Table({ tableName: 'consortium_deadlines' })
export class ConsortiumDeadline extends CompanyRecord<ConsortiumDeadline> {
  @Column(DataType.BIGINT) declare consortiumId: number;
  @Column(DataType.INTEGER) declare term: number;
  @Column(DataType.INTEGER) declare contemplations: number;
  @Column(DataType.INTEGER) declare participants: number;
  @Column(DataType.DATEONLY) declare dueDate: string | null;
  @Column(DataType.DECIMAL) declare adminFee: string;
  @Column(DataType.DECIMAL) declare reserveFund: string;
  @Column(DataType.DECIMAL) declare insurance: string;
}

@Table({ tableName: 'consortiums' })
export class Consortium extends PaymentMethod<Consortium> {
  @HasMany(() => ConsortiumDeadline, 'consortiumId') declare consortiumDeadlines: ConsortiumDeadline[];
}

@Table({ tableName: 'financing_terms' })
export class FinancingTerm extends CompanyRecord<FinancingTerm> {
  @Column(DataType.BIGINT) declare financingId: number;
  @Column(DataType.INTEGER) declare installment: number;
  @Column(DataType.DECIMAL) declare entry: string;
  @Column(DataType.DECIMAL) declare coefficient: string;
}

@Table({ tableName: 'financing_motorcycles' })
export class FinancingLink extends Model {
  @Column(DataType.BIGINT) declare companyId: number;
  @Column({ type: DataType.BIGINT, primaryKey: true }) declare financingId: number;
  @Column({ type: DataType.BIGINT, primaryKey: true }) declare motorcycleId: number;
}

@Table({ tableName: 'financings' })
export class Financing extends PaymentMethod<Financing> {
  @Column(DataType.DECIMAL) declare tc: string | null;

  @HasMany(() => FinancingTerm, 'financingId') declare financingTerms: FinancingTerm[];
  @HasMany(() => FinancingLink, 'financingId') declare links: FinancingLink[];
}
