import { testQuestions } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { assertRoomIn, defineResource } from '../../accounts/crud/index.ts';
import { CompanyRecord, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';

const MOST = 100;

@Table({ tableName: 'test_questions' })
export class TestQuestion extends CompanyRecord<TestQuestion> {
  @Column(DataType.TEXT) declare question: string;
  @Column(DataType.JSONB) declare facts: string[];
}

export const testQuestionService = defineResource({
  contract: testQuestions,
  model: TestQuestion,
  notFound: 'ERR_NO_TEST_QUESTION_FOUND',
  searchIn: ['question'],
  order: sql`id`,
  views: (record) => [{ rooms: [room.holders('prompts.manage')], record }],
  async save({ companyId }, record, changes) {
    if (record.isNewRecord) await assertRoomIn('test_questions', sql`company_id = ${companyId}`, MOST);
    await record.set(changes).save();
  },
  remove: (_actor, record) => record.destroy(),
});
